import type { Direction } from "../../../grammar/vocabulary.js";
import { acrossOf, axisOf, extentOf, pointOn, sideOf, signOf } from "../../geometry/compass.js";
import { EPSILON, type Point } from "../../geometry/point.js";
import { stripOutside, type Ground } from "../place/ground.js";
import { berthsAt, wallsOf, type Chamber, type End, type Passage } from "../place/problem.js";
import { middleOffset, offsetsNear } from "../shapes/berths.js";

const OFFSETS_TRIED = 9;

/** In squares of corridor: of each square off the middle, a corner, and a door hard by another. */
const COST = { offCentre: 1.3, corner: 2, shoulder: 2, crowded: 6 } as const;

/** A place where a corridor could leave a room. */
export interface Port {
  readonly wall: Direction;
  readonly line: number;
  readonly lane: number;
  /** The corner of the first square outside that is clear of the room's boxes; null if it is taken. */
  readonly square: Point | null;
  readonly cost: number;
}

export function portsOf(ground: Ground, { width }: Passage, end: End, other: Chamber): Port[] {
  const { room } = end;
  const origin = ground.origins.get(room)!;
  return wallsOf(end).flatMap((wall) => {
    const length = room.footprint.wallLength(wall);
    const middle = middleOffset(length, width);
    const facing = ground.laneAt(other, wall, 0) - ground.laneAt(room, wall, 0);
    const opposite = facing + middleOffset(other.footprint.wallLength(wall), width);
    const count = OFFSETS_TRIED + 2 * Math.min(32, ground.mouths.get(room)!.length);
    return berthsAt(end, wall, width).flatMap((berth, rank) => {
      const near = (wanted: number): number[] => offsetsNear(wanted, berth, count);
      return [...new Set([...near(middle), ...near(opposite)])].flatMap((offset): Port[] => {
        const [line, lane] = [origin[axisOf(wall)] + berth.line, ground.laneAt(room, wall, offset)];
        if (!ground.isVacant(room, wall, lane, width, 0)) return [];
        const cost =
          COST.offCentre * Math.abs(offset - middle) +
          (offset < 1 || offset + width > length - 1 ? COST.corner : 0) +
          (rank > 0 ? COST.shoulder : 0) +
          (ground.isVacant(room, wall, lane, width, 1) ? 0 : COST.crowded);
        const place = { wall, line, lane };
        return [{ ...place, square: squareOutside(ground, room, place, width), cost }];
      });
    });
  });
}

function squareOutside(
  ground: Ground,
  room: Chamber,
  { wall, line, lane }: Pick<Port, "wall" | "line" | "lane">,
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
