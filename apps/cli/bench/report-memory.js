// Loaded before the CLI: tells the benchmark the most memory that the process ever held, in kB.
import { writeSync } from "node:fs";

process.on("exit", () => writeSync(3, String(process.resourceUsage().maxRSS)));
