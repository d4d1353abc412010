/* How many the map has of what a sentence counts. */
import { isTerrain, THINGS } from "../../../grammar/things.js";
import type { Span } from "../../base/diagnostics/span.js";
import { NameIndex } from "../../base/plurals.js";
import { sum } from "../../base/sum.js";
import type { Thing } from "../../model/dungeon.js";
import { hostOf } from "../../model/rooms.js";
import { copiesIn } from "../../model/several.js";
import type { CountClaim, WayNoun } from "../claims/claim.js";
import type { Stated } from "../claims/index.js";
import type { RuleContext } from "../rule.js";
import { isByRole, isLikeness, namedIn } from "./creatures.js";
import { bearingsFit, isView, nounFits, stateFits } from "./way-fits.js";
import { hasHiddenState, isInWall, waysOf, type MappedWay } from "./ways.js";

export interface MapTally {
  readonly noun: string;
  /** A true count lies between these, as it may leave out what is secret. */
  readonly least: number;
  readonly most: number;
  /** The size of each group that a sentence might count alone. */
  readonly groups: readonly number[];
  readonly spans: readonly Span[];
}

/** One symbol of these stands for any number. */
const HEAPS = new Set("bones rubble bush steps wall mushrooms web label mark".split(" "));

/** Null where the map doesn't say. */
export function tallyOf(claim: Stated<CountClaim>, context: RuleContext): MapTally | null {
  const creatures = creatureTally(claim, context);
  if (creatures || !claim.of) return creatures;
  const { site, section } = { ...claim.entry, ...claim.entry.room };
  if (site.kind !== "shapes" || section.numbers.length > 1) return null;
  return claim.of.is === "thing"
    ? thingTally(claim, claim.of.kind)
    : wayTally(claim, claim.of.kind as WayNoun, context);
}

function thingTally({ rooms, bearings }: Stated<CountClaim>, kind: string): MapTally | null {
  const things = rooms
    .flatMap((room) => hostOf(room).things)
    .filter((thing) => thing.kind === kind);
  if (things.length === 0 || HEAPS.has(kind) || things.some(isUncounted)) return null;
  const groups = things.map(({ placement }) => copiesIn(placement));
  const most = sum(groups);
  const seen = sum(groups.filter((_, i) => !things[i]!.unseen));
  // Only a row along one wall is surely all there.
  const isOneWall = things.every(
    ({ placement }) =>
      placement.kind === "along" ||
      (placement.kind === "group" &&
        typeof placement.near === "string" &&
        !placement.near.startsWith("in")),
  );
  const least = bearings.length > 0 && !isOneWall ? 1 : seen;
  return { noun: kind, least, most, groups, spans: things.map(({ statement }) => statement.span) };
}

/** The layout chose its number, or it is a stretch of something. */
function isUncounted({ kind, statement, placement, size }: Thing): boolean {
  if (statement.count === null || statement.spread?.count === null) return true;
  if (statement.count === undefined && (statement.rows || statement.corners))
    return statement.rows !== undefined;
  return (
    placement.kind === "run" ||
    isTerrain(THINGS[kind]) ||
    (size !== null && /^(?:shelf|crate|sack|barrel|rack)$/.test(kind) && copiesIn(placement) === 1)
  );
}

function wayTally(
  claim: Stated<CountClaim>,
  noun: WayNoun,
  { layout }: RuleContext,
): MapTally | null {
  const { rooms, bearings, states, isTotal } = claim;
  const all = waysOf(rooms, layout);
  if (all.length === 0 || noun === "steps") return null;
  const isSecret = states.includes("secret");
  const ways = all.filter(
    (way) =>
      (nounFits(noun, way) ||
        (isSecret && hasHiddenState(way.anyStates)) ||
        (noun === "door" && way.nouns[0] === "portcullis")) &&
      isView(way) ===
        (noun === "window" ||
          (noun !== "exit" &&
            isView(way) &&
            nounFits(noun, way) &&
            noun !== "passage" &&
            noun !== "arch")) &&
      (bearings.length === 0 || bearings.some((bearing) => bearingsFit([bearing], way))) &&
      (noun !== "arch" || !way.nouns.every((one) => one === "door")) &&
      states.every((state) => stateFits(state, way)),
  );
  // A wall with no door in it is the business of `exit-mismatch`.
  if (ways.length === 0 && (noun !== "door" || bearings.length > 0)) return null;
  const isSure = (way: MappedWay): boolean => {
    const { nouns, anyStates, end, wall } = way;
    if (
      (hasHiddenState(anyStates) && !isSecret) ||
      anyStates.has("false") ||
      anyStates.has("one-way")
    )
      return false;
    if (end.room !== rooms[0] || (bearings.length > 0 && wall === null)) return false;
    if (states.some((state) => state !== "secret" && !way.states.has(state))) return false;
    if (noun === "exit")
      return isInWall(way) && !anyStates.has("collapsed") && !anyStates.has("blocked");
    // A door at the far end of a corridor may or may not be counted.
    const isFar =
      isInWall(way) && !way.end.statement && way.end.corridor.via?.legs[0]?.length !== 0;
    return nouns[0] === noun && (!isFar || noun === "passage");
  };
  const sure = ways.filter(isSure).length;
  // "Two doors lead on" leaves out the way in.
  const least = isTotal || bearings.length > 0 || !claim.isOnward ? sure : sure - 1;
  const spans = ways.map(({ span }) => span);
  // A double door may count as two.
  const leaves = ways.filter(({ anyStates }) => noun === "door" && anyStates.has("double")).length;
  return {
    noun,
    least,
    most: ways.length,
    groups: leaves > 0 && claim.count === 2 ? [2] : [],
    spans,
  };
}

function creatureTally(claim: Stated<CountClaim>, { dungeon }: RuleContext): MapTally | null {
  const creatures = claim.rooms.flatMap((room) => room.creatures);
  if (creatures.length === 0) return null;
  const { lang } = dungeon.settings;
  // "Rats" are the giant rats too, and "goblins" may take in the goblin boss.
  const names = creatures.flatMap((creature) =>
    [creature.name, ...creature.name.split(/\s+/)].map((name) => ({ name, creature })),
  );
  const found = namedIn(claim, new NameIndex(names, lang), lang);
  const bands = [...new Set(found.map(({ creature }) => creature))];
  if (bands.every(({ name }) => isLikeness(claim, name))) return null;
  const ranges = bands.map(({ count }) => rangeOf(count));
  const isNamed = (i: number): boolean => found.some(({ name }) => name === bands[i]!.name);
  const named = ranges.filter((_, i) => isNamed(i));
  return {
    noun: found[0]!.name,
    least: isByRole(claim, found[0]!.name)
      ? 1
      : sum((named.length > 0 ? named : ranges).map(([least]) => least)),
    most: sum(ranges.map(([, most]) => most)),
    groups: ranges.flatMap(([least, most]) => (least === most ? least : [])),
    spans: bands.map(({ statement }) => statement.span),
  };
}

function rangeOf(count: string): [least: number, most: number] {
  if (/^\d+$/.test(count)) return [Number(count), Number(count)];
  const [, dice, sides, bonus] = /^(\d*)d(\d+)([+-]\d+)?$/.exec(count) ?? [];
  if (!sides) return [0, Infinity];
  const [rolls, added] = [Number(dice || 1), Number(bonus ?? 0)];
  return [rolls + added, rolls * Number(sides) + added];
}
