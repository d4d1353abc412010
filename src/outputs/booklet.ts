/* Two pages a side, in the order that makes a book when the stack is folded. */
import type { Size } from "../base/geometry/box.js";
import { makeBook, type Book } from "../book/book.js";
import { coversOf, type Covers } from "../book/covers.js";
import { pageFormat } from "../book/paper.js";
import type { Frame } from "../graphics/frame.js";
import { moved } from "../graphics/shapes.js";
import { toPdf } from "../graphics/writers/pdf.js";
import { inInches, marginsOn, paperSize, PAPERS } from "../syntax/paper.js";
import { contextFor, ownMargins } from "./book-setup.js";
import type { OutputFile } from "./formats.js";
import type { BuildJob } from "./job.js";

export async function write(job: BuildJob): Promise<OutputFile[]> {
  const stock = /^a[45]$|m$/.test(job.paper) ? "a4" : "letter";
  const whole = paperSize(stock);
  const half = { width: whole.height / 2, height: whole.width };
  if (!PAPERS.some((name) => name === job.paper))
    job.note(`A booklet's page is half a sheet of ${stock}, ${inInches(half)}.`);
  // Margins and columns that were chosen for a large page would choke a small one.
  const own = paperSize(job.paper).width < 1.2 * half.width;
  const { columns } = job.analysis.dungeon.settings.design.style;
  const margins = marginsOn(half, own ? ownMargins(job, half) : {});
  const format = pageFormat(half, margins, own ? columns : null);
  const options = { grey: job.grey, purpose: "paper" } as const;
  const context = await contextFor(job, { ...format, duplex: true }, options);
  const covers = coversOf(context);
  const book = makeBook(context, covers, job.progress);
  const sides = sidesOf(book, covers, half);
  const data = await toPdf(sides, book.publication, job.fonts, job.host, options);
  job.note("Print the booklet at full size on both sides, flipped on the short edge.");
  return [{ name: `${job.stem}-booklet.pdf`, data }];
}

/** The outermost sheet first, and the outside of each before its inside. */
function* sidesOf(book: Book, { front, back }: Covers, { width, height }: Size): Generator<Frame> {
  const pages: (Frame | null)[] = [...book.pages()];
  // The sheet that bears a cover shows none of the key to the table.
  if (front && !back) pages.push(null);
  while (pages.length % 4 > 0) pages.splice(pages.length - (back ? 1 : 0), 0, null);
  for (let side = 0; side < pages.length / 2; side++) {
    const pair = [pages[side], pages.at(-1 - side)];
    const items = (side % 2 === 0 ? pair.toReversed() : pair).flatMap((page, i) =>
      page ? [moved(page.items, i * width, 0)] : [],
    );
    yield { width: 2 * width, height, items };
  }
}
