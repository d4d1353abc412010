import { acrossOf, axisOf, extentOf, pointOn, sideOf, signOf } from "../../geometry/compass.js";
import { EPSILON, type Point } from "../../geometry/point.js";
import { doorsOf, type Door } from "../place/doors.js";
import { stripOutside, type Ground } from "../place/ground.js";
import type { Chamber, End, Passage } from "../place/problem.js";

/** A square off the middle of the wall costs a little more than the square of corridor that it saves. */
const OFF_CENTRE = 1.3;

/** A place where a corridor could leave a room, in level coordinates. */
export interface Port extends Door {
  /** The corner of the first square outside that is clear of the room's boxes; null if it is taken. */
  readonly square: Point | null;
}

/** The best first. */
export function portsOf(ground: Ground, passage: Passage, end: End, other: Chamber): Port[] {
  const origin = ground.origins.get(end.room)!;
  return doorsOf(ground, passage, end, other).map(({ wall, line, lane, cost }) => {
    const door = {
      wall,
      line: origin[axisOf(wall)] + line,
      lane: origin[acrossOf(wall)] + lane,
      cost: OFF_CENTRE * cost,
    };
    return { ...door, square: squareOutside(ground, end.room, door, passage.width) };
  });
}

function squareOutside(
  ground: Ground,
  room: Chamber,
  { wall, line, lane }: Door,
  width: number,
): Point | null {
  const [axis, across, sign] = [axisOf(wall), acrossOf(wall), signOf(wall)];
  const origin = ground.origins.get(room)!;
  let clear = sign * line;
  for (const solid of room.footprint.solids) {
    const from = origin[across] + solid[across];
    const inLane = from < lane + width - EPSILON && lane < from + extentOf(solid, across) - EPSILON;
    if (inLane) clear = Math.max(clear, sign * (origin[axis] + sideOf(solid, wall)));
  }
  const throat = stripOutside(wall, line, clear - sign * line + width, lane, width);
  const blocked = ground.obstacles.find(
    throat,
    (it) => it.kind === "leg" || (it.kind === "room" && it.room !== room),
  );
  return blocked ? null : pointOn(axis, sign > 0 ? clear : -clear - width, lane);
}
