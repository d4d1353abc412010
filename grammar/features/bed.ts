import type { Feature } from "../traits.js";

export const bed: Feature = {
  name: ["Bed", "Bett", "Lit", "Cama"],
  synonyms: ["cot", "bunk", "pallet", "bedroll", "bunk bed", "double bed"],
  meaning: "A bed",
  example: "bed size 5x10",
  order: 110,
  size: [1, 1],
  habit: "corner",
  fitsUnderWindow: true,
  turn: "along",
  sample: "long",
  draw(b) {
    const room = b.inner();
    const frame = b.isBox ? b.centred(Math.min(room.width, room.height * 0.78), room.height) : room;
    const { x, y, width, height } = frame;
    const pillow = Math.min(5, height * 0.2);
    const sheet = y + pillow * 1.7;
    const blanket = { x, y: sheet, width, height: y + height - sheet };
    b.body(b.shape(frame, 1));
    b.within(frame, () => {
      b.body(b.rectangle(blanket, 1), "tint");
      b.body(b.rectangle({ ...blanket, height: pillow * 0.6 }));
      b.stroke(b.rectangle(b.centred(width * 0.62, pillow * 0.85, 0, y + pillow * 0.88), 1.6));
    });
  },
};
