import { FINE } from "../brush.js";
import type { Feature } from "../traits.js";

export const fireplace: Feature = {
  name: ["Fireplace", "Feuerstelle", "Âtre", "Hogar"],
  synonyms: ["hearth", "oven", "stove", "fire place"],
  meaning: "A fireplace",
  example: "fireplace at north",
  order: 151,
  size: [2, 1],
  habit: "wall",
  approached: true,
  holdsLight: true,
  turn: "across",
  sample: 1.5,
  /** Masonry cheeks round a fire, and a hearthstone before it. */
  draw(b) {
    const { x, y, width, height } = b.inner(1.6);
    const [cheek, front] = [Math.min(5, width * 0.18), y + height * 0.68];
    const [mouth, back] = [-x - cheek, y + Math.min(2.2, height * 0.14)];
    const splay = mouth - Math.min(3, width * 0.1);
    const flags = b.spaced(x + 1, -x - 1, 7).flatMap((at) => b.line(at, front, at, -y - 0.6));
    b.paint(b.rectangle({ x: x + 1, y, width: Math.max(1, width - 2), height: height - 0.6 }), {
      fill: "tint",
    });
    b.stroke([...flags, ...b.line(x, front, -x, front)], 0.5);
    b.fill(b.rectangle({ x, y, width, height: front - y }));
    b.fill(b.closed(-mouth, front, -splay, back, splay, back, mouth, front), "paper");
    b.stroke(b.line(-mouth, front, mouth, front), FINE);
    b.fill(b.flame(0, (back + front) / 2, Math.min(height * 0.24, width * 0.22)), "accent");
  },
};
