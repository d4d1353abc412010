/* What the other stages ask of the map. */
import type { Box, Size } from "../base/geometry/box.js";
import { oncePer } from "../base/once.js";
import type { Frame } from "../graphics/frame.js";
import type { Plan } from "../plan/plan.js";
import type { MapRoom, MapSettings } from "../plan/records.js";
import { drawLevel, extentOf } from "./level.js";
import { painterOf } from "./painters.js";
import { inHouseStyle, penFor } from "./pen.js";
import { entriesFor, legendPen, legendPieces } from "./sheet/legend.js";
import { row } from "./stamp.js";
import { detailMarks } from "./symbols/details.js";
import { LEAST_TEXT, NATURAL_SQUARE, type MapFrame, type MapLook, type View } from "./view.js";

export { extentOf } from "./level.js";
export { drawSheet, likelyNotes, squareFor } from "./sheet/sheet.js";
export { THEME, type Theme } from "./theme.js";
export * from "./view.js";

/**
 * A level or a crop of it, with no surround. The frame is the crop's size; it is taller only if
 * some labels fit nowhere in it, and stand in notes below.
 */
export function drawMap(plan: Plan, view: View): MapFrame {
  return drawLevel(plan, view, view.crop ?? extentOf(plan));
}

const roomsOn = oncePer(({ rooms }: Plan) => new Map(rooms.map((one) => [one.room.id, one])));

/** Where the room with this id lies on its level's map, in squares; null if it isn't on it. */
export function boxOf(plan: Plan, id: string): Box | null {
  const placed = roomsOn(plan).get(id);
  return placed ? painterOf(plan).boxOf(plan, placed) : null;
}

/** The symbols that a level uses, explained, in as many pieces of `size` as that takes. */
export function drawLegend(plan: Plan, look: MapLook, size: Size): Frame[] {
  const pen = legendPen(look, plan.settings);
  return legendPieces(entriesFor(plan, pen), inHouseStyle(pen), size);
}

/** A room's ceiling, light and floor marks in a row, for a heading in type of `size` points. */
export function drawDetails(
  room: Pick<MapRoom, "id" | "details">,
  look: MapLook & { readonly settings: MapSettings },
  size: number,
): Frame | null {
  const text = Math.max(LEAST_TEXT, size * 0.62);
  const pen = { ...penFor(look, look.settings, NATURAL_SQUARE), text };
  const marks = detailMarks(room.details, room.id, pen);
  return marks.length > 0 ? row(marks, text * 0.3) : null;
}
