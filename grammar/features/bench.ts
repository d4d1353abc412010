import type { Feature } from "../traits.js";

export const bench: Feature = {
  name: ["Bench", "Bank", "Banc", "Banco"],
  synonyms: ["pew"],
  meaning: "A bench",
  example: "bench at north",
  order: 104,
  size: [2, 1],
  habit: "wall",
  fitsUnderWindow: true,
  standsBy: ["table"],
  turn: "across",
  sample: 1.5,
  /** Two planks between heavy ends. */
  draw(b) {
    const room = b.inner(2.6);
    const seat = b.isBox ? b.centred(room.width, Math.min(room.height, 6.4)) : room;
    const ends = [-1, 1].flatMap((side) =>
      b.rectangle(b.centred(1.9, seat.height + 2.4, side * (seat.width / 2 - 2.2), 0), 0.6),
    );
    b.body(b.shape(seat, 0.6), "tint");
    b.stroke(b.line(seat.x, 0, -seat.x, 0), 0.5);
    b.fill(ends);
  },
};
