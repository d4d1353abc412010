import { LINE } from "../brush.js";
import type { Feature } from "../traits.js";

export const stall: Feature = {
  name: ["Stall", "Pferdebox", "Stalle", "Cuadra"],
  synonyms: ["horse stall"],
  meaning: "A stall in a stable",
  example: "stall 4 along north",
  order: 197,
  size: [1, 2],
  habit: "wall",
  grouping: "huddled",
  turn: "along",
  sample: "long",
  /** Boards on three sides, a manger at its head, and straw underfoot. */
  draw(b) {
    const { x, y, width, height } = b.inner(0.8);
    const straw = b.scatter(b.shrunk(b.region, 4, "sharp"), 5.5, b.seed).flatMap((at) => {
      const tip = b.polar(b.noise(at.seed, 0, 3), 2);
      return b.line(at.x - tip.x, at.y - tip.y, at.x + tip.x, at.y + tip.y);
    });
    const boards = [
      { x, y: -y },
      { x, y },
      { x: -x, y },
      { x: -x, y: -y },
    ];
    b.stroke(straw, 0.5, "muted");
    b.body(b.rectangle({ x, y, width, height: Math.min(5, height / 4) }), "tint");
    b.paint(b.polyline(boards), { width: LINE * 1.2 });
    b.fill([x, -x].flatMap((side) => b.circle(side, -y - 0.8, 1.5)));
  },
};
