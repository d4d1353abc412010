import { FINE, LINE, UNIT, type BrushPath } from "../brush.js";
import type { Feature } from "../traits.js";

export const water: Feature = {
  name: ["Water", "Wasser", "Eau", "Agua"],
  synonyms: ["pool", "pond", "lake", "underground lake", "puddle"],
  meaning: "Water; with no size it floods the room",
  example: "water depth 3",
  clauses: ["depth", "height"],
  order: 170,
  size: [1, 1],
  habit: "open",
  runs: true,
  area: true,
  surface: "liquid",
  unsized: "floods",
  underfoot: true,
  /** A shoreline, a ripple that follows it, and waves. */
  draw(b) {
    const waves = b
      .pieces(b.region)
      .flatMap((piece) => b.scatter(b.shrunk(piece, 10, "sharp"), UNIT * 1.15, 0))
      .flatMap(({ x, y }): BrushPath => [
        ["M", x - 4, y],
        ["C", x - 3, y + 1.6, x - 1, y + 1.6, x, y],
        ["C", x + 1, y + 1.6, x + 3, y + 1.6, x + 4, y],
      ]);
    const stretch = Math.max(1, Math.max(b.width, b.height) / (100 * UNIT));
    const dash = [11, 3, 4, 3].map((length) => length * stretch);
    b.paint(b.outlines(b.region), { fill: "water", tone: "shore", width: LINE, join: "round" });
    b.stroke(b.outlines(b.shrunk(b.region, 4, "round")), FINE * 0.8, "shore", dash);
    b.stroke(waves, FINE, "shore");
  },
};
