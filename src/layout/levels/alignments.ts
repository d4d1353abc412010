/* Stairs and shafts from the levels already placed constrain the rooms of the next. */
import type { Box, Size } from "../../base/geometry/box.js";
import { AXES, extentOf } from "../../base/geometry/compass.js";
import { EPSILON, type Point } from "../../base/geometry/point.js";
import type { StairAlignment } from "../facts.js";
import type { LevelBuilder } from "../level-builder.js";
import type { Landing, RoomLanding } from "./landing.js";
import { supportOf } from "./storey.js";

/**
 * A link is a stair or shaft from a placed level (`near`) to the one that is being placed (`far`).
 */
export interface LevelLink {
  readonly near: Landing;
  readonly far: RoomLanding;
  readonly shaft: boolean;
  /** The near level, if the far one is another storey of the same building. */
  readonly storey?: LevelBuilder;
}

/**
 * The ranges are measured from `base`, so that they stay the same when earlier levels move as a
 * whole.
 */
export function alignmentsOf(
  builder: LevelBuilder,
  links: readonly LevelLink[],
  base: Point,
): StairAlignment[] {
  return links
    .filter(({ far }) => !builder.input.facts.rooms[far.room]!.at)
    .map((link, i) => {
      const { near, far, shaft, storey } = link;
      // A storey's stairs may be half a square out of line, to either side.
      const slack = storey ? 0.5 : 0;
      const overlap = {
        width: Math.min(near.size.width, far.size.width) - slack,
        height: Math.min(near.size.height, far.size.height) - slack,
      };
      const range = originsFor(near.area(), far.localArea(), overlap, base);
      const kind = link === links[0] && !builder.pinned ? "first" : shaft ? "shaft" : "stairs";
      const support = i === 0 && storey ? supportOf(storey, base) : undefined;
      return { room: far.room, kind, range, avoid: obstaclesOf(link, base), support };
    });
}

/** Where one end is placed, the other has no choice, and must be kept off the things in its room. */
function obstaclesOf({ near, far }: LevelLink, base: Point): Box[] {
  const touching = { width: 0, height: 0 };
  const fixed = near.box();
  if (fixed && far.isFree)
    return far.localFixtures().map((box) => originsFor(fixed, box, touching, base));
  if (fixed || far.isFree) return [];
  return near.fixtures().map((box) => originsFor(box, far.localArea(), touching, base));
}

/**
 * Returns the whole-square origins of a room at which its box `inner` shares `overlap` with
 * `outer`.
 */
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
