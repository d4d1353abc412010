/* The `d` attribute of an SVG path, kept short. It is spelt in bytes, since a map has a million numbers. */
import type { PathSegment } from "../frame.js";

const [SPACE, MINUS, POINT, ZERO, MOVE, LINE] = [0x20, 0x2d, 0x2e, 0x30, 0x6d, 0x6c];
const LOWER_CASE = 0x20;
/** In bytes, with the letter or the space before it. */
const LONGEST_NUMBER = 28;
const LARGEST_INTEGER = 2 ** 31 - 1;

const bytes = new Uint8Array(1 << 16);
const decoder = new TextDecoder();

/** Each point is written relative to the rounded point before it: shorter, and with no drift. */
export function pathData(segments: readonly PathSegment[], decimals: 0 | 2 = 2): string {
  const [unit, step] = [10 ** decimals, 100 / 10 ** decimals];
  let [data, at] = ["", 0];
  let [x, y, startX, startY] = [0, 0, 0, 0];
  for (const segment of segments) {
    if (at > bytes.length - 6 * LONGEST_NUMBER) {
      data += textTo(at);
      at = 0;
    }
    let [toX, toY] = [startX, startY];
    bytes[at++] = segment[0].charCodeAt(0) | LOWER_CASE;
    for (let i = 1; i < segment.length; i += 2) {
      toX = Math.round((segment[i] as number) * unit);
      toY = Math.round((segment[i + 1] as number) * unit);
      if (i > 1 && toX >= x) bytes[at++] = SPACE;
      at = spell((toX - x) * step, at);
      if (toY >= y) bytes[at++] = SPACE;
      at = spell((toY - y) * step, at);
    }
    x = toX;
    y = toY;
    if (segment[0] !== "M") continue;
    startX = x;
    startY = y;
  }
  return data + textTo(at);
}

/** Separate strokes, from x1, y1, x2, y2 each. */
export function linesData(ends: readonly number[]): string {
  let [data, at, x, y] = ["", 0, 0, 0];
  for (let i = 0; i < ends.length; i += 2) {
    if (at > bytes.length - 2 * LONGEST_NUMBER) {
      data += textTo(at);
      at = 0;
    }
    const [toX, toY] = [Math.round(ends[i]! * 100), Math.round(ends[i + 1]! * 100)];
    bytes[at++] = i % 4 === 0 ? MOVE : LINE;
    at = spell(toX - x, at);
    if (toY >= y) bytes[at++] = SPACE;
    at = spell(toY - y, at);
    x = toX;
    y = toY;
  }
  return data + textTo(at);
}

function textTo(end: number): string {
  return decoder.decode(bytes.subarray(0, end));
}

/** Writes a number from `at`, with no zero before its point, and gives where it ends. */
function spell(hundredths: number, at: number): number {
  if (!(Math.abs(hundredths) <= LARGEST_INTEGER)) {
    for (const character of String(hundredths / 100)) bytes[at++] = character.charCodeAt(0);
    return at;
  }
  if (hundredths < 0) bytes[at++] = MINUS;
  const size = Math.abs(hundredths) | 0;
  const [whole, fraction] = [(size / 100) | 0, size % 100];
  if (whole >= 10) at = spellWhole((whole / 10) | 0, at);
  if (whole > 0 || fraction === 0) bytes[at++] = ZERO + (whole % 10);
  if (fraction === 0) return at;
  bytes[at++] = POINT;
  bytes[at++] = ZERO + ((fraction / 10) | 0);
  if (fraction % 10 > 0) bytes[at++] = ZERO + (fraction % 10);
  return at;
}

function spellWhole(value: number, at: number): number {
  if (value >= 10) at = spellWhole((value / 10) | 0, at);
  bytes[at] = ZERO + (value % 10);
  return at + 1;
}
