/* A paragraph as the measured pieces between the places where a line may end. */
import { LineBreaker } from "linebreak";
import type { Fonts } from "../../frame/fonts.js";
import type { Hyphenator } from "./hyphenate.js";
import { stretchIndex, type Stretch, type Styled } from "./stretches.js";

/** Why a line may end after a segment: `cut` is for a word that is wider than the line. */
export type Ending = "free" | "forced" | "hyphen" | "cut";

export interface Segment {
  readonly start: number;
  /** Before any spaces that follow. */
  readonly end: number;
  readonly width: number;
  /** The width of what follows if the line goes on: spaces. */
  readonly space: number;
  /** The width of what follows if the line ends here: a hyphen. */
  readonly mark: number;
  readonly ending: Ending;
}

/** A longer word fits no line, and isn't worth measuring whole. */
const LONGEST_WORD = 250;
const SYLLABIC = /^(\P{L}{0,4})(\p{L}{6,60})(?:['’]s)?[^\p{L}\p{N}]{0,4}$/u;
/** A character with its accents; so many of them that none is natural are cut too. */
const CLUSTER = /.[\p{M}\u200c\u200d]{0,30}/gsu;

export class Segmenter {
  readonly #text: string;
  readonly #stretches: readonly Stretch[];
  readonly #fonts: Fonts;

  constructor({ text, stretches }: Styled, fonts: Fonts) {
    this.#text = text;
    this.#stretches = stretches;
    this.#fonts = fonts;
  }

  /** By the Unicode rules for line breaking. */
  words(): Segment[] {
    const text = this.#text;
    const breaker = new LineBreaker(text);
    const segments: Segment[] = [];
    let start = 0;
    for (let next; (next = breaker.nextBreak()?.position) !== undefined;) {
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

  /** A word that the author has broken with soft hyphens is left as it is. */
  syllables(word: Segment, hyphenate: Hyphenator): Segment[] {
    if (
      word.end - word.start < 6 ||
      word.ending === "hyphen" ||
      this.#text[word.start - 1] === "\u00ad"
    )
      return [word];
    const match = SYLLABIC.exec(this.#text.slice(word.start, word.end));
    if (!match) return [word];
    const first = word.start + match[1]!.length;
    const { ink, end } = this.#stretchAt(first);
    if (ink.font === "mono" || end < first + match[2]!.length) return [word];
    let [start, before] = [word.start, 0];
    const syllables = hyphenate(match[2]!).map((offset): Segment => {
      const upTo = this.#measure(word.start, first + offset);
      const syllable = { start, end: first + offset, width: upTo - before, space: 0 };
      [start, before] = [first + offset, upTo];
      return { ...syllable, mark: this.#hyphenAt(start), ending: "hyphen" };
    });
    return [...syllables, { ...word, start, width: word.width - before }];
  }

  letters(word: Segment): Segment[] {
    const letters: Segment[] = [];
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

  /** A page reference stays with its room, and ranges and `1-in-6` stay whole. */
  #clings(at: number): boolean {
    const stretch = this.#stretchAt(at);
    if (stretch.pageOf !== undefined) return true;
    if (this.#text[at - 1] === " ") return false;
    return /^(?:.?\d[-–/].|..[-–]\d)$/u.test(this.#text.slice(Math.max(0, at - 3), at + 1));
  }

  #measure(start: number, end: number): number {
    let width = 0;
    for (let at = start; at < end;) {
      const stretch = this.#stretchAt(at);
      const stop = Math.min(end, stretch.end);
      width += this.#fonts.width(this.#text.slice(at, stop), stretch.ink);
      at = stop;
    }
    return width;
  }

  #hyphenAt(end: number): number {
    return this.#fonts.width("-", this.#stretchAt(end - 1).ink);
  }

  #stretchAt(offset: number): Stretch {
    return this.#stretches[stretchIndex(this.#stretches, offset)]!;
  }
}
