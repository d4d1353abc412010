import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { applyEdits } from "../../src/base/diagnostics/span.js";
import { example, frontMatter, room } from "../../src/lint/examples.js";
import { analysed, codes } from "../support/dungeon.js";
import { runIn } from "../support/shell.js";

const BLOCK = /\r?\n\r?\n *```map\r?\n([^]*?)\r?\n *```/g;

async function drafted(source: string, others = {}) {
  const folder = mkdtempSync(join(tmpdir(), "draft-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = Object.entries<string>({ "key.md": source, ...others });
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
  const result = await runIn(folder, ["check", "key.md", "--draft-map", "--format", "json"]);
  const texts = files.map(([name]) => readFileSync(join(folder, name), "utf8"));
  expect(texts.map((text) => text.replace(BLOCK, ""))).toEqual(
    files.map(([, text]) => text.replace(BLOCK, "")),
  );
  const blocks = [...texts.join("").matchAll(BLOCK)].map(([, lines]) =>
    lines.trim().split(/\s*\n\s*/),
  );
  return { ...result, text: texts[0], blocks };
}

const KEY = example(
  room(
    "1. Wool Hall",
    null,
    "The hall is 30 feet long, 20 feet wide and 15 feet high. A door in the south wall leads outside. The south door is locked. A door in the east wall is stuck.\n\n- North: Counting Room\n- Stairs lead down to room 3.",
  ),
  room(
    "2. Counting Room",
    null,
    "A round room, 20 feet across, with no light at all. Four goblins count fleeces.",
  ),
  room("3. Cellar", null, "Six pillars hold up the roof."),
  room("4. Attic", null, "Moths."),
);

test.each(["\n", "\r\n"])(
  "writes what the prose supports, lists the rest, and changes no prose",
  async (lineEnd) => {
    const { blocks, err, out, status, text } = await drafted(KEY.replaceAll("\n", lineEnd));
    expect(blocks).toEqual([
      [
        "room 30x20",
        "ceiling 15",
        "locked door south to outside",
        "passage north to 2",
        "stairs down to 3",
      ],
      ["round room 20", "light none", 'monster 4 "goblin"'],
      ["pillar 6"],
    ]);
    expect(text.split(lineEnd).join("")).not.toMatch(/[\r\n]/);
    expect(err).toContain("where it leads: door in the east wall");
    expect(err).toContain("the size of rooms 3 and 4");
    expect(err).toContain("any way into or out of room 4");
    expect(JSON.parse(out).filter(({ severity }) => severity === "error")).toEqual([]);
    expect(status).toBe(0);
  },
);

test.each([
  ["Four barrels line the east wall.", "barrel 4 along east"],
  ["Three statues stand against the north wall.", "statue 3 along north"],
  ["Four barrels line the north and south walls.", "barrel 4"],
])("keeps the wall that things stand along: %s", async (prose, statement) => {
  expect((await drafted(example(room("1. Store", null, prose)))).blocks).toEqual([[statement]]);
});

test("leaves out a statement that clashes, and says so", async () => {
  const { blocks, err, status } = await drafted(
    example(
      room("1. Hall", null, "Stairs lead down to room 2."),
      room("2. Crypt", null, "Stairs lead down to room 1."),
    ),
  );
  expect(blocks).toHaveLength(1);
  expect(err).toMatch(/`stairs down to \d` fits, so it is left out/);
  expect(status).toBe(0);
});

test("drafts rooms that are items of a list, lines in bold, or files", async () => {
  const list = await drafted(
    "---\nrooms: list\n---\n\n1. **Hall.** A door leads north to room 2.\n2. **Crypt.** Dust.\n",
  );
  expect(list.blocks).toEqual([["door north to 2"]]);
  const bold = await drafted(
    "**Room 1: Hall**\n\nA door leads north to room 2.\n\n**Room 2: Crypt**\n\nDust.\n\n**Room 3: Well**\n\nDust.\n",
  );
  expect(bold.blocks).toEqual([["door north to 2"]]);
  const parts = { "1 Hall.md": "A door leads north to room 2.\n", "2 Crypt.md": "Dust.\n" };
  const files = await drafted('---\ninclude: ["1 Hall.md", "2 Crypt.md"]\n---\n', parts);
  expect(files.blocks).toEqual([["door north to 2"]]);
  for (const { out } of [list, bold, files]) expect(out).not.toContain("unfenced");
});

test("leaves a dungeon that has a map, and a key that tells nothing", async () => {
  const mapped = example(
    room("1. Hall", "room 30x20"),
    room("2. Crypt", null, "The room is 20 by 20 feet."),
  );
  expect(await drafted(mapped)).toMatchObject({
    text: mapped,
    err: expect.stringContaining("has a map already"),
  });
  const bare = example(room("1. Hall", null));
  expect(await drafted(bare)).toMatchObject({
    text: bare,
    err: expect.stringContaining("nothing was drafted"),
  });
});

test("each fix of `missing-from-map` writes the statement that silences it", () => {
  let source = example(
    room(
      "1. Hall",
      "door south to outside",
      "The hall is 20 feet north to south and 30 feet east to west. A locked door in the north wall leads to 2. Three giant rats nest here.",
    ),
    room("2. Store", "room // for now", "A round room, 20 feet across, with no light at all."),
  );
  for (let fixes = 0; fixes < 5; fixes++) {
    const finding = analysed(source).findings.find(({ code }) => code === "missing-from-map");
    [source] = applyEdits(finding.fixes[0].edits).values();
  }
  expect(source).toContain(
    'door south to outside\nroom 30x20\nlocked door north to 2\nmonster 3 "giant rat"',
  );
  expect(source).toContain("round room 20 // for now\nlight none");
  expect(codes(source)).toEqual([]);
});

test("sides that open an entry are the room's, unless a depth follows", async () => {
  const { blocks } = await drafted(
    example(
      room("1. Cell", null, "Ten by ten feet. Straw."),
      room("2. Sump", null, "Stairs lead up to room 1.\n\n5 by 5 feet, 20 feet deep."),
    ),
  );
  expect(blocks).toEqual([["room 10x10"], ["stairs up to 1"]]);
});

test.each([
  ["A covered pit, 10 feet deep, awaits thieves.", "covered pit 10"],
  ["A hidden pit trap (10 feet deep) lies before the door.", "covered pit 10"],
  ["A concealed pit is 20 feet deep.", "covered pit 20"],
  ["An open pit, 20 feet deep, holds a secret.", "pit 20"],
  ["A concealed pit lies here. The pit is 10 feet deep.", "covered pit 10"],
  ["**Hidden trap.** The pit is 10 feet deep.", "covered pit 10"],
  ["A rug conceals a pit 10 feet deep.", "covered pit 10"],
  ["Eine getarnte Grube ist 10 Fuß tief.", "covered pit 10", "de"],
  ["Eine offene Fallgrube ist 10 Fuß tief.", "pit 10", "de"],
  ["A gaping pit, 10 feet deep, is covered in moss.", "pit 10"],
  ["A goblin is trapped in a pit 10 feet deep.", "pit 10"],
  ["A pit is 20 feet deep.", "pit 20"],
  ["A concealed lid falls open above a pit 10 feet deep.", "covered pit 10"],
  ["The floor swings open over a pit 10 feet deep, hidden by a rug.", "covered pit 10"],
  ["A false floor lies over a pit 10 feet deep.", "covered pit 10"],
  ["A trapped floor drops victims into a pit 10 feet deep.", "covered pit 10"],
  ["An illustrated book lies by a pit 10 feet deep.", "pit 10"],
  ["A hideous smell rises from a pit 10 feet deep.", "pit 10"],
])("the players' map won't show a hidden pit: %s", async (prose, statement, lang = "en") => {
  const key = example(frontMatter(`lang: ${lang}`), room("1. Hall", null, prose));
  expect((await drafted(key)).blocks).toEqual([[statement]]);
});

test("a light or a band that the text tells too little of is listed, and not guessed", async () => {
  const { blocks, err } = await drafted(
    example(
      room("1. Hall", null, "The hall is lit by torches. Two goblins dice, and the rest sleep."),
      room("2. Crypt", null, "The room is dimly lit. A curtain to the north leads to room 1."),
    ),
  );
  expect(blocks).toEqual([["light dim", "curtain north to 1"]]);
  expect(err.match(/how .*/g)).toEqual([
    "how far the light reaches",
    "how many there are in all: goblin",
  ]);
});

test("creatures that are counted in dice are listed, and other rolls aren't", async () => {
  const prose =
    "**2d4** giant rats nest here. Now d6+1 goblins guard it. A bite deals 1d6 damage. The urn has 3d6 gold coins and 1d4 wolf pelts. It deals 1d6 damage to goblins. Roll 1d6 for orcs. 1d4 dead kobolds lie about. 1d4 goblin archers watch.";
  const { blocks, err } = await drafted(example(room("1. Hall", null, `A round room. ${prose}`)));
  expect(blocks).toEqual([["round room"]]);
  expect(err.match(/whether .*/g)).toEqual([
    "whether they are here from the start: 2d4 giant rats",
    "whether they are here from the start: d6+1 goblins",
    "whether they are here from the start: 1d4 goblin archers",
  ]);
});

test.each(["1d6 × 10 rats", "1d6x10 rats", "2d6 + 1 orcs", "2d4–1 bats", "d4+2 goblins"])(
  "the last figure of %s is no count",
  async (band) => {
    const { blocks, err } = await drafted(
      example(room("1. Hall", null, `A round room. ${band} live here.`)),
    );
    expect(blocks).toEqual([["round room"]]);
    expect(err.match(/(?:whether|how many) .*/g)).toEqual([
      `whether they are here from the start: ${band}`,
    ]);
  },
);

test("what the text doesn't tell is placed in the file as it is saved", async () => {
  const { err, text } = await drafted(KEY);
  const [, line, column] = /key\.md:(\d+):(\d+): where it leads/.exec(err);
  expect(text.split("\n")[line - 1].slice(column - 1)).toBe("A door in the east wall is stuck.");
});

test("what is said of a door from its far side goes into its statement", async () => {
  const { blocks, err, out } = await drafted(
    example(
      room("1. Hall", null, "The north door leads to area 2."),
      room("2. Store", null, "The south door is stuck. The east door is locked."),
    ),
  );
  expect(blocks).toEqual([["stuck door north to 2"]]);
  expect(err.match(/where it leads.*/g)).toEqual(["where it leads: door in the east wall"]);
  expect(out).not.toContain("door-mismatch");
});

test("a bar is not drafted on the wrong side of its door", async () => {
  const { blocks, err } = await drafted(
    example(
      room("1. Hall", null, "The north door leads to area 2."),
      room("2. Store", null, "The south door is barred from this side."),
    ),
  );
  expect(blocks).toEqual([["door north to 2"]]);
  expect(err).toContain("where it leads: door in the south wall");
});

test("`strict` outside `lint` is not ignored in silence", () => {
  const { findings } = analysed(`---\nstrict: true\n---\n${room("1. Hall", null, "Dust.")}`);
  expect(findings).toMatchObject([
    {
      code: "unused-setting",
      severity: "hint",
      hint: expect.stringContaining("lint: {strict: true}"),
    },
  ]);
});
