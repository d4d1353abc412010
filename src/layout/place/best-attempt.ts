/*
 * A set of rooms is solved several times over, with different strategies, and the best map is kept.
 */
import { attempt, type Attempt } from "./attempt.js";
import { PENALTY } from "./penalty.js";
import { componentsOf, type ConnectedComponent } from "./components.js";
import { guidedAttempt, improvesOn, isFlawless, isTangled, needsGuide } from "./guided-attempt.js";
import { isStated, type CorridorEdge, type RoomNode } from "./problem.js";
import { strategyFor } from "./strategy.js";

const MAX_ATTEMPTS = 12;

/** A map with only a few bends too many is kept after this many attempts have failed to lose one. */
const MAX_FRUITLESS_ATTEMPTS = 2;

/**
 * Which of several attempts wins turns on a square or two. So if the first has a crossing, then from
 * this many rooms a guide comes before the others. Its map changes little when a room does.
 */
const MANY_ROOMS = 12;

/** The budgets are in steps of the search, of which a few million take a second. */
const STEPS = {
  /** The first attempt gets this many for each room, on top of `repair`. */
  perRoom: 6_000,
  /** These bound further attempts at a map with a blemish, a room on the wrong side, or a fault. */
  polish: 120_000,
  redirect: 500_000,
  repair: 2_000_000,
} as const;

/**
 * `rooms` are the first of their level. Corridors to later ones are left out. If fewer of them
 * needed a guide, then `wasGuided` says so.
 */
export function bestAttempt(rooms: readonly RoomNode[], wasGuided = false): Attempt {
  const among = ({ start, finish }: CorridorEdge): boolean =>
    start.room.index < rooms.length && (finish?.room.index ?? 0) < rooms.length;
  const components = componentsOf(rooms, among);
  const corridors = components.flatMap((component) => component.corridors);
  const budget = STEPS.repair + STEPS.perRoom * rooms.length;
  let steps = 0;
  const counted = <Result extends Attempt | null>(result: Result): Result => {
    steps += result?.steps ?? 0;
    return result;
  };
  let first: Attempt | undefined;
  let guided: Attempt | null | undefined;
  const plainly = (): Attempt =>
    (first ??= counted(attempt(components, corridors, strategyFor(0, 1), budget)));
  const isLarge = rooms.length >= MANY_ROOMS;
  if (components.some(needsGuide) || (isLarge && (wasGuided || isTangled(plainly())))) {
    guided = counted(guidedAttempt(components, corridors, budget));
    if (guided && isFlawless(guided)) return { ...guided, steps };
  }
  // As a last resort, only stated legs hold rooms together, and the router does what it can.
  const isRigid = (it: CorridorEdge): boolean => among(it) && (isStated(it) || !it.finish);
  const plain = plainly().finished
    ? counted(retried(plainly(), components, corridors))
    : counted(attempt(componentsOf(rooms, isRigid), corridors, strategyFor(0, 3), budget));
  if (!isTangled(plain)) return { ...plain, steps };
  if (guided === undefined) guided = counted(guidedAttempt(components, corridors, budget));
  return { ...(guided && improvesOn(guided, plain) ? guided : plain), steps };
}

/** Tries other strategies while they may help. The steps that it returns leave out the first's. */
function retried(
  first: Attempt,
  components: readonly ConnectedComponent[],
  corridors: readonly CorridorEdge[],
): Attempt {
  let [best, steps] = [first, first.steps];
  const max = components.every(({ rooms }) => rooms.every((room) => room.at)) ? 3 : MAX_ATTEMPTS;
  for (let n = 1, improved = 0; n < max && best.penalty > 0 && steps < stepLimitFor(best); n++) {
    if (best.penalty < PENALTY.crossing && n > improved + MAX_FRUITLESS_ATTEMPTS) break;
    const spacing = best.unrouted > 0 && n > 3 && n % 2 === 0 ? 3 : 1;
    const next = attempt(
      components,
      corridors,
      strategyFor(n, spacing),
      STEPS.repair + 2 * best.steps,
    );
    steps += next.steps;
    if (!next.finished || scoreOf(next) >= scoreOf(best)) continue;
    if (next.penalty < best.penalty) improved = n;
    best = next;
  }
  return { ...best, steps: steps - first.steps };
}

function stepLimitFor({ penalty }: Attempt): number {
  if (penalty >= PENALTY.unrouted) return STEPS.repair;
  return penalty >= PENALTY.wrongSide ? STEPS.redirect : STEPS.polish;
}

function scoreOf({ penalty, length }: Attempt): number {
  return penalty + length / 2;
}
