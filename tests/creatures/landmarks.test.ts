// Tokens that are placed by a feature of their room.
import { expect, test } from "vitest";
import { centerOf } from "../../src/base/geometry/box.js";
import { distance } from "../../src/base/geometry/point.js";
import { printStatement } from "../../src/syntax/print.js";
import { readStatement } from "../../src/syntax/reader/read.js";
import { plansOf, sheetOf, symbolsIn } from "../map/drawn.js";
import { FEET } from "../statements/support.js";
import { analysed, built, codes, rooms } from "../support/dungeon.js";

/** In squares, from the corner of a room of 8 by 8. */
function placeIn(block: string) {
  const { room, box } = plansOf(rooms(`room 40x40; ${block}`))[0]!.rooms[0]!;
  const { x, y } = room.creatures[0]!.at!;
  return { x: x - box.x, y: y - box.y };
}

test.each([
  ['npc "Hob" behind the bar', 'npc "Hob" behind counter'],
  ['behind the bar, npc "Hob"', 'npc "Hob" behind counter'],
  ['monster 2 "dog" by the hearth', 'monster 2 "dog" beside fireplace'],
  ['npc "Maud" at the table', 'npc "Maud" beside table'],
  ['npc "Maud" next to a wine rack', 'npc "Maud" beside wine rack'],
  ['monster "eel" in the pool patrols 1 2', 'monster "eel" on water patrols 1 2'],
  ['npc "Maud" on the north wall', 'npc "Maud" at north'],
])("%s is %s", (written, tidy) => {
  for (const text of [written, tidy])
    expect(printStatement(readStatement(text, FEET).phrase!, "ft")).toBe(tidy);
});

test.each([
  ["north", "y", 0.5],
  ["south", "y", 7.5],
  ["west", "x", 0.5],
  ["east", "x", 7.5],
] as const)("a bar along %s has its keeper on the wall's side", (wall, axis, place) => {
  expect(placeIn(`npc "Hob" behind the bar; bar along ${wall}`)[axis]).toBe(place);
  expect(Math.abs(placeIn(`npc "Hob" at the bar; bar along ${wall}`)[axis] - place)).toBe(2);
});

test.each([
  ['pool size 10 at 25,25; npc "Nix" in the pool', 6, 6],
  ['statue at 0,15; npc "Maud" by the statue', 1.5, 3.5],
  ['statue at 0,15 facing east; npc "Maud" behind the statue', 1.5, 3.5],
  ['statue at 0,15; crate at 5,15; npc "Maud" by the statue', 0.5, 4.5],
])("%s", (block, x, y) => {
  expect(placeIn(block)).toEqual({ x, y });
});

test("a river is water, and has banks", () => {
  const river = "river from west to east width 10";
  const offCentre = (place: string) => Math.abs(placeIn(`${river}; npc "Nix" ${place}`).y - 4);
  expect(offCentre("in the water")).toBeLessThan(1);
  expect(offCentre("by the river")).toBeGreaterThan(1);
});

test("it follows a turned room", () => {
  const [plan] = plansOf(rooms('room 40x40 turned 45; statue at 5,5; npc "Maud" by the statue'));
  const statue = centerOf(plan!.things[0]!.boxes[0]!);
  expect(distance(plan!.rooms[0]!.room.creatures[0]!.at!, statue)).toBeLessThan(1.5);
});

test.each([30, 45, 90, 180])("in a room turned %i, a bar still has a back and a front", (angle) => {
  const block = `room 40x40 turned ${angle}; bar along north; npc "Hob" behind the bar; npc "Gus" at the bar`;
  const [plan] = plansOf(rooms(block));
  const { room, box } = plan!.rooms[0]!;
  const [hob, gus] = room.creatures.map(({ at }) => at!);
  const bar = centerOf(plan!.things[0]!.boxes[0]!);
  expect(distance(hob!, bar)).toBeCloseTo(1);
  expect(distance(hob!, gus!)).toBeCloseTo(2);
  expect(distance(hob!, centerOf(box))).toBeGreaterThan(distance(gus!, centerOf(box)) + 1.5);
});

test("a name that won't fit behind a bar doesn't stray in front of it", () => {
  const sheet = sheetOf(rooms('room 40x30 turned 45; bar along north; npc "Hob" behind the bar'));
  const [hob, bar] = ["npc", "counter"].map((symbol) => centerOf(symbolsIn(sheet, symbol)[0]!.box));
  // The bar runs from north-west to south-east, with its back to the north-east.
  expect(hob!.x - hob!.y).toBeGreaterThan(bar!.x - bar!.y);
});

test("a pool that bends has its swimmer in the water", () => {
  const { x, y } = placeIn('water polygon 0,0 30,0 30,5 5,5 5,30 0,30; npc "Nix" in the water');
  expect(Math.min(x, y)).toBeLessThan(1);
});

test("a feature that the room lacks is an error", () => {
  const { findings } = analysed(rooms('room; npc "Hob" behind the bar'));
  expect(findings.map(({ message }) => message)).toEqual(["There is no `counter` in room 1."]);
  expect(codes(rooms('room; barr along north; npc "Hob" behind the bar'))).toEqual([
    "unknown-word",
  ]);
});

test("a token has one place", () => {
  const { faults } = readStatement('npc "Hob" behind the bar at north', FEET);
  expect(faults.map(({ code }) => code)).toEqual(["conflicting-statement"]);
});

test("a light may still be called `behind`", () => {
  expect(readStatement("behind light", FEET).phrase).toEqual({ noun: "light", text: "behind" });
});

test("the players' map is the same without it", async () => {
  const mapOf = (more: string) =>
    built(rooms(`room 30x30; bar along north; 3 barrels${more}`), { to: ["svg"], player: true });
  expect(await mapOf('; npc "Hob" behind the bar')).toEqual(await mapOf(""));
});
