import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { example, frontMatter, level, room } from "../../src/lint/examples.js";
import { RULES } from "../../src/lint/registry.js";
import { mainFileOf } from "../../src/node/disk/main-file.js";
import { runIn, workspace } from "../support/cli.js";
import { rooms } from "../support/dungeon.js";

const WARNS = rooms("door to outside\ndoor north");
const FAILS = rooms("celing 20");

async function filesOf(result) {
  return JSON.parse((await result).out).map(({ file }) => file.replaceAll("\\", "/"));
}

describe("what check looks at", () => {
  test("a folder means its dungeons, without what is ignored", async () => {
    const { run, cwd } = workspace({
      ".gitignore": "drafts/\n*.old.md\n",
      "a.dungeon.md": "# No Rooms Yet\n",
      "b é/tomb.md": WARNS,
      "b é/.gitignore": "!kept.old.md\n",
      "b é/kept.old.md": WARNS,
      "lost.old.md": WARNS,
      "drafts/x.md": WARNS,
      "node_modules/x/x.md": WARNS,
      ".cache/x.md": WARNS,
      "notes.md": "# Notes\n",
      "README.md": `\`\`\`\`md\n${FAILS}\`\`\`\`\n`,
      "utf16.md": Buffer.from(`\ufeff${WARNS.replaceAll("```", "~~~")}`, "utf16le"),
    });
    symlinkSync(cwd, join(cwd, "loop"), "junction");
    const check = (...paths: string[]) => filesOf(run("check", "--format", "json", ...paths));
    expect(await check()).toEqual(["a.dungeon.md", "b é/kept.old.md", "b é/tomb.md", "utf16.md"]);
    expect(await check("**/t*.md", "b é/tomb.md")).toEqual(["b é/tomb.md"]);
    expect(await check("drafts", "lost.old.md", "notes.md")).toEqual([
      "drafts/x.md",
      "lost.old.md",
      "notes.md",
    ]);
  });

  test("the ignores at the top of a repository hold in its folders", async () => {
    const { cwd } = workspace({
      ".git/HEAD": "",
      ".gitignore": "b.md",
      "sub/a.md": WARNS,
      "sub/b.md": WARNS,
    });
    expect(await filesOf(runIn(join(cwd, "sub"), ["check", "--format", "json"]))).toEqual(["a.md"]);
  });

  test.each([[[]], [["empty"]], [["*.txt"]], [["gone.md"]]])(
    "finding nothing in %j fails",
    async (paths) => {
      const { run } = workspace({ "empty/notes.md": "# Notes\n" });
      expect(await run("check", ...paths)).toMatchObject({
        status: 2,
        out: "",
        err: expect.stringMatching(/^error: /),
      });
    },
  );

  test("an included file is checked once, as part of its dungeon, however it is named", async () => {
    const { run, cwd } = workspace({
      "tomb/index.md": frontMatter("include: rooms/*.md"),
      "tomb/rooms/1.md": room("1. Hall", "door north to 2\ndoor east"),
      "tomb/rooms/2.md": room("2. Nave", null),
    });
    for (const paths of [
      [],
      ["tomb/rooms"],
      ["tomb/rooms/2.md"],
      ["tomb/rooms/1.md", "tomb/index.md"],
    ])
      expect(await filesOf(run("check", "--format", "json", ...paths))).toEqual([
        "tomb/rooms/1.md",
      ]);
    const inside = await runIn(join(cwd, "tomb/rooms"), ["check", "1.md"]);
    expect(inside.out).toContain("Checked 1 dungeon: 1 warning.");
    expect(mainFileOf(join(cwd, "tomb/rooms/2.md"))).toBe(join(cwd, "tomb/index.md"));
    expect(mainFileOf(join(cwd, "other.md"))).toBe(join(cwd, "other.md"));
  });

  test("a file that can't be read doesn't hide the others", async () => {
    const { status, out, err } = await workspace({ "a.md": FAILS }).run("check", "gone.md", "a.md");
    expect([status, err]).toEqual([2, "error: Can't read gone.md: there is no such file.\n"]);
    expect(out).toContain("error[unknown-word]");
  });
});

describe("check's exit status", () => {
  test.each([
    [0, WARNS, []],
    [1, FAILS, []],
    [0, WARNS, ["--max-warnings", "1"]],
    [1, WARNS, ["--max-warnings", "0"]],
    [0, rooms('key "spare"'), ["--max-warnings", "0"]],
    [2, WARNS, ["--max-warnings", "few"]],
    [2, WARNS, ["--format", "xml"]],
  ])("is %i, case %#", async (status, source, flags) => {
    expect(await workspace({ "a.md": source }).run("check", ...flags)).toMatchObject({ status });
  });
});

test("--fix applies the safe fixes alone, and keeps the encoding and line ends", async () => {
  const source = example(room("1. Hall", "trapdoor F to outside", "The ceiling is 20 feet high."));
  const saved = (text: string) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const { run, bytes } = workspace({ "a.md": saved(source) });
  const { out, err } = await run("check", "--fix");
  expect(bytes("a.md")).toEqual(saved(source.replace(" F ", " - ")));
  expect(err).toBe("Fixed 1 fault in a.md.\n");
  expect(out).toContain("Checked 1 dungeon: 1 hint.");
});

describe("formats", () => {
  const KEY = "100%0A ::stop-commands::x ##[error] \u001b[31m\u009b {0} [a](b)";
  const HOSTILE = { "a,b #1.md": rooms(`chest locked "${KEY}"\nchest locked "${KEY}"`) };

  test.each(["text", "json", "github", "sarif"])(
    "%s gives the author's text no power",
    async (format) => {
      const { out } = await workspace(HOSTILE).run("check", "--format", format);
      expect(out).toContain("stop-commands");
      for (const power of ["\u001b", "\u009b", "##["]) expect(out).not.toContain(power);
      expect(out).not.toMatch(/^\s*::(?!warning )/m);
    },
  );

  test("github escapes properties and messages", async () => {
    const files = { "a,b.md": rooms('chest locked "5%"', 'key "spare"') };
    expect((await workspace(files).run("check", "--format", "github")).out.split("\n")).toEqual([
      expect.stringMatching(
        /^::warning file=a%2Cb\.md,line=4,endLine=4,col=\d+,endColumn=18,title=missing-key::No room holds the key "5%25"\.%0AAdd /,
      ),
      expect.stringMatching(/^::notice file=a%2Cb\.md,line=12,/),
      "",
    ]);
  });

  test("sarif names its rules, places and related places", async () => {
    const log = JSON.parse((await workspace(HOSTILE).run("check", "--format", "sarif")).out);
    const [{ tool, results }] = log.runs;
    expect(log.version).toBe("2.1.0");
    expect(tool.driver.rules[results[0].ruleIndex].id).toBe("missing-key");
    const physicalLocation = (startLine: number) => ({
      artifactLocation: { uri: "a%2Cb%20%231.md" },
      region: { startLine },
    });
    expect(results).toMatchObject([
      {
        ruleId: "missing-key",
        level: "warning",
        message: { text: expect.stringContaining("{{0}} [a] (b)") },
        locations: [{ physicalLocation: physicalLocation(4) }],
        relatedLocations: [{ physicalLocation: physicalLocation(5) }],
      },
    ]);
  });

  test("a sound dungeon gives an empty report", async () => {
    const { run } = workspace({ "a.md": rooms("room") });
    expect((await run("check")).out).toBe("Checked 1 dungeon: no problems.\n");
    expect((await run("check", "--format", "json")).out).toBe("[]\n");
    expect((await run("check", "--format", "github")).out).toBe("");
    expect(JSON.parse((await run("check", "--format", "sarif")).out).runs[0].results).toEqual([]);
  });
});

describe("explain", () => {
  test("shows every rule's page, and lists them", async () => {
    const { run } = workspace();
    const list = (await run("explain")).out;
    for (const { code, summary } of RULES.values()) {
      expect(list).toContain(code);
      const { out } = await run("explain", code);
      for (const part of [summary, "Faulty:", "Sound:"]) expect(out).toContain(part);
    }
  });

  test("suggests a code", async () => {
    expect(await workspace().run("explain", "missing-kye")).toMatchObject({
      status: 2,
      err: 'error: There is no rule "missing-kye". Did you mean missing-key?\n',
    });
  });
});

describe("stats", () => {
  const TOMB = example(
    "# Tomb",
    level("Level 1"),
    room("1. Hall", "door to outside; door to 2; secret door to 3"),
    room("2. Nave", "door to 3; window to 4"),
    room("3. Stair", "stairs down to 5; door to 4"),
    room("4. Cell", "room"),
    level("Level 2"),
    room("5. Crypt", "one-way door to 6; door to 6"),
    room("6. Dig", "passage to unexplored"),
    room("7. Niche", "spot in 6"),
  );

  test("counts loops, entrances, dead ends and choke points", async () => {
    const stats = JSON.parse(
      (await workspace({ "a.md": TOMB }).run("stats", "a.md", "--json")).out,
    );
    expect(stats).toMatchObject({
      rooms: 6,
      connections: 7,
      secret: 1,
      oneWay: 1,
      loops: 2,
      entrances: ["1:1"],
      deadEnds: ["1:4"],
      chokePoints: [
        { room: "1:1", guards: 5 },
        { room: "1:3", guards: 3 },
        { room: "2:5", guards: 1 },
      ],
      levels: [
        { id: "1", rooms: 4, connections: 4, loops: 1 },
        { id: "2", rooms: 2, connections: 2, loops: 1 },
      ],
    });
  });

  test("prints a table and names the rooms", async () => {
    const { out } = await workspace({ "a.md": TOMB }).run("stats", "a.md");
    expect(out).toMatch(/^Loops +2 +1 +1$/m);
    expect(out).toContain("room 1:3, Stair: the only way to 3 more");
  });

  test("gives no figures for a dungeon with errors", async () => {
    expect(await workspace({ "a.md": FAILS }).run("stats", "a.md")).toMatchObject({
      status: 1,
      out: "",
    });
  });
});

test("stats counts open ground as joined to what it lies in, with no connection and no loop", async () => {
  const { run } = workspace({
    "a.md": rooms(
      "area 90x90; path south to outside",
      "area 20x20 in 1",
      "room 20x20 in 1; door to 1",
    ),
  });
  expect(JSON.parse((await run("stats", "a.md", "--json")).out)).toMatchObject({
    rooms: 3,
    connections: 1,
    loops: 0,
  });
});
