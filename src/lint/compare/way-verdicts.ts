/* Finds the way that each sentence speaks of, and the first thing in which the two differ. */
import type { ThingKind } from "../../../grammar/things.js";
import { oncePer } from "../../base/once.js";
import { hostOf, neighboursOf } from "../../model/rooms.js";
import type { DoorState, WayClaim, WayNoun } from "../claims/claim.js";
import { claimsOf, type Stated } from "../claims/index.js";
import type { RuleContext } from "../rule.js";
import { bearingsFit, isView, nounFits, stateFits, targetFits, targetsOf } from "./way-fits.js";
import { hasHiddenState, isInWall, waysOf, type MappedWay } from "./ways.js";

/** `absent` is a way that the map rules out, and `unmapped` one that it hasn't come to yet. */
type Difference =
  | { readonly in: "wall" | "target" | "noun" | "vertical"; readonly way: MappedWay }
  | { readonly in: "state"; readonly way: MappedWay; readonly state: DoorState }
  | { readonly in: "absent" | "unmapped" };

export type WayVerdict = Difference & { readonly claim: Stated<WayClaim> };

const CLIMBS = new Set(["stairs", "steps", "ramp", "ladder", "trapdoor"]);
const PARTICULAR = new Set(["arch", "portcullis", "stairs", "trapdoor"]);
/** Each of these ways may lead to one of these things, and never leave the room. */
const INSIDE: Partial<Record<WayNoun, readonly ThingKind[]>> = {
  stairs: ["balcony", "steps", "ledge"],
  steps: ["balcony", "steps", "ledge", "dais", "slope"],
  ramp: ["balcony", "steps", "ledge", "dais", "slope"],
  ladder: ["balcony", "ledge", "pit", "well", "chasm", "void"],
};

export const verdictsOf: (context: RuleContext) => readonly WayVerdict[] = oncePer((context) =>
  claimsOf(context, "way").flatMap((claims) => {
    const ways = waysOf(claims[0]!.rooms, context.layout);
    return claims.flatMap((claim) => {
      const difference = differenceOf(claim, ways);
      return difference ? [{ ...difference, claim }] : [];
    });
  }),
);

function differenceOf(claim: Stated<WayClaim>, ways: readonly MappedWay[]): Difference | null {
  const { bearings, vertical, states, noun } = claim;
  const hasTarget = targetsOf(claim) !== null;
  const isPlaced = (way: MappedWay): boolean => bearingsFit(bearings, way);
  const isLed = (way: MappedWay): boolean => targetFits(claim, way);
  // A map may leave out a false door or a fallen tunnel, but not put it in another wall.
  const sham = states.find((state) => state === "false" || state === "collapsed");
  if (sham) {
    const shams = ways.filter(({ anyStates }) => anyStates.has(sham));
    return shams.length > 0 && !(sham === "false" ? shams : ways.filter(isInWall)).some(isPlaced)
      ? { in: "absent" }
      : null;
  }
  const isFront = claim.isEntrance && ways.some(({ leads }) => leads === "outside");
  // "The arch" is no door in a room that has an arch, and "the stairs" are those on the map.
  const isDrawn =
    PARTICULAR.has(noun) &&
    targetsOf(claim) !== "outside" &&
    ways.some(({ nouns }) => nouns[0] === noun);
  const kin = ways.filter(
    (way) =>
      isKin(claim, way) &&
      (!isFront || hasTarget || way.leads === "outside") &&
      !(isDrawn && way.nouns.every((one) => one === "door")),
  );
  const candidates = kin.filter((way) => isPlaced(way) && isLed(way));
  // "The iron door" is the one that the map makes of iron.
  const alike = candidates.filter((way) =>
    states.some((state) => (state === "iron" || state === "stone") && way.anyStates.has(state)),
  );
  const fitting = alike.length > 0 ? alike : candidates;
  const namesake = kin.find((way) => states.includes("iron") && way.anyStates.has("iron"));
  if (namesake && claim.isDefinite && alike.length === 0 && isPlaced(namesake) !== isLed(namesake))
    return { in: isLed(namesake) ? "wall" : "target", way: namesake };

  if (fitting.length > 0) {
    const sloped = fitting.filter(
      ({ verticals }) => !vertical || verticals.length === 0 || verticals.includes(vertical),
    );
    if (sloped.length === 0)
      return hasTarget || !mayStayInside(claim) ? { in: "vertical", way: fitting[0]! } : null;
    const wrong = sloped.map((way) => states.find((state) => !stateFits(state, way)));
    const odd = sloped.findIndex(
      (way, i) => wrong[i] && isInWall(way) && way.end.statement && !hasHiddenState(way.anyStates),
    );
    if (claim.isOfAll && odd >= 0 && !mayBeFurniture(claim))
      return { in: "state", way: sloped[odd]!, state: wrong[odd]! };
    if (wrong.includes(undefined) || (!hasTarget && mayBeFurniture(claim))) return null;
    if (wrong[0] === "secret" && !hasTarget && bearings.length === 0) return absenceOf(claim, ways);
    return { in: "state", way: sloped[0]!, state: wrong[0]! };
  }

  // The stairs that they climb may be further on.
  if (claim.isOnTheWay && vertical) return null;
  if (noun === "neighbour" && !kin.some((way) => isLed(way) && typeof way.leads !== "string"))
    return ways.length === 0 ? { in: "unmapped" } : null;
  if (isFront && !hasTarget && ways.some((way) => isKin(claim, way) && isPlaced(way))) return null;
  const other = ways.find(
    (way) =>
      isPlaced(way) &&
      isLed(way) &&
      (hasTarget
        ? typeof way.leads !== "string" &&
          (isInWall(way) || bearings.length === 0 || CLIMBS.has(noun))
        : way.wall !== null && bearings.length > 0 && isInWall(way)),
  );
  // A corridor may hold steps or a gate that the map leaves out, but a door is drawn.
  // Nor is an open way the secret door or the window that the map has elsewhere.
  const isUnlike =
    !!other &&
    (noun === "window"
      ? ways.some(isView)
      : hasHiddenState(other.anyStates)
        ? isDrawn
        : states.includes("secret") &&
          hasTarget &&
          kin.some((way) => hasHiddenState(way.anyStates)));
  if (other && !(isDrawn && claim.isPlain) && !isUnlike)
    return noun === "door" &&
      bearings.length > 0 &&
      !hasHiddenState(other.anyStates) &&
      isInWall(other)
      ? { in: "noun", way: other }
      : null;
  const led =
    hasTarget &&
    kin.find(
      (way) =>
        isLed(way) &&
        way.leads !== "none" &&
        (typeof way.leads !== "string" || targetsOf(claim) === "outside"),
    );
  if (led) return { in: "wall", way: led };
  const placed = kin.filter((way) => isPlaced(way) && !isView(way) === (noun !== "window"));
  const sure = placed.filter((way) =>
    bearings.length > 0 && isInWall(way)
      ? way.wall !== null
      : placed.length === 1 && CLIMBS.has(noun),
  );
  // Stairs may lead to the open air by way of another room.
  if (CLIMBS.has(noun) && targetsOf(claim) === "outside" && placed.length > 0) return null;
  if (hasTarget && sure.length > 0) return { in: "target", way: sure[0]! };
  return absenceOf(claim, ways);
}

function isKin({ noun, states, bearings, targets, vertical }: WayClaim, way: MappedWay): boolean {
  // A "secret door" may be a trapdoor, or a bookcase that swings.
  const isLoose = isInWall(way) || bearings.length === 0 || way.end.kind !== "trapdoor";
  if (states.includes("secret") && !CLIMBS.has(noun) && hasHiddenState(way.anyStates) && isLoose)
    return true;
  if (noun === "door" && way.nouns[0] === "trapdoor") return bearings.length === 0;
  if (noun === "passage" && !isInWall(way))
    return vertical !== null || (targets.length > 0 && bearings.length === 0);
  if (noun === "exit" && !isInWall(way) && bearings.length > 0)
    return way.wall !== null || targets.length > 0;
  // A ramp that leads nowhere in the key may be a part of the floor.
  if (noun === "ramp" && targets.length === 0) return way.nouns.includes("ramp");
  // A hatch may have stairs under it.
  if (way.nouns[0] === "trapdoor" && (noun === "stairs" || noun === "steps"))
    return targets.length > 0;
  return nounFits(noun, way);
}

function absenceOf(claim: Stated<WayClaim>, ways: readonly MappedWay[]): Difference | null {
  const { noun, states, entry, isPlain, bearings } = claim;
  const room = hostOf(entry.room);
  const targets = targetsOf(claim);
  const isLoose =
    Array.isArray(targets) && targets.every((one) => neighboursOf(hostOf(one)).length === 0);
  if (ways.length === 0 || isLoose) return { in: "unmapped" };
  if (room.site.kind !== "shapes") return null;
  if (noun === "window" && !ways.some(isView)) return { in: "unmapped" };
  if (targets !== null) return { in: "absent" };
  if (mayBeFurniture(claim)) return null;
  if (states.includes("secret")) return { in: "absent" };
  // "Rain streaks the window in the north wall" misplaces the one that the map has, as
  // does a tunnel that leads off the map by another wall.
  const isMisplaced =
    noun === "passage"
      ? ways.some(
          ({ nouns, leads }) =>
            nouns[0] === noun && (leads === "unexplored" || leads === "outside"),
        )
      : (noun === "window" || noun === "gate" || PARTICULAR.has(noun)) &&
        bearings.some(({ as }) => as !== "end") &&
        ways.some(({ nouns }) => nouns[0] === noun);
  if (!CLIMBS.has(noun))
    return bearings.length > 0 && (isPlain || isMisplaced || noun === "door")
      ? { in: "absent" }
      : null;
  const isElsewhere = ways.some((way) => nounFits(noun, way));
  const isWayOut = noun === "stairs" || noun === "trapdoor" || isElsewhere;
  return isPlain && isWayOut && !mayStayInside(claim) ? { in: "absent" } : null;
}

function mayStayInside({ noun, rooms, isPlain }: Stated<WayClaim>): boolean {
  const things = rooms.flatMap((room) => hostOf(room).things);
  return things.some(
    ({ kind }) =>
      INSIDE[noun]?.includes(kind) || (!isPlain && noun === "steps" && kind === "water"),
  );
}

/** Cages and cupboards have doors of their own. */
function mayBeFurniture({ rooms, bearings, states }: Stated<WayClaim>): boolean {
  if (bearings.length > 0 || states.includes("secret")) return false;
  return hostOf(rooms[0]!).things.some(({ kind }) => kind === "cage" || kind === "cupboard");
}
