// Runs the pinned pnpm with nothing but Node and npm. It installs the workspace when that is out
// of date, and puts itself where turbo looks for it, which corepack does not.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

const { status } = spawnSync("npx", ["--yes", packageManager, ...process.argv.slice(2)], {
  cwd: root,
  stdio: ["ignore", "inherit", "inherit"],
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
  // On Windows npx is a batch file, which only a shell can start.
  shell: process.platform === "win32",
});
process.exitCode = status ?? 1;
