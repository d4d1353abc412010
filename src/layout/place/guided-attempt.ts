/* Where corridors cross, the rooms are solved again, after a plan in which none do (`planar/`). */
import { sum } from "../../base/sum.js";
import { guideFor } from "../planar/guide.js";
import { attempt, type Attempt } from "./attempt.js";
import { CoarseLayout } from "./coarse-layout.js";
import { orderOf, type ConnectedComponent } from "./components.js";
import { PENALTY } from "./penalty.js";
import type { CorridorEdge } from "./problem.js";
import { strategyFor } from "./strategy.js";

/** While the map has a flaw, up to this many guides are followed, within this many steps. */
const [MAX_GUIDES, MAX_STEPS] = [3, 2_000_000];

/** A guide takes many bends to avoid a crossing, so against it each flaw counts this many times. */
const FLAW_WEIGHT = 5;

/** With this many crooked loops, five plain attempts in six have a crossing. */
const MANY_CROOKED = 4;

/** Tells, before any room is placed, whether corridors are likely to cross without a guide. */
export function needsGuide(component: ConnectedComponent): boolean {
  const loops = component.corridors.filter((it) => it.finish).length - component.rooms.length + 1;
  if (loops < MANY_CROOKED) return false;
  const strategy = strategyFor(0, 1);
  const { crooked } = new CoarseLayout(component, orderOf(component, strategy), strategy);
  return crooked.size >= MANY_CROOKED;
}

/** Returns null if no component can have a guide. */
export function guidedAttempt(
  components: readonly ConnectedComponent[],
  corridors: readonly CorridorEdge[],
  budget: number,
): Attempt | null {
  let [best, steps] = [null as Attempt | null, 0];
  for (let n = 0; n < MAX_GUIDES && steps < MAX_STEPS && !(best && isFlawless(best)); n++) {
    const guides = new Map(
      components.flatMap((component) => {
        const guide = guideFor(component, n);
        return guide ? [[component, guide] as const] : [];
      }),
    );
    if (guides.size === 0) break;
    const next = attempt(components, corridors, { ...strategyFor(0, 1), guides }, budget);
    steps += next.steps + sum([...guides.values()].map((guide) => guide.steps));
    if (next.finished && (!best || weightOf(next) < weightOf(best))) best = next;
  }
  return best && { ...best, steps, guided: true };
}

export function isTangled({ flaws, unrouted, finished }: Attempt): boolean {
  return flaws.crossings > 0 || unrouted > 0 || !finished;
}

export function isFlawless(attempt: Attempt): boolean {
  return !isTangled(attempt) && Object.values(attempt.flaws).every((count) => count === 0);
}

/** To be rid of a crossing is not worth a warning that a stair or shaft is out of line. */
export function improvesOn(guided: Attempt, plain: Attempt): boolean {
  if (plain.unrouted === 0 && guided.flaws.misaligned > plain.flaws.misaligned) return false;
  return weightOf(guided) < weightOf(plain);
}

function weightOf({ penalty, flaws }: Attempt): number {
  const flawed = PENALTY.crossing * flaws.crossings + PENALTY.wrongSide * flaws.wrongSides;
  return penalty + (FLAW_WEIGHT - 1) * flawed + PENALTY.clash * flaws.clashes;
}
