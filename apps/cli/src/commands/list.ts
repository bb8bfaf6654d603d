import { listTours, TOUR_FORMATS, writeTour, type Outcome, type Problem } from "@knights-tour/core";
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
  limit?: number;
}

export function addList(program: Command): void {
  const command = program.command("list").description("print every tour, in table order");
  addProblemFlags(command);
  command
    .option("--table <table>", `${TABLE_HELP} (default: nextxy2)`)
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
  if (output.format === "svg") throw new UsageError(say().listHoldsNoSvg);
  const tours = listTours(problem, { table: readTable(flags.table), ...readBudget(flags) });

  let count = 0;
  let ending: Outcome | undefined;
  function* chunks(): Generator<string> {
    for (; count !== flags.limit; count++) {
      const next = tours.next();
      if (next.done) return void (ending = next.value);
      const gap = count > 0 ? gapBetweenTours(output) : "";
      yield gap + [...writeTour(next.value, output)].join("");
    }
  }
  await deliver(chunks(), output.file, () => exitCodeOf(ending, count) === EXIT.yes);
  conclude(problem, ending, count);
  process.exitCode = exitCodeOf(ending, count);
}

function exitCodeOf(ending: Outcome | undefined, count: number): ExitCode {
  return !ending || (ending.status === "impossible" && count > 0)
    ? EXIT.yes
    : EXIT_OF_STATUS[ending.status];
}

function conclude(problem: Problem, ending: Outcome | undefined, count: number): void {
  if (ending?.status !== "impossible") remark(say().stoppedAfterTours(count));
  if (ending)
    tell(
      ending.status === "impossible" && count > 0 ? say().listed(count) : summary(problem, ending),
    );
}
