/* Solves a set of rooms several times over, in different ways, and keeps the best map. */
import { enclose, moveBox } from "../../geometry/box.js";
import { gapBeyond } from "../../geometry/compass.js";
import { add, EPSILON, OPPOSITE, subtract, type Point } from "../../geometry/point.js";
import { boxesOf, legsOf, moveCourse } from "../route/course.js";
import { Router } from "../route/router.js";
import { Ground, type Obstacle } from "./ground.js";
import { groupsOf, type Group } from "./groups.js";
import { inspect } from "./inspect.js";
import type { Chamber, Passage } from "./problem.js";
import { Shelf } from "./shelf.js";
import { solveGroup, type Solution } from "./solve-group.js";
import { tacticFor, type Tactic } from "./tactic.js";

const MOST_ATTEMPTS = 12;

/** Steps of the search, of which a few million take a second. */
const STEPS = {
  /** What it costs to set a room up, whatever the search does with it. */
  overhead: 300,
  /** For the first attempt, beyond `mend`. */
  perRoom: 6_000,
  /** For further attempts at a map with a blemish, a room in the wrong direction, or a fault. */
  polish: 120_000,
  redirect: 500_000,
  mend: 2_000_000,
} as const;

const PENALTY = { clash: 1e6, unrouted: 1e4, astray: 300, crossing: 30, touching: 4, bend: 5 };

export interface Attempt {
  readonly ground: Ground;
  readonly steps: number;
  /** 0 if another attempt could hardly be better. */
  readonly flaws: number;
  readonly length: number;
  readonly unrouted: number;
  readonly finished: boolean;
}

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
    const rigid = groupsOf(rooms, (it) => among(it) && (it.legs !== null || !it.finish));
    best = attempt(rigid, passages, tacticFor(0, 3), budget);
    return { ...best, steps: steps + best.steps };
  }
  const most = rooms.every((room) => room.at) ? 3 : MOST_ATTEMPTS;
  for (let n = 1; n < most && best.flaws > 0; n++) {
    if (steps > patienceFor(best)) break;
    const rock = best.unrouted > 0 && n > 3 && n % 2 === 0 ? 3 : 1;
    const next = attempt(groups, passages, tacticFor(n, rock), STEPS.mend + 2 * best.steps);
    steps += next.steps;
    if (next.finished && scoreOf(next) < scoreOf(best)) best = next;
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

function attempt(
  groups: readonly Group[],
  passages: readonly Passage[],
  tactic: Tactic,
  budget: number,
): Attempt {
  const ground = new Ground();
  const shelf = new Shelf(ground, tactic.rock + 1);
  const porches: Obstacle[] = [];
  let [steps, touching, finished] = [0, 0, true];
  for (const group of groups) {
    const solution = solveGroup(group, tactic, budget - steps);
    const shift = shiftOf(group, solution, ground, shelf);
    for (const [room, origin] of solution.origins) ground.addRoom(room, add(origin, shift));
    for (const [passage, course] of solution.courses) {
      ground.addCourse(passage, moveCourse(course, shift));
    }
    for (const { passage, box } of solution.porches) {
      porches.push(ground.addPorch(passage, moveBox(box, shift)));
    }
    for (const miss of solution.misses) ground.clashes.push(miss);
    steps += solution.steps + STEPS.overhead * group.rooms.length;
    touching += solution.touching;
    finished &&= solution.finished;
  }
  const loose = passages.filter((passage) => !passage.legs && !ground.courses.has(passage));
  const router = new Router(ground, finished ? loose.length : 0);
  const unrouted = router.routeAll(loose, porches);
  const { clashes, crossings } = inspect(ground);
  const flaws =
    PENALTY.clash * clashes.length +
    PENALTY.unrouted * unrouted.length +
    PENALTY.crossing * crossings.length +
    PENALTY.touching * touching +
    passages.reduce((sum, passage) => sum + flawsOf(passage, ground), 0);
  for (const { index } of unrouted) ground.clashes.push({ kind: "unrouted", corridor: index });
  const legs = [...ground.courses.values()].flatMap(legsOf);
  const length = legs.reduce((sum, leg) => sum + leg.length, 0);
  return {
    ground,
    steps: steps + router.steps,
    flaws,
    length,
    unrouted: unrouted.length,
    finished,
  };
}

/** The first room of a free level lies at 0,0, and later groups stand beside what is there. */
function shiftOf(group: Group, solution: Solution, ground: Ground, shelf: Shelf): Point {
  const first = solution.origins.get(group.rooms[0]!)!;
  if (group.anchored) return { x: 0, y: 0 };
  if (!ground.bounds) return { x: 0 - first.x, y: 0 - first.y };
  const bounds = enclose([
    ...group.rooms.map((room) => moveBox(room.footprint.box, solution.origins.get(room)!)),
    ...[...solution.courses.values()].flatMap(boxesOf),
    ...solution.porches.map(({ box }) => box),
  ]);
  const { x, y } = add(first, subtract(shelf.take(bounds), bounds));
  return subtract({ x: Math.ceil(x - EPSILON), y: Math.ceil(y - EPSILON) }, first);
}

/** Bends that its walls don't call for, and rooms that aren't beyond the walls that lead to them. */
function flawsOf(passage: Passage, ground: Ground): number {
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
