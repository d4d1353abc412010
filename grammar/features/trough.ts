import type { Feature } from "../traits.js";

export const trough: Feature = {
  name: ["Trough", "Trog", "Auge", "Abrevadero"],
  synonyms: ["horse trough", "water trough"],
  meaning: "A trough of water",
  example: "trough at west",
  order: 199,
  size: [2, 1],
  habit: "wall",
  turn: "across",
  sample: 1.6,
  draw(b) {
    const room = b.inner(3);
    const rim = b.isBox ? { ...room, height: Math.min(room.height, room.width * 0.32) } : room;
    const edge = Math.min(2, rim.height / 4, rim.width / 4);
    const hollow = b.centred(
      rim.width - 2 * edge,
      rim.height - 2 * edge,
      0,
      rim.y + rim.height / 2,
    );
    b.body(b.shape(rim, 1), "tint");
    b.paint(b.shape(hollow, 1), { fill: "water" });
  },
};
