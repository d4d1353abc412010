/*
 * Compaction draws a draft together, along each axis in turn. Rooms, and the legs that lie across
 * the axis, are free to move, but none may pass another that it faces. So nothing comes to cross.
 * Within that, the solver makes the corridors as short as they can be, and jogs cost most, so that
 * they vanish wherever they can.
 */
import { DIRECTIONS } from "../../../grammar/vocabulary.js";
import { moveBox, type Box } from "../../base/geometry/box.js";
import { AXES, axisOf, extentOf, sideOf, signOf, type Axis } from "../../base/geometry/compass.js";
import { arrivalWallOf, boxesOf, type CorridorRoute } from "../route/route.js";
import { ConstraintSolver, shifted, valueOf, type Term } from "../solve/solver.js";
import { straighten, type DraftCorridor, type PlanDraft } from "./draft.js";
import type { Dart, PlanarGraph, Vertex } from "./graph.js";

/** Two rounds settle up to this many rooms, and each doubling of that takes one more. */
const SETTLED_IN_TWO = 128;

/** Each is the cost of one square. A short jog costs more for each, as it is nearly gone. */
const COST = { length: 1, jog: 2, shortJog: 24, touching: 6, wrongSide: 30 } as const;

/** A slider is a room or a leg, as it moves along the axis. */
interface Slider {
  /** This is its north or west side, which starts out `at` this coordinate. */
  readonly low: Term;
  readonly at: number;
  readonly size: number;
  /** Across the axis, it lies between these. */
  readonly first: number;
  readonly last: number;
  /** It may pass these: its corridor's rooms, or the legs beyond a jog. */
  readonly joined: Slider[];
}

/** Returns the steps that it took. It stops early, with the draft still sound, if they run out. */
export function compact(graph: PlanarGraph, draft: PlanDraft, budget: number): number {
  let steps = 0;
  const rounds = 2 + Math.max(0, Math.log2(graph.vertices.length / SETTLED_IN_TWO));
  for (let round = 0; round < rounds && steps < budget; round++)
    for (const axis of AXES) steps += squeeze(graph, draft, axis);
  return steps;
}

/** The route runs between the boxes of its two vertices. */
export function routeOf(draft: PlanDraft, { dart, headings, lanes }: DraftCorridor): CorridorRoute {
  const first = sideOf(boxIn(draft, dart.from), headings[0]!);
  const last = sideOf(boxIn(draft, dart.twin.from), arrivalWallOf(headings));
  return { headings, coordinates: [first, ...lanes, last], width: dart.width };
}

function boxIn({ origins }: PlanDraft, { box, index }: Vertex): Box {
  return moveBox(box, origins[index]!);
}

function squeeze({ vertices }: PlanarGraph, draft: PlanDraft, axis: Axis): number {
  const solver = new ConstraintSolver<null>();
  const across = axis === "x" ? "y" : "x";
  const sliders: Slider[] = [];
  const sliderOf = (box: Box): Slider => {
    const [at, size] = [box[axis], extentOf(box, axis)];
    const [first, last] = [box[across], box[across] + extentOf(box, across)];
    const slider = { at, size, first, last, low: solver.variable(at), joined: [] };
    sliders.push(slider);
    return slider;
  };
  const rooms = vertices.map((vertex) => sliderOf(boxIn(draft, vertex)));
  const wishes: Wish[] = [];
  const chains = draft.corridors.map((corridor) => {
    const { dart, headings } = corridor;
    const chain: (Slider | null)[] = [rooms[dart.from.index]!];
    boxesOf(routeOf(draft, corridor)).forEach((box, i) =>
      chain.push(axisOf(headings[i]!) === axis ? null : sliderOf(box)),
    );
    chain.push(rooms[dart.twin.from.index]!);
    constrain(solver, corridor, chain, axis, wishes);
    return chain;
  });
  eachFacingPair(sliders, (low, high) => {
    const gap = Math.min(1, high.at - low.at - low.size);
    solver.require(low.low, high.low, low.size + gap, null);
    if (gap < 1) wishes.push({ low, high, gap: low.size + 1, weight: COST.touching });
  });
  wishes.forEach(({ low, high, gap, weight }) =>
    solver.prefer(low.low, high.low, gap, weight, null),
  );
  for (const { index, box } of vertices)
    draft.origins[index]![axis] = valueOf(rooms[index]!.low) - box[axis];
  draft.corridors.forEach((corridor, i) => {
    const chain = chains[i]!;
    corridor.lanes = corridor.lanes.map((it, n) =>
      chain[n + 1] ? valueOf(chain[n + 1]!.low) : it,
    );
    straighten(corridor);
  });
  return solver.steps + 20 * sliders.length;
}

/** A wish is a soft constraint. They are all added after the hard ones, which then move nothing. */
interface Wish {
  readonly low: Slider;
  readonly high: Slider;
  readonly gap: number;
  readonly weight: number;
}

/**
 * Adds a corridor's hard constraints to the solver, and its soft ones to `wishes`. The chain has its
 * two rooms, and between them its legs, with null for each that lies along the axis.
 */
function constrain(
  solver: ConstraintSolver<null>,
  { dart, doors, headings }: DraftCorridor,
  chain: readonly (Slider | null)[],
  axis: Axis,
  wishes: Wish[],
): void {
  const leave = ({ from, wall }: Dart, end: 0 | 1): void => {
    const [room, leg] = [chain.at(-end)!, chain.at(end === 0 ? 1 : -2)];
    if (leg) {
      const origin = shifted(room.low, -from.box[axis]);
      solver.require(origin, leg.low, doors[end].min, null);
      solver.require(leg.low, origin, -doors[end].max, null);
      join(room, leg);
    } else if (wall !== null && headings.length > 1) {
      const [other, isAhead] = [chain.at(end - 1)!, signOf(DIRECTIONS[wall]!) > 0];
      const [low, high] = [isAhead ? room : other, isAhead ? other : room];
      wishes.push({ low, high, gap: low.size + 1, weight: COST.wrongSide });
    }
  };
  leave(dart, 0);
  leave(dart.twin, 1);
  headings.forEach((heading, i) => {
    if (axisOf(heading) !== axis) return;
    const [low, high] = [chain[i + 1 - signOf(heading)]!, chain[i + 1 + signOf(heading)]!];
    const apart = high.at - low.at;
    if (i > 0 && headings[i - 1] === headings[i + 1]) {
      const weight = COST.jog + Math.ceil(COST.shortJog / (1 + apart / 4));
      wishes.push({ low, high, gap: 0, weight }, { low: high, high: low, gap: 0, weight });
      return join(low, high);
    }
    const span = low.size + shortestSpan(dart, i, headings.length);
    solver.require(low.low, high.low, Math.min(apart, span), null);
    wishes.push({ low: high, high: low, gap: -span, weight: COST.length });
  });
}

function join(a: Slider, b: Slider): void {
  a.joined.push(b);
  b.joined.push(a);
}

/** A bent corridor has half of its least length at each end. The first leg's counts its corner. */
function shortestSpan({ corridor, width }: Dart, leg: number, count: number): number {
  const whole = Math.ceil(corridor.shortest);
  if (count === 1) return whole;
  if (leg === 0) return Math.max(1, Math.ceil(whole / 2) - width);
  return leg === count - 1 ? Math.max(1, Math.floor(whole / 2)) : 1;
}

/** Visits the sliders that would come within a square of each other, with the lower first. */
function eachFacingPair(
  sliders: readonly Slider[],
  visit: (low: Slider, high: Slider) => void,
): void {
  // Any two that face each other do so on the line where one of them starts.
  const lines = [...new Set(sliders.map(({ first }) => first))].sort((a, b) => a - b);
  const lineAt = new Map<number, number>();
  lines.forEach((line, i) => lineAt.set(line, i));
  const latest = lines.map((): SliderOnLine | null => null);
  for (const slider of sliders.toSorted((a, b) => a.at - b.at)) {
    const { at, first, last, joined } = slider;
    const faced: Slider[] = [];
    for (let i = lineAt.get(first)!; i < lines.length && lines[i]! <= last; i++) {
      let isLoose = false;
      for (let met = latest[i]; met; met = met.before) {
        const other = met.slider;
        if (other.at + other.size > at || joined.includes(other)) isLoose = true;
        else {
          if (!faced.includes(other)) faced.push(other);
          if (!met.isLoose) break;
        }
      }
      latest[i] = { slider, isLoose, before: latest[i]! };
    }
    faced.forEach((other) => visit(other, slider));
  }
}

interface SliderOnLine {
  readonly slider: Slider;
  /** It may pass one of those before it, and so shields nothing behind it. */
  readonly isLoose: boolean;
  readonly before: SliderOnLine | null;
}
