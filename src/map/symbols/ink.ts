/*
 * What the symbols are drawn with. Those that lie on the floor are drawn about 0,0 in units of
 * which `UNIT` make a square, and are scaled and turned into place.
 */
import type { ThingAdjective } from "../../../grammar/vocabulary.js";
import type { Colour, Item, Matrix, Path, Segment } from "../../frame/frame.js";
import { compose, IDENTITY, transformBox } from "../../frame/matrix.js";
import { ellipse, path, polygon, rectangle } from "../../frame/shapes.js";
import { boundsOf, boxAround, enclose, grow, type Box, type Size } from "../../geometry/box.js";
import type { Point } from "../../geometry/point.js";
import type { Theme } from "../theme.js";

export const UNIT = 20;

/** Line weights. */
export const WALL = 3.6;
export const LINE = 1.05;
export const FINE = 0.65;

/** Keeps a thing that stands against a wall clear of it. */
export const INSET = 3;

/** Bounds the strokes in one symbol, however large it is. */
const MOST_STROKES = 240;

/** A thing as its symbol sees it, turned to face +y. */
export interface Figure extends Size {
  readonly polygon: readonly Point[] | null;
  readonly adjectives: ReadonlySet<ThingAdjective>;
  /** Whether walking the way that it faces leads up. */
  readonly rises: boolean;
  /** From its position, for whatever is irregular. */
  readonly seed: number;
}

export type Drawing = (figure: Figure, theme: Theme) => Item[];

export function outlined(segments: readonly Segment[], theme: Theme, fill = theme.paper): Path {
  return path(segments, { fill, stroke: { colour: theme.ink, width: LINE, join: "round" } });
}

export function solid(segments: readonly Segment[], fill: Colour): Path {
  return path(segments, { fill });
}

export function stroked(
  segments: readonly Segment[],
  colour: Colour,
  width = FINE,
  dash?: readonly number[],
): Path {
  return path(segments, {
    stroke: { colour, width, join: "round", dash, cap: dash ? undefined : "round" },
  });
}

export function centred(width: number, height: number, x = 0, y = 0): Box {
  return boxAround({ x, y }, { width, height });
}

/** The figure's box, less `inset` all round; a small figure gives up less. */
export function inner({ width, height }: Size, inset = INSET): Box {
  const least = Math.min(width, height);
  const margin = 2 * inset * Math.min(1, least / UNIT);
  return centred(Math.max(width - margin, width / 10), Math.max(height - margin, height / 10));
}

/** The figure's own shape (box, ellipse or polygon), fitted into `box`. */
export function shapeIn(figure: Figure, box: Box, radius = 0): Segment[] {
  if (figure.polygon) {
    const [sx, sy] = [box.width / figure.width, box.height / figure.height];
    return polygon(figure.polygon.map(({ x, y }) => ({ x: x * sx, y: y * sy })));
  }
  return figure.adjectives.has("round") ? ellipse(box) : rectangle(box, radius);
}

/** The same for things that are round unless they are given corners. */
export function roundIn(figure: Figure, box: Box): Segment[] {
  return figure.polygon ? shapeIn(figure, box) : ellipse(box);
}

export function isPlainBox(figure: Figure): boolean {
  return !figure.polygon && !figure.adjectives.has("round");
}

/** Keeps the items within a round or polygonal figure. */
export function within(figure: Figure, box: Box, items: Item[]): Item[] {
  return isPlainBox(figure) ? items : [{ type: "group", items, clip: shapeIn(figure, box) }];
}

export function scaledBox(box: Box, factor: number): Box {
  return centred(box.width * factor, box.height * factor);
}

/** Evenly spaced places from `from` to `to`, both included, about `pitch` apart. */
export function spaced(from: number, to: number, pitch: number): number[] {
  const gaps = Math.min(MOST_STROKES, Math.max(1, Math.round(Math.abs(to - from) / pitch)));
  return Array.from({ length: gaps + 1 }, (_, i) => from + ((to - from) * i) / gaps);
}

/** `angle` is in turns, clockwise from north. */
export function polar(angle: number, radius: number, x = 0, y = 0): Point {
  const radians = 2 * Math.PI * angle;
  return { x: x + radius * Math.sin(radians), y: y - radius * Math.cos(radians) };
}

export function star(points: number, outer: number, notch: number, x = 0, y = 0): Segment[] {
  return polygon(
    Array.from({ length: 2 * points }, (_, i) =>
      polar(i / (2 * points), i % 2 ? notch : outer, x, y),
    ),
  );
}

/** Corners given as x, y, x, y… */
export function through(...numbers: number[]): Segment[] {
  return Array.from({ length: numbers.length / 2 }, (_, i) => [
    i === 0 ? "M" : "L",
    numbers[2 * i]!,
    numbers[2 * i + 1]!,
  ]);
}

export function closed(...numbers: number[]): Segment[] {
  return [...through(...numbers), ["Z"]];
}

/** Puts a symbol's 0,0 at `at`, with its +y along the unit vector `ahead`. */
export function placing(at: Point, ahead: Point, square: number): Matrix {
  const scale = square / UNIT;
  const [x, y] = [ahead.x * scale + 0, ahead.y * scale + 0];
  return [y, 0 - x, x, y, at.x, at.y];
}

/** Around the paths of a symbol once it is placed, with the width of their lines. */
export function reachOf(items: readonly Item[], transform: Matrix): Box {
  const boxes = items.flatMap((item): Box[] => {
    if (item.type === "group")
      return [reachOf(item.items, compose(transform, item.transform ?? IDENTITY))];
    if (item.type !== "path") return [];
    const points = item.segments.flatMap((segment) =>
      segment[0] === "Z" ? [] : [{ x: segment.at(-2) as number, y: segment.at(-1) as number }],
    );
    return [transformBox(transform, grow(boundsOf(points), (item.stroke?.width ?? 0) / 2))];
  });
  return enclose(boxes);
}
