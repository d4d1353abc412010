import { THINGS } from "../../../grammar/things.js";
import { capitalised } from "../../base/capitalised.js";
import type { Box, Size } from "../../base/geometry/box.js";
import { getOrInsert, oncePer } from "../../base/once.js";
import { largest, sum } from "../../base/sum.js";
import type { SymbolName } from "../../base/words/map.js";
import type { Item } from "../../graphics/frame.js";
import { moved } from "../../graphics/shapes.js";
import type { Plan } from "../../plan/plan.js";
import type { MapSettings } from "../../plan/records.js";
import { lettersOfMarks } from "../labels/things.js";
import { painterOf } from "../painters.js";
import { penFor, type Pen } from "../pen.js";
import { contentsOf } from "../contents.js";
import { column, paragraph, row, type Stamp } from "../stamp.js";
import { ownSymbol } from "../symbols/own.js";
import { markSign } from "../symbols/signs.js";
import type { MapLook } from "../view.js";
import { creatureEntries } from "./creatures.js";
import { SAMPLES, upright } from "./samples.js";
import { ofDetails, symbolsUsed } from "./used.js";

export interface LegendEntry {
  /** Centred on 0,0. */
  readonly sample: readonly Item[];
  readonly text: string;
}

/** Points a square in the legend's samples. */
const LEGEND_SQUARE = 14;

const pensFor = oncePer<MapSettings, Pen[]>(() => []);

/** One pen for all of a dungeon's legends in a look, so that they share their entries. */
export function legendPen(look: MapLook, settings: MapSettings): Pen {
  const pens = pensFor(settings);
  const known = pens.find(({ fonts, theme }) => fonts === look.fonts.plain && theme === look.theme);
  return known ?? pens[pens.push(penFor(look, settings, LEGEND_SQUARE)) - 1]!;
}

const SLOT = { width: 24, height: 15.5 };
const [TYPE, GUTTER, WIDEST_TEXT] = [7, 6, 80];

/** The symbols that a level uses, or that a crop of it does. */
export function entriesFor(plan: Plan, pen: Pen, crop?: Box): LegendEntry[] {
  const forGm = plan.audience === "gm";
  const { legend } = painterOf(plan);
  if (legend) {
    const details = forGm ? plan.rooms.flatMap(({ room }) => ofDetails(room.details)) : [];
    const own = new Map(legend(plan, pen).map((entry) => [entry.text, entry]));
    return [
      ...symbolEntries(details, pen),
      ...creatureEntries(plan, plan.rooms, pen),
      ...own.values(),
    ];
  }
  const contents = contentsOf(plan, crop);
  const marks = contents.things.filter(({ thing }) => THINGS[thing.kind].sign === "letter");
  const sorts = new Map(marks.map(({ thing }) => [`${thing.image?.path} ${thing.text}`, thing]));
  const lettered = [...sorts.values()].map(({ text, image }) => ({
    sample: image
      ? [ownSymbol(image, { width: 1.5 * pen.square, height: pen.square })]
      : upright(() => markSign(lettersOfMarks(plan).get(text!)!, pen))(pen),
    text: capitalised(text!),
  }));
  return [
    ...symbolEntries(
      [
        ...symbolsUsed(contents, forGm),
        !!plan.moats?.length && "moat",
        !!plan.below?.showsAround && "below",
      ],
      pen,
    ),
    ...creatureEntries(plan, contents.rooms, pen),
    ...lettered,
  ];
}

function symbolEntries(uses: readonly (SymbolName | false | null)[], pen: Pen): LegendEntry[] {
  const used = new Set(uses);
  // A shaft's height is drawn as a flat ceiling's is.
  if (used.has("flat")) used.delete("height");
  const names = (Object.keys(SAMPLES) as SymbolName[]).filter((name) => used.has(name));
  return names.map((name) => entryFor(name, pen));
}

const entriesBy = oncePer<Pen, Map<SymbolName, LegendEntry>>(() => new Map());

export function entryFor(name: SymbolName, pen: Pen): LegendEntry {
  return getOrInsert(entriesBy(pen), name, () => ({
    sample: SAMPLES[name](pen),
    text: pen.say(`legend-${name}`),
  }));
}

/** By the room for its text. The book sets the same entries, with one pen, to many widths. */
const stampsOf = oncePer<LegendEntry, Map<number, Stamp>>(() => new Map());

/** In as many columns as fit, read downwards. An entry with a long text runs across them all. */
export function setLegend(entries: readonly LegendEntry[], pen: Pen, width: number): Stamp {
  const style = { font: "sans", size: TYPE, fill: pen.theme.ink } as const;
  const set = (entry: LegendEntry, most: number): Stamp => {
    const room = Math.min(most, width - SLOT.width - 3);
    return getOrInsert(stampsOf(entry), room, () => {
      const symbol = { ...SLOT, items: [moved(entry.sample, SLOT.width / 2, SLOT.height / 2)] };
      return row([symbol, paragraph(entry.text, style, pen, room, 0)], 3);
    });
  };
  const isLong = ({ text }: LegendEntry): boolean =>
    pen.fonts.width(text, style) > 1.7 * WIDEST_TEXT;
  const short = entries.filter((entry) => !isLong(entry));
  // Two-line entries are worth it only if they save much height.
  const [wide, narrow] = [WIDEST_TEXT, WIDEST_TEXT * 0.62].map((most) =>
    inColumns(
      short.map((entry) => set(entry, most)),
      width,
    ),
  );
  const table = narrow!.height < wide!.height - 1.5 * SLOT.height ? narrow! : wide!;
  return {
    ...column([table, ...entries.filter(isLong).map((entry) => set(entry, width))], 1, 0),
    width,
  };
}

/** In order, in pieces no taller than `height`, unless one entry alone is. */
export function legendPieces(entries: readonly LegendEntry[], pen: Pen, size: Size): Stamp[] {
  const whole = setLegend(entries, pen, size.width);
  if (whole.height <= size.height || entries.length < 2) return [whole];
  const half = Math.ceil(entries.length / 2);
  return [entries.slice(0, half), entries.slice(half)].flatMap((part) =>
    legendPieces(part, pen, size),
  );
}

/** With the fewest rows that fit; each column is as wide as its widest entry. */
function inColumns(stamps: readonly Stamp[], width: number): Stamp {
  const most = Math.floor(width / SLOT.width / 2) || 1;
  for (let count = most; ; count--) {
    const rows = Math.ceil(stamps.length / count) || 1;
    const columns = Array.from({ length: Math.ceil(stamps.length / rows) }, (_, i) =>
      stamps.slice(i * rows, (i + 1) * rows),
    );
    const spare = width - sum(columns.map((own) => largest(own, (stamp) => stamp.width)));
    const gutter = Math.min(spare / Math.max(1, columns.length - 1), 5 * GUTTER);
    if (gutter < GUTTER && count > 1) continue;
    return row(
      columns.map((own) => ({ ...column(own, 1, 0), axis: 0 })),
      gutter,
    );
  }
}
