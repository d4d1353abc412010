import { expect, test } from "vitest";
import type { Frame, Item, StructureTag } from "../../src/graphics/frame.js";
import type { Publication } from "../../src/graphics/publication.js";
import { moved, rectangle, tagged } from "../../src/graphics/shapes.js";
import { toPdf } from "../../src/graphics/writers/pdf.js";
import { Operators } from "../../src/graphics/writers/pdf/operators.js";
import { nodeHost } from "../../src/node/host.js";
import { FONTS as fonts } from "../support/dungeon.js";
import { readPdf } from "../support/pdf.js";

const pdfOf = (pages: Frame[], publication: Publication) =>
  toPdf(pages, publication, fonts, nodeHost());
const style = { font: "serif", size: 10, fill: "#000000" } as const;
const page = (...items: Item[]) => ({ width: 300, height: 200, items });
const paragraph = (): StructureTag => ({ role: "P", parent: null });

test("text stands where it was measured, and copies out as written", async () => {
  const text = "Official affluent AVATAR, Příliš ώρα ёж q\u0301 (x) \\ ◆";
  const pdf = await readPdf(
    await pdfOf([page(tagged(fonts.line(text, style, 20, 50), paragraph()))], { title: "T" }),
  );
  expect(pdf.prose).toBe(text);
  const last = pdf.pages[0]!.texts.at(-1)!;
  expect(last.x + last.width).toBeCloseTo(20 + fonts.width(text, style), 0);
  expect(last.y + last.height).toBeCloseTo(50, 1);
});

test("a hyphen that breaks a word isn't copied, and the author's is", async () => {
  const first = { ...fonts.line("well-lit cata-", style, 20, 50)[0]!, hyphenated: true };
  const items = [first, ...fonts.line("comb", style, 20, 62)];
  const pdf = await readPdf(await pdfOf([page(tagged(items, paragraph()))], { title: "T" }));
  expect(pdf.prose).toBe("well-lit catacomb");
});

test("a word copies out as it was typed each time, however it stood before", async () => {
  const run = (y: number, how = {}) => ({ ...fonts.line("“a” o’er- ", style, 20, y)[0]!, ...how });
  const broken = run(62, { text: "“a” o’er-", curled: true, hyphenated: true });
  const items = [run(50), broken, run(74, { curled: true }), run(86)];
  const pdf = await readPdf(await pdfOf([page(tagged(items, paragraph()))], { title: "T" }));
  expect(pdf.prose).toBe(`“a” o’er- "a" o'er"a" o'er- “a” o’er-`);
});

test("a halo doesn't double its text", async () => {
  const halo = { colour: "#ffffff", width: 2 };
  const pdf = await readPdf(
    await pdfOf([page(...fonts.line("S+", { ...style, halo }, 20, 50))], { title: "T" }),
  );
  expect(pdf.pages[0]!.furniture).toBe("S+");
});

test("links follow transforms, and none dangles or shows through a clip", async () => {
  const box = { x: 0, y: 0, width: 10, height: 10 };
  const to = (anchor: string): Item => ({ type: "hotspot", box, to: { anchor } });
  const clipped: Item = { type: "group", items: [to("é")], clip: rectangle({ ...box, x: 50 }) };
  const pdf = await readPdf(
    await pdfOf([page(moved([to("é"), to("nowhere"), clipped], 30, 40)), page()], {
      title: "Tomb <1>",
      authors: ["A", "B"],
      lang: "de",
      anchors: new Map([["é", { page: 1, x: 5, y: 70 }]]),
      bookmarks: [
        { title: "Ebene", anchor: "é", depth: 1 },
        { title: "Höhle", anchor: "é", depth: 3 },
      ],
    }),
  );
  expect(pdf.pages[0]!.links).toEqual([{ ...box, x: 30, y: 40, to: { page: 2, x: 5, y: 70 } }]);
  expect(pdf.bookmarks).toEqual([
    { title: "Ebene", page: 2, children: [{ title: "Höhle", page: 2, children: [] }] },
  ]);
  expect(pdf.info).toMatchObject({ Title: "Tomb <1>", Author: "A, B", Language: "de" });
});

test.each([
  [0, "0"],
  [-0.001, "0"],
  [0.05, "0.05"],
  [-12.5, "-12.5"],
  [100, "100"],
  [99.999, "100"],
  [1000.07, "1000.07"],
  [30_000_000.25, "30000000.3"],
  [-3e9, "-2147483647"],
])("the number %d is written %s", (value, written) => {
  expect(new TextDecoder().decode(new Operators().number(value).take()!)).toBe(`${written} `);
});
