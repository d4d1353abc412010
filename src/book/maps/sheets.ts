/* The full map that opens a level: upright if it can be read so, else turned, else on several sheets. */
import type { Item } from "../../frame/frame.js";
import { tagged } from "../../frame/shapes.js";
import type { Box, Size } from "../../geometry/box.js";
import { drawSheet, LEAST_SQUARE, squareFor, type SheetView } from "../../map/draw.js";
import type { Plan } from "../../plan/plan.js";
import { forcedBreak, heightOf, rowOf, type Place, type Row } from "../flow/row.js";
import type { Kit } from "../kit.js";
import type { Part } from "../part.js";
import { cropsOf } from "./crops.js";
import { viewFrom } from "./draw-inset.js";

/** Points a square: how far a map across the page gives way to text, and the most that one in a column takes. */
const [EASY_SQUARE, COLUMN_SQUARE] = [LEAST_SQUARE + 3, 14];
/** In points. */
const [GAP, LEAD_GAP] = [12, 24];

interface Sheet {
  readonly plan: Plan;
  readonly view: Pick<SheetView, "crop" | "title">;
  /** On the page, in points. */
  readonly width: number;
  readonly turned: boolean;
}

/** `lead` are the parts that should stand above the map on its page. */
export function sheetPart(plan: Plan, lead: readonly Part[], kit: Kit): Part {
  const { level } = plan;
  const { width, height } = kit.format.body;
  const above = lead.reduce(
    (sum, part) =>
      sum + heightOf(part.set({ digits: 1, near: new Set(), cited: new Set() })) + LEAD_GAP,
    0,
  );
  const room = { width, height: Math.max(height - above, height / 2) };
  const opens = lead.some((part) => part.opens) ? {} : { opens: level };
  const whole = (sheet: Sheet, easy: number): Part => ({
    set: once(() => [growingRow(sheet, room.height, easy, kit)]),
    level,
    shows: level,
    ...opens,
  });
  const upright = { plan, view: { title: null }, width, turned: false };
  const inColumn = { ...upright, width: kit.format.columnWidth };
  const readable = (sheet: Sheet): boolean => scaleOf(sheet, room.height, kit) >= LEAST_SQUARE;
  if (readable(upright)) {
    const compact = [upright, ...(inColumn.width < width && readable(inColumn) ? [inColumn] : [])];
    return {
      ...whole(upright, EASY_SQUARE),
      variants: compact.map((sheet) => whole(sheet, LEAST_SQUARE)),
    };
  }
  const turned = { ...upright, turned: true };
  if (readable(turned)) return whole(turned, EASY_SQUARE);
  const sheets = split(plan, room, kit);
  const set = (): Row[] =>
    sheets.flatMap((sheet, i) => [
      ...(i > 0 ? [forcedBreak("page")] : []),
      sheetRow(sheet, room.height, kit),
    ]);
  return { set, level, ...opens };
}

function once(make: () => Row[]): () => Row[] {
  let rows: Row[] | undefined;
  return () => (rows ??= make());
}

/** At least tall enough for `easy` points a square. In a column it can't grow, so it starts as large as it can be. */
function growingRow(sheet: Sheet, room: number, easy: number, kit: Kit): Row {
  const best = scaleOf(sheet, room, kit);
  const heightFor = (square: number): number => {
    let [fails, fits] = [0, room];
    while (fits - fails > 3) {
      const height = (fails + fits) / 2;
      if (scaleOf(sheet, height, kit) >= square - 1e-6) fits = height;
      else fails = height;
    }
    return fits;
  };
  if (sheet.width < kit.format.body.width)
    return { ...sheetRow(sheet, heightFor(Math.min(best, COLUMN_SQUARE)), kit), wide: false };
  return { ...sheetRow(sheet, heightFor(Math.min(best, easy)), kit), most: heightFor(best) };
}

function sheetRow(sheet: Sheet, height: number, kit: Kit): Row {
  return {
    ...rowOf({ panels: [] }, height, (place) => [draw(sheet, place, kit)]),
    wide: true,
    above: GAP - 3,
    below: GAP,
  };
}

function draw({ plan, view, width, turned }: Sheet, { x, y, height, page }: Place, kit: Kit): Item {
  const size = turned ? { width: height, height: width } : { width, height };
  const map = drawSheet(plan, { ...viewFrom(page, kit), ...view, size });
  const [across, down] = [(size.width - map.width) / 2, (size.height - map.height) / 2];
  const transform = turned
    ? ([0, -1, 1, 0, x + down, y + height - across] as const)
    : ([1, 0, 0, 1, x + across, y + down] as const);
  const alt = kit.say("map-of", { what: plan.level.name ?? kit.dungeon.title });
  return tagged([{ type: "group", items: map.items, transform }], {
    role: "Figure",
    parent: null,
    alt,
  });
}

function scaleOf(
  { plan, view, width, turned }: Sheet,
  height: number,
  { fonts, theme }: Kit,
): number {
  return squareFor(plan, {
    fonts,
    theme,
    ...view,
    size: turned ? { width: height, height: width } : { width, height },
  });
}

function split(plan: Plan, { width, height }: Size, kit: Kit): Sheet[] {
  const sheet = (crop: Box, title: string | null): Sheet => ({
    plan,
    view: { crop, title },
    width,
    turned: false,
  });
  const crops = cropsOf(plan, (crop) => scaleOf(sheet(crop, kit.say("sheet-of")), height, kit));
  return crops.map((crop, i) =>
    sheet(
      crop,
      crops.length > 1 ? kit.say("sheet-of", { sheet: i + 1, sheets: crops.length }) : null,
    ),
  );
}
