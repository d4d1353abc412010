/*
 * These dungeons are model-written and model-labelled, and no rule has been mended on them. They give
 * the figure in docs/prose.md. Whoever mends a rule on them must measure with new ones.
 */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scoreOf } from "./errata/labelled.js";

test("the manual's figure is that of today's rules", () => {
  const { faults, truths, missed, alarms } = scoreOf("unseen");
  const found = faults - missed.length;
  expect(readFileSync("docs/prose.md", "utf8")).toContain(
    `found ${found} of ${faults} planted faults (${Math.round((100 * found) / faults)}%), ` +
      `and raised ${alarms.length} false alarms on ${truths} true sentences`,
  );
}, 120_000);
