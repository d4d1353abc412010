// The files in tests/fixtures/v1 must open in every later release. Add to them; never change them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { IDIOMS, NUMBER_WORDS, RELATIONS } from "../../grammar/everyday.js";
import { LIGHTS, NOUNS } from "../../grammar/vocabulary.js";
import { FILLERS, PLURALS, SPELLINGS, SUFFIXES } from "../../grammar/words.js";
import { textOf } from "../../src/base/diagnostics/span.js";
import { ROOT, runIn } from "../support/cli.js";
import { modelOf } from "../statements/support.js";

const FOLDER = join(ROOT, "tests/fixtures/v1");
const FILES = readdirSync(FOLDER).filter((name) => name.endsWith(".dungeon.md"));

const statements = FILES.flatMap((name) =>
  modelOf(readFileSync(join(FOLDER, name), "utf8")).document.sections.flatMap(({ blocks }) =>
    blocks.flatMap((block) => block.statements),
  ),
);

test.each(FILES)("%s checks without errors", async (name) => {
  const { status, out } = await runIn(FOLDER, ["check", name, "--format", "json"]);
  expect(JSON.parse(out).filter(({ severity }: any) => severity === "error")).toEqual([]);
  expect(status).toBe(0);
});

test("they hold every statement", () => {
  expect([...new Set(statements.map(({ noun }) => noun))].sort()).toEqual(
    Object.keys(NOUNS).sort(),
  );
});

test("they hold every word, in every spelling", () => {
  const text = statements.map(({ span }) => textOf(span).replace(/"[^"]*"/g, "")).join("\n");
  const spellings = [...SPELLINGS.keys()].filter((word) => !PLURALS.has(word));
  const everyday = [IDIOMS, NUMBER_WORDS, RELATIONS].flatMap((table) => [...table.keys()]);
  const words = [
    ...spellings,
    ...everyday,
    ...FILLERS,
    ...SUFFIXES.keys(),
    ...Object.keys(LIGHTS["5e"]),
  ];
  expect(
    words.filter((word) => !new RegExp(`(?<![\\w-])${word}(?![\\w-])`, "i").test(text)),
  ).toEqual([]);
});
