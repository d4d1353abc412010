// How maps share pages with the key, and what they say of the rooms beyond.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generate } from "../../bench/generate.js";
import { centerOf, holds } from "../../src/base/geometry/box.js";
import { cropsOf } from "../../src/book/maps/crops.js";
import { boxOf, drawMap } from "../../src/map/draw.js";
import { planLevels } from "../../src/plan/make-plan.js";
import { LOOK, plansOf, symbolsIn } from "../map/drawn.js";
import { analysed, rooms, sample } from "../support/dungeon.js";
import type { PdfBox } from "../support/pdf.js";
import { book, filler, withRole } from "./support.js";

const read = (name: string) => readFileSync(new URL(`cases/${name}.txt`, import.meta.url), "utf8");
/** Each room has a page of its own. */
const paged = (...blocks: string[]) =>
  `# Tomb\n\n${filler(80)}\n\n${rooms(...blocks).replaceAll("Dust.", "Dust.\n\n<!-- page -->")}`;

test("twelve rooms of one line each take one page", async () => {
  expect((await book(read("one-page-12"))).pages).toHaveLength(1);
});

test("a tiny room's map is no taller than the room needs", async () => {
  const { pages } = await book(read("privy-page"));
  expect(withRole(pages.at(-1)!, /^H/)[0]!.y).toBeLessThan(200);
});

test("a level of 100 rooms has one sheet of letter", async () => {
  const { pages, prose } = await book(generate({ rooms: 100, words: 1 }));
  expect(prose).not.toContain("Sheet 1");
  const numbers = Array.from({ length: 100 }, (_, i) => `${i + 1}`);
  expect(pages.some(({ labels }) => numbers.every((number) => labels.includes(number)))).toBe(true);
});

test("where a level is split, every room is whole on a sheet", () => {
  const { dungeon, layout } = analysed(generate({ rooms: 100, words: 1 }));
  const plan = [...planLevels(dungeon, layout, "gm").values()][0]!();
  const crops = cropsOf(plan, 7, ({ width, height }) => Math.min(300 / width, 400 / height));
  expect(crops.length).toBeGreaterThan(3);
  const cut = plan.rooms.filter(
    ({ room }) => !crops.some((crop) => holds(crop, boxOf(plan, room.id)!)),
  );
  expect(cut.map(({ room }) => room.id)).toEqual([]);
});

test("a page's map names the keyed room beyond a hall", async () => {
  const junction = 'room; door north to "Junction B"\nhall "Junction B" 5x5; passage east to 3';
  const { pageWith } = await book(paged("room; door east to 2", junction, "room"));
  const labels = pageWith("3 Place").labels.join(" ");
  expect(labels).toMatch(/to 2 ?, p/);
  expect(labels).not.toContain("Junction");
});

test.each(["0,0", "5,0", "10,0", "0,5", "10,5"])(
  "an exit's label keeps off the depth of a pit at %s",
  async (at) => {
    const source = paged(
      "room; door south to 2; door east to 3",
      `room 15x15; pit 77 at ${at}; door east to 4`,
      "room; passage south to 4",
      "room",
    );
    const { texts } = (await book(source, { paper: "a5" })).pageWith("2 Place");
    const depth = texts.find(({ text }) => text.trim() === "77")!;
    const gap = (a: PdfBox, b: PdfBox) =>
      Math.max(
        a.x - b.x - b.width,
        b.x - a.x - a.width,
        a.y - b.y - b.height,
        b.y - a.y - a.height,
      );
    const labels = texts.filter(({ text }) => /^to\b|p\.\s\d/.test(text));
    expect(labels.length).toBeGreaterThan(1);
    for (const label of labels) expect(gap(label, depth)).toBeGreaterThan(label.size);
  },
);

test("the exits line names what bars a way, from either side", async () => {
  const { prose } = await book(
    `---\nexits: true\n---\n${rooms('room; key "k"; locked "k" iron door north to 2; locked trapdoor down to 3', "room; door east to 3", "room; stuck door west to 2")}`,
  );
  expect(prose).toContain("South, passage, then door (locked: k, iron) to 1");
  expect(prose).toContain("East, door, then door (stuck) to 3");
  expect(prose).toMatch(/Up, trapdoor[^;.]*\(locked\) to 1/);
});

test("in a cave system, the exits line gives the route and the hours", async () => {
  const { prose } = await book(
    sample("stolen-river.dungeon.md").replace("---\n", "---\nexits: true\n"),
  );
  expect(prose).toMatch(/passage \(chimney, 3\sh\) to C3/);
});

test("on a page's map, no label of a hall's exit stands on a room's floor", () => {
  const [plan] = plansOf(
    rooms(
      'room 40x40 at 0,10; door north to "Way"\nhall "Way" 5x5 at 15,0; passage west to 2; passage east to 3',
      "room 10x5 at 0,0",
      "room 15x5 at 25,0",
    ),
  );
  const crop = { x: -0.2, y: -0.2, width: 8.4, height: 10.4 };
  const map = drawMap(plan!, {
    ...LOOK,
    square: 9,
    crop,
    focus: new Set(["1:1"]),
    pageOf: () => 12,
  });
  expect(symbolsIn(map, "number")).not.toEqual([]);
  const floor = map.origin.y + 2 * map.square;
  expect(symbolsIn(map, "destination").filter(({ box }) => box.y > floor)).toEqual([]);
});

test.each([60, 200, 350])(
  "a building's map stays large after a title and %i words",
  async (words) => {
    const ruler = 'mark "west" as W at 5,15; mark "east" as E at 30,15';
    const storey = rooms(`room 40x30; door north to 2; ${ruler}`, "room 40x20");
    const key = storey.replaceAll("Dust.", filler(400));
    const { pages } = await book(
      `# Inn\n\n${filler(words)}\n\n## Level 1\n\n\`\`\`map\nbuilding\n\`\`\`\n\n${key}`,
    );
    const texts = pages.flatMap((page) => withRole(page, /^Figure$/));
    const [west, east] = ["W", "E"].map((letter) => texts.find(({ text }) => text === letter)!);
    expect((centerOf(east!).x - centerOf(west!).x) / 5).toBeGreaterThan(19.5);
  },
);
