// The one host API that the core needs. Browsers, workers and Node all have it.
declare const performance: { now(): number };
