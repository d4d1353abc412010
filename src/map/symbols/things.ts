/* The one table of what stands on the floor. A new symbol is a drawing and a line here. */
import type { Thing } from "../../model/dungeon.js";
import { barrel, bed, chest, shelf, table, throne } from "./furniture.js";
import type { Drawing } from "./ink.js";
import { altar, brazier, dais, fountain, pillar, sarcophagus, statue, well } from "./masonry.js";
import { chimney, pit, trap } from "./shafts.js";
import { ladder, stairs, steps } from "./stairs.js";
import { bridge, rubble } from "./terrain.js";

export interface ThingSymbol {
  readonly draw: Drawing;
  /**
   * To its facing; or the same, but always `along` its longer side, or `across` it. One that is
   * `pointing` turns its top to a facing that the author stated.
   */
  readonly turn?: "facing" | "pointing" | "along" | "across";
  /** Others stand on it: labels keep off its edge only, and it is drawn first. */
  readonly flat?: boolean;
  /** It belongs to the detail notation, and so to the overlay. */
  readonly detail?: boolean;
}

/** These are drawn as terrain, or as signs that stay upright and legible. */
type Otherwise = "water" | "chasm" | "trapdoor" | "mark" | "label" | "light";

export const THING_SYMBOLS: Readonly<Record<Exclude<Thing["kind"], Otherwise>, ThingSymbol>> = {
  pillar: { draw: pillar },
  statue: { draw: statue, turn: "pointing" },
  altar: { draw: altar, turn: "across" },
  fountain: { draw: fountain },
  well: { draw: well },
  dais: { draw: dais, flat: true },
  steps: { draw: steps, turn: "facing" },
  throne: { draw: throne, turn: "facing" },
  sarcophagus: { draw: sarcophagus, turn: "along" },
  table: { draw: table },
  bed: { draw: bed, turn: "along" },
  chest: { draw: chest, turn: "across" },
  shelf: { draw: shelf, turn: "across" },
  barrel: { draw: barrel },
  brazier: { draw: brazier },
  rubble: { draw: rubble },
  bridge: { draw: bridge, turn: "along" },
  stairs: { draw: stairs, turn: "facing" },
  ladder: { draw: ladder },
  pit: { draw: pit, detail: true },
  chimney: { draw: chimney, detail: true },
  trap: { draw: trap, flat: true },
};

export function hasSymbol(kind: Thing["kind"]): kind is keyof typeof THING_SYMBOLS {
  return Object.hasOwn(THING_SYMBOLS, kind);
}
