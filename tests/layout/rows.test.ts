import { expect, test } from "vitest";
import { seeded } from "../../src/base/random.js";
import { liesOn } from "../../src/layout/shapes/floor.js";
import { Footprint } from "../../src/layout/shapes/footprint.js";

test.each([
  ["round", 7, 0],
  ["octagonal", 6, 30],
  ["cave", 9, 0],
  ["cave", 200, 45],
] as const)("a floor's rows agree with its outline (%s, %i wide, at %i°)", (form, width, angle) => {
  const box = { x: 0, y: 0, width, height: width - 1 };
  const footprint = new Footprint([{ form, cut: false, box, points: [], seed: 3 }], angle);
  const random = seeded(width);
  const step = (low: number, high: number): number => (width * random.int(low, high)) / 24;
  const boxes = Array.from({ length: 400 }, () => ({
    x: footprint.box.x + step(-2, 26),
    y: footprint.box.y + step(-2, 26),
    width: step(1, 8),
    height: step(1, 8),
  }));
  const expected = boxes.map((it) => liesOn(footprint.floor, it));
  expect(new Set(expected).size).toBe(2);
  expect(boxes.map((it) => footprint.holds(it))).toEqual(expected);
});
