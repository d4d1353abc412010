import { spawnSync } from "node:child_process";
import { generate } from "./generate.js";
import { dungeonkey, execute, inTurns, scratch, timed, type Cost } from "./measure.js";
import { ratio, report } from "./report.js";
import { trueBook } from "./true-book.js";

const costs = new Map<number, Cost>();

function bookOf(rooms: number): Cost {
  if (!costs.has(rooms))
    costs.set(
      rooms,
      dungeonkey(rooms > 1000 ? 1 : 3, "build", scratch("book.md", trueBook(rooms))),
    );
  return costs.get(rooms)!;
}

function growth(rooms: number, most: number): void {
  const [fewer, more] = [bookOf(rooms / 10), bookOf(rooms)];
  const [work, of] = [
    `PDF and SVG, ${rooms.toLocaleString("en")} rooms`,
    `${(rooms / 10).toLocaleString("en")} rooms`,
  ];
  ratio(`${work}: time`, more.ms, fewer.ms, of, "ms", { most });
  ratio(`${work}: memory`, more.mb, fewer.mb, of, "MB", { most });
}

export function books(): void {
  growth(1000, 10);
  report("PDF and SVG, 1,000 rooms: peak", bookOf(1000).mb, "MB", "", { most: 750 });
}

export function creatures(): void {
  const [full, empty] = [true, false].map((own) =>
    scratch(`creatures-${own}.md`, generate({ rooms: 300, creatures: own })),
  );
  const times = inTurns(
    7,
    () => dungeonkey(1, "build", full!).ms,
    () => dungeonkey(1, "build", empty!).ms,
  );
  ratio("PDF and SVG, 300 rooms with a creature each", ...times, "none", "ms", { most: 1.1 });
}

export function printing(): void {
  // A booklet is typeset on half a sheet, so all three have that page.
  const book = scratch("print.md", trueBook(100));
  const time = (format: string) => (): number =>
    dungeonkey(1, "build", book, "--to", format, "--paper", "digest").ms;
  for (const format of ["print", "booklet"])
    ratio(
      `\`${format}\`, 100 rooms on digest`,
      ...inTurns(5, time(format), time("pdf")),
      "the PDF",
      "ms",
      { most: 1.3 },
    );
}

export function huge(): void {
  growth(10_000, 12);
}

/** pandoc and then Typst, setting the same prose in two columns with no maps. */
export function peer(): void {
  if (["pandoc", "typst"].some((program) => spawnSync(program, ["--version"]).status !== 0)) {
    console.log(
      "| PDF and SVG, 1,000 rooms: against the peer | skipped | needs pandoc and typst on the PATH | |",
    );
    return;
  }
  scratch("peer.md", trueBook(1000).replace(/```map\n[^`]*```\n/g, ""));
  scratch(
    "peer.typ",
    '#set page("us-letter", columns: 2, margin: 0.6in, numbering: "1")\n#set text(10pt)\n#set par(justify: true)\n#include "prose.typ"\n',
  );
  const run = (): void => {
    execute("pandoc", ["--from", "gfm", "peer.md", "-o", "prose.typ"]);
    execute("typst", ["compile", "peer.typ"]);
  };
  const book = scratch("book.md", trueBook(1000));
  const times = inTurns(
    9,
    () => dungeonkey(1, "build", book).ms,
    () => timed(run),
  );
  ratio("PDF and SVG, 1,000 rooms: against the peer", ...times, "pandoc and Typst", "ms", {
    most: 1.8,
  });
}
