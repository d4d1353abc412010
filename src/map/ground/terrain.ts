/* The natural outlines of water and chasms, in squares. */
import { boundsOf, cornersOf, enclose, grow, type Box } from "../../geometry/box.js";
import { inflate, intersect, unite, without } from "../../geometry/clip.js";
import type { Point } from "../../geometry/point.js";
import { areaOf, ellipseIn, type Region, type Ring } from "../../geometry/region.js";
import type { PlanThing } from "../../plan/plan.js";
import { noise } from "../../support/random.js";
import { roughened } from "../symbols/terrain.js";

/** The exact shape of one copy of a thing, clockwise. */
export function footprint({ thing }: PlanThing, box: Box): Ring {
  if (!thing.polygon) return thing.adjectives.has("round") ? ellipseIn(box, 32) : cornersOf(box);
  const ring = thing.polygon.map(({ x, y }) => ({ x: box.x + x, y: box.y + y }));
  return areaOf(ring) < 0 ? ring.toReversed() : ring;
}

/** Pools run together, and have soft, wandering shores. `things` share one floor. */
export function shoreOf(things: readonly PlanThing[]): Region {
  const { within, thing } = things[0]!;
  if (thing.placement.kind === "flood") return within;
  const body = toTheWalls(things);
  const softened = inflate(inflate(inflate(body, 0.2), -0.5), 0.3);
  const wander = (point: Point): Point => ({ x: swell(point, 1) * 0.13, y: swell(point, 2) * 0.13 });
  const shore = (softened.length > 0 ? softened : body).map((ring) => roughened(ring, 0.2, wander));
  return onFloor(shore, within);
}

export function brinkOf(things: readonly PlanThing[]): Region {
  const jag = ({ x, y }: Point): Point => {
    const [i, j] = [Math.round(x * 16), Math.round(y * 16)];
    return { x: (noise(i, j, 1) - 0.5) * 0.24, y: (noise(i, j, 2) - 0.5) * 0.24 };
  };
  const body = toTheWalls(things);
  const worn = inflate(inflate(body, -0.25, "sharp"), 0.25);
  const brink = (worn.length > 0 ? worn : body).map((ring) => roughened(thinned(ring, 0.25), 0.38, jag));
  return onFloor(brink, things[0]!.within);
}

/** Where the things touch a wall they run on under it, so that no strip of floor is left. */
function toTheWalls(things: readonly PlanThing[]): Region {
  const { within } = things[0]!;
  const body = unite(things.flatMap((placed) => placed.boxes.map((box) => footprint(placed, box))));
  if (within.length === 0) return body;
  const around = [cornersOf(grow(enclose([boundsOf(body.flat()), boundsOf(within.flat())]), 2))];
  const rock = without(around, within);
  const touching = intersect(inflate(body, 0.02, "sharp"), rock);
  return unite([...body, ...intersect(inflate(touching, 0.7, "sharp"), rock)]);
}

function onFloor(region: Region, floor: Region): Region {
  return floor.length > 0 ? intersect(region, floor) : unite(region);
}

function thinned(ring: Ring, least: number): Ring {
  const kept: Point[] = [];
  for (const point of ring) {
    const last = kept.at(-1);
    if (!last || Math.hypot(point.x - last.x, point.y - last.y) >= least) kept.push(point);
  }
  return kept.length >= 3 ? kept : ring;
}

/** Smooth, between −1 and 1, with about one swell to a square and a half. */
function swell({ x, y }: Point, phase: number): number {
  return 0.6 * Math.sin(x * 3.1 + y * 2.3 + phase * 2) + 0.4 * Math.sin(y * 4.7 - x * 3.9 + phase * 5);
}
