import { execFileSync } from "node:child_process";
import { codeBlocks, readDoc } from "@knights-tour/testing";
import { expect, it } from "vitest";
import * as core from "../src/index.js";

// A name that has been released stays for good: only ever add to these lists.
const VALUES = `
  InputError LANGUAGES LIMITS READ_AS STRATEGIES TABLES TABLE_NAMES TOUR_FORMATS checkProblem
  countTours createGame createSearch createTimeline describeCount describeFatalMove
  describeFault describeReading describeReason describeStep describeVerdict columnName
  findFatalMove gameState goToStep hasSquare isClosed isKnightMove isLight listTours parseMap parseSize
  parseSquare parseSquares parseTable playMove rectangle solve squareAt squareCount squareIndex squareName
  stepNumbers tableName tourSquares verifyTours withHoles writeMap streamOutcome writeTour
  streamTour boardSquares  streamVerdict
`;
const TYPES = `
  Board Budget Candidate CountMethod CountOptions CountOutcome DepthSample Fault Frame Game
  GameState Impossibility InputErrorCode Language ListOptions MethodName Moment Move Outcome
  Position Problem Progress Prospect PruneRule ReadAs Reading Search SearchOptions SolveOptions
  SpentBudget Square Stats Step Strategy Table TableChoice TableName TextPosition Timeline Tour TourCount
  TourFormat Verdict VerifyOptions WriteOptions
`;

const words = (text) => text.trim().split(/\s+/);

it("exports exactly the released values and types", () => {
  expect(Object.keys(core).sort()).toEqual(words(VALUES).sort());
  const types = [...readDoc("packages/core/src/index.ts").matchAll(/type \{([^}]+)\}|type (\w+)/g)];
  expect(types.flatMap(([, list, one]) => (list ?? one).match(/\w+/g)).sort()).toEqual(
    words(TYPES).sort(),
  );
});

it("documents every export", () => {
  const page = readDoc("docs/api.md");
  expect(words(VALUES + TYPES).filter((name) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual(
    [],
  );
});

it.each(["README.md", "docs/api.md", "packages/core/README.md"])(
  "prints what the examples of %s say",
  (path) => {
    const examples = codeBlocks(path, "js");
    expect(examples).not.toHaveLength(0);
    for (const code of examples) {
      const printed = execFileSync(process.execPath, ["--input-type=module", "--eval", code], {
        cwd: new URL("..", import.meta.url),
        env: { ...process.env, FORCE_COLOR: "0" },
        encoding: "utf8",
      });
      expect(printed).toBe([...code.matchAll(/\/\/ → (.*\n)/g)].map(([, line]) => line).join(""));
    }
  },
);
