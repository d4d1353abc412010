/* What the commands have stored must open in every later release. */
import { readFileSync, renameSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../support/cli.js";

const fixture = (path: string) => readFileSync(join(ROOT, "tests/fixtures", path), "utf8");

function copyOf(folder: string, ...names: string[]) {
  return workspace(Object.fromEntries(names.map((name) => [name, fixture(`${folder}/${name}`)])));
}

test("a maze's progress keeps its party, who play on", async () => {
  const { run } = copyOf("maze-party", "hedge.dungeon.md", "hedge.maze.json");
  const play = async (...args: string[]) =>
    JSON.parse((await run("maze", "hedge.dungeon.md", ...args, "--json")).out);
  expect(await play("status")).toMatchObject({
    seed: "7",
    moves: 3,
    room: { name: "Gate" },
    found: [
      { name: "Gate", visits: 2, trap: null },
      { name: "Arbour", visits: 1, trap: "seen" },
      { name: "Pond", visits: 1, trap: "sprung" },
    ],
    paths: [
      ["1:1", "1:3"],
      ["1:2", "1:1"],
    ],
  });
  expect(await play("explore", "--rolls", "9,9")).toMatchObject({
    jobs: [{ total: 10 }, { total: 6 }, { total: 7 }],
    room: { name: "Heart" },
  });
});

test.each([
  ["finish", "finished", "### 2. Yard\n\nMud.\n"],
  ["undo", "undone", "### 7. Yard\n\nMud.\n"],
])("a journal left to %s is %s", async (name, outcome, yard) => {
  const files = ["keep.md", "journal.json", "rooms/yard.md", "rooms/.dungeonkey-4242-1.tmp"];
  const { cwd, run, read } = copyOf("journal", ...files);
  // An old journal is no longer being written, whoever has its process id now.
  utimesSync(join(cwd, "journal.json"), 0, 0);
  renameSync(join(cwd, "journal.json"), join(cwd, `.dungeonkey-${name}.json`));
  expect((await run("check", "keep.md")).err).toContain(`It is now ${outcome}.`);
  expect(read("rooms/yard.md")).toBe(yard);
  expect(readdirSync(cwd, { recursive: true })).toHaveLength(3);
});
