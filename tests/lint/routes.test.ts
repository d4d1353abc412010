import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check } from "../../src/index.js";
import { example, level, room } from "../../src/lint/examples.js";
import { codes, rooms } from "../support/dungeon.js";
import { png } from "../support/images.js";

const IN = "door to outside";
const UNREACHABLE = ["unreachable-room"];
const messages = (source: string) => check(source).map(({ message }) => message);

describe("reaching rooms", () => {
  test.each([
    ["one-way door to 2", "", ["no-way-out"]],
    ["", "one-way door to 1", UNREACHABLE],
    ["one-way door to 2", "one-way door to 1", []],
    ["barred door to 2", "", []],
    ["", "barred door to 1", UNREACHABLE],
    ["window to 2", "", UNREACHABLE],
    ["bars to 2", "", UNREACHABLE],
    ["locked stuck secret door to 2", "", []],
    ["portcullis to 2", "", []],
    ["pit 10 to 2", "", ["no-way-out"]],
    ["pit 10 to 2", "stairs down to unexplored", []],
    ["", "pit 10 to 1", UNREACHABLE],
    ["", "chimney to 1", []],
    ["", "one-way ladder up to 1", UNREACHABLE],
    ["", "statue to 1", []],
    ["", "one-way statue to 1", UNREACHABLE],
    ["", "stairs up to outside", []],
    ["", "window north to outside", UNREACHABLE],
    ["", "barred door north to outside", UNREACHABLE],
    ["", "door north to unexplored", UNREACHABLE],
  ])("with %j and %j", (first, second, expected) => {
    expect(codes(rooms(`room; ${IN}; ${first}`, `room; ${second}`))).toEqual(expected);
  });

  test("a wing that is cut off is one fault, at the room that leads to the rest", () => {
    expect(
      messages(rooms(IN, "room", "one-way door to 2; door to 4", "one-way door to 1")),
    ).toEqual(["Room 3 can't be reached from an entrance, nor can rooms 2 and 4."]);
    expect(codes(rooms(IN, "room", "room"))).toEqual([...UNREACHABLE, ...UNREACHABLE]);
  });

  test("the obstacle is shown", () => {
    const [{ related }] = check(rooms(`${IN}; bars to 2`, "room"));
    expect(related).toMatchObject([{ message: "Nobody can pass these bars." }]);
  });

  test("a misspelt exit leaves the rooms beyond it alone", () => {
    expect(codes(rooms(`${IN}; dorr north to 2`, "door north to 3", "room"))).toEqual([
      "unknown-word",
    ]);
  });

  test("a spot is where its room is", () => {
    expect(codes(rooms(IN, 'spot in 1; key "k"; door locked "k" to 3', "room"))).toEqual([]);
    expect(codes(rooms(IN, "room", "spot in 2"))).toEqual(UNREACHABLE);
  });

  const through = (map: string | null, ...blocks: (string | null)[]) =>
    example(
      level("Level 1"),
      room("1. Hall", `${IN}; stairs down to 2`),
      level("Level 2", map),
      ...blocks.map((block, i) => room(`${i + 2}. Place`, block)),
    );

  test("the rooms of a maze all lead to each other, and onward", () => {
    const maze = through("maze", null, "stairs down to 4; door north");
    expect(codes(`${maze}\n${example(level("Level 3"), room("4. Crypt", "room"))}`)).toEqual([]);
  });

  test("a picture's doors need not be written, but count if they are", () => {
    const files = { "map.png": png(700, 700) };
    const spots = ["spot at 100px,100px", "spot at 300px,100px", "spot at 500px,100px"];
    expect(codes(through('image "map.png" grid 70px', ...spots), files)).toEqual([]);
    spots[0] += "; door to 3";
    expect(codes(through('image "map.png" grid 70px', ...spots), files)).toEqual(UNREACHABLE);
  });

  test("a lattice's caves need passages", () => {
    const caves = ["cave cell 1,1; blocked passage to 3 by crawl hours 2", "cave cell 2,1"];
    expect(codes(through("lattice 3x3", ...caves))).toEqual([]);
    expect(codes(through("lattice 3x3", ...caves, "cave cell 3,3"))).toEqual(UNREACHABLE);
  });

  test("a level in plain prose is neither cut off nor the start", () => {
    const town = [level("Level 1"), room("1. Inn", null), room("2. Forge", null)];
    const cellar = [level("Level 2"), room("3. Hall", "door to 4"), room("4. Crypt", "room")];
    expect(codes(example(...town, ...cellar))).toEqual([]);
  });

  test("a bar can't be lifted from the foot of a pit", () => {
    expect(codes(rooms(`${IN}; barred door to 2; pit 10 to 2`, "room"))).toEqual(["no-way-out"]);
  });
});

describe("keys", () => {
  test("a chain of keys, each before its lock, is sound", () => {
    const hall = 'door locked "a" to 2; door locked "b" to 3; door to 4';
    expect(codes(rooms(hall, 'key "b"', "room", 'key "a"'))).toEqual([]);
  });

  test("keys that are merely beyond the faulty lock aren't blamed", () => {
    const hall = 'door locked "b" to 3; door locked "a" to 2';
    expect(messages(rooms(hall, 'key "b"; key "a"', "room"))).toEqual([
      'The key "a" is in room 2, behind its own lock.',
    ]);
  });

  test("nor is a shortcut that opens from the far side", () => {
    const hall = 'door locked "b" to 2; door locked "a" to 3';
    expect(messages(rooms(hall, 'key "b"', "one-way door to 2; door to 4", 'key "a"'))).toEqual([
      'The key "a" is in room 4, behind its own lock.',
    ]);
  });

  test("two faulty locks in a row are two faults", () => {
    const source = rooms('door locked "a" to 2', 'key "a"; door locked "b" to 3', 'key "b"');
    expect(codes(source)).toEqual(["key-behind-lock", "key-behind-lock"]);
  });

  test("a lock holds from both sides, on a trapdoor, and on the way in", () => {
    const behind = ["key-behind-lock"];
    expect(codes(rooms("room", 'key "a"; door locked "a" to 1'))).toEqual(behind);
    expect(codes(rooms('trapdoor - locked "a" to 2', 'key "a"'))).toEqual(behind);
    expect(codes(rooms('door locked "a" to outside; key "a"'))).toEqual(behind);
  });

  test("a spare key will do, and a key that is cut off anyway is one fault", () => {
    expect(codes(rooms('door locked "a" to 2; key "a"', 'key "a"'))).toEqual([]);
    expect(codes(rooms('door locked "a" to 2', "room", 'key "a"'))).toEqual(UNREACHABLE);
  });

  test("key-behind-lock agrees with playing the dungeon by brute force", () => {
    const place = fc.integer({ min: 0, max: 5 });
    const door = fc.record({
      from: place,
      to: place,
      key: fc.option(fc.nat(2), { freq: 2 }),
      oneWay: fc.boolean(),
    });
    const dungeons = fc.tuple(
      fc.array(door, { minLength: 4, maxLength: 9 }),
      fc.tuple(place, place, place),
    );
    const agrees = ([written, homes]) => {
      const doors = written.filter(({ from, to }) => from !== to);
      const play = (opens) => {
        const seen = new Set([0]);
        for (let round = 0; round < 6; round++) {
          for (const { from, to, key, oneWay } of doors) {
            if (key !== null && !opens(key, seen)) continue;
            if (seen.has(from)) seen.add(to);
            if (seen.has(to) && !oneWay) seen.add(from);
          }
        }
        return seen;
      };
      const open = play(() => true);
      const played = play((key, seen) => seen.has(homes[key]) || !open.has(homes[key]));
      const isStuck = homes.some((home) => open.has(home) && !played.has(home));

      const blocks = Array.from({ length: 6 }, (_, i) => [i === 0 ? `room 60; ${IN}` : "room 60"]);
      homes.forEach((home, key) => blocks[home].push(`key "k${key}"`));
      for (const { from, to, key, oneWay } of doors) {
        const lock = key === null ? "" : `locked "k${key}"`;
        blocks[from].push(`another ${oneWay ? "one-way" : ""} trapdoor - ${lock} to ${to + 1}`);
      }
      const found = check(rooms(...blocks.map((block) => block.join("\n"))));
      expect(found.filter(({ severity }) => severity === "error")).toEqual([]);
      expect(found.some(({ code }) => code === "key-behind-lock")).toBe(isStuck);
    };
    fc.assert(fc.property(dungeons, agrees), { seed: 6, numRuns: 150 });
  });
});

describe("levels", () => {
  const stacked = (upper: string, lower: string, floor = "floor -20") =>
    codes(
      example(
        level("Level 1", "floor 0"),
        room("1. Hall", upper),
        level("Level 2", floor),
        room("2. Crypt", lower),
      ),
    );

  test("a room's floor adds to its level's", () => {
    expect(stacked("stairs down to 2", "floor 25")).toEqual(["wrong-way"]);
    expect(stacked("stairs up to 2", "floor 25")).toEqual([]);
    expect(stacked("stairs up to 2", "room", "ceiling 10")).toEqual([]);
  });

  test("a wrong floor is one fault, however many stairs it turns round", () => {
    expect(stacked("stairs down to 2; ladder down to 2", "room", "floor 20")).toEqual([
      "wrong-way",
    ]);
  });

  test("only rooms that the author pinned, and that really meet, collide", () => {
    const upper = "room 20x20 at 0,0; stairs down to 2";
    expect(stacked(upper, "room 20x20; ceiling 30")).toEqual([]);
    expect(stacked(upper, "room 20x20 at 20,0; ceiling 30")).toEqual([]);
    expect(stacked(upper, "room 40x40 at 0,0; cut 20x20 at 0,0; ceiling 30")).toEqual([]);
    expect(stacked(upper, "room 20x20 at 10,0; ceiling 20")).toEqual([]);
    expect(stacked(`${upper}; pit 10`, "room 20x20 at 0,0; ceiling 30")).toEqual([
      "levels-collide",
    ]);
    expect(stacked(`${upper}; pit 30`, "room 20x20 at 0,0")).toEqual(["levels-collide"]);
  });
});

test.each([
  ["B1 B2 B5", ["The numbers skip B3 and B4."]],
  ["1 2a 2b 3", []],
  ["1 2–4 5", []],
  ["3 1 2", []],
  ["11 12 13 20 21", []],
])("number-gap, for rooms %s", (numbers, expected) => {
  const entries = numbers.split(" ").map((number) => room(`${number}. Cell`, null));
  expect(messages(example(...entries))).toEqual(expected);
});
