/* Corridors whose legs are stated. */
import { acrossOf, axisOf, pointOn } from "../../geometry/compass.js";
import { OPPOSITE, type Point } from "../../geometry/point.js";
import type { Clash } from "../clash.js";
import { arrivalOf, spanOfLeg, stridesOf, type Course } from "../route/course.js";
import type { Berth } from "../shapes/berths.js";
import { shifted, type Term } from "../solve/system.js";
import { RANK, type Demand, type Draft, type Reason } from "./draft.js";
import { berthPairs, wallsToTry } from "./options.js";
import { berthsAt, type Passage } from "./problem.js";

const MOST_OPTIONS = 256;

interface Option {
  readonly course: Course<Term>;
  readonly from: Berth;
  readonly to: Berth | null;
}

/** Returns the clash if no choice of walls and offsets lets the legs end at their room. */
export function joinStated(draft: Draft, passage: Passage): Clash | null {
  const tried: Option[] = [];
  for (const option of optionsOf(draft, passage)) {
    const reason = { rank: RANK.fact };
    if (
      draft.demand(
        [...leaving(draft, passage, option), ...arriving(draft, passage, option)],
        reason,
      )
    ) {
      if (tried.push(option) === MOST_OPTIONS) break;
      continue;
    }
    const { course, from, to } = option;
    draft.centre(course.stops[1]!, passage, passage.start.room, from, reason);
    if (to) draft.centre(course.stops.at(-2)!, passage, passage.finish!.room, to, reason);
    draft.courses.set(passage, { ...course, reason });
    return null;
  }
  return nearestMiss(draft, passage, tried);
}

function* optionsOf(draft: Draft, passage: Passage): Generator<Option> {
  const { start, finish, width } = passage;
  for (const wall of wallsToTry(draft, passage)) {
    const legs = stridesOf(passage.legs!, wall);
    const headings = legs.map((leg) => leg.direction);
    const ends = finish ? berthsAt(finish, arrivalOf(headings), width) : [null];
    for (const [from, to] of berthPairs(berthsAt(start, wall, width), ends)) {
      const stops = [draft.lineOf(start.room, from), draft.laneIn(start.room, from)];
      const course = { headings, stops, width };
      legs.forEach((leg, i) => stops.push(shifted(stops[i]!, spanOfLeg(course, i, leg.length))));
      yield { course, from, to };
    }
  }
}

function leaving(draft: Draft, { start }: Passage, { course, from }: Option): Demand[] {
  return draft.keepIn(course.stops[1]!, start.room, from);
}

/** In pairs, along the last leg and then across it: not too little, and not too much. */
function arriving(draft: Draft, { finish }: Passage, { course, to }: Option): Demand[] {
  if (!finish || !to) return [];
  const [end, line] = [course.stops.at(-1)!, draft.lineOf(finish.room, to)];
  return [[line, end, 0], [end, line, 0], ...draft.keepIn(course.stops.at(-2)!, finish.room, to)];
}

function nearestMiss(draft: Draft, passage: Passage, options: readonly Option[]): Clash {
  const misses = options.map((option) => {
    return { heading: OPPOSITE[option.to!.wall], by: missOf(draft, passage, option) };
  });
  const size = ({ by }: { by: Point }): number => Math.abs(by.x) + Math.abs(by.y);
  const corridor = passage.index;
  if (misses.length > 0) {
    return { kind: "miss", corridor, ...misses.reduce((a, b) => (size(b) < size(a) ? b : a)) };
  }
  return { kind: "beyond-wall", at: { corridor, end: "finish" }, wall: null, length: 0 };
}

/** Eases each demand by as much as the other facts refuse. */
function missOf(draft: Draft, passage: Passage, option: Option): Point {
  const reason: Reason = { rank: RANK.fact };
  draft.demand(leaving(draft, passage, option), reason);
  const [short, long, before, after] = arriving(draft, passage, option).map(([low, high, gap]) => {
    let eased = 0;
    for (let refusal; (refusal = draft.system.require(low, high, gap - eased, reason));) {
      eased += refusal.excess;
    }
    return eased;
  });
  draft.system.withdraw(reason);
  const { wall } = option.to!;
  const miss = pointOn(axisOf(wall), long! - short!, 0);
  return { ...miss, [acrossOf(wall)]: after! - before! };
}
