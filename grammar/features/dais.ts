import { LINE, UNIT } from "../brush.js";
import type { Feature } from "../traits.js";

export const dais: Feature = {
  name: ["Dais", "Podest", "Estrade", "Estrado"],
  synonyms: ["platform", "podium", "stage"],
  meaning: "A raised platform",
  example: "dais size 15x10 height 3",
  clauses: ["depth", "height"],
  order: 60,
  size: [1, 1],
  habit: "head",
  fitsUnderWindow: true,
  runs: true,
  area: true,
  surface: "platform",
  flat: true,
  sample: 1.4,
  /** A platform of two steps. The grid shows on its top. */
  draw(b) {
    const step = 3.2 * Math.min(1, b.width / UNIT, b.height / UNIT);
    b.paint(b.shape(b.inner(2.2)), { tone: "tint", width: step });
    b.stroke(b.shape(b.inner(0.6)), LINE);
    b.stroke(b.shape(b.inner(3.8)));
  },
};
