/*
 * The dungeons in `fixtures/errata/blind` are model-written and model-labelled, without sight of the
 * rules, which have been mended on them since.
 */
import { expect, test } from "vitest";
import { isFaulted, sentencesIn } from "./errata/labelled.js";

test("no true sentence raises an alarm", () => {
  const sound = sentencesIn("blind", "T");
  expect(sound).toHaveLength(218);
  expect(sound.filter(({ text }) => isFaulted(text)).map(({ prose }) => prose)).toEqual([]);
}, 60_000);

test("all but one planted fault are found", () => {
  const faults = sentencesIn("blind", "F");
  expect(faults).toHaveLength(101);
  expect(faults.filter(({ text }) => !isFaulted(text)).map(({ prose }) => prose)).toEqual([
    "Behind the beds, a secret door opens on a crawlway.",
  ]);
}, 60_000);
