import assert from "node:assert/strict";
import { splitLine } from "../../../grammar/lines.js";
import type { Random } from "../../../src/base/random.js";
import { printStatement } from "../../../src/syntax/print.js";
import { readStatement } from "../../../src/syntax/reader/read.js";
import { reached } from "../reach.js";
import { DEBRIS } from "./check.js";

const SCALES = [
  { units: "ft", grid: 5 },
  { units: "m", grid: 1.5 },
] as const;

/** A statement is refused with a reason, or else prints as one that says the same. */
export function readOne(input: string, random: Random) {
  const scale = random.pick(SCALES);
  const [line] = input.split(/[\r\n]/);
  for (const range of splitLine(line, 9).statements) {
    const text = line.slice(range.start, range.end);
    const { phrase, faults } = readStatement(text, scale);
    assert(phrase || faults.length > 0, "A statement is dropped in silence");
    for (const { code, message, hint, start, end } of faults) {
      assert(
        message && hint && !DEBRIS.test(message + hint),
        `${code} is badly worded: ${message} ${hint}`,
      );
      assert(start >= 0 && start <= end && end <= text.length, `${code} has no place`);
    }
    if (!phrase) continue;
    reached.add("sound: statement");
    const printed = printStatement(phrase, scale.units);
    const again = readStatement(printed, scale).phrase;
    assert(again, `A statement prints as one that can't be read: ${printed}`);
    assert.equal(
      printStatement(again, scale.units),
      printed,
      `A statement prints in two ways: ${printed}`,
    );
    assert.deepEqual(said(again), said(phrase), `A statement prints as another: ${printed}`);
  }
}

/** The order of adjectives says nothing. */
function said(phrase: { adjectives?: readonly string[] }) {
  return JSON.parse(JSON.stringify({ ...phrase, adjectives: phrase.adjectives?.toSorted() ?? [] }));
}
