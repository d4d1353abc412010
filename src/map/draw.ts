/* What the other stages ask of the map. */
import type { Frame } from "../frame/frame.js";
import { grow, type Box, type Size } from "../geometry/box.js";
import type { Room } from "../model/dungeon.js";
import type { Plan } from "../plan/plan.js";
import { NATURAL_SQUARE, type Look, type MapFrame, type SheetView, type View } from "./view.js";

export { THEME, type Theme } from "./theme.js";
export * from "./view.js";

/** What a map of the whole level covers, on whole squares. */
export function extentOf(plan: Plan): Box {
  return grow(plan.bounds, 2);
}

/**
 * A level or a crop of it, with no furniture. The frame is the crop's size; it is taller only if
 * some labels fit nowhere in it, and stand in notes below.
 */
export function drawMap(plan: Plan, view: View): MapFrame {
  const { x, y, width, height } = view.crop ?? extentOf(plan);
  const { square } = view;
  const origin = { x: -x * square, y: -y * square };
  return { width: width * square, height: height * square, items: [], origin, square };
}

/** With title, arrow, scale bar, defaults and legend. Without `size`, it is whole squares each way. */
export function drawSheet(plan: Plan, view: SheetView): MapFrame {
  return drawMap(plan, {
    ...view,
    square: view.size
      ? squareFor(plan, { ...view, size: view.size })
      : (view.square ?? NATURAL_SQUARE),
  });
}

/** The points a square that `drawSheet` would have in `size`, without drawing it. */
export function squareFor(plan: Plan, view: SheetView & { readonly size: Size }): number {
  const { width, height } = view.crop ?? extentOf(plan);
  return Math.min(view.size.width / width, view.size.height / height, view.square ?? Infinity);
}

/** The symbols that these levels use, explained, in columns that fill `width` points. */
export function drawLegend(_plans: readonly Plan[], _look: Look, width: number): Frame {
  return { width, height: 0, items: [] };
}

/** A room's ceiling, light and floor marks in a row, for a heading in type of `size` points. */
export function drawDetails(_room: Room, _look: Look, _size: number): Frame | null {
  return null;
}
