import PDFDocument from "pdfkit";
import { toBytes } from "pdfkit/output";
import { groupBy } from "../../base/group.js";
import type { Host } from "../../host/host.js";
import type { Fonts } from "../fonts.js";
import type { Frame } from "../frame.js";
import type { Publication } from "../publication.js";
import { isTagged, type PdfOptions } from "./pdf/options.js";
import { Painter } from "./pdf/painter.js";
import { compressPage, type Pdf } from "./pdf/pdfkit.js";
import { Player } from "./pdf/player.js";
import { Resources } from "./pdf/resources.js";

/** A PDF with a page for each frame. Each is let go before the next is asked for. */
export async function toPdf(
  pages: Iterable<Frame>,
  publication: Publication,
  fonts: Fonts,
  host: Host,
  options: PdfOptions = {},
): Promise<Uint8Array> {
  const pdf = open(publication, options);
  const resources = new Resources(pdf, fonts, host, {
    grey: options.grey,
    opaque: options.purpose === "press",
  });
  const anchors = isTagged(options) ? [...(publication.anchors ?? [])] : [];
  // Anchors get plain names of ours, since pdfkit sorts other names differently from PDF.
  const titles = new Map(publication.bookmarks?.map(({ anchor, title }) => [anchor, title]));
  const names = new Map(
    anchors.map(([key, { page }], i) => [
      key,
      { name: `a${i}`, description: titles.get(key) || `${page + 1}` },
    ]),
  );
  const byPage = groupBy(anchors, ([, { page }]) => page);
  const painter = new Painter(options);
  const player = new Player(pdf, resources, names);
  const widths: number[] = [];
  let writePage: (() => Promise<void>) | undefined;
  for (const page of pages) {
    const { width, height, items } = await resources.openImages(page);
    pdf.addPage({ size: [width, height], margin: 0 });
    if (options.bleed) setBoxes(pdf, options.bleed);
    for (const [key, { x, y }] of byPage.get(widths.length) ?? [])
      pdf.addNamedDestination(names.get(key)!.name, "XYZ", x, y, 0);
    const operators = player.page(painter.page(items));
    await writePage?.();
    writePage = compressPage(pdf, operators, host);
    widths.push(width);
  }
  if (isTagged(options)) addBookmarks(pdf, publication, widths);
  resources.end();
  await writePage?.();
  pdf.end();
  return toBytes(pdf);
}

function open({ title, authors = [], lang }: Publication, use: PdfOptions): Pdf {
  // A printer's tools may be old.
  const press = use.purpose === "press";
  const options = {
    autoFirstPage: false,
    font: "",
    pdfVersion: press ? "1.4" : "1.7",
    objectStreams: !press,
    tagged: isTagged(use),
    // pdfkit has this subset, though its types lack it.
    subset: use.purpose === "reading" ? ("PDF/UA" as PDFKit.Mixins.PDFSubsets) : undefined,
    displayTitle: true,
    lang,
    info: {
      Title: writable(title),
      ...(authors.length > 0 && { Author: writable(authors.join(", ")) }),
      Creator: "dungeonkey",
      // pdfkit must have a date, and the real one would make each build differ.
      CreationDate: new Date(0),
    },
  } as const;
  return new PDFDocument(options);
}

function setBoxes({ page }: Pdf, bleed: number): void {
  Object.assign(page.dictionary.data, {
    BleedBox: [0, 0, page.width, page.height],
    TrimBox: [bleed, bleed, page.width - bleed, page.height - bleed],
  });
}

/** The metadata is XML as well, which can't hold control characters. */
function writable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}

function addBookmarks(pdf: Pdf, { bookmarks = [], anchors }: Publication, widths: number[]): void {
  const parents = [{ depth: -Infinity, item: pdf.outline }];
  for (const { title, anchor, depth } of bookmarks) {
    const place = anchors?.get(anchor);
    if (!place) continue;
    while (parents.at(-1)!.depth >= depth) parents.pop();
    // pdfkit measures `left` from the page's right edge.
    const left = widths[place.page]! - place.x;
    const options = { pageNumber: place.page, fit: false, top: place.y, left, expanded: false };
    parents.push({ depth, item: parents.at(-1)!.item.addItem(title, options) });
  }
}
