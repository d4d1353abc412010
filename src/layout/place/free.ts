/* Corridors whose legs are the layout's to choose. */
import type { Direction } from "../../../grammar/vocabulary.js";
import { AXES, axisOf, middleOf, sideOf, signOf } from "../../geometry/compass.js";
import { OPPOSITE } from "../../geometry/point.js";
import { arrivalOf, spanOfLeg, type Course } from "../route/course.js";
import { choiceOf, type Berth } from "../shapes/berths.js";
import { shifted, type Term } from "../solve/system.js";
import { onGrid, RANK, WEIGHT, type Demand, type Draft, type Plotted } from "./draft.js";
import { berthPairs } from "./options.js";
import { berthsAt, type Chamber, type End, type Passage } from "./problem.js";

const MOST_BERTH_PAIRS = 12;

/** Puts each room beyond the wall that leads to it, where that can be arranged. */
export function keepDirections(draft: Draft, { start, finish }: Passage): void {
  if (!finish) return;
  if (start.wall) keepBeyond(draft, start.room, start.wall, finish.room);
  const repeats = start.wall !== null && finish.wall === OPPOSITE[start.wall];
  if (finish.wall && !repeats) keepBeyond(draft, finish.room, finish.wall, start.room);
}

function keepBeyond(draft: Draft, room: Chamber, wall: Direction, other: Chamber): void {
  const side = (of: Chamber, which: Direction): Term =>
    shifted(draft.siteOf(of)[axisOf(wall)], sideOf(of.footprint.box, which));
  const [near, far] = [side(room, wall), side(other, OPPOSITE[wall])];
  const [low, high] = signOf(wall) > 0 ? [near, far] : [far, near];
  if (!draft.demand([onGrid(low, high, 1)], { rank: RANK.direction })) return;
  draft.demand([[low, high, 0]], { rank: RANK.direction });
}

/** Takes the first of the headings that nothing firm stands against. */
export function joinFree(draft: Draft, passage: Passage, options: readonly Direction[][]): boolean {
  const { start, finish, width } = passage;
  for (const headings of options) {
    const starts = choiceOf(berthsAt(start, headings[0]!, width));
    const ends = choiceOf(berthsAt(finish!, arrivalOf(headings), width));
    let tries = start.room.at && finish!.room.at ? MOST_BERTH_PAIRS ** 2 : MOST_BERTH_PAIRS;
    for (const [from, to] of berthPairs(starts, ends)) {
      if (plot(draft, passage, headings, from, to)) return true;
      if (--tries === 0) break;
    }
  }
  return false;
}

function plot(
  draft: Draft,
  passage: Passage,
  headings: Direction[],
  from: Berth,
  to: Berth,
): boolean {
  const { start, width } = passage;
  const finish = passage.finish!;
  const lanes = lanesOf(draft, passage, headings.length, from, to);
  const stops = [draft.lineOf(start.room, from), ...lanes, draft.lineOf(finish.room, to)];
  const course = { headings, stops, width };
  const reason = { rank: RANK.course, passage };
  const ends = [
    ...draft.keepIn(lanes[0]!, start.room, from),
    ...draft.keepIn(lanes.at(-1)!, finish.room, to),
  ];
  let legs = headings.map((_, i) => onGrid(...atLeast(course, i, leastLength(course, i, draft))));
  const refusal = draft.demand([...ends, ...legs], reason);
  if (refusal) {
    // Stated facts may leave less than a square of rock, but nothing else may.
    const byFacts = refusal.reasons.every((it) => it === reason || it.rank === RANK.fact);
    if (headings.length > 1 || !byFacts) return false;
    legs = [atLeast(course, 0, 0)];
    if (draft.demand([...ends, ...legs], reason)) return false;
  }
  for (const [low, high, gap] of legs) draft.system.wish(high, low, -gap, WEIGHT.length, reason);
  draft.centre(lanes[0]!, passage, start.room, from, reason);
  draft.centre(lanes.at(-1)!, passage, finish.room, to, reason);
  draft.courses.set(passage, { ...course, reason });
  return true;
}

function lanesOf(draft: Draft, passage: Passage, count: number, from: Berth, to: Berth): Term[] {
  const first = (): Term => draft.laneIn(passage.start.room, from);
  const last = (): Term => draft.laneIn(passage.finish!.room, to);
  if (count === 1) return [from.least === from.most ? first() : last()];
  return count === 2 ? [first(), last()] : [first(), draft.system.unknown(), last()];
}

/** Enough to leave rock between a corner and the rooms, and between the two sides of a U. */
function leastLength({ headings, width }: Course<Term>, leg: number, { tactic }: Draft): number {
  if (leg === headings.length - 1) return leg === 0 ? tactic.rock : 1;
  return leg > 0 && headings[0] === headings[2] ? width : width + 1;
}

function atLeast(course: Course<Term>, leg: number, length: number): Demand {
  const [from, to] = [course.stops[leg]!, course.stops[leg + 2]!];
  const span = spanOfLeg(course, leg, length);
  return signOf(course.headings[leg]!) > 0 ? [from, to, span] : [to, from, -span];
}

/** An opening with no corridor. Its course is the square outside it, which is best kept clear. */
export function joinOpening(draft: Draft, passage: Passage): void {
  draft.courses.set(passage, porchOf(draft, passage, passage.start, 1));
}

/** Leaves a passage to the router, with its rooms near each other and space outside its doors. */
export function loosen(draft: Draft, passage: Passage): void {
  const ends = [passage.start, passage.finish!];
  const porches = ends.filter((end) => end.wall);
  draft.porches.set(
    passage,
    porches.map((end) => porchOf(draft, passage, end, passage.width + 1)),
  );
  drawTogether(draft, passage);
}

export function drawTogether(draft: Draft, { start, finish }: Passage): void {
  for (const axis of AXES) {
    const [a, b] = [start.room, finish!.room].map((room) =>
      shifted(draft.siteOf(room)[axis], Math.floor(middleOf(room.footprint.box, axis))),
    );
    draft.system.attract(a!, b!, WEIGHT.drift, { rank: RANK.fact });
  }
}

function porchOf(draft: Draft, passage: Passage, end: End, depth: number): Plotted {
  const { width } = passage;
  const berth = berthsAt(end, end.wall!, width)[0]!;
  const [line, lane] = [draft.lineOf(end.room, berth), draft.laneIn(end.room, berth)];
  const reason = { rank: RANK.fact };
  draft.demand(draft.keepIn(lane, end.room, berth), reason);
  draft.centre(lane, passage, end.room, berth, reason);
  const stops = [line, lane, shifted(line, signOf(berth.wall) * depth)];
  return { headings: [berth.wall], stops, width, reason };
}
