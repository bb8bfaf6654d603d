import { translator } from "../i18n/language.svelte.js";

export const t = translator({
  en: {
    board: "Board",
    size: "Rows × columns",
    start: "Start",
    end: "End",
    any: "any",
    closed: "Closed tour",
    clearHoles: "Fill the holes",
    mapLabel: "Or paste a map: . square, # hole, S start, E end",
    useMap: "Use this map",
    holes: (count: number): string => (count === 1 ? "1 hole" : `${count} holes`),
    from: (square: string): string => `from ${square}`,
    to: (square: string): string => `to ${square}`,
    isClosed: "closed",
  },
  zh: {
    board: "棋盘",
    size: "行 × 列",
    start: "起点",
    end: "终点",
    any: "任意",
    closed: "闭合路线",
    clearHoles: "填平空洞",
    mapLabel: "或粘贴地图：. 格子，# 空洞，S 起点，E 终点",
    useMap: "使用这张地图",
    holes: (count) => `${count} 个空洞`,
    from: (square) => `起点 ${square}`,
    to: (square) => `终点 ${square}`,
    isClosed: "闭合",
  },
});
