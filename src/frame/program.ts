import type { Font } from "fontkit";
import type { Segment } from "./frame.js";

/** The glyphs of a font file. Lengths are in thousandths of an em. */
export interface Program {
  describe(): Description;
  widthOf(glyph: number): number;
  /** With y running down. */
  outlineOf(glyph: number): Segment[];
  subset(): Subset;
}

export interface Description {
  readonly name: string;
  /** West, south, east and north. */
  readonly bounds: readonly number[];
  readonly italicAngle: number;
  readonly ascent: number;
  readonly descent: number;
}

export interface Subset {
  /** Its outlines are CFF, not TrueType. */
  readonly cff: boolean;
  /** Tells the glyph's number in the subset. */
  include(glyph: number): number;
  encode(): Uint8Array;
}

/** For any font that fontkit opens. */
export function programOf(font: Font): Program {
  const scale = 1000 / font.unitsPerEm;
  return {
    describe() {
      const { minX, minY, maxX, maxY } = font.bbox;
      const bounds = [minX, minY, maxX, maxY].map((length) => length * scale);
      return {
        name: font.postscriptName ?? "Font",
        bounds,
        italicAngle: font.italicAngle,
        ascent: font.ascent * scale,
        descent: font.descent * scale,
      };
    },
    widthOf: (glyph) => font.getGlyph(glyph).advanceWidth * scale,
    outlineOf: (glyph) => outlineOf(font, glyph),
    subset() {
      const subset = font.createSubset();
      return {
        cff: "cff" in subset,
        include: (glyph) => subset.includeGlyph(glyph),
        encode: () => subset.encode(),
      };
    },
  };
}

/** A quadratic curve from x0,y0, as a cubic one. */
export function quadratic(
  x0: number,
  y0: number,
  cx: number,
  cy: number,
  x: number,
  y: number,
): Segment {
  return ["C", (x0 + 2 * cx) / 3, (y0 + 2 * cy) / 3, (x + 2 * cx) / 3, (y + 2 * cy) / 3, x, y];
}

function outlineOf(font: Font, glyph: number): Segment[] {
  const scale = 1000 / font.unitsPerEm;
  let [x, y] = [0, 0];
  return font.getGlyph(glyph).path.commands.map(({ command, args }): Segment => {
    if (command === "closePath") return ["Z"];
    const scaled = args.map((value, i) => value * (i % 2 ? -scale : scale));
    const [a = 0, b = 0, c = 0, d = 0] = scaled;
    const [fromX, fromY] = [x, y];
    [x, y] = scaled.slice(-2) as [number, number];
    if (command === "bezierCurveTo") return ["C", a, b, c, d, x, y];
    if (command === "quadraticCurveTo") return quadratic(fromX, fromY, a, b, x, y);
    return [command === "moveTo" ? "M" : "L", x, y];
  });
}
