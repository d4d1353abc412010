/*
 * Opening a font's substitution and kerning tables costs more than setting a short book. So each of
 * our fonts comes with a digest of them, enough for most words of the western European languages.
 */
import { groupBy } from "../base/group.js";
import type { PlacedGlyph, ShapedText } from "./face.js";

/** As `scripts/font-tables.ts` writes it. Lengths are in the font's units. */
export interface MetricsFile {
  readonly em: number;
  /** Each letter or ligature, with its glyph, its advance, and its row and column in `kerning`. */
  readonly letters: readonly (readonly [string, number, number, number, number])[];
  readonly kerning: readonly (readonly number[])[];
}

interface Letter {
  readonly text: string;
  readonly glyph: PlacedGlyph;
  /** By the column of the letter that follows. */
  readonly kerning: readonly number[];
  readonly column: number;
}

export class Metrics {
  readonly #em: number;
  /** By first code unit, the longest first. */
  readonly #letters: ReadonlyMap<number, Letter[]>;

  constructor({ em, letters, kerning }: MetricsFile) {
    this.#em = em;
    const all = letters.map(([text, id, advance, row, column]) => {
      const codePoints = Array.from(text, (character) => character.charCodeAt(0));
      const glyph = { id, codePoints, advance: advance / em, dx: 0, dy: 0 };
      return { text, glyph, kerning: kerning[row]!, column };
    });
    all.sort((a, b) => b.text.length - a.text.length);
    this.#letters = groupBy(all, ({ text }) => text.charCodeAt(0));
  }

  has(codePoint: number): boolean {
    return this.#letters.has(codePoint);
  }

  /** In ems, or null if a letter isn't in the digest. Most texts are only measured, and need no glyphs. */
  width(text: string): number | null {
    let width = 0;
    let previous: Letter | undefined;
    for (let at = 0; at < text.length; at += previous.text.length) {
      const letter = this.#letterAt(text, at);
      if (!letter) return null;
      if (previous && previous.text !== " " && letter.text !== " ")
        width += previous.kerning[letter.column]! / this.#em;
      width += letter.glyph.advance;
      previous = letter;
    }
    return width;
  }

  /** Null if the word has a letter that isn't in the digest. */
  shape(word: string): ShapedText | null {
    const glyphs: PlacedGlyph[] = [];
    let width = 0;
    let previous: Letter | undefined;
    for (let at = 0; at < word.length; at += previous.text.length) {
      const letter = this.#letterAt(word, at);
      if (!letter) return null;
      const kern = previous ? previous.kerning[letter.column]! / this.#em : 0;
      if (kern)
        glyphs[glyphs.length - 1] = { ...previous!.glyph, advance: previous!.glyph.advance + kern };
      glyphs.push(letter.glyph);
      width += kern + letter.glyph.advance;
      previous = letter;
    }
    return { glyphs, width };
  }

  #letterAt(text: string, at: number): Letter | undefined {
    const letters = this.#letters.get(text.charCodeAt(at)) ?? [];
    for (let i = 0; i < letters.length; i++) {
      const letter = letters[i]!;
      if (letter.text.length === 1 || text.startsWith(letter.text, at)) return letter;
    }
    return undefined;
  }
}
