import type { Font, FontCollection, GlyphRun } from "fontkit";
import { getOrInsert } from "../base/once.js";
import { sum } from "../base/sum.js";
import type { PathSegment } from "./frame.js";
import type { Metrics } from "./metrics.js";

/** A glyph of a shaped text. Lengths are in ems, with y running down. */
export interface PlacedGlyph {
  readonly id: number;
  /** The characters that it stands for. */
  readonly codePoints: readonly number[];
  readonly advance: number;
  readonly dx: number;
  readonly dy: number;
}

export interface ShapedText {
  readonly glyphs: readonly PlacedGlyph[];
  readonly width: number;
}

/** Bounds the memory of a process that runs for days. */
const REMEMBERED_WORDS = 100_000;

/** One font file. It is opened when first used, and each word is shaped once. */
export class Face {
  readonly name: string;
  readonly #open: () => Font | FontCollection;
  readonly #words = new Map<string, ShapedText>();
  readonly #outlines = new Map<number, PathSegment[]>();
  readonly #characters = new Map<number, boolean>();
  readonly #readMetrics: (() => Metrics) | undefined;
  readonly #features: readonly string[];
  #font: Font | undefined;
  #loadedMetrics: Metrics | undefined;

  /**
   * `readMetrics` is a quicker way to what fontkit would tell, for a font that is known beforehand.
   * `features` are OpenType's, beyond the usual ones.
   */
  constructor(
    name: string,
    open: () => Font | FontCollection,
    readMetrics?: () => Metrics,
    features: readonly string[] = [],
  ) {
    this.#features = features;
    this.name = name;
    this.#open = open;
    this.#readMetrics = readMetrics;
  }

  get font(): Font {
    if (!this.#font) {
      const opened = this.#open();
      this.#font = "fonts" in opened ? opened.fonts[0]! : opened;
    }
    return this.#font;
  }

  get #metrics(): Metrics | undefined {
    return (this.#loadedMetrics ??= this.#readMetrics?.());
  }

  has(codePoint: number): boolean {
    return (
      this.#metrics?.has(codePoint) ||
      getOrInsert(this.#characters, codePoint, () => this.font.hasGlyphForCodePoint(codePoint))
    );
  }

  /** In ems, if the font's digest has every letter. */
  knownWidth(text: string): number | null {
    return this.#metrics?.set(text) ?? null;
  }

  /** In ems. */
  width(text: string): number {
    return this.knownWidth(text) ?? sum(wordsOf(text).map((word) => this.shape(word).width));
  }

  glyphs(text: string): PlacedGlyph[] {
    return this.#digested(text)?.glyphs ?? wordsOf(text).flatMap((word) => this.shape(word).glyphs);
  }

  /** In thousandths of an em, with y running down. */
  outline(id: number): readonly PathSegment[] {
    return getOrInsert(this.#outlines, id, () => outlineOf(this.font, id));
  }

  /** `word` is one of `wordsOf`. */
  shape(word: string): ShapedText {
    return getOrInsert(this.#words, word, () => {
      if (this.#words.size >= REMEMBERED_WORDS) this.#words.clear();
      return (
        this.#digested(word) ??
        inEms(this.font.layout(word, [...this.#features]), this.font.unitsPerEm)
      );
    });
  }

  #digested(text: string): { glyphs: PlacedGlyph[]; width: number } | null {
    const glyphs: PlacedGlyph[] = [];
    const width = this.#metrics?.set(text, glyphs) ?? null;
    return width === null ? null : { glyphs, width };
  }
}

/** Words and single spaces. Nothing kerns across a space, so a line's width is the sum of its words'. */
function wordsOf(text: string): string[] {
  return text.match(/[^ ]+| /g) ?? [];
}

function outlineOf(font: Font, glyph: number): PathSegment[] {
  const scale = 1000 / font.unitsPerEm;
  let [x, y] = [0, 0];
  return font.getGlyph(glyph).path.commands.map(({ command, args }): PathSegment => {
    if (command === "closePath") return ["Z"];
    const scaled = args.map((value, i) => value * (i % 2 ? -scale : scale));
    const [a = 0, b = 0, c = 0, d = 0] = scaled;
    const [x0, y0] = [x, y];
    [x, y] = scaled.slice(-2) as [number, number];
    if (command === "bezierCurveTo") return ["C", a, b, c, d, x, y];
    if (command === "quadraticCurveTo")
      return ["C", (x0 + 2 * a) / 3, (y0 + 2 * b) / 3, (x + 2 * a) / 3, (y + 2 * b) / 3, x, y];
    return [command === "moveTo" ? "M" : "L", x, y];
  });
}

function inEms(run: GlyphRun, em: number): ShapedText {
  const glyphs = run.glyphs.map(({ id, codePoints }, i) => {
    const { xAdvance, xOffset, yOffset } = run.positions[i]!;
    return { id, codePoints, advance: xAdvance / em, dx: xOffset / em, dy: -yOffset / em };
  });
  return { glyphs, width: run.advanceWidth / em };
}
