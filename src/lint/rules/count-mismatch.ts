import { groupBy } from "../../base/group.js";
import { sum } from "../../base/sum.js";
import type { CountClaim } from "../claims/claim.js";
import { claimsOf } from "../claims/index.js";
import { tallyOf, type MapTally } from "../compare/tallies.js";
import { CORRECT_ONE, fromMap } from "../compare/way-wording.js";
import { hallWith } from "../examples.js";
import type { Rule } from "../rule.js";

const hall = hallWith(
  'door north to 2\nsecret door east to 3\npillar 8 around\nmonster 3 "goblin"',
);

/** Authors single out so many, or fewer, without a word of the rest. */
const FEW = 2;
/** How far past twice the map's number a count of ways or features is no longer a slip. */
const FAR_OUT = 10;

export const countMismatch: Rule = {
  severity: "hint",
  isStrict: true,
  summary: "The text counts doors, features or creatures, and the map has another number.",
  explanation: `A count may leave out secret doors, and may take in a false one. One that picks some out of many, as
in "two of the pillars" or "two goblins stand by the door", can only be too high. A feature that
isn't on the map at all, or whose number the layout chose, isn't counted.`,
  faulty: [
    hall("Six pillars hold up the roof."),
    hall("There are five doors."),
    hall("Four goblins play at dice."),
  ],
  sound: [
    hall("Eight pillars hold up the roof."),
    hall("> There are two doors."),
    hall("Two of the pillars are cracked."),
    hall("Two goblins play at dice, and the other sleeps."),
    hall("Two goblins stand by the door."),
    hall("Five goblin skulls hang from a nail."),
  ],
  needs: "routes",

  *find(context) {
    for (const claims of claimsOf(context, "count")) {
      const counted = claims.flatMap((claim) => {
        const tally = tallyOf(claim, context);
        return tally ? [{ claim, tally }] : [];
      });
      for (const alike of groupBy(counted, ({ tally }) => tally.noun).values()) {
        const total = sum(alike.map(({ claim }) => (claim.isStray ? 0 : claim.count)));
        // Once the text has them all, a smaller number is of some of them.
        const hasAll = alike.some(
          ({ claim, tally }) => fits(claim.count, tally) || fits(total, tally),
        );
        for (const { claim, tally } of alike) {
          const { count } = claim;
          if (claim.isStray || fits(count, tally) || mayBeTrue(claim, tally, hasAll)) continue;
          const { least, most, spans } = tally;
          const found =
            count < least && least < most
              ? `at least ${least}`
              : least < most
                ? `at most ${most}`
                : most || "none";
          yield {
            span: claim.span(),
            message: `The text counts ${count} of "${tally.noun}", but the map has ${found}.`,
            hint: CORRECT_ONE,
            related: spans.slice(0, 1).flatMap(fromMap),
          };
        }
      }
    }
  },
};

/** A slip is seldom far out, so a number that is needs the plainest wording to count as one. */
function mayBeTrue(claim: CountClaim, { least, most, groups }: MapTally, hasAll: boolean): boolean {
  const { count, scene, isPartial, isTotal } = claim;
  // "One door" may be any door at all, in a list of junk.
  if (count === 1 && isPartial) return true;
  // No slip makes three doors forty.
  if (claim.of && count > 2 * most + FAR_OUT) return true;
  if (count > most) return groups.includes(count) || (count > 2 * most + 1 && scene !== "whole");
  if (isPartial || (!isTotal && (hasAll || groups.includes(count)))) return true;
  return count <= FEW || count <= least / 2 ? scene !== "whole" : scene === "none";
}

function fits(count: number, { least, most }: MapTally): boolean {
  return count >= least && count <= most;
}
