/* The ways that a corridor might run, the most natural first. */
import { DIRECTIONS, type Direction } from "../../../grammar/vocabulary.js";
import { centerOf } from "../../geometry/box.js";
import { acrossOf, axisOf, directionAlong, signOf } from "../../geometry/compass.js";
import { add, EPSILON, OPPOSITE, subtract, type Point } from "../../geometry/point.js";
import type { Draft } from "./draft.js";
import type { Chamber, End, Passage } from "./problem.js";

/** Every pair, those of the two best first. */
export function* berthPairs<A, B>(first: readonly A[], second: readonly B[]): Generator<[A, B]> {
  for (let sum = 0; sum < first.length + second.length - 1; sum++) {
    for (let i = Math.max(0, sum - second.length + 1); i <= sum && i < first.length; i++) {
      yield [first[i]!, second[sum - i]!];
    }
  }
}

/** The walls that it might leave by. */
export function wallsToTry(draft: Draft, passage: Passage): Direction[] {
  if (passage.start.wall) return [passage.start.wall];
  const first = draft.sketch.bearing(passage);
  const others = DIRECTIONS.filter((wall) => wall !== first);
  if (!passage.finish) return [first, ...others];
  const span = spanOf(draft, passage);
  const advance = (wall: Direction): number => signOf(wall) * span[axisOf(wall)];
  return [first, ...others.sort((a, b) => advance(b) - advance(a))];
}

export function straightHeadings(draft: Draft, passage: Passage): Direction[][] {
  const { start, finish } = passage;
  return wallsToTry(draft, passage)
    .filter((wall) => hasRoom(draft, passage, start, wall))
    .filter((wall) => hasRoom(draft, passage, finish!, OPPOSITE[wall]))
    .map((wall) => [wall]);
}

/** With one bend, then two. */
export function bentHeadings(draft: Draft, passage: Passage): Direction[][] {
  const { start, finish } = passage;
  const span = spanOf(draft, passage);
  const walls = wallsToTry(draft, passage).filter((wall) => hasRoom(draft, passage, start, wall));
  const turns = walls.flatMap((wall): Direction[][] => {
    const side = directionAlong(acrossOf(wall), span[acrossOf(wall)] < 0 ? -1 : 1);
    return [side, OPPOSITE[side]].map((turn) => [wall, turn]);
  });
  return [
    ...turns,
    ...turns.map(([wall, turn]) => [wall!, turn!, wall!]),
    ...turns.map(([wall, turn]) => [wall!, turn!, OPPOSITE[wall!]]),
  ].filter((headings) => hasRoom(draft, passage, finish!, OPPOSITE[headings.at(-1)!]));
}

/** Whether an end may use that wall, and those who count on the wall leave enough of it. */
function hasRoom(draft: Draft, passage: Passage, end: End, wall: Direction): boolean {
  if (end.wall) return end.wall === wall;
  const others = draft.sketch.sharing(end.room, wall);
  if (others.includes(passage)) return true;
  const used = others.reduce((sum, other) => sum + other.width, passage.width);
  return used < end.room.footprint.wallLength(wall) + EPSILON;
}

/** From the middle of one room to the other, as they stand. */
function spanOf(draft: Draft, { start, finish }: Passage): Point {
  const middle = (room: Chamber): Point => add(draft.pointOf(room), centerOf(room.footprint.box));
  return subtract(middle(finish!.room), middle(start.room));
}
