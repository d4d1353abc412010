/* Arranges the levels one after another, each lined up with those that its ways up and down reach. */
import { add, subtract } from "../geometry/point.js";
import type { Dungeon, Level, Link, Thing } from "../model/dungeon.js";
import type { Space } from "./furnish/space.js";
import { fixedLanding, RoomLanding, type Landing } from "./landing.js";
import type { PlacedThing } from "./layout.js";
import { meetingOf, misalignment, rounded, slide } from "./slide.js";
import type { Storey } from "./storey.js";
import { tiesOf, type Way } from "./ties.js";

/** The things on image levels, which are placed already. */
type Pictured = ReadonlyMap<string, PlacedThing>;

/**
 * A level gives way only to those arranged before it. So if some way is left out of line, the
 * levels are also tried from the last to the first. `fresh` gives them, none yet arranged.
 */
export function stack(dungeon: Dungeon, fresh: () => Storey[], pictured: Pictured): Storey[] {
  const ends = endsByLevel(dungeon);
  const downward = fresh();
  const cost = stackInOrder(downward, ends, pictured);
  if (cost === 0 || downward.some((storey) => storey.pinned) || pictured.size > 0) return downward;
  const upward = fresh();
  if (stackInOrder(upward.toReversed(), ends, pictured) >= cost) return downward;
  const { arrangement, shift } = upward[0]!;
  const corner = rounded(add(arrangement.origins[0] ?? shift, shift));
  for (const storey of upward) storey.shift = subtract(storey.shift, corner);
  return upward;
}

/** Returns the cost of the ways that don't line up. */
function stackInOrder(list: readonly Storey[], ends: Ends, pictured: Pictured): number {
  const storeys = new Map(list.map((storey) => [storey.level, storey]));
  const spaces = new Map(list.map((storey) => [storey, new Map<number, Space>()]));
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
  let cost = 0;
  for (const storey of inOrder(storeys, ends)) {
    const ways = (ends.get(storey.level) ?? []).flatMap(({ here, there, link }): Way[] => {
      const [near, far] = [placed(there), inRoom(here)];
      return near && far ? [{ near, far, shaft: link.from.kind !== "stairs" }] : [];
    });
    if (storey.pinned) storey.arrange(tiesOf(storey, ways, { x: 0, y: 0 }));
    else slide(storey, ways);
    for (const way of ways) {
      const box = meetingOf(way)?.box;
      if (box) for (const end of [way.near, way.far]) end.settleOver(box);
      else cost += misalignment(way);
    }
  }
  return cost;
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
