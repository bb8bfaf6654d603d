export { InputError, type InputErrorCode, type TextPosition } from "./errors/input-error.js";
export { LANGUAGES, type Language } from "./errors/language.js";
export { hasSquare, rectangle, squareCount, withHoles, type Board } from "./model/board.js";
