import type { Feature } from "../traits.js";

export const altar: Feature = {
  name: ["Altar", "Altar", "Autel", "Altar"],
  synonyms: ["shrine"],
  meaning: "An altar",
  example: "altar at north",
  order: 30,
  size: [1, 1],
  habit: "head",
  approached: true,
  standsOn: ["platform"],
  turn: "across",
  sample: 1.2,
  /** A slab with a cloth across it and a candle at each end. */
  draw(b) {
    const room = b.inner(2.8);
    const slab = b.isBox ? b.centred(room.width, Math.min(room.height, room.width * 0.64)) : room;
    const cloth = b.centred(slab.width * 0.3, slab.height * (b.isBox ? 1 : 0.6));
    const radius = Math.min(slab.width * 0.08, slab.height * 0.14);
    b.body(b.shape(slab));
    b.paint(b.rectangle(cloth), { fill: "tint" });
    b.fill([-0.32, 0.32].flatMap((share) => b.circle(share * slab.width, 0, radius)));
  },
};
