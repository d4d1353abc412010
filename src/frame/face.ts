import { createRequire } from "node:module";
import type * as Fontkit from "fontkit";
import type { Font, GlyphRun } from "fontkit";
import type { Segment } from "./frame.js";
import type { Metrics } from "./metrics.js";
import { programOf, type Program } from "./program.js";

/** A glyph of a shaped text. Lengths are in ems, with y running down. */
export interface PlacedGlyph {
  readonly id: number;
  /** The characters that it stands for. */
  readonly codePoints: readonly number[];
  readonly advance: number;
  readonly dx: number;
  readonly dy: number;
}

export interface Shaped {
  readonly glyphs: readonly PlacedGlyph[];
  readonly width: number;
}

/** Quicker ways to what fontkit would tell, for a font that is known beforehand. */
export interface Shortcuts {
  readonly metrics?: () => Metrics;
  readonly program?: () => Program;
}

/** Bounds the memory of a process that runs for days. */
const REMEMBERED_WORDS = 100_000;

/** One font file. It is opened when first used, and each word is shaped once. */
export class Face {
  readonly name: string;
  readonly #load: () => Uint8Array;
  readonly #words = new Map<string, Shaped>();
  readonly #outlines = new Map<number, Segment[]>();
  readonly #shortcuts: Shortcuts;
  #program: Program | undefined;
  #font: Font | undefined;
  #loadedMetrics: Metrics | undefined;

  constructor(name: string, load: () => Uint8Array, shortcuts: Shortcuts = {}) {
    this.name = name;
    this.#load = load;
    this.#shortcuts = shortcuts;
  }

  get font(): Font {
    if (!this.#font) {
      // Loaded here, so that checking a dungeon needn't pay for it.
      const { create } = createRequire(import.meta.url)("fontkit") as typeof Fontkit;
      const bytes = this.#load();
      const opened = create(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
      this.#font = "fonts" in opened ? opened.fonts[0]! : opened;
    }
    return this.#font;
  }

  get program(): Program {
    return (this.#program ??= this.#shortcuts.program?.() ?? programOf(this.font));
  }

  get #metrics(): Metrics | undefined {
    return (this.#loadedMetrics ??= this.#shortcuts.metrics?.());
  }

  has(codePoint: number): boolean {
    return this.#metrics?.has(codePoint) || this.font.hasGlyphForCodePoint(codePoint);
  }

  /** In ems. */
  width(text: string): number {
    if (text === " " || !text.includes(" ")) return this.shape(text).width;
    let width = 0;
    for (const word of wordsOf(text)) width += this.shape(word).width;
    return width;
  }

  glyphs(text: string): PlacedGlyph[] {
    return wordsOf(text).flatMap((word) => this.shape(word).glyphs);
  }

  /** In thousandths of an em, with y running down. */
  outline(id: number): readonly Segment[] {
    let outline = this.#outlines.get(id);
    if (!outline) this.#outlines.set(id, (outline = this.program.outlineOf(id)));
    return outline;
  }

  /** `word` is one of `wordsOf`. */
  shape(word: string): Shaped {
    let shaped = this.#words.get(word);
    if (!shaped) {
      if (this.#words.size >= REMEMBERED_WORDS) this.#words.clear();
      shaped = this.#metrics?.shape(word) ?? inEms(this.font.layout(word), this.font.unitsPerEm);
      this.#words.set(word, shaped);
    }
    return shaped;
  }
}

/** Words and single spaces. Nothing kerns across a space, so a line's width is the sum of its words'. */
export function wordsOf(text: string): string[] {
  return text.match(/[^ ]+| /g) ?? [];
}

function inEms(run: GlyphRun, em: number): Shaped {
  const glyphs = run.glyphs.map(({ id, codePoints }, i) => {
    const { xAdvance, xOffset, yOffset } = run.positions[i]!;
    return { id, codePoints, advance: xAdvance / em, dx: xOffset / em, dy: -yOffset / em };
  });
  return { glyphs, width: run.advanceWidth / em };
}
