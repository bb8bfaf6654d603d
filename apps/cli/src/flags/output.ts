import { extname } from "node:path";
import { TOUR_FORMATS, type TourFormat, type WriteOptions } from "@knights-tour/core";
import type { Command } from "commander";
import { UsageError } from "../exit.js";
import { checkWritable } from "../io/deliver.js";
import { say } from "../messages/index.js";
import { choiceOption } from "./values.js";

export interface OutputFlags extends WriteOptions {
  output?: string;
}

/** Where tours go and how they are written. */
export interface Output {
  style: WriteOptions & { format: TourFormat };
  /** Undefined for stdout. */
  file: string | undefined;
}

const FORMAT_OF_EXTENSION: Record<string, TourFormat> = {
  tsv: "tabs",
  ndjson: "json",
  jsonl: "json",
};
/** A name like these promises a kind of file that a text grid is not. */
const FOREIGN_EXTENSIONS = [
  "png",
  "jpg",
  "jpeg",
  "gif",
  "pdf",
  "xls",
  "xlsx",
  "doc",
  "docx",
  "html",
];

export function addOutputFlags(
  command: Command,
  formats: readonly TourFormat[] = TOUR_FORMATS,
): void {
  command
    .addOption(choiceOption("--format <format>", "how to write a tour; grid by default", formats))
    .option("--from-zero", "number the steps from 0")
    .option("-o, --output <file>", "write to a file, in the format of its extension");
  if (!formats.includes("svg")) return;
  command
    .option("--numbers", "show step numbers in an SVG, however small")
    .option("--no-numbers", "leave step numbers out of an SVG")
    .option("--coordinates", "show files and ranks around an SVG")
    .option("--no-coordinates", "leave files and ranks out of an SVG");
}

/** Also checks that the file can be written, so that no long run is lost to a typing mistake. */
export async function readOutput({
  output,
  format,
  fromZero,
  numbers,
  coordinates,
}: OutputFlags): Promise<Output> {
  const file = output === "-" ? undefined : output;
  if (file !== undefined) await checkWritable(file);
  return { file, style: { format: format ?? formatOf(file), fromZero, numbers, coordinates } };
}

/** A blank line, for the formats that span lines and do not end with one. */
export function gapBetweenTours(format: TourFormat): string {
  return ["grid", "csv", "pairs"].includes(format) ? "\n" : "";
}

function formatOf(file = ""): TourFormat {
  const extension = extname(file).slice(1).toLowerCase();
  if (FOREIGN_EXTENSIONS.includes(extension))
    throw new UsageError(say().foreignExtension(extension));
  if (Object.hasOwn(FORMAT_OF_EXTENSION, extension)) return FORMAT_OF_EXTENSION[extension];
  return TOUR_FORMATS.find((format) => format === extension) ?? "grid";
}
