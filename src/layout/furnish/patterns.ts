/* Things placed by a word: `at north`, `3 along east`. */
import type { Anchor, Direction } from "../../../grammar/vocabulary.js";
import {
  boxAround,
  centerOf,
  moveBox,
  overlaps,
  type Box,
  type Size,
} from "../../base/geometry/box.js";
import { acrossOf, extentOf } from "../../base/geometry/compass.js";
import {
  between,
  distance,
  HEADINGS,
  nearestOnSegment,
  times,
  type Point,
} from "../../base/geometry/point.js";
import { contains, edgesOf } from "../../base/geometry/region.js";
import { tidy } from "../../base/units.js";
import type { Footprint } from "../shapes/footprint.js";
import { traitsOf, type Furnishing } from "./item.js";
import { innerBoxOf, isOnFloor, type FloorSpace } from "./space.js";

/** More would no longer stand along the wall. */
const MOST_RANKS = 3;

/** From the middle of a room towards each anchor. */
export const BEARINGS: Readonly<Record<Anchor, Point>> = {
  ...HEADINGS,
  ne: { x: 1, y: -1 },
  se: { x: 1, y: 1 },
  sw: { x: -1, y: 1 },
  nw: { x: -1, y: -1 },
  center: { x: 0, y: 0 },
};

export function anchored(footprint: Footprint, size: Size, anchor: Anchor): Box {
  const middle = boxAround(centerOf(footprint.box), size);
  const inside = isOnFloor(footprint, middle)
    ? middle
    : boxAround(centerOf(innerBoxOf(footprint)), size);
  const { x, y } = BEARINGS[anchor];
  const spare = { x: footprint.box.width - size.width, y: footprint.box.height - size.height };
  const outermost = moveBox(middle, { x: (x * spare.x) / 2, y: (y * spare.y) / 2 });
  return (
    firstOnFloor(footprint, outermost, inside) ??
    partlyOnFloor(footprint, footprint.isRectangle ? outermost : inside)
  );
}

/** The first place on the way from one box to the other that is all floor. */
export function firstOnFloor(footprint: Footprint, from: Box, to: Box): Box | null {
  const at = (share: number): Box => {
    const { x, y } = between(from, to, share);
    return { ...from, x: tidy(x, 2), y: tidy(y, 2) };
  };
  if (isOnFloor(footprint, from)) return from;
  const steps = 16;
  const first = Array.from({ length: steps }, (_, i) => i + 1).find((i) =>
    isOnFloor(footprint, at(i / steps)),
  );
  if (first === undefined) return null;
  let [outside, inside] = [(first - 1) / steps, first / steps];
  for (let i = 0; i < 10; i++) {
    const half = (outside + inside) / 2;
    if (isOnFloor(footprint, at(half))) inside = half;
    else outside = half;
  }
  return at(inside);
}

/** For a thing that fits nowhere: the box, moved until its middle is on the floor or its outline. */
export function partlyOnFloor({ isRectangle, floor }: Footprint, box: Box): Box {
  const middle = centerOf(box);
  if (isRectangle || floor.length === 0 || contains(floor, middle)) return box;
  const { x, y } = floor
    .flatMap(edgesOf)
    .map(([a, b]) => nearestOnSegment(middle, a, b))
    .reduce((a, b) => (distance(b, middle) < distance(a, middle) ? b : a));
  return { ...box, x: tidy(x - box.width / 2, 2), y: tidy(y - box.height / 2, 2) };
}

/**
 * Evenly, against the wall; where doors, the `feet` of stairs or other things are in the way, as
 * evenly as they allow.
 */
export function along(
  space: FloorSpace,
  item: Furnishing,
  count: number,
  wall: Direction,
  feet: readonly Box[],
): Box[] {
  const [{ footprint }, { size }] = [space, item];
  const axis = acrossOf(wall);
  const against = (offset: number): Box => {
    const middle = boxAround(centerOf(footprint.box), size);
    const start = { ...middle, [axis]: tidy(footprint.box[axis] + offset, 2) };
    const depth = footprint.box.width + footprint.box.height - footprint.wallLength(wall);
    const reach = times(HEADINGS[wall], (depth - depthOf(size, wall)) / 2);
    const [outermost, farthest] = [moveBox(start, reach), moveBox(start, times(reach, -1))];
    return firstOnFloor(footprint, outermost, farthest) ?? partlyOnFloor(footprint, outermost);
  };
  const breadth = extentOf(size, axis);
  const spare = footprint.wallLength(wall) - breadth;
  const spaced = (inset: number): Box[] =>
    Array.from({ length: count }, (_, i) =>
      against(count === 1 ? spare / 2 : inset + ((spare - 2 * inset) * i) / (count - 1)),
    );
  const even = Math.max(0, (footprint.wallLength(wall) / count - breadth) / 2);
  const tried = insetsNear(even, spare, count, breadth, footprint.isRectangle).map(spaced);
  const isLongEnough = count * breadth <= footprint.wallLength(wall);
  // A curve draws the ends of a row together, or leaves them no floor.
  const rows =
    isLongEnough && !footprint.isRectangle
      ? [...tried, spaced((spare - (count - 1) * breadth) / 2)].filter((row) =>
          isSound(footprint, row),
        )
      : tried;
  const isBad = (box: Box): boolean => space.blocksDoor(box) || space.isTaken(box);
  const isAtFoot = (box: Box): boolean => feet.some((foot) => overlaps(foot, box));
  const clear = rows.filter((row) => !row.some(isBad));
  const best = clear.find((row) => !row.some(isAtFoot));
  if (best) return best;
  const step = Math.max(1, spare / 64);
  const free = Array.from({ length: Math.floor(spare / step) + 1 }, (_, i) => against(i * step));
  const open = free.filter((box) => !isBad(box) && isOnFloor(footprint, box));
  const among = (places: readonly Box[]): Box[] | null =>
    places.length < count * Math.ceil(breadth / step)
      ? null
      : Array.from(
          { length: count },
          (_, i) => places[Math.floor(((i + 0.5) * places.length) / count)]!,
        );
  const isUnderWindows = (boxes: readonly Box[]): boolean =>
    boxes.every(
      (box) => !space.isTaken(box) && !space.blocksDoor(box, traitsOf(item).fitsUnderWindow),
    );
  const row =
    among(open.filter((box) => !isAtFoot(box))) ??
    clear[0] ??
    among(open) ??
    rows.find(isUnderWindows);
  if (row) return row;
  const fails = rows[0]?.some((box) => space.blocksDoor(box)) ?? true;
  return (fails && inRanks(space, open, count, wall)) || (rows[0] ?? tried[0]!);
}

function isSound(footprint: Footprint, row: readonly Box[]): boolean {
  // A cave bulges round what stands in its wall.
  const bulges = footprint.shapes.some(({ form }) => form === "cave");
  return row.every(
    (box, i) => (bulges || isOnFloor(footprint, box)) && !(i > 0 && overlaps(box, row[i - 1]!)),
  );
}

/** Side by side in the `open` places at a wall, and the rest before those. Null if that is too few. */
function inRanks(
  space: FloorSpace,
  open: readonly Box[],
  count: number,
  wall: Direction,
): Box[] | null {
  let rank: Box[] = [];
  for (const box of open) if (rank.length === 0 || !overlaps(rank.at(-1)!, box)) rank.push(box);
  const boxes = [...rank];
  for (let ranks = 1; ranks < MOST_RANKS && boxes.length < count; ranks++) {
    rank = rank
      .map((box) => moveBox(box, times(HEADINGS[wall], -depthOf(box, wall))))
      .filter(
        (box) => !space.blocksDoor(box) && !space.isTaken(box) && isOnFloor(space.footprint, box),
      );
    // The corners fill first, which leaves the doors most room.
    const fromEnd = (i: number): number => Math.min(i, rank.length - 1 - i);
    boxes.push(
      ...[...rank.keys()].toSorted((a, b) => fromEnd(a) - fromEnd(b)).map((i) => rank[i]!),
    );
  }
  return boxes.length < count ? null : boxes.slice(0, count);
}

function depthOf(size: Size, wall: Direction): number {
  return size.width + size.height - extentOf(size, acrossOf(wall));
}

/** Margins for a row: first those that put it on the grid, then the even one. */
function insetsNear(
  even: number,
  spare: number,
  count: number,
  breadth: number,
  isRectangle: boolean,
): number[] {
  const whole = [Math.ceil(even), Math.floor(even), Math.ceil(even) + 1].filter((inset) => {
    const pitch = (spare - 2 * inset) / (count - 1);
    // On a curve, long things may stand closer than their length, as each is set in from the last.
    return pitch >= 1 && Number.isInteger(pitch) && (isRectangle ? pitch >= breadth : inset > 0);
  });
  return [...whole, even];
}
