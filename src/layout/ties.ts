/* What the ways from the levels already placed ask of the rooms of the next. */
import type { Box, Size } from "../geometry/box.js";
import { AXES, extentOf } from "../geometry/compass.js";
import { EPSILON, type Point } from "../geometry/point.js";
import type { Tie } from "./facts.js";
import type { Landing, RoomLanding } from "./landing.js";
import type { Storey } from "./storey.js";

/** A way from a level that is placed to one that is being placed. */
export interface Way {
  readonly near: Landing;
  readonly far: RoomLanding;
  readonly shaft: boolean;
}

/** Counted from `base`, so that they stay the same when the levels before move as a whole. */
export function tiesOf(storey: Storey, ways: readonly Way[], base: Point): Tie[] {
  return ways
    .filter(({ far }) => !storey.survey.facts.rooms[far.room]!.at)
    .map((way) => {
      const { near, far, shaft } = way;
      const overlap = {
        width: Math.min(near.size.width, far.size.width),
        height: Math.min(near.size.height, far.size.height),
      };
      const range = originsFor(near.area(), far.localArea(), overlap, base);
      const kind = way === ways[0] && !storey.pinned ? "first" : shaft ? "shaft" : "stairs";
      return { room: far.room, kind, range, avoid: obstaclesOf(way, base) };
    });
}

/** Where one end is placed, the other has no choice, and must be kept off the things in its room. */
function obstaclesOf({ near, far }: Way, base: Point): Box[] {
  const touching = { width: 0, height: 0 };
  const fixed = near.box();
  if (fixed && far.isFree)
    return far.localFixtures().map((box) => originsFor(fixed, box, touching, base));
  if (fixed || far.isFree) return [];
  return near.fixtures().map((box) => originsFor(box, far.localArea(), touching, base));
}

/** The whole-square origins of a room at which its box `inner` shares that much with `outer`. */
function originsFor(outer: Box, inner: Box, overlap: Size, base: Point): Box {
  const [x, y] = AXES.map((axis) => {
    const start = outer[axis] - base[axis] - inner[axis];
    const shared = extentOf(overlap, axis);
    const low = Math.ceil(start - extentOf(inner, axis) + shared - EPSILON) + 0;
    const high = Math.floor(start + extentOf(outer, axis) - shared + EPSILON);
    return { low, span: Math.max(0, high - low) };
  });
  return { x: x!.low, y: y!.low, width: x!.span, height: y!.span };
}
