import type { Feature } from "../traits.js";
import { water } from "./water.js";

export const river: Feature = {
  name: ["River", "Fluss", "Rivière", "Río"],
  meaning: "A river: alone, it joins the room's `river` passages, or crosses the room",
  synonyms: ["stream", "underground river", "underground stream"],
  example: "river from west to east width 10",
  clauses: ["depth"],
  order: 172,
  size: [1, 1],
  habit: "open",
  surface: "liquid",
  band: 2,
  flows: true,
  underfoot: true,
  draw: water.draw,
};
