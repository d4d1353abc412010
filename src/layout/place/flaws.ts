/* What makes one map of a level worse than another. */
import { holds } from "../../geometry/box.js";
import { gapBeyond } from "../../geometry/compass.js";
import { EPSILON, OPPOSITE } from "../../geometry/point.js";
import type { Ground } from "./ground.js";
import { inspect } from "./inspect.js";
import type { Passage } from "./problem.js";

/** Each point is worth two squares of corridor. */
export const PENALTY = {
  clash: 1e6,
  unrouted: 1e4,
  astray: 300,
  fouled: 60,
  shaft: 36,
  crossing: 30,
  stairs: 24,
  bend: 5,
  touching: 4,
} as const;

export function flawsOf(ground: Ground, passages: readonly Passage[]): number {
  const { clashes, crossings } = inspect(ground);
  let flaws = PENALTY.clash * clashes.length + PENALTY.crossing * crossings.length;
  for (const passage of passages) {
    const course = ground.courses.get(passage);
    if (!course && !passage.legs) flaws += PENALTY.unrouted;
    if (course && ground.shouldMove(passage, course)) flaws += PENALTY.fouled;
    flaws += crookedness(passage, ground);
  }
  for (const [room, origin] of ground.origins) {
    for (const { range, kind } of room.ties) {
      if (kind !== "first" && !holds(range, { ...origin, width: 0, height: 0 }))
        flaws += PENALTY[kind];
    }
  }
  return flaws;
}

/** Bends that its walls don't call for, and rooms that aren't beyond the walls that lead to them. */
function crookedness(passage: Passage, ground: Ground): number {
  const { start, finish, legs } = passage;
  if (legs || !finish || (start.room.at && finish.room.at)) return 0;
  const bends = (ground.courses.get(passage)?.headings.length ?? 1) - 1;
  const [from, to] = [ground.boxOf(start.room), ground.boxOf(finish.room)];
  const leaves = !start.wall || gapBeyond(from, start.wall, to) > -EPSILON;
  const enters = !finish.wall || gapBeyond(to, finish.wall, from) > -EPSILON;
  const astray = start.wall === finish.wall ? !leaves && !enters : !leaves || !enters;
  return PENALTY.bend * Math.max(0, bends - leastBends(passage)) + (astray ? PENALTY.astray : 0);
}

function leastBends({ start, finish }: Passage): number {
  if (!start.wall || !finish?.wall || start.wall === OPPOSITE[finish.wall]) return 0;
  return start.wall === finish.wall ? 2 : 1;
}
