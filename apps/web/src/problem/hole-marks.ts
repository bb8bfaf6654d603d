import { InputError, parseMap, type Problem } from "@knights-tour/core";
import { refusalOf } from "../i18n/refusal.js";

/** One way to read a map: `holeMark` is set if there is another. */
export interface MapReading {
  holeMark?: string;
  problem: Problem;
}

/** The map's one reading or, if its marks are ambiguous, one for each mark that may be the hole. */
export function readingsOf(text: string): MapReading[] {
  try {
    return [{ problem: parseMap(text) }];
  } catch (error) {
    const isAmbiguous = error instanceof InputError && error.code === "ambiguous-map";
    const readings = isAmbiguous ? readingsByMark(text) : [];
    if (readings.length === 0) throw error;
    return readings;
  }
}

/** The parser refuses every character but the two that the map is drawn with. */
function readingsByMark(text: string): MapReading[] {
  // An empty cell of a spreadsheet is a blank too, though the text holds none.
  const typed = new Set(`${text.normalize("NFKC")} `);
  const characters = new Map([...typed].map((mark) => [mark.toLowerCase(), mark])).values();
  const readings: MapReading[] = [];
  for (const holeMark of characters) {
    refusalOf(() => readings.push({ holeMark, problem: parseMap(text, { holeMark }) }));
  }
  return readings;
}
