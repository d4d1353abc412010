// The map's quick geometry, each piece held against a slow and plain way to the same answer.
import fc from "fast-check";
import { expect, test } from "vitest";
import { grow, overlaps, touches, type Box } from "../../src/base/geometry/box.js";
import { inflate, unite } from "../../src/base/geometry/clip.js";
import { cropRegion, outlineMeets } from "../../src/base/geometry/crop.js";
import { partIn } from "../../src/base/geometry/part-in.js";
import { distanceToSegment, type Point } from "../../src/base/geometry/point.js";
import { contains, edgesOf, type Region } from "../../src/base/geometry/region.js";
import { widened } from "../../src/base/geometry/widen.js";
import { Obstacles, type LabelObstacle } from "../../src/map/labels/obstacles.js";

const RUNS = { seed: 1, numRuns: 150 };

/** Each sort of input has a fraction of its own, so that none just touches another. */
const pointAt = (fraction: number) =>
  fc.record({
    x: fc.noBias(fc.integer({ min: -20, max: 120 })).map((x) => x + fraction),
    y: fc.noBias(fc.integer({ min: -20, max: 120 })).map((y) => y + fraction * Math.SQRT1_2),
  });
const side = fc.noBias(fc.integer({ min: 1, max: 50 }));
const boxAt = (fraction: number) =>
  fc
    .tuple(pointAt(fraction), side, side)
    .map(([at, width, height]): Box => ({ ...at, width, height }));
const ring = fc.array(pointAt(0), { minLength: 3, maxLength: 14, size: "max" });
const region = fc.array(ring, { minLength: 1, maxLength: 2 });

function pointsIn({ x, y, width, height }: Box, count: number): Point[] {
  return Array.from({ length: count * count }, (_, i) => ({
    x: x + (width * ((i % count) + 0.37)) / count,
    y: y + (height * (Math.floor(i / count) + 0.61)) / count,
  }));
}

function windingAt(rings: Region, { x, y }: Point): number {
  return rings
    .flatMap(edgesOf)
    .filter(([a, b]) => a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y))
    .reduce((sum, [a, b]) => sum + Math.sign(b.y - a.y), 0);
}

test("a cropped region is the same within the crop", () => {
  fc.assert(
    fc.property(region, boxAt(0.3), (whole, box) => {
      const cropped = cropRegion(whole, box);
      const windings = (rings: Region) => pointsIn(box, 6).map((at) => windingAt(rings, at));
      expect(windings(cropped)).toEqual(windings(whole));
      const meets = whole.flatMap(edgesOf).some((edge) => partIn(edge, box));
      expect([outlineMeets(whole, box), outlineMeets(cropped, box)]).toEqual([meets, meets]);
    }),
    RUNS,
  );
});

test("a widened region covers what an inflated one does", () => {
  fc.assert(
    fc.property(region, (rings) => {
      const whole = unite(rings);
      const [quick, slow] = [widened(whole, 4), inflate(whole, 4, "sharp")];
      const edges = slow.flatMap(edgesOf);
      const wrong = pointsIn({ x: -30, y: -30, width: 160, height: 160 }, 16)
        .filter((at) => (windingAt(quick, at) !== 0) !== contains(slow, at))
        .filter((at) => edges.every(([a, b]) => distanceToSegment(at, a, b) > 0.1));
      expect(wrong).toEqual([]);
    }),
    RUNS,
  );
});

test("a label meets just the obstacles that it lies on, in the frame and beyond it", () => {
  const obstacle = fc.oneof(
    fc.record({ box: boxAt(0) }),
    fc.record({ edge: fc.tuple(pointAt(0), pointAt(0)), half: fc.constant(1) }),
  );
  const labels = fc.array(boxAt(0.3), { minLength: 10 });
  fc.assert(
    fc.property(fc.array(obstacle, { maxLength: 6 }), labels, (all: LabelObstacle[], boxes) => {
      const filed = new Obstacles({ x: 0, y: 0, width: 100, height: 100 });
      for (const one of all) filed.add(one);
      for (const box of boxes) {
        const meets = (one: LabelObstacle) =>
          "box" in one
            ? overlaps(one.box, grow(box, 2))
            : "edge" in one && partIn(one.edge, grow(box, 3));
        expect(filed.blocks(box, 2)).toBe(all.some(meets));
        expect(filed.total(box, (one) => Number("box" in one))).toBe(
          all.filter((one) => "box" in one && touches(one.box, box)).length,
        );
      }
    }),
    RUNS,
  );
});
