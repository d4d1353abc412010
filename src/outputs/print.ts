/* The files for a print-on-demand service. Lengths are in points. */
import type { Size } from "../base/geometry/box.js";
import { Refusal } from "../base/refusal.js";
import { makeBook, type Book } from "../book/book.js";
import { coversOf } from "../book/covers.js";
import { HEAD_ROOM } from "../book/pages/header-footer.js";
import { pageFormat, type PageFormat } from "../book/paper.js";
import type { Frame } from "../graphics/frame.js";
import { moved } from "../graphics/shapes.js";
import { toPdf } from "../graphics/writers/pdf.js";
import { series } from "../base/series.js";
import { lackOfRoom, marginsOn, paperSize, SIDES, type Margins } from "../syntax/paper.js";
import { contextFor, ownMargins } from "./book-setup.js";
import type { OutputFile } from "./formats.js";
import type { BuildJob } from "./job.js";
import { coverSheet, spineFor } from "./print/cover-sheet.js";
import { noteCoarsePictures } from "./print/resolution.js";

const BLEED = 9;
/** From the trimmed edge to any text: half an inch, and a little for letters that overhang. */
const SAFE = 36.5;
/** What the binding swallows. */
const GUTTER = 18;
const LEAST: Margins = { top: SAFE + HEAD_ROOM, bottom: SAFE + HEAD_ROOM, inner: 36, outer: 36 };

export async function write(job: BuildJob): Promise<OutputFile[]> {
  const options = { grey: job.grey, purpose: "press", bleed: BLEED } as const;
  const context = await contextFor(job, formatFor(job), options);
  // The covers are printed apart, on other stock.
  const book = makeBook(context, { front: null, back: null }, job.progress);
  // Printers fold sheets of four pages, and some put their own mark on the last.
  const count = 4 * Math.ceil((book.length + 1) / 4);
  const file = async (name: string, frames: Iterable<Frame>): Promise<OutputFile> => {
    const pages = noteCoarsePictures(frames, job.note);
    const data = await toPdf(pages, book.publication, job.fonts, job.host, options);
    return { name: `${job.stem}-${name}.pdf`, data };
  };
  const files = [await file("print", withBleed(book, count, context.format))];
  const covers = coversOf(context);
  if (covers.front || covers.back) {
    const sheet = coverSheet(covers, spineFor(job, count), context);
    files.push(await file("print-cover", [sheet]));
  } else if (job.spine !== undefined) job.note("The book has no cover, so it has no spine to set.");
  return files;
}

function formatFor(job: BuildJob): PageFormat {
  const size = paperSize(job.paper);
  const own = ownMargins(job, size);
  const usual = marginsOn(size, own);
  const wanted = { ...usual, inner: own.inner ?? Math.max(usual.outer, LEAST.outer) + GUTTER };
  const margins = { ...wanted };
  for (const side of SIDES) margins[side] = Math.max(wanted[side], LEAST[side]);
  const lack = lackOfRoom(size, margins);
  if (lack) throw new Refusal(`A printer's margins on ${job.paper} paper leave ${lack}.`);
  const raised = SIDES.filter((side) => margins[side] > (own[side] ?? Infinity) + 0.01);
  if (raised.length > 0)
    job.note(
      `Printers want all text 0.5 in from the edge, so these margins grew: ${series(raised, "and")}.`,
    );
  const { columns } = job.analysis.dungeon.settings.design.style;
  return { ...pageFormat(size, margins, columns), bleed: BLEED, duplex: true };
}

function* withBleed(book: Book, count: number, { width, height }: Size): Generator<Frame> {
  const size = { width: width + 2 * BLEED, height: height + 2 * BLEED };
  for (const { items } of book.pages()) yield { ...size, items: [moved(items, BLEED, BLEED)] };
  for (let index = book.length; index < count; index++) yield { ...size, items: [] };
}
