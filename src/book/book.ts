import { BOOK_WORDS } from "../base/words/book.js";
import { translator } from "../base/words/words.js";
import type { Frame } from "../graphics/frame.js";
import type { PageAnchor, Publication } from "../graphics/publication.js";
import { THEME } from "../map/draw.js";
import { drawAfresh, type MapOrder, type RecallMap } from "../map/supply.js";
import type { Dungeon } from "../model/dungeon.js";
import { creditsOf } from "../syntax/front-matter/credits.js";
import type { ThemeName } from "../syntax/settings.js";
import { contentsPart, PAGES_FOR_CONTENTS } from "./contents.js";
import { anchorOf, type BookContext } from "./context.js";
import { coverPart, type Covers } from "./covers.js";
import { creditsPart } from "./credits.js";
import { Footnotes } from "./footnotes.js";
import { Atlas } from "./maps/atlas.js";
import { partsOf } from "./outline.js";
import { PageReferenceSolver, type Pagination } from "./page-references.js";
import { anchorsIn, arrange, drawItems, type ArrangedPage } from "./pages/arrange.js";
import { drawHeaderAndFooter } from "./pages/header-footer.js";
import type { ContentsEntry, BookPart } from "./part.js";
import { BODY_SIZE, paletteOf } from "./style.js";
import { lineBreaker } from "./text/break-lines.js";
import type { Hyphenator } from "./text/hyphenate.js";

export interface BookOptions extends Pick<
  BookContext,
  "layout" | "folder" | "fonts" | "plans" | "format" | "orderMaps" | "pdf"
> {
  readonly theme: ThemeName;
  readonly hyphenator: Hyphenator;
  readonly recallMap?: RecallMap;
}

type BookProgress = (step: string, done: number, total: number) => void;

export interface Book {
  readonly publication: Publication;
  /** In pages. */
  readonly length: number;
  /** Each is drawn when it is asked for, so that only one need be in memory. */
  pages(): Generator<Frame>;
}

/** Characters of source to a square point of page, roughly. */
const DENSITY = 0.011;

export function bookContext(dungeon: Dungeon, options: BookOptions): BookContext {
  const { settings, document } = dungeon;
  const { size, colour } = settings.design.style;
  return {
    recallMap: drawAfresh,
    ...options,
    dungeon,
    theme: THEME[options.theme],
    palette: paletteOf(options.theme, colour),
    size: size ?? BODY_SIZE,
    say: translator(BOOK_WORDS, settings),
    breakLines: lineBreaker(options.fonts, options.hyphenator),
    footnotes: new Footnotes(new Map([...document.footnotes, ...creditsOf(settings).footnotes])),
    pages: new Map(),
    initials: new Map(),
  };
}

/** Sets all the text and breaks it into pages. Covers count as pages, so that a viewer's numbers are the book's. */
export function makeBook(context: BookContext, covers: Covers, progress: BookProgress): Book {
  const { dungeon } = context;
  const atlas = new Atlas(context);
  const [title, ...rest] = partsOf(context, atlas);
  const [front, back] = [covers.front, covers.back].map((paint) =>
    paint ? [coverPart(paint, context)] : [],
  );
  const marks = rest.flatMap(({ mark }) => mark ?? []);
  const before = [
    ...front!.map((part) => ({ ...part, ownLeaves: true })),
    title!,
    creditsPart(context),
  ];
  const pagination = solve(before, [...rest, ...back!], marks, atlas, context, progress);
  const arranged = pagination.pages.map((filled, i) => arrange(pagination.galley, filled, i + 1));
  const anchors = anchorsOf(arranged);
  for (const [name, { page }] of anchors) context.pages.set(name, page + 1);
  context.orderMaps?.(ordersFor(arranged, atlas), context.pages);
  const { authors, lang } = dungeon.settings;
  const bookmarks = marks.map(({ label, name, anchor, depth }) => ({
    title: label && name ? `${label}. ${name}` : label || name,
    anchor,
    depth,
  }));
  const { length } = pagination.pages;
  return {
    publication: { title: dungeon.title, authors, lang, anchors, bookmarks },
    length,
    *pages() {
      for (let index = 0; index < length; index++) {
        const page = drawPage(pagination, arranged[index]!, index, atlas, context);
        progress("Drawing pages", index + 1, length);
        yield page;
      }
    },
  };
}

/** The contents, if there are any, come between `before` and `after`. */
function solve(
  before: readonly BookPart[],
  after: readonly BookPart[],
  marks: readonly ContentsEntry[],
  atlas: Atlas,
  context: BookContext,
  progress: BookProgress,
): Pagination {
  const { dungeon, format } = context;
  const characters = dungeon.document.files.reduce((sum, { text }) => sum + text.length, 0);
  const likely = characters / (DENSITY * format.body.width * format.body.height);
  const maps = dungeon.settings.design.style.pageMaps
    ? atlas
    : { has: () => false, need: atlas.need.bind(atlas) };
  const solver = new PageReferenceSolver(format, maps, 1.5 * likely, (done, total) =>
    progress("Setting text", done, total),
  );
  const near = new Set(likely < 2 ? dungeon.entries.map(anchorOf) : []);
  const withContents = [...before, contentsPart(marks, context), ...after];
  // Whichever is tried first, contents appear just if the book has enough pages without them.
  if (likely > 4 * PAGES_FOR_CONTENTS) {
    const long = solver.solve(withContents, near);
    if (long.pages.length > 2 * PAGES_FOR_CONTENTS) return long;
  }
  const short = solver.solve([...before, ...after], near);
  return short.pages.length < PAGES_FOR_CONTENTS ? short : solver.solve(withContents, near);
}

function anchorsOf(pages: readonly ArrangedPage[]): Map<string, PageAnchor> {
  const anchors = new Map<string, PageAnchor>();
  pages.forEach(({ things }, page) => {
    for (const [name, at] of anchorsIn(things)) anchors.set(name, { ...at, page });
  });
  return anchors;
}

function ordersFor(pages: readonly ArrangedPage[], atlas: Atlas): MapOrder[] {
  return pages.flatMap(({ things, map }, index) => [
    ...things.flatMap((placed) => ("row" in placed && placed.row.order?.(placed.place)) || []),
    ...(map ? atlas.ordersFor(map.entries, map.box, index + 1) : []),
  ]);
}

function drawPage(
  { galley, pages }: Pagination,
  { things, map }: ArrangedPage,
  index: number,
  atlas: Atlas,
  context: BookContext,
): Frame {
  const { width, height } = context.format;
  const [filled, page] = [pages[index]!, index + 1];
  if (filled.from === filled.to) return { width, height, items: [] };
  const parts = [...new Set(galley.parts.slice(filled.from, filled.to))];
  const { bare } = galley.rows[filled.from]!;
  const items = [
    ...drawItems(things),
    ...(map ? [atlas.draw(map.entries, map.box, page)] : []),
    ...(bare ? [] : drawHeaderAndFooter(parts, page, pages.length, context)),
  ];
  return { width, height, items };
}
