import type { Edge } from "../../geometry/edges.js";
import { between, distance, type Point } from "../../geometry/point.js";
import { contains } from "../../geometry/region.js";
import type { Door, PlanCorridor } from "../../plan/plan.js";

/** The open end of a stub, in squares. */
export interface Mouth {
  readonly edge: Edge;
  readonly middle: Point;
  /** A unit vector that points away from the floor. */
  readonly ahead: Point;
}

/** Null unless the corridor leads off the map. `door` tells the way where it has no length. */
export function mouthOf({ corridor, mouths, floor }: PlanCorridor, door?: Door): Mouth | null {
  const edge = corridor.to ? undefined : (mouths.at(-1) ?? door?.jambs);
  if (!edge || (mouths.length === 0 && floor.length > 0)) return null;
  const [a, b] = edge;
  const [middle, length] = [between(a, b), distance(a, b) || 1];
  if (floor.length === 0) return door ? { edge, middle, ahead: door.outward } : null;
  const left = { x: (b.y - a.y) / length, y: (a.x - b.x) / length };
  const side = contains(floor, { x: middle.x + left.x / 100, y: middle.y + left.y / 100 }) ? -1 : 1;
  return { edge, middle, ahead: { x: left.x * side + 0, y: left.y * side + 0 } };
}
