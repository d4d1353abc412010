/* These fixtures are model-written, and the rules were tuned on them: they measure nothing. */
import { expect, test } from "vitest";
import { scoreOf } from "./errata/labelled.js";

test.each([
  ["stat lines and terse notes are read, but not parts, passing states or views", "voices"],
  ["a fault is found in each form of sentence, and a truth of that form passes", "forms"],
])(
  "%s",
  (_, folder) => {
    const { faults, truths, missed, alarms } = scoreOf(folder);
    expect(Math.min(faults, truths)).toBeGreaterThan(40);
    expect({ missed, alarms }).toEqual({ missed: [], alarms: [] });
  },
  60_000,
);
