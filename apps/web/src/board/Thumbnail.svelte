<!-- @component A board's outline, the size of an icon. -->
<script lang="ts">
  import { hasSquare, isLight, squareAt, type Board } from "@knights-tour/core";

  /** A larger board is sampled. */
  const MOST_ACROSS = 24;
  const MOST_CHEQUERED = 10;

  const { board }: { board: Board } = $props();

  const stride = $derived(Math.ceil(Math.max(board.rows, board.cols) / MOST_ACROSS));
  const rows = $derived(Math.ceil(board.rows / stride));
  const cols = $derived(Math.ceil(board.cols / stride));
  const squares = $derived(
    Array.from({ length: rows * cols }, (_, index) => squareAt({ cols }, index)).filter(
      ({ row, col }) => hasSquare(board, { row: row * stride, col: col * stride }),
    ),
  );
  const isChequered = $derived(board.holes.length === 0 || Math.max(rows, cols) <= MOST_CHEQUERED);
  const solid = $derived(squares.filter((square) => !isChequered || !isLight(board, square)));

  const outline = (some: typeof squares): string =>
    some.map(({ row, col }) => `M${col} ${row}h1v1h-1z`).join("");
</script>

<svg viewBox="0 0 {cols} {rows}" aria-hidden="true">
  <path d={outline(squares)} opacity="0.25" />
  <path d={outline(solid)} opacity="0.7" />
</svg>

<style>
  svg {
    flex: none;
    width: 2rem;
    height: 2rem;
    fill: currentColor;
  }
</style>
