import type { Dungeon, Exit, Thing, Vertical } from "../../model/dungeon.js";
import { isWayThrough } from "../../model/ends.js";

export interface LooseEnd {
  readonly end: Exit | Thing;
  /** Set for a trapdoor that opens both ways, and has a target for the other. */
  readonly way: Vertical | null;
}

/** The exits, stairs, ladders and trapdoors that don't say where they lead. */
export function looseEndsOf({ connections, rooms }: Dungeon): LooseEnd[] {
  const loose: LooseEnd[] = [];
  for (const { type, from, target } of connections) {
    if (type !== "corridor" || target.kind !== "none") continue;
    if (isWayThrough(from.kind) && !from.adjectives.has("false"))
      loose.push({ end: from, way: null });
  }
  for (const room of rooms) {
    for (const thing of room.things) {
      if (thing.implied || thing.room !== room) continue;
      if (thing.kind !== "stairs" && thing.kind !== "ladder" && thing.kind !== "trapdoor") continue;
      const ways = (["up", "down"] as const).filter((way) => thing[way]);
      const open = ways.filter((way) => !leadsSomewhere(thing, way));
      if (open.length > 0)
        loose.push({ end: thing, way: open.length < ways.length ? open[0]! : null });
    }
  }
  return loose;
}

function leadsSomewhere(thing: Thing, way: Vertical): boolean {
  return thing.links.some(
    (link) => link.target.kind !== "none" && (link.direction === way) === (link.from === thing),
  );
}
