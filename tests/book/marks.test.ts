// What the prose can ask of the book: sizes of pictures, links to headings, handouts, and the index.
import { expect, test } from "vitest";
import { check } from "../../src/index.js";
import { readerOf, rooms } from "../support/dungeon.js";
import { png } from "../support/images.js";
import { book, filler, textOf } from "./support.js";

const files = { "a.png": png(400, 200), "tall.png": png(170, 220) };

test.each([
  ["![A](a.png)", 255],
  ["![A](a.png){width=25%}", 63.75],
  ['<img src="a.png" width="80">', 60],
  ["![[a.png|80]]", 60],
  ["![A](a.png){width=2in}", 144],
  ["![A](a.png){width=5in}", 360],
  ["![A](a.png){width=900%}", 528],
  ["![A](a.png){width=0}", 255],
  ["![A](a.png){height=1in}", 144],
  ['<img src="a.png" height="40" style="width:auto">', 60],
  ['<img src="a.png" width="80" height="80">', 60],
  ["![A](a.png){width=2EM}", 19],
  ["![A](a.png){.wide}", 528],
  ["![A](a.png){.wide width=50%}", 264],
  ["![A](a.png){.page}", 528],
  ["![A](tall.png){.page}", 612],
])("%s is %d points wide", async (picture, width) => {
  const { pages } = await book(`### 1. Hall\n\nBefore.\n\n${picture}\n\nAfter.`, { files });
  expect(pages.flatMap(({ pictures }) => pictures)).toMatchObject([
    { width: expect.closeTo(width, 1) },
  ]);
  expect(pages).toHaveLength(picture.includes(".page") ? 3 : 1);
});

test.each([
  ["{width=half}", 1],
  ["{width=0 height=3ft}", 2],
  ["{width:auto,height:80px}", 0],
])("a picture's size of %s gets %d hints", (size, count) => {
  const found = check(`### 1. Hall\n\n![A](a.png)${size}`, { reader: readerOf(files) });
  expect(found.map(({ code }) => code)).toEqual(Array(count).fill("unused-size"));
});

test("a picture that fills a page of a room's entry has it to itself", async () => {
  const { pages } = await book(`${rooms("room 30x20")}\n![A](tall.png){.page}\n\nAfter.`, {
    files,
  });
  expect(pages.find(({ pictures }) => pictures.length > 0)!.texts).toEqual([]);
});

test("a link to any heading leads there, and gives its page if that is another", async () => {
  const source = [
    "### 1. Yard",
    "A [wax guard](#wax-guard); [[Wax Guard]]; [loot](#gold); [[#Hoard]]; [again](#hoard-1); [near](#here); [nothing](#no-such).",
    "#### Here\n\nMud.\n\n<!-- page -->\n\n## Wax Guard\n\nTall.\n\n### Hoard {#gold}\n\nCoins.",
    "<!-- page -->\n\n### Hoard\n\nGems.",
  ].join("\n\n");
  const { pages } = await book(source);
  expect(pages[0]!.prose.replace(/\s/g, " ")).toContain(
    "A wax guard (p. 2); Wax Guard (p. 2); loot (p. 2); Hoard (p. 2); again (p. 3); near; nothing.",
  );
  expect(new Set(pages[0]!.links.map(({ to }) => to!.page))).toEqual(new Set([1, 2, 3]));
  expect(check(source)).toMatchObject([{ code: "dead-anchor", severity: "hint", line: 3 }]);
});

test("links to what isn't a heading of this dungeon are no dead anchors", () => {
  const links =
    '[a](other.md#gone) [b](#top) [c](#the-tomb) [[#^block]] [[Some Note]] [d](#own) <a name="own"></a>';
  expect(check(`# The Tomb\n\n### 1. Hall\n\n${links}`)).toEqual([]);
});

test.each([
  [
    "after the rooms",
    "## Letter {.handout}\n\nCome to room 2.\n\n### Postscript\n\nSoon.\n\n## Notes\n\nHe lies.",
  ],
  [
    "in a room",
    "#### Letter {.handout}\n\nCome to room 2.\n\n##### Postscript\n\nSoon.\n\n#### Notes\n\nHe lies.",
  ],
])("a handout %s has a page with nothing else on it", async (_, handout) => {
  const { pages, prose } = await book(
    `---\nexits: true\n---\n${rooms("room; door north to 2", "room")}\n${handout}`,
  );
  const page = pages.find((one) => one.prose.includes("Soon."))!;
  expect(textOf(page)).toBe("Letter Come to room 2. Postscript Soon.");
  expect(prose).toContain("Notes He lies.");
});

test.each(["letter", "digest"])(
  "the index on %s lists rooms, creatures, keys, locks and terms",
  async (paper) => {
    const { pages, pageWith } = await book(
      [
        `---\npaper: ${paper}\nappendix: [index]\n---\n# Tomb\n\n## Lore\n\n${filler(1200)} [Ember]{.index}.`,
        '### 1. The Zoo\n\n```map\nroom; key "brass key"; monster "apes" 3; locked "brass key" door north to 2\n```\n\nDust.',
        "### 2. Éyrie\n\n| d2 | Find |\n|---|---|\n| 1 | [ember]{.index} |\n| 2 | [ember]{.index} |",
      ].join("\n\n"),
    );
    const [lore, zoo, eyrie] = ["Ember.", "1 The Zoo", "2 Éyrie"].map(
      (words) => `(p. ${pageWith(words).number})`,
    );
    expect(lore).not.toBe("(p. 1)");
    expect(pages.at(-1)!.prose).toBe(
      `Index Apes 1 ${zoo} Brass key 1 ${zoo}; lock in 1 ${zoo}, 2 ${eyrie} Ember Lore ${lore}, 2 ${eyrie} Éyrie 2 ${eyrie} Zoo, The 1 ${zoo}`,
    );
  },
);

test.each([
  ["de", /Öl .* Zug/],
  ["sv", /Zug .* Öl/],
])("the index is in the order of %s", async (lang, order) => {
  const { pages } = await book(
    `---\nlang: ${lang}\nappendix: index\n---\n### 1. Zug\n\nA.\n\n### 2. Öl\n\nB.`,
  );
  expect(pages.at(-1)!.prose).toMatch(order);
});

test("a long index in a book of one column loses no line", async () => {
  const terms = Array.from({ length: 250 }, (_, i) => `Term${i}`);
  const marked = terms.map((term) => `[${term}]{.index}`).join(" ");
  const { prose } = await book(`---\npaper: a5\nappendix: index\n---\n### 1. Hall\n\n${marked}`);
  expect(prose.slice(prose.lastIndexOf("Index")).match(/Term\d+/g)).toEqual(terms);
});

test("a handout with a number is no room, and keeps its picture on its page", async () => {
  const { pages } = await book(
    `### 1. Hall\n\nDust.\n\n### 2. The Chart {.handout}\n\n![A](tall.png){.page}`,
    { files },
  );
  expect(pages.map(textOf).slice(1)).toEqual(["2. The Chart"]);
  expect(pages[1]!.pictures).toHaveLength(1);
});

test("words and the page that follows them are one link, whatever their styles", async () => {
  const { pages } = await book(
    "### 1. Yard\n\nSee [the *old* well](#well).\n\n<!-- page -->\n\n## Well\n\nDeep.",
  );
  const [first, last] = [/^the/, /\(p\.\s2\)/].map((words) =>
    pages[0]!.texts.find(({ text }) => words.test(text.trim()))!,
  );
  const [link, ...others] = pages[0]!.links.filter(({ to }) => to!.page === 2);
  expect(others).toEqual([]);
  expect(link.x).toBeCloseTo(first.x, 0);
  expect(link.x + link.width).toBeCloseTo(last.x + last.width, 0);
});
