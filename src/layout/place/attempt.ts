import { enclose, moveBox } from "../../geometry/box.js";
import { add, EPSILON, subtract, type Point } from "../../geometry/point.js";
import { boxesOf, legsOf, moveCourse, type Course } from "../route/course.js";
import { Router } from "../route/router.js";
import { flawsOf, PENALTY } from "./flaws.js";
import { Ground, mouthsOf, type Mouth, type Obstacle } from "./ground.js";
import type { Group } from "./groups.js";
import { hangOpening } from "./hang.js";
import type { Passage } from "./problem.js";
import { Shelf } from "./shelf.js";
import { solveGroup, type Solution } from "./solve-group.js";
import type { Tactic } from "./tactic.js";

/** The steps that it costs to set a room up, whatever the search does with it. */
const OVERHEAD = 300;

export interface Attempt {
  readonly ground: Ground;
  readonly steps: number;
  /** 0 if another attempt could hardly be better. */
  readonly flaws: number;
  /** Of all its corridors. */
  readonly length: number;
  readonly unrouted: number;
  /** False if it ran out of steps. */
  readonly finished: boolean;
}

/** Solves each group, sets them side by side, and routes the passages that are left. */
export function attempt(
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
    layCourses(ground, solution, shift);
    for (const { passage, box } of solution.porches) {
      porches.push(ground.addPorch(passage, moveBox(box, shift)));
    }
    for (const miss of solution.misses) ground.clashes.push(miss);
    steps += solution.steps + OVERHEAD * group.rooms.length;
    touching += solution.touching;
    finished &&= solution.finished;
  }
  const loose = passages.filter((passage) => !passage.legs && !ground.courses.has(passage));
  const router = new Router(ground, finished ? loose.length : 0);
  for (const { index } of router.routeAll(loose, porches)) {
    ground.clashes.push({ kind: "unrouted", corridor: index });
  }
  return {
    ground,
    steps: steps + router.steps,
    flaws: flawsOf(ground, passages) + PENALTY.touching * touching,
    length: [...ground.courses.values()].flatMap(legsOf).reduce((sum, leg) => sum + leg.length, 0),
    unrouted: loose.filter((passage) => !ground.courses.has(passage)).length,
    finished,
  };
}

/**
 * A free opening is placed afresh if it has taken the stated place of one that is left to the
 * router, or fouls another inside a room that the solver knew only as a box.
 */
function layCourses(ground: Ground, { courses, porches }: Solution, shift: Point): void {
  const loose = new Set(porches.map(({ passage }) => passage));
  const held = [...loose].flatMap((passage) => ground.holdStatedPlaces(passage));
  const usurps = ({ passage, end, room, wall, lane }: Mouth): boolean =>
    passage[end]!.offset === null && !ground.isVacant(room, wall, lane, passage.width, 0);
  const openings: [Passage, Course][] = [];
  for (const [passage, solved] of courses) {
    const course = moveCourse(solved, shift);
    const taken = held.length > 0 && mouthsOf(passage, course).some(usurps);
    if (passage.legs || !(taken || ground.shouldMove(passage, course)))
      ground.addCourse(passage, course);
    else if (!passage.finish) openings.push([passage, course]);
  }
  for (const [passage, course] of openings) {
    if (!hangOpening(ground, passage)) ground.addCourse(passage, course);
  }
  for (const mouth of held) ground.removeMouth(mouth);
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
