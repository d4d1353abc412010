/* Chooses all of a paragraph's line ends together, after Knuth and Plass. */
import type { Kit } from "../kit.js";
import type { Type } from "../style.js";
import { Segmenter, type Ending, type Segment } from "./segments.js";
import type { Styled } from "./stretches.js";

export interface Line {
  readonly start: number;
  readonly end: number;
  readonly ending: Ending;
}

/** A space may lose this share of its width, and gains this share before it looks loose. */
const [SHRINK, STRETCH] = [0.2, 0.55];
/** Badness is 100 where a line starts to look loose. Hyphens are tried only above `TOLERANCE`. */
const TOLERANCE = 160;
const PENALTIES: Readonly<Record<Ending, number>> = {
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

export function breakLines(text: Styled, width: number, type: Type, kit: Kit): Line[] {
  const segmenter = new Segmenter(text, kit.fonts);
  const fitted = (segments: Segment[]): Segment[] =>
    segments.some((segment) => segment.width + segment.mark > width)
      ? segments.flatMap((segment) =>
          segment.width + segment.mark > width ? segmenter.letters(segment) : segment,
        )
      : segments;
  const words = segmenter.words();
  const whole = choose(fitted(words), width, type);
  if (!type.hyphenate || whole.worst <= TOLERANCE) return whole.lines;
  const syllables = words.flatMap((word) => segmenter.syllables(word, kit.hyphenate));
  return choose(fitted(syllables), width, type).lines;
}

function choose(
  segments: readonly Segment[],
  width: number,
  type: Type,
): { lines: Line[]; worst: number } {
  // For the best way to end a line just before each segment: its cost, first segment and badness.
  const costs = [0];
  const firsts = [0];
  const badnesses = [0];
  const justified = type.align === "justify";
  for (let last = 0; last < segments.length; last++) {
    const { ending, mark, space } = segments[last]!;
    let natural = mark - space;
    let spaces = -space;
    let least = Infinity;
    for (let first = last; first >= 0 && last - first < MOST_SEGMENTS; first--) {
      natural += segments[first]!.width + segments[first]!.space;
      spaces += segments[first]!.space;
      const slack = width - natural;
      if (first < last && slack < (justified ? -SHRINK * spaces : 0)) break;
      const before = first > 0 ? segments[first - 1]!.ending : "forced";
      // A line that would be under half full even with one more segment never wins.
      const previous =
        before === "forced" ? Infinity : segments[first - 1]!.width + segments[first - 1]!.space;
      if (ending !== "forced" && slack > width / 2 + previous && last - first < MOST_SEGMENTS - 1)
        continue;
      const badness =
        ending === "forced" && slack >= 0
          ? 0
          : badnessOf(slack, justified ? spaces : null, type.size);
      let cost = costs[first]! + (10 + badness) ** 2 + PENALTIES[ending];
      if (before === "hyphen" && ending === "hyphen") cost += TWO_HYPHENS;
      if (ending === "forced" && before === "hyphen") cost += spaces > 0 ? LATE_HYPHEN : HALF_WORD;
      else if (ending === "forced" && before !== "forced" && natural < 3 * type.size) cost += RUNT;
      if (cost < least) {
        costs[last + 1] = least = cost;
        firsts[last + 1] = first;
        badnesses[last + 1] = badness;
      }
      if (before === "forced") break;
    }
  }
  const lines: Line[] = [];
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
  const give =
    spaces === null ? 4 * size : Math.max(spaces, size / 4) * (slack < 0 ? SHRINK : STRETCH);
  const ratio = Math.abs(slack) / give;
  // Past any decent line the curve flattens, so that one hopeless line doesn't spoil its neighbours.
  return ratio < 3 ? 100 * ratio ** 3 : 900 * ratio;
}
