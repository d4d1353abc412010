import { boxAround, centerOf, grow } from "../../base/geometry/box.js";
import type { Item } from "../../graphics/frame.js";
import { moved, path, rectangle } from "../../graphics/shapes.js";
import type { View } from "../../map/draw.js";
import type { ViewFor } from "../../map/jobs.js";
import { pagesSeenFrom } from "../../map/supply.js";
import type { BookContext } from "../context.js";
import type { Inset } from "./insets.js";

const TRIES = 4;

/** One framed part of a detail map. */
export function drawInset(inset: Inset, page: number, context: BookContext): Item[] {
  const { subject, box, square, crop } = inset;
  const view = insetView(inset, page, context);
  let map = context.recallMap("map", subject.plan, view);
  // Labels that fit nowhere stand in notes below the map, which must then make room for them.
  for (
    let height = box.height, tries = 1;
    map.height > box.height + 0.01 && tries < TRIES;
    tries++
  ) {
    height = Math.max(box.height / 4, height - (map.height - box.height) - 1);
    const smaller = (square * height) / box.height;
    const wider = boxAround(centerOf(crop), { width: box.width / smaller, height: crop.height });
    map = context.recallMap("map", subject.plan, {
      ...view,
      square: smaller,
      crop: wider,
    });
  }
  const scale = Math.min(1, (box.height + 0.01) / map.height);
  const border = path(rectangle(grow(box, -0.3)), {
    stroke: { colour: context.palette.quiet, width: 0.6 },
  });
  return [moved(map.items, box.x, box.y, scale), border];
}

export function insetView(
  { subject, square, crop }: Inset,
  page: number,
  context: BookContext,
): View {
  return {
    ...viewFrom(page, context),
    focus: new Set(subject.rooms.map(({ id }) => id)),
    square,
    crop,
  };
}

export function viewFrom(
  page: number,
  { fonts, theme, pages, pdf }: BookContext,
): Pick<ViewFor<"map">, "fonts" | "theme" | "pageOf" | "pdf"> {
  return { fonts, theme, pageOf: pagesSeenFrom(page, pages), pdf };
}
