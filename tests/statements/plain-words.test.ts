import { expect, test } from "vitest";
import { classify } from "../../grammar/classify.js";
import { tokenize } from "../../grammar/tokens.js";
import { PLURALS, SPELLINGS } from "../../grammar/words.js";
import { applyEdits } from "../../src/base/diagnostics/span.js";
import { check } from "../../src/index.js";
import { printStatement } from "../../src/syntax/print.js";
import { readStatement } from "../../src/syntax/reader/read.js";
import { analysed, codes, rooms } from "../support/dungeon.js";
import { FEET, METRES, modelOf } from "./support.js";

function tidied(text: string) {
  const { phrase, faults } = readStatement(text, FEET);
  return phrase ? printStatement(phrase, "ft") : faults[0]!.message;
}

test.each([
  ["30 ft square room", "square room 30ft"],
  ["tower 20 feet square", "square tower 20ft"],
  ["10 foot square pit 20 deep", "pit 20 size 10ft"],
  ["cave 30 ft square", "cave 30ft"],
  ["30x40 chamber", "room 30x40"],
  ["dim light", "light dim"],
  ["lit by torches", "light torch"],
  ["No light", "light none"],
  ["open to the sky", "ceiling open"],
  ["oak door north to 2", "wooden door north to 2"],
  ["8 pillars along the walls", "pillar 8 around"],
  ["6 tombstones in the nw corner", "grave 6 at nw"],
  ["4 pillars", "pillar 4"],
  ["a pair of braziers", "brazier 2"],
  ["barrel x3", "barrel 3"],
  ["3x casks", "barrel 3"],
  ["3 barrels in the north east corner", "barrel 3 at ne"],
  ["a statue in each corner", "statue 4 in the corners"],
  ["one statue in each corner", "statue 4 in the corners"],
  ["one urn in the corners", "urn count 1 in the corners"],
  ["skeleton beside the altar", "bones count 1 beside altar"],
  ["bones count 1 beside altar", "bones count 1 beside altar"],
  ["toadstool in a corner", "mushrooms count 1 in a corner"],
  ["skeletons beside the altar", "bones beside altar"],
  ["sliding wall north to 3 opens in river", "sliding wall north to 3 opens in river"],
  ["ponds size 10x5 in a corner", "pools size 10x5 in a corner"],
  ["puddles beside the well", "round pools size 5 beside well"],
  ["anvil radius 250000", "round anvil size 500000"],
  ["2 urns in every corner", "urn 8 in the corners"],
  ["four braziers, one in each corner", "brazier 4 in the corners"],
  ["one idol in each niche", "statue in the alcoves"],
  ["water from west to east", "river from west to east"],
  ["stream running north to south", "river from north to south"],
  ["bridge over the chasm", "bridge on chasm"],
  ["corridor to 2 stairs down", "passage stairs down to 2"],
  ["passage ne to 2 stairs up", "passage stairs up northeast to 2"],
  ["passage east to 2 stairs down", "stairs down east to 2"],
  ["corridor east to 2 via 40 with stairs up", "stairs up east to 2 via 40"],
  ["an idol in each niche", "statue in the alcoves"],
  ["three statues north", "statue 3 along north"],
  ["8 columns in two rows", "pillar 2 rows of 4"],
  ["2 rows of 4 pillars", "pillar 2 rows of 4"],
  ["two rows of pillars", "pillar 2 rows"],
  ["a row of pillars along the north wall", "pillars along north"],
  ["bookshelves along the western wall", "shelf along west"],
  ["4 skeletons", "bones 4"],
  ["3 webs", "web count 3"],
  ["3 round rugs", "round rug count 3"],
  ["2 pits, 10 deep", "pit 10 count 2"],
  ["altar north", "altar at north"],
  ["statue in the middle of the north wall", "statue at north"],
  ["fountain in the centre of the room", "fountain at center"],
  ["throne on the dais", "throne on dais"],
  ["4 stools around the table", "chair 4 beside table"],
  ["anvil next to the forge", "anvil beside forge"],
  ["table and chairs", "table with chairs"],
  ["pool", "round water size 10"],
  ["pool 10x15", "water size 10x15"],
  ["pressure plate", "trap"],
  ['trap "poison darts" north', 'trap "poison darts" at north'],
  ['chest "brass key" locked', 'chest locked "brass key"'],
  ["room 30x30, 15 high", "room 30x30x15"],
  ["pit 10x10x20", "pit 20 size 10x10"],
  ["dais 15x10x2", "dais size 15x10 height 2"],
  ["round room radius 15", "round room 30"],
  ["pit 10 across, 20 deep", "round pit 20 size 10"],
  ["well 30 deep", "well depth 30"],
  ["2 niches in the east wall", "alcove 2 along east"],
  ["3 windows north", "window 3 along north"],
  ["window north 3 along", "window 3 along north"],
  ["window north at 5 15 25", "windows north at 5 15 25"],
  ["door north to 2, 10 feet from the west corner", "door north at 10ft to 2"],
  ["door north to 2, 10 from the east end", "door north 10 from east to 2"],
  ["door in the middle of the north wall to 2", "door north at center to 2"],
  ["corridor east 40 ft to 2", "passage east to 2 via 40ft"],
  ["crawlway east to 2", "passage east to 2 by crawl"],
  ["trapdoor in the floor to 3", "trapdoor - to 3"],
  ["ceiling trapdoor to 3", "trapdoor + to 3"],
  ["bar along the north wall", "counter along north"],
  ["stone altar north", 'altar "stone altar" at north'],
  ["4 cracked marble pillars", 'pillar "cracked marble pillars" 4'],
  ['locked iron chest "brass key"', 'chest "iron chest" locked "brass key"'],
  ["locked oak chest", "locked oak chest"],
  ["locked wood chest", "locked wood chest"],
  ["oak table with 4 chairs", 'table "oak table" with 4 chairs'],
  ["3 round oak tables", 'round table "oak tables" count 3'],
  ["3 round tables in a corner", "round table count 3 in a corner"],
  ["3 round tables with 4 stools each", "round table count 3 with 4 chairs each"],
  ["2 tables, each with a bench", "table 2 with bench each"],
  ["closed door east to 3", "door east to 3"],
  ["locked back door north to outside", "locked door north to outside"],
  ["trapdoor - to 3, shut, unlocked", "trapdoor - to 3"],
  ["double bed at ne", "bed size 7.5 at ne"],
  ["wine racks along north", "wine rack along north"],
  ["underground river from north to south", "river from north to south"],
  ["one way door north to 2", "one-way door north to 2"],
])("%s is %s", (written, tidy) => {
  expect(tidied(written)).toBe(tidy);
  expect(tidied(tidy)).toBe(tidy);
});

test("every plural is read as its singular is", () => {
  expect(PLURALS.get("bookshelves")).toBe("bookshelf");
  for (const [plural, singular] of PLURALS)
    expect(classify(tokenize(plural)).noun, plural).toBe(SPELLINGS.get(singular));
});

test("a pool is two squares across in any units", () => {
  expect(readStatement("pool", METRES).phrase?.size).toEqual({ width: 3 });
});

test.each([
  ["web 10", "`size 10` or `count 10`"],
  ["4 urns in each corner", "`urn count 16 in the corners`"],
  ["2 urns in each alcove", "`urn in each alcove`"],
  ["door east to 2 stairs down", "`door east to 2 steps down`"],
  ["pillars every 10 feet", "`2 rows of 4`"],
  ["curtain across the room", "`curtain from west to east`"],
  ["cage hanging from the ceiling", "`cage`"],
  ["chest at the foot of the bed", "`chest beside bed`"],
  ["hole in the floor 10x10", "`pit 10x10`"],
  ["well 30", "`depth 30`"],
  ["7 pillars in 2 rows", "`pillar 2 rows of 4`"],
  ["3 statues at 0,0 5,5", "a point for each"],
  ["door north at 10 2", "`to 2`"],
  ["3 windows", "`window 3 along north`"],
  ["2 tables with 4 chairs", "`chair 4 beside table`"],
  ["3 tables with 4 chairs", "`with 4 chairs each`"],
  ["secret chute to 9", "`covered pit to 9`"],
  ["treasure", "belongs in the prose"],
  ["bed and chest", "`bed; chest`"],
  ["loom at 5,5", '`mark "loom" at 5,5`'],
  ["3 looms along north", '`secret mark "looms" 3 along north`'],
  ["iron maiden", '`mark "iron maiden"`'],
  ["water wheel", '`mark "water wheel"`'],
  ["scything blade", '`trap "scything blade"`'],
  ["invisible bridge", '`bridge "invisible bridge"`'],
  ['stone altar "Moloch"', "Keep one"],
  ["open closed door north", "It is shut unless"],
  ["tables along north with 2 chairs each", "`3 tables with 4 chairs each`"],
  ["3 tables each", "`3 tables with 4 chairs each`"],
  ["900 tables with 900 chairs each", "Divide them"],
  ['passage south to outside river "the sea"', '`passage south to outside "the sea" river`'],
  ["deep pool", "`pool depth 10`"],
  ['stairs down to 2 locked "key"', "`locked trapdoor - to 9`"],
  ['monster "eel" in the gloom', 'Write `monster "eel"`'],
  ['monster "troll" under the bridge', 'Write `monster "troll" on the bridge`'],
  ["chest behind the altar", "give both a place"],
  ["hatchway north to 2", "`passage north to 2`"],
  ["tabel", "Did you mean `table`?"],
  ["dart trap at north door", "`trapped door north`"],
  ["door north to 2 and 3", "`door north to 2; door north to 3`"],
  ["door north to 2, locked, DC 15", "`door north to 2, locked`"],
  ["statues along the north and south walls", "`statues along north; statues along south`"],
  ["L-shaped room 40x30", "`room 40x30; cut 20x15 at ne`"],
])("%s gets the hint %s", (written, hint) => {
  const { phrase, faults } = readStatement(written, FEET);
  expect(phrase).toBeNull();
  expect(faults[0]!.hint).toContain(hint);
});

test.each(["loom", "bell", "gong", "mural", "sealing", "stake"])("%s is no slip", (word) => {
  expect(readStatement(word, FEET).faults[0]!.hint).not.toContain("Did you mean");
});

test.each([
  ["pillars", "pillar 4"],
  ["pillar 2x4", "pillar 2 rows of 4"],
  ["3 round tables", "round table count 3"],
  ["shelf size 20x5 at east", "shelf size 5x20 at east"],
  ["windows north", "window 2 along north"],
])("%s keeps its meaning, with a hint that writes %s", (written, meant) => {
  const source = rooms(`room 20x40\n${written}`);
  const { findings, layout } = analysed(source);
  expect(findings).toMatchObject([{ code: "likely-misread", severity: "hint" }]);
  expect(
    [...layout.things.values()].flatMap(({ boxes }) => boxes).length + layout.corridors.size,
  ).toBe(1);
  const [fixed] = applyEdits(findings[0]!.fixes![0]!.edits).values();
  expect(fixed).toBe(rooms(`room 20x40\n${meant}`));
  expect(codes(fixed!)).toEqual([]);
});

test.each([
  "pool 10x10",
  "rug size 10",
  "table 10x5 north",
  "3 beds 5x10",
  "shelf 5x20 along west",
  "water from west to east",
  "door ne to 2",
  "stairs down east to 2",
  "well 5x5, 30 deep",
  "a door to 2",
  "pit 10x10 north",
  "stone altar at north",
  "closed door north to 2",
])("in prose, %s is no lost statement", (line) => {
  // The offer to put a size or an exit on the map is about the sentence, and only a hint.
  const found = check(`${rooms("room", "room")}\n- ${line}\n`);
  expect(found.filter(({ code }) => code !== "missing-from-map")).toEqual([]);
});

test.each([
  ["room 30x30x15", "missing-from-map"],
  ["3 windows north to outside", "missing-from-map"],
])("in prose, %s is only held against the map", (line, code) => {
  const source = `${rooms("room", "room")}\n- ${line}\n`;
  expect(check(source)).toMatchObject([{ code, severity: "hint" }]);
});

test("a light may share its name with a newer word", () => {
  const lights = "---\nlights: {forge: 15, orb of dawn: 30, two: 5}\n---\n\n";
  const { rooms: lit, marks } = modelOf(
    lights + rooms("light forge", "forge light", "light orb of dawn", "light two", "light torches"),
  );
  expect(marks).toEqual([]);
  expect(lit.map(({ details }) => details.light?.radius)).toEqual([15, 15, 30, 5, 20]);
  expect(tidied("light forge")).toBe("light forge");
});

test("a room's third figure is its ceiling", () => {
  expect(modelOf(rooms("room 30x30x15")).rooms[0]!.details.ceiling).toMatchObject({ height: 15 });
  expect(modelOf(rooms("room 30x30x15; ceiling 20")).marks).toEqual([
    "conflicting-statement: ceiling 20",
  ]);
});

test("a square tower is square, and dim light is the author's if they name it", () => {
  const source = rooms("square tower 20; dim light");
  const [room] = analysed(source).dungeon.rooms;
  expect(room!.site).toMatchObject({ shapes: [{ form: "rectangle" }] });
  expect(room!.details.light?.radius).toBe(10);
  const [own] = analysed(`---\nlights: { dim: 25 }\n---\n${source}`).dungeon.rooms;
  expect(own!.details.light?.radius).toBe(25);
});

test("`square` never overrules a size, nor turns a count into one", () => {
  expect(tidied("square room 30x40")).toBe("This room says both `square` and `30x40`.");
  expect(tidied("4 square pillars")).toBe("`square` doesn't go with `pillars`.");
});

test("furniture that the map doesn't know is not offered as a creature", () => {
  expect(check(rooms("room; 4 looms along north"))[0].hint).not.toContain("monster");
});
