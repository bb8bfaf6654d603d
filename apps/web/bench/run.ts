import { runBenchmarks } from "@knights-tour/testing/bench";

runBenchmarks(import.meta.url);
