/* Chooses a table's size and columns. `table-row.ts` sets its rows. */
import { nameOf } from "../../syntax/inlines.js";
import type { Table } from "../../syntax/prose.js";
import { displayType, resized, WHITE, type Type } from "../style.js";
import { rule } from "./ornaments.js";
import {
  heightOf,
  inside,
  keptWhole,
  keptWithNext,
  spaced,
  spanning,
  widened,
  type Panel,
  type Row,
  type Setting,
} from "./row.js";
import { cellRows, CELL_MARGIN, type Grid } from "./table-row.js";
import { demandsOf, shareWidths, total, type Demand } from "./table-widths.js";

/** In points: the sizes that a table tries, in turn, before it cuts words. */
const SMALLER = [8, 7, 6.5];
/** Columns that would be narrower, in points, go in a second table below the first. */
const NARROWEST_COLUMN = 26;
/** In ems: a column of prose needs this much to read well. */
const PROSE = 9;
/** A table of up to so many lines is never broken. */
const SHORT = 16;
const DICE = /^\d*[dwк]\d+$|^d%$/i;

interface Fit {
  readonly setting: Setting;
  readonly types: { readonly head: Type; readonly body: Type };
  readonly demands: readonly Demand[];
  /** The width for text: the setting's, less the cells' margins. */
  readonly room: number;
}

export function tableRows(written: Table, setting: Setting): Row[] {
  const table = headed(written);
  const count = table.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const parts = Math.ceil(
    count / Math.floor((widened(setting) ?? setting).width / NARROWEST_COLUMN),
  );
  return Array.from({ length: parts }, (_, part) => {
    const [from, to] = [Math.ceil((part * count) / parts), Math.ceil(((part + 1) * count) / parts)];
    const rows = table.rows.map((row) => ({ ...row, cells: row.cells.slice(from, to) }));
    return spaced(
      setTable({ ...table, align: table.align.slice(from, to), rows }, setting),
      0.7 * setting.type.size,
    );
  }).flat();
}

/** Markdown demands a header, so some authors leave it empty and write theirs in bold below. */
function headed(table: Table): Table {
  const [header, first] = table.rows;
  const bold = first?.cells.every((cell) => cell.every(({ type }) => type === "strong"));
  return bold && header!.cells.every((cell) => cell.length === 0)
    ? { ...table, rows: table.rows.slice(1) }
    : table;
}

function setTable(table: Table, narrow: Setting): Row[] {
  const { setting, types, demands, room } = bestFit(table, narrow);
  const header = table.rows[0]!.cells;
  const grid: Grid = {
    widths: shareWidths(demands, room),
    align: demands.map(
      (_, i) => table.align[i] ?? (DICE.test(nameOf(header[i] ?? [])) ? "center" : "left"),
    ),
    padding: types.body.size * (demands.some(({ blank }) => blank) ? 0.7 : 0.22),
  };
  const { accent, tint } = setting.kit.palette;
  const hasHeader = header.some((cell) => cell.length > 0);
  const headRows = (within: Setting): Row[] =>
    hasHeader
      ? cellRows(
          header,
          { ...grid, padding: 0.25 * types.head.size },
          { ...within, type: types.head },
          "head",
        )
      : [];
  const again = headRows({ ...setting, parent: undefined, panels: [] });
  const panel: Panel = {
    padding: 0,
    head: again.length === 1 && again[0]!.panels.length === 0 ? again[0] : undefined,
    draw: ({ x, y, height }) =>
      [y + 0.4, y + height + 0.4].map((at) =>
        rule(x + setting.indent, at, setting.width, accent, 0.8),
      ),
  };
  const within = {
    ...inside(setting, "Table"),
    type: types.body,
    panels: [...setting.panels, panel],
  };
  const head = headRows(within);
  const body = table.rows
    .slice(1)
    .map(({ cells }, i) =>
      cellRows(cells, grid, within, tint && i % 2 === 1 ? "striped" : "plain"),
    );
  // Neither the header nor one short row is left alone in a column.
  if (body.length > 0 && head.length === 1) keptWithNext(head);
  for (const rows of body.length > 2 ? [body[0]!, body.at(-2)!] : [])
    if (heightOf(rows) < 4 * types.body.leading) keptWithNext(rows);
  const rows = keptWhole(
    [...head, ...body.flat()],
    Math.min(setting.tallest, SHORT * narrow.type.leading),
  );
  return setting === narrow ? rows : spanning(rows);
}

/** In its column if it reads well there, else across the page, else in smaller type. */
function bestFit(table: Table, narrow: Setting): Fit {
  const full = narrow.type.size - 0.75;
  const first = fitOf(table, narrow, full);
  const comfortable = first.demands.reduce(
    (sum, { least, most }) => sum + Math.max(least, Math.min(most, PROSE * full)),
    0,
  );
  if (comfortable <= first.room) return first;
  const setting = widened(narrow) ?? narrow;
  let fit = { ...first, setting, room: first.room + setting.width - narrow.width };
  for (const size of SMALLER)
    if (size < full && total(fit.demands, "least") > fit.room) fit = fitOf(table, setting, size);
  return fit;
}

function fitOf(table: Table, setting: Setting, size: number): Fit {
  const { tint, accent } = setting.kit.palette;
  const body: Type = { ...resized(setting.type, size), leading: 1.24 * size, align: "left" };
  const types = { head: displayType("sans", size, tint ? WHITE : accent), body };
  const demands = demandsOf(table, setting, types);
  return { setting, types, demands, room: setting.width - 2 * CELL_MARGIN * size * demands.length };
}
