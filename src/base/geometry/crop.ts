/* What of a shape matters within a box. Corners are left out, and none is added or moved. */
import type { Box } from "./box.js";
import { partIn } from "./part-in.js";
import type { Point } from "./point.js";
import type { Region } from "./region.js";

/** A bit for each side of the box that a point lies beyond. Points that share one are joined outside it. */
export function sidesPassed(point: Point, { x, y, width, height }: Box): number {
  return (
    (point.x < x ? 1 : point.x > x + width ? 2 : 0) |
    (point.y < y ? 4 : point.y > y + height ? 8 : 0)
  );
}

/** The same region within the box, with few corners outside it. */
export function cropRegion(region: Region, box: Box): Region {
  const rings: Point[][] = [];
  for (const ring of region) {
    const kept: Point[] = [];
    let [before, last, common] = [0, 0, ~0];
    for (let i = 0; i < ring.length; i++) {
      const sides = sidesPassed(ring[i]!, box);
      if (before & last & sides) kept.pop();
      else before = last;
      kept.push(ring[i]!);
      last = sides;
      common &= sides;
    }
    if (!common) rings.push(kept);
  }
  return rings;
}

/** Whether any edge of a region runs through the box. */
export function outlineMeets(region: Region, box: Box): boolean {
  for (const ring of region) {
    let last = ring.length > 0 ? sidesPassed(ring.at(-1)!, box) : 0;
    for (let i = 0; i < ring.length; i++) {
      const sides = sidesPassed(ring[i]!, box);
      if (!(last & sides) && partIn([ring.at(i - 1)!, ring[i]!], box)) return true;
      last = sides;
    }
  }
  return false;
}
