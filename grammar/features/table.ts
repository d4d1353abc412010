import type { Feature } from "../traits.js";

export const table: Feature = {
  name: ["Table", "Tisch", "Table", "Mesa"],
  synonyms: ["workbench", "washstand", "nightstand"],
  meaning: "A table",
  example: "table size 10x5",
  order: 100,
  size: [1, 1],
  habit: "open",
  fitsUnderWindow: true,
  sample: 1.4,
  draw(b) {
    const top = b.inner(3.2);
    const lengthwise = top.width >= top.height;
    const [length, breadth] = [Math.max(top.width, top.height), Math.min(top.width, top.height)];
    const grain = b
      .spaced(-breadth / 2, breadth / 2, 3.3)
      .slice(1, -1)
      .flatMap((across, i) => {
        const from = length * (0.4 * b.noise(i, 1, b.seed) - 0.42);
        const to = from + length * (0.28 + 0.2 * b.noise(i, 2, b.seed));
        const [start, end] = i % 2 ? [-from, -to] : [from, to];
        return lengthwise ? b.line(start, across, end, across) : b.line(across, start, across, end);
      });
    b.body(b.shape(top, 1.2), "tint");
    b.within(top, () => b.stroke(grain, 0.45));
  },
};
