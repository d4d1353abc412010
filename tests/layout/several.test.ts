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
import { contains } from "../../src/base/geometry/region.js";
import { check } from "../../src/index.js";
import { pinDungeon } from "../../src/rewrite/pin/pin.js";
import { plansOf, sheetOf, walk, wordsIn, LOOK } from "../map/drawn.js";
import { drawSheet } from "../../src/map/draw.js";
import { analysed, codes, rooms } from "../support/dungeon.js";
import { laidOut, snapshot } from "./support.js";

function furnished(block: string) {
  const { dungeon, layout } = laidOut(rooms(block));
  const placed = (kind: string) =>
    dungeon.rooms[0]!.things.filter((thing) => thing.kind === kind).map(({ id }) =>
      layout.things.get(id)!,
    );
  return { layout, placed, boxes: (kind: string) => placed(kind).flatMap(({ boxes }) => boxes) };
}

function areApart(boxes: readonly Box[]) {
  return boxes.every((box, i) => boxes.slice(0, i).every((other) => !overlaps(box, other)));
}

const distinct = (values: number[]) => [...new Set(values)].sort((a, b) => a - b);

test.each([
  ["room 30x30", "4 pillars", "pillar", 4],
  ["room 30x30", "6 trees", "tree", 6],
  ["room 20x20", "15 beds", "bed", 15],
  ["cave 40x30", "7 stalagmites", "stalagmite", 7],
  ["round room 30", "5 urns", "urn", 5],
  ["room 400x400", "500 trees", "tree", 500],
  ["room 30x30", "2 pits", "pit", 2],
  ["room 30x30; chasm 30x10 at 0,10", "2 bridges", "bridge", 2],
])("in %s, %s stand apart", (shape, statement, kind, count) => {
  const boxes = furnished(`${shape}; door south to outside; ${statement}`).boxes(kind);
  expect(boxes).toHaveLength(count);
  expect(areApart(boxes)).toBe(true);
});

test("barrels keep together, in the corner that is named", () => {
  const { boxes } = furnished("room 30x30 at 0,0; table; 4 sacks; 3 barrels in the ne corner");
  expect(
    boxes("barrel")
      .map(({ x, y }) => `${x},${y}`)
      .sort(),
  ).toEqual(["4,0", "5,0", "5,1"]);
});

test.each([
  ["40x60", 2, 4],
  ["60x40", 4, 2],
])("rows run along the length of a room %s", (size, columns, lines) => {
  const pillars = furnished(`room ${size} at 0,0; pillar 2 rows of 4`).boxes("pillar");
  expect(distinct(pillars.map(({ x }) => x))).toHaveLength(columns);
  expect(distinct(pillars.map(({ y }) => y))).toHaveLength(lines);
});

test("shelves line a wall, and leave its door free, but not a secret one", () => {
  const shelves = (door: string) =>
    furnished(`room 20x35 at 0,0; ${door} west at 15 to outside; shelves along west`).boxes(
      "shelf",
    );
  expect(shelves("door")).toEqual([
    { x: 0, y: 0, width: 1, height: 3 },
    { x: 0, y: 4, width: 1, height: 3 },
  ]);
  expect(shelves("door east to outside; secret door")).toEqual([
    { x: 0, y: 0, width: 1, height: 7 },
  ]);
});

test.each(["throne on dais north", "dais; throne on the dais north", "dais with a throne, north"])(
  "%s",
  (said) => {
    const { boxes } = furnished(`room 35x35 at 0,0; door east to outside; ${said}`);
    expect(boxes("dais")).toEqual([{ x: 2, y: 0, width: 3, height: 2 }]);
    expect(holds(boxes("dais")[0]!, boxes("throne")[0]!)).toBe(true);
  },
);

test("chairs are drawn up to the table, and face it", () => {
  const { boxes, placed } = furnished("room 30x30; table with 6 chairs");
  expect(boxes("chair").every((chair) => overlaps(grow(chair, 0.1), boxes("table")[0]!))).toBe(
    true,
  );
  expect(areApart([...boxes("chair"), ...boxes("table")])).toBe(true);
  expect(placed("chair")[0]!.facings!.toSorted().join(" ")).toBe(
    "east north north south south west",
  );
});

test("an unsized thing lies along whichever wall it stands at", () => {
  expect(furnished("room 30x30 at 0,0; fireplace east").boxes("fireplace")).toEqual([
    { x: 5, y: 2, width: 1, height: 2 },
  ]);
});

test.each(["pillar 6 around", "6 pillars", "pillar 2 rows of 3", "pillar; pillar; pillar; pillar"])(
  "%s avoid placed lights",
  (said) => {
    const { boxes } = furnished(
      `room 35x45; door south at 30 to outside; ${said}; light candle at 5,5 25,5`,
    );
    expect(areApart([...boxes("pillar"), ...boxes("light")])).toBe(true);
  },
);

test("windows and alcoves are evenly spaced, and statues stand in the alcoves", () => {
  const { layout, boxes } = furnished(
    "room 45x30 at 0,0; 3 windows south; 3 alcoves along north; statues in the alcoves",
  );
  expect([...layout.corridors.values()].map(({ from }) => from.offset)).toEqual([1, 4, 7]);
  expect(boxes("statue").map(centerOf)).toEqual([1.5, 4.5, 7.5].map((x) => ({ x, y: -0.5 })));
});

test("an exit is measured from either end of its wall", () => {
  const { layout } = furnished("room 40x30; door north to outside, 10 ft from the east corner");
  expect([...layout.corridors.values()][0]!.from.offset).toBe(5);
});

test.each([
  ["40 beds; 2 chests", "40 beds don't fit in room 1, which is 10 × 10 ft."],
  ["pillar 3 rows of 5", "15 pillars don't fit in room 1"],
  ["5 beds north", "5 beds don't fit along the north wall"],
  ["3 urns on the altar", "3 urns don't fit on the altar"],
  ["4 windows north", "don't fit in the north wall"],
  ["4 alcoves along east", "don't fit in the east wall"],
  ["2 statues in the alcoves", "no alcoves"],
])("in a closet, %s is one error", (said, message) => {
  expect(check(rooms(`room 10x10; door south to outside; ${said}`))).toMatchObject([
    { code: "no-space", severity: "error", message: expect.stringContaining(message) },
  ]);
});

test("a crowd that the first release drew is only a hint", () => {
  expect(check(rooms("room 10x10; bed 9 along north"))).toMatchObject([
    { code: "no-space", severity: "hint" },
  ]);
});

test("pinning changes nothing of them", () => {
  const source = rooms(
    "room 40x60x20; 2 doors south to outside; 2 doors east to 2; throne on dais north; pillar 2 rows; shelves along west; bench",
    "room 30x60; table at 10,10 with 4 chairs; 3 barrels in a corner; 2 alcoves along east; statues in the alcoves; rug; forge and anvil",
  );
  const before = analysed(source);
  const [text] = applyEdits(pinDungeon(before)).values();
  expect(codes(text!)).toEqual([]);
  expect(snapshot(analysed(text!))).toEqual(snapshot(before));
  expect(pinDungeon(analysed(text!))).toEqual([]);
});

test("a feature's name is for the GM alone", () => {
  const source = rooms('room 30x30; door south to outside; statue "Mimic"');
  expect(wordsIn(sheetOf(source))).toContain("Mimic");
  expect(
    JSON.stringify(plansOf(source, "player")[0]!.things.map(({ thing }) => thing.text)),
  ).not.toContain("Mimic");
});

test("a mark shows the author's letter, or picture", () => {
  const files = {
    "art/loom.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><path d="M0 0h20v10z"/></svg>',
  };
  const source = rooms(
    'room 30x30; door south to outside; mark "loom" image "art/loom.svg"; mark "gong" as A; mark "bell"',
  );
  const sheet = drawSheet(plansOf(source, "player", files)[0]!, LOOK);
  expect([...walk(sheet.items)].filter(({ item }) => item.type === "picture")).toHaveLength(2);
  expect(wordsIn(sheet, "legend")).toMatch(/Loom A Gong B Bell/);
  expect(codes(source)).toEqual(["missing-image"]);
  expect(codes(rooms('room; mark "loom" image "../loom.svg"'), files)).toEqual(["missing-image"]);
});

test("a dais keeps its wall and its altar in a room full of benches", () => {
  const { boxes } = furnished("room 40x40; altar on a dais at the north end; 3 rows of 3 benches");
  expect(boxes("dais")[0]!.y).toBe(0);
  expect(holds(boxes("dais")[0]!, boxes("altar")[0]!)).toBe(true);
  expect(areApart([...boxes("dais"), ...boxes("bench")])).toBe(true);
});

test("rows with no count leave space for what stands at the walls", () => {
  const { boxes } = furnished(
    "room 40x40; door north to outside; door west to outside; pews in 4 rows facing north; wardrobe east",
  );
  expect(areApart([...boxes("cupboard"), ...boxes("bench")])).toBe(true);
});

test.each([15, 20, 25])("stairs keep off the void of a tower of %i", (size) => {
  const { boxes } = furnished(
    `tower ${size}; void; stairs up to outside; ladder down to unexplored`,
  );
  expect(areApart(["void", "stairs", "ladder"].flatMap(boxes))).toBe(true);
});

test("two in each corner stand in the corners", () => {
  const statues = furnished("room 40x40; 2 statues in each corner").boxes("statue");
  for (const x of [0, 6])
    for (const y of [0, 6])
      expect(statues.filter((box) => holds({ x, y, width: 2, height: 2 }, box))).toHaveLength(2);
});

test.each([2, 3, 4])("%i benches stand along any wall that is long enough", (count) => {
  for (let length = 10 * count; length <= 10 * count + 30; length += 5) {
    const block = `room 20x${length}; door east to outside; ${count} benches along west`;
    const benches = furnished(block).boxes("bench");
    expect([benches.length, areApart(benches), codes(rooms(block))]).toEqual([count, true, []]);
  }
});

test.each([
  ["round room 30", 3],
  ["round room 40", 4],
  ["round room 50", 5],
  ["cave 35x35", 3],
])("in %s, %i benches along the curve stand apart and on the floor", (room, count) => {
  const { boxes, layout } = furnished(`${room}; door east to outside; ${count} benches along west`);
  const [{ floor }] = layout.rooms.values();
  const corners = boxes("bench").flatMap((box) => cornersOf(grow(box, -0.1)));
  expect(boxes("bench")).toHaveLength(count);
  expect(areApart(boxes("bench"))).toBe(true);
  expect(corners.filter((corner) => !contains(floor, corner))).toEqual([]);
});

test("a mark that something stands beside must be stated", () => {
  expect(codes(rooms("room 30x30; brazier beside mark"))).toEqual(["syntax"]);
  expect(codes(rooms('room 30x30; brazier beside mark; mark "loom"'))).toEqual([]);
});

test.each(["cut 30x20 at 0,0", "room 10x10; cut 30x20 at 0,0"])(
  "stairs in a room with no floor leave only that fault: %s",
  (shape) => {
    expect(codes(rooms(`${shape}; stairs down to outside`))).toEqual(["outside-room"]);
  },
);

test.each(["cave 40x45", "room 40x45", "round room 45"])(
  "in a %s, pinning keeps the size of an unsized thing that is turned",
  (shape) => {
    for (const thing of ["bench", "fireplace", "rug"])
      for (const rest of ["turned -30", "at north turned -30", "at east turned 90", "facing ne"]) {
        const before = analysed(rooms(`${shape}; door south to outside; ${thing} ${rest}`));
        const [text] = applyEdits(pinDungeon(before)).values();
        const sides = ({ layout }: typeof before) =>
          [...layout.things.values()][0].boxes.flatMap(Object.values).map((n) => n.toFixed(3));
        expect([thing, rest, sides(analysed(text))]).toEqual([thing, rest, sides(before)]);
      }
  },
);
