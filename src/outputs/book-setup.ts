/* What the formats that set the book share. */
import type { Size } from "../base/geometry/box.js";
import { bookContext } from "../book/book.js";
import type { BookContext } from "../book/context.js";
import { hyphenatorFor } from "../book/text/hyphenate.js";
import type { PageFormat } from "../book/paper.js";
import type { PdfOptions } from "../graphics/writers/pdf/options.js";
import { lackOfRoom, marginsOn, type Margins } from "../syntax/paper.js";
import type { BuildJob } from "./job.js";

export async function contextFor(
  job: BuildJob,
  format: PageFormat,
  pdf?: PdfOptions,
): Promise<BookContext> {
  const { dungeon, layout, folder } = job.analysis;
  const hyphenator = await hyphenatorFor(dungeon.settings.lang, job.host);
  return bookContext(dungeon, { ...job, layout, folder, hyphenator, format, pdf });
}

/** The author's margins were checked against the front matter's paper, and this may be smaller. */
export function ownMargins(job: BuildJob, size: Size): Partial<Margins> {
  const { margins } = job.analysis.dungeon.settings.design;
  const lack = lackOfRoom(size, marginsOn(size, margins));
  if (lack) job.note(`On this paper your margins leave ${lack}, so the usual ones are used.`);
  return lack ? {} : margins;
}
