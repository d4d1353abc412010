/* A paragraph as the measured pieces between the places where a line may end. */
import { LineBreaker } from "linebreak";
import type { Fonts } from "../../graphics/fonts.js";
import type { Hyphenator } from "./hyphenate.js";
import { runIndex, type StyledRun, type StyledText } from "./runs.js";

/** Why a line may end after a segment: `cut` is for a word that is wider than the line. */
export type BreakKind = "free" | "forced" | "hyphen" | "cut";

export interface TextSegment {
  readonly start: number;
  /** Before any spaces that follow. */
  readonly end: number;
  readonly width: number;
  /** The width of what follows if the line goes on: spaces. */
  readonly space: number;
  /** The width of what follows if the line ends here: a hyphen. */
  readonly mark: number;
  readonly ending: BreakKind;
}

/** A longer word fits no line, and isn't worth measuring whole. */
const LONGEST_WORD = 250;
const SYLLABIC = /^(\P{L}{0,4})(\p{L}{6,60})(?:['’]s)?[^\p{L}\p{N}]{0,4}$/u;
/** A character with its accents; so many of them that none is natural are cut too. */
const CLUSTER = /.[\p{M}\u200c\u200d]{0,30}/gsu;

export class Segmenter {
  readonly #text: string;
  readonly #runs: readonly StyledRun[];
  readonly #fonts: Fonts;

  constructor({ text, runs }: StyledText, fonts: Fonts) {
    this.#text = text;
    this.#runs = runs;
    this.#fonts = fonts;
  }

  /** Where it ends, if it is sure to be one line of this width. */
  endOfOnlyLine(width: number): number | null {
    const text = this.#text;
    if (text.length > LONGEST_WORD || text.includes("\n")) return null;
    const end = text.endsWith(" ") ? text.length - 1 : text.length;
    return this.#measure(0, end) <= width ? end : null;
  }

  words(): TextSegment[] {
    const text = this.#text;
    const segments: TextSegment[] = [];
    let start = 0;
    const breaker = new LineBreaker(text);
    for (let found; (found = breaker.nextBreak());) {
      const next = found.position;
      const forced = next === text.length || text[next - 1] === "\n";
      if (!forced && this.#clings(next)) continue;
      let end = next;
      while (end > start && (text[end - 1] === " " || text[end - 1] === "\n")) end--;
      const width = end - start > LONGEST_WORD ? Infinity : this.#measure(start, end);
      const space = forced ? 0 : this.#measure(end, next);
      const soft = !forced && text[next - 1] === "\u00ad";
      const ending = forced ? "forced" : soft ? "hyphen" : "free";
      segments.push({ start, end, width, space, mark: soft ? this.#hyphenAt(end) : 0, ending });
      start = next;
    }
    return segments;
  }

  syllables(words: readonly TextSegment[], hyphenate: Hyphenator): TextSegment[] {
    const syllables: TextSegment[] = [];
    for (const word of words) {
      let start = word.start;
      let before = 0;
      for (const end of this.#hyphensIn(word, hyphenate)) {
        const upTo = this.#measure(word.start, end);
        const mark = this.#hyphenAt(end);
        syllables.push({ start, end, width: upTo - before, space: 0, mark, ending: "hyphen" });
        start = end;
        before = upTo;
      }
      const { end, width, space, mark, ending } = word;
      syllables.push({ start, end, width: width - before, space, mark, ending });
    }
    return syllables;
  }

  letters(word: TextSegment): TextSegment[] {
    const letters: TextSegment[] = [];
    for (const { 0: cluster, index } of this.#text.slice(word.start, word.end).matchAll(CLUSTER)) {
      const start = word.start + index;
      const end = start + cluster.length;
      // Kerning may push letters apart, but a line's first letter has none to pull it in.
      const previous = letters.at(-1)?.start ?? start;
      const kerned = this.#measure(previous, end) - this.#measure(previous, start);
      const width = Math.max(kerned, this.#measure(start, end));
      letters.push(
        end === word.end
          ? { ...word, start, width }
          : { start, end, width, space: 0, mark: 0, ending: "cut" },
      );
    }
    return letters;
  }

  /** A word that the author has broken with soft hyphens is left as it is. */
  #hyphensIn({ start, end, ending }: TextSegment, hyphenate: Hyphenator): number[] {
    if (end - start < 6 || ending === "hyphen" || this.#text[start - 1] === "\u00ad") return [];
    const match = SYLLABIC.exec(this.#text.slice(start, end));
    if (!match) return [];
    const first = start + match[1]!.length;
    const run = this.#runAt(first);
    if (run.style.font === "mono" || run.end < first + match[2]!.length) return [];
    return hyphenate(match[2]!).map((offset) => first + offset);
  }

  /** A page reference stays with its room, and ranges and `1-in-6` stay whole. */
  #clings(at: number): boolean {
    const run = this.#runAt(at);
    if (run.pageOf !== undefined) return true;
    if (this.#text[at - 1] === " ") return false;
    return /^(?:.?\d[-–/].|..[-–]\d)$/u.test(this.#text.slice(Math.max(0, at - 3), at + 1));
  }

  #measure(start: number, end: number): number {
    let width = 0;
    for (let at = start; at < end;) {
      const run = this.#runAt(at);
      const stop = Math.min(end, run.end);
      width += this.#fonts.width(this.#text.slice(at, stop), run.style);
      at = stop;
    }
    return width;
  }

  #hyphenAt(end: number): number {
    return this.#fonts.width("-", this.#runAt(end - 1).style);
  }

  #runAt(offset: number): StyledRun {
    return this.#runs[runIndex(this.#runs, offset)]!;
  }
}
