import { crc32, inflateSync } from "node:zlib";
import type { Size } from "../geometry/box.js";

/** By colour type: the samples in a pixel, and the bit depths allowed. */
const COLOUR_TYPES = new Map([
  [0, { samples: 1, depths: [1, 2, 4, 8, 16] }],
  [2, { samples: 3, depths: [8, 16] }],
  [3, { samples: 1, depths: [1, 2, 4, 8] }],
  [4, { samples: 2, depths: [8, 16] }],
  [6, { samples: 4, depths: [8, 16] }],
]);

/** The first column and row of each interlaced pass, and its steps. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;

/** By the checksums of their chunks: an editor asks about the same picture at each keystroke. */
const verdicts = new Map<number, boolean>();

export function pngSize(data: Buffer): Size | null {
  if (data.length < 33 || data.toString("latin1", 12, 16) !== "IHDR") return null;
  return { width: data.readUInt32BE(16), height: data.readUInt32BE(20) };
}

/** PDF writers decode pixels where a failure can't be caught, so damage must be found here. */
export function isPngWhole(data: Buffer): boolean {
  const pixels: Buffer[] = [];
  let fingerprint = 0;
  let needsPalette = data[25] === 3;
  for (let at = 8; at + 12 <= data.length;) {
    const end = at + 8 + data.readUInt32BE(at);
    if (end + 4 > data.length || crc32(data.subarray(at + 4, end)) !== data.readUInt32BE(end))
      return false;
    fingerprint = crc32(data.subarray(end, end + 4), fingerprint);
    const type = data.toString("latin1", at + 4, at + 8);
    if (type === "IDAT") pixels.push(data.subarray(at + 8, end));
    if (type === "PLTE") needsPalette = false;
    if (type === "IEND") {
      if (verdicts.size > 1000) verdicts.clear();
      if (!verdicts.has(fingerprint))
        verdicts.set(fingerprint, !needsPalette && decodes(data, pixels));
      return verdicts.get(fingerprint)!;
    }
    at = end + 4;
  }
  return false;
}

function decodes(data: Buffer, pixels: readonly Buffer[]): boolean {
  const { width, height } = pngSize(data)!;
  const depth = data[24]!;
  const colour = COLOUR_TYPES.get(data[25]!);
  if (!colour?.depths.includes(depth) || data[28]! > 1) return false;
  const passes = (data[28] ? PASSES : ([[0, 0, 1, 1]] as const)).map(([x, y, across, down]) => {
    const columns = Math.ceil((width - x) / across);
    const rows = columns > 0 ? Math.max(0, Math.ceil((height - y) / down)) : 0;
    return { rows, length: 1 + Math.ceil((columns * colour.samples * depth) / 8) };
  });
  const total = passes.reduce((sum, { rows, length }) => sum + rows * length, 0);
  try {
    const lines = inflateSync(Buffer.concat(pixels), {
      maxOutputLength: total,
      chunkSize: total + 64,
    });
    let at = 0;
    for (const { rows, length } of passes) {
      // Each line starts with one of five filters.
      for (let row = 0; row < rows; row++, at += length) if (lines[at]! > 4) return false;
    }
    return lines.length === total;
  } catch {
    return false;
  }
}
