import { describe, expect, test } from "vitest";
import { applyEdits } from "../../src/base/diagnostics/span.js";
import { check } from "../../src/index.js";
import { codes, rooms } from "../support/dungeon.js";
import { fence, IN_METRES, level, modelOf } from "./support.js";

function faultsOf(statement: string, before = "") {
  return modelOf(before + rooms(statement, "room"));
}

test.each([
  ["rooom 30x40", "unknown-word: rooom", "`room`"],
  ["door nroth to 2", "unknown-word: nroth", "`north`"],
  ["door north to outsde", "unknown-word: outsde", "`outside`"],
  ["well at centr", "unknown-word: centr", "`center`"],
  ["constructor", "unknown-word: constructor", '`mark "constructor"`'],
  ["label Slippery", "unknown-word: Slippery", "quotes"],
  ["light torhc", "unknown-word: torhc", "`torch`"],
  ["door north to 2, 10 ft", "syntax: 10 ft", "`via 10 ft`, `width 10 ft` or `at 10 ft`"],
  ["door to 2 via 20 north", "syntax: via 20 north", "`via north 20` or `north via 20`"],
  ["door north to 2 via 20 east 30", "syntax: via 20", "direction"],
  ["steps to 2", "syntax: to 2", "`passage`"],
  ["steps up to 2", "syntax: up", "`passage steps up`"],
  ["round cave 30", "syntax: round", "river"],
  ["stairs to 2", "syntax: stairs to 2", "`stairs up`"],
  ["steps north", "syntax: north", "`at north` or `facing north`"],
  ["web 10", "syntax: 10", "`size 10` or `count 10`"],
  ["pillar around", "syntax: pillar around", "4 around"],
  ["ceiling 1,000", "syntax: 1,000", "`1000`"],
  ["room at 1,000", "syntax: 1,000", "`1000`"],
  ["ceiling 2,5", "syntax: 2,5", "`2.5`"],
  ["ceiling vaulted", "syntax: ceiling vaulted", "40"],
  ['label "Slippery', 'syntax: "Slippery', "End the text"],
  ["door north to", "syntax: to", "`to 2`"],
  ["door to Guard Room", "syntax: Guard", "quotes"],
  ["door at 10 to 2", "syntax: at 10", "wall"],
  ["door north arrives south", "syntax: arrives south", "`to`"],
  ["room 30x", "syntax: room 30x", "30x40"],
  ["room 30x40 ceiling 20", "syntax: ceiling", "`;`"],
  ["wooden stairs up", "syntax: wooden stairs", "`stairs up`, and describe it"],
  ["add 10x10", "syntax: add 10x10", "at 30,0"],
  ["trapdoor +/- to 2", "syntax: to 2", "up to 3 down to 21"],
  ["trapdoor +/+", "syntax: +/+", "`+/-`"],
  ["maze", "syntax: maze", "level's heading"],
  ["trapdoor C", "ambiguous-trapdoor: C", "`+` for a trapdoor in the ceiling, or `C+` or `C-`"],
  ["trapdoor C up", "ambiguous-trapdoor: C", "`C+`"],
  ["trapdoor S to 2", "ambiguous-trapdoor: S", "`S+` if it is in the ceiling, or `S-`"],
  ["secret trapdoor", "ambiguous-trapdoor: secret trapdoor", "`S+`"],
  ["trapdoor F to 2", "legacy-trapdoor: F", "`-`"],
  ["room -5x10", "bad-value: -5", "minus"],
  ["pit 0", "bad-value: 0", "10 ft"],
  ["pit 10px", "bad-value: 10px", "ft"],
  ["well at 70px,70px", "bad-value: well at 70px,70px", "image"],
  ["room polygon 0,0 10,10 20,20", "bad-value: polygon 0,0 10,10 20,20", "corners"],
  ["door to 2 via north 10 south 5", "bad-value: via north 10 south 5", "side"],
  ["door to 2 via north 0 east 5", "bad-value: via north 0 east 5", "length"],
  ["cave roll 593 cell 1,1", "bad-value: 593", "1 to 4"],
  ["door north to 1", "bad-value: 1", "arrives"],
  ["stairs down to 1", "bad-value: 1", "2:1"],
  ["spot in 1", "bad-value: 1", "shape"],
  ["open covered pit", "conflicting-statement: covered", "Keep one"],
  ["door north south", "conflicting-statement: south", "Keep one"],
  ["trapdoor + down", "conflicting-statement: +", "Keep one"],
  ["false door to 2", "conflicting-statement: 2", "`false`"],
  ["door north via east 20", "conflicting-statement: via east 20", "via north"],
  ["door north to 2 via 10 arrives west", "conflicting-statement: arrives west", "arrives south"],
  ["ceiling 10; ceiling 20", "conflicting-statement: ceiling 20", "range"],
  ["light 10; light torch", "conflicting-statement: light torch", "`at`"],
  ["room 20; cave 30", "conflicting-statement: cave 30", "add"],
  ["cave cell 1,1", "conflicting-statement: cave cell 1,1", "level's block"],
  ["door to 3", "unknown-room: 3", "room 2"],
  ["door to 7", "unknown-room: 7", "### 7."],
  ["door to 3:1", "unknown-room: 3:1", "level 3"],
  ['door to "Plaec"', 'unknown-room: "Plaec"', '"Place"'],
  ['door to "Place"', 'ambiguous-room: "Place"', "`1:1` or `1:2`"],
  ["room 900000000x10", "limit: 900000000", "500000 ft"],
])("%s gives %s", (statement, mark, hint) => {
  const { marks, faults } = faultsOf(statement);
  expect(marks).toEqual([mark]);
  expect(faults[0]!.hint).toContain(hint);
  expect(
    codes(rooms(`${statement}\ndoor to outside; door to 2`, "room")).filter(
      (code) => code !== "dangling-exit",
    ),
  ).toHaveLength(1);
});

test.each([
  ["pit at 1,5 4,5", "syntax: 1,5 4,5", "`1.5,4.5` for one point, or `1.0,5 4,5` for two"],
  ["room 4,5x6", "syntax: 4,5", "`4.5`"],
  ["well size 1,5", "syntax: 1,5", "`1.5`"],
  ["ceiling 2,35", "syntax: 2,35", "`2.35`"],
  ["door north at 1,5", "syntax: at 1,5", "`at 1.5`"],
])("in metres, %s gives %s", (statement, mark, hint) => {
  const { marks, faults } = faultsOf(statement, IN_METRES);
  expect(marks).toEqual([mark]);
  expect(faults[0]!.hint).toContain(hint);
});

describe("fixes", () => {
  function fixed(source: string, title: string) {
    const fix = modelOf(source).faults[0]!.fixes!.find((one) => one.title === title)!;
    return { safe: fix.safe, text: [...applyEdits(fix.edits).values()][0]! };
  }

  test("an old code is safely replaced", () => {
    expect(fixed(rooms("trapdoor SF"), "Write `S-`")).toEqual({
      safe: true,
      text: rooms("trapdoor S-"),
    });
  });

  test("a guess is offered, and never safe", () => {
    expect(fixed(rooms("dor north"), "Write `door`")).toEqual({
      safe: false,
      text: rooms("door north"),
    });
  });

  test("a missing room can be created", () => {
    const { safe, text } = fixed(rooms("door to 7").replaceAll("\n", "\r\n"), "Create room 7");
    expect(safe).toBe(false);
    expect(text).not.toMatch(/[^\r]\n/);
    expect(modelOf(text).marks).toEqual([]);
    expect(modelOf(text).corridors[0]!.to!.room.number).toBe("7");
  });

  test("swapped digits are the likeliest slip", () => {
    const source = rooms("door to 21", ...Array<string>(19).fill("room"));
    expect(modelOf(source).faults[0]).toMatchObject({
      message: "There is no room 21.",
      hint: "Did you mean room 12?",
    });
  });
});

describe("one fault gives one message", () => {
  test.each([
    [
      "a misspelt hall keeps its name and statements",
      rooms('room; ceiling 10; door to "Way"\nhal "Way" 5x20\nceiling 20'),
    ],
    [
      "a misspelt shape still makes a room",
      `${rooms('door to "Nave"')}\n### Nave\n\n${fence("rooom 20")}`,
    ],
    ["a misspelt lattice", level(1, "latice 3x3", rooms("cave cell 1,1", "cave cell 2,2"))],
    ["a misspelt image", level(1, 'imge "a.png"', rooms("spot at 5px,5px; well at 9px,9px"))],
    ["a misspelt maze", level(1, "mase", rooms("prize"))],
    ["a missing include", `---\ninclude: more.md\n---\n\n${rooms("door to 7")}\nSee [[8]].`],
    ["a number used twice", `${rooms("door to 2", "room")}\n### 2. Again\n\nSee [[2]].`],
    ["a ring of spots", rooms("spot in 2", "spot in 3", "spot in 2")],
  ])("%s", (_, source) => {
    expect(modelOf(source).marks).toHaveLength(1);
    expect(modelOf(source).incomplete).toBe(true);
  });
});

describe("through every rule", () => {
  const start = (statement: string) =>
    rooms(`room 40; door south to outside\n${statement}`, "room");

  test.each(["celing 20", "pit 0", "light torhc", "sundial", 'label "Hi" at 5', "ceiling 10 to"])(
    "%s hides no other fault",
    (statement) => {
      expect(codes(start(statement))).toContain("unreachable-room");
    },
  );

  test.each(["door north to 9", "dor north to 2", "room 20y20"])(
    "%s hides no missing key",
    (statement) => {
      expect(codes(start(`chest locked "iron key"\n${statement}`))).toContain("missing-key");
    },
  );

  test.each(['kye "iron key"', "key iron key", 'ceiling 10 key "iron key"'])(
    "%s may be the missing key",
    (statement) => {
      expect(codes(rooms(`chest locked "iron key"\n${statement}`))).toHaveLength(1);
    },
  );

  test.each([
    ["door north 2", "`to 2`"],
    ["exit north to 2", "`passage north to 2`"],
    ["lit by fireflies", "`light torch`"],
    ["corridor 10x40", "`hall 10x40`"],
    ["door east -> 5", "`to`"],
    ["L-shaped room", "cut"],
    ["add 10x10 in 1", "`spot in 1`"],
    ["# the nave", "`//`"],
  ])("%s is pointed to %s", (statement, advice) => {
    expect(check(rooms(statement))).toMatchObject([{ hint: expect.stringContaining(advice) }]);
  });

  test.each([
    "dor north to 2",
    "exit north 2",
    "pit 0 to 2",
    "pit 10 ot 2",
    "door north to 3",
    "trapdoor C to 2",
    "door to 2; add 10; well at 90,0",
  ])("%s brings on no other fault", (statement) => {
    expect(codes(start(statement))).toHaveLength(1);
  });
});

describe("limits", () => {
  const points = (count: number) =>
    `pillar at ${Array.from({ length: count }, (_, i) => `${i},0`).join(" ")}`;
  const legs = (count: number) =>
    `door to 2 via ${Array.from({ length: count }, (_, i) => (i % 2 ? "e 5" : "n 5")).join(" ")}`;

  test.each<[string, number, (count: number) => string]>([
    ["statements", 5_000, (count) => "well\n".repeat(count)],
    ["statements on a line", 5_000, (count) => "well;".repeat(count)],
    ["characters", 16_000, (count) => `label "${"a".repeat(count - 8)}"`],
    ["points", 1_000, points],
    ["copies", 1_000, (count) => `pillar ${count} around`],
    ["legs", 200, legs],
    ["squares", 100_000, (count) => `room at -${count}sq,0`],
    ["squares in a radius", 50_000, (count) => `round room radius ${count}sq`],
  ])("%s: %d", (_, most, write) => {
    expect(faultsOf(write(most)).marks).toEqual([]);
    expect(faultsOf(write(most + 1)).faults.map(({ code }) => code)).toEqual(["limit"]);
  });

  test("rooms and halls on a level: 5,000", () => {
    expect(modelOf(rooms("hall\n".repeat(4_999), "room")).marks).toEqual([]);
    const past = modelOf(rooms("hall\n".repeat(5_000), "room"));
    expect(past.faults.map(({ code }) => code)).toEqual(["limit"]);
    expect(past.rooms).toEqual([]);
  });

  test("rooms and halls in all: 20,000", () => {
    const levels = [1, 2, 3, 4, 5].map((id) => level(id, "", rooms("hall\n".repeat(4_001))));
    expect(modelOf(levels.join("")).faults.map(({ message }) => message)).toEqual([
      expect.stringContaining("20,000"),
    ]);
  });

  test("levels: 500", () => {
    const levels = (count: number) =>
      Array.from({ length: count }, (_, i) => level(i + 1, "floor 0", "")).join("");
    expect(modelOf(levels(500)).marks).toEqual([]);
    expect(modelOf(levels(501)).marks).toEqual(["limit: ## Level 501"]);
  });
});
