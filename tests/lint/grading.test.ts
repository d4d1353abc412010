import { describe, expect, test } from "vitest";
import { check } from "../../src/index.js";
import { example, frontMatter, level, room } from "../../src/lint/examples.js";
import { built, codes, readerOf, rooms } from "../support/dungeon.js";

const DANGLING = "room; door to outside\ndoor north";
const graded = (source: string) => check(source).map(({ severity, code }) => `${severity} ${code}`);
const withLint = (setting: string, source: string) =>
  `${frontMatter("lint:", `  ${setting}`)}\n${source}`;

describe("`lint:` in the front matter", () => {
  test.each(["error", "warning", "hint"])("makes a warning a %s", (severity) => {
    expect(graded(withLint(`dangling-exit: ${severity}`, rooms(DANGLING)))).toEqual([
      `${severity} dangling-exit`,
    ]);
  });

  test("turns off a rule, and a stage's warning", () => {
    expect(codes(withLint("dangling-exit: off", rooms(DANGLING)))).toEqual([]);
    expect(codes(withLint("legacy-trapdoor: off", rooms("trapdoor F to outside")))).toEqual([]);
  });

  test("can't lower an error that leaves a hole in the map, and says so", () => {
    expect(check(withLint("unknown-word: off", rooms("celing 20")))).toMatchObject([
      { severity: "error", related: [{ line: 3, message: "This error can't be lowered." }] },
    ]);
  });

  test("can lower wrong-way", () => {
    const source = example(
      level("Level 1", "floor 0"),
      room("1. A", "stairs up to 2"),
      level("Level 2", "floor -9"),
      room("2. B", "room"),
    );
    expect(graded(withLint("wrong-way: warning", source))).toEqual(["warning wrong-way"]);
    expect(graded(withLint("wrong-way: off", source))).toEqual([]);
  });

  test.each([
    ["dangling-exits", "Did you mean dangling-exit?"],
    ["unreachable", "Did you mean unreachable-room?"],
    ["constructor", "`dungeonkey explain` lists the rules."],
  ])("warns of the code %s", (code, hint) => {
    expect(check(withLint(`${code}: off`, rooms("room")))).toMatchObject([
      { severity: "warning", line: 3, hint },
    ]);
  });
});

describe("an ignore comment", () => {
  test("silences its own statement and code alone", () => {
    expect(codes(rooms(`${DANGLING} // ignore dangling-exit`))).toEqual([]);
    expect(codes(rooms(`${DANGLING} // ignore missing-key`))).toEqual(["dangling-exit"]);
    expect(check(rooms(`${DANGLING} // ignore dangling-exit\ndoor east`))).toMatchObject([
      { line: 6 },
    ]);
  });

  test("silences its own entry alone", () => {
    const source = example(
      room("1. A", DANGLING, "Dust. <!-- ignore dangling-exit -->"),
      room("2. B", DANGLING),
    );
    expect(check(source)).toMatchObject([{ line: 14 }]);
  });

  test("on a statement covers the room's heading, and the other side of a clash", () => {
    expect(codes(rooms("door to outside", "room 20x20 // ignore unreachable-room"))).toEqual([]);
    const map = "ceiling 40 // ignore prose-contradicts-map";
    expect(codes(example(room("1. A", map, "The ceiling is 20 feet high.")))).toEqual([]);
  });

  test("still holds when a warning is raised, but never silences an error", () => {
    expect(
      codes(withLint("dangling-exit: error", rooms(`${DANGLING} // ignore dangling-exit`))),
    ).toEqual([]);
    expect(codes(rooms("pit 0 // ignore bad-value"))).toEqual(["bad-value"]);
  });

  test("with a misspelt code gets a suggestion", () => {
    expect(check(rooms("room // ignore dangling-exti"))).toMatchObject([
      { hint: "Did you mean dangling-exit?" },
    ]);
  });
});

describe("a key with no map block", () => {
  const KEY = example(room("1. A", null, "See [[9]]."), room("1. B", null));

  test("has warnings for errors, and builds", async () => {
    const source = `${frontMatter("units: cubits", "fonts: [gone.ttf]")}\n${KEY}`;
    expect(graded(source)).toEqual(
      ["bad-value", "missing-file", "unknown-room", "duplicate-room"].map(
        (code) => `warning ${code}`,
      ),
    );
    expect(Object.keys(await built(source, { to: ["pdf"] }))).toEqual(["dungeon.pdf"]);
  });

  test.each(["include: ../secret.md", "dungeonkey: 2"])("is still stopped by %s", (setting) => {
    expect(check(`${frontMatter(setting)}\n${room("1. A", null)}`)).toMatchObject([
      { severity: "error" },
    ]);
  });
});

test("findings follow the order of the files, then of the lines", () => {
  const files = { "z.md": room("2. Z", "pit 0"), "a.md": room("3. A", "pit 0") };
  const source = example(
    frontMatter("include: [z.md, a.md]"),
    room("1. M", "pit 0", "See room 9."),
  );
  expect(
    check(source, { reader: readerOf(files) }).map(({ file, code }) => `${file} ${code}`),
  ).toEqual([
    "dungeon.md bad-value",
    "dungeon.md broken-reference",
    "z.md bad-value",
    "a.md bad-value",
  ]);
});

test("a block that belongs to nothing is an error, even as the only block", () => {
  const source = example(room("1. Hall", null), "## Appendix", "```map\nceiling 10\n```");
  expect(graded(source)).toEqual(["error syntax"]);
});
