import {
  describeFault,
  describeReading,
  describeVerdict,
  InputError,
  READ_AS,
  verifyTours,
  writeVerdict,
  type ReadAs,
  type Verdict,
  type VerifyOptions,
} from "@knights-tour/core";
import type { Command } from "commander";
import { EXIT, UsageError } from "../exit.js";
import { examples } from "../flags/help.js";
import { addProblemFlags, applyFlags, readBoard, type ProblemFlags } from "../flags/problem.js";
import { choiceOption } from "../flags/values.js";
import { deliver } from "../io/deliver.js";
import { readText } from "../io/read-text.js";
import { remark, tell } from "../io/stderr.js";
import { language } from "../messages/index.js";
import { sayOfTours } from "../messages/verify.js";

export interface ReadingFlags extends ProblemFlags {
  readAs?: ReadAs;
}

interface VerifyFlags extends ReadingFlags {
  format?: "text" | "json";
}

/** More faults than this scroll the first, which matters most, off the screen. */
const FAULTS_SHOWN = 20;

export function addVerify(program: Command): void {
  const command = program.command("verify").description("judge a tour from a file or stdin");
  addReadingFlags(command);
  command
    .addOption(choiceOption("--format <format>", "how to write a verdict", ["text", "json"]))
    .addHelpText(
      "after",
      examples({
        "verify output.txt": "a grid, a list of squares or JSON, as a program printed it",
        "verify output.txt --size 8 --start a6 --closed": "and hold it to what was asked for",
      }),
    )
    .action(runVerify);
}

export function addReadingFlags(command: Command): void {
  command.argument("[file]", "the text of one or more tours; stdin if left out or -");
  addProblemFlags(command, "what the tour shows");
  command.addOption(choiceOption("--read-as <notation>", "settle how to read the text", READ_AS));
}

async function runVerify(file: string | undefined, flags: VerifyFlags): Promise<void> {
  const verdicts = await readVerdicts(file, flags);
  const validCount = verdicts.filter(({ valid }) => valid).length;
  function* chunks(): Generator<string> {
    for (const [at, verdict] of verdicts.entries()) {
      if (flags.format === "json") yield* writeVerdict(verdict, language());
      else yield `${at > 0 ? "\n" : ""}${report(verdicts, at, flags)}\n`;
    }
  }
  process.exitCode = validCount === verdicts.length ? EXIT.yes : EXIT.no;
  await deliver(chunks());
  if (verdicts.length > 1) tell(sayOfTours().tally(validCount, verdicts.length));
}

export async function readVerdicts(file = "-", flags: ReadingFlags): Promise<Verdict[]> {
  if (file === "-" && flags.board === "-") throw new UsageError(sayOfTours().oneStdin);
  const options = await readOptions(flags);
  if (file === "-" && process.stdin.isTTY) remark(sayOfTours().pasteNow);
  const text = await readText(file);
  try {
    return verifyTours(text, options);
  } catch (error) {
    if (!(error instanceof InputError) || error.code !== "ambiguous-tour") throw error;
    throw new UsageError(`${error.messages[language()]} ${sayOfTours().chooseReading}`);
  }
}

async function readOptions(flags: ReadingFlags): Promise<VerifyOptions> {
  const { hole: holes, start, end, closed, moves, readAs } = flags;
  const stated = await readBoard(flags);
  // With no size, what "a6" means is known only once the tour is read.
  if (!stated) return { holes, start, end, closed, moves, readAs };
  const { board, ...wishes } = applyFlags(stated, flags);
  return { ...wishes, readAs, ...(statesHoles(flags) ? { board } : { size: board }) };
}

function statesHoles({ board, hole }: ReadingFlags): boolean {
  return board !== undefined || hole !== undefined;
}

/** One of the verdicts in words: the judgement, the faults, and how the text was read. */
export function report(verdicts: Verdict[], at: number, flags: ReadingFlags): string {
  const verdict = verdicts[at];
  const { board, faults, faultCount, reading } = verdict;
  const say = sayOfTours();
  const shown = faults.slice(0, FAULTS_SHOWN);
  const mayHideHoles =
    !["grid", "json"].includes(reading.notation) &&
    !statesHoles(flags) &&
    faults[0]?.code === "unvisited-square";
  return [
    verdicts.length > 1 && say.tourNumber(at + 1, reading.line),
    describeVerdict(verdict, language()),
    ...shown.map((fault) => `  ${describeFault(fault, board, language())}`),
    faultCount > shown.length && `  ${say.moreFaults(faultCount - shown.length)}`,
    say.readAs(describeReading(reading, language())),
    mayHideHoles && say.listHidesHoles,
  ]
    .filter(Boolean)
    .join("\n");
}
