import type { Motifs } from "./frame.js";

/** Each motif is x1, y1, x2, y2 for each of its strokes, and reaches no farther than 127 units. */
export function motifsOf(name: string, motifs: readonly (readonly number[])[]): Motifs {
  const starts = new Uint16Array(motifs.length + 1);
  motifs.forEach(({ length }, i) => (starts[i + 1] = starts[i]! + length));
  return { name, starts, ends: new Int8Array(motifs.flat().map(Math.round)) };
}

/** The strokes of each motif, in whole units. */
export function strokesOf({ starts, ends }: Motifs): Int8Array[] {
  return Array.from({ length: starts.length - 1 }, (_, i) =>
    ends.subarray(starts[i], starts[i + 1]),
  );
}
