import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const BROWSER_NAMES = ["chromium", "chromium-browser", "google-chrome"];

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
}

export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-gpu", "--disable-quic"],
};

export const PAGE_FILE = resolve(
  import.meta.dirname,
  "..",
  process.env.WEB_DIST ?? "dist",
  "index.html",
);

/** The built page on `file://`. `link` is what follows the `#`. */
export function pageUrl(link = ""): string {
  return pathToFileURL(PAGE_FILE).href + (link && `#${link}`);
}
