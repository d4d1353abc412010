import { expect, test } from "vitest";
import { applyEdits } from "../../src/base/diagnostics/span.js";
import { centerOf, grow, overlaps, type Box } from "../../src/base/geometry/box.js";
import { openingOf } from "../../src/layout/layout.js";
import { pinDungeon } from "../../src/rewrite/pin/pin.js";
import { analysed, codes, rooms } from "../support/dungeon.js";
import { laidOut, snapshot, storeys } from "./support.js";

const TAPROOM =
  "double door south to outside; door east to outside; fireplace west; bar along north; 3 round tables with 4 chairs each; table size 10x5 with 2 benches";

const isAt = (seat: Box, table: Box) =>
  overlaps(seat, { ...grow(table, 0.1), x: table.x, width: table.width }) ||
  overlaps(seat, { ...grow(table, 0.1), y: table.y, height: table.height });

/** For each table, in the order written: its size, and its chairs and benches. */
function seated(block: string) {
  const { things } = laidOut(rooms(block));
  const boxes = (kind: string) => things(1, kind).flatMap((thing) => thing.boxes);
  return boxes("table").map((table) => {
    const count = (kind: string) => boxes(kind).filter((seat) => isAt(seat, table)).length;
    return `${table.width}x${table.height} ${count("chair")}+${count("bench")}`;
  });
}

test.each([
  [`room 50x40; ${TAPROOM}`, ["1x1 4+0", "1x1 4+0", "1x1 4+0", "2x1 0+2"]],
  [
    "room 40x40; table with 6 chairs; table with 2 chairs; round table with 6 chairs",
    ["2x1 6+0", "1x1 2+0", "2x2 6+0"],
  ],
  [
    "room 60x50; 2 tables with 2 benches each; 3 tables with 4 chairs each",
    ["2x1 0+2", "2x1 0+2", "1x1 4+0", "1x1 4+0", "1x1 4+0"],
  ],
  ["room 35x35; table with 4 chairs; table with 4 chairs", ["1x1 4+0", "1x1 4+0"]],
  ["room 35x40; table; 4 chairs; table with 3 chairs", ["1x1 4+0", "1x1 3+0"]],
  ["room 40x40; round table with 4 benches", ["4x1 0+4"]],
  ["room 25x15; round table with 6 chairs", ["2x1 6+0"]],
  ["room 30x30; table with 2 chairs; table at 0,0; 4 chairs", ["1x1 4+0", "1x1 2+0"]],
  ["room 30x30; 3 tables; 9 chairs", ["1x1 3+0", "1x1 3+0", "1x1 3+0"]],
  ["room 30x30; table at 10,5 with 4 chairs; table with 4 chairs", ["1x1 4+0", "1x1 4+0"]],
  ["room 30x30; table north with 2 chairs; table with 4 chairs", ["1x1 2+0", "1x1 4+0"]],
])("each table has its own seats, and its own size: %s", (block, expected) => {
  expect(seated(block)).toEqual(expected);
});

test("a lone table stands in the middle of its rug, and that keeps off the fire", () => {
  const { things } = laidOut(
    rooms("room 25x25; door south to outside; fireplace north; rug; table with 6 chairs"),
  );
  const [rug, table, fire] = ["rug", "table", "fireplace"].map((it) => things(1, it)[0].boxes[0]);
  expect(centerOf(table)).toEqual(centerOf(rug));
  expect(overlaps(rug, fire)).toBe(false);
});

test("a window that was told to be in the middle makes way for no door", () => {
  expect(
    codes(rooms("room 20x20; double door south to outside; window south at center")),
  ).toContain("outside-room");
});

test("a bar runs on before windows", () => {
  const bar = (block: string) =>
    laidOut(rooms(`room 40x30 at 0,0; ${block}`)).things(1, "counter")[0].boxes;
  expect(bar("4 windows north; bar along north")).toEqual([{ x: 0, y: 1, width: 7, height: 1 }]);
});

test("beds stand under windows sooner than leave their wall, and cupboards don't", () => {
  const depths = (things: string, kind: string) =>
    laidOut(rooms(`room 40x15; 2 windows north; 6 ${things} along north`))
      .places(1, kind)
      .map((place) => place.split(",")[1]);
  expect(depths("beds", "bed")).toEqual(Array(6).fill("0"));
  expect(depths("cupboards", "cupboard")).toContain("1");
});

test.each([
  [2, [1.5, 5.5]],
  [3, [0.25, 1.75, 6]],
  [4, [0.25, 1.75, 5.25, 6.75]],
])("%i windows leave the middle of their wall to a door, pinned or not", (count, expected) => {
  const before = laidOut(
    storeys([
      "building",
      `room 40x30; double door south to outside; ${count} windows south; table with 4 chairs; 3 barrels`,
    ]),
  );
  expect(
    before.corridors
      .slice(1)
      .map(({ from }) => from.offset)
      .toSorted((a, b) => a - b),
  ).toEqual(expected);
  const [text] = applyEdits(pinDungeon(before)).values();
  expect(snapshot(laidOut(text))).toEqual(snapshot(before));
});

test.each(["secret", "concealed", "hidden"])("windows make no way for a %s door", (word) => {
  const block = "room 40x30; door south to outside; 3 windows north";
  const { layout, dungeon } = analysed(rooms(`${block}; ${word} double door north to outside`));
  const windows = dungeon.rooms[0].exits.filter(({ kind }) => kind === "window");
  expect(windows.map((one) => openingOf(one, layout)!.offset)).toEqual([1.5, 3.5, 5.5]);
});

test("a dais keeps its wall under windows", () => {
  const map = laidOut(rooms("room 40x30; 3 windows north; throne on the dais north"));
  expect(map.places(1, "dais")).toEqual(["2.5,0"]);
});

test.each([
  [`room 50x40; ${TAPROOM}`, []],
  ["room 20x20; dais; throne on the dais; rug; table; 2 webs; pit", []],
  ["room 30x30 at 100,100; table size 10x5 turned 90 with 4 chairs", []],
  ["room 20x20; altar at 5,5; statue at 5,5", []],
  [
    "room 25x5; table with 4 chairs",
    ["In room 1, there is no place beside the table for 2 chairs."],
  ],
  [
    "room 10x5; barrel; crate; sack",
    ["In room 1, the sack and the barrel share a square, as there is no free floor."],
  ],
])("a room that is too full says so: %s", (block, expected) => {
  const { findings } = laidOut(rooms(block));
  const crowded = findings.filter(({ code }) => code === "crowded-room");
  expect(crowded.map(({ message }) => message)).toEqual(expected);
});
