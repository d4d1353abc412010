import { seeded } from "../../support/random.js";

/** How one attempt at a level differs from the others. */
export interface Tactic {
  /** Bring in the rooms on loops before those that hang off them. */
  readonly loopsFirst: boolean;
  /** What it costs to part two rooms against the sketch, in squares. */
  readonly trust: number;
  /** Reconsider which side two rooms were parted on before giving up a straight corridor. */
  readonly flipsFirst: boolean;
  /** Line up ways up and down even where corridors must then bend. */
  readonly bendsForWays: boolean;
  /** Squares of rock between rooms. Three leave a way through for routed corridors. */
  readonly rock: number;
  jitter(most: number): number;
  shuffled<T>(items: readonly T[]): readonly T[];
}

/** The first two attempts leave nothing to chance. */
export function tacticFor(attempt: number, rock: number): Tactic {
  const random = attempt < 2 ? null : seeded(attempt);
  return {
    loopsFirst: attempt % 3 !== 0,
    trust: [6, 0, 3][attempt % 3]!,
    flipsFirst: attempt % 2 === 1,
    bendsForWays: attempt % 4 === 1 || attempt % 4 === 2,
    rock,
    jitter: (most) => (random ? (most * random.int(0, 1000)) / 1000 : 0),
    shuffled: (items) => random?.shuffled(items) ?? items,
  };
}
