import type { Edge } from "../../base/geometry/edges.js";
import { add, between, normalOf, times, type Point } from "../../base/geometry/point.js";
import { contains, type Region } from "../../base/geometry/region.js";
import { isWayThrough } from "../../model/ends.js";
import type { Door, PlanCorridor } from "../../plan/plan.js";
import type { MapCorridor } from "../../plan/records.js";
import type { SceneContents } from "../contents.js";

/** The open end of a way that leads off the map, in squares. */
export interface CorridorMouth {
  readonly planned: PlanCorridor;
  readonly edge: Edge;
  /** A unit vector that points away from the floor. */
  readonly ahead: Point;
  /** The door that stands in it, where it has no stub. */
  readonly door?: Door;
}

export function mouthsIn({ corridors, doors }: SceneContents): CorridorMouth[] {
  let doorOf: Map<MapCorridor, Door> | undefined;
  return corridors.flatMap((planned): CorridorMouth[] => {
    const { corridor, mouths, floor, leavesMap } = planned;
    const { kind } = corridor.target;
    const looksOut =
      kind === "none" &&
      !isWayThrough(corridor.from.kind) &&
      !corridor.from.adjectives.has("false");
    if (kind !== "outside" && kind !== "unexplored" && !looksOut && !leavesMap) return [];
    doorOf ??= new Map(doors.map((door) => [door.exit.corridor, door]));
    const [door, edge] = [doorOf.get(corridor), mouths.at(-1)];
    if (floor.length === 0)
      return door ? [{ planned, edge: door.jambs, ahead: door.outward, door }] : [];
    return edge ? [{ planned, edge, ahead: awayFrom(floor, edge) }] : [];
  });
}

function awayFrom(floor: Region, [a, b]: Edge): Point {
  const left = normalOf(b, a);
  return contains(floor, add(between(a, b), times(left, 0.01))) ? times(left, -1) : left;
}
