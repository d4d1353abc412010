import { describe, expect, test } from "vitest";
import { applyEdits, textOf } from "../../src/base/diagnostics/span.js";
import { check } from "../../src/index.js";
import { example, fence, frontMatter, room } from "../../src/lint/examples.js";
import { analysed, codes } from "../support/dungeon.js";

const WRONG = "room 100x100\nceiling 99\nlight 99\npit 99";

function nave(map: string, prose: string, ...settings: string[]) {
  const head = settings.length > 0 ? [frontMatter(...settings)] : [];
  return example(...head, room("1. Nave", map, prose), room("2. Cell", "room 10x10"));
}

/** The statement that agrees, and ways of saying it. */
const ENGLISH = {
  "ceiling 20": [
    "The ceiling is 20 feet high.",
    "The ceiling rises twenty feet.",
    "The vaulted ceiling soars to a height of 20 ft.",
    "The ceiling here is 20 ft. high and black with soot.",
    "Bats cling to a 20-foot-high ceiling.",
    "Bats cling to the twenty-foot high, soot-black beams of a 20' high vaulted ceiling.",
    "A cold hall with a 20′ ceiling.",
    "The ceiling is **20 feet** overhead.",
    "The ceiling arches 20 feet above the floor.",
    "The ceiling is only about twenty feet up.",
    "The domed ceiling is 20 feet high at its center.",
    "The ceiling of this chamber is 20ft high.",
    "The ceiling is vaulted and 20 feet high.",
    "- **Ceiling:** 20 ft",
    "Ceiling height: 20 feet.",
    "The height of the ceiling is 20 feet.",
    "Damp walls, ceiling (20' high), old straw.",
    "This room is 20 feet high.",
    "This room has a 20-foot ceiling.",
    "In this room the soot-stained ceiling is 20 feet high.",
    "The chamber's ceiling is twenty feet high.",
    "The cave roof is 20 feet high.",
    "The ceiling in this area is 20 feet high.",
    "The ceiling rises 20 feet to a dome.",
    "Pillars rise to a ceiling 20 feet above.",
    "Twenty feet overhead, the ceiling is lost in webs.",
    "It is 20 feet to the ceiling.",
    "> The ceiling is\n> 20 feet high.",
    "The ceiling is six metres high.",
    "The ceiling is 6.1 m high.",
    "The ceiling is 20\u00a0feet high.",
  ],
  "ceiling 7'6\"": ["The ceiling is 7'6\" high.", "The ceiling is seven feet six inches high."],
  "ceiling 125": ["The ceiling is one hundred and twenty-five feet high."],
  "ceiling 10-30 sloped": ["The ceiling is 15 feet high."],
  "pit 30": [
    "A rug hides a 30-foot-deep pit.",
    "If the lever is pulled, the floor opens on a thirty-foot-deep spiked pit.",
    "The pit is 30 feet deep.",
    "The pit is 10 feet wide and 30 feet deep.",
    "The pit is 10' x 10' and 30' deep.",
    "**Pit trap** (30' deep): 3d6 damage.",
    "They fall into a pit 30 feet deep.",
    "The pit drops 30 feet to [[2]].",
    "The pit has a depth of 9 m.",
    "The bottom of the pit is 30 feet down.",
    "Whoever steps on it falls 30 feet into a spiked pit.",
  ],
  "light 15": [
    "A brazier sheds light in a 15-foot radius.",
    "A lamp on a chain casts bright light out to 15 feet and dim light for an additional 15 feet.",
    "Glowing moss illuminates a 15' radius.",
    "The room is lit by candles to a radius of fifteen feet.",
    "The torchlight reaches 15 feet.",
    "The light extends 15 feet.",
    "Light radius: 15 ft.",
    "The fire casts a 15-foot radius of light.",
  ],
  "room 30x40": [
    "The room is 30 by 40 feet.",
    "This chamber measures 40' x 30'.",
    "This 30x40 room is bare.",
    "A 30 ft. by 40 ft. hall, thick with dust.",
    "The hall is thirty feet wide and forty feet long.",
    "This 30-by-40-foot room smells of salt.",
    "The room is 6x8.",
    "You enter a 30-by-40-foot chamber.",
  ],
  "room 30x30": ["This 30-foot-square chamber is bare.", "The room is 30 feet on a side."],
  "round room 30": [
    "The circular chamber is 30 feet in diameter.",
    "This round room is 30 feet across.",
  ],
};

const OTHERS = [
  ["de", "ceiling 4,5", "Die Decke ist 4,5 m hoch."],
  ["de", "ceiling 25", "Ein Saal mit fünfundzwanzig Meter hoher Decke."],
  ["de", "pit 6", "Vor dem Altar liegt eine sechs Meter tiefe Fallgrube."],
  ["de", "light 6", "Eine Laterne erhellt einen Umkreis von 6 Metern."],
  ["de", "room 6x9", "Der Raum misst 6 mal 9 Meter."],
  ["fr", "ceiling 6", "Le plafond s'élève à six mètres."],
  ["fr", "pit 3", "Un tapis cache une fosse de 3 m de profondeur."],
  ["fr", "light 6", "Une torche éclaire dans un rayon de 6 mètres."],
  ["fr", "room 6x9", "La salle mesure 6 mètres sur 9."],
  ["es", "ceiling 6", "El techo tiene seis metros de altura."],
  ["es", "pit 35", "Hay un foso de treinta y cinco metros de profundidad."],
  ["es", "light 6", "Una antorcha ilumina un radio de 6 metros."],
  ["es", "room 6x9", "La sala mide 6 por 9 metros."],
];

const INNOCENT = [
  "A 10-foot statue holds up the ceiling.",
  "A 20-foot-tall pillar supports the ceiling.",
  "A chain hangs from the ceiling 10 feet above the floor.",
  "The hole in the ceiling is 5 feet high.",
  "A crack in the vaulted ceiling rises 30 feet.",
  "The mural on the ceiling is 20 feet wide.",
  "The ceiling is 2 feet thick.",
  "The ceiling is 10 feet higher than in the nave.",
  "The ceiling rises 10 feet toward the north.",
  "The ceiling is 6 feet high in the corner.",
  "The ceiling is 5 feet above the water.",
  "The ceiling is more than 20 feet high.",
  "The ceiling is 10–20 feet high.",
  "The ceiling is 1d6 x 10 feet high.",
  "The ceiling drops 1 foot a round.",
  "The ceiling was once 20 feet high.",
  "After three rounds the ceiling is 3 feet high.",
  "The ceiling is 3 feet high when the trap has sprung.",
  "In the alcove, the ceiling is 6 feet high.",
  "A crawlway leads east. The ceiling is 3 feet high.",
  "A hut stands here. Its roof is 8 feet high.",
  "A tunnel with a 5-foot ceiling leads north.",
  "In room 2 the ceiling is 8 feet high.",
  "The ceiling is 8 feet high in [[2]].",
  "#### The Alcove\n\nThe ceiling is 6 feet high.",
  "A 10-foot ceiling beam has fallen.",
  "A 10-foot pit blocks the way.",
  "The pit is 10 feet wide.",
  "The water in the pit is 3 feet deep.",
  "The mud at the bottom of the pit is 2 feet deep.",
  "A 12-foot-tall pit fiend waits.",
  "Beyond the door lies a 20-foot-deep pit.",
  "The spell creates a 10-foot-deep pit.",
  "A 10-foot-deep pit lies in the corridor.",
  "The sword sheds bright light in a 10-foot radius.",
  "If lit, the brazier sheds light in a 20-foot radius.",
  "A goblin carries a torch that sheds light in a 20-foot radius.",
  "The brazier explodes in a 10-foot radius.",
  "A shaft of light extends 20 feet up.",
  "Light crossbow, range 80 feet.",
  "**Fire beetle:** AC 4, HD 1+2, MV 120' (40'), glow reaches 10'.",
  "**Ogre:** Speed 40 ft., reach 5 ft., darkvision 60 ft., 2 x 1d6.",
  "The door opens on a 10x10 room.",
  "A 10x10 room lies beyond the door.",
  "The pool in the room is 10 by 20 feet.",
  "The next room is 20 by 20 feet.",
  "A 10x10 rug covers the room.",
  "A 10 x 10 foot vault is hidden under the floor.",
  "A stair leads down to a cave. The cave is 10 by 10 feet.",
  "Chains dangle from the soot-black ceiling, 10 feet above the floor.",
  "A lamp hangs from the room's ceiling 15 feet above the floor.",
  "The shrine's roof is 10 feet high.",
  "The coach roof is 8 feet high.",
  "A gazebo stands here. The roof is 10 feet high.",
  "A tomb with a 10-foot-high ceiling stands in the middle.",
  "The kiln has a 3-foot ceiling.",
  "The ceiling rises 10 feet, then stops.",
  "At the north end the ceiling is 10 feet high.",
  "Near the walls, the ceiling is only 6 feet high.",
  "The fire elemental sheds bright light in a 30-foot radius.",
  "Treasure: a crystal that sheds light in a 5-foot radius.",
  "In the chest is a hooded lantern (30' radius).",
  "The fire pit is 2 feet deep.",
  "Spiders lurk on the dark, webbed ceiling 30 feet up.",
  "A hole in the cracked and sagging old ceiling is 3 feet high.",
  "The fog that fills the room is 4 feet high.",
  "The pillar supporting the ceiling is 30 feet high.",
  "The carpet covering the room is 20 by 40 feet.",
  "The pool that dominates this chamber is 20 feet square.",
  "The moat surrounding the pit is 5 feet deep.",
  "Anyone who slips falls 10 feet into the pit and lands on a net.",
  "Bones fill the pit 3 feet deep.",
  "The pit is 3 feet deep in bones.",
];

describe("a measurement in the prose", () => {
  const cases = Object.entries(ENGLISH).flatMap(([map, texts]) => texts.map((text) => [text, map]));

  test.each(cases)("%s", (text, map) => {
    const found = codes(nave(WRONG, text)).filter((code) => code !== "shape-mismatch");
    expect(found).toEqual(["prose-contradicts-map"]);
    expect(codes(nave(map, text))).toEqual([]);
  });

  test.each(OTHERS)("in %s, for %s", (lang, map, text) => {
    const settings = [`lang: ${lang}`, "units: m"];
    expect(codes(nave(WRONG, text, ...settings))).toEqual(["prose-contradicts-map"]);
    expect(codes(nave(map, text, ...settings))).toEqual([]);
  });

  test.each(INNOCENT)("is none: %s", (text) => {
    expect(codes(nave(WRONG, text))).toEqual([]);
  });

  test.each([
    ["de", "Das Wasser in der Grube ist 1 m tief."],
    ["fr", "L'eau de la fosse fait 1 m de profondeur."],
    ["fr", "Le tapis de la salle mesure 2 mètres sur 3."],
    ["fr", "Au nord, le plafond s'élève à 2 mètres."],
    ["fr", "La statue qui soutient le plafond fait 3 m de haut."],
    ["es", "El agua del foso tiene 1 m de profundidad."],
    ["es", "La alfombra de la sala mide 2 por 3 metros."],
    ["es", "Al norte, el techo tiene 2 metros de altura."],
  ])("is none in %s: %s", (lang, text) => {
    expect(codes(nave(WRONG, text, `lang: ${lang}`, "units: m"))).toEqual([]);
  });

  test("is shown with its figure and the map's", () => {
    const [found] = analysed(
      nave("ceiling 40", "> Cold. The ceiling\n> is *twenty feet* high."),
    ).findings;
    expect(found.message).toBe("The text says the ceiling is 20 ft high, but the map says 40 ft.");
    expect([found.span, found.related[0].span].map(textOf)).toEqual(["twenty feet", "ceiling 40"]);
  });

  test("may be of a second pit, or of a hall in the same block", () => {
    expect(codes(nave("pit 10", "A 30-foot-deep pit. A 10-foot-deep pit."))).toEqual([]);
    const hall = 'room 20x20\nceiling 30\ndoor east to "Way"\nhall "Way" 5x20\nceiling 8';
    expect(codes(example(room("1. Nave", hall, "The ceiling is 8 feet high.")))).toEqual([]);
  });

  test("is left alone in a key with no map", () => {
    expect(codes(example(room("1. Nave", null, "The ceiling is 8 feet high.")))).toEqual([]);
  });
});

describe("move-to-map", () => {
  function fixed(source: string) {
    const { findings } = analysed(source);
    expect(findings).toMatchObject([{ code: "move-to-map", fixes: [{ safe: false }] }]);
    const [text] = applyEdits(findings[0].fixes[0].edits).values();
    expect(codes(text)).toEqual([]);
    return text;
  }
  const HIGH = "The ceiling is 20 feet high.";

  test.each([
    ["room 30x20", HIGH, "room 30x20\nceiling 20\n"],
    ["room 30x20 // nave", "The ceiling is 6 m high.", "// nave\nceiling 20\n"],
    ["room 30x20\ncovered pit at 5,5", "The pit is 30 feet deep.", "\ncovered pit 30 at 5,5\n"],
    ["room 30x20\nhall 5x20", HIGH, "room 30x20\nceiling 20\nhall 5x20"],
    ["room 30x20; hall 5x20", HIGH, "room 30x20; ceiling 20; hall 5x20"],
  ])("offers the statement for %j", (map, prose, expected) => {
    expect(fixed(nave(map, prose))).toContain(expected);
  });

  test("keeps the indentation of a list and the file's line ends", () => {
    const source = `1. Nave\n\n   \`\`\`map\n   room 30x20\n   \`\`\`\n\n   ${HIGH}\n`;
    expect(fixed(source.replaceAll("\n", "\r\n"))).toContain("30x20\r\n   ceiling 20\r\n");
  });

  test("gives a block to a room that has none", () => {
    const source = example(room("1. Hall", "door north to 2"), room("2. Nave", null, HIGH));
    expect(fixed(source)).toContain("### 2. Nave\n\n```map\nceiling 20\n```\n");
  });

  test("takes darkness by default for no word on a room's light", () => {
    const source = example(
      fence("map", "light none"),
      room("1. Hall", "room 20x20", "The torchlight reaches 20 feet."),
    );
    expect(fixed(source)).toContain("room 20x20\nlight 20");
  });
});

describe("table-gap", () => {
  function table(heading: string, results: string) {
    const rows = results.split(" | ").map((result) => `| ${result} | Rats |`);
    return [`| ${heading} | What |`, "|---|---|", ...rows].join("\n");
  }
  const messages = (...tables: string[]) =>
    check(example(room("1. Hall", null, tables.join("\n\n")))).map(({ message }) => message);

  test.each([
    ["d6", "1-2 | 4 | 6", "has no row for 3 and 5"],
    ["**1d8**", "1–4 | 5", "has no row for 6–8"],
    ["Roll (2d6)", "3–7 | 8–12", "has no row for 2"],
    ["W6", "1–4 | 3–6", "has more than one row for 3–4"],
    ["d4", "1 | 2 | 2 | 4", "has no row for 3, and has more than one row for 2"],
    ["d100", "01–50 | 52–00", "has no row for 51"],
    ["d66", "11–36 | 42–66", "has no row for 41"],
  ])("%s of %s %s", (heading, results, fault) => {
    expect(messages(table(heading, results))).toEqual([expect.stringContaining(`table ${fault}.`)]);
  });

  test.each([
    ["2d6", "2 | 3–11 | 12"],
    ["d%", "01–95 | 96–00"],
    ["d100", "00–49 | 50–99"],
    ["d10", "0 | 1–9"],
    ["d10", "0–4 | 5–9"],
    ["d6", "1, 3, 5 | 2, 4, 6"],
    ["d6", "2 or less | 3 to 5 | 6+"],
    ["d6", "0 | 1–6 | 7–8"],
    ["d6", "4–6 | 1–3"],
    ["d6+2", "3–5 | 6–8"],
    ["d66", "11–16 | 21–66"],
    ["d6", "1 | odd | even"],
    ["d20", "10+ | 15+ | 20+"],
    ["Level", "1 | 3"],
    ["Damage d6", "1 | 3"],
  ])("%s of %s is sound", (heading, results) => {
    expect(messages(table(heading, results))).toEqual([]);
  });

  test("a table may go on beside or below itself", () => {
    expect(
      messages("| d4 | A | d4 | A |\n|-|-|-|-|\n| 1 | x | 3 | x |\n| 2 | x | 4 | x |"),
    ).toEqual([]);
    expect(messages("| d4 | A | | A |\n|-|-|-|-|\n| 1 | x | 3 | x |\n| 2 | x | 4 | x |")).toEqual(
      [],
    );
    expect(messages(table("d4", "1 | 2"), table("d4", "3 | 4"), table("d4", "1–4"))).toEqual([]);
    expect(messages(table("d4", "1–4"), table("d4", "1–4"))).toEqual([]);
  });
});

describe("unfenced-statement", () => {
  const withProse = (prose: string) =>
    codes(example(room("1. Hall", null, prose), room("2. Nave", null)));

  test.each([
    "room 30x20",
    "Dust.\n\ndoor north to 2\n\nceiling 20\n\nstairs up to outside",
    "Room 30x20\nDoor north to 2",
    "- secret door east to 2",
    "    room 30x20",
    fence("", "room 30x20\nceling 20"),
    fence("dungeon", "door north to 2"),
  ])("finds %j", (prose) => {
    expect(withProse(prose)).toEqual(["unfenced-statement"]);
  });

  test.each([
    "Door north to 2.",
    "- Stairs down to room 2\n- Table 10x5",
    "- door to the kitchen",
    "ceiling 20",
    "Write `door north to 2` in the block",
    "````md\n```map\nroom 30x20\n```\n````",
    fence("", "Goblin, 2 x 1d6\nruns to 2 if hurt\nhates elves"),
  ])("passes %j", (prose) => {
    expect(withProse(prose)).toEqual([]);
  });
});

test("broken-reference looks at both ends of a range, and suggests a room", () => {
  const found = (prose: string) =>
    check(example(room("12. Hall", null, prose), room("13. Nave", null)));
  expect(found("See rooms 12–14.")).toMatchObject([{ message: "There is no room 14." }]);
  expect(found("See room 31.")).toMatchObject([{ hint: "Did you mean room 13?" }]);
  expect(found("See rooms 12–13.")).toEqual([]);
});

test("a sentence of filler words alone is passed over", () => {
  const source = nave("room 20x20\ndoor south to 2", "Exactly. A door leads north. Always.");
  expect(check(source)).toMatchObject([{ code: "exit-mismatch" }]);
});
