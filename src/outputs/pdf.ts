import { makeBook } from "../book/book.js";
import { coversOf } from "../book/covers.js";
import { pageFormat } from "../book/paper.js";
import { toPdf } from "../graphics/writers/pdf.js";
import { marginsOn, paperSize } from "../syntax/paper.js";
import { contextFor, ownMargins } from "./book-setup.js";
import type { OutputFile } from "./formats.js";
import type { BuildJob } from "./job.js";

export async function write(job: BuildJob): Promise<OutputFile[]> {
  const size = paperSize(job.paper);
  const { columns } = job.analysis.dungeon.settings.design.style;
  const format = pageFormat(size, marginsOn(size, ownMargins(job, size)), columns);
  const options = { grey: job.grey, purpose: "reading" } as const;
  const context = await contextFor(job, format, options);
  const book = makeBook(context, coversOf(context), job.progress);
  const data = await toPdf(book.pages(), book.publication, job.fonts, job.host, options);
  return [{ name: `${job.stem}.pdf`, data }];
}
