/*
 * Each dungeon among the fixtures has its meaning in `fixtures/meanings`. A new field may be added
 * there. Any other difference means that someone's file now says something else.
 */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { FRONT_MATTER_KEYS } from "../../src/syntax/front-matter/keys.js";
import { readFrontMatter } from "../../src/syntax/front-matter/read.js";
import { analyse } from "../../src/analyse.js";
import { nodeHost } from "../../src/node/host.js";
import { ROOT } from "../support/cli.js";
import { readerOf, SAMPLE_FILES } from "../support/dungeon.js";
import { meaningOf, placesOf } from "./meaning.js";

const FIXTURES = join(ROOT, "tests/fixtures");
/** These are parts of other files. */
const PARTS = /\/(?:rooms|People|Bestiary)\//;

function pathsIn(folder: string) {
  return readdirSync(join(FIXTURES, folder), { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => statSync(join(FIXTURES, folder, name)).isFile())
    .toSorted();
}

function dungeonsIn(...folders: string[]) {
  return folders
    .flatMap((folder) => pathsIn(folder).map((name) => `${folder}/${name}`))
    .filter((path) => /\.(?:md|txt)$/.test(path) && !PARTS.test(path));
}

const fileAt = (path: string) => ({
  path: basename(path),
  text: readFileSync(join(FIXTURES, path), "utf8"),
});

/** The samples lend their pictures and fonts. */
function opened(path: string) {
  const folder = dirname(path);
  const own = pathsIn(folder).map((name) => [name, readFileSync(join(FIXTURES, folder, name))]);
  const analysis = analyse(
    fileAt(path),
    nodeHost(readerOf({ ...SAMPLE_FILES, ...Object.fromEntries(own) })),
  );
  const unread = analysis.findings.filter(
    ({ severity, code }) =>
      severity === "error" || /^(?:unused-s|missing-(?:image|file))/.test(code),
  );
  expect(unread.map(({ message }) => message)).toEqual([]);
  return analysis;
}

const meaningAt = (path: string) => join(FIXTURES, "meanings", path.replace(/\..*/, ".txt"));
const DUNGEONS = dungeonsIn("v1", "book", "notes");

test.each(DUNGEONS)("%s means what it did", async (path) => {
  await expect(meaningOf(opened(path))).toMatchFileSnapshot(meaningAt(path));
});

test.each(dungeonsIn("pinned"))("%s keeps the map that was pinned", async (path) => {
  await expect(placesOf(opened(path))).toMatchFileSnapshot(meaningAt(path));
});

test("they hold every setting, and each of the values that it lists", () => {
  const stated = DUNGEONS.flatMap((path) =>
    [...readFrontMatter(fileAt(path), []).fields].flatMap(([key, { value }]) => [
      key,
      ...(value.type === "list" ? value.items : [value]).map(
        (item) => `${key}: ${item.type === "text" ? item.text : ""}`,
      ),
    ]),
  );
  const all = [...FRONT_MATTER_KEYS].flatMap(([key, { values = [] }]) => [
    key,
    ...values.map((value) => `${key}: ${value}`),
  ]);
  expect(all.filter((one) => !stated.includes(one))).toEqual([]);
});
