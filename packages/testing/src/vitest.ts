import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** The Vitest set-up of every package. */
export default defineConfig({
  test: {
    include: ["{src,test}/**/*.test.ts"],
    setupFiles: [fileURLToPath(new URL("./seed-properties.js", import.meta.url))],
    // Only a guard against hangs: speed is judged in the benchmarks.
    testTimeout: 120_000,
  },
});
