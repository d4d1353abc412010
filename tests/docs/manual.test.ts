import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, workspace } from "../support/cli.js";
import { sample } from "../support/dungeon.js";
import { fencesIn } from "../support/fences.js";

const fences = (page: string, language: string) =>
  fencesIn(readFileSync(join(ROOT, page), "utf8"))
    .filter(({ info }) => info === language)
    .map(({ body }) => body);

test("the README shows the sample that its pictures are drawn from", () => {
  expect(fences("README.md", "md")).toEqual([sample("salt-tomb.dungeon.md")]);
});

test("the tutorial's mistake gives the message that it shows", async () => {
  const source = fences("docs/tutorial.md", "md").at(-1)!.replace("north to 2", "north to 22");
  const { out } = await workspace({ "mill.dungeon.md": source }).run("check");
  expect(out).toContain(fences("docs/tutorial.md", "text")[0]);
});

test("the library's examples run", () => {
  const { cwd, write } = workspace({ "tomb.dungeon.md": sample("salt-tomb.dungeon.md") });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules/dungeonkey"), "junction");
  const printed = fences("docs/library.md", "js").map((code) => {
    write("example.mjs", code);
    return execFileSync(process.execPath, ["example.mjs"], { cwd, encoding: "utf8" });
  });
  expect(printed).toEqual(["", "[]\n"]);
  expect(readdirSync(cwd)).toEqual(expect.arrayContaining(["tomb.pdf", "tomb-level-1.svg"]));
});
