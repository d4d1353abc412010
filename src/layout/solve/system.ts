/*
 * Difference constraints, added one at a time. Firm ones hold exactly, or are refused; wishes have
 * a weight, and the values always make the weighted shortfall as small as it can be. This is the
 * out-of-kilter method for minimum-cost flow: the values are its potentials, the forces its flow.
 */
import { EPSILON } from "../../geometry/point.js";
import { slackOf, Wave, type Arc, type Unknown } from "./wave.js";

/** Further than anything can move. */
const FAR = 1e12;

/** An unknown plus a constant. */
export interface Term {
  readonly unknown: Unknown;
  readonly plus: number;
}

/** Why a constraint was refused. */
export interface Contradiction<Reason> {
  /** How much too much it asked for. */
  readonly excess: number;
  /** Those of the constraints that stand against it. */
  readonly reasons: readonly Reason[];
}

export function shifted({ unknown, plus }: Term, by: number): Term {
  return { unknown, plus: plus + by };
}

export function valueOf({ unknown, plus }: Term): number {
  return unknown.value + plus;
}

export class System<Reason> {
  /** The work done so far, by which callers bound their search. */
  steps = 0;
  #unknowns = 0;
  readonly #raise = new Wave(true);
  readonly #lower = new Wave(false);
  readonly #reasons = new Map<Arc, Reason>();
  readonly #arcs = new Map<Reason, Arc[]>();

  unknown(value = 0): Term {
    this.#raise.widen();
    this.#lower.widen();
    return { unknown: { id: this.#unknowns++, value, arcs: [] }, plus: 0 };
  }

  /** Makes `high` at least `low` plus `gap`, unless that contradicts what is firm. */
  require(low: Term, high: Term, gap: number, reason: Reason): Contradiction<Reason> | null {
    const arc = arcOf(low, high, gap, Infinity);
    const lack = -slackOf(arc);
    if (arc.from === arc.to) return lack > EPSILON ? { excess: lack, reasons: [] } : null;
    if (lack > EPSILON) {
      const wave = this.#race(arc, true);
      if (wave.met) {
        const reasons = wave.chain().map((link) => this.#reasons.get(link.arc)!);
        return { excess: lack - wave.reach, reasons };
      }
    }
    this.#add(arc, reason);
    this.#reasons.set(arc, reason);
    return null;
  }

  /** Asks that `high` be at least `low` plus `gap`. `weight` is a whole number. */
  wish(low: Term, high: Term, gap: number, weight: number, reason: Reason): void {
    if (low.unknown !== high.unknown) this.#add(arcOf(low, high, gap, weight), reason);
  }

  /** Asks that the two be equal. */
  attract(a: Term, b: Term, weight: number, reason: Reason): void {
    this.wish(a, b, 0, weight, reason);
    this.wish(b, a, 0, weight, reason);
  }

  /** Takes back all that was required or wished for this reason. */
  withdraw(reason: Reason): void {
    for (const arc of this.#arcs.get(reason)?.toReversed() ?? []) {
      for (const { arcs } of [arc.from, arc.to]) arcs.splice(arcs.lastIndexOf(arc), 1);
      this.#reasons.delete(arc);
      this.#settle({ from: arc.to, to: arc.from, gap: FAR, weight: arc.force, force: 0 });
    }
    this.#arcs.delete(reason);
  }

  #add(arc: Arc, reason: Reason): void {
    this.#settle(arc);
    arc.from.arcs.push(arc);
    arc.to.arcs.push(arc);
    const others = this.#arcs.get(reason);
    if (others) others.push(arc);
    else this.#arcs.set(reason, [arc]);
  }

  /** Moves unknowns and shifts forces until a new arc holds, or has spent its weight. */
  #settle(arc: Arc): void {
    while (arc.force < arc.weight && slackOf(arc) < -EPSILON) {
      const wave = this.#race(arc, false);
      wave.move();
      if (!wave.met) return;
      const chain = wave.chain();
      let force = arc.weight - arc.force;
      for (const { arc: link, pushes } of chain) {
        force = Math.min(force, pushes ? link.weight - link.force : link.force);
      }
      if (force === Infinity) return;
      for (const { arc: link, pushes } of chain) link.force += pushes ? force : -force;
      arc.force += force;
    }
  }

  /** Raising one end is as good as lowering the other, so the side with less to move goes. */
  #race(arc: Arc, firmOnly: boolean): Wave {
    const raise = this.#raise;
    const lower = this.#lower;
    raise.start(arc.to, arc.from, -slackOf(arc), firmOnly);
    lower.start(arc.from, arc.to, -slackOf(arc), firmOnly);
    for (;;) {
      const wave = raise.work <= lower.work ? raise : lower;
      wave.step();
      if (!wave.done) continue;
      this.steps += wave.work;
      return wave;
    }
  }
}

function arcOf(low: Term, high: Term, gap: number, weight: number): Arc {
  return { from: low.unknown, to: high.unknown, gap: low.plus + gap - high.plus, weight, force: 0 };
}
