import { readdirSync } from "node:fs";

const benchmarks = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".bench.ts"));
for (const name of benchmarks.sort()) await import(`./${name}`);
