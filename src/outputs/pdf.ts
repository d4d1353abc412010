import { makeBook } from "../book/book.js";
import { toPdf } from "../export/pdf.js";
import type { Layout } from "../layout/layout.js";
import type { Exit } from "../model/dungeon.js";
import type { OutputFile } from "./formats.js";
import type { Job } from "./job.js";

export function write(job: Job): OutputFile[] {
  const { dungeon, layout, folder } = job.analysis;
  const { pages, publication } = makeBook(dungeon, {
    ...job,
    folder,
    plans: job.plans("gm"),
    wallOf: (exit) => wallOf(exit, layout),
  });
  return [{ name: `${job.stem}.pdf`, data: toPdf(pages, publication) }];
}

/** The wall that the author stated, else the one that the layout chose. */
function wallOf(exit: Exit, layout: Layout): Exit["wall"] {
  const placed = layout.corridors.get(exit.corridor.id);
  return exit.wall ?? (exit === exit.corridor.from ? placed?.from : placed?.to)?.wall ?? null;
}
