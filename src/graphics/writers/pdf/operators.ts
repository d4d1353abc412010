import type { PathSegment } from "../../frame.js";

const [SPACE, MINUS, POINT, ZERO] = [0x20, 0x2d, 0x2e, 0x30];
/** Far beyond any page, and small enough for 32-bit arithmetic once scaled. */
const LARGEST = 2 ** 31 - 1;
/** Past this, JavaScript would write an exponent. */
const HUGE = 1e20;
/** In bytes. */
const LONGEST_NUMBER = 32;
const PATH_OPERATORS = { M: "m ", L: "l ", C: "c ", Z: "h " };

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
    const scaled = Math.abs(value) * unit + 0.5;
    if (!(scaled <= LARGEST))
      return this.write(`${Math.abs(value) < HUGE ? value.toFixed(2) : 0} `);
    this.#reserve(LONGEST_NUMBER);
    const bytes = this.#bytes;
    let rest = scaled | 0;
    if (value < 0 && rest > 0) bytes[this.#length++] = MINUS;
    let place = unit;
    while (place * 10 <= rest) place *= 10;
    for (; place >= unit || rest > 0; place = (place / 10) | 0) {
      if (place * 10 === unit) bytes[this.#length++] = POINT;
      bytes[this.#length++] = ZERO + ((rest / place) | 0);
      rest %= place;
    }
    bytes[this.#length++] = SPACE;
    return this;
  }

  path(segments: readonly PathSegment[], unit: number): this {
    for (const segment of segments) {
      for (let i = 1; i < segment.length; i++) this.number(segment[i] as number, unit);
      this.write(PATH_OPERATORS[segment[0]]);
    }
    return this;
  }

  /** Separate strokes, from x1, y1, x2, y2 each. */
  lines(ends: readonly number[], unit: number): this {
    for (let i = 0; i < ends.length; i++) {
      this.number(ends[i]!, unit);
      if (i % 2) this.write(i % 4 === 1 ? PATH_OPERATORS.M : PATH_OPERATORS.L);
    }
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
