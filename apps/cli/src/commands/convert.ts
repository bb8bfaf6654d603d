import { describeReading, writeTour } from "@knights-tour/core";
import type { Command } from "commander";
import { EXIT, UsageError } from "../exit.js";
import { examples } from "../flags/help.js";
import { addOutputFlags, readOutput, type OutputFlags } from "../flags/output.js";
import { deliver } from "../io/deliver.js";
import { remark, tell } from "../io/stderr.js";
import { language, say } from "../messages/index.js";
import { sayOfTours } from "../messages/verify.js";
import { addReadingFlags, readVerdicts, report, type ReadingFlags } from "./verify.js";

/** These span lines and end with none that is blank, so one is put between two tours. */
const SPACED_FORMATS = ["grid", "csv", "pairs"];
const LIST_FORMATS = ["algebraic", "pairs"];

export function addConvert(program: Command): void {
  const command = program.command("convert").description("write a tour in another format");
  addReadingFlags(command);
  addOutputFlags(command);
  command
    .addHelpText(
      "after",
      examples({
        "convert output.txt --format algebraic": "a program's grid as a list of squares",
        "convert output.txt --output tour.svg": "a figure for a report",
      }),
    )
    .action(runConvert);
}

async function runConvert(
  file: string | undefined,
  flags: ReadingFlags & OutputFlags,
): Promise<void> {
  const output = await readOutput(flags);
  const verdicts = await readVerdicts(file, flags);
  const invalid = verdicts.findIndex(({ valid }) => !valid);
  if (invalid >= 0) {
    tell(`${report(verdicts, invalid, flags)}\n${sayOfTours().notConverted}`);
    process.exitCode = EXIT.no;
    return;
  }
  if (output.format === "svg" && verdicts.length > 1) {
    throw new UsageError(sayOfTours().oneTourAFigure(verdicts.length));
  }

  function* chunks(): Generator<string> {
    for (const [at, { board, path }] of verdicts.entries()) {
      if (at > 0 && SPACED_FORMATS.includes(output.format)) yield "\n";
      yield* writeTour({ board, path }, output);
    }
  }
  await deliver(chunks(), output.file);
  remark(sayOfTours().readAs(describeReading(verdicts[0].reading, language())));
  const hasHoles = verdicts.some(({ board }) => board.holes.length > 0);
  if (hasHoles && LIST_FORMATS.includes(output.format)) tell(sayOfTours().holesNotWritten);
  if (output.file) remark(say().saved(output.file));
}
