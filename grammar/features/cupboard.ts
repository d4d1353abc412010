import { LINE } from "../brush.js";
import type { Feature } from "../traits.js";

export const cupboard: Feature = {
  name: ["Cupboard", "Schrank", "Armoire", "Armario"],
  synonyms: ["wardrobe", "cabinet", "armoire", "dresser", "locker", "sideboard"],
  meaning: "A cupboard",
  example: "cupboard at east",
  order: 132,
  size: [1, 1],
  habit: "wall",
  approached: true,
  turn: "across",
  sample: 1.2,
  /** A case with its two doors ajar. */
  draw(b) {
    const room = b.inner(2.4);
    const box = b.isBox ? { ...room, height: Math.max(room.height - 6.4, room.height / 2) } : room;
    const [east, front] = [box.width / 2, box.y + box.height];
    const leaf = Math.min(east * 0.8, 9);
    const doors = [-1, 1].flatMap((side) =>
      b.line(side * east, front, side * (east - leaf), front + Math.min(3.8, room.height / 4)),
    );
    b.body(b.shape(box), "tint");
    b.within(box, () => b.stroke(b.line(0, box.y, 0, front)));
    if (b.isBox) b.stroke(doors, LINE * 1.4);
  },
};
