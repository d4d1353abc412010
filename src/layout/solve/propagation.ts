import TinyQueue from "tinyqueue";
import { EPSILON } from "../../base/geometry/point.js";

export interface Variable {
  readonly id: number;
  value: number;
  readonly arcs: Arc[];
}

/**
 * An arc says that `to` is at least `from` plus `gap`. Each square that it falls short costs
 * `weight`. Its `flow` is 0 while it is slack, and equals its weight while it falls short.
 */
export interface Arc {
  readonly from: Variable;
  readonly to: Variable;
  readonly gap: number;
  readonly weight: number;
  flow: number;
  readonly reason: unknown;
}

export function slackOf({ from, to, gap }: Arc): number {
  return to.value - from.value - gap;
}

/**
 * This is Dijkstra's search for all that must move when one variable does. A variable's distance is
 * how far the first can go before it takes that one along. The search runs a step at a time, so
 * that two can take turns.
 */
export class PropagationSearch {
  /** This counts the arcs looked at so far, and those of the next variable. */
  work = 0;
  /** The first variable can move this far: the limit, or less if it would take the goal along. */
  maxMove = 0;
  reachedGoal = false;
  done = false;
  readonly #distances: number[] = [];
  readonly #parentArcs: (Arc | null)[] = [];
  /**
   * A variable's mark is `#round` once this search has seen it, and one more once it is reached.
   */
  readonly #marks: number[] = [];
  #queue = newQueue();
  /** These are in order of distance. Those from `#next` on are reached, but not yet expanded. */
  #reached: Variable[] = [];
  #next = 0;
  #round = 0;
  #goal!: Variable;
  #hardOnly = false;

  constructor(readonly raising: boolean) {}

  /** Makes room for one more variable. */
  addVariable(): void {
    this.#distances.push(0);
    this.#parentArcs.push(null);
    this.#marks.push(0);
  }

  start(first: Variable, goal: Variable, limit: number, hardOnly: boolean): void {
    this.#round += 2;
    if (this.#queue.length > 0) this.#queue = newQueue();
    this.#reached = [first];
    this.#next = 0;
    this.#goal = goal;
    this.#hardOnly = hardOnly;
    this.#marks[first.id] = this.#round + 1;
    this.#distances[first.id] = 0;
    this.#parentArcs[first.id] = null;
    this.work = first.arcs.length;
    this.maxMove = limit;
    this.reachedGoal = this.done = false;
  }

  step(): void {
    const variable = this.#reached[this.#next++]!;
    const distance = this.#distances[variable.id]!;
    const { arcs } = variable;
    const [marks, reached, raising] = [this.#marks, this.#round + 1, this.raising];
    for (let i = 0; i < arcs.length; i++) {
      const arc = arcs[i]!;
      const { from, to } = arc;
      const pushes = (from === variable) === raising;
      // An arc pushes until it is saturated, and drags only while it carries some flow.
      if (
        this.#hardOnly ? !pushes || arc.weight < Infinity : arc.flow === (pushes ? arc.weight : 0)
      )
        continue;
      const other = from === variable ? to : from;
      if (marks[other.id] === reached) continue;
      const slack = pushes ? to.value - from.value - arc.gap : arc.gap - (to.value - from.value);
      this.#relax(other, arc, slack < EPSILON ? distance : distance + slack, slack < EPSILON);
      if (this.done) return;
    }
    if (this.#next === this.#reached.length) this.#advance();
    this.work += 1 + (this.#reached[this.#next]?.arcs.length ?? 0);
  }

  /** Moves the first variable by `maxMove`, and the others as far as they must. */
  move(): void {
    const sign = this.raising ? 1 : -1;
    for (let i = 0; i < this.#reached.length; i++) {
      const variable = this.#reached[i]!;
      const move = this.maxMove - this.#distances[variable.id]!;
      if (move > 0) variable.value += sign * move;
    }
  }

  /** Returns the path that reached the goal, and whether each of its arcs pushes or drags. */
  path(): { arc: Arc; pushes: boolean }[] {
    const path = [];
    for (let at = this.#goal, arc = this.#parentArcs[at.id]; arc; arc = this.#parentArcs[at.id]) {
      path.push({ arc, pushes: (arc.to === at) === this.raising });
      at = arc.to === at ? arc.from : arc.to;
    }
    return path;
  }

  #relax(variable: Variable, arc: Arc, distance: number, atOnce: boolean): void {
    if (distance > this.maxMove - EPSILON) return;
    const seen = this.#marks[variable.id] === this.#round;
    if (seen && !atOnce && this.#distances[variable.id]! <= distance) return;
    this.#marks[variable.id] = this.#round;
    this.#distances[variable.id] = distance;
    this.#parentArcs[variable.id] = arc;
    if (atOnce) this.#markReached(variable);
    else this.#queue.push({ variable, distance });
  }

  #advance(): void {
    let variable = this.#queue.pop()?.variable;
    while (variable && this.#marks[variable.id] !== this.#round)
      variable = this.#queue.pop()?.variable;
    if (variable) this.#markReached(variable);
    else this.done = true;
  }

  #markReached(variable: Variable): void {
    this.#marks[variable.id] = this.#round + 1;
    this.#reached.push(variable);
    if (variable !== this.#goal) return;
    this.maxMove = this.#distances[variable.id]!;
    this.reachedGoal = this.done = true;
  }
}

interface QueuedVariable {
  readonly variable: Variable;
  readonly distance: number;
}

function newQueue(): TinyQueue<QueuedVariable> {
  return new TinyQueue<QueuedVariable>([], (a, b) => a.distance - b.distance);
}
