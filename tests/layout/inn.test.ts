import { expect, test } from "vitest";
import { applyEdits } from "../../src/base/diagnostics/span.js";
import {
  centerOf,
  cornersOf,
  grow,
  holds,
  overlaps,
  type Box,
} from "../../src/base/geometry/box.js";
import { distance } from "../../src/base/geometry/point.js";
import { contains, moveRegion } from "../../src/base/geometry/region.js";
import { pinDungeon } from "../../src/rewrite/pin/pin.js";
import { rooms } from "../support/dungeon.js";
import { laidOut, snapshot } from "./support.js";

function furnished(block: string) {
  const { things } = laidOut(rooms(block));
  const banks = [...things(1, "river"), ...things(1, "water")].map(({ band, boxes: [box] }) =>
    band ? moveRegion([band.outline], box) : [cornersOf(box)],
  );
  return {
    boxes: (kind: string) => things(1, kind).flatMap(({ boxes }) => boxes),
    /** How many of its corners, drawn in a little, are in the water. */
    wet: (box: Box) =>
      cornersOf(grow(box, -0.25)).filter((one) => banks.some((it) => contains(it, one))).length,
  };
}

const touch = (a: Box, b: Box) => overlaps(grow(a, 0.1), b) && !overlaps(a, b);

const WATERS = [
  "cave 45x35; river",
  "cave 50x40; river from west to east; bridge",
  "cave 50x40; river from nw to se",
  "cave 70x50; river from north to south width 20",
  "cave 60x50; lake",
  "room 40x30; river from north to south width 15",
  "room 40x30; water 40x15 at north",
  "area 60x50; stream along east",
];

test.each(WATERS)("in %s, a boat floats", (room) => {
  for (const boat of ["boat", "boat in the water"]) {
    const { boxes, wet } = furnished(`${room}; door south to outside; ${boat}`);
    expect(wet(boxes("boat")[0])).toBe(4);
    expect(boxes("water").length + boxes("river").length).toBe(1);
  }
});

test.each(WATERS)("in %s, a jetty joins the bank to its boat", (room) => {
  const { boxes, wet } = furnished(`${room}; door south to outside; boat; jetty`);
  const [[jetty], [boat]] = [boxes("jetty"), boxes("boat")];
  expect(wet(jetty)).toBeGreaterThan(0);
  expect(wet(boat)).toBeGreaterThan(2);
  expect(touch(jetty, boat)).toBe(true);
  for (const bridge of boxes("bridge"))
    expect([jetty, boat].filter((box) => overlaps(box, bridge))).toEqual([]);
});

test.each([
  ["west", 3],
  ["east", 7],
])("a jetty is on the bank that has the door: %s", (wall, x) => {
  const { boxes } = furnished(
    `room 50x30 at 0,0; river from north to south width 20; door ${wall} to outside; jetty size 10x5`,
  );
  const [jetty] = boxes("jetty");
  expect(jetty.x).toBeLessThan(x);
  expect(jetty.x + jetty.width).toBeGreaterThan(x);
});

test.each([
  "room 40x30; river; door south to outside; 2 jetties",
  "cave 45x35; river; door south to outside; 2 jetties",
  "area 300x300; water 300x100 at north; door west to outside; jetty size 10x5",
])("in %s, no jetty is left on dry land", (block) => {
  const { boxes, wet } = furnished(block);
  expect(boxes("jetty").map(wet)).not.toContain(0);
});

test("a jetty is long enough for what stands on it", () => {
  const { boxes } = furnished(
    "room 40x30; water 40x15 at north; door south to outside; jetty; 3 crates on the jetty",
  );
  expect(boxes("crate").filter((box) => holds(boxes("jetty")[0], box))).toHaveLength(3);
});

test("a boat is on the bank if it is told so, or if the water is secret", () => {
  const told = furnished("cave 45x35; river; boat beside the river");
  expect(told.wet(told.boxes("boat")[0])).toBe(0);
  const boat = (more: string) => furnished(`room 40x40; boat${more}`).boxes("boat");
  expect(boat("; secret pool size 15 at 0,0")).toEqual(boat(""));
});

test("a bar has space behind it, and a way through", () => {
  const bar = (block: string) => furnished(`${block}; bar along north`).boxes("counter");
  expect(bar("room 30x25 at 0,0")).toEqual([{ x: 0, y: 1, width: 5, height: 1 }]);
  expect(bar("room 30x25 at 0,0; door north at 10 to outside")).toEqual([
    { x: 0, y: 1, width: 2, height: 1 },
    { x: 3, y: 1, width: 3, height: 1 },
  ]);
  expect(bar("room 30x15 at 0,0")).toEqual([{ x: 0, y: 0, width: 6, height: 1 }]);
});

test.each([
  "bar along north; 4 stools beside the bar",
  "bar along north with 4 stools",
  "bar along north; 4 stools",
  "door north to outside; bar along north with 4 stools",
])("in `%s`, the stools are on the customers' side, and face the bar", (block) => {
  const [{ boxes, facing, facings }] = laidOut(rooms(`room 40x30 at 0,0; ${block}`)).things(
    1,
    "chair",
  );
  expect(boxes.map(({ y }) => y)).toEqual([2, 2, 2, 2]);
  expect(new Set(facings ?? [facing])).toEqual(new Set(["north"]));
});

test.each([
  ["room 45x40", 3],
  ["room 45x40", 5],
  ["room 30x35", 2],
  ["round room 55", 4],
])("in %s, each of %i tables has its own four chairs", (room, count) => {
  const { boxes } = furnished(
    `${room}; door south to outside; bar along north; ${count} round tables with 4 stools each`,
  );
  const seats = boxes("table").map(
    (table) =>
      boxes("chair").filter((one) => distance(centerOf(one), centerOf(table)) < 1.1).length,
  );
  expect(seats).toEqual(Array(count).fill(4));
  expect(boxes("chair")).toHaveLength(4 * count);
});

test.each(["counter", "fireplace"])("a chair between a %s and a table faces the table", (other) => {
  const [{ facing, facings }] = laidOut(
    rooms(`room 30x30; ${other} at 10,0; chair at 10,5; table at 10,10`),
  ).things(1, "chair");
  expect(facings ?? [facing]).toEqual(["south"]);
});

test("crates leave the foot of the stairs clear", () => {
  const { boxes } = furnished(
    "room 20x20 at 0,0; stairs up to outside at 0,0 facing west; 14 crates",
  );
  expect(boxes("crate").filter(({ x, y }) => x === 1 && y === 0)).toEqual([]);
});

test("a row along a wall leaves the foot of the stairs clear, if it can", () => {
  const beds = (depth: number) =>
    furnished(`room 25x${depth} at 0,0; stairs up to outside at nw facing north; 3 beds along west`)
      .boxes("bed")
      .map(({ x, y }) => `${x},${y}`);
  expect(beds(25)).toEqual(["0,2", "0,3", "0,4"]);
  expect(beds(20)).toEqual(["0,1", "0,2", "0,3"]);
});

test("pinning changes nothing of them", () => {
  const before = laidOut(
    rooms(
      "room 45x40; door south to outside; door east to 2; bar along north with 3 stools; 3 round oak tables with 4 stools each; double bed",
      "cave 45x35; river; jetty; 2 boats; stone altar; 3 crates beside the jetty",
    ),
  );
  const [text] = applyEdits(pinDungeon(before)).values();
  expect(snapshot(laidOut(text))).toEqual(snapshot(before));
});
