/* One glyph of a `glyf` table, as the OpenType specification lays it out. */
import type { Matrix, Segment } from "../frame.js";
import { compose } from "../matrix.js";
import { quadratic } from "../program.js";

export interface Glyphs {
  glyph(glyph: number): Buffer;
}

export interface Component {
  readonly glyph: number;
  /** Where its number stands in the data. */
  readonly at: number;
  readonly matrix: Matrix;
}

interface Node {
  readonly x: number;
  readonly y: number;
  readonly onCurve: boolean;
}

const HEADER = 10;
const POINT = { onCurve: 1, shortX: 2, shortY: 4, repeat: 8, sameX: 16, sameY: 32 };
const PART = { words: 1, scale: 8, more: 32, xyScale: 64, matrix: 128 };

export function outlineOf(font: Glyphs, glyph: number, matrix: Matrix): Segment[] {
  const data = font.glyph(glyph);
  if (data.length === 0) return [];
  if (data.readInt16BE(0) >= 0) return contoursOf(data, matrix).flatMap(traced);
  return componentsOf(data).flatMap((part) =>
    outlineOf(font, part.glyph, compose(matrix, part.matrix)),
  );
}

/** None, for a glyph with contours of its own. */
export function componentsOf(data: Buffer): Component[] {
  const components: Component[] = [];
  let next = HEADER;
  const word = (): number => data.readInt16BE((next += 2) - 2);
  const factor = (): number => word() / 0x4000;
  for (let more = data.length > 0 && data.readInt16BE(0) < 0; more;) {
    const flags = word();
    const at = next;
    const glyph = word() & 0xffff;
    const [x, y] =
      flags & PART.words ? [word(), word()] : [data.readInt8(next++), data.readInt8(next++)];
    const a = flags & (PART.scale | PART.xyScale | PART.matrix) ? factor() : 1;
    const [b, c] = flags & PART.matrix ? [factor(), factor()] : [0, 0];
    const d = flags & (PART.xyScale | PART.matrix) ? factor() : a;
    components.push({ glyph, at, matrix: [a, b, c, d, x, y] });
    more = (flags & PART.more) !== 0;
  }
  return components;
}

function contoursOf(data: Buffer, [a, b, c, d, e, f]: Matrix): Node[][] {
  const ends = Array.from(
    { length: data.readInt16BE(0) },
    (_, i) => data.readUInt16BE(HEADER + 2 * i) + 1,
  );
  const instructions = HEADER + 2 * ends.length;
  let next = instructions + 2 + data.readUInt16BE(instructions);
  const flags: number[] = [];
  while (flags.length < (ends.at(-1) ?? 0)) {
    const flag = data[next++]!;
    for (let copies = flag & POINT.repeat ? data[next++]! : 0; copies >= 0; copies--)
      flags.push(flag);
  }
  const coordinates = (short: number, same: number): number[] => {
    let value = 0;
    return flags.map((flag) => {
      if (flag & short) value += flag & same ? data[next++]! : -data[next++]!;
      else if (!(flag & same)) value += data.readInt16BE((next += 2) - 2);
      return value;
    });
  };
  const xs = coordinates(POINT.shortX, POINT.sameX);
  const ys = coordinates(POINT.shortY, POINT.sameY);
  const nodes = flags.map((flag, i) => ({
    x: a * xs[i]! + c * ys[i]! + e,
    y: b * xs[i]! + d * ys[i]! + f,
    onCurve: (flag & POINT.onCurve) !== 0,
  }));
  return ends.map((end, i) => nodes.slice(ends[i - 1] ?? 0, end));
}

/** Between two nodes off the curve lies an unwritten one that is on it. */
function traced(contour: Node[]): Segment[] {
  const settled = (node: Node, other: Node): Node =>
    node.onCurve
      ? node
      : other.onCurve
        ? other
        : { x: (node.x + other.x) / 2, y: (node.y + other.y) / 2, onCurve: true };
  let pen = settled(contour[0]!, contour.at(-1)!);
  const segments: Segment[] = [["M", pen.x, pen.y]];
  contour.forEach((node, i) => {
    if (node === pen) return;
    const end = settled(node, contour[(i + 1) % contour.length]!);
    segments.push(
      node.onCurve ? ["L", end.x, end.y] : quadratic(pen.x, pen.y, node.x, node.y, end.x, end.y),
    );
    pen = end;
  });
  segments.push(["Z"]);
  return segments;
}
