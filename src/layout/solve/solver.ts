/*
 * The solver keeps numeric variables that satisfy difference constraints, each of the form "`high`
 * is at least `low` plus `gap`". A hard constraint (`require`) holds exactly, or is refused. A soft
 * one (`prefer`) has a weight, and the values always make the weighted sum of the shortfalls as
 * small as it can be. Constraints come and go one at a time, and the values are a solution after
 * each call.
 *
 * Each constraint is an arc between two variables. If a new arc doesn't hold, its high end must
 * rise or its low end fall, and take other variables along. Dijkstra's search over the arcs' slack
 * finds which of them move, and how far. Two searches run in turns, one from each end, and the
 * first to finish is used, so the work depends on the smaller side.
 *
 * A search may reach the arc's other end, so that moving further gains nothing. If the new arc and
 * all of that path are hard, they form a contradiction: the constraint is refused, and the caller
 * gets the reasons of the arcs on the path. Otherwise flow is sent round the cycle until some arc
 * on it is saturated or emptied, which frees that arc, and the search runs again. Retracting a
 * constraint sends its flow back in the same way.
 *
 * This is the out-of-kilter method for minimum-cost flow. The values are its node potentials, and
 * the weights are its capacities.
 */
import { EPSILON } from "../../base/geometry/point.js";
import { append } from "../../base/group.js";
import { slackOf, PropagationSearch, type Arc, type Variable } from "./propagation.js";

/** This is further than anything can move. */
const UNREACHABLE_GAP = 1e12;

/** A term is a variable plus a constant. */
export interface Term {
  readonly variable: Variable;
  readonly offset: number;
}

/** A contradiction tells why a constraint was refused. */
export interface Contradiction<Reason> {
  /** The constraint's gap was too large by this much. */
  readonly excess: number;
  /** These are the reasons of the constraints that stand against it. */
  readonly reasons: readonly Reason[];
}

export function shifted({ variable, offset }: Term, by: number): Term {
  return { variable, offset: offset + by };
}

export function valueOf({ variable, offset }: Term): number {
  return variable.value + offset;
}

export class ConstraintSolver<Reason> {
  /** Callers bound their search by this count of the work done so far. */
  steps = 0;
  #variables = 0;
  readonly #raise = new PropagationSearch(true);
  readonly #lower = new PropagationSearch(false);
  readonly #arcs = new Map<Reason, Arc[]>();

  variable(value = 0): Term {
    this.#raise.addVariable();
    this.#lower.addVariable();
    return { variable: { id: this.#variables++, value, arcs: [] }, offset: 0 };
  }

  /** Makes `high` at least `low` plus `gap`, unless that contradicts the hard constraints. */
  require(low: Term, high: Term, gap: number, reason: Reason): Contradiction<Reason> | null {
    const arc = arcOf(low, high, gap, Infinity, reason);
    const shortfall = -slackOf(arc);
    if (arc.from === arc.to) return shortfall > EPSILON ? { excess: shortfall, reasons: [] } : null;
    if (shortfall > EPSILON) {
      const search = this.#searchFromBothEnds(arc, true);
      if (search.reachedGoal) {
        const reasons = search.path().map((step) => step.arc.reason as Reason);
        return { excess: shortfall - search.maxMove, reasons };
      }
    }
    this.#add(arc, reason);
    return null;
  }

  /** Asks that `high` be at least `low` plus `gap`. `weight` is a whole number. */
  prefer(low: Term, high: Term, gap: number, weight: number, reason: Reason): void {
    if (low.variable !== high.variable) this.#add(arcOf(low, high, gap, weight, reason), reason);
  }

  /** Asks that the two be equal. */
  attract(a: Term, b: Term, weight: number, reason: Reason): void {
    this.prefer(a, b, 0, weight, reason);
    this.prefer(b, a, 0, weight, reason);
  }

  /** Removes all that was required or preferred for this reason. What has none is there to stay. */
  retract(reason: NonNullable<Reason>): void {
    for (const arc of this.#arcs.get(reason)?.toReversed() ?? []) {
      arc.from.arcs.splice(arc.from.arcs.lastIndexOf(arc), 1);
      arc.to.arcs.splice(arc.to.arcs.lastIndexOf(arc), 1);
      if (arc.flow === 0) continue;
      this.#augment({
        from: arc.to,
        to: arc.from,
        gap: UNREACHABLE_GAP,
        weight: arc.flow,
        flow: 0,
        reason,
      });
    }
    this.#arcs.delete(reason);
  }

  #add(arc: Arc, reason: Reason): void {
    this.#augment(arc);
    arc.from.arcs.push(arc);
    arc.to.arcs.push(arc);
    if (reason !== null) append(this.#arcs, reason, arc);
  }

  /** Moves variables and sends flow until a new arc holds, or is saturated. */
  #augment(arc: Arc): void {
    while (arc.flow < arc.weight && slackOf(arc) < -EPSILON) {
      const search = this.#searchFromBothEnds(arc, false);
      search.move();
      if (!search.reachedGoal) return;
      const path = search.path();
      let flow = arc.weight - arc.flow;
      for (const { arc: step, pushes } of path) {
        flow = Math.min(flow, pushes ? step.weight - step.flow : step.flow);
      }
      if (flow === Infinity) return;
      for (const { arc: step, pushes } of path) step.flow += pushes ? flow : -flow;
      arc.flow += flow;
    }
  }

  /** Raising one end is as good as lowering the other, so the side with less to move is chosen. */
  #searchFromBothEnds(arc: Arc, hardOnly: boolean): PropagationSearch {
    const raise = this.#raise;
    const lower = this.#lower;
    const shortfall = -slackOf(arc);
    raise.start(arc.to, arc.from, shortfall, hardOnly);
    lower.start(arc.from, arc.to, shortfall, hardOnly);
    for (;;) {
      const search = raise.work <= lower.work ? raise : lower;
      search.step();
      if (!search.done) continue;
      this.steps += search.work;
      return search;
    }
  }
}

function arcOf(low: Term, high: Term, gap: number, weight: number, reason: unknown): Arc {
  return {
    from: low.variable,
    to: high.variable,
    gap: low.offset + gap - high.offset,
    weight,
    flow: 0,
    reason,
  };
}
