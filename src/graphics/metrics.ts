/*
 * Opening a font's substitution and kerning tables costs more than setting a short book. So each of
 * our fonts comes with a digest of them, enough for most words of the western European languages.
 */
import { largest } from "../base/sum.js";
import type { PlacedGlyph } from "./face.js";

/** As `scripts/font-tables.ts` writes it. Lengths are in the font's units. */
export interface MetricsFile {
  readonly em: number;
  /** Each letter or ligature, with its glyph, its advance, and its row and column in `kerning`. */
  readonly letters: readonly (readonly [string, number, number, number, number])[];
  readonly kerning: readonly (readonly number[])[];
}

const SPACE = 0x20;

interface Letter {
  readonly text: string;
  readonly glyph: PlacedGlyph;
  /** By the column of the letter that follows. */
  readonly kerning: readonly number[];
  readonly column: number;
  /** Its glyph with each kerning that has been met. */
  readonly kerned: Map<number, PlacedGlyph>;
  /** The next shorter one that starts with the same code unit. */
  readonly shorter: Letter | undefined;
}

export class Metrics {
  readonly #em: number;
  /** By first code unit, the longest. */
  readonly #letters: (Letter | undefined)[];

  constructor({ em, letters, kerning }: MetricsFile) {
    this.#em = em;
    const highest = largest(letters, ([text]) => text.charCodeAt(0));
    this.#letters = Array<Letter | undefined>(highest + 1).fill(undefined);
    const shortestFirst = letters.toSorted((a, b) => a[0].length - b[0].length);
    for (const [text, id, advance, row, column] of shortestFirst) {
      const codePoints = text.split("").map((character) => character.charCodeAt(0));
      this.#letters[codePoints[0]!] = {
        text,
        glyph: { id, codePoints, advance: advance / em, dx: 0, dy: 0 },
        kerning: kerning[row]!,
        column,
        kerned: new Map(),
        shorter: this.#letters[codePoints[0]!],
      };
    }
  }

  has(codePoint: number): boolean {
    return this.#letters[codePoint] !== undefined;
  }

  /** In ems, or null if a letter isn't in the digest. Also adds the text's glyphs to `glyphs`. */
  set(text: string, glyphs?: PlacedGlyph[]): number | null {
    const [letters, em, length] = [this.#letters, this.#em, text.length];
    let width = 0;
    let previous: Letter | undefined;
    for (let at = 0; at < length;) {
      const unit = text.charCodeAt(at);
      let letter = unit < letters.length ? letters[unit] : undefined;
      while (letter?.shorter && !text.startsWith(letter.text, at)) letter = letter.shorter;
      if (!letter) return null;
      const kern = previous && unit !== SPACE ? previous.kerning[letter.column]! : 0;
      if (kern && glyphs) glyphs[glyphs.length - 1] = this.#kerned(previous!, kern);
      glyphs?.push(letter.glyph);
      width += kern / em + letter.glyph.advance;
      previous = unit === SPACE ? undefined : letter;
      at += letter.glyph.codePoints.length;
    }
    return width;
  }

  /** The same object each time, so that a writer can remember what it made of it. */
  #kerned({ glyph, kerned }: Letter, kern: number): PlacedGlyph {
    let made = kerned.get(kern);
    if (!made) kerned.set(kern, (made = { ...glyph, advance: glyph.advance + kern / this.#em }));
    return made;
  }
}
