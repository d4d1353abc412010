/* The full map that opens a level: upright if it can be read so, else turned, else on several sheets. */
import type { Item } from "../../frame/frame.js";
import { tagged } from "../../frame/shapes.js";
import { boundsOf, overlaps, type Box, type Size } from "../../geometry/box.js";
import {
  boxOf,
  drawSheet,
  extentOf,
  LEAST_SQUARE,
  squareFor,
  type SheetView,
} from "../../map/draw.js";
import type { Plan } from "../../plan/plan.js";
import { forcedBreak, heightOf, rowOf, type Place, type Row } from "../flow/row.js";
import type { Kit } from "../kit.js";
import type { Part } from "../part.js";
import { viewFrom } from "./draw-inset.js";

/** Points a square: what a map gives way to for the sake of text, and what it grows to without. */
const [EASY_SQUARE, MOST_SQUARE] = [LEAST_SQUARE + 1, 24];
/** In squares, between neighbouring sheets. */
const OVERLAP = 4;
/** In points. */
const [GAP, LEAD_GAP] = [12, 24];

interface Sheet {
  readonly plan: Plan;
  readonly view: Pick<SheetView, "crop" | "title" | "square">;
  readonly turned: boolean;
}

/** `lead` are the parts that should stand above the map on its page. */
export function sheetParts(plan: Plan, lead: readonly Part[], kit: Kit): Part[] {
  const { level } = plan;
  const { width, height } = kit.format.body;
  const above = lead.reduce(
    (sum, part) =>
      sum + heightOf(part.set({ digits: 1, near: new Set(), cited: new Set() })) + LEAD_GAP,
    0,
  );
  const room = { width, height: Math.max(height - above, height / 2) };
  const opens = lead.some((part) => part.opens) ? {} : { opens: level };
  for (const turned of [false, true]) {
    const sheet = { plan, view: { title: null, square: MOST_SQUARE }, turned };
    if (scaleOf(sheet, room, kit) >= LEAST_SQUARE)
      return [{ set: () => [growingRow(sheet, room, kit)], level, shows: level, ...opens }];
  }
  const sheets = split(plan, room, kit);
  const set = (): Row[] =>
    sheets.flatMap((sheet, i) => [
      ...(i > 0 ? [forcedBreak("page")] : []),
      sheetRow(sheet, room.height, kit),
    ]);
  return [{ set, level, ...opens }];
}

function growingRow(sheet: Sheet, room: Size, kit: Kit): Row {
  const best = scaleOf(sheet, room, kit);
  const heightFor = (square: number): number => {
    let [fails, fits] = [0, room.height];
    while (fits - fails > 1) {
      const height = (fails + fits) / 2;
      if (scaleOf(sheet, { ...room, height }, kit) >= square - 1e-6) fits = height;
      else fails = height;
    }
    return fits;
  };
  return { ...sheetRow(sheet, heightFor(Math.min(best, EASY_SQUARE)), kit), most: heightFor(best) };
}

function sheetRow(sheet: Sheet, height: number, kit: Kit): Row {
  return {
    ...rowOf({ panels: [] }, height, (place) => [draw(sheet, place, kit)]),
    wide: true,
    above: GAP - 3,
    below: GAP,
  };
}

function draw({ plan, view, turned }: Sheet, { x, y, height, page }: Place, kit: Kit): Item {
  const { width } = kit.format.body;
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
  { plan, view, turned }: Sheet,
  { width, height }: Size,
  { fonts, theme }: Kit,
): number {
  return squareFor(plan, {
    fonts,
    theme,
    ...view,
    size: turned ? { width: height, height: width } : { width, height },
  });
}

/**
 * The fewest overlapping sheets that can be read, leaving out those with nothing on them. A few vast
 * rooms would take thousands, so their number is bounded by the rooms', and the scale gives way.
 */
function split(plan: Plan, room: Size, kit: Kit): Sheet[] {
  const extent = extentOf(plan);
  const most = Math.max(4, Math.ceil(plan.rooms.length / 4));
  let [across, down] = [1, 1];
  const scale = (columns: number, rows: number): number =>
    scaleOf(
      {
        plan,
        view: { title: "", crop: tiles(extent, columns, rows)[0]!, square: MOST_SQUARE },
        turned: false,
      },
      room,
      kit,
    );
  while (scale(across, down) < LEAST_SQUARE) {
    const wider = extent.width / across / room.width > extent.height / down / room.height;
    const [plain, other] = wider
      ? [
          [across + 1, down],
          [across, down + 1],
        ]
      : [
          [across, down + 1],
          [across + 1, down],
        ];
    const [columns, rows] = (
      scale(other[0]!, other[1]!) > scale(plain[0]!, plain[1]!) ? other : plain
    ) as [number, number];
    if (columns * rows > most) break;
    [across, down] = [columns, rows];
  }
  const contents = [
    ...plan.rooms.map((shown) => boxOf(plan, shown.room)!),
    ...plan.corridors.map(({ path }) => boundsOf(path)),
  ];
  const used = tiles(extent, across, down).filter((crop) =>
    contents.some((box) => overlaps(box, crop)),
  );
  const crops = used.length > 0 ? used : [extent];
  return crops.map((crop, i) => {
    const title =
      crops.length > 1 ? kit.say("sheet-of", { sheet: i + 1, sheets: crops.length }) : null;
    return { plan, view: { crop, title, square: MOST_SQUARE }, turned: false };
  });
}

/** In rows, from the north-west. */
function tiles(extent: Box, across: number, down: number): Box[] {
  const side = (length: number, count: number): number =>
    Math.ceil((length + (count - 1) * OVERLAP) / count);
  const [width, height] = [side(extent.width, across), side(extent.height, down)];
  return Array.from({ length: across * down }, (_, i) => ({
    x: extent.x + (i % across) * (width - OVERLAP),
    y: extent.y + Math.floor(i / across) * (height - OVERLAP),
    width,
    height,
  }));
}
