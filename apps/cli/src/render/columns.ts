import stringWidth from "string-width";

/** Rows of cells in aligned columns: the first `textColumns` to the left, and the rest to the right. */
export function columns(rows: string[][], textColumns = 0): string {
  const widths = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, stringWidth(row[column])), 0),
  );
  const align = (cell: string, column: number): string => {
    const padding = " ".repeat(widths[column] - stringWidth(cell));
    return column < textColumns ? cell + padding : padding + cell;
  };
  return rows.map((row) => `${row.map(align).join("  ").trimEnd()}\n`).join("");
}
