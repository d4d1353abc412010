import type { Subset } from "../program.js";
import { componentsOf, type Glyphs } from "./glyph.js";

interface Source extends Glyphs {
  table(tag: string): Buffer | undefined;
  metrics(glyph: number): { advance: number; bearing: number };
}

/** What a PDF needs of a font, besides the tables of glyphs. */
const COPIED = ["cvt ", "fpgm", "head", "hhea", "maxp", "prep"];

export function subsetOf(font: Source): Subset {
  const numbers = new Map([[0, 0]]);
  const include = (glyph: number): number => {
    if (!numbers.has(glyph)) numbers.set(glyph, numbers.size);
    return numbers.get(glyph)!;
  };
  return { cff: false, include, encode: () => fileOf(tablesOf(font, numbers, include)) };
}

function tablesOf(
  font: Source,
  numbers: ReadonlyMap<number, number>,
  include: Subset["include"],
): Map<string, Buffer> {
  const glyphs: Buffer[] = [];
  // The parts of a glyph join the map while it is being walked.
  for (const glyph of numbers.keys()) {
    const data = padded(font.glyph(glyph));
    for (const part of componentsOf(data)) data.writeUInt16BE(include(part.glyph), part.at);
    glyphs.push(data);
  }
  const [hmtx, loca] = [Buffer.alloc(4 * glyphs.length), Buffer.alloc(4 * glyphs.length + 4)];
  for (const [glyph, i] of numbers) {
    const { advance, bearing } = font.metrics(glyph);
    hmtx.writeUInt16BE(advance, 4 * i);
    hmtx.writeInt16BE(bearing, 4 * i + 2);
    loca.writeUInt32BE(loca.readUInt32BE(4 * i) + glyphs[i]!.length, 4 * i + 4);
  }
  const tables = new Map<string, Buffer>([
    ["glyf", Buffer.concat(glyphs)],
    ["hmtx", hmtx],
    ["loca", loca],
  ]);
  for (const tag of COPIED) if (font.table(tag)) tables.set(tag, Buffer.from(font.table(tag)!));
  const [fileChecksum, longOffsets, metricCount, glyphCount] = [8, 50, 34, 4];
  tables.get("head")!.writeUInt32BE(0, fileChecksum);
  tables.get("head")!.writeUInt16BE(1, longOffsets);
  tables.get("hhea")!.writeUInt16BE(glyphs.length, metricCount);
  tables.get("maxp")!.writeUInt16BE(glyphs.length, glyphCount);
  return tables;
}

function fileOf(tables: ReadonlyMap<string, Buffer>): Buffer {
  const tags = [...tables.keys()].sort();
  const directory = Buffer.alloc(12 + 16 * tags.length);
  const power = Math.floor(Math.log2(tags.length));
  [1, 0, tags.length, 16 << power, power, 16 * tags.length - (16 << power)].forEach((value, i) =>
    directory.writeUInt16BE(value, 2 * i),
  );
  let offset = directory.length;
  const bodies = tags.map((tag, i) => {
    const body = padded(tables.get(tag)!);
    let checksum = 0;
    for (let at = 0; at < body.length; at += 4) checksum = (checksum + body.readUInt32BE(at)) >>> 0;
    directory.write(tag, 12 + 16 * i, "latin1");
    [checksum, offset, tables.get(tag)!.length].forEach((value, field) =>
      directory.writeUInt32BE(value, 16 + 16 * i + 4 * field),
    );
    offset += body.length;
    return body;
  });
  return Buffer.concat([directory, ...bodies]);
}

/** A copy, filled out to whole words of four bytes. */
function padded(data: Buffer): Buffer {
  return Buffer.concat([data], 4 * Math.ceil(data.length / 4));
}
