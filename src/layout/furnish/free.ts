/* Finds places for the things that nobody placed. Every box here is from the room's origin. */
import type { Surface } from "../../../grammar/traits.js";
import {
  boxAround,
  centerOf,
  grow,
  overlaps,
  type Box,
  type Size,
} from "../../base/geometry/box.js";
import { append, groupBy } from "../../base/group.js";
import { isGap, placeBridges } from "./bridges.js";
import { COST, crowdingOf, candidatesFor, type Candidate } from "./candidates.js";
import { footOf } from "./facing.js";
import { placeGroup } from "./groups.js";
import { moor, mooringsOf } from "./moorings.js";
import { placeByOthers, supportsOf } from "./neighbours.js";
import { traitsOf, type Furnishing } from "./item.js";
import { partlyOnFloor } from "./patterns.js";
import { placeSeated, seatingsOf, type Batch } from "./seating.js";
import { isOnFloor, type FloorSpace } from "./space.js";

/** Of the best places that are still free, how many are weighed against their neighbours. */
const SHORTLIST = 8;

/** Tests of a box against a side of the outline, for all the free things of a room together. */
const MOST_TESTS = 4_000_000;

/** Statements in one room for which the water is searched. */
const MOST_MOORINGS = 12;

/** Fills the gaps in `placed`. The large go first, as they have the fewest places. */
export function placeFree(
  space: FloorSpace,
  items: readonly Furnishing[],
  placed: (Box[] | null)[],
): void {
  const sets = new Map<string, number[]>();
  const hasGap = items.some(isGap);
  items.forEach(({ kind, size, facing, spans, placement, party }, i) => {
    if (placed[i] || (spans && hasGap)) return;
    append(
      sets,
      placement.kind === "group"
        ? `${i}`
        : `${kind} ${size.width} ${size.height} ${facing} ${party}`,
      i,
    );
  });
  const places = Math.max(4, Math.min(24, Math.sqrt(MOST_TESTS / sets.size / (space.sides + 20))));
  const supports = new Supports(items, placed);
  items.forEach((item, i) => clearFoot(space, item, placed[i] ?? []));
  const bulkOf = ([first]: readonly number[]): number => {
    const item = items[first!]!;
    return item.size.width * item.size.height + (traitsOf(item).surface === "platform" ? 0.5 : 0);
  };
  const hosts = new Set(items.flatMap((item) => supportsOf(item).slice(0, 1)));
  const placedKinds = new Set<string | null>(
    items.filter((_, i) => placed[i]).map(({ kind }) => kind),
  );
  // Those that were told where to go are first, and then those that need space round them.
  const rankOf = ([first]: readonly number[]): number => {
    const { placement, kind } = items[first!]!;
    const isByPlaced = placement.kind === "group" && placedKinds.has(placement.beside);
    return isByPlaced || ("near" in placement && placement.near) ? 2 : Number(hosts.has(kind));
  };
  const bySize = [...sets.values()].sort((a, b) => rankOf(b) - rankOf(a) || bulkOf(b) - bulkOf(a));
  const seatings = seatingsOf(bySize, items);
  let seated: Map<Batch, Box[]> | undefined;
  let moorings = 0;
  for (const set of withDependants(bySize, items, seatings)) {
    const { placement, kind } = items[set[0]!]!;
    const group = placement.kind === "group" ? placement : null;
    const count = group?.count ?? set.length;
    const boxes: Box[] = [];
    const put = (more: readonly Box[]): void => {
      for (const box of more) if (!traitsOf({ kind }).covering) space.take(box);
      boxes.push(...more);
    };
    const first = { ...items[set[0]!]!, isHost: hosts.has(kind) };
    if (seatings.has(set)) seated ??= placeSeated(space, seatings, places);
    const isMoored = mooringsOf(first) && moorings++ < MOST_MOORINGS;
    const moored = isMoored ? moor(space, first, count, items, placed) : [];
    put(
      seated?.get(set) ??
        (moored.length > 0 ? moored : placeByOthers(space, first, count, items, placed)),
    );
    const item = boxes[0] ? resized(first, boxes[0]) : swivelled(space, first, places);
    if (group && boxes.length < count) {
      const last = boxes.at(-1);
      // Those that find no place on their support are piled there. Those beside one stand a little off.
      const rest = {
        ...group,
        count: count - boxes.length,
        near: (group.beside && last) || group.near,
      };
      put(
        group.on && last
          ? Array<Box>(rest.count).fill(last)
          : placeGroup(space, item, rest, places),
      );
    }
    // A throng needs more places than a few things do, or it would be piled up in a half-empty room.
    const most = Math.max(places, 2 * Math.sqrt(count));
    const queue =
      boxes.length < count && new CandidateQueue(space, item, candidatesFor(space, item, most));
    while (queue && boxes.length < count)
      put(queue.mirrored(count - boxes.length) ?? [supports.take(space, item) ?? queue.next()]);
    clearFoot(space, item, boxes);
    set.forEach((index, i) => (placed[index] = group ? boxes : [boxes[i]!]));
  }
  if (hasGap) placeBridges(space, items, placed);
}

function clearFoot(space: FloorSpace, item: Furnishing, [box]: readonly Box[]): void {
  const foot = box && footOf(item, box, space.footprint);
  if (foot) space.keepClear(foot);
}

/**
 * What stands on or beside a thing comes straight after it, before others take the place. The seats
 * of tables that are placed `together` wait for them all.
 */
function withDependants(
  sets: readonly number[][],
  items: readonly Furnishing[],
  together: ReadonlyMap<Batch, unknown>,
): Set<number[]> {
  const itemIn = (set: readonly number[]): Furnishing => items[set[0]!]!;
  const kinds = new Set<string>(sets.map((set) => itemIn(set).kind));
  const setOf = new Map(sets.flatMap((set) => set.map((i) => [i, set] as const)));
  const parties = groupBy([...items.keys()], (i) => items[i]!.party);
  // Each waits for its own support, for the last of a kind, or for nothing.
  const dependants = groupBy(sets, (set) => {
    const item = itemIn(set);
    const wanted = mooringsOf(item) ?? supportsOf(item);
    const party = item.party === undefined || mooringsOf(item) ? [] : parties.get(item.party)!;
    const own = party.find((i) => items[i]!.kind === wanted[0]);
    const isAlone = own !== undefined && !together.has(setOf.get(own) ?? []);
    return isAlone ? setOf.get(own) : wanted.find((kind) => kinds.has(kind));
  });
  const lastOfKind = new Map(sets.map((set) => [itemIn(set).kind, set]));
  const ordered = new Set<number[]>();
  const visit = (set: number[]): void => {
    if (ordered.has(set)) return;
    ordered.add(set);
    dependants.get(set)?.forEach(visit);
    const { kind } = itemIn(set);
    if (lastOfKind.get(kind) === set) dependants.get(kind)?.forEach(visit);
  };
  for (const set of [...(dependants.get(undefined) ?? []), ...sets]) visit(set);
  return ordered;
}

function resized(item: Furnishing, { width, height }: Size): Furnishing {
  return { ...item, size: { width, height } };
}

/** It lies whichever way has the better free place. */
function swivelled(space: FloorSpace, item: Furnishing, places: number): Furnishing {
  if (!item.swivels || ("near" in item.placement && item.placement.near)) return item;
  const turned = resized(item, { width: item.size.height, height: item.size.width });
  const costOf = (one: Furnishing): number =>
    Math.min(
      ...candidatesFor(space, one, places).map(
        ({ box, cost }) => cost + crowdingOf(space, one, box),
      ),
    );
  return costOf(turned) < costOf(item) ? turned : item;
}

/** The places for things of one kind and size, the best first. */
class CandidateQueue {
  #first = 0;
  #reused = 0;
  #pairable: boolean;

  constructor(
    private readonly space: FloorSpace,
    private readonly item: Furnishing,
    private readonly candidates: readonly Candidate[],
  ) {
    this.#pairable = traitsOf(item).grouping === "mirrored";
  }

  next(): Box {
    const { space, item, candidates } = this;
    const isSolid = !traitsOf(item).covering;
    while (
      isSolid &&
      this.#first < candidates.length &&
      space.isTaken(candidates[this.#first]!.box)
    )
      this.#first++;
    let best: Candidate | undefined;
    for (const { box, cost } of candidates.slice(this.#first, this.#first + SHORTLIST)) {
      const total = cost + crowdingOf(space, item, box);
      if (!best || total < best.cost) best = { box, cost: total };
    }
    // In a full room, things are piled up.
    return (
      (best ?? candidates[this.#reused++ % candidates.length])?.box ??
      partlyOnFloor(space.footprint, boxAround(space.middle, item.size))
    );
  }

  /** Four places, or two, that mirror each other across the room's middle. */
  mirrored(wanted: number): Box[] | null {
    const { space } = this;
    const isFree = (box: Box): boolean =>
      isOnFloor(space.footprint, box) && !space.isTaken(grow(box, 0.25)) && !space.crowdsDoor(box);
    for (const { box, cost } of this.#pairable && wanted > 1 ? this.candidates : []) {
      if (cost >= COST.label) break;
      const across = { ...box, x: 2 * space.middle.x - box.x - box.width };
      const down = { ...box, y: 2 * space.middle.y - box.y - box.height };
      const sets = wanted >= 4 ? [[across, down, { ...across, y: down.y }]] : [[across], [down]];
      const others =
        isFree(box) && sets.find((set) => set.every((it) => !overlaps(it, box) && isFree(it)));
      if (others) return [box, ...others];
    }
    this.#pairable = false;
    return null;
  }
}

/** A throne goes on the dais, and a bridge over the chasm: one thing on each. */
class Supports {
  readonly #bare = new Map<Surface, number[]>();

  constructor(
    items: readonly Furnishing[],
    private readonly placed: readonly (Box[] | null)[],
  ) {
    items.forEach((item, i) => {
      const { surface } = traitsOf(item);
      if (surface && item.placement.kind !== "flood") append(this.#bare, surface, i);
    });
  }

  take(space: FloorSpace, item: Furnishing): Box | null {
    for (const surface of traitsOf(item).standsOn ?? []) {
      const bare = this.#bare.get(surface) ?? [];
      const support = bare.length > 0 && this.placed[bare[0]!]?.[0];
      const box = support && boxAround(centerOf(support), item.size);
      if (!box || !isOnFloor(space.footprint, box) || space.blocksDoor(box)) continue;
      if (space.countOn(box) > 1) continue;
      bare.shift();
      return box;
    }
    return null;
  }
}
