import { expect, test } from "vitest";
import { polyline } from "../../src/graphics/shapes.js";
import { pathData } from "../../src/graphics/writers/svg-path.js";

test("a path's numbers are short, and relative to the point before", () => {
  const data = pathData([
    ["M", 0.05, -0.5],
    ["L", 100.05, -0.5],
    ["C", 101, 0, 90.004, -20.25, 3e7, 1.5],
    ["Z"],
    ["M", 1, 1],
  ]);
  expect(data).toBe("m.05-.5l100 0c.95 .5-10.05-19.75 29999899.95 2zm.95 1.5");
});

test("a path of any length ends where its points do", () => {
  const points = Array.from({ length: 30_000 }, (_, i) => ({ x: i * 1.37, y: (i % 7) * -12.01 }));
  const steps = pathData(polyline(points))
    .match(/-?[\d.]+/g)!
    .map(Number);
  const reach = (axis: number) =>
    steps.reduce((at, step, i) => (i % 2 === axis ? at + step : at), 0);
  expect(steps).toHaveLength(60_000);
  expect(reach(0)).toBeCloseTo(points.at(-1)!.x);
  expect(reach(1)).toBeCloseTo(points.at(-1)!.y);
});
