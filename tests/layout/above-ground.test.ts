import { describe, expect, test } from "vitest";
import { centerOf, enclose, grow, holds, overlaps } from "../../src/base/geometry/box.js";
import { unite } from "../../src/base/geometry/clip.js";
import { distance } from "../../src/base/geometry/point.js";
import { areaOf } from "../../src/base/geometry/region.js";
import { check } from "../../src/index.js";
import { analysed, codes, rooms } from "../support/dungeon.js";
import { house, keep, site } from "../support/generated-sites.js";
import { laidOut, snapshot, storeys } from "./support.js";

const seeds = (count: number) => Array.from({ length: count }, (_, i) => i);

const lengthsIn = ({ corridors }: ReturnType<typeof laidOut>) =>
  corridors.flatMap(({ path, to }) => (to ? distance(path[0], path.at(-1)!) : []));

describe("rooms that touch share a door", () => {
  const yard = "room 50x40 at 10,0; cut round 25 at -15,30; door north to outside";
  test.each([
    ...["door west at 30 to 2", "door to 2 via 0", "door to 2"].map((door) => [
      `${yard}; ${door}`,
      "round room 25 at -5,30",
    ]),
    ["room 60x50 at 0,0; cut 20x20 at 20,15", "room 20x20 at 20,15; arch west to 1 via 0"],
    ["room polygon 0,0 30,0 0,30 at 0,0; door to 2", "room polygon 30,0 30,30 0,30 at 0,0"],
    ["room 30x30 at 0,0; door to 2", "octagonal room 30 at 30,0"],
    ["cave 80x60", "room 15x15 in 1 turned 30; door to 1"],
    ["room 40x40", "octagonal room 10 in 1; door to 1"],
    ["area 80x60", "cave 30x25 in 1; passage south to 1"],
  ])("%s | %s", (first, second) => {
    expect(lengthsIn(laidOut(rooms(first, second)))).toEqual([0]);
  });
});

describe("a building", () => {
  test.each(seeds(12))("house %i has twelve rooms under one roof, and no corridor", (seed) => {
    const map = laidOut(house(seed));
    expect(new Set(lengthsIn(map))).toEqual(new Set([0]));
    const floors = unite([...map.layout.rooms.values()].flatMap(({ floor }) => floor));
    expect(floors.filter((ring) => areaOf(ring) > 0)).toHaveLength(1);
  });

  test("keeps a corridor that is stated, or that pins call for", () => {
    const stated = site("building", "room 20x20; door east to 2 via 15", "room 20x20");
    const pinned = site("building", "room 20x20 at 0,0; door east to 2", "room 20x20 at 40,0");
    expect([stated, pinned].map((source) => lengthsIn(laidOut(source)))).toEqual([[3], [4]]);
  });

  test("has its gallery over its hall, and the next room over the next", () => {
    const { room } = laidOut(
      storeys(
        ["building", "room 40x30; stairs up to 3; door west to 2", "room 20x20"],
        ["building", "room 40x30; void; door west to 4", "room 20x20"],
      ),
    );
    expect([room(3).box, room(4).box]).toEqual([room(1).box, room(2).box]);
  });

  test.each(["bar along north; hearth west; stairs up to 3", "stairs up to 3 at east"])(
    "keeps an upper floor off the street: %s",
    (stairs) => {
      const { room } = laidOut(
        storeys(
          ["building", `room 40x30; door north to 2; ${stairs}`, "room 40x20"],
          ["building", "hall 40x5; door north to 4; door south to 5", "room 40x15", "room 40x15"],
        ),
      );
      const below = enclose([room(1).box, room(2).box]);
      expect([3, 4, 5].filter((number) => !holds(below, room(number).box))).toEqual([]);
    },
  );

  test("has each tower's top on its tower, with a walk between them", () => {
    const { room } = laidOut(
      storeys(
        [
          "outdoors",
          "courtyard 70x50",
          "tower 20 in 1 at nw; door to 1; spiral stairs up to 4",
          "tower 25 in 1 at ne; door to 1; ladder up to 5",
        ],
        ["building", "tower 20; door east to 5", "tower 25"],
      ),
    );
    expect([room(4).box, room(5).box]).toEqual([room(2).box, room(3).box]);
  });
});

describe("a room in another", () => {
  test.each(seeds(12))("keep %i keeps every fact, twice alike", (seed) => {
    const map = laidOut(keep(seed));
    expect(new Set(lengthsIn(map))).toEqual(new Set([0]));
    expect(snapshot(analysed(keep(seed)))).toEqual(snapshot(map));
  });

  test("counts from its host's corner, and a tower straddles the corner that it names", () => {
    const { room } = laidOut(
      rooms("room 60x60 at 100,50", "room 10x10 in 1 at 20,30", "tower 20 in 1 at ne"),
    );
    expect(room(2).origin).toEqual({ x: 24, y: 16 });
    expect(centerOf(room(3).box)).toEqual({ x: 32, y: 10 });
  });

  test.each([
    "tower 20 inside 1 at ne",
    "tower 20 within room 1 in the north-east corner",
    "tower 20 in 1 northeast",
    "tower 20 in the ne corner of 1",
    "tower 20 at the north-east corner of room 1",
  ])("%s", (shape) => {
    const placed = (words: string) => laidOut(rooms("room 60x60", words)).room(2).box;
    expect(placed(shape)).toEqual(placed("tower 20 in 1 at ne"));
  });

  test("stands against the wall that its way out passes through", () => {
    const { room } = laidOut(
      site("outdoors", "area 120x120", "courtyard 60x60 in 1", "room 20x20 in 2; gate south to 1"),
    );
    const [yard, lodge] = [room(2).box, room(3).box];
    expect(holds(yard, lodge) && lodge.y + lodge.height).toBe(yard.y + yard.height);
  });

  test("leaves its host's floor in one piece", () => {
    const { room } = laidOut(rooms("room 50x20", "room 15x20 in 1; door to 1"));
    expect(room(1).floor).toHaveLength(1);
  });

  test("keeps out of another's moat", () => {
    const { room } = laidOut(
      site("outdoors", "area 100x140", "room 40x50 in 1 at north; moat", "room 20x20 in 1"),
    );
    expect(overlaps(grow(room(2).box, 2), room(3).box)).toBe(false);
  });

  test("needs no exit if it has no walls", () => {
    const host = 'area 60x60; path south to outside; npc "Ranger" patrols 1 2';
    expect(codes(site("outdoors", host, "clearing 20 in 1"))).toEqual([]);
    expect(codes(site("outdoors", host, "room 20 in 1"))).toContain("unreachable-room");
  });

  test.each([
    [
      "room 30x30 in 1",
      "no-space",
      "30 × 30 ft, too large to stand in room 1, which is 20 × 20 ft",
    ],
    ["room 25x10 in 1 at 0,0", "no-space", "too large"],
    ["room 20x20 in 1", "no-space", "too large"],
    ["room 10x10 in 1 at 50,50", "outside-room", "wholly outside room 1"],
    ["room 10x10 in 2", "bad-value", "inside itself"],
    ["room 10x10 in 9", "unknown-room", "9"],
  ])("%s is one error", (shape, code, words) => {
    const source = rooms("room 20x20; door south to outside", `${shape}; door to 1; 2 chairs`);
    expect(check(source)).toMatchObject([{ code, message: expect.stringContaining(words) }]);
  });

  test("is refused on a lattice", () => {
    const source = site("lattice 3x3", "cave cell 1,1; passage to 2", "cave cell 2,1 in 1");
    expect(codes(source)).toContain("conflicting-statement");
  });
});

test.each([20, 25, 30])(
  "a gallery stands on a tower of %i, with its stairs off the void",
  (size) => {
    const { layout } = laidOut(
      storeys(
        ["building", `tower ${size}; door south to outside; stairs up to 2`],
        ["building", "tower 20; void"],
      ),
    );
    expect(holds(layout.rooms.get("1:1")!.box, layout.rooms.get("2:2")!.box)).toBe(true);
    const [foot, ...above] = [...layout.things.values()].map(({ boxes }) => boxes[0]!);
    expect(above).toContainEqual(foot);
    expect(overlaps(above[0]!, above[1]!)).toBe(false);
  },
);
