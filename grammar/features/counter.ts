import type { Feature } from "../traits.js";
import { table } from "./table.js";

export const counter: Feature = {
  name: ["Counter", "Theke", "Comptoir", "Mostrador"],
  synonyms: ["bar", "bar counter"],
  meaning: "The counter of a shop, or the bar of an inn",
  example: "counter along north",
  order: 100,
  size: [2, 1],
  habit: "wall",
  fitsUnderWindow: true,
  runs: true,
  aisle: true,
  turn: "across",
  sample: 2,
  /** A table's top, with a raised edge on the customers' side. */
  draw(b) {
    table.draw(b);
    const { x, y, width, height } = b.inner(3.2);
    b.body(b.rectangle({ x, y: y + height - 3, width, height: 3 }, 1));
  },
};
