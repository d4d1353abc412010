import type { Size } from "../geometry/box.js";

const [SCAN, EXIF] = [0xda, 0xe1];
/** Baseline, extended and progressive: the kinds that PDF readers and browsers all know. */
const FRAMES = [0xc0, 0xc1, 0xc2];

interface JpegFacts {
  /** The right way up. */
  size: Size | null;
  whole: boolean;
  /** The camera's note of how it was held, 1 to 8, and the place of that number's low byte. */
  orientation: { value: number; at: number } | null;
}

export function inspectJpeg(data: Buffer): JpegFacts {
  const facts: JpegFacts = { size: null, whole: false, orientation: null };
  for (let at = 2; at + 4 <= data.length && data[at] === 0xff;) {
    const marker = data[at + 1]!;
    if (marker === 0xff) {
      at++;
      continue;
    }
    const end = at + 2 + data.readUInt16BE(at + 2);
    if (end > data.length) break;
    if (marker === SCAN) {
      facts.whole = data.includes("\xff\xd9", end, "latin1");
      break;
    }
    if (marker === EXIF) facts.orientation ??= orientationIn(data, at + 4, end);
    if (
      FRAMES.includes(marker) &&
      end >= at + 10 &&
      data[at + 4] === 8 &&
      [1, 3, 4].includes(data[at + 9]!)
    ) {
      facts.size = { width: data.readUInt16BE(at + 7), height: data.readUInt16BE(at + 5) };
    }
    at = end;
  }
  if (facts.size && (facts.orientation?.value ?? 1) > 4)
    facts.size = { width: facts.size.height, height: facts.size.width };
  return facts;
}

function orientationIn(data: Buffer, start: number, end: number): JpegFacts["orientation"] {
  const tiff = start + 6;
  if (data.toString("latin1", start, tiff) !== "Exif\0\0" || tiff + 8 > end) return null;
  const little = data[tiff] === 0x49;
  const read = (at: number, bytes: number): number =>
    little ? data.readUIntLE(at, bytes) : data.readUIntBE(at, bytes);
  const table = tiff + read(tiff + 4, 4);
  if (table + 2 > end) return null;
  for (let left = read(table, 2), at = table + 2; left > 0 && at + 12 <= end; left--, at += 12) {
    const value = read(at + 8, 2);
    if (read(at, 2) === 0x0112 && value >= 1 && value <= 8)
      return { value, at: at + (little ? 8 : 9) };
  }
  return null;
}

type UnitMatrix = readonly [number, number, number, number, number, number];

/** For orientations 2 to 8: what turns the stored unit square the right way up. */
const TURNS: readonly UnitMatrix[] = [
  [-1, 0, 0, 1, 1, 0],
  [-1, 0, 0, -1, 1, 1],
  [1, 0, 0, -1, 0, 1],
  [0, 1, 1, 0, 0, 0],
  [0, 1, -1, 0, 1, 0],
  [0, -1, -1, 0, 1, 1],
  [0, -1, 1, 0, 0, 1],
];

/**
 * Renderers disagree on whether to obey a camera's note. For a photograph that has one, gives the
 * file with the note cleared, and the turn to apply in its place.
 */
export function unturned(bytes: Uint8Array): { bytes: Uint8Array; turn: UnitMatrix } | null {
  const copy = Buffer.from(bytes);
  const { orientation } = inspectJpeg(copy);
  if (!orientation || orientation.value === 1) return null;
  copy[orientation.at] = 1;
  return { bytes: copy, turn: TURNS[orientation.value - 2]! };
}
