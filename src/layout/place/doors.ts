/* Where in its walls a room's opening could go, and how well. */
import type { Direction } from "../../../grammar/vocabulary.js";
import { overlaps } from "../../geometry/box.js";
import { acrossOf } from "../../geometry/compass.js";
import { apronOf } from "../furnish/space.js";
import { choiceOf, middleOffset, offsetsNear, type Berth } from "../shapes/berths.js";
import type { Ground } from "./ground.js";
import { berthsAt, wallsOf, type Chamber, type End, type Passage } from "./problem.js";

const OFFSETS_TRIED = 13;
const BERTHS_TRIED = 4;

/** In squares off the middle of the wall. */
const COST = {
  corner: 1.5,
  grazing: 12,
  sharedWall: 4,
  hardBy: 4,
  blocked: 8,
  fouled: 60,
} as const;

/** From its room's origin. */
export interface Door {
  readonly wall: Direction;
  readonly line: number;
  readonly lane: number;
  readonly cost: number;
}

/** The vacant places, the best first. Those that face the room `toward` are tried too. */
export function doorsOf(ground: Ground, passage: Passage, end: End, toward?: Chamber): Door[] {
  const { room } = end;
  const { width } = passage;
  const doors = wallsOf(end).flatMap((wall) => {
    const [start, length] = [room.footprint.wallStart(wall), room.footprint.wallLength(wall)];
    const base = ground.origins.has(room) ? ground.laneAt(room, wall, 0) : 0;
    const [middle, others] = [middleOffset(length, width), ground.mouthsIn(room, wall)];
    const marks = [middle];
    if (others.length > 0) marks.push(others[0]!.lane - base, others.at(-1)!.lane - base);
    if (toward)
      marks.push(ground.laneAt(toward, wall, toward.footprint.wallLength(wall) / 2) - base);
    const costAt = (offset: number): number =>
      Math.abs(offset - middle) +
      (offset < 1 || offset + width > length - 1 ? COST.corner : 0) +
      (others.length > 0 ? COST.sharedWall : 0) +
      (ground.isVacant(room, wall, base + offset, width, 1) ? 0 : COST.hardBy) +
      (ground.foulsCorner(room, wall, base + offset, width) ? COST.fouled : 0) +
      (isBlocked(room, passage, wall, offset) ? COST.blocked : 0);
    const all = berthsAt(end, wall, width);
    const berths = toward || !passage.finish ? all : choiceOf(all).slice(0, BERTHS_TRIED);
    return berths.flatMap((berth, rank) =>
      [...new Set(marks.flatMap((mark) => offsetsNear(mark, berth, OFFSETS_TRIED)))]
        .filter((offset) => ground.isVacant(room, wall, base + offset, width, 0))
        .map((offset) => {
          const cost =
            costAt(offset) + Math.min(rank, BERTHS_TRIED) + (berth.grazing ? COST.grazing : 0);
          return { wall, line: berth.line, lane: start + offset, cost };
        }),
    );
  });
  return doors.sort((a, b) => a.cost - b.cost);
}

/** The run of offsets nearest to `wanted` that no placed thing stands in front of, if any does. */
export function clearRun(
  room: Chamber,
  passage: Passage,
  berth: Berth,
  wanted: number,
): { least: number; most: number } | null {
  if (room.fixtures.length === 0) return null;
  const offsets = offsetsNear(wanted, berth, 2 * OFFSETS_TRIED);
  const clear = new Set(offsets.filter((offset) => !isBlocked(room, passage, berth.wall, offset)));
  const [first] = clear;
  if (first === undefined || clear.size === offsets.length) return null;
  let [least, most] = [first, first];
  while (clear.has(least - 1)) least--;
  while (clear.has(most + 1)) most++;
  return { least, most };
}

/** A hidden door is welcome behind the furniture. */
function isBlocked(room: Chamber, passage: Passage, wall: Direction, offset: number): boolean {
  const { footprint, fixtures } = room;
  if (fixtures.length === 0 || passage.hidden) return false;
  const lane = footprint.box[acrossOf(wall)] + offset;
  const apron = apronOf(footprint, { wall, lane, width: passage.width }, 1);
  return fixtures.some((box) => overlaps(box, apron));
}
