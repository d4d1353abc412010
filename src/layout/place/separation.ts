/* These functions choose how to separate two bodies that collide. */
import { DIRECTIONS, type Direction } from "../../../grammar/vocabulary.js";
import type { Box } from "../../base/geometry/box.js";
import { gapBeyond, signOf } from "../../base/geometry/compass.js";
import { dot, EPSILON, HEADINGS, OPPOSITE } from "../../base/geometry/point.js";
import { boxOf, type CollisionBody } from "./bodies.js";
import {
  onGrid,
  PRIORITY,
  type Constraint,
  type ConstraintModel,
  type Reason,
} from "./constraint-model.js";
import { areTied } from "./problem.js";

/** It costs this much, in squares, to separate two bodies on a side that they weren't on before. */
const SIDE_CHANGE_COST = { newcomer: 5, settled: 50, consistentCoarse: 1000 } as const;

export interface Collider {
  readonly id: number;
  readonly body: CollisionBody;
  /** The collider was last filed in the index under this box. */
  box: Box;
  /** The collider last stood clear of everything here. A newcomer grows from here. */
  lastBox: Box | null;
  settled: boolean;
}

/**
 * A separation puts `b` on that side of `a`, with or without rock between, or lets one cross the
 * other.
 */
type Separation = `${Direction}` | `${Direction} close` | "across";

export interface Collision {
  readonly a: Collider;
  readonly b: Collider;
  /** This many squares should lie between the two. */
  readonly spacing: number;
  /** The two are separated, or can't be. */
  done: boolean;
  separation: Separation | null;
  reason: Reason | null;
  /** These separations stood against something else, and were retracted. */
  readonly tried: Separation[];
}

interface SeparationResult {
  readonly reason: Reason | null;
  /** Something other than stated facts left the two with no rock between them. */
  readonly compromised: boolean;
  /** These constraints refused the last resorts. */
  readonly blockers: readonly Reason[];
}

export function newCollision(a: Collider, b: Collider, spacing: number): Collision {
  return { a, b, spacing, done: false, separation: null, reason: null, tried: [] };
}

export function isPinned({ room }: CollisionBody): boolean {
  return Boolean(room?.at);
}

/** Tells whether nothing needs to be done about these two, however near they are. */
export function mayTouch(a: CollisionBody, b: CollisionBody): boolean {
  if (a.room && b.room) return areTied(a.room, b.room) || (isPinned(a) && isPinned(b));
  if (a.room) return b.kind === "shared-wall" || b.openings.some(({ room }) => room === a.room);
  if (b.room) return mayTouch(b, a);
  if (a.corridor === b.corridor) return true;
  if (a.corridor?.slant || b.corridor?.slant) return partCompany(a, b);
  const shared = a.openings.flatMap((opening) =>
    b.openings.filter(({ room }) => room === opening.room).map(({ wall }) => wall === opening.wall),
  );
  if (a.kind === "shared-wall" || b.kind === "shared-wall") return !shared.includes(true);
  // Corridors out of two walls of one room meet at its corner at most.
  return (
    shared.length > 0 && !shared.includes(true) && fromSingleBoxRoom(a) && fromSingleBoxRoom(b)
  );
}

/** Tells whether a slant and another corridor leave one room in ways that can't meet. */
function partCompany(a: CollisionBody, b: CollisionBody): boolean {
  // Any opening but a slant's may slide into the corner between the two.
  const widest = a.corridor?.slant && b.corridor?.slant ? 0.9 : 0;
  return a.openings.some((p) =>
    b.openings.some((q) => p.room === q.room && dot(HEADINGS[p.wall], HEADINGS[q.wall]) < widest),
  );
}

export function shareRoom(a: CollisionBody, b: CollisionBody): boolean {
  return a.openings.some((p) => b.openings.some((q) => p.room === q.room));
}

function fromSingleBoxRoom({ openings }: CollisionBody): boolean {
  return openings.every(({ room }) => room.footprint.solids.length === 1);
}

/**
 * Takes the first separation that no hard constraint stands against. Legs cross only if no blocker
 * may be relaxed.
 */
export function separate(
  model: ConstraintModel,
  pair: Collision,
  mayBeRelaxed: (reason: Reason) => boolean,
): SeparationResult {
  const blockers: Reason[] = [];
  let compromised = false;
  for (const [separation, constraints] of separationsOf(model, pair)) {
    if (pair.tried.includes(separation)) continue;
    if (separation === "across" && blockers.some(mayBeRelaxed)) break;
    const reason = { priority: PRIORITY.apart };
    const conflict = model.requireAll(constraints, reason);
    if (!conflict) {
      pair.separation = separation;
      pair.reason = reason;
      return { reason, compromised: compromised && separation.endsWith("close"), blockers };
    }
    const others = conflict.reasons.filter((it) => it !== reason && it.priority < PRIORITY.fact);
    compromised ||= others.length > 0;
    if (separation === "across" || separation.endsWith("close"))
      for (const it of others) blockers.push(it);
  }
  return { reason: null, compromised, blockers };
}

function* separationsOf(
  model: ConstraintModel,
  pair: Collision,
): Generator<[Separation, Constraint[]]> {
  const [a, b] = [pair.a.body, pair.b.body];
  // The guide's sides can all hold at once, so taking one never shuts out another.
  if (a.guided && b.guided) {
    // Unlike the overlap of the moment, the room that the guide leaves hardly changes with a size.
    const gapOn = (side: Direction): number => gapBeyond(a.guided!, side, b.guided!);
    const sides = DIRECTIONS.toSorted((p, q) => gapOn(q) - gapOn(p));
    yield* onSides(pair, (gap) => sides.filter((side) => gapOn(side) > gap - EPSILON));
  }
  const sides = sidesInOrder(model, pair);
  yield* onSides(pair, () => sides);
  if (a.kind === "leg" && b.kind === "leg" && a.axis !== b.axis) {
    yield ["across", [...spanning(a, b), ...spanning(b, a)]];
  }
}

/** Sides with rock between come first. `sidesWith` gives those to try for a gap. */
function* onSides(
  { a, b, spacing }: Collision,
  sidesWith: (gap: number) => readonly Direction[],
): Generator<[Separation, Constraint[]]> {
  for (const side of spacing > 0 ? sidesWith(spacing) : [])
    yield [side, [onGrid(...beyond(a.body, side, b.body, spacing))]];
  for (const side of sidesWith(0)) yield [`${side} close`, [beyond(a.body, side, b.body, 0)]];
}

function beyond(a: CollisionBody, side: Direction, b: CollisionBody, gap: number): Constraint {
  const [near, far] = [a.sides[side], b.sides[OPPOSITE[side]]];
  return signOf(side) > 0 ? [near, far, gap] : [far, near, gap];
}

/** The leg runs right across the other, with its corners clear of it. */
function spanning(leg: CollisionBody, other: CollisionBody): Constraint[] {
  const [low, high] =
    leg.axis === "x" ? (["west", "east"] as const) : (["north", "south"] as const);
  const clear = leg.openings.length === 2 ? 1 : leg.route!.width;
  return [
    [leg.sides[low], other.sides[low], clear],
    [other.sides[high], leg.sides[high], clear],
  ];
}

function sidesInOrder(model: ConstraintModel, { a, b }: Collision): Direction[] {
  const [first, second] = [boxOf(model, a.body), boxOf(model, b.body)];
  const coarseBias = model.coarse.consistent
    ? SIDE_CHANGE_COST.consistentCoarse
    : model.strategy.coarseBias;
  const sideChange = a.settled && b.settled ? SIDE_CHANGE_COST.settled : SIDE_CHANGE_COST.newcomer;
  const costs = DIRECTIONS.map((side) => {
    let cost = model.strategy.jitter(3) - gapBeyond(first, side, second);
    if (gapBeyond(a.body.cell, side, b.body.cell) < 0.1) cost += coarseBias;
    if (a.lastBox && b.lastBox && gapBeyond(a.lastBox, side, b.lastBox) < -EPSILON)
      cost += sideChange;
    return { side, cost };
  });
  return costs.sort((p, q) => p.cost - q.cost).map(({ side }) => side);
}

/**
 * Returns the constraint that should be relaxed so that the two can be separated, if any should.
 */
export function weakestConstraint(
  model: ConstraintModel,
  { a, b }: Collision,
  blockers: readonly Reason[],
  collisionOf: (reason: Reason) => Collision | undefined,
): Reason | null {
  const bodies = [b.body, a.body];
  const clearance = bodies.find((body) => body.kind === "clearance");
  // Clearance outside a door is welcome, but worth no corridor unless that takes the door's place.
  if (clearance && !(inOneWall(a.body, b.body) && isCommitted(clearance))) return null;
  const routes = bodies.flatMap(({ reason }) => (reason?.corridor ? [reason] : []));
  const priorityOf = (reason: Reason): number => {
    const untried = collisionOf(reason)?.tried.length === 0;
    return untried && model.strategy.flipsFirst ? 0 : reason.priority + (untried ? -1.5 : 0);
  };
  let weakest: Reason | null = null;
  for (const reason of [...routes, ...blockers]) {
    if (!weakest || priorityOf(reason) < priorityOf(weakest)) weakest = reason;
  }
  return weakest;
}

/** The router may yet put a deferred corridor's door elsewhere, unless its offset is stated. */
function isCommitted({ corridor, openings }: CollisionBody): boolean {
  const { start, finish } = corridor!;
  return !finish || (openings[0]!.room === start.room ? start : finish).offset !== null;
}

function inOneWall(a: CollisionBody, b: CollisionBody): boolean {
  return a.openings.some((p) => b.openings.some((q) => p.room === q.room && p.wall === q.wall));
}
