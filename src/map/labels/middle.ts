import { centerOf } from "../../geometry/box.js";
import { distance, nearestOnSegment, type Point } from "../../geometry/point.js";
import { poleOf } from "../../geometry/pole.js";
import { contains, edgesOf } from "../../geometry/region.js";
import type { PlanRoom } from "../../plan/plan.js";

const middles = new WeakMap<PlanRoom, Point>();

/** Where a room's number would best stand, in squares: a spot's own square, or the widest part. */
export function middleOf(placed: PlanRoom): Point {
  let middle = middles.get(placed);
  if (!middle) middles.set(placed, (middle = findMiddle(placed)));
  return middle;
}

function findMiddle({ room, box, floor }: PlanRoom): Point {
  const center = centerOf(box);
  if (room.site.kind !== "shapes" || floor.length === 0) return center;
  const clearance = floor
    .flatMap(edgesOf)
    .reduce(
      (least, [a, b]) => Math.min(least, distance(center, nearestOnSegment(center, a, b))),
      Infinity,
    );
  if (contains(floor, center) && clearance > 0.33 * Math.min(box.width, box.height)) return center;
  return poleOf(floor);
}
