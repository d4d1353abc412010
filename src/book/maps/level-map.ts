/* The full map that opens a level: upright if it can be read so, else turned, else on several sheets. */
import type { Box } from "../../base/geometry/box.js";
import { moved, tagged } from "../../graphics/shapes.js";
import { drawLegend, LEAST_SQUARE, likelyNotes } from "../../map/draw.js";
import type { Level } from "../../model/dungeon.js";
import type { Plan } from "../../plan/plan.js";
import type { BookContext } from "../context.js";
import { paragraphRows } from "../flow/paragraph.js";
import { heightOf, keptWithNext, rowOf, spaced, spanning, type Row } from "../flow/row.js";
import { columnFlow, type BookPart } from "../part.js";
import { displayType } from "../style.js";
import { cropsOf, largestOf } from "./crops.js";
import { heightForLabels } from "./crowding.js";
import { heightFor, scaleOf, sheetRow, type MapSheet } from "./sheet.js";

/** Points a square: how far a map across the page gives way to text, and the most that one in a column takes. */
const [EASY_SQUARE, COLUMN_SQUARE] = [LEAST_SQUARE + 3, 14];
/**
 * A building that half a page holds at the first gets as much of the second as it can: its rooms are
 * full, with no rock between them for labels.
 */
const [HOUSE_SQUARE, ROOMY_SQUARE] = [LEAST_SQUARE + 7, 20];
/** A level in one piece is worth a smaller scale. Its labels stay as large. */
const OVERVIEW_SQUARE = LEAST_SQUARE - 2;
/** The least that spares a level being split, or a short key its second page. */
const SMALLEST_SQUARE = LEAST_SQUARE - 3;
/** A lattice has no small symbols, and a cave on it is several squares wide. */
const LATTICE_SQUARE = 5.5;
/** In points: after each part above the map, and for the caption of a sheet. */
const [LEAD_GAP, CAPTION] = [14, 20];

/** `lead` are the parts that should stand above the map on its page. */
export function sheetPart(
  level: Level,
  plan: Plan,
  lead: readonly BookPart[],
  context: BookContext,
): BookPart {
  const { body, columnWidth } = context.format;
  const room = roomBelow(lead, context);
  const partOf = (make: () => Row[], shows: boolean): BookPart => {
    let rows: Row[] | undefined;
    return {
      set: () => (rows ??= make()),
      level,
      ...(shows && { shows: level }),
      ...(!lead.some(({ opens }) => opens) && { opens: level }),
    };
  };
  const upright: MapSheet = { level, plan, view: {}, width: body.width, turned: false };
  if (scaleOf(upright, room, context) >= LEAST_SQUARE) {
    const across = (easy: number): BookPart =>
      partOf(() => [growingRow(upright, room, easy, context)], true);
    const squeezed = { ...across(SMALLEST_SQUARE), squeezes: true };
    // In a column, the labels that stand outside its walls would shrink it.
    const onHalf = level.building ? scaleOf(upright, body.height / 2, context) : 0;
    if (onHalf >= HOUSE_SQUARE)
      return { ...across(Math.min(onHalf, ROOMY_SQUARE)), variants: [squeezed] };
    const narrow = { ...upright, width: columnWidth };
    const inColumn = partOf(
      () => [
        {
          ...sheetRow(narrow, heightFor(narrow, room, COLUMN_SQUARE, context), context),
          wide: false,
        },
      ],
      true,
    );
    const fitsColumn =
      columnWidth < body.width &&
      heightForLabels(level.rooms, columnWidth) < room &&
      scaleOf(narrow, room, context) >= LEAST_SQUARE;
    return {
      ...across(EASY_SQUARE),
      variants: [across(LEAST_SQUARE), ...(fitsColumn ? [inColumn] : []), squeezed],
    };
  }
  const overviews = [{}, { legend: false }].flatMap((view) =>
    [false, true].map((turned) => ({ ...upright, view, turned })),
  );
  // So large a map leaves the title a page of its own.
  const page = roomBelow(
    lead.filter(({ opens }) => opens),
    context,
  );
  const easy = plan.level.drawing === "diagram" ? LATTICE_SQUARE : OVERVIEW_SQUARE;
  const attempts = [
    [room, easy],
    [page, easy],
    [page, SMALLEST_SQUARE],
  ] as const;
  for (const [height, least] of attempts) {
    const overview = overviews.find((sheet) => scaleOf(sheet, height, context) >= least);
    if (!overview) continue;
    const legend = (): Row[] => (overview.view.legend === false ? legendRows(plan, context) : []);
    return partOf(() => [growingRow(overview, height, EASY_SQUARE, context), ...legend()], true);
  }
  return partOf(() => splitRows(upright, page, context), false);
}

function roomBelow(lead: readonly BookPart[], { format: { body } }: BookContext): number {
  const rows = lead.map((part) => part.set({ digits: 1, near: new Set(), cited: new Set() }));
  return Math.max(
    body.height / 2,
    rows.reduce((left, own) => left - heightOf(own) - LEAD_GAP, body.height),
  );
}

/** At least tall enough for `easy` points a square. */
function growingRow(sheet: MapSheet, room: number, easy: number, context: BookContext): Row {
  const notes = likelyNotes(sheet.plan, scaleOf(sheet, room, context));
  return {
    ...sheetRow(sheet, heightFor(sheet, room, easy, context), context),
    most: Math.min(room, heightFor(sheet, room, Infinity, context) + notes),
  };
}

function legendRows(plan: Plan, context: BookContext): Row[] {
  const { width, height } = context.format.body;
  const tag = { role: "Figure", parent: null, alt: context.say("legend") } as const;
  const rows = drawLegend(plan, context, { width, height: height / 2 }).map((piece) =>
    rowOf({ panels: [] }, piece.height, ({ x, y }) => [tagged([moved(piece.items, x, y)], tag)]),
  );
  return spanning(spaced(rows, 6, 12));
}

/** All at one scale, so that they can be laid together. */
function splitRows(whole: MapSheet, page: number, context: BookContext): Row[] {
  const legend = legendRows(whole.plan, context);
  const { body } = context.format;
  // The legend stands below the last sheet, unless that would cost the sheets too much.
  const aboveLegend = body.height - heightOf(legend) - LEAD_GAP;
  const room = Math.min(page, aboveLegend > 0.8 * body.height ? aboveLegend : page) - CAPTION;
  const cropped = (crop: Box, square?: number): MapSheet => ({
    ...whole,
    view: { crop, square, legend: false },
  });
  const cut = (turned: boolean): { crops: Box[]; square: number; turned: boolean } => {
    const scale = (crop: Box): number => scaleOf({ ...cropped(crop), turned }, room, context);
    const crops = cropsOf(whole.plan, OVERVIEW_SQUARE, scale);
    return { crops, square: scale(largestOf(crops)), turned };
  };
  const [upright, sideways] = [cut(false), cut(true)];
  // Turning the book is a nuisance, which only fewer sheets or a much larger scale repay.
  const fewer = upright.crops.length - sideways.crops.length;
  const repays = fewer > 0 || (fewer === 0 && sideways.square > 1.2 * upright.square);
  const { crops, square, turned } = repays ? sideways : upright;
  const flow = {
    ...columnFlow(context, null),
    width: whole.width,
    type: displayType("sans", 9, context.palette.quiet),
  };
  const sheets = crops.flatMap((crop, i) => {
    const words =
      crops.length > 1 ? [context.say("sheet-of", { sheet: i + 1, sheets: crops.length })] : [];
    const caption = spanning(keptWithNext(paragraphRows(words, flow)));
    const sheet = { ...cropped(crop, square), turned };
    const height = heightFor(sheet, room, square, context);
    return [...caption, { ...sheetRow(sheet, height, context), above: 4 }];
  });
  return [...sheets, ...legend];
}
