import type { Feature } from "../traits.js";

export const throne: Feature = {
  name: ["Throne", "Thron", "Trône", "Trono"],
  meaning: "A throne",
  example: "throne facing south",
  order: 80,
  size: [1, 1],
  habit: "head",
  approached: true,
  standsOn: ["platform"],
  turn: "facing",
  draw(b) {
    const room = b.inner(3.2);
    const u = Math.min(room.width, room.height) / 14;
    const back = [-6.5, -2.5, -6.5, -7, -3.3, -5, 0, -7.6, 3.3, -5, 6.5, -7, 6.5, -2.5];
    const arms = [-5.3, 5.3].flatMap((x) => b.line(x * u, -3 * u, x * u, 4.5 * u));
    if (!b.isBox) b.body(b.shape(b.inner(1)));
    b.body(b.rectangle(b.centred(10 * u, 9.5 * u, 0, 1.4 * u), u), "tint");
    b.stroke(arms, 2 * u);
    b.fill(b.closed(...back.map((number) => number * u)));
    b.fill([-5.3, 5.3].flatMap((x) => b.circle(x * u, 5 * u, 1.7 * u)));
  },
};
