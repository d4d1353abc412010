/* A room's outline, divided at its openings. */
import { snap, type Edge } from "../base/geometry/edges.js";
import {
  distance,
  distanceToSegment,
  HEADINGS,
  nearestOnSegment,
  type Point,
} from "../base/geometry/point.js";
import { edgesOf, type Region } from "../base/geometry/region.js";
import type { PlacedOpening } from "../layout/layout.js";

/** In squares. A jamb as close as this to a corner is on it. */
const SLACK = 0.002;

/** The stretch of outline that an opening spans. */
export type Sill = readonly Point[];

export interface DividedOutline {
  /** With a corner at every jamb. */
  readonly floor: Region;
  /** The stretch of outline that each opening spans, from left to right as one looks out. */
  readonly sills: ReadonlyMap<PlacedOpening, readonly Point[]>;
}

/** A point on the edge that starts at corner `edge`. */
interface OutlinePoint {
  readonly ring: number;
  readonly edge: number;
  readonly point: Point;
}

export function divideOutline(region: Region, openings: readonly PlacedOpening[]): DividedOutline {
  const rings = region.map((ring) => ring.map(snap));
  if (rings.length === 0) return { floor: [], sills: new Map() };
  const jambs = openings.map((opening) => leftToRight(opening).map((jamb) => locate(rings, jamb)));
  const { floor, corners } = insert(rings, jambs.flat());
  const sills = openings.map((opening, i): [PlacedOpening, Point[]] => {
    const [left, right] = jambs[i] as [OutlinePoint, OutlinePoint];
    if (left.ring !== right.ring) return [opening, [left.point, right.point]];
    const ring = floor[left.ring]!;
    const [start, end] = [corners.get(left)!, corners.get(right)!];
    const sill =
      start <= end ? ring.slice(start, end + 1) : ring.slice(start).concat(ring.slice(0, end + 1));
    return [opening, trim(sill, HEADINGS[opening.wall])];
  });
  return { floor, sills: new Map(sills) };
}

/** What is left of an outline without these sills. */
export function wallsOf({ floor }: DividedOutline, sills: readonly (readonly Point[])[]): Edge[] {
  const open = new Set<Point>();
  for (const sill of sills) for (let i = 0; i < sill.length - 1; i++) open.add(sill[i]!);
  const walls: Edge[] = [];
  for (const ring of floor)
    for (const edge of edgesOf(ring)) if (!open.has(edge[0])) walls.push(edge);
  return walls;
}

function leftToRight({ wall, jambs: [a, b] }: PlacedOpening): Point[] {
  return wall.startsWith("north") || wall === "east" ? [a, b] : [b, a];
}

function locate(rings: Region, jamb: Point): OutlinePoint {
  let [best, least] = [{ ring: 0, edge: 0 }, Infinity];
  rings.forEach((points, ring) => {
    for (let edge = 0; edge < points.length; edge++) {
      const gap = distanceToSegment(jamb, points[edge]!, points[(edge + 1) % points.length]!);
      if (!(gap < least)) continue;
      best = { ring, edge };
      least = gap;
    }
  });
  const points = rings[best.ring]!;
  const next = (best.edge + 1) % points.length;
  const [start, end] = [points[best.edge]!, points[next]!];
  const point = snap(least < SLACK ? jamb : nearestOnSegment(jamb, start, end));
  if (distance(point, start) < SLACK) return { ...best, point: start };
  if (distance(point, end) < SLACK) return { ring: best.ring, edge: next, point: end };
  return { ...best, point };
}

/** Makes a corner of each stop, and tells its place in its ring. */
function insert(
  rings: Region,
  stops: readonly OutlinePoint[],
): { floor: Region; corners: Map<OutlinePoint, number> } {
  const along = ({ ring, edge, point }: OutlinePoint): number =>
    distance(rings[ring]![edge]!, point);
  const sorted = stops.toSorted(
    (a, b) => a.ring - b.ring || a.edge - b.edge || along(a) - along(b),
  );
  const corners = new Map<OutlinePoint, number>();
  let next = 0;
  const floor = rings.map((ring, index) => {
    const points: Point[] = [];
    ring.forEach((corner, edge) => {
      points.push(corner);
      for (; sorted[next]?.ring === index && sorted[next]!.edge === edge; next++) {
        const stop = sorted[next]!;
        if (distance(stop.point, points.at(-1)!) > 0) points.push(stop.point);
        corners.set(stop, points.length - 1);
      }
    });
    return points;
  });
  return { floor, corners };
}

/** In the crook of an L, a corridor's side runs along the room's wall, which is no part of the opening. */
function trim(sill: Point[], heading: Point): Point[] {
  const lengthwise = (a: Point, b: Point): boolean =>
    Math.abs((b.x - a.x) * heading.y - (b.y - a.y) * heading.x) < SLACK / 10;
  let [start, end] = [0, sill.length - 1];
  while (end - start > 1 && lengthwise(sill[start]!, sill[start + 1]!)) start++;
  while (end - start > 1 && lengthwise(sill[end - 1]!, sill[end]!)) end--;
  return sill.slice(start, end + 1);
}
