/* The `d` attribute of an SVG path, kept short. It is spelt in bytes, since a map has a million numbers. */
import { oncePer } from "../../base/once.js";
import type { Motifs, PathSegment, Scatter } from "../frame.js";
import { strokesOf } from "../motifs.js";

const [SPACE, MINUS, POINT, ZERO] = [0x20, 0x2d, 0x2e, 0x30];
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

/** Each motif from the start of its first stroke, with where that is and where its last one ends. */
const spelt = oncePer((motifs: Motifs) =>
  strokesOf(motifs).map((ends) => {
    let data = "";
    for (let i = 2; i < ends.length; i += 2)
      data += step(i % 4 ? "l" : "m", ends[i]! - ends[i - 2]!, ends[i + 1]! - ends[i - 1]!);
    return { data, fromX: ends[0]!, fromY: ends[1]!, toX: ends.at(-2)!, toY: ends.at(-1)! };
  }),
);

/** In the motifs' units. */
export function scatterData({ motifs, places }: Scatter): string {
  const known = spelt(motifs);
  const parts: string[] = [];
  let [x, y] = [0, 0];
  for (let i = 0; i < places.length; i += 3) {
    const { data, fromX, fromY, toX, toY } = known[places[i]!]!;
    parts.push(step("m", places[i + 1]! + fromX - x, places[i + 2]! + fromY - y), data);
    x = places[i + 1]! + toX;
    y = places[i + 2]! + toY;
  }
  return parts.join("");
}

function step(command: "m" | "l", dx: number, dy: number): string {
  return `${command}${dx}${dy < 0 ? "" : " "}${dy}`;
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
