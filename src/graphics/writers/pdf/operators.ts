import type { PathSegment } from "../../frame.js";

const [SPACE, MINUS, POINT, ZERO] = [0x20, 0x2d, 0x2e, 0x30];
const [MOVE, LINE, CURVE, CLOSE] = [0x6d, 0x6c, 0x63, 0x68];
/** PDF's largest integer. A number that would pass it once scaled loses decimals, or is cut to it. */
const LARGEST = 2 ** 31 - 1;
/** In bytes: a sign, ten digits, a point and a space. */
const LONGEST_NUMBER = 13;

/** A page's content stream, written straight to bytes: maps are mostly numbers, and strings are slow. */
export class Operators {
  #bytes = new Uint8Array(1 << 16);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  bytes(bytes: Uint8Array): this {
    this.#reserve(bytes.length);
    this.#bytes.set(bytes, this.#length);
    this.#length += bytes.length;
    return this;
  }

  /** `text` is ASCII. */
  write(text: string): this {
    this.#reserve(text.length);
    const [bytes, start] = [this.#bytes, this.#length];
    for (let i = 0; i < text.length; i++) bytes[start + i] = text.charCodeAt(i);
    this.#length += text.length;
    return this;
  }

  /** Rounded to one part in `unit`, a power of ten, and followed by a space. */
  number(value: number, unit = 100): this {
    this.#reserve(LONGEST_NUMBER);
    this.#length = putNumber(this.#bytes, this.#length, value, unit);
    return this;
  }

  path(segments: readonly PathSegment[], unit: number): this {
    this.#reserve(segments.length * (6 * LONGEST_NUMBER + 2));
    const bytes = this.#bytes;
    let at = this.#length;
    for (let s = 0; s < segments.length; s++) {
      const segment = segments[s]!;
      for (let i = 1; i < segment.length; i++)
        at = putNumber(bytes, at, segment[i] as number, unit);
      bytes[at++] =
        segment.length === 7
          ? CURVE
          : segment.length === 1
            ? CLOSE
            : segment[0] === "M"
              ? MOVE
              : LINE;
      bytes[at++] = SPACE;
    }
    this.#length = at;
    return this;
  }

  /** Separate strokes, from x1, y1, x2, y2 each. */
  lines(ends: ArrayLike<number>, unit: number): this {
    this.#reserve(ends.length * (LONGEST_NUMBER + 1));
    const bytes = this.#bytes;
    let at = this.#length;
    for (let i = 0; i < ends.length; i += 2) {
      at = putNumber(bytes, putNumber(bytes, at, ends[i]!, unit), ends[i + 1]!, unit);
      bytes[at++] = i & 2 ? LINE : MOVE;
      bytes[at++] = SPACE;
    }
    this.#length = at;
    return this;
  }

  /** What was written since the last call. */
  take(): Uint8Array {
    const written = this.#bytes.slice(0, this.#length);
    this.#length = 0;
    return written;
  }

  #reserve(more: number): void {
    if (this.#length + more <= this.#bytes.length) return;
    const larger = new Uint8Array(2 * (this.#length + more));
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}

/** Gives the offset after the number and its space. */
function putNumber(bytes: Uint8Array, at: number, value: number, unit: number): number {
  const scaled = (value < 0 ? -value : value) * unit + 0.5;
  if (scaled > LARGEST && unit > 1) return putNumber(bytes, at, value, unit / 10);
  let rest = scaled > LARGEST ? LARGEST : scaled | 0;
  if (value < 0 && rest > 0) bytes[at++] = MINUS;
  // Digits come last first, since dividing by a constant is several times faster.
  let decimals = 0;
  for (let more = unit; more > 1; more = (more / 10) | 0) decimals++;
  for (; decimals > 0 && rest % 10 === 0; decimals--) rest = (rest / 10) | 0;
  let digits = 1;
  for (let more = rest; more >= 10; more = (more / 10) | 0) digits++;
  const end = at + (decimals > 0 ? Math.max(digits, decimals + 1) + 1 : digits);
  for (let i = end - 1; i >= at; i--) {
    if (decimals > 0 && i === end - 1 - decimals) bytes[i] = POINT;
    else {
      bytes[i] = ZERO + (rest % 10);
      rest = (rest / 10) | 0;
    }
  }
  bytes[end] = SPACE;
  return end + 1;
}
