/* How good a place is for a thing that nobody placed. */
import type { Habit } from "../../../grammar/traits.js";
import type { Direction } from "../../../grammar/vocabulary.js";
import { commonArea } from "../../base/geometry/bars.js";
import { centerOf, grow, type Box } from "../../base/geometry/box.js";
import { acrossOf, AXES, extentOf, middleOf, type Axis } from "../../base/geometry/compass.js";
import { distance, EPSILON, OPPOSITE } from "../../base/geometry/point.js";
import { noise } from "../../base/random.js";
import { CURVE, stanceOf, traitsOf, type Furnishing } from "./item.js";
import { isOnFloor, wallsBeside, type FloorSpace } from "./space.js";

export const COST = {
  taken: 1000,
  door: 400,
  overDoor: 120,
  front: 28,
  label: 24,
  approach: 6,
  neighbour: 3,
} as const;

/** On each axis. In a larger room, places are tried near the walls and the middle, and thinly between. */
const MOST_PLACES = 24;

export interface Candidate {
  readonly box: Box;
  readonly cost: number;
}

/** The places on the floor, the best first, whatever else stands there. */
export function candidatesFor(
  space: FloorSpace,
  item: Furnishing,
  most = MOST_PLACES,
  habit = traitsOf(item).habit,
): Candidate[] {
  const { width, height } = item.size;
  const [xs, ys] = AXES.map((axis) => placesOn(space, item, axis, most));
  const candidates: Candidate[] = [];
  for (const y of ys!) {
    for (const x of xs!) {
      const box = { x, y, width, height };
      if (isOnFloor(space.footprint, box))
        candidates.push({ box, cost: costOf(space, item, box, habit) });
    }
  }
  return candidates.sort((a, b) => a.cost - b.cost);
}

/** What the things already placed add to the cost of a place. */
export function crowdingOf(space: FloorSpace, item: Furnishing, box: Box): number {
  if (traitsOf(item).covering) return 0;
  if (space.isTaken(box)) return COST.taken;
  return traitsOf(item).grouping !== "huddled" && space.isTaken(grow(box, 0.5))
    ? COST.neighbour
    : 0;
}

export function costOf(
  space: FloorSpace,
  item: Furnishing,
  box: Box,
  habit = traitsOf(item).habit,
): number {
  const { central, covering, fitsUnderWindow } = traitsOf(item);
  const inDoorway = item.overhead ? COST.overDoor : COST.door;
  const doors = space.blocksDoor(box, fitsUnderWindow)
    ? inDoorway
    : space.crowdsDoor(box)
      ? COST.approach
      : 0;
  return (
    (covering ? Math.min(doors, central ? 0 : COST.approach) : doors) +
    (!covering && !item.overhead && space.blocksFront(box) ? COST.front : 0) +
    (central || (item.isHost && habit === "open") ? 0 : COST.label) *
      Math.min(2, commonArea(space.label, box)) ** 2 +
    habitCost(space, item, box, habit)
  );
}

function habitCost(space: FloorSpace, item: Furnishing, box: Box, habit: Habit): number {
  const { footprint, middle } = space;
  if (habit === "wild")
    return 7 * noise(Math.round(box.x * 2), Math.round(box.y * 2), item.kind.length);
  const walls = wallsBeside(footprint, box);
  const away = distance(centerOf(box), middle);
  if (habit === "open") return away + (item.isHost ? 8 : 2) * walls.length;
  if (habit === "quarter") return 3 * offQuarter(space, box) + 3 * walls.length;
  if (walls.length === 0) return 12 + 1 / (1 + away);
  const backs = walls.map((wall) => {
    const offCentre = Math.abs(middleOf(box, acrossOf(wall)) - middle[acrossOf(wall)]);
    const cost = awkwardness(item, wall);
    if (habit === "head") return cost + Math.min(8, 2 * offCentre) + precedence(space, wall);
    return cost + (habit === "wall" ? Math.min(2, offCentre / 2) : walls.length > 1 ? 0 : 3);
  });
  return Math.min(...backs);
}

/** Of having that wall at its back, or at the end of the stairs. */
function awkwardness(item: Furnishing, wall: Direction): number {
  const { size, facing } = item;
  const { walked, endOn } = stanceOf(item);
  if (facing) return wall === (walked ? facing : OPPOSITE[facing]) ? 0 : 9;
  const along = extentOf(size, acrossOf(wall));
  const deep = size.width + size.height - along;
  return (endOn ? along > deep : deep > along) ? 8 : 0;
}

/** The head of a room is across from its first door. */
function precedence({ doorways }: FloorSpace, wall: Direction): number {
  const head = doorways[0] ? OPPOSITE[doorways[0].wall] : "north";
  return wall === head ? 0 : wall === OPPOSITE[head] ? 2 : 1;
}

/** How far it is from the nearest of the four points that quarter the room. */
function offQuarter({ footprint, middle }: FloorSpace, box: Box): number {
  const off = (axis: Axis): number =>
    Math.abs(middleOf(box, axis) - middle[axis]) - (extentOf(footprint.box, axis) / 4 + 0.1);
  return Math.hypot(off("x"), off("y"));
}

/** On the grid, and flush with a far wall that isn't. */
function placesOn(
  { footprint, middle }: FloorSpace,
  item: Furnishing,
  axis: Axis,
  most: number,
): number[] {
  const { size } = item;
  const start = footprint.box[axis];
  const end = start + extentOf(footprint.box, axis) - extentOf(size, axis);
  const [low, high] = [Math.ceil(start - EPSILON) + 0, Math.floor(end + EPSILON)];
  if (end < start - EPSILON) return [];
  const places = new Set([start, end]);
  // The ring may be that of a smaller tower, on the floor above.
  for (let at = start; item.onRing && at < Math.min(end, start + most / 2); at++)
    for (const part of [CURVE, 0.5, 1 - CURVE]) places.add(at + part);
  if (item.onRing) places.add(end - CURVE);
  if (traitsOf(item).central || item.isCentral || item.swivels || item.onRing)
    places.add(middle[axis] - extentOf(size, axis) / 2);
  const centre = Math.floor(middle[axis] - extentOf(size, axis) / 2);
  if (high - low < most) for (let at = low; at <= high; at++) places.add(at);
  else {
    for (let i = 0; i < most / 6; i++) {
      const spread = low + Math.round(((high - low) * (i + 0.5)) / Math.ceil(most / 6));
      const quarter = Math.round((high - low) / 4);
      for (const at of [low + i, high - i, centre - i, centre + 1 + i, spread]) places.add(at);
      places.add(low + quarter).add(high - quarter);
    }
  }
  return [...places].sort((a, b) => a - b);
}
