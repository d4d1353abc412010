/* Arranges the levels one after another, each lined up with those that its ways up and down reach. */
import type { Box } from "../geometry/box.js";
import { AXES, extentOf } from "../geometry/compass.js";
import { add, EPSILON, subtract, type Point } from "../geometry/point.js";
import type { Dungeon, Level, Link, Thing } from "../model/dungeon.js";
import type { Tie } from "./facts.js";
import { COST } from "./furnish/spots.js";
import type { Space } from "./furnish/space.js";
import { fixedLanding, RoomLanding, type Landing } from "./landing.js";
import type { PlacedThing } from "./layout.js";
import type { Storey } from "./storey.js";

/** What a way costs that doesn't line up. Neither would land on a thing, and stairs wouldn't block a door. */
const MISALIGNED = { stairs: COST.door, shaft: COST.taken } as const;

/** Below this, both ends have good places and there is no need to look further. */
const CONTENT = 30;

const MOST_WEIGHED = 8;

/** A way from a level that is placed to one that is being placed. */
interface Way {
  readonly near: Landing;
  readonly far: RoomLanding;
  readonly shaft: boolean;
}

/** `pictured` has the things on image levels, which are placed already. */
export function stack(
  dungeon: Dungeon,
  storeys: ReadonlyMap<Level, Storey>,
  pictured: ReadonlyMap<string, PlacedThing>,
): void {
  const ends = endsByLevel(dungeon);
  const spaces = new Map([...storeys.values()].map((it) => [it, new Map<number, Space>()]));
  const inRoom = (thing: Thing): RoomLanding | null => {
    const storey = storeys.get(thing.room.level);
    const room = storey?.survey.indexOf.get(thing.room);
    const kind = thing.placement.kind;
    if (!storey || room === undefined || kind === "around" || kind === "along") return null;
    return new RoomLanding(storey, room, thing.room.things.indexOf(thing), spaces.get(storey)!);
  };
  const placed = (thing: Thing): Landing | null => {
    const box = thing.placement.kind === "points" && pictured.get(thing.id)?.boxes[0];
    if (box) return fixedLanding(box);
    return storeys.get(thing.room.level)?.isArranged ? inRoom(thing) : null;
  };
  for (const storey of inOrder(storeys, ends)) {
    const ways = (ends.get(storey.level) ?? []).flatMap(({ here, there, link }): Way[] => {
      const [near, far] = [placed(there), inRoom(here)];
      return near && far ? [{ near, far, shaft: link.from.kind !== "stairs" }] : [];
    });
    if (storey.pinned) storey.arrange(tiesOf(storey, ways, { x: 0, y: 0 }));
    else slide(storey, ways);
    for (const way of ways) {
      const { box, cost } = meetingOf(way);
      if (box && cost < misalignment(way))
        for (const end of [way.near, way.far]) end.settleOver(box);
    }
  }
}

type Ends = Map<Level, { here: Thing; there: Thing; link: Link }[]>;

function endsByLevel({ levels, connections }: Dungeon): Ends {
  const ends: Ends = new Map(levels.map((level) => [level, []]));
  for (const link of connections) {
    if (link.type !== "link" || !link.direction || !link.to) continue;
    const { from, to } = link;
    if (from.room.level === to.room.level) continue;
    ends.get(from.room.level)!.push({ here: from, there: to, link });
    ends.get(to.room.level)!.push({ here: to, there: from, link });
  }
  return ends;
}

/** Pinned levels first, then those that they lead to, then the rest. */
function inOrder(storeys: ReadonlyMap<Level, Storey>, ends: Ends): Set<Storey> {
  const order = new Set<Storey>();
  const spread = (seeds: readonly Storey[]): void => {
    const reached = new Set(seeds);
    for (const storey of reached) {
      order.add(storey);
      for (const { there } of ends.get(storey.level)!) {
        const next = storeys.get(there.room.level);
        if (next) reached.add(next);
      }
    }
  };
  spread([...storeys.values()].filter((storey) => storey.pinned));
  for (const storey of storeys.values()) if (!order.has(storey)) spread([storey]);
  return order;
}

/** One way needs only a slide. More shape the level too, counted from the first of them. */
function slide(storey: Storey, ways: readonly Way[]): void {
  const [first] = ways;
  const area = first?.near.area();
  const base = area ? rounded(area) : { x: 0, y: 0 };
  storey.arrange(ways.length > 1 ? tiesOf(storey, ways, base) : []);
  if (!first) return;
  const [near, far] = [
    first.near.spots()[0]?.box ?? area!,
    first.far.spots()[0]?.box ?? first.far.area(),
  ];
  const centring = {
    x: Math.trunc((near.width - far.width) / 2),
    y: Math.trunc((near.height - far.height) / 2),
  };
  const shifts = [rounded(add(subtract(near, far), centring))];
  if (ways.length > 1) shifts.push(...NUDGES.map((nudge) => add(base, nudge)));
  let best = { shift: shifts[0]!, cost: Infinity };
  for (const shift of ways.length > 1 ? shifts : []) {
    storey.shift = shift;
    const costs = ways.slice(0, MOST_WEIGHED).map((way, i) => {
      const { cost } = meetingOf(way);
      return cost < misalignment(way) ? cost : (i === 0 ? 10 : 1) * misalignment(way);
    });
    const cost = costs.reduce((sum, it) => sum + it);
    if (cost < best.cost) best = { shift, cost };
    if (cost < CONTENT * costs.length) break;
  }
  storey.shift = best.shift;
}

/** The nearest first. */
const NUDGES: readonly Point[] = [0, -1, 1, -2, 2]
  .flatMap((y, _, steps) => steps.map((x) => ({ x, y })))
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

function tiesOf(storey: Storey, ways: readonly Way[], base: Point): Tie[] {
  const free = ways.filter(({ far }) => !storey.survey.facts.rooms[far.room]!.at);
  return free.map((way): Tie => {
    const { near, far, shaft } = way;
    const range = rangeOf(way, near.area(), far.localArea(), base);
    const choice = rangeOf(way, near.clearArea(), far.localClearArea(), base);
    return { room: far.room, shaft, range, choice };
  });
}

/** Where the far room's origin must lie, from `base`, for the way to fit in both areas. */
function rangeOf({ near, far }: Way, outer: Box, inner: Box, base: Point): Box {
  const [x, y] = AXES.map((axis) => {
    const size = Math.min(extentOf(near.size, axis), extentOf(far.size, axis));
    const start = outer[axis] - base[axis] - inner[axis];
    const low = Math.ceil(start - extentOf(inner, axis) + size - EPSILON) + 0;
    const high = Math.floor(start + extentOf(outer, axis) - size + EPSILON);
    return { low, span: Math.max(0, high - low) };
  });
  return { x: x!.low, y: y!.low, width: x!.span, height: y!.span };
}

/** The best place that both ends can share. */
function meetingOf({ near, far }: Way): { box: Box | null; cost: number } {
  const [leader, follower] = far.box() && !near.box() ? [far, near] : [near, far];
  let best: { box: Box | null; cost: number } = { box: null, cost: Infinity };
  for (const spot of leader.spots()) {
    if (spot.cost >= best.cost) break;
    const cost = follower.costOver(spot.box) + leader.costOver(spot.box);
    if (cost < best.cost) best = { box: spot.box, cost };
  }
  return best;
}

function misalignment({ shaft }: Way): number {
  return shaft ? MISALIGNED.shaft : MISALIGNED.stairs;
}

function rounded({ x, y }: Point): Point {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}
