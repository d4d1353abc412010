import { LIMITS } from "../../base/limits.js";
import { NestingError } from "./nesting-error.js";

const MARKS =
  /\*+|_+|~+|\\.|<(\/?)(?:div|span|b|i|em|strong|blockquote|[uo]l|details)\b|[[\]<`&|!]/g;

/** Remark's time grows with the square of the marks that it is given at once. */
export const MOST_MARKS = 600;
/** Its memory grows by a few objects with each word. */
const MOST_CHARACTERS = 60_000;

/** Measures a paragraph's inline marks before remark sees them: how many, and how deeply nested. */
export class MarkCounter {
  marks = 0;
  #brackets = 0;
  #emphasis = 0;
  #tags = 0;

  startParagraph(): void {
    this.#brackets = this.#emphasis = this.#tags = 0;
  }

  /** Returns the places at which a line that is too much by itself must be cut. */
  measure(line: string, from: number, offset: number): number[] {
    const cuts: number[] = [];
    let marks = 0;
    MARKS.lastIndex = from;
    for (let match; (match = MARKS.exec(line));) {
      if (this.#depthAt(match, line) > LIMITS.nesting) throw new NestingError(offset + match.index);
      // Before a space and an opening mark, a cut is unlikely to part a pair.
      const apart =
        line[match.index - 1] === " " &&
        line[MARKS.lastIndex] !== " " &&
        this.#brackets + this.#emphasis <= 1;
      if (++marks > (apart ? MOST_MARKS : 2 * MOST_MARKS)) {
        cuts.push(match.index);
        marks = 0;
      }
    }
    this.marks += marks + 1 + (line.length * MOST_MARKS) / MOST_CHARACTERS;
    if (cuts.length === 0 && line.length < MOST_CHARACTERS) return cuts;
    return [...cuts, line.length]
      .flatMap((end, i) => [...cutsByLength(line, cuts[i - 1] ?? from, end), end])
      .slice(0, -1)
      .map((cut) => offset + cut);
  }

  #depthAt(match: RegExpExecArray, line: string): number {
    const { 0: mark, 1: slash } = match;
    if (slash !== undefined) return (this.#tags = Math.max(0, this.#tags + (slash ? -1 : 1)));
    if (mark === "[") return ++this.#brackets;
    if (mark === "]") return (this.#brackets = Math.max(0, this.#brackets - 1));
    if (!"*_~".includes(mark[0]!)) return 0;
    const before = weightOf(line[match.index - 1]);
    const after = weightOf(line[match.index + mark.length]);
    const pairs = Math.ceil(mark.length / 2);
    if (after > before) this.#emphasis += pairs;
    if (after >= before) return 0;
    // Marks that nothing closes are text, such as a blank to fill in: only a closed pair nests.
    const depth = this.#emphasis;
    this.#emphasis = Math.max(0, depth - pairs);
    return depth;
  }
}

/** Emphasis opens towards the heavier side: a word outweighs punctuation, and that a space. */
function weightOf(character: string | undefined): number {
  if (character === undefined || character <= " ") return 0;
  return /[!-/:-@[-`{-~]/.test(character) ? 1 : 2;
}

/** Each before a word that can't be taken for the start of a block. */
function* cutsByLength(line: string, start: number, end: number): Generator<number> {
  for (let at = start + MOST_CHARACTERS; at < end; at += MOST_CHARACTERS) {
    const space = line.slice(at, end).search(/[ \t][^\s#>+*=|~`-]/);
    if (space < 0) return;
    yield (at += space + 1);
  }
}
