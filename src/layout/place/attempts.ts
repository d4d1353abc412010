/* Solves a set of rooms several times over, in different ways, and keeps the best map. */
import { attempt, type Attempt } from "./attempt.js";
import { PENALTY } from "./flaws.js";
import { groupsOf } from "./groups.js";
import type { Chamber, Passage } from "./problem.js";
import { tacticFor } from "./tactic.js";

const MOST_ATTEMPTS = 12;

/** A map with only a few bends too many is kept after this many attempts have failed to lose one. */
const IN_VAIN = 2;

/** Steps of the search, of which a few million take a second. */
const STEPS = {
  /** For the first attempt, beyond `mend`. */
  perRoom: 6_000,
  /** For further attempts at a map with a blemish, a room in the wrong direction, or a fault. */
  polish: 120_000,
  redirect: 500_000,
  mend: 2_000_000,
} as const;

/** `rooms` are the first of their level; passages to later ones are left out. */
export function bestAttempt(rooms: readonly Chamber[]): Attempt {
  const among = ({ start, finish }: Passage): boolean =>
    start.room.index < rooms.length && (finish?.room.index ?? 0) < rooms.length;
  const groups = groupsOf(rooms, among);
  const passages = groups.flatMap((group) => group.passages);
  const budget = STEPS.mend + STEPS.perRoom * rooms.length;
  let best = attempt(groups, passages, tacticFor(0, 1), budget);
  let steps = best.steps;
  if (!best.finished) {
    // The last resort: only stated legs hold rooms together, and the router does what it can.
    const rigid = groupsOf(rooms, (it) => among(it) && (it.legs !== null || !it.finish));
    best = attempt(rigid, passages, tacticFor(0, 3), budget);
    return { ...best, steps: steps + best.steps };
  }
  const most = rooms.every((room) => room.at) ? 3 : MOST_ATTEMPTS;
  for (let n = 1, improved = 0; n < most && best.flaws > 0 && steps < patienceFor(best); n++) {
    if (best.flaws < PENALTY.crossing && n > improved + IN_VAIN) break;
    const rock = best.unrouted > 0 && n > 3 && n % 2 === 0 ? 3 : 1;
    const next = attempt(groups, passages, tacticFor(n, rock), STEPS.mend + 2 * best.steps);
    steps += next.steps;
    if (!next.finished || scoreOf(next) >= scoreOf(best)) continue;
    if (next.flaws < best.flaws) improved = n;
    best = next;
  }
  return { ...best, steps };
}

function patienceFor({ flaws }: Attempt): number {
  if (flaws >= PENALTY.unrouted) return STEPS.mend;
  return flaws >= PENALTY.astray ? STEPS.redirect : STEPS.polish;
}

function scoreOf({ flaws, length }: Attempt): number {
  return flaws + length / 2;
}
