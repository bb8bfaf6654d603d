import {
  listTours,
  TOUR_FORMATS,
  streamTour,
  type Outcome,
  type Problem,
} from "@knights-tour/core";
import type { Command } from "commander";
import { EXIT, EXIT_OF_STATUS, UsageError, type ExitCode } from "../exit.js";
import { examples } from "../flags/help.js";
import { addOutputFlags, gapBetweenTours, readOutput, type OutputFlags } from "../flags/output.js";
import { addProblemFlags, readProblem, type ProblemFlags } from "../flags/problem.js";
import {
  addBudgetFlags,
  readBudget,
  readTable,
  TABLE_HELP,
  type BudgetFlags,
} from "../flags/search.js";
import { wholeNumber } from "../flags/values.js";
import { deliver } from "../io/deliver.js";
import { remark, tell } from "../io/stderr.js";
import { say } from "../messages/index.js";
import { summary } from "../render/summary.js";

interface ListFlags extends ProblemFlags, BudgetFlags, OutputFlags {
  table?: string;
  skip: number;
  limit?: number;
}

interface Tally {
  skipped: number;
  printed: number;
  /** Why the tours ran out, unless `--limit` came first. */
  ending?: Outcome;
}

export function addList(program: Command): void {
  const command = program.command("list").description("print every tour, in table order");
  addProblemFlags(command);
  command
    .option("--table <table>", `${TABLE_HELP} (default: nextxy2)`)
    .option("--skip <n>", "pass over this many tours first", wholeNumber, 0)
    .option("--limit <n>", "stop after this many tours", wholeNumber);
  addBudgetFlags(command);
  addOutputFlags(
    command,
    TOUR_FORMATS.filter((format) => format !== "svg"),
  );
  command
    .addHelpText(
      "after",
      examples({
        "list --size 5 --start 2,2": "all 64 tours from the centre",
        "list --closed --limit 10 --format algebraic": "ten closed tours, one a line",
      }),
    )
    .action(runList);
}

async function runList(flags: ListFlags): Promise<void> {
  const problem = await readProblem(flags);
  const output = await readOutput(flags);
  if (output.style.format === "svg") throw new UsageError(say().listHoldsNoSvg);
  const tours = listTours(problem, { table: readTable(flags.table), ...readBudget(flags) });

  const tally: Tally = { skipped: 0, printed: 0 };
  function* chunks(): Generator<string> {
    while (tally.printed !== flags.limit) {
      const next = tours.next();
      if (next.done) {
        tally.ending = next.value;
        return;
      }
      if (tally.skipped < flags.skip) {
        tally.skipped++;
        continue;
      }
      if (tally.printed++ > 0) yield gapBetweenTours(output.style.format);
      yield* streamTour(next.value, output.style);
    }
  }
  await deliver(chunks(), output.file, () => exitCodeOf(tally) === EXIT.yes);
  conclude(problem, tally);
  process.exitCode = exitCodeOf(tally);
}

function exitCodeOf({ ending, printed }: Tally): ExitCode {
  if (!ending || (ending.status === "impossible" && printed > 0)) return EXIT.yes;
  return EXIT_OF_STATUS[ending.status];
}

function conclude(problem: Problem, { ending, skipped, printed }: Tally): void {
  if (ending?.status !== "impossible") remark(say().stoppedAfterTours(printed));
  if (!ending) return;
  const ranOut = ending.status === "impossible" && skipped + printed > 0;
  tell(ranOut ? say().listed(printed) : summary(problem, ending));
}
