/* Places a room's tables all together, so that each has floor for its own seats. */
import { enclose, grow, overlaps, type Box } from "../../base/geometry/box.js";
import { sum } from "../../base/sum.js";
import { candidatesFor, COST, crowdingOf } from "./candidates.js";
import { traitsOf, type Furnishing } from "./item.js";
import { isOfParty, placesBeside, sideTowards, supportsOf } from "./neighbours.js";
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

const [MOST_SEATED, MOST_SEATS] = [24, 24];
const [BEGINNINGS, PLACES_A_TABLE] = [24, 16];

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
  if (sum(tables.map(({ count }) => count)) > 4 * MOST_SEATED) return seatings;
  const hasRug = all.some(({ item }) => traitsOf(item).central && traitsOf(item).covering);
  const loose = seats.filter(({ item }) => item.party === undefined);
  for (const { batch, item, count } of tables) {
    const own = seats.filter((seat) => isOfParty(seat.item, item));
    const [taken, among] =
      own.length > 0
        ? [own, count]
        : [
            loose.filter((seat) => supportsOf(seat.item)[0] === item.kind),
            sum(tables.map((other) => (other.item.kind === item.kind ? other.count : 0))),
          ];
    const share = Math.min(MOST_SEATS, Math.ceil(sum(taken.map((one) => one.count)) / among));
    const table = {
      ...item,
      isHost: true,
      isCentral: hasRug && tables.length === 1 && count === 1,
    };
    if (taken[0]) seatings.set(batch, { table, count, seat: taken[0].item, share });
  }
  if (sum([...seatings.values()].map(({ count }) => count)) > MOST_SEATED) seatings.clear();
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
  const choices = seatings.map((one) =>
    settingsFor(space, one, most).slice(0, PLACES_A_TABLE * total),
  );
  const tables = seatings.flatMap(({ count }, i) => Array<Setting[]>(count).fill(choices[i]!));
  // The best place for one may leave none for the next, so several beginnings are tried.
  const [best] = tables[0]!
    .slice(0, total > 1 ? BEGINNINGS : 1)
    .map((first) => settle(first, tables))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, Math.ceil(BEGINNINGS / total))
    .map((trial) => improved(trial, tables))
    .sort((a, b) => a.cost - b.cost);
  if (!best) return new Map();
  const boxes = best.chosen.map(({ box }) => box);
  return new Map([...byBatch].map(([batch, { count }]) => [batch, boxes.splice(0, count)]));
}

/** The best first. */
function settingsFor(space: FloorSpace, { table, seat, share }: Seating, most: number): Setting[] {
  const isFree = (box: Box): boolean =>
    isOnFloor(space.footprint, box) &&
    !space.isTaken(box) &&
    !space.blocksDoor(box, traitsOf(seat).fitsUnderWindow);
  return candidatesFor(space, table, most)
    .map(({ box, cost }) => ({ box, cost: cost + crowdingOf(space, table, box) }))
    .filter(({ cost }) => cost < COST.taken)
    .map(({ box, cost }) => {
      const places = placesBeside(seat, box, share, 0);
      const seats: Box[] = [];
      for (const place of places)
        if (seats.length < share && isFree(place) && !seats.some((one) => overlaps(one, place)))
          seats.push(place);
      const lost = LOST_SEAT * (share - seats.length);
      return { box, seats, bounds: enclose([box, ...seats]), cost: cost + lost };
    })
    .sort((a, b) => a.cost - b.cost);
}

/** Each table in turn takes its best place among those before it. */
function settle(first: Setting, tables: Choices): Trial {
  const costs = new Map(tables.map((settings) => [settings, settings.map(({ cost }) => cost)]));
  const chosen = [first];
  let total = first.cost;
  for (const settings of tables.slice(1)) {
    const last = chosen.at(-1)!;
    for (const [others, own] of costs) others.forEach((one, i) => (own[i]! += clash(one, last)));
    const own = costs.get(settings)!;
    const least = Math.min(...own);
    total += least;
    if (least === Infinity) break;
    chosen.push(settings[own.indexOf(least)]!);
  }
  return { chosen, cost: total };
}

/** Each table in turn moves to its best place among all the others. */
function improved(trial: Trial, tables: Choices): Trial {
  const chosen = [...trial.chosen];
  let { cost } = trial;
  tables.forEach((settings, i) => {
    const others = chosen.toSpliced(i, 1);
    const costOf = (one: Setting): number =>
      others.reduce((all, it) => all + clash(one, it), one.cost);
    const costs = settings.map(costOf);
    const least = Math.min(...costs);
    cost += least - costOf(chosen[i]!);
    chosen[i] = settings[costs.indexOf(least)]!;
  });
  return { chosen, cost };
}

function clash(a: Setting, b: Setting): number {
  if (!overlaps(grow(a.bounds, 0.5), b.bounds)) return 0;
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
