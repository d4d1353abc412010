import { LINE, type BrushPath } from "../brush.js";
import type { Feature } from "../traits.js";

export const forge: Feature = {
  name: ["Forge", "Esse", "Forge", "Fragua"],
  synonyms: ["furnace", "kiln", "smelter"],
  meaning: "A forge",
  example: "forge at west",
  order: 152,
  size: [2, 1],
  habit: "wall",
  approached: true,
  holdsLight: true,
  turn: "across",
  sample: 1.6,
  /** A bed of coals in a stone box, with bellows at its side. */
  draw(b) {
    const room = b.inner(2.4);
    const bed = b.isBox ? { ...room, width: room.width * 0.6 } : room;
    const [x, u] = [bed.x + bed.width / 2, Math.min((room.width * 0.4) / 12, room.height / 12)];
    const bellows = b.curve(
      1.6,
      0,
      4,
      -2,
      5,
      -4.4,
      7.4,
      -4.2,
      11,
      -3.8,
      11,
      3.8,
      7.4,
      4.2,
      5,
      4.4,
      4,
      2,
      1.6,
      0,
    );
    const pipe = [
      ...b.line(0, 0, 2, 0),
      ...b.line(10, -1, 12.4, -1.8),
      ...b.line(10, 1, 12.4, 1.8),
    ];
    const beside = (outline: BrushPath): BrushPath => b.placed(outline, bed.x + bed.width, 0, u);
    b.body(b.shape(bed), "tint");
    b.fill(b.shape(b.centred(bed.width * 0.74, bed.height * 0.72, x, 0), 1.4));
    b.fill(b.flame(x, 0, Math.min(bed.width, bed.height) * 0.27), "paper");
    if (!b.isBox) return;
    b.stroke(beside(pipe), LINE * 1.2);
    b.body(beside(bellows), "tint");
    b.fill(beside(b.circle(7, 0, 1)));
  },
};
