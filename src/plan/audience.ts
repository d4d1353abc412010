import type { ThingAdjective } from "../../grammar/vocabulary.js";
import type {
  Connection,
  Corridor,
  Dungeon,
  Room,
  Thing,
  Vertical,
  Way,
} from "../model/dungeon.js";
import { discover } from "./discover.js";
import type { Audience } from "./plan.js";
import { directionFrom, isOutOfSight, isSecret } from "./secrets.js";

/** What one audience is shown. */
export interface Filter {
  room(room: Room): boolean;
  corridor(corridor: Corridor): boolean;
  /** As they see it, or null if they don't. */
  thing(thing: Thing): Thing | null;
}

const PLAIN_TO_SEE: ReadonlySet<ThingAdjective> = new Set([
  "round",
  "open",
  "spiked",
  "flooded",
  "spiral",
]);

export function filterFor(dungeon: Dungeon, audience: Audience): Filter {
  if (audience === "gm") return { room: () => true, corridor: () => true, thing: (thing) => thing };
  const known = audience === "player" ? discover(dungeon) : null;
  const shows = (room: Room): boolean => known?.has(room) ?? true;
  const isOpen = (connection: Connection): boolean =>
    !isSecret(connection) &&
    shows(connection.from.room) &&
    (connection.target.kind !== "room" || shows(connection.target.room));
  return {
    // A spot is only a number.
    room: (room) => room.site.kind !== "spot" && shows(room),
    corridor: (corridor) => audience === "vtt" || (isOpen(corridor) && !isLead(corridor)),
    thing: (thing) => asSeen(thing, isOpen),
  };
}

function isLead({ from, target }: Corridor): boolean {
  return target.kind === "unexplored" && from.room.level.map.kind === "lattice";
}

function asSeen(thing: Thing, isOpen: (connection: Connection) => boolean): Thing | null {
  // A placed light is a detail, like a depth.
  if (thing.kind === "light" || isOutOfSight(thing)) return null;
  const seen = (direction: Vertical): Way | null =>
    thing[direction] &&
    !isOutOfSight(thing, direction) &&
    thing.links.every((link) => directionFrom(link, thing) !== direction || isOpen(link))
      ? { hidden: null }
      : null;
  const [up, down] = [seen("up"), seen("down")];
  if ((thing.up || thing.down) && !up && !down) return null;
  const adjectives = new Set([...thing.adjectives].filter((word) => PLAIN_TO_SEE.has(word)));
  return { ...thing, adjectives, key: null, depth: null, height: null, up, down, links: [] };
}
