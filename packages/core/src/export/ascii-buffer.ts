const CHUNK_LENGTH = 64_000;
/** Few enough arguments for one call on any engine's stack. */
const SLICE_LENGTH = 8192;
const ZERO = "0".charCodeAt(0);
const SPACE = " ".charCodeAt(0);

export function digitCount(value: number): number {
  let count = 1;
  for (let bound = 10; bound <= value; bound *= 10) count++;
  return count;
}

/** Gathers ASCII text without making a string for each number, which would cost most of the time. */
export class AsciiBuffer {
  private readonly codes: number[] = [];
  private length = 0;

  /** Whether there is a chunk's worth to take. */
  get isFull(): boolean {
    return this.length >= CHUNK_LENGTH;
  }

  /** Adds text, right-aligned in `width` characters. */
  text(text: string, width = 0): void {
    this.pad(width - text.length);
    for (let at = 0; at < text.length; at++) this.codes[this.length++] = text.charCodeAt(at);
  }

  /** Adds a whole number from 0 to 2³¹ - 1, right-aligned in `width` characters. */
  number(value: number, width = 0): void {
    const digits = digitCount(value);
    this.pad(Math.max(width, digits));
    for (let rest = value | 0, at = this.length - 1; at >= this.length - digits; at--) {
      const tens = (rest / 10) | 0;
      this.codes[at] = ZERO + rest - 10 * tens;
      rest = tens;
    }
  }

  /** The text so far; the buffer starts again. */
  take(): string {
    let text = "";
    for (let from = 0; from < this.length; from += SLICE_LENGTH) {
      const to = Math.min(from + SLICE_LENGTH, this.length);
      text += String.fromCharCode(...this.codes.slice(from, to));
    }
    this.length = 0;
    return text;
  }

  private pad(count: number): void {
    for (let left = count; left > 0; left--) this.codes[this.length++] = SPACE;
  }
}

/** The text of `count` items in chunks, each made only when it is asked for. */
export function* inChunks(
  count: number,
  writeItem: (buffer: AsciiBuffer, item: number) => void,
): Generator<string> {
  const buffer = new AsciiBuffer();
  for (let item = 0; item < count;) {
    while (item < count && !buffer.isFull) writeItem(buffer, item++);
    yield buffer.take();
  }
}
