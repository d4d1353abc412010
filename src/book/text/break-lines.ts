/* Chooses all of a paragraph's line ends together, after Knuth and Plass. */
import type { Fonts } from "../../graphics/fonts.js";
import type { Typography } from "../style.js";
import type { Hyphenator } from "./hyphenate.js";
import type { StyledText } from "./runs.js";
import { Segmenter, type BreakKind, type TextSegment } from "./segments.js";

export interface TextLine {
  readonly start: number;
  readonly end: number;
  readonly ending: BreakKind;
}

/** A space may lose this share of its width, and gains this share before it looks loose. */
const [SHRINK, RUN] = [0.2, 0.55];
/** Badness is 100 where a line starts to look loose. Hyphens are tried only above `TOLERANCE`. */
const TOLERANCE = 160;
const PENALTIES: Readonly<Record<BreakKind, number>> = {
  free: 0,
  forced: 0,
  hyphen: 30_000,
  cut: 9_000,
};
const TWO_HYPHENS = 150_000;
/** For a last line of one short word, one that starts in the middle of a word, or one that is only half a word. */
const [RUNT, LATE_HYPHEN, HALF_WORD] = [15_000, 50_000, 8_000_000];
/** Bounds the search where segments have no width. */
const MOST_SEGMENTS = 400;

export type LineBreaker = (
  text: StyledText,
  width: number,
  type: Typography,
) => readonly TextLine[];

/** A part is set again when one of its page references changes, so the other paragraphs are remembered. */
export function lineBreaker(fonts: Fonts, hyphenate: Hyphenator): LineBreaker {
  const known = new Map<string, { measures: string; lines: TextLine[] }>();
  return (text, width, type) => {
    let measures = `${width} ${type.size} ${type.align} ${type.hyphenate}`;
    for (const { end, style, pageOf } of text.runs)
      measures += ` ${end} ${style.font} ${style.size} ${pageOf === undefined}`;
    const last = known.get(text.text);
    if (last?.measures === measures) return last.lines;
    const lines = breakLines(new Segmenter(text, fonts), width, type, hyphenate);
    known.set(text.text, { measures, lines });
    return lines;
  };
}

function breakLines(
  segmenter: Segmenter,
  width: number,
  type: Typography,
  hyphenate: Hyphenator,
): TextLine[] {
  const end = segmenter.endOfOnlyLine(width);
  if (end) return [{ start: 0, end, ending: "forced" }];
  const isTooWide = (segment: TextSegment): boolean => segment.width + segment.mark > width;
  const fitted = (segments: TextSegment[]): TextSegment[] =>
    segments.some(isTooWide)
      ? segments.flatMap((segment) => (isTooWide(segment) ? segmenter.letters(segment) : segment))
      : segments;
  const words = segmenter.words();
  const whole = choose(fitted(words), width, type);
  if (!type.hyphenate || whole.worst <= TOLERANCE) return whole.lines;
  return choose(fitted(segmenter.syllables(words, hyphenate)), width, type).lines;
}

function choose(
  segments: readonly TextSegment[],
  width: number,
  { align, size }: Typography,
): { lines: TextLine[]; worst: number } {
  // For the best way to end a line just before each segment: its cost, first segment and badness.
  const costs = [0];
  const firsts = [0];
  const badnesses = [0];
  const justified = align === "justify";
  const shrink = justified ? SHRINK : 0;
  // The segment after the latest forced break.
  let start = 0;
  for (let last = 0; last < segments.length; last++) {
    const { ending, mark, space } = segments[last]!;
    const forced = ending === "forced";
    const penalty = PENALTIES[ending];
    let natural = mark - space;
    let spaces = -space;
    let least = Infinity;
    const earliest = Math.max(start, last - MOST_SEGMENTS + 1);
    for (let first = last; first >= earliest; first--) {
      const segment = segments[first]!;
      natural += segment.width + segment.space;
      spaces += segment.space;
      const slack = width - natural;
      if (first < last && slack < -shrink * spaces) break;
      if (costs[first]! >= least) continue;
      const before = first > start ? segments[first - 1]! : null;
      // A line that would be under half full even with one more segment never wins.
      if (!forced && first > earliest && slack > width / 2 + before!.width + before!.space)
        continue;
      const badness = forced && slack >= 0 ? 0 : badnessOf(slack, justified ? spaces : null, size);
      let cost = costs[first]! + (10 + badness) * (10 + badness) + penalty;
      if (before?.ending === "hyphen") {
        if (ending === "hyphen") cost += TWO_HYPHENS;
        else if (forced) cost += spaces > 0 ? LATE_HYPHEN : HALF_WORD;
      } else if (forced && before && natural < 3 * size) cost += RUNT;
      if (cost < least) {
        costs[last + 1] = least = cost;
        firsts[last + 1] = first;
        badnesses[last + 1] = badness;
      }
    }
    if (forced) start = last + 1;
  }
  const lines: TextLine[] = [];
  let worst = 0;
  for (let next = segments.length; next > 0; next = firsts[next]!) {
    const { end, ending } = segments[next - 1]!;
    lines.push({ start: segments[firsts[next]!]!.start, end, ending });
    worst = Math.max(worst, ending === "cut" ? Infinity : badnesses[next]!);
  }
  return { lines: lines.reverse(), worst };
}

/** `spaces` is their natural width, or null for a ragged line. */
function badnessOf(slack: number, spaces: number | null, size: number): number {
  const give = spaces === null ? 4 * size : Math.max(spaces, size / 4) * (slack < 0 ? SHRINK : RUN);
  const ratio = Math.abs(slack) / give;
  // Past any decent line the curve flattens, so that one hopeless line doesn't spoil its neighbours.
  return ratio < 3 ? 100 * ratio * ratio * ratio : 900 * ratio;
}
