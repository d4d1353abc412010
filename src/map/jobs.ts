/* The work that a build asks for on a plan. Each reads only its arguments, and gives plain data. */
import type { Size } from "../base/geometry/box.js";
import { oncePer } from "../base/once.js";
import type { Item } from "../graphics/frame.js";
import type { PdfOptions } from "../graphics/writers/pdf/options.js";
import { Painter } from "../graphics/writers/pdf/painter.js";
import { imagesIn } from "../graphics/writers/pictures.js";
import { toSvg } from "../graphics/writers/svg.js";
import type { Plan } from "../plan/plan.js";
import { drawMap, drawSheet, squareFor, type MapFrame, type SheetView, type View } from "./draw.js";
import { keysIn } from "./symbols/tokens.js";

interface ForPdf {
  /** Those of the PDF that the map will be in, if it is for nothing else. */
  readonly pdf?: PdfOptions;
}

export interface BookMap extends Size {
  readonly items: readonly Item[];
  readonly square: number;
  /** The letters that stand for creatures on it. */
  readonly initials: readonly string[];
}

export const MAP_JOBS = {
  scale: squareFor,
  map: (plan: Plan, view: View & ForPdf): BookMap => forBook(drawMap(plan, view), view),
  sheet: (plan: Plan, view: SheetView & ForPdf): BookMap => forBook(drawSheet(plan, view), view),
  /** A map with pictures stays a frame, since they need a host. */
  svg(plan: Plan, view: SheetView & { readonly name: string }): Uint8Array | MapFrame {
    const frame = drawSheet(plan, view);
    if (imagesIn(frame.items).length > 0) return frame;
    return new TextEncoder().encode(toSvg(frame, view.fonts, { title: view.name }));
  },
};

export type MapJob = keyof typeof MAP_JOBS;
export type ViewFor<Job extends MapJob> = Parameters<(typeof MAP_JOBS)[Job]>[1];
export type ResultOf<Job extends MapJob> = ReturnType<(typeof MAP_JOBS)[Job]>;

const painterFor = oncePer((options: PdfOptions) => new Painter(options));

/** A PDF embeds a page's pictures before it paints, so a map that has any stays as items. */
function forBook({ width, height, square, items }: MapFrame, { pdf }: ForPdf): BookMap {
  const recording = pdf && imagesIn(items).length === 0 && painterFor(pdf).figure(items);
  return {
    width,
    height,
    square,
    items: recording ? [{ type: "group", items: [], recording }] : items,
    initials: keysIn(items),
  };
}
