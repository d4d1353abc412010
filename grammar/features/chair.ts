import { LINE, UNIT } from "../brush.js";
import type { Feature } from "../traits.js";

export const chair: Feature = {
  name: ["Chair", "Stuhl", "Chaise", "Silla"],
  synonyms: ["stool", "seat", "armchair"],
  meaning: "A chair",
  example: "chair 4 beside table",
  order: 102,
  size: [1, 1],
  habit: "wall",
  fitsUnderWindow: true,
  standsBy: ["table", "desk", "campfire", "fireplace", "counter"],
  turn: "facing",
  /** A seat with a bowed back, drawn up to whatever it faces. */
  draw(b) {
    const fit = b.fit(UNIT, UNIT);
    const seat = b.adjectives.has("round")
      ? b.circle(0, 2.4, 4.6)
      : b.rectangle(b.centred(9, 8.4, 0, 2.6), 2);
    b.body(fit(seat), "tint");
    b.stroke(fit(b.curve(-5, 0.6, -5, -3.6, 5, -3.6, 5, 0.6)), LINE * 2);
  },
};
