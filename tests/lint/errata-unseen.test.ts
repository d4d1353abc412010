/*
 * These dungeons are model-written and model-labelled, and no rule has been mended on them. They give
 * the figure in docs/prose.md. Whoever mends a rule on them must measure with new ones.
 */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scoreOf } from "./errata/labelled.js";

test("the manual's figure is that of today's rules", () => {
  const [a, b] = ["ferry", "candles"].map(scoreOf);
  const faults = a.faults + b.faults;
  const found = faults - a.missed.length - b.missed.length;
  const alarms = a.alarms.length + b.alarms.length;
  expect(readFileSync("docs/prose.md", "utf8")).toContain(
    `found ${found} of ${faults} planted faults (${Math.round((100 * found) / faults)}%), ` +
      `and raised ${alarms} false alarms on ${a.truths + b.truths} true sentences`,
  );
}, 60_000);
