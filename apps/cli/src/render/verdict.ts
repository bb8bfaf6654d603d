import { describeFault, describeReading, describeVerdict, type Verdict } from "@knights-tour/core";
import { language, say } from "../messages/index.js";

/** More faults than this scroll the first, which matters most, off the screen. */
const FAULTS_SHOWN = 20;

/** One of the verdicts in words: the judgement, the faults, and how the text was read. */
export function verdictReport(verdicts: Verdict[], at: number, areHolesStated: boolean): string {
  const verdict = verdicts[at];
  const { board, faults, faultCount, reading } = verdict;
  const { verify } = say();
  const shown = faults.slice(0, FAULTS_SHOWN);
  const mayHideHoles =
    !["grid", "json"].includes(reading.notation) &&
    !areHolesStated &&
    faults[0]?.code === "unvisited-square";
  return [
    verdicts.length > 1 && verify.tourNumber(at + 1, reading.line),
    describeVerdict(verdict, language()),
    ...shown.map((fault) => `  ${describeFault(fault, board, language())}`),
    faultCount > shown.length && `  ${verify.moreFaults(faultCount - shown.length)}`,
    verify.readAs(describeReading(reading, language())),
    reading.notation === "pairs-from-one" && !verdict.valid && verify.countsFromZero,
    mayHideHoles && verify.listHidesHoles,
  ]
    .filter(Boolean)
    .join("\n");
}
