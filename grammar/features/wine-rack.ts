import { UNIT } from "../brush.js";
import type { Feature } from "../traits.js";

export const wineRack: Feature = {
  name: ["Wine rack", "Weinregal", "Casier à vin", "Botellero"],
  synonyms: ["bottle rack"],
  meaning: "A rack of bottles",
  example: "wine rack along north",
  order: 157,
  size: [1, 1],
  habit: "wall",
  runs: true,
  turn: "across",
  sample: 1.3,
  /** Bottles on their sides, with their necks to the room. */
  draw(b) {
    const room = b.inner();
    const frame = { ...room, height: room.height <= UNIT ? room.height * 0.66 : room.height };
    const [top, length] = [frame.y + 1.2, Math.min(frame.height, 11) - 1];
    const end = Math.min(2.8, frame.width / 2);
    const bottles = b
      .spaced(frame.x + end, -frame.x - end, 4.2)
      .flatMap((x) => [
        ...b.rectangle({ x: x - 1.3, y: top, width: 2.6, height: length * 0.62 }, 1),
        ...b.rectangle({ x: x - 0.5, y: top + length * 0.62, width: 1, height: length * 0.3 }),
      ]);
    b.body(b.shape(frame), "tint");
    b.within(frame, () => b.fill(bottles, "muted"));
  },
};
