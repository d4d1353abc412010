/*
 * What the symbols are drawn with. Those that lie on the floor are drawn about 0,0 in units of
 * which `UNIT` make a square, and are scaled and turned into place.
 */
import { FINE, LINE, UNIT, WALL } from "../../../grammar/brush.js";
import { boundsOf, boxAround, enclose, grow, type Box } from "../../base/geometry/box.js";
import type { Point } from "../../base/geometry/point.js";
import type { Colour, Item, Matrix, Path, PathSegment } from "../../graphics/frame.js";
import { compose, IDENTITY, transformBox } from "../../graphics/matrix.js";
import { path, pointsOf, polygon } from "../../graphics/shapes.js";
import type { Theme } from "../theme.js";

export { FINE, LINE, UNIT, WALL };

/** Keeps a thing that stands against a wall clear of it. */
export const INSET = 3;

/** Bounds the strokes in one symbol, however large it is. */
const MOST_STROKES = 240;

export function outlined(segments: readonly PathSegment[], theme: Theme, fill = theme.paper): Path {
  return path(segments, { fill, stroke: { colour: theme.ink, width: LINE, join: "round" } });
}

export function solid(segments: readonly PathSegment[], fill: Colour): Path {
  return path(segments, { fill });
}

export function stroked(
  segments: readonly PathSegment[],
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

/** Evenly spaced places from `from` to `to`, both included, about `pitch` apart. */
export function spaced(from: number, to: number, pitch: number): number[] {
  const gaps = Math.min(MOST_STROKES, Math.max(1, Math.round(Math.abs(to - from) / pitch)));
  const places: number[] = [];
  for (let i = 0; i <= gaps; i++) places.push(from + ((to - from) * i) / gaps);
  return places;
}

/** `angle` is in turns, clockwise from north. */
export function polar(angle: number, radius: number, x = 0, y = 0): Point {
  const radians = 2 * Math.PI * angle;
  return { x: x + radius * Math.sin(radians), y: y - radius * Math.cos(radians) };
}

export function star(points: number, outer: number, notch: number, x = 0, y = 0): PathSegment[] {
  const corners: Point[] = [];
  for (let i = 0; i < 2 * points; i++)
    corners.push(polar(i / (2 * points), i % 2 ? notch : outer, x, y));
  return polygon(corners);
}

/** Corners given as x, y, x, y… */
export function through(...numbers: number[]): PathSegment[] {
  const segments: PathSegment[] = [];
  for (let i = 0; i < numbers.length; i += 2)
    segments.push([i === 0 ? "M" : "L", numbers[i]!, numbers[i + 1]!]);
  return segments;
}

export function closed(...numbers: number[]): PathSegment[] {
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
    const box = boundsOf(pointsOf(item.segments));
    return [transformBox(transform, grow(box, (item.stroke?.width ?? 0) / 2))];
  });
  return enclose(boxes);
}
