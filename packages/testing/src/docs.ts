import { readFileSync } from "node:fs";

/** A file of the repository, by its path from the root. */
export function readDoc(path: string): string {
  return readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
}

/** The fenced blocks of one language in a Markdown file of the repository. */
export function codeBlocks(path: string, language: string): string[] {
  return [...readDoc(path).matchAll(/^```(\w+)\n([^]*?)^```$/gm)]
    .filter(([, fence]) => fence === language)
    .map(([, , code]) => code);
}
