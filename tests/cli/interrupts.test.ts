import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, workspace } from "../support/cli.js";

const PARTS = [10, 20, 30, 40];

/** Has the process signal itself just before a chosen call of a function of `fs`. */
const SABOTEUR = `
const fs = require("node:fs");
let [name, left, signal] = process.env.STRIKE.split(" ");
const real = fs[name];
fs[name] = (...args) => {
  if (--left === 0) process.kill(process.pid, signal);
  return real(...args);
};`;

function dungeon() {
  const part = (number: number) =>
    `### ${number}. Cell\n\n\`\`\`map\nroom   20\ntrapdoor F to outside\n\`\`\`\n\nSee room 10.\n`;
  const folder = workspace({
    "tomb.dungeon.md": "---\ninclude: rooms/*.md\n---\n\n# Tomb\n\nStart in room 40.\n",
    "strike.cjs": SABOTEUR,
    ...Object.fromEntries(PARTS.map((number) => [`rooms/${number}.md`, part(number)])),
  });
  const names = () => readdirSync(folder.cwd, { recursive: true, encoding: "utf8" }).sort();
  return {
    ...folder,
    names,
    state: () => names().flatMap((name) => (name === "rooms" ? [] : [name, folder.read(name)])),
    struck: (strike: string, ...args: string[]) =>
      spawnSync(process.execPath, ["-r", "./strike.cjs", BIN, ...args, "tomb.dungeon.md"], {
        cwd: folder.cwd,
        env: { ...process.env, STRIKE: strike },
      }).signal,
  };
}

async function stateAfter(...args: string[]) {
  const { run, state } = dungeon();
  await run(...args, "tomb.dungeon.md");
  expect(state()).not.toEqual(dungeon().state());
  return state();
}

const COMMANDS = [["renumber"], ["pin"], ["fmt"], ["check", "--fix"]];

test.each([
  ["renameSync 3", "SIGINT"],
  ["fchmodSync 2", "SIGTERM"],
])("at %s, %s lets the change finish and then ends the command", async (call, signal) => {
  const { struck, state } = dungeon();
  expect(struck(`${call} ${signal}`, "renumber")).toBe(signal);
  expect(state()).toEqual(await stateAfter("renumber"));
});

test("Ctrl+C lets a build finish writing, and then ends it", () => {
  const { struck, names } = dungeon();
  expect(struck("renameSync 1 SIGINT", "build", "--to", "pdf")).toBe("SIGINT");
  expect(names().filter((name) => name.startsWith("out"))).toEqual([
    "out",
    join("out", "tomb.pdf"),
  ]);
});

test.each(COMMANDS)("the next command finishes a killed `%s`", async (...args) => {
  const { struck, state, run } = dungeon();
  expect(struck("renameSync 3 SIGKILL", ...args)).toBe("SIGKILL");
  expect((await run("check")).err).toContain("was cut short. It is now finished.");
  expect(state()).toEqual(await stateAfter(...args));
  expect((await run("check")).err).toBe("");
});

test("a change that is killed before any file is replaced is undone", async () => {
  const { struck, state, run } = dungeon();
  struck("fchmodSync 3 SIGKILL", "renumber");
  expect((await run("fmt", "--check", "rooms/20.md")).err).toContain("It is now undone.");
  expect(state()).toEqual(dungeon().state());
});

test("a file that is edited after the kill keeps both texts", async () => {
  const { struck, run, write, read, names } = dungeon();
  struck("renameSync 3 SIGKILL", "renumber");
  write("rooms/40.md", "### 40. Rewritten\n");
  const { status, err } = await run("stats", "tomb.dungeon.md");
  expect([status, read("rooms/40.md")]).toEqual([2, "### 40. Rewritten\n"]);
  const staged = names().filter((name) => name.endsWith(".tmp"));
  expect(staged.map(read).join()).toMatch(/^### 4\. Cell/);
  expect(err).toContain(`has been edited since. Its changed text is in ${staged.join()}:`);
});

test("a journal from elsewhere touches no file that has no staged text beside it", async () => {
  const files = [{ path: "../notes.md", was: "" }];
  const { run, read } = workspace({
    "notes.md": "Mine.",
    "gift/tomb.dungeon.md": "### 1. Hall\n\nDust.\n",
    "gift/.dungeonkey-finish.json": JSON.stringify({ pid: process.pid, files }),
  });
  expect([(await run("check", "gift")).status, read("notes.md")]).toEqual([0, "Mine."]);
});

test.each(COMMANDS)("`%s` refuses a read-only file, and changes no other", async (...args) => {
  const { cwd, run, state } = dungeon();
  chmodSync(join(cwd, "rooms/30.md"), 0o444);
  const { status, err } = await run(...args, "tomb.dungeon.md");
  expect([status, err]).toEqual([2, expect.stringContaining("30.md: it is read-only")]);
  expect(state()).toEqual(dungeon().state());
});
