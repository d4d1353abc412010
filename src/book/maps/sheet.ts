/* A map with its surround, as a row. */
import type { Size } from "../../base/geometry/box.js";
import { getOrInsert } from "../../base/once.js";
import type { Item } from "../../graphics/frame.js";
import { tagged, transformed } from "../../graphics/shapes.js";
import { LEAST_SQUARE, type SheetView } from "../../map/draw.js";
import type { Level } from "../../model/dungeon.js";
import type { Plan } from "../../plan/plan.js";
import type { BookContext } from "../context.js";
import { rowOf, type RowPlace, type Row } from "../flow/row.js";
import { heightForLabels } from "./crowding.js";
import { viewFrom } from "./draw-inset.js";

export interface MapSheet {
  readonly level: Level;
  readonly plan: Plan;
  readonly view: Pick<SheetView, "crop" | "square" | "legend">;
  /** On the page, in points. */
  readonly width: number;
  /** With north to the left. */
  readonly turned: boolean;
}

/** In points. */
const CLOSE_ENOUGH = 6;

/** Its points a square in a row of this height. */
export function scaleOf(
  sheet: MapSheet,
  height: number,
  { fonts, theme, recallMap }: BookContext,
): number {
  const size = sizeOf(sheet, height);
  return recallMap("scale", sheet.plan, {
    fonts,
    theme,
    ...sheet.view,
    title: null,
    size,
  });
}

/** The least height that gives it this scale and holds its labels, or the best that `room` allows. */
export function heightFor(
  sheet: MapSheet,
  room: number,
  square: number,
  context: BookContext,
): number {
  const wanted = Math.min(square, scaleOf(sheet, room, context)) - 1e-6;
  const crowded = sheet.view.crop ? 0 : heightForLabels(sheet.level.rooms, sheet.width);
  let [fails, fits] = [Math.min(crowded, room), room];
  while (fits - fails > CLOSE_ENOUGH) {
    const height = (fails + fits) / 2;
    if (scaleOf(sheet, height, context) >= wanted) fits = height;
    else fails = height;
  }
  return fits;
}

export function sheetRow(sheet: MapSheet, height: number, context: BookContext): Row {
  return {
    ...rowOf({ panels: [] }, height, (place) => [draw(sheet, place, context)]),
    order: (place) => ({
      job: "sheet",
      plan: sheet.plan,
      view: viewAt(sheet, place, context),
      page: place.page,
    }),
    wide: true,
    above: 9,
    below: 12,
  };
}

function viewAt(sheet: MapSheet, { height, page }: RowPlace, context: BookContext): SheetView {
  return { ...viewFrom(page, context), ...sheet.view, title: null, size: sizeOf(sheet, height) };
}

function draw(sheet: MapSheet, place: RowPlace, context: BookContext): Item {
  const { x, y, height } = place;
  const { plan, turned } = sheet;
  const size = sizeOf(sheet, height);
  const whole = viewAt(sheet, place, context);
  let map = context.recallMap("sheet", plan, whole);
  // Notes are set smallest on a small map.
  if (map.height > size.height + 0.01 && map.square > LEAST_SQUARE)
    map = context.recallMap("sheet", plan, { ...whole, square: LEAST_SQUARE });
  const initials = getOrInsert(context.initials, sheet.level, () => new Set());
  for (const key of map.initials) initials.add(key);
  // Only a map with more notes than any page could hold comes back too tall.
  const scale = Math.min(1, (size.height + 0.01) / map.height);
  const [across, down] = [
    (size.width - scale * map.width) / 2,
    (size.height - scale * map.height) / 2,
  ];
  const transform = turned
    ? ([0, -scale, scale, 0, x + down, y + height - across] as const)
    : ([scale, 0, 0, scale, x + across, y + down] as const);
  const alt = context.say("map-of", { what: plan.level.name ?? context.dungeon.title });
  return tagged([transformed(map.items, transform)], { role: "Figure", parent: null, alt });
}

function sizeOf({ width, turned }: MapSheet, height: number): Size {
  return turned ? { width: height, height: width } : { width, height };
}
