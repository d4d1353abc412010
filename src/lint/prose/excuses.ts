/* Measurements that look wrong and aren't, as only the map can tell. */
import type { Scale } from "../../base/units.js";
import type { Room } from "../../model/dungeon.js";
import { hostOf, neighboursOf } from "../../model/rooms.js";
import type { Claim } from "./claims.js";
import { agrees, factsOf } from "./facts.js";

const DIM = / (?:dim|dimly|shadowy|dämm\S+|schwach\S*|faible\S*|tamisée|pénombre|tenue|penumbra) /;
/** Another place, unlike the pit itself in ", there to rot" and "may reflect on it there". */
const YONDER = / (?:(?<! (?:,|it|its \S+) )there(?! (?:is|are|' s) )|dort|là|allí|allá) /;
const COMPASS =
  / (?:(?:north|south|east|west)\S*|norden|süden|osten|westen|nord|sud|ouest|norte|sur|oeste|door|below|above|downstairs|upstairs) /;
/** A vault may be a safe. */
const SAFE = / (?:the|an?) (?:\S+ ){0,3}vault /;

export function isExcused(claim: Claim, rooms: readonly Room[], scale: Scale): boolean {
  const { topic, words } = claim;
  const room = hostOf(rooms[0]!);
  if (topic === "size" && SAFE.test(words) && !/vault/i.test(room.name)) return true;
  if (topic === "light" && DIM.test(words)) {
    const facts = factsOf(topic, rooms, scale) ?? [];
    const doubled = facts.map((fact) => ({ ...fact, lengths: [2 * fact.lengths[0]!] }));
    if (doubled.some((fact) => agrees(claim, fact, scale))) return true;
  }
  if (topic === "pit" && YONDER.test(words)) return true;
  // A figure that is true of the next room, in a sentence that points there, is that room's.
  return neighboursOf(room).some((other) => {
    const name = other.name.toLowerCase().replace(/^the /, "");
    const isMeant = words.includes(` ${name} `) || (topic === "pit" && COMPASS.test(words));
    return isMeant && factsOf(topic, [other], scale)?.some((fact) => agrees(claim, fact, scale));
  });
}
