import { readShipped } from "../support/assets.js";
import { Face } from "./face.js";
import type { Colour, Stroke, TextRun } from "./frame.js";

function shipped(name: string): Face {
  return new Face(name, () => readShipped(`assets/fonts/${name}.ttf`));
}

const FACES = {
  serif: shipped("SourceSerif4-Regular"),
  "serif-italic": shipped("SourceSerif4-It"),
  "serif-bold": shipped("SourceSerif4-Bold"),
  "serif-bold-italic": shipped("SourceSerif4-BoldIt"),
  sans: shipped("SourceSans3-Regular"),
  "sans-bold": shipped("SourceSans3-Bold"),
  mono: shipped("DejaVuSansMono"),
};
const FALLBACK = shipped("DejaVuSans");

export type FontName = keyof typeof FACES;

export interface TextStyle {
  readonly font: FontName;
  /** In points. */
  readonly size: number;
  readonly fill: Colour;
  readonly halo?: Stroke;
}

/** The fonts of one dungeon: ours, with the author's own as fallbacks. */
export class Fonts {
  readonly #fallbacks: readonly Face[];

  constructor(own: readonly Face[] = []) {
    this.#fallbacks = [...own, FALLBACK];
  }

  /** Splits a text wherever another face must take over. */
  split(text: string, font: FontName): { face: Face; text: string }[] {
    const first = FACES[font];
    if (/^[ -~]*$/.test(text)) return [{ face: first, text }];
    const parts: { face: Face; text: string }[] = [];
    for (const [cluster] of text.matchAll(/\P{M}\p{M}*|\p{M}+/gu)) {
      const codePoints = Array.from(cluster, (character) => character.codePointAt(0)!);
      const covers = (face: Face): boolean => codePoints.every((codePoint) => face.has(codePoint));
      const face = covers(first) ? first : (this.#fallbacks.find(covers) ?? FALLBACK);
      const last = parts.at(-1);
      if (last?.face === face) last.text += cluster;
      else parts.push({ face, text: cluster });
    }
    return parts;
  }

  /** In points. */
  width(text: string, { font, size }: Pick<TextStyle, "font" | "size">): number {
    return this.split(text, font).reduce((sum, part) => sum + part.face.width(part.text) * size, 0);
  }

  /** One line of text, with its baseline at `y`, and starting, centred or ending at `x`. */
  line(
    text: string,
    style: TextStyle,
    x: number,
    y: number,
    align: "start" | "middle" | "end" = "start",
  ): TextRun[] {
    const { size, fill, halo } = style;
    let pen = align === "start" ? x : x - this.width(text, style) / (align === "middle" ? 2 : 1);
    return this.split(text, style.font).map((part) => {
      const run: TextRun = { type: "text", x: pen, y, ...part, size, fill, halo };
      pen += part.face.width(part.text) * size;
      return run;
    });
  }
}
