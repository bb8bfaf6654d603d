import { language } from "./index.js";
import { grouped } from "./numbers.js";

const en = {
  pasteNow: "Paste a tour, then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).",
  oneStdin: "The map and the tour cannot both come from stdin. Give one of them as a file.",
  chooseReading: "Say which with --read-as.",
  tourNumber: (number: number, line: number): string => `Tour ${number}, from line ${line}:`,
  readAs: (reading: string): string => `Read as ${reading}.`,
  moreFaults: (count: number): string => `… and ${grouped(count)} more.`,
  listHidesHoles:
    "A list of squares cannot show holes. If the board has any, give --board or --hole.",
  tally: (valid: number, all: number): string =>
    `${grouped(valid)} of ${grouped(all)} tours ${valid === 1 ? "is" : "are"} valid.`,
  notConverted: "Nothing was written: only valid tours are converted.",
  oneTourAFigure: (count: number): string =>
    `An SVG holds one tour, and the input has ${grouped(count)}.`,
  holesNotWritten: "This format does not show the holes; reading it back needs --board or --hole.",
};

const zh: typeof en = {
  pasteNow: "请粘贴路线，然后按回车和 Ctrl-D（Windows 上按 Ctrl-Z 和回车）。",
  oneStdin: "地图和路线不能都从标准输入读取，请把其中一个放进文件。",
  chooseReading: "请用 --read-as 指明读法。",
  tourNumber: (number, line) => `第 ${number} 条路线（从第 ${line} 行起）：`,
  readAs: (reading) => `读法：${reading}。`,
  moreFaults: (count) => `……另有 ${grouped(count)} 处。`,
  listHidesHoles: "格子列表无法表示空洞。如果棋盘有空洞，请给出 --board 或 --hole。",
  tally: (valid, all) => `${grouped(all)} 条路线中有 ${grouped(valid)} 条有效。`,
  notConverted: "没有写出任何内容：只转换有效的路线。",
  oneTourAFigure: (count) => `一个 SVG 只能画一条路线，而输入有 ${grouped(count)} 条。`,
  holesNotWritten: "这种格式不显示空洞；读回时需要 --board 或 --hole。",
};

/** The sentences of `verify` and `convert`, in the language of this run. */
export function sayOfTours(): typeof en {
  return { en, zh }[language()];
}
