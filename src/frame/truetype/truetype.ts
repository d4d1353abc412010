/*
 * Our own fonts, read in place. fontkit decodes whole tables to find one glyph, which is much
 * of the cost of a short book; the author's fonts, which may be of any kind, are still left to it.
 */
import type { Segment } from "../frame.js";
import type { Description, Program, Subset } from "../program.js";
import { outlineOf } from "./glyph.js";
import { subsetOf } from "./subset.js";

export class TrueType implements Program {
  readonly #name: string;
  readonly #tables = new Map<string, Buffer>();
  /** Thousandths of an em to a unit. */
  readonly #scale: number;

  constructor(name: string, bytes: Buffer) {
    this.#name = name;
    for (let i = 0, at = 12; i < bytes.readUInt16BE(4); i++, at += 16) {
      const start = bytes.readUInt32BE(at + 8);
      this.#tables.set(
        bytes.toString("latin1", at, at + 4),
        bytes.subarray(start, start + bytes.readUInt32BE(at + 12)),
      );
    }
    this.#scale = 1000 / this.table("head")!.readUInt16BE(18);
  }

  table(tag: string): Buffer | undefined {
    return this.#tables.get(tag);
  }

  /** Its part of `glyf`: empty for a space. */
  glyph(glyph: number): Buffer {
    const loca = this.table("loca")!;
    const long = this.table("head")!.readInt16BE(50) === 1;
    const start = (id: number): number =>
      long ? loca.readUInt32BE(4 * id) : 2 * loca.readUInt16BE(2 * id);
    return this.table("glyf")!.subarray(start(glyph), start(glyph + 1));
  }

  /** In the font's units. The last glyphs share one advance. */
  metrics(glyph: number): { advance: number; bearing: number } {
    const hmtx = this.table("hmtx")!;
    const full = this.table("hhea")!.readUInt16BE(34);
    const bearing = hmtx.readInt16BE(glyph < full ? 4 * glyph + 2 : 2 * (full + glyph));
    return { advance: hmtx.readUInt16BE(4 * Math.min(glyph, full - 1)), bearing };
  }

  describe(): Description {
    const length = (tag: string, at: number): number =>
      this.table(tag)!.readInt16BE(at) * this.#scale;
    return {
      name: this.#name,
      bounds: [36, 38, 40, 42].map((at) => length("head", at)),
      italicAngle: this.table("post")!.readInt32BE(4) / 0x10000,
      ascent: length("hhea", 4),
      descent: length("hhea", 6),
    };
  }

  widthOf(glyph: number): number {
    return this.metrics(glyph).advance * this.#scale;
  }

  outlineOf(glyph: number): Segment[] {
    return outlineOf(this, glyph, [this.#scale, 0, 0, -this.#scale, 0, 0]);
  }

  subset(): Subset {
    return subsetOf(this);
  }
}
