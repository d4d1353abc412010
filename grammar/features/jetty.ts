import { UNIT } from "../brush.js";
import type { Feature } from "../traits.js";

export const jetty: Feature = {
  name: ["Jetty", "Anlegesteg", "Ponton", "Embarcadero"],
  synonyms: ["pier", "dock", "wharf", "quay", "landing stage"],
  meaning: "A jetty; with no place, it reaches from the bank into the water",
  example: "jetty size 15x5",
  order: 192,
  size: [1, 3],
  habit: "wall",
  inWater: "juts",
  underfoot: true,
  low: true,
  turn: "along",
  sample: "long",
  /** Planks with no rail, between round piles. */
  draw(b) {
    const deck = b.centred(b.inner(3).width, b.inner(0.6).height);
    const { x, y } = deck;
    const planks = b.spaced(y, -y, 3.6).flatMap((at) => b.line(x, at, -x, at));
    const end = Math.min(2.4, -y / 2);
    const piles = [x, -x].flatMap((side) =>
      b.spaced(y + end, -y - end, UNIT).flatMap((at) => b.circle(side, at, 2)),
    );
    b.body(b.shape(deck), "tint");
    b.within(deck, () => b.stroke(planks, 0.5));
    if (b.isBox) b.body(piles);
  },
};
