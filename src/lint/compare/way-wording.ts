/* How messages tell of a way, as the text has it and as the map does. */
import type { RelatedSpan } from "../../base/diagnostics/fault.js";
import type { Room } from "../../model/dungeon.js";
import { describeRoom } from "../../model/names.js";
import type { WayClaim } from "../claims/claim.js";
import type { Stated } from "../claims/index.js";
import { targetsOf } from "./way-fits.js";
import type { MappedWay } from "./ways.js";

export const CORRECT_ONE = "Correct one of them.";

/** "secret door in the west wall to room 2". */
export function describeClaimed(claim: Stated<WayClaim>): string {
  const { noun, states, bearings, vertical, entry } = claim;
  const [bearing] = bearings.toSorted((a, b) => +(a.as === "heading") - +(b.as === "heading"));
  const targets = targetsOf(claim);
  return [
    states.find((state) => state === "secret" || state === "false"),
    noun === "neighbour" ? "exit" : noun,
    vertical,
    bearing && (bearing.as === "heading" ? bearing.point : describeWall(bearing.point, bearing.as)),
    targets && describeLeads(targets, entry.room),
  ]
    .filter(Boolean)
    .join(" ");
}

/** "a door", "an arch", "stairs". */
export function withArticle(words: string): string {
  if (/^(?:secret )?(?:stairs|steps|bars)/.test(words)) return words;
  return `${/^[aeiou]/.test(words) ? "an" : "a"} ${words}`;
}

export function describeWall(point: string, as = "wall"): string {
  return as === "end" ? `at the ${point} end` : `in the ${point} wall`;
}

export function describeLeads(leads: MappedWay["leads"], from: Room): string {
  if (typeof leads !== "string") return `to ${describeRoom(leads[0]!, from.level)}`;
  return leads === "outside"
    ? "to the outside"
    : leads === "unexplored"
      ? "off the map"
      : "nowhere";
}

export function fromMap(span: RelatedSpan["span"]): RelatedSpan[] {
  return [{ span, message: "This is what the map goes by." }];
}
