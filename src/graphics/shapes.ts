import { cornersOf, type Box } from "../base/geometry/box.js";
import type { Point } from "../base/geometry/point.js";
import type { Region } from "../base/geometry/region.js";
import type { Group, Item, Matrix, Paint, Path, PathSegment, StructureTag } from "./frame.js";

/** How far along its tangents the handles of a quarter circle lie, in radii. */
const KAPPA = 0.5523;

const CLOSE: PathSegment = ["Z"];

export function path(segments: readonly PathSegment[], paint: Paint): Path {
  // Spelt out, so that every path has one shape for the engine.
  return { type: "path", segments, fill: paint.fill, stroke: paint.stroke, opacity: paint.opacity };
}

/** Spelt out, like a path. */
export function group(
  items: readonly Item[],
  transform?: Matrix,
  clip?: Group["clip"],
  data?: Group["data"],
): Group {
  return { type: "group", items, transform, clip, data };
}

export function transformed(items: readonly Item[], transform: Matrix): Group {
  return group(items, transform);
}

export function moved(items: readonly Item[], x: number, y: number, scale = 1): Group {
  return transformed(items, [scale, 0, 0, scale, x, y]);
}

export function tagged(items: readonly Item[], tag: StructureTag): Group {
  return { type: "group", items, tag };
}

/** Adds a line through the points to `segments`, and gives them back. */
export function trace(
  points: readonly Point[],
  closed: boolean,
  segments: PathSegment[],
): PathSegment[] {
  for (let i = 0; i < points.length; i++)
    segments.push([i === 0 ? "M" : "L", points[i]!.x, points[i]!.y]);
  if (closed && points.length > 0) segments.push(CLOSE);
  return segments;
}

export function polyline(points: readonly Point[]): PathSegment[] {
  return trace(points, false, []);
}

export function polygon(points: readonly Point[]): PathSegment[] {
  return trace(points, true, []);
}

export function outlines(region: Region): PathSegment[] {
  const segments: PathSegment[] = [];
  for (const ring of region) trace(ring, true, segments);
  return segments;
}

export function line(x1: number, y1: number, x2: number, y2: number): PathSegment[] {
  return [
    ["M", x1, y1],
    ["L", x2, y2],
  ];
}

export function rectangle(box: Box, radius = 0): PathSegment[] {
  return radius > 0
    ? rounded(box, Math.min(radius, box.width / 2), Math.min(radius, box.height / 2))
    : polygon(cornersOf(box));
}

export function ellipse(box: Box): PathSegment[] {
  return rounded(box, box.width / 2, box.height / 2);
}

export function circle(x: number, y: number, radius: number): PathSegment[] {
  return ellipse({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius });
}

function rounded({ x: west, y: north, width, height }: Box, rx: number, ry: number): PathSegment[] {
  const [east, south] = [west + width, north + height];
  const [hx, hy] = [rx * (1 - KAPPA), ry * (1 - KAPPA)];
  const [isWide, isTall] = [width > 2 * rx, height > 2 * ry];
  const segments: PathSegment[] = [["M", west + rx, north]];
  if (isWide) segments.push(["L", east - rx, north]);
  segments.push(["C", east - hx, north, east, north + hy, east, north + ry]);
  if (isTall) segments.push(["L", east, south - ry]);
  segments.push(["C", east, south - hy, east - hx, south, east - rx, south]);
  if (isWide) segments.push(["L", west + rx, south]);
  segments.push(["C", west + hx, south, west, south - hy, west, south - ry]);
  if (isTall) segments.push(["L", west, north + ry]);
  segments.push(["C", west, north + hy, west + hx, north, west + rx, north], CLOSE);
  return segments;
}

/** Where each segment ends. */
export function pointsOf(segments: readonly PathSegment[]): Point[] {
  const points: Point[] = [];
  for (const segment of segments)
    if (segment[0] !== "Z")
      points.push({ x: segment.at(-2) as number, y: segment.at(-1) as number });
  return points;
}
