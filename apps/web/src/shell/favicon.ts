import { KNIGHT_PATH } from "../board/knight-drawing.js";

const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path fill="#3f68e8" fill-rule="evenodd" d="${KNIGHT_PATH}"/></svg>`;

export const FAVICON = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
