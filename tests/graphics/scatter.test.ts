import { expect, test } from "vitest";
import type { Item, PathSegment } from "../../src/graphics/frame.js";
import { motifsOf } from "../../src/graphics/motifs.js";
import { line, moved, path } from "../../src/graphics/shapes.js";
import { toPdf } from "../../src/graphics/writers/pdf.js";
import { toSvg } from "../../src/graphics/writers/svg.js";
import { Folder } from "../../src/host/folder.js";
import { openImage, type Image } from "../../src/host/image.js";
import { nodeHost } from "../../src/node/host.js";
import { difference, drawMap, drawPages } from "../golden/pictures.js";
import { FONTS, readerOf } from "../support/dungeon.js";
import { png } from "../support/images.js";

const SHAPES = [
  [-120, -90, 100, 127, 0, 60, -127, 60],
  [0, 0, 90, -70],
];
const PLACES = [
  [0, 200, 300],
  [1, 900, 150],
  [0, 600, 700],
  [1, 150, 800],
] as const;
const UNIT = 0.17;
const stroke = { colour: "#802010", width: 3, cap: "round" } as const;

const scatter: Item = {
  type: "scatter",
  motifs: motifsOf("X", SHAPES),
  unit: UNIT,
  places: PLACES.flat(),
  stroke,
};
const segments: PathSegment[] = [];
for (const [motif, x, y] of PLACES) {
  const ends = SHAPES[motif].map((value, i) => (value + (i % 2 ? y : x)) * UNIT);
  for (let i = 0; i < ends.length; i += 4)
    segments.push(...line(ends[i], ends[i + 1], ends[i + 2], ends[i + 3]));
}

/** A line follows the item, to show that its place and its stroke are left as they were. */
const frameOf = (...items: Item[]) => ({
  width: 200,
  height: 200,
  items: [moved([...items, path(line(10, 170, 180, 170), { stroke })], 5, 10)],
});
const FRAMES = [frameOf(scatter), frameOf(path(segments, { stroke })), frameOf()];

test("motifs in an SVG look like their strokes drawn one by one", () => {
  const [scattered, drawn, bare] = FRAMES.map((frame) =>
    drawMap(new TextEncoder().encode(toSvg(frame, FONTS))),
  );
  expect(difference(scattered, drawn)).toBeNull();
  expect(difference(scattered, bare)).not.toBeNull();
});

test("so do those in a PDF, on each page that has them", async () => {
  const pdf = await toPdf([...FRAMES, FRAMES[0]], { title: "T" }, FONTS, nodeHost());
  const [scattered, drawn, bare, again] = await drawPages(pdf);
  expect(difference(scattered, drawn)).toBeNull();
  expect(difference(again, drawn)).toBeNull();
  expect(difference(scattered, bare)).not.toBeNull();
});

test("a page with a picture has its motifs too, and no other page lists the picture", async () => {
  const image = openImage(new Folder(readerOf({ "a.png": png(4, 4) })), "a.png") as Image;
  const picture: Item = { type: "picture", box: { x: 150, y: 130, width: 30, height: 30 }, image };
  const frames = [
    frameOf(picture, scatter),
    frameOf(picture, path(segments, { stroke })),
    FRAMES[0],
  ];
  // A press's file has no object streams, so its lists can be read as text.
  const pdf = await toPdf(frames, { title: "T" }, FONTS, nodeHost(), { purpose: "press" });
  const [scattered, drawn] = await drawPages(pdf);
  expect(difference(scattered, drawn)).toBeNull();
  const lists = Buffer.from(pdf)
    .toString("latin1")
    .match(/<<[^<>]*\/X0 \d+ 0 R[^<>]*>>/g)!;
  expect(lists.map((list) => list.includes("/I0 "))).toEqual([true, true, false]);
});
