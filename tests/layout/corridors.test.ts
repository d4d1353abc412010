import { describe, expect, test } from "vitest";
import { analysed, rooms } from "../support/dungeon.js";
import { astray } from "./invariants.js";
import { laidOut, levels } from "./support.js";

const path = (corridor: { path: readonly { x: number; y: number }[] }) =>
  corridor.path.map(({ x, y }) => `${x},${y}`).join(" ");

describe("free rooms", () => {
  test("lie a square beyond the wall, with doors in the middle and ties going west", () => {
    const map = laidOut(rooms("room 30x20\ndoor north to 2", "room 30x50"));
    expect(map.room(1).box).toEqual({ x: 0, y: 0, width: 6, height: 4 });
    expect(map.room(2).box).toEqual({ x: 0, y: -11, width: 6, height: 10 });
    expect(path(map.corridors[0])).toBe("2.5,0 2.5,-1");
  });

  test("close a loop with straight corridors", () => {
    const map = laidOut(
      rooms(
        "room 20x20\ndoor east to 2\ndoor south to 4",
        "room 45x15\ndoor south to 3",
        "room 15x40\ndoor west to 4",
        "round room 35",
      ),
    );
    expect(map.corridors.map((corridor) => corridor.path.length)).toEqual([2, 2, 2, 2]);
  });

  test("close a loop that states no walls", () => {
    const map = laidOut(
      rooms("door to 2", "door to 3", "door to 4", "door to 5", "door to 6", "door to 1"),
    );
    expect(map.corridors.map((corridor) => corridor.path.length)).toEqual([2, 2, 2, 2, 2, 2]);
  });

  test("turn one corner between walls that call for it", () => {
    const map = laidOut(rooms("door north to 2 arrives west", "room"));
    expect(map.corridors[0].path).toHaveLength(3);
    expect(astray(map)).toEqual([]);
  });

  test("are reached by a way round where the directions can't all hold", () => {
    const map = laidOut(rooms("door north to 2", "door north to 3", "door north to 1"));
    expect(astray(map)).toHaveLength(1);
    expect(map.corridors.every(({ routed }) => routed)).toBe(true);
  });

  test("stay on the grid whatever their sizes", () => {
    const map = laidOut(
      rooms("room 22x17\ndoor east to 2", "room 13x31\ndoor north to 3", "room 18x18"),
    );
    const origins = [2, 3].flatMap((number) => Object.values(map.room(number).origin));
    expect(origins.every(Number.isInteger)).toBe(true);
  });

  test("stand side by side if nothing joins them", () => {
    const map = laidOut(rooms("room 20x20", "room 30x20", "room 20x20"));
    expect([1, 2, 3].map((number) => map.room(number).origin)).toEqual(
      [0, 6, 14].map((x) => ({ x, y: 0 })),
    );
  });
});

describe("stated legs", () => {
  test.each([
    ["via 0", "1.5,0 1.5,0"],
    ["via 20", "1.5,0 1.5,-4"],
    ["via north 20 east 30", "1.5,0 1.5,-3.5 8,-3.5"],
    ["via north 20 east 30 north 0", "1.5,0 1.5,-3.5 7.5,-3.5 7.5,-4"],
    ["via north 20 west 30 width 10", "2,0 2,-3 -5,-3"],
  ])("%s is counted as on graph paper", (clauses, line) => {
    expect(path(laidOut(rooms(`door north at 5 to 2 ${clauses}`, "room")).corridors[0])).toBe(line);
  });

  test("are walked from the end that states them", () => {
    const map = laidOut(rooms("door north at 5 to 2", "passage west to 1 via west 20 south 10"));
    expect(path(map.corridors[0])).toBe("1.5,0 1.5,-2.5 5,-2.5");
  });

  test("are measured to the box of a round room, and run on to its outline", () => {
    const map = laidOut(rooms("door east to 2 via 10 arrives west at 5", "round room 40"));
    expect(map.room(2).box.x).toBe(6);
    expect(map.corridors[0].path[1].x).toBeCloseTo(10 - Math.sqrt(16 - 2.5 ** 2), 1);
  });

  test("reach into the notch of an L", () => {
    const map = laidOut(
      rooms("room 40x40\ncut 20x20 at 20,0\ndoor east at 5 to 2 via 0 arrives west at 5", "room"),
    );
    expect(map.room(2).origin).toEqual({ x: 4, y: 0 });
  });

  test("draw a stub; without them there is only the opening", () => {
    const map = laidOut(
      rooms("passage east to nowhere via east 10 north 10\ndoor west to outside\nfalse door"),
    );
    expect(map.corridors.map(path).slice(0, 2)).toEqual(["4,1.5 5.5,1.5 5.5,-1", "0,1.5 0,1.5"]);
    expect(["north", "south"]).toContain(map.corridors[2].from.wall);
  });

  test("set the rooms off one wall in a flush row, in the order written", () => {
    const doors = [2, 3, 4, 5].map((number) => `door north to ${number} via 0`).join("\n");
    const map = laidOut(
      rooms(`room 60x5\ndoor west to outside\n${doors}`, ...Array(4).fill("room 15x15")),
    );
    expect([2, 3, 4, 5].map((number) => map.room(number).origin.x)).toEqual([0, 3, 6, 9]);
  });

  test("leave the rooms of a building touching", () => {
    const map = laidOut(rooms("door east to 2 via 0\ndoor south to 3 via 0", "room", "room"));
    expect([map.room(2).origin, map.room(3).origin]).toEqual([
      { x: 4, y: 0 },
      { x: 0, y: 4 },
    ]);
  });
});

describe("between pinned rooms", () => {
  test("a door in a shared wall needs no corridor", () => {
    expect(path(laidOut(rooms("room at 0,0\ndoor to 2", "room at 20,0")).corridors[0])).toBe(
      "4,1.5 4,1.5",
    );
  });

  test("a corridor goes round what is in its way", () => {
    const map = laidOut(
      rooms("room at 0,0\ndoor east to 3", "room 20x40 at 40,-10", "room at 80,0"),
    );
    expect(map.corridors[0].path.length).toBeLessThanOrEqual(6);
  });

  test.each([
    ["door east to 2", "door south to 4", 1],
    ["door east to 2 under", "door south to 4", 0],
    ["secret door east to 2", "door south to 4", 0],
  ])("of `%s` and `%s`, number %i passes under", (first, second, lower) => {
    const map = laidOut(
      rooms(`room at 0,40\n${first}`, "room at 80,40", `room at 40,0\n${second}`, "room at 40,80"),
    );
    expect(map.corridors.map(({ under }) => under.length)).toEqual(lower ? [0, 1] : [1, 0]);
  });
});

describe("doors", () => {
  test("keep clear of what the author placed, unless they are secret", () => {
    const offsetOf = (kind: string) =>
      laidOut(rooms(`room 25x25\nshelf size 10x5 at 5,0\n${kind} north to 2`, "room")).corridors[0]
        .from.offset;
    expect([offsetOf("door"), offsetOf("secret door")]).toEqual([3, 2]);
  });

  test("in two walls don't meet on one slant", () => {
    const map = laidOut(
      rooms("room polygon 0,45 45,0 45,45\ndoor north to 2\ndoor west to 3", "room", "room"),
    );
    const [north, west] = map.corridors.map(({ from }) => from.jambs.map(({ x }) => x));
    expect(Math.max(...west) <= Math.min(...north) || Math.max(...north) <= Math.min(...west)).toBe(
      true,
    );
  });

  test("to another level open in both rooms", () => {
    const { layout } = analysed(levels(["door north to 2"], ["room"]));
    expect([...layout.corridors.values()].map(({ from, to }) => [from.wall, to])).toEqual([
      ["north", null],
    ]);
    expect(layout.arrivals.size).toBe(1);
  });
});

describe("at the limits", () => {
  test("rooms may lie as far apart as coordinates go", () => {
    const map = laidOut(rooms("room at -499000,-499000\ndoor west to 2", "room at 499000,499000"));
    expect(map.corridors[0].routed).toBe(true);
  });

  test("rooms may be as large", () => {
    const map = laidOut(
      rooms("room 499000\ndoor north to 2\nbed; pillar 8 around", "cave 400000x300000\naltar"),
    );
    expect(map.room(2).box.y).toBe(-60001);
  });

  test("a map that can't be drawn flat is still drawn", () => {
    const block = (i: number) =>
      ["room 30x30", ...Array.from({ length: i }, (_, j) => `door to ${j + 1}`)].join("\n");
    const map = laidOut(rooms(...[0, 1, 2, 3, 4].map(block)));
    expect(map.corridors.some(({ under }) => under.length > 0)).toBe(true);
  });
});
