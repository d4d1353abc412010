import { describe, expect, test } from "vitest";
import type { Exit, Thing } from "../../src/model/dungeon.js";
import { otherEnd, trapdoorCode } from "../../src/model/ends.js";
import { codes, rooms } from "../support/dungeon.js";
import { modelOf } from "./support.js";

function sound(...blocks: string[]) {
  const model = modelOf(rooms(...blocks));
  expect(model.marks).toEqual([]);
  return model;
}

function exitOf(exit: Exit | null) {
  return (
    exit &&
    [...exit.adjectives, exit.statement ? exit.kind : "implied", exit.wall, exit.offset]
      .filter((word) => word !== null)
      .join(" ")
  );
}

function thingOf(thing: Thing | null) {
  return (
    thing && [thing.implied && "implied", thing.kind, trapdoorCode(thing)].filter(Boolean).join(" ")
  );
}

describe("exits", () => {
  test.each([
    ["secret locked door north to 2", "", ["secret locked door north / secret implied"]],
    ["door north to 2 arrives west at 10", "", ["door north / implied west 2"]],
    ["secret door north to 2", "door south to 1", ["secret door north / door south"]],
    ["door to 2", "portcullis west to 1", ["door / portcullis west"]],
    ["door north to 2", "door west to 1", ["door north / door west"]],
    ["door north to 2", "passage west to 1", ["door north / passage west"]],
    ["door to 2 via north 10 east 10", "curtain west to 1", ["door north / curtain west"]],
    ["door north to 2 arrives south at 5", "door to 1", ["door north / door south 1"]],
    [
      "door north to 2; arch east to 2",
      "arch west to 1; door south to 1",
      ["door north / door south", "arch east / arch west"],
    ],
    [
      "door east to 2; door north to 2",
      "door south to 1",
      ["door east / implied", "door north / door south"],
    ],
    [
      "door n at 0 to 2; door n at 10 to 2",
      "door s at 5 to 1; door s at 15 to 1",
      ["door north 0 / door south 1", "door north 2 / door south 3"],
    ],
    ["window north to 2", "door south to 1", ["window north / implied", "door south / implied"]],
    ["window north to 2", "bars south to 1", ["window north / bars south"]],
    [
      "one-way door to 2",
      "one-way door to 1",
      ["one-way door / implied", "one-way door / implied"],
    ],
    ["one-way door to 2", "door to 1", ["one-way door / door"]],
    [
      "door north to 2",
      "another door south to 1",
      ["door north / implied", "door south / implied"],
    ],
    ["door north to 2 via 0", "arch south to 1", ["door north / arch south"]],
    ["door north to 1 arrives east", "", ["door north / implied east"]],
    ["false door north; door to outside", "", ["false door north / null", "door / null"]],
  ])("%s ⇄ %s", (first, second, corridors) => {
    const model = sound(first, second);
    expect(model.corridors.map(({ from, to }) => `${exitOf(from)} / ${exitOf(to)}`)).toEqual(
      corridors,
    );
    for (const exit of model.rooms.flatMap((room) => room.exits)) {
      expect([exit, otherEnd(exit)]).toContain(exit.corridor.from);
    }
  });

  test.each([
    ["via 20", "via 4sq"],
    ["via 20", "via south 20"],
    ["via north 20 east 30", "via west 30 south 20"],
    ["via north 20 east 30", "via west 35 south 15"],
    ["via north 20 east 30 width 10", "via west 40 south 10"],
    ["via north 20 east 0", "via west 5 south 15"],
    ["via north 10 east 20 north 10", "via south 15 west 20 south 5"],
    ["via north 10 north 10", "via 20"],
  ])("%s agrees with %s, and holds", (there, back) => {
    expect(sound(`door to 2 ${there}`, `door to 1 ${back}`).corridors).toMatchObject([
      { via: { origin: "from" } },
    ]);
  });

  test("silence never disagrees", () => {
    const [corridor] = sound(
      "passage to 2 by crawl",
      "double door to 1 via 10 hours 3 river",
    ).corridors;
    expect(corridor).toMatchObject({
      via: { origin: "to", legs: [{ length: 2 }] },
      width: 2,
      route: "crawl",
      hours: 3,
      river: true,
    });
  });

  test.each([
    ["door north to 2", "arch west to 1", "arch", "two connections"],
    ["door to 2 via 20", "door to 1 via 25", "via 25", "`via 20` and `via 25`"],
    [
      "door to 2 via north 20 east 30",
      "door to 1 via west 25 south 25",
      "via west 25 south 25",
      "corridor",
    ],
    ["door to 2 width 5", "door to 1 width 10", "width 10", "width"],
    ["door north to 2 via 20", "door west to 1", "west", "runs into the south wall"],
    ["door north to 2 arrives east", "door south to 1", "south", "arrives east"],
    [
      "door north at 5 to 2",
      "door south to 1 arrives north at 10",
      "arrives north at 10",
      "how far",
    ],
    ["door to 2 via 0", "portcullis to 1", "portcullis", "one opening"],
    ["iron door to 2 via 0", "wooden door to 1", "wooden door to 1", "both iron and wooden"],
    ["door to 2 steps up", "door to 1 steps up", "steps up", "both have steps up"],
    ["passage to 2 by walk", "passage to 1 by pitch", "by pitch", "route"],
    ["passage to 2 hours 1", "passage to 1 hours 2", "hours 2", "hours"],
    ["stairs down to 2", "stairs down to 1", "stairs down to 1", "both go down"],
    ["pit to 2", "pit to 1", "pit to 1", "both go down"],
    ["pit to 2", "one-way chimney to 1", "one-way chimney to 1", "no way through"],
    ["ladder up to 2 at 5,5", "ladder down to 1 arrives at 0,0", "arrives at 0,0", "another"],
  ])("%s disagrees with %s", (first, second, marked, words) => {
    const { marks, faults } = modelOf(rooms(first, second));
    expect(marks).toEqual([`conflicting-statement: ${marked}`]);
    expect(faults[0]!.message).toContain(words);
    expect(faults[0]!.related).toHaveLength(1);
    expect(codes(rooms(`${first}; door to outside`, second))).toEqual(["conflicting-statement"]);
  });

  test("thousands of doors between two rooms pair off", () => {
    expect(
      sound("door east to 2\n".repeat(3_000), "arch west to 1\n".repeat(3_000)).corridors,
    ).toHaveLength(3_000);
  });
});

describe("ways up and down", () => {
  test.each([
    ["trapdoor S- to 2", "", ["trapdoor S- <> implied trapdoor S+"]],
    ["trapdoor C+ to 2", "", ["trapdoor C+ <> implied trapdoor C-"]],
    ["trapdoor S- to 2", "trapdoor + to 1", ["trapdoor S- <> trapdoor +"]],
    [
      "trapdoor -/S+ up to 2 down to 3",
      "",
      ["trapdoor -/S+ <> implied trapdoor S-", "trapdoor -/S+ <> implied trapdoor +"],
    ],
    ["pit 20 to 2", "", ["pit - > implied chimney +"]],
    ["chimney to 2", "", ["chimney + <> implied pit -"]],
    ["chimney to 2", "pit to 1", ["chimney + < pit -"]],
    ["secret stairs down to 2", "", ["stairs S- <> implied stairs S+"]],
    ["one-way ladder up to 2", "", ["ladder + > implied ladder -"]],
    [
      "stairs down to 2",
      "ladder up to 1",
      ["stairs - <> implied stairs +", "ladder + <> implied ladder -"],
    ],
    [
      "stairs down to 2; stairs up to 2",
      "stairs down to 1",
      ["stairs - <> implied stairs +", "stairs + <> stairs -"],
    ],
    [
      "stairs down to 2",
      "another stairs down to 1",
      ["stairs - <> implied stairs +", "stairs - <> implied stairs +"],
    ],
    ["well to 2", "", ["well <> null"]],
    ["well to 2", "one-way well to 1", ["well < well"]],
    ["pit; chimney; stairs up", "", ["stairs + <> null"]],
  ])("%s ⇄ %s", (first, second, links) => {
    const seen = sound(first, second, "").links.map(
      ({ from, to, forward, backward }) =>
        `${thingOf(from)} ${backward ? "<" : ""}${forward ? ">" : ""} ${thingOf(to)}`,
    );
    expect(seen).toEqual(links);
  });

  test("a far end has its near end's size and form, and is walked the other way", () => {
    const [far] = sound("spiral stairs down to 2 size 10 facing south arrives at 5,10", "").room(
      "1:2",
    ).things;
    expect(far).toMatchObject({
      size: { width: 2, height: 2 },
      facing: "north",
      placement: { points: [{ x: 1, y: 2 }] },
    });
    expect([...far!.adjectives]).toEqual(["spiral"]);
  });
});

test("ids outlive edits to other rooms", () => {
  const idsOf = (last: string) =>
    sound("door to 2; door to 2; stairs up to 2", "", last).connections.map(({ id }) => id);
  expect(idsOf("door to 1; pit to 2").slice(0, 3)).toEqual(idsOf(""));
  expect(new Set(idsOf("")).size).toBe(3);
});
