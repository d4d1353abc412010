/* A creature's token: a shield for monsters and a bust for someone to talk to, with the name beside it. */
import { grow } from "../../base/geometry/box.js";
import { getOrInsert, oncePer } from "../../base/once.js";
import { largest } from "../../base/sum.js";
import type { Item, PathSegment } from "../../graphics/frame.js";
import { circle, path, rectangle } from "../../graphics/shapes.js";
import type { MapCreature } from "../../plan/creatures.js";
import type { Pen } from "../pen.js";
import { CAP, column, lifted, namedStamp, paragraph, row, type Stamp } from "../stamp.js";
import { solid } from "./ink.js";

const INITIALS = "initials";

/** In tokens, where there is room for another column. */
const LONGEST_COLUMN = 3;

/** With `short`, its key stands for its name. */
export function token(
  creature: MapCreature,
  room: string,
  pen: Pen,
  most: number,
  short = false,
): Stamp {
  const { kind, name, count, key } = creature;
  const em = pen.text;
  const label = (short && key) || name;
  const forms = getOrInsert(tokensOf(pen), `${kind} ${count} ${label}`, () => new Map());
  const set = (ems: number): Stamp =>
    getOrInsert(forms, ems, () => setToken(tokenSign(creature, pen), label, pen, ems * em));
  const oneLine = set(Infinity);
  const stamp = short || oneLine.width <= most ? oneLine : set(Math.floor(most / em));
  const marked = short && key ? namedStamp(stamp, INITIALS, room, key) : stamp;
  return namedStamp(marked, kind, room, `${count} ${name}`);
}

/** The keys that stand for names in a drawing. */
export function keysIn(items: readonly Item[], keys: string[] = []): string[] {
  for (const item of items) {
    if (item.type !== "group") continue;
    if (item.data?.symbol === INITIALS) keys.push(item.data.value!);
    else keysIn(item.items, keys);
  }
  return keys;
}

/** One above another. A crowd stands in columns where `most` allows, so that its note is not tall. */
export function tokenList(tokens: readonly Stamp[], { text: em }: Pen, most: number): Stamp {
  if (tokens.length === 1) return tokens[0]!;
  const fitting = Math.floor(most / (largest(tokens, ({ width }) => width) + em));
  const rows = Math.max(LONGEST_COLUMN, Math.ceil(tokens.length / Math.max(1, fitting)));
  const columns = Array.from({ length: Math.ceil(tokens.length / rows) }, (_, i) => ({
    ...column(tokens.slice(i * rows, (i + 1) * rows), 0.15 * em, 0),
    axis: 0,
  }));
  return columns.length > 1
    ? { ...row(columns, em), axis: undefined }
    : column(tokens, 0.15 * em, 0);
}

/** By what a token says, and then by its greatest width in ems. */
type TokenForms = Map<string, Map<number, Stamp>>;

/** A book draws the same few creatures on every page, in several forms each. */
const tokensFor = oncePer<Pen["settings"], Map<string, TokenForms>>(() => new Map());
const tokensOf = oncePer(({ settings, text, theme }: Pen) =>
  getOrInsert(tokensFor(settings), `${text} ${theme.accent}`, () => new Map()),
);

function setToken(sign: Stamp, label: string, pen: Pen, most: number): Stamp {
  const { text: em, theme } = pen;
  const style = lifted({ font: "sans-bold", size: em, fill: theme.accent }, pen);
  const words = paragraph(label, style, pen, Math.max(3 * em, most - sign.width), 0);
  const beside = row([sign, words], 0.22 * em);
  return beside.width > most + em ? column([sign, paragraph(label, style, pen, most)], 0) : beside;
}

export function tokenSign({ kind, count }: Pick<MapCreature, "kind" | "count">, pen: Pen): Stamp {
  if (kind === "monster") return shield(count, pen);
  return count === "1" ? bust(pen) : ringed(count, pen);
}

function ringed(count: string, { fonts, theme, text: em }: Pen): Stamp {
  const style = { font: "sans-bold", size: em, fill: theme.accent } as const;
  const [line, height] = [0.1 * em, 1.32 * em];
  const width = Math.max(height, fonts.width(count, style) + 0.55 * em);
  const ring = rectangle(grow({ x: 0, y: 0, width, height }, -line / 2), height / 2);
  const items = [
    path(ring, { fill: theme.paper, stroke: { colour: theme.accent, width: line } }),
    ...fonts.line(count, style, width / 2, (height + CAP * em) / 2, "middle"),
  ];
  return { width, height, items };
}

function shield(count: string, { fonts, theme, text: em }: Pen): Stamp {
  const style = { font: "sans-bold", size: em, fill: theme.paper } as const;
  const text = count.replace("-", "−");
  const [w, h] = [Math.max(1.15 * em, fonts.width(text, style) + 0.5 * em), 1.45 * em];
  const outline: PathSegment[] = [
    ["M", 0, 0],
    ["L", w, 0],
    ["L", w, 0.55 * h],
    ["C", w, 0.82 * h, 0.72 * w, 0.88 * h, w / 2, h],
    ["C", 0.28 * w, 0.88 * h, 0, 0.82 * h, 0, 0.55 * h],
    ["Z"],
  ];
  const figures = fonts.line(text, style, w / 2, (0.24 + CAP) * em, "middle");
  return {
    width: w,
    height: h,
    axis: 0.56 * em,
    items: [solid(outline, theme.accent), ...figures],
  };
}

function bust({ theme, text: em }: Pen): Stamp {
  const [r, line] = [0.66 * em, 0.1 * em];
  const ring = circle(r, r, r - line / 2);
  const shoulders = rectangle(
    { x: 0.4 * r, y: 1.18 * r, width: 1.2 * r, height: 0.8 * r },
    0.4 * r,
  );
  const items: Item[] = [
    path(ring, { fill: theme.paper, stroke: { colour: theme.accent, width: line } }),
    {
      type: "group",
      clip: ring,
      items: [solid([...circle(r, 0.76 * r, 0.33 * r), ...shoulders], theme.accent)],
    },
  ];
  return { width: 2 * r, height: 2 * r, items };
}

export function patrolLine(segments: readonly PathSegment[], { theme, square }: Pen): Item {
  const width = Math.max(1.2, square * 0.11);
  return path(segments, {
    stroke: { colour: theme.accent, width, cap: "round", join: "round", dash: [0.01, 2.3 * width] },
  });
}
