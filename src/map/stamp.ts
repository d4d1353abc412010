/* Small upright drawings of known size, which are set in rows and columns and then placed whole. */
import { curled } from "../base/quotes.js";
import { largest } from "../base/sum.js";
import { breakWord, wrapWords } from "../base/wrap.js";
import type { Fonts, TextStyle } from "../graphics/fonts.js";
import type { Colour, Frame, Group, Item, Stroke, TextRun } from "../graphics/frame.js";
import { IDENTITY } from "../graphics/matrix.js";
import { group, moved, path, rectangle } from "../graphics/shapes.js";
import type { Pen } from "./pen.js";

/** Its corner is at 0,0, and nothing in it reaches beyond its size. */
export interface Stamp extends Frame {
  /** The part that belongs in the `numbers` layer; `items` go in `details`. */
  readonly numbers?: readonly Item[];
  /** The y that lines up with its neighbours' in a row, if not its middle. */
  readonly axis?: number;
}

/** The `data-` attributes of a symbol. Legends and players' maps name no room. */
export function named(
  items: readonly Item[],
  symbol: string,
  room: string | null,
  value?: string,
): Group {
  return naming(group(items), symbol, room, value);
}

/** The same for a symbol that is a group already, which then needs no other round it. */
export function naming(drawn: Group, symbol: string, room: string | null, value?: string): Group {
  const data: Record<string, string> = room === null ? { symbol } : { room, symbol };
  if (value) data.value = value;
  return group(drawn.items, drawn.transform, drawn.clip, data);
}

/** The `data-value` of a door or a thing. */
export function adjectivesOf({ adjectives }: { readonly adjectives: ReadonlySet<string> }): string {
  return adjectives.size > 0 ? [...adjectives].sort().join(" ") : "";
}

export function namedStamp(
  stamp: Stamp,
  symbol: string,
  room: string | null,
  value?: string,
): Stamp {
  const { width, height, items, numbers, axis } = stamp;
  const lone = items.length === 1 ? items[0]! : null;
  const whole = lone?.type === "group" && !lone.data ? lone : group(items);
  return { width, height, items: [naming(whole, symbol, room, value)], numbers, axis };
}

/** Side by side, with their axes in line. */
export function row(stamps: readonly Stamp[], gap: number): Stamp {
  const above = (stamp: Stamp): number => stamp.axis ?? stamp.height / 2;
  const axis = largest(stamps, above);
  let [x, height] = [0, 0];
  const parts = stamps.map((stamp) => {
    const part = { stamp, x, y: axis - above(stamp) };
    x += stamp.width + gap;
    height = Math.max(height, part.y + stamp.height);
    return part;
  });
  return composed(parts, Math.max(0, x - gap), height, axis);
}

/** One above another. `align` is 0 for flush left and 0.5 for centred. */
export function column(stamps: readonly Stamp[], gap: number, align = 0.5): Stamp {
  if (stamps.length === 1) return stamps[0]!;
  const width = largest(stamps, (stamp) => stamp.width);
  let y = 0;
  const parts = stamps.map((stamp) => {
    const part = { stamp, x: (width - stamp.width) * align, y };
    y += stamp.height + gap;
    return part;
  });
  return composed(parts, width, Math.max(0, y - gap));
}

export interface PlacedStamp {
  readonly stamp: Stamp;
  readonly x: number;
  readonly y: number;
}

export function composed(
  parts: readonly PlacedStamp[],
  width: number,
  height: number,
  axis?: number,
): Stamp {
  const [items, numbers]: [Item[], Item[]] = [[], []];
  for (const { stamp, x, y } of parts) {
    for (const item of shifted(stamp.items, x, y)) items.push(item);
    if (stamp.numbers) for (const item of shifted(stamp.numbers, x, y)) numbers.push(item);
  }
  return { width, height, items, numbers, axis };
}

/** Like `moved`, but groups take the move themselves, so that nesting stays shallow. */
export function shifted(items: readonly Item[], x: number, y: number): readonly Item[] {
  if (items.length === 0 || (x === 0 && y === 0)) return items;
  if (!items.every(isGroup)) return [moved(items, x, y)];
  return items.map(({ items: own, transform: m = IDENTITY, clip, data }) =>
    group(own, [m[0], m[1], m[2], m[3], m[4] + x, m[5] + y], clip, data),
  );
}

function isGroup(item: Item): item is Group {
  return item.type === "group";
}

/** On a plate of paper with a fine border, to stand on the rock. */
export function framed(stamp: Stamp, { theme, text }: Pen): Stamp {
  const [x, y, line] = [text * 0.42, text * 0.3, text * 0.07];
  const [width, height] = [stamp.width + 2 * x, stamp.height + 2 * y];
  const border = { x: line / 2, y: line / 2, width: width - line, height: height - line };
  const plate = path(rectangle(border, text * 0.4), {
    fill: theme.paper,
    stroke: { colour: theme.ink, width: line },
  });
  const items = [plate, ...shifted(withoutHalos(stamp.items, theme.paper), x, y)];
  const numbers = stamp.numbers && shifted(withoutHalos(stamp.numbers, theme.paper), x, y);
  return { width, height, items, numbers, axis: undefined };
}

/** On a ground of their own colour, a halo and its underlay are work for nothing. */
function withoutHalos(items: readonly Item[], ground: Colour): Item[] {
  const isLifted = (item: Item | undefined): item is TextRun =>
    item?.type === "text" && item.halo?.colour === ground;
  const kept: Item[] = [];
  items.forEach((item, i) => {
    if (item.type === "group")
      kept.push(group(withoutHalos(item.items, ground), item.transform, item.clip, item.data));
    else if (item.type === "path" && item.fill === ground && !item.stroke && isLifted(items[i + 1]))
      return;
    else kept.push(isLifted(item) ? { ...item, halo: undefined } : item);
  });
  return kept;
}

/** The height of capitals and figures, in ems. */
export const CAP = 0.67;

/** Capitals or figures, in a box no taller than they are. */
export function capitals(text: string, style: TextStyle, { fonts }: Pick<Pen, "fonts">): Stamp {
  const height = style.size * CAP;
  return { width: fonts.width(text, style), height, items: fonts.line(text, style, 0, height) };
}

export interface ParagraphStyle extends TextStyle {
  /** A word to set in bold. */
  readonly strong?: string;
  /** A word up to this wide is kept whole, even if that widens the paragraph. */
  readonly unbroken?: number;
}

/** Any text, with a printer's quotes, broken into lines no wider than `most`. */
export function paragraph(
  typed: string,
  style: ParagraphStyle,
  { fonts, settings }: Pick<Pen, "fonts" | "settings">,
  most: number,
  align = 0.5,
): Stamp {
  const printed = curled(typed, settings.lang);
  const words = printed.match(/[^ \p{Cc}]+/gu) ?? [""];
  const set = (line: string): LabelLine => lineOf(line, style, fonts);
  const measure = (line: string): number => set(line).width;
  const whole = set(words.join(" "));
  const broken = (word: string): string[] =>
    breakWord(word, Math.max(most, style.unbroken ?? 0), measure);
  const lines =
    whole.width <= most ? [whole] : wrapWords(words.flatMap(broken), most, measure).map(set);
  const width = largest(lines, (line) => line.width);
  const leading = style.size * 1.12;
  const items: Item[] = [];
  lines.forEach((line, i) => {
    const [x, y] = [(width - line.width) * align, style.size * 0.77 + i * leading];
    if (style.halo && line.text.includes(" "))
      items.push(underlay(style.halo, style.size, x, line.width, y));
    for (const run of line.runs)
      for (const part of fonts.line(run.text, run.style, x + run.start, y))
        items.push(printed === typed ? part : { ...part, curled: true });
  });
  return { width, height: style.size + (lines.length - 1) * leading, items };
}

interface LabelLine {
  readonly text: string;
  readonly width: number;
  readonly runs: readonly { text: string; style: TextStyle; start: number }[];
}

function lineOf(line: string, style: ParagraphStyle, fonts: Fonts): LabelLine {
  const runs: LabelLine["runs"][number][] = [];
  let width = 0;
  const add = (text: string, own: TextStyle): void => {
    runs.push({ text, style: own, start: width });
    width += fonts.width(text, own);
  };
  const { strong = "" } = style;
  const at = strong ? ` ${line}`.indexOf(` ${strong}`) : -1;
  if (at !== 0) add(at < 0 ? line : line.slice(0, at), style);
  if (at >= 0) add(strong, { ...style, font: "sans-bold" });
  if (at >= 0 && at + strong.length < line.length) add(line.slice(at + strong.length), style);
  return { text: line, width, runs };
}

/** Carries a halo across the spaces, where a grid line would read as a hyphen. */
function underlay(halo: Stroke, size: number, x: number, width: number, baseline: number): Item {
  const band = {
    x: x + size * 0.2,
    y: baseline - size * 0.58,
    width: width - size * 0.4,
    height: size * 0.68,
  };
  return path(rectangle(band), { fill: halo.colour });
}

/** The style of a label, which stays legible over the grid, water or a picture. */
export function lifted(
  { font, size, fill, strong }: Pick<ParagraphStyle, "font" | "size" | "fill" | "strong">,
  { theme }: Pick<Pen, "theme">,
): ParagraphStyle {
  const halo = { colour: theme.paper, width: Math.min(size * 0.3, 1.2 + size * 0.12) };
  return { font, size, fill, strong, unbroken: 11 * size, halo };
}
