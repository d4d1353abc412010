/* `fixtures/errata/voices` is model-written, and the rules were tuned on it: it measures nothing. */
import { expect, test } from "vitest";
import { isFaulted, sentencesIn } from "./errata/labelled.js";

test.each([
  ["a part, a passing state or a view into another room raises no alarm", "T"],
  ["a fault is found in a stat line, a label or a terse note", "F"],
] as const)(
  "%s",
  (_, label) => {
    const sentences = sentencesIn("voices", label);
    expect(sentences.length).toBeGreaterThan(40);
    const wrong = sentences.filter(({ text }) => isFaulted(text) !== (label === "F"));
    expect(wrong.map(({ prose }) => prose)).toEqual([]);
  },
  60_000,
);
