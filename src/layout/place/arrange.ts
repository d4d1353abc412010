import type { Point } from "../../geometry/point.js";
import type { Clash } from "../clash.js";
import type { LevelFacts, Tie } from "../facts.js";
import type { Course } from "../route/course.js";
import type { Footprint } from "../shapes/footprint.js";
import { bestAttempt } from "./attempts.js";
import { Ground } from "./ground.js";
import { isAnchor } from "./groups.js";
import { hang, hangOpening } from "./hang.js";
import { inspect } from "./inspect.js";
import { pose } from "./pose.js";
import { isAfterthought, roomBeyond, type Chamber, type Passage } from "./problem.js";
import { Shelf } from "./shelf.js";

/** Once solving over again has taken this many steps, the rest is solved in one go. */
const MOST_STEPS_AGAIN = 600_000;

/** Where a level's rooms and corridors lie, by their places in its facts. */
export interface Arrangement {
  readonly origins: readonly Point[];
  /** Null where there is none to be had. */
  readonly courses: readonly (Course | null)[];
  /** Set aside before placing began, so that nothing of them is drawn. */
  readonly dropped: ReadonlySet<number>;
  /** For each corridor, those that it passes under. */
  readonly under: readonly (readonly number[])[];
  readonly clashes: readonly Clash[];
}

export function arrange(
  facts: LevelFacts,
  footprints: readonly Footprint[],
  ties: readonly Tie[],
): Arrangement {
  const clashes: Clash[] = [];
  const { rooms, passages } = pose(facts, footprints, ties, clashes);
  const ground = place(rooms);
  const dropped = new Set(facts.corridors.keys());
  const courses = facts.corridors.map((): Course | null => null);
  for (const passage of passages) {
    if (isAfterthought(passage) && !hangOpening(ground, passage)) {
      clashes.push({ kind: "no-wall", corridor: passage.index });
      continue;
    }
    dropped.delete(passage.index);
    courses[passage.index] = ground.courses.get(passage) ?? null;
  }
  const inspection = inspect(ground);
  return {
    origins: rooms.map((room) => ground.origins.get(room)!),
    courses,
    dropped,
    under: underOf(facts, inspection.crossings),
    clashes: [...clashes, ...ground.clashes, ...inspection.clashes],
  };
}

/**
 * The dead ends that close the file are hung on the map of the rooms before them, one by one, so
 * that adding one more moves nothing. Where one doesn't fit, all up to it is solved again.
 */
function place(rooms: readonly Chamber[]): Ground {
  const core = rooms.findLastIndex((room) => !isDeadEnd(room)) + 1;
  let ground = core > 0 ? bestAttempt(rooms.slice(0, core)).ground : new Ground();
  let shelf = new Shelf(ground);
  for (let count = core + 1, steps = 0; count <= rooms.length; count++) {
    if (hang(ground, shelf, rooms[count - 1]!)) continue;
    if (steps > MOST_STEPS_AGAIN) count = rooms.length;
    const attempt = bestAttempt(rooms.slice(0, count));
    steps += attempt.steps;
    ground = attempt.ground;
    shelf = new Shelf(ground);
  }
  return ground;
}

/** As far as the rooms before it know. A corridor that comes back to it is a loop. */
function isDeadEnd(room: Chamber): boolean {
  const others = room.passages.flatMap((passage) => roomBeyond(passage, room) ?? []);
  if (isAnchor(room) || others.includes(room)) return false;
  return others.filter((other) => other.index < room.index).length < 2;
}

function underOf(
  facts: LevelFacts,
  crossings: readonly (readonly [Passage, Passage])[],
): number[][] {
  const under = facts.corridors.map((): number[] => []);
  // A hidden corridor goes under an open one, so that the players' map needn't change.
  const depthOf = (passage: Passage): number => (passage.under ? 2 : passage.hidden ? 1 : 0);
  for (const [earlier, later] of crossings) {
    const [over, below] = depthOf(earlier) > depthOf(later) ? [later, earlier] : [earlier, later];
    if (!under[below.index]!.includes(over.index)) under[below.index]!.push(over.index);
  }
  return under.map((others) => others.sort((a, b) => a - b));
}
