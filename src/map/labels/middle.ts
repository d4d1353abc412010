import { centerOf } from "../../base/geometry/box.js";
import { distanceToSegment, type Point } from "../../base/geometry/point.js";
import { poleOf } from "../../base/geometry/pole.js";
import { contains } from "../../base/geometry/region.js";
import { oncePer } from "../../base/once.js";
import type { PlanRoom } from "../../plan/plan.js";

/** Where a room's number would best stand, in squares: a spot's own square, or the widest part. */
export const middleOf = oncePer(({ room, box, floor }: PlanRoom): Point => {
  const center = centerOf(box);
  if (room.site.kind !== "shapes" || floor.length === 0) return center;
  const margin = 0.33 * Math.min(box.width, box.height);
  const isClear = floor.every((ring) =>
    ring.every((b, i) => distanceToSegment(center, ring.at(i - 1)!, b) > margin),
  );
  return isClear && contains(floor, center) ? center : poleOf(floor);
});
