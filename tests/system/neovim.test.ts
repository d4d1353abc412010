import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, ROOT, workspace } from "../support/cli.js";
import { rooms } from "../support/dungeon.js";
import { fencesIn } from "../support/fences.js";

const DRIVE = `
vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end)
local found = vim.diagnostic.get(0)[1] or {}
vim.api.nvim_win_set_cursor(0, { 4, 14 })
vim.cmd("normal gd")
vim.wait(60000, function() return vim.fn.line(".") ~= 4 end)
vim.fn.writefile({ tostring(found.code) .. " " .. tostring(found.lnum), vim.fn.getline(".") }, "seen.txt")
vim.cmd("qall!")`;

test("Neovim, set up from the manual, shows a diagnostic and jumps to a room", () => {
  const setUp = fencesIn(readFileSync(join(ROOT, "docs/editors.md"), "utf8")).find(
    ({ info }) => info === "lua",
  )!;
  const { cwd, read } = workspace({
    "init.lua": setUp.body,
    "drive.lua": DRIVE,
    "a.md": rooms("door north to 2\ntrapdoor C", "room"),
    "bin/dungeonkey": `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`,
  });
  chmodSync(join(cwd, "bin/dungeonkey"), 0o755);
  const env = { HOME: cwd, PATH: join(cwd, "bin") + delimiter + process.env.PATH };
  execFileSync("nvim", ["--headless", "-u", "init.lua", "a.md", "-c", "luafile drive.lua"], {
    cwd,
    env,
    timeout: 150_000,
    stdio: "pipe",
  });
  expect(read("seen.txt")).toBe("ambiguous-trapdoor 4\n### 2. Place\n");
});
