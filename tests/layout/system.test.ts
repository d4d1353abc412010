import fc from "fast-check";
import { expect, test } from "vitest";
import { System, valueOf } from "../../src/layout/solve/system.js";

const UNKNOWNS = 4;

const constraint = fc.record({
  low: fc.nat(UNKNOWNS - 1),
  high: fc.nat(UNKNOWNS - 1),
  gap: fc.integer({ min: -2, max: 2 }),
  weight: fc.constantFrom(1, 2, 5, Infinity),
  withdrawn: fc.constantFrom(false, false, false, true),
});

type Constraint = typeof constraint extends fc.Arbitrary<infer T> ? T : never;

function costOf(constraints: Constraint[], values: number[]) {
  return constraints.reduce((sum, { low, high, gap, weight }) => {
    const lack = values[low] + gap - values[high];
    return lack > 0 && low !== high ? sum + weight * lack : sum;
  }, 0);
}

/** By trying every set of values. */
function leastCost(constraints: Constraint[]) {
  const range = Array.from({ length: 13 }, (_, i) => i - 6);
  let least = Infinity;
  for (const a of range)
    for (const b of range)
      for (const c of range) least = Math.min(least, costOf(constraints, [0, a, b, c]));
  return least;
}

test("it refuses only contradictions, and finds the cheapest values", () => {
  const property = fc.property(fc.array(constraint, { maxLength: 12 }), (constraints) => {
    const system = new System<object>();
    const terms = Array.from({ length: UNKNOWNS }, () => system.unknown());
    const held: Constraint[] = [];
    for (const it of constraints.filter(({ low, high }) => low !== high)) {
      const [low, high] = [terms[it.low], terms[it.high]];
      if (it.weight < Infinity) system.wish(low, high, it.gap, it.weight, it);
      else if (system.require(low, high, it.gap, it)) {
        expect(leastCost([...held, it])).toBe(Infinity);
        continue;
      }
      held.push(it);
    }
    for (const it of held) if (it.withdrawn) system.withdraw(it);
    const kept = held.filter(({ withdrawn }) => !withdrawn);
    expect(costOf(kept, terms.map(valueOf))).toBe(leastCost(kept));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
