/* Prose is flattened to rows, which are all that pages know of it. Lengths are in points. */
import type { Box } from "../../base/geometry/box.js";
import type { Item, StructureRole, StructureTag } from "../../graphics/frame.js";
import type { MapOrder } from "../../map/supply.js";
import type { Citations, BookContext } from "../context.js";
import type { Typography } from "../style.js";

/** Where a row or a panel has come to lie: its column's left edge, and its own top and height. */
export interface RowPlace {
  readonly x: number;
  readonly y: number;
  readonly height: number;
  /** Counted from 1. */
  readonly page: number;
}

/** A slice of a column that can't be broken. */
export interface Row {
  readonly height: number;
  /** A map grows to this height, if its page has the room. */
  readonly most?: number;
  /** It takes what is left of a page that has no map, if that is at least so much. */
  readonly fills?: number;
  /** From its top, for a list's marker to stand on. */
  readonly baseline?: number;
  /** What it lies in, from the outside in. */
  readonly panels: readonly RowPanel[];
  /** The space above and below it. The larger of two that meet counts, and none at a column's ends. */
  above: number;
  below: number;
  /** It may not end a column. */
  keep: boolean;
  /** It runs across all the columns. */
  wide: boolean;
  /** It isn't printed: it starts a new column or page with the next row. */
  readonly force?: "column" | "page";
  /** Links by this name lead here. */
  anchor?: string;
  /** More such names, for the headings and terms in it. */
  marks?: readonly string[];
  /** Its page has no running head, number or detail map. */
  bare?: boolean;
  draw(place: RowPlace): Item[];
  /** The map that `draw` will ask for first. */
  readonly order?: (place: RowPlace) => MapOrder;
}

/** A box or a table: painted behind a run of rows, once for each column that it reaches. */
export interface RowPanel {
  /** Above its first row and below its last, in each column. */
  readonly padding: number;
  /** Stands at its top again wherever it goes on in a new column. */
  readonly head?: Row;
  /** A one-page sheet keeps it in one column, even at a cost to the map and the type. */
  readonly whole?: boolean;
  draw(place: RowPlace, rows: readonly Row[]): Item[];
}

/** Where and how blocks are to be set. */
export interface Flow {
  readonly context: BookContext;
  readonly citations: Citations | null;
  readonly type: Typography;
  /** From the column's left edge. */
  readonly indent: number;
  readonly width: number;
  /** No picture is taller, and nothing taller is kept whole. */
  readonly tallest: number;
  readonly panels: readonly RowPanel[];
  /** The element that holds them; undefined for decoration, which has no tags. */
  readonly parent: StructureTag | null | undefined;
  /** The depth of the heading that they stand under, and the level of its tag. */
  readonly heading: { readonly depth: number; readonly level: number; readonly room: boolean };
  /** They are on a sheet of their own, which no picture can take for itself. */
  readonly loose?: boolean;
  /** How many lists they lie in. */
  readonly lists: number;
}

/** Nesting stops indenting at this width. */
export const NARROWEST = 110;
/** Readers lose the text under 40 tags, so lists and boxes stop adding theirs well before. */
const DEEPEST_TAG = 24;
const NESTING: ReadonlySet<StructureRole> = new Set([
  "L",
  "LI",
  "Lbl",
  "LBody",
  "BlockQuote",
  "Div",
]);

export function rowOf(
  flow: Pick<Flow, "panels">,
  height: number,
  draw: Row["draw"],
  baseline?: number,
): Row {
  return {
    height,
    baseline,
    panels: flow.panels,
    above: 0,
    below: 0,
    keep: false,
    wide: false,
    draw,
  };
}

export function forcedBreak(force: "column" | "page"): Row {
  return { ...rowOf({ panels: [] }, 0, () => []), force };
}

/** On pages that hold nothing else, not even a running head or a number. */
export function onOwnPages(rows: Row[]): Row[] {
  for (const row of rows) row.bare = true;
  return [forcedBreak("page"), ...rows, forcedBreak("page")];
}

export function addMarks(row: Row | undefined, marks: readonly string[]): void {
  if (row && marks.length > 0) row.marks = [...(row.marks ?? []), ...marks];
}

export function anchorsAt({ anchor, marks = [] }: Row): readonly string[] {
  return anchor === undefined ? marks : [anchor, ...marks];
}

/** The flow inside a new element. */
export function inside(flow: Flow, role: StructureRole, alt?: string): Flow {
  const { parent } = flow;
  if (parent === undefined) return flow;
  let depth = 0;
  for (let tag = parent; tag; tag = tag.parent) depth++;
  return depth >= DEEPEST_TAG && NESTING.has(role)
    ? flow
    : { ...flow, parent: { role, parent, alt } };
}

export function inset(flow: Flow, left: number, right = 0): Flow {
  return { ...flow, indent: flow.indent + left, width: flow.width - left - right };
}

/** The flow across all the columns, or null if blocks here are nested or have only one. */
export function widened(flow: Flow): Flow | null {
  const { columns, columnWidth, body } = flow.context.format;
  return columns > 1 && flow.width === columnWidth ? { ...flow, width: body.width } : null;
}

export function boxAt({ x, y, height }: RowPlace, { indent, width }: Flow): Box {
  return { x: x + indent, y, width, height };
}

/** Gives a block at least this much space around it. */
export function spaced(rows: Row[], above: number, below = above): Row[] {
  const [first, last] = [rows.find(isPrinted), rows.findLast(isPrinted)];
  if (first) first.above = Math.max(first.above, above);
  if (last) last.below = Math.max(last.below, below);
  return rows;
}

/** Keeps a block in one column, unless it is taller than `limit`. */
export function keptWhole(rows: Row[], limit: number): Row[] {
  if (heightOf(rows) <= limit) for (const row of rows.slice(0, -1)) row.keep = true;
  return rows;
}

export function keptWithNext(rows: Row[]): Row[] {
  for (const row of rows) row.keep = true;
  return rows;
}

export function spanning(rows: Row[]): Row[] {
  for (const row of rows) row.wide = true;
  return rows;
}

/** Adds to what a row draws: first `behind`, then its own. */
export function underlay(row: Row, behind: Row["draw"]): void {
  const own = row.draw.bind(row);
  row.draw = (place) => [...behind(place), ...own(place)];
}

/** Without the padding of panels. */
export function heightOf(rows: readonly Row[]): number {
  return rows.reduce(
    (sum, row, i) => sum + row.height + (i > 0 ? Math.max(row.above, rows[i - 1]!.below) : 0),
    0,
  );
}

export function isPrinted(row: Row): boolean {
  return row.force === undefined;
}

/** One below another, outside any page's columns. They lie in no panel. */
export function drawRows(rows: readonly Row[], x: number, top: number, page = 1): Item[] {
  return rows.flatMap((row, i) => {
    const y = top + heightOf(rows.slice(0, i + 1)) - row.height;
    return row.draw({ x, y, height: row.height, page });
  });
}
