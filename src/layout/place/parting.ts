/* What to do when two bodies collide. */
import { DIRECTIONS, type Direction } from "../../../grammar/vocabulary.js";
import type { Box } from "../../geometry/box.js";
import { gapBeyond, signOf } from "../../geometry/compass.js";
import { EPSILON, OPPOSITE } from "../../geometry/point.js";
import { boxOf, type Body } from "./bodies.js";
import { onGrid, RANK, type Demand, type Draft, type Reason } from "./draft.js";

/** What it costs, in squares, to part two bodies on a side that they weren't on before. */
const LEAP = { newcomer: 5, settled: 50, soundSketch: 1000 } as const;

export interface Member {
  readonly id: number;
  readonly body: Body;
  /** As it was last filed in the index. */
  box: Box;
  /** Where it last stood clear of everything; for a newcomer, where it grows from. */
  was: Box | null;
  settled: boolean;
}

/** Puts `b` on that side of `a`, with or without rock between; or lets one cross the other. */
type Way = `${Direction}` | `${Direction} close` | "across";

export interface Meeting {
  readonly a: Member;
  readonly b: Member;
  /** The squares that should lie between them. */
  readonly rock: number;
  /** They are parted, or can't be. */
  done: boolean;
  way: Way | null;
  reason: Reason | null;
  /** The ways that stood against something else. */
  readonly tried: Way[];
}

interface Outcome {
  readonly reason: Reason | null;
  /** Something other than stated facts kept it from the best kind of way. */
  readonly grudging: boolean;
  /** What refused the last resorts. */
  readonly against: readonly Reason[];
}

export function meeting(a: Member, b: Member, rock: number): Meeting {
  return { a, b, rock, done: false, way: null, reason: null, tried: [] };
}

export function isPinned({ room }: Body): boolean {
  return Boolean(room?.at);
}

/** Whether nothing needs to be done about these two, however near they are. */
export function mayTouch(a: Body, b: Body): boolean {
  if (a.room && b.room) return a.room === b.room || (isPinned(a) && isPinned(b));
  if (a.room) return b.kind === "sill" || b.mouths.some(({ room }) => room === a.room);
  if (b.room) return mayTouch(b, a);
  if (a.passage === b.passage) return true;
  const shared = a.mouths.flatMap((mouth) =>
    b.mouths.filter(({ room }) => room === mouth.room).map(({ wall }) => wall === mouth.wall),
  );
  if (a.kind === "sill" || b.kind === "sill") return !shared.includes(true);
  // Out of two walls of one room, they meet at its corner at most.
  return shared.length > 0 && !shared.includes(true) && fromPlainRoom(a) && fromPlainRoom(b);
}

function fromPlainRoom({ mouths }: Body): boolean {
  return mouths.every(({ room }) => room.footprint.solids.length === 1);
}

/** Takes the first way that nothing firm stands against, but crosses only if nothing `mayGiveWay`. */
export function part(
  draft: Draft,
  pair: Meeting,
  mayGiveWay: (reason: Reason) => boolean,
): Outcome {
  const against: Reason[] = [];
  let grudging = false;
  for (const [way, demands] of waysOf(draft, pair)) {
    if (pair.tried.includes(way)) continue;
    if (way === "across" && against.some(mayGiveWay)) break;
    const reason = { rank: RANK.apart };
    const refusal = draft.demand(demands, reason);
    if (!refusal) {
      pair.way = way;
      pair.reason = reason;
      return { reason, grudging: grudging && way.endsWith("close"), against };
    }
    const others = refusal.reasons.filter((it) => it !== reason && it.rank < RANK.fact);
    grudging ||= others.length > 0;
    if (way === "across" || way.endsWith("close")) for (const it of others) against.push(it);
  }
  return { reason: null, grudging, against };
}

function* waysOf(draft: Draft, pair: Meeting): Generator<[Way, Demand[]]> {
  const [a, b] = [pair.a.body, pair.b.body];
  const sides = sidesInOrder(draft, pair);
  if (pair.rock > 0)
    for (const side of sides) yield [side, [onGrid(...beyond(a, side, b, pair.rock))]];
  for (const side of sides) yield [`${side} close`, [beyond(a, side, b, 0)]];
  if (a.kind === "leg" && b.kind === "leg" && a.axis !== b.axis) {
    yield ["across", [...spanning(a, b), ...spanning(b, a)]];
  }
}

function beyond(a: Body, side: Direction, b: Body, gap: number): Demand {
  const [near, far] = [a.sides[side], b.sides[OPPOSITE[side]]];
  return signOf(side) > 0 ? [near, far, gap] : [far, near, gap];
}

/** The leg runs right across the other, with its corners clear of it. */
function spanning(leg: Body, other: Body): Demand[] {
  const [low, high] =
    leg.axis === "x" ? (["west", "east"] as const) : (["north", "south"] as const);
  const clear = leg.mouths.length === 2 ? 1 : leg.plotted!.width;
  return [
    [leg.sides[low], other.sides[low], clear],
    [other.sides[high], leg.sides[high], clear],
  ];
}

function sidesInOrder(draft: Draft, { a, b }: Meeting): Direction[] {
  const [first, second] = [boxOf(draft, a.body), boxOf(draft, b.body)];
  const trust = draft.sketch.sound ? LEAP.soundSketch : draft.tactic.trust;
  const leap = a.settled && b.settled ? LEAP.settled : LEAP.newcomer;
  const costs = DIRECTIONS.map((side) => {
    let cost = draft.tactic.jitter(3) - gapBeyond(first, side, second);
    if (gapBeyond(a.body.cell, side, b.body.cell) < 0.1) cost += trust;
    if (a.was && b.was && gapBeyond(a.was, side, b.was) < -EPSILON) cost += leap;
    return { side, cost };
  });
  return costs.sort((p, q) => p.cost - q.cost).map(({ side }) => side);
}

/** The constraint that should give way so that the two can be parted, if any should. */
export function blame(
  draft: Draft,
  { a, b }: Meeting,
  against: readonly Reason[],
  meetingOf: (reason: Reason) => Meeting | undefined,
): Reason | null {
  const bodies = [b.body, a.body];
  const porch = bodies.find((body) => body.kind === "porch");
  // Clear ground outside a door is welcome, but worth no corridor unless that takes the door's place.
  if (porch && !(inOneWall(a.body, b.body) && isCommitted(porch))) return null;
  const courses = bodies.flatMap(({ plotted }) =>
    plotted?.reason.passage ? [plotted.reason] : [],
  );
  const rankOf = (reason: Reason): number => {
    const untried = meetingOf(reason)?.tried.length === 0;
    return untried && draft.tactic.flipsFirst ? 0 : reason.rank + (untried ? -1.5 : 0);
  };
  let weakest: Reason | null = null;
  for (const reason of [...courses, ...against]) {
    if (!weakest || rankOf(reason) < rankOf(weakest)) weakest = reason;
  }
  return weakest;
}

/** The router may yet put a loose passage's door elsewhere, unless its offset is stated. */
function isCommitted({ passage, mouths }: Body): boolean {
  const { start, finish } = passage!;
  return !finish || (mouths[0]!.room === start.room ? start : finish).offset !== null;
}

function inOneWall(a: Body, b: Body): boolean {
  return a.mouths.some((p) => b.mouths.some((q) => p.room === q.room && p.wall === q.wall));
}
