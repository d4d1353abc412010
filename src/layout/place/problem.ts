import { DIRECTIONS, type Direction } from "../../../grammar/vocabulary.js";
import type { Box } from "../../geometry/box.js";
import { OPPOSITE, type Point } from "../../geometry/point.js";
import type { CorridorFacts, EndFacts, Tie } from "../facts.js";
import type { Berth } from "../shapes/berths.js";
import type { Footprint } from "../shapes/footprint.js";

/** A room to place. */
export interface Chamber {
  readonly index: number;
  readonly footprint: Footprint;
  readonly at: Point | null;
  /** What the author placed in it, which doors keep clear of. From its origin. */
  readonly fixtures: readonly Box[];
  /** In file order. */
  readonly passages: Passage[];
  readonly ties: Tie[];
}

export interface End extends Omit<EndFacts, "room"> {
  readonly room: Chamber;
}

/** A corridor to place. Its ends have the walls that its legs imply. */
export interface Passage extends Omit<CorridorFacts, "start" | "finish"> {
  readonly index: number;
  readonly start: End;
  readonly finish: End | null;
}

/** What is left to place of a level, once the facts that can't hold by themselves are set aside. */
export interface Problem {
  readonly rooms: readonly Chamber[];
  readonly passages: readonly Passage[];
}

/** Null for a stub. */
export function roomBeyond({ start, finish }: Passage, room: Chamber): Chamber | null {
  return finish && (start.room === room ? finish.room : start.room);
}

/** The way from start to finish that the stated walls suggest. */
export function bearingOf({ start, finish }: Passage): Direction | null {
  return start.wall ?? (finish?.wall ? OPPOSITE[finish.wall] : null);
}

export function wallsOf(end: End): readonly Direction[] {
  return end.wall ? [end.wall] : DIRECTIONS;
}

export function berthsAt(end: End, wall: Direction, width: number): readonly Berth[] {
  return end.room.footprint.berths(wall, end.offset, width);
}

/** An opening that may go in any wall and has no corridor. It is placed last, where there is room. */
export function isAfterthought({ start, finish, legs }: Passage): boolean {
  return !finish && !legs && !start.wall;
}

/** Its rooms lie wall to wall, with less than a square between them. */
export function sharesWall({ legs }: Passage): boolean {
  return legs?.length === 1 && legs[0]!.length < 1;
}
