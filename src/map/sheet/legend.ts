import type { Item } from "../../frame/frame.js";
import { moved } from "../../frame/shapes.js";
import type { Box } from "../../geometry/box.js";
import type { Plan } from "../../plan/plan.js";
import type { SymbolName } from "../../words/map.js";
import { lettersOfMarks } from "../labels/things.js";
import { latticeLegend } from "../lattice/draw.js";
import { capitalised, type Pen } from "../pen.js";
import { contentsOf } from "../scene.js";
import { composed, paragraph, row, type Part, type Stamp } from "../stamp.js";
import { markSign } from "../symbols/signs.js";
import { SAMPLES, upright } from "./samples.js";
import { ofDetails, symbolsUsed } from "./used.js";

export interface Entry {
  /** Centred on 0,0. */
  readonly sample: readonly Item[];
  readonly text: string;
}

/** Points a square in the legend's samples. */
export const LEGEND_SQUARE = 14;

const SLOT = { width: 24, height: 15.5 };
const [TYPE, GUTTER, WIDEST_TEXT] = [7, 7, 84];

/** The symbols that these levels use, or that a crop of one does. */
export function entriesFor(plans: readonly Plan[], pen: Pen, crop?: Box): Entry[] {
  const used = new Set<SymbolName | false | null>();
  const others = new Map<string, Entry>();
  for (const plan of plans) {
    const forGm = plan.audience === "gm";
    if (plan.level.map.kind === "lattice") {
      for (const entry of latticeLegend(plan, pen)) others.set(entry.text, entry);
      for (const { room } of forGm ? plan.rooms : [])
        for (const name of ofDetails(room.details)) used.add(name);
      continue;
    }
    const contents = contentsOf(plan, crop);
    for (const name of symbolsUsed(contents, forGm)) used.add(name);
    for (const { thing } of contents.things) {
      if (thing.kind !== "mark") continue;
      const text = thing.text ?? "";
      const letter = lettersOfMarks(plan).get(text)!;
      others.set(`${letter}\n${text}`, {
        sample: upright(() => markSign(letter, pen))(pen),
        text: capitalised(text),
      });
    }
  }
  // A shaft's height is drawn as a flat ceiling's is.
  if (used.has("flat")) used.delete("height");
  const names = (Object.keys(SAMPLES) as SymbolName[]).filter((name) => used.has(name));
  return [...names.map((name) => entryFor(name, pen)), ...others.values()];
}

export function entryFor(name: SymbolName, pen: Pen): Entry {
  return { sample: SAMPLES[name](pen), text: pen.say(`legend-${name}`) };
}

/** In as many columns as fit, read downwards. An entry with a long text runs across them all. */
export function setLegend(entries: readonly Entry[], pen: Pen, width: number): Stamp {
  const style = { font: "sans", size: TYPE, fill: pen.theme.ink } as const;
  const set = ({ sample, text }: Entry, most: number): Stamp => {
    const symbol = { ...SLOT, items: [moved(sample, SLOT.width / 2, SLOT.height / 2)] };
    return row([symbol, paragraph(text, style, pen, most - SLOT.width - 3, 0)], 3);
  };
  const isLong = ({ text }: Entry): boolean => pen.fonts.width(text, style) > 1.7 * WIDEST_TEXT;
  const short = entries.filter((entry) => !isLong(entry));
  const widths = short.map(({ text }) => pen.fonts.width(text, style)).sort((a, b) => a - b);
  // The longest few take two lines, rather than widen every column.
  const usual = Math.min(WIDEST_TEXT, Math.max(48, widths[Math.floor(widths.length * 0.85)] ?? 0));
  const columns = Math.max(
    1,
    Math.floor((width + GUTTER) / (SLOT.width + 3 + usual + GUTTER) + 0.15),
  );
  const pitch = (width + GUTTER) / columns;
  const rows = Math.ceil(short.length / columns);
  const stamps = short.map((entry) => set(entry, pitch - GUTTER + 0.01));
  const parts: Part[] = [];
  let y = 0;
  for (let line = 0; line < rows; line++) {
    const across = Array.from({ length: columns }, (_, i) => stamps[i * rows + line] ?? []).flat();
    const height = across.reduce((most, stamp) => Math.max(most, stamp.height), 0);
    across.forEach((stamp, i) =>
      parts.push({ stamp, x: i * pitch, y: y + (height - stamp.height) / 2 }),
    );
    y += height + 1;
  }
  for (const entry of entries.filter(isLong)) {
    const stamp = set(entry, width);
    parts.push({ stamp, x: 0, y });
    y += stamp.height + 1;
  }
  return composed(parts, width, y);
}
