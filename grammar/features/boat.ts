import { type BrushPath } from "../brush.js";
import type { Feature } from "../traits.js";

export const boat: Feature = {
  name: ["Boat", "Boot", "Barque", "Barca"],
  synonyms: ["rowboat", "rowing boat", "skiff", "canoe", "dinghy", "raft"],
  meaning: "A boat; with no place, it floats, by the jetty if there is one",
  example: "boat on water",
  order: 196,
  size: [1, 2],
  habit: "open",
  standsOn: ["liquid"],
  inWater: "floats",
  turn: "along",
  sample: "long",
  /** A hull with its bow ahead, and two thwarts. */
  draw(b) {
    const room = b.inner(1.6);
    const [x, y] = [Math.min(room.width, room.height * 0.46) / 2, room.height / 2];
    const hull = (beam: number, stern: number, bow: number): BrushPath => [
      ...b.curve(
        -beam * 0.66,
        stern,
        -beam * 1.2,
        -y * 0.3,
        -beam * 1.15,
        y * 0.5,
        0,
        bow,
        beam * 1.15,
        y * 0.5,
        beam * 1.2,
        -y * 0.3,
        beam * 0.66,
        stern,
      ),
      ["Z"],
    ];
    const inside = hull(x * 0.76, x * 0.26 - y, y - x * 0.42);
    const thwarts = [-0.42, 0.18].flatMap((share) =>
      b.rectangle(b.centred(2 * x, y * 0.17, 0, share * y)),
    );
    b.body(hull(x, -y, y));
    b.paint(inside, { fill: "tint", width: 0.5 });
    b.clip(inside, () => b.paint(thwarts, { fill: "paper" }));
  },
};
