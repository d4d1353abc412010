import { Resvg } from "@resvg/resvg-js";
import { expect, test } from "vitest";
import { toSvg } from "../../src/graphics/writers/svg.js";
import { drawMap } from "../../src/map/draw.js";
import { storeys } from "../layout/support.js";
import { coverOf } from "../plan/cover.js";
import { LOOK, plansOf } from "./drawn.js";

test("on a key page's map, the outer wall is black round the page's rooms, and grey elsewhere", () => {
  const [plan] = plansOf(storeys(["building", "room 20x20 at 0,0; door east to 2", "room 20x20"]));
  const crop = { x: -2, y: -2, width: 12, height: 8 };
  const focus = new Set([plan.rooms[0].room.id]);
  const svg = toSvg(drawMap(plan, { ...LOOK, square: 20, crop, focus }), LOOK.fonts);
  const { pixels, width } = new Resvg(svg, { fitTo: { mode: "width", value: 600 } }).render();
  const redAt = (x: number, y: number) =>
    pixels[4 * (Math.round((y + 2) * 50) * width + Math.round((x + 2) * 50))];
  expect(Math.max(redAt(2, -0.2), redAt(-0.2, 2), redAt(-0.2, -0.2))).toBeLessThan(60);
  expect(redAt(6, -0.2)).toBeGreaterThan(120);
});

test("the outer wall turns a corner that a window reaches", () => {
  const [plan] = plansOf(storeys(["building", "room 20x20 at 0,0; window west at 0"]));
  const crop = { x: -2, y: -2, width: 12, height: 8 };
  const svg = toSvg(drawMap(plan, { ...LOOK, square: 20, crop }), LOOK.fonts);
  const { pixels, width } = new Resvg(svg, { fitTo: { mode: "width", value: 600 } }).render();
  expect(pixels[4 * (92 * width + 92)]).toBeLessThan(60);
});

test("a cover shows the ground floor, though the floor above has more rooms", async () => {
  const inn = (bedroom: string) =>
    storeys(
      ["building", "room 40x30 at 0,0; door south to outside; stairs up to 2 at 0,10"],
      [
        "building",
        "room 40x10; door north to 3; door north to 4; door south to 5",
        "room 20x10",
        "room 20x10",
        `room 40x10; ${bedroom}`,
      ],
    );
  const cover = await coverOf(inn("bed"));
  expect(await coverOf(inn("chest"))).toBe(cover);
  expect(await coverOf(inn("bed").replace("to outside", "to outside; well"))).not.toBe(cover);
});
