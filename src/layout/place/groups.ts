import { isAfterthought, roomBeyond, type Chamber, type Passage } from "./problem.js";
import type { Tactic } from "./tactic.js";

/** Rooms that must be placed together. */
export interface Group {
  readonly rooms: readonly Chamber[];
  readonly passages: readonly Passage[];
  /** Its place is given, by pins or by ways to other levels. */
  readonly anchored: boolean;
  holds(passage: Passage): boolean;
}

/** The anchored group comes first, if there is one. `joins` says which passages count. */
export function groupsOf(
  rooms: readonly Chamber[],
  joins: (passage: Passage) => boolean,
  anchors = isAnchor,
): Group[] {
  const seen = new Set<Chamber>();
  const holds = (passage: Passage): boolean => !isAfterthought(passage) && joins(passage);
  const grow = (seeds: readonly Chamber[], anchored: boolean): Group => {
    const members = spread(new Set(seeds), holds).sort((a, b) => a.index - b.index);
    for (const room of members) seen.add(room);
    const passages = members
      .flatMap((room) => room.passages.filter((it) => it.start.room === room && holds(it)))
      .sort((a, b) => a.index - b.index);
    return { rooms: members, passages, anchored, holds };
  };
  const fixed = rooms.filter(anchors);
  const groups = fixed.length > 0 ? [grow(fixed, true)] : [];
  for (const room of rooms) if (!seen.has(room)) groups.push(grow([room], false));
  return groups;
}

export function isAnchor(room: Chamber): boolean {
  return room.at !== null || room.ties.length > 0;
}

/** The order that rooms are brought in: pinned ones, then breadth first. */
export function orderOf(group: Group, tactic: Tactic): Chamber[] {
  const core = tactic.loopsFirst ? coreOf(group) : null;
  const order = new Set(group.rooms.filter((room) => room.at));
  const onCore = ({ start, finish }: Passage): boolean =>
    core !== null && finish !== null && core.has(start.room) && core.has(finish.room);
  const bringIn = (seeds: Set<Chamber>): void => {
    if (core) spread(seeds, (passage) => group.holds(passage) && onCore(passage));
    for (const room of spread(seeds, (passage) => group.holds(passage))) order.add(room);
  };
  bringIn(new Set(order));
  for (const room of [...tactic.shuffled([...(core ?? [])]), ...group.rooms]) {
    if (!order.has(room)) bringIn(new Set([room]));
  }
  return [...order];
}

/** Adds all that the rooms lead to, breadth first. */
function spread(rooms: Set<Chamber>, follows: (passage: Passage) => boolean): Chamber[] {
  for (const room of rooms) {
    for (const passage of room.passages) {
      if (passage.finish && follows(passage)) rooms.add(roomBeyond(passage, room)!);
    }
  }
  return [...rooms];
}

/** The rooms on loops or between anchors: what is left when dead ends are pruned. */
function coreOf(group: Group): Set<Chamber> {
  const neighbours = (room: Chamber): Chamber[] =>
    room.passages.flatMap((it) => (it.finish && group.holds(it) ? [roomBeyond(it, room)!] : []));
  const degrees = new Map(group.rooms.map((room) => [room, neighbours(room).length]));
  const leaves = new Set(group.rooms.filter((room) => degrees.get(room)! < 2 && !isAnchor(room)));
  for (const leaf of leaves) {
    for (const room of neighbours(leaf)) {
      degrees.set(room, degrees.get(room)! - 1);
      if (degrees.get(room)! < 2 && !isAnchor(room)) leaves.add(room);
    }
  }
  return new Set(group.rooms.filter((room) => !leaves.has(room)));
}
