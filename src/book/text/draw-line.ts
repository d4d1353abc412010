import type { Box } from "../../base/geometry/box.js";
import { sum } from "../../base/sum.js";
import { spacesIn } from "../../graphics/fonts.js";
import type { Item, StructureTag } from "../../graphics/frame.js";
import { line, path, tagged } from "../../graphics/shapes.js";
import type { Citations, BookContext } from "../context.js";
import { baselineOf, type Typography } from "../style.js";
import type { TextLine } from "./break-lines.js";
import { runIndex, type RunStyle, type StyledText } from "./runs.js";
import { pageReference } from "./styled.js";

/** What all the lines of a paragraph share. */
export interface SetParagraph {
  readonly context: BookContext;
  readonly citations: Citations | null;
  readonly text: StyledText;
  readonly type: Typography;
  readonly width: number;
  readonly tag: StructureTag | null;
}

interface LinePiece {
  text: string;
  readonly style: RunStyle;
}

/** A line that needs more than this added to each space, in ems, is better left ragged. */
const LOOSEST = 0.5;
/** In ems above the baseline. */
const [UNDERLINE, STRIKE] = [-0.14, 0.26];

/** `x` and `y` are the line's top left corner. */
export function drawLine(
  paragraph: SetParagraph,
  broken: TextLine,
  x: number,
  y: number,
  page: number,
): Item[] {
  const { context, type, tag } = paragraph;
  const parts = partsOf(paragraph, broken, page);
  const last = parts.at(-1);
  if (!last) return [];
  if (broken.ending === "hyphen") last.text += "-";
  const widths = parts.map(({ text, style }) => context.fonts.width(text, style));
  const spaces = parts.map(({ text }) => spacesIn(text));
  const slack = paragraph.width - sum(widths);
  const wordSpacing = spacingFor(slack, sum(spaces), type, broken);
  // Without it, a copy of the text would join this line's last word to the next one's first.
  if (broken.ending === "forced" || paragraph.text.text[broken.end] === " ") last.text += " ";
  const baseline = y + baselineOf(type);
  let pen =
    x + Math.max(0, slack) * (type.align === "center" ? 0.5 : type.align === "right" ? 1 : 0);
  const items: Item[] = [];
  let [linked, linkStart]: [Item[], number | undefined] = [[], undefined];
  const { curled } = paragraph.text;
  parts.forEach((part, i) => {
    const { font, size, fill, rise, underline, strike, link } = part.style;
    const box = { x: pen, y, width: widths[i]! + spaces[i]! * wordSpacing, height: type.leading };
    pen += box.width;
    const style = { font, size, fill, wordSpacing, curled };
    const runs = context.fonts.line(part.text, style, box.x, baseline - rise);
    if (part === last && broken.ending === "hyphen")
      runs.push({ ...runs.pop()!, hyphenated: true });
    const drawn: Item[] = runs;
    if (underline) drawn.push(rule(part.style, box, baseline, UNDERLINE));
    if (strike) drawn.push(rule(part.style, box, baseline, STRIKE));
    if (!link) return items.push(...drawn);
    // A room's number and its page differ in style, but are one link.
    linked.push(...drawn);
    linkStart ??= box.x;
    if (parts[i + 1]?.style.link === link) return;
    linked.push({
      type: "hotspot",
      box: { ...box, x: linkStart, width: pen - linkStart },
      to: link,
    });
    items.push(...(tag ? [tagged(linked, { role: "Link", parent: tag })] : linked));
    [linked, linkStart] = [[], undefined];
  });
  return tag ? [tagged(items, tag)] : items;
}

function partsOf(
  { context, citations, text }: SetParagraph,
  { start, end }: TextLine,
  page: number,
): LinePiece[] {
  const parts: LinePiece[] = [];
  for (let i = runIndex(text.runs, start); i < text.runs.length; i++) {
    const run = text.runs[i]!;
    if (run.start >= end) break;
    const [from, to] = [Math.max(start, run.start), Math.min(end, run.end)];
    if (run.pageOf === undefined) parts.push({ text: text.text.slice(from, to), style: run.style });
    else if (run.bare) parts.push({ text: `${context.pages.get(run.pageOf)}`, style: run.style });
    else if ((context.pages.get(run.pageOf) ?? page) !== page) {
      const said = pageReference(context, `${context.pages.get(run.pageOf)}`, citations!.digits);
      parts.push({ text: said.slice(from - run.start, to - run.start), style: run.style });
    }
  }
  return parts;
}

function spacingFor(slack: number, spaces: number, type: Typography, { ending }: TextLine): number {
  if (spaces === 0) return 0;
  const each = slack / spaces;
  const stretched = type.align === "justify" && ending !== "forced" && each <= LOOSEST * type.size;
  return each < 0 || stretched ? each : 0;
}

function rule(
  { size, fill, rise }: RunStyle,
  { x, width }: Box,
  baseline: number,
  height: number,
): Item {
  const y = baseline - rise - height * size;
  return path(line(x, y, x + width, y), { stroke: { colour: fill, width: 0.045 * size } });
}
