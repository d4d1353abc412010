/* Places a room's tables all together, so that each has floor for its own seats. */
import { enclose, grow, moveBox, overlaps, type Box } from "../../base/geometry/box.js";
import { getOrInsert } from "../../base/once.js";
import { sum } from "../../base/sum.js";
import { candidatesFor, COST, crowdingOf } from "./candidates.js";
import { traitsOf, type Furnishing } from "./item.js";
import { placesBeside, sideTowards, supportsOf } from "./neighbours.js";
import { isOnFloor, type FloorSpace } from "./space.js";

/** Items that are placed as one, by their indices. */
export type Batch = readonly number[];

/** Tables of one size, or whatever else is sat at in the open. Each has `share` of `seat`. */
interface Seating {
  readonly table: Furnishing;
  readonly count: number;
  readonly seat: Furnishing;
  readonly share: number;
}

/** A place for one table. */
interface Setting {
  readonly box: Box;
  readonly seats: readonly Box[];
  /** Round the table and its seats. */
  readonly bounds: Box;
  readonly cost: number;
}

/** The settings that each table may have. */
type Choices = readonly (readonly Setting[])[];

interface Trial {
  readonly chosen: readonly Setting[];
  readonly cost: number;
}

/** For a seat with no place, one that could be another table's, and tables with no aisle between them. */
const [LOST_SEAT, STRAY_SEAT, NO_AISLE] = [30, 12, 2.5];

/** In a room, and at one table. More tables are placed one by one. */
const [MOST_TABLES, MOST_SEATS] = [24, 24];
/** Pairs of tables that are weighed, over all beginnings, and the places that each table adds to the search. */
const [MOST_TRIED, PLACES_A_TABLE] = [400, 16];

/** The batches that are unplaced tables with seats. There are none if there are too many to weigh. */
export function seatingsOf(
  batches: readonly Batch[],
  items: readonly Furnishing[],
): Map<Batch, Seating> {
  const all = batches.map((batch) => {
    const item = items[batch[0]!]!;
    const count = item.placement.kind === "group" ? item.placement.count : batch.length;
    return { batch, item, count };
  });
  const tables = all.filter(({ item }) => standsInTheOpen(item));
  const seats = all.filter(({ item }) => isSeat(item));
  const seatings = new Map<Batch, Seating>();
  if (sum(tables.map(({ count }) => count)) > 4 * MOST_TABLES) return seatings;
  const hasRug = all.some(({ item }) => traitsOf(item).central && traitsOf(item).covering);
  const ownOf = (table: Furnishing): typeof seats =>
    seats.filter(({ item }) => item.party !== undefined && item.party === table.party);
  const bare = tables.filter(({ item }) => ownOf(item).length === 0);
  const loose = seats.filter(({ item }) => item.party === undefined);
  for (const { batch, item, count } of tables) {
    const own = ownOf(item);
    const taken =
      own.length > 0 ? own : loose.filter((seat) => supportsOf(seat.item)[0] === item.kind);
    const among =
      own.length > 0
        ? count
        : sum(bare.map((other) => (other.item.kind === item.kind ? other.count : 0)));
    const share = Math.min(MOST_SEATS, Math.ceil(sum(taken.map((one) => one.count)) / among));
    const table = {
      ...item,
      isHost: true,
      isCentral: hasRug && tables.length === 1 && count === 1,
    };
    if (taken[0]) seatings.set(batch, { table, count, seat: taken[0].item, share });
  }
  if (sum([...seatings.values()].map(({ count }) => count)) > MOST_TABLES) seatings.clear();
  return seatings;
}

function standsInTheOpen(item: Furnishing): boolean {
  const { habit, surface, covering } = traitsOf(item);
  const isTold = ("near" in item.placement && item.placement.near) || supportsOf(item).length > 0;
  return habit === "open" && !surface && !covering && !item.swivels && !isTold;
}

function isSeat(item: Furnishing): boolean {
  return (
    traitsOf(item).standsBy?.includes(supportsOf(item)[0]!) === true &&
    !("on" in item.placement && item.placement.on)
  );
}

/** The boxes of each batch; none at all if some table finds no place. */
export function placeSeated(
  space: FloorSpace,
  byBatch: ReadonlyMap<Batch, Seating>,
  most: number,
): Map<Batch, Box[]> {
  const seatings = [...byBatch.values()];
  const total = sum(seatings.map(({ count }) => count));
  const known = new Map<string, Setting[]>();
  const tables = seatings.flatMap((one) => {
    const { table, seat, share, count } = one;
    const key = JSON.stringify([table.kind, table.size, seat.kind, seat.size, share]);
    const find = (): Setting[] => settingsFor(space, one, most, PLACES_A_TABLE * total);
    return Array<Setting[]>(count).fill(getOrInsert(known, key, find));
  });
  // The best place for one may leave none for the next, so several beginnings are tried.
  const beginnings = total > 1 ? Math.ceil(MOST_TRIED / total ** 2) : 1;
  const [best] = tables[0]!
    .slice(0, beginnings)
    .flatMap((first) => settle(first, tables) ?? [])
    .sort((a, b) => a.cost - b.cost)
    .slice(0, Math.ceil(beginnings / 4))
    .map((trial) => improved(trial, tables))
    .sort((a, b) => a.cost - b.cost);
  if (!best) return new Map();
  const boxes = best.chosen.map(({ box }) => box);
  return new Map([...byBatch].map(([batch, { count }]) => [batch, boxes.splice(0, count)]));
}

/** The best first, until there are `enough` that lose no seat. */
function settingsFor(
  space: FloorSpace,
  { table, seat, share }: Seating,
  most: number,
  enough: number,
): Setting[] {
  const { fitsUnderWindow } = traitsOf(seat);
  const isFree = (box: Box): boolean =>
    isOnFloor(space.footprint, box) &&
    !space.isTaken(box) &&
    !space.blocksDoor(box, fitsUnderWindow);
  const places = placesBeside(seat, { x: 0, y: 0, ...table.size }, share, 0);
  const settings: Setting[] = [];
  let whole = 0;
  for (const { box, cost } of candidatesFor(space, table, most)) {
    const crowding = crowdingOf(space, table, box);
    if (crowding >= COST.taken) continue;
    const seats: Box[] = [];
    for (const place of places) {
      if (seats.length === share) break;
      const at = moveBox(place, box);
      if (isFree(at) && !seats.some((one) => overlaps(one, at))) seats.push(at);
    }
    const lost = LOST_SEAT * (share - seats.length);
    settings.push({ box, seats, bounds: enclose([box, ...seats]), cost: cost + crowding + lost });
    if (lost === 0 && ++whole >= enough) break;
  }
  return settings.sort((a, b) => a.cost - b.cost);
}

/** Each table in turn takes its best place among those before it. Null if one finds none. */
function settle(first: Setting, tables: Choices): Trial | null {
  const chosen = [first];
  let { cost } = first;
  for (const settings of tables.slice(1)) {
    const next = bestAmong(chosen, settings);
    if (!next) return null;
    cost += costAmong(chosen, next);
    chosen.push(next);
  }
  return { chosen, cost };
}

/** Each table in turn moves to its best place among all the others. */
function improved(trial: Trial, tables: Choices): Trial {
  const chosen = [...trial.chosen];
  let { cost } = trial;
  tables.forEach((settings, i) => {
    const others = chosen.toSpliced(i, 1);
    const better = bestAmong(others, settings)!;
    cost += costAmong(others, better) - costAmong(others, chosen[i]!);
    chosen[i] = better;
  });
  return { chosen, cost };
}

/** The `settings` are in order of cost, to which the others can only add. */
function bestAmong(others: readonly Setting[], settings: readonly Setting[]): Setting | undefined {
  let [best, least]: [Setting | undefined, number] = [undefined, Infinity];
  for (const one of settings) {
    if (one.cost >= least) break;
    const cost = costAmong(others, one, least);
    if (cost < least) [best, least] = [one, cost];
  }
  return best;
}

/** It stops adding at `most`. */
function costAmong(others: readonly Setting[], one: Setting, most = Infinity): number {
  const reach = grow(one.bounds, 0.5);
  let { cost } = one;
  for (const other of others)
    if (cost < most && overlaps(reach, other.bounds)) cost += clash(one, other);
  return cost;
}

/** Of two that have no aisle between them. */
function clash(a: Setting, b: Setting): number {
  if (overlaps(a.box, b.box)) return Infinity;
  const costFor = ({ seats }: Setting, other: Setting): number =>
    sum(
      seats.map((seat) => {
        if (overlaps(seat, other.box)) return LOST_SEAT;
        if (other.seats.some((one) => overlaps(one, seat))) return LOST_SEAT / 2;
        return sideTowards(seat, [other.box]) ? STRAY_SEAT : 0;
      }),
    );
  return NO_AISLE * (overlaps(a.bounds, b.bounds) ? 2 : 1) + costFor(a, b) + costFor(b, a);
}
