import type { Feature } from "../traits.js";

export const hay: Feature = {
  name: ["Hay", "Heu", "Foin", "Heno"],
  synonyms: ["straw", "haystack", "hay bale"],
  meaning: "A heap of hay or straw",
  example: "hay size 10",
  order: 198,
  size: [1, 1],
  habit: "corner",
  grouping: "huddled",
  /** A ragged heap, whose stalks fall away from its top. */
  draw(b) {
    const { width, height } = b.inner(1.8);
    const count = 2 * Math.min(60, Math.round(10 + (width + height) / 5));
    const at = (turn: number, share: number): { x: number; y: number } => {
      const { x, y } = b.polar(turn / count, share / 2);
      return { x: x * width, y: y * height };
    };
    const steps = Array.from({ length: count }, (_, i) => ({ i, luck: b.noise(i, 0, b.seed) }));
    const edge = steps.map(({ i, luck }) => at(i + luck / 2, (i % 2 ? 0.8 : 0.92) + 0.08 * luck));
    const stalks = steps.flatMap(({ i, luck }) =>
      i % 2 ? [] : b.polyline([at(i, 0.12 + 0.36 * luck), at(i + 0.8, 0.45 + 0.3 * luck)]),
    );
    b.paint(b.polygon(edge), { fill: "tint", join: "round" });
    b.stroke(stalks, 0.5);
  },
};
