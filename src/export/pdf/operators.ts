import type { Segment } from "../../frame/frame.js";

const [SPACE, MINUS, POINT, ZERO] = [0x20, 0x2d, 0x2e, 0x30];
/** Far beyond any page, and small enough for 32-bit arithmetic once scaled. */
const LARGEST = 2 ** 31 - 1;

/** A page's content stream, written straight to bytes: maps are mostly numbers, and strings are slow. */
export class Operators {
  #bytes = Buffer.allocUnsafe(1 << 16);
  #length = 0;

  /** `text` is ASCII. */
  write(text: string): this {
    this.#reserve(text.length);
    if (text.length > 24) this.#length += this.#bytes.write(text, this.#length, "latin1");
    else for (let i = 0; i < text.length; i++) this.#bytes[this.#length++] = text.charCodeAt(i);
    return this;
  }

  /** Rounded to one part in `unit`, a power of ten, and followed by a space. */
  number(value: number, unit = 100): this {
    let rest = Math.round(Math.abs(value) * unit);
    if (!(rest <= LARGEST)) return this.write(`${Number.isFinite(value) ? value.toFixed(2) : 0} `);
    this.#reserve(16);
    const bytes = this.#bytes;
    let at = this.#length;
    if (value < 0 && rest > 0) bytes[at++] = MINUS;
    let place = unit;
    while (place * 10 <= rest) place *= 10;
    for (; place >= unit || rest > 0; place /= 10) {
      if (place * 10 === unit) bytes[at++] = POINT;
      const digit = (rest / place) | 0;
      bytes[at++] = ZERO + digit;
      rest -= digit * place;
    }
    bytes[at++] = SPACE;
    this.#length = at;
    return this;
  }

  path(segments: readonly Segment[], unit: number): this {
    for (const segment of segments) {
      if (segment[0] === "Z") this.write("h ");
      else {
        for (let i = 1; i < segment.length; i++) this.number(segment[i] as number, unit);
        this.write(segment[0] === "L" ? "l " : segment[0] === "M" ? "m " : "c ");
      }
    }
    return this;
  }

  /** `#rrggbb` as three operands. */
  colour(colour: string): this {
    const rgb = Number.parseInt(colour.slice(1), 16);
    for (const shift of [16, 8, 0]) this.number(((rgb >> shift) & 0xff) / 255, 1000);
    return this;
  }

  /** What was written since the last call, or null for nothing. */
  take(): Uint8Array | null {
    if (this.#length === 0) return null;
    const written = Buffer.from(this.#bytes.subarray(0, this.#length));
    this.#length = 0;
    return written;
  }

  #reserve(more: number): void {
    if (this.#length + more <= this.#bytes.length) return;
    const larger = Buffer.allocUnsafe(2 * (this.#length + more));
    this.#bytes.copy(larger, 0, 0, this.#length);
    this.#bytes = larger;
  }
}
