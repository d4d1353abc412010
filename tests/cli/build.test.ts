import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { painter } from "../../src/base/diagnostics/terminal.js";
import { progressBar } from "../../src/node/cli/progress.js";
import { BIN, workspace } from "../support/cli.js";
import { built, rooms, sample, SAMPLES, SAMPLE_FILES } from "../support/dungeon.js";
import { png } from "../support/images.js";

const TOMB = sample("salt-tomb.dungeon.md");
const listed = (cwd: string, folder = "out") => readdirSync(join(cwd, folder)).toSorted();

test.each(SAMPLES)("%s checks clean and builds", async (name) => {
  const { run } = workspace({ [name]: sample(name), ...SAMPLE_FILES });
  expect(await run("check", name, "--format", "json")).toMatchObject({ status: 0, out: "[]\n" });
  expect(await run("build", name)).toMatchObject({
    status: 0,
    err: "",
    out: expect.stringContaining(name.replace("dungeon.md", "pdf")),
  });
});

test("the bundle's cut libraries write the same PDF as the whole ones", async () => {
  // Accented letters are composite glyphs, and a PDF's strings escape brackets and backslashes.
  const text = "---\ntitle: Up) and (down \\ out\n---\n\n### 1. Café (old)\n\nÅngström’s ½ señor.";
  const { cwd } = workspace({ "a.md": text });
  expect(spawnSync(process.execPath, [BIN, "build", "a.md"], { cwd }).status).toBe(0);
  const files = await built(text, { file: "a.md", to: ["pdf"] });
  expect(readFileSync(join(cwd, "out/a.pdf")).equals(files["a.pdf"])).toBe(true);
});

test("init writes a dungeon that checks clean and builds, and overwrites nothing", async () => {
  const { run, read, write } = workspace();
  await run("init");
  expect((await run("check", "--format", "json")).out).toBe("[]\n");
  expect((await run("fmt", "--check")).status).toBe(0);
  expect((await run("build", "my.dungeon.md")).status).toBe(0);
  write("my.dungeon.md", "mine");
  expect(await run("init")).toMatchObject({ status: 2, err: expect.stringContaining("--force") });
  expect(read("my.dungeon.md")).toBe("mine");
  expect((await run("init", "--force")).status).toBe(0);
});

test.each([
  [[], ["tomb-level-1.svg", "tomb.pdf"]],
  [
    ["--to", "json,png,uvtt,tiles"],
    ["tomb-level-1-tiles.pdf", "tomb-level-1.dd2vtt", "tomb-level-1.png", "tomb.json"],
  ],
  [["--player"], ["tomb-level-1-player.svg"]],
  [
    ["--overlay", "--to", "svg,png"],
    ["tomb-level-1-overlay.png", "tomb-level-1-overlay.svg"],
  ],
])("build %j names its files", async (flags, names) => {
  const { run, cwd } = workspace({ "tomb.dungeon.md": TOMB });
  await run("build", "tomb.dungeon.md", "-o", "a/b", ...flags);
  expect(listed(cwd, "a/b")).toEqual(names);
});

test("the bytes don't depend on the clock, locale or folder", async () => {
  const [first, second] = [workspace({ "a.md": TOMB }), workspace({ "a.md": TOMB })];
  await first.run("build", "a.md", "--to", "pdf,svg,json,png");
  await sleep(1100);
  const env = { LC_ALL: "tr_TR.UTF-8", TZ: "Asia/Tokyo" };
  spawnSync(
    process.execPath,
    [
      BIN,
      "build",
      join(second.cwd, "a.md"),
      "-o",
      join(second.cwd, "out"),
      "--to",
      "pdf,svg,json,png",
    ],
    { env },
  );
  expect(listed(second.cwd)).toHaveLength(4);
  for (const name of listed(second.cwd))
    expect(second.bytes(`out/${name}`).equals(first.bytes(`out/${name}`)), name).toBe(true);
});

describe("bad input", () => {
  test.each([
    [["build", "gone.md"], 2, "Can't read gone.md: there is no such file."],
    [["build", "folder"], 2, "it is a folder"],
    [["build", "map.png"], 2, "it is a binary file"],
    [["build", "yaml.md"], 1, "yaml.md:2"],
    [["check", "empty.md"], 0, "no-rooms"],
    [["build", "a.md", "-o", "a.md/out"], 2, "Can't write a.md/out/a.pdf"],
    [["build", "a.md", "--to", "gif"], 2, 'There is no format "gif"'],
    [["build", "a.md", "--paper", "a3"], 2, "letter, a4, a5"],
    [["build", "a.md", "--player", "--overlay"], 2, "one or the other"],
    [["build", "a.md", "--player", "--to", "pdf"], 2, "nothing to write"],
    [["biuld"], 2, "Did you mean build?"],
    [[], 2, "Usage"],
  ])("%j exits with %i", async (args, expected, message) => {
    const files = {
      "a.md": TOMB,
      "folder/x": "",
      "map.png": png(2, 2),
      "empty.md": "",
      "yaml.md": `---\ntitle: "a" b\n---\n${rooms("room")}`,
    };
    const { status, out, err } = await workspace(files).run(...args);
    expect([status, out + err]).toEqual([expected, expect.stringContaining(message)]);
    expect(out + err).not.toMatch(/bug in|\.[jt]s:\d/);
  });

  test("an error shows its line, a caret and a hint, and earlier outputs stay", async () => {
    const { run, write, read } = workspace({ "a.md": rooms("room") });
    await run("build", "a.md", "--to", "svg");
    const earlier = read("out/a-level-1.svg");
    write("a.md", rooms("trapdoor C"));
    const { status, out, err } = await run("build", "a.md", "--to", "svg");
    expect([status, out, read("out/a-level-1.svg")]).toEqual([1, "", earlier]);
    expect(err).toMatch(
      /^a\.md:4:10: error\[ambiguous-trapdoor\].*\n +4 \| trapdoor C\n +\| {10}\^\n {2}hint: /,
    );
    expect(err).toMatch(/(?=[^]*ceiling)(?=[^]*concealed)[^]*Stopped by 1 error\./);
  });

  test("a link doesn't lead a read or a write outside", async () => {
    const { run, cwd, read, write } = workspace({
      "secret.md": "### 2. Private\nText.",
      "in/a.md": `---\ninclude: b.md\n---\n${rooms("room")}`,
    });
    symlinkSync("../secret.md", join(cwd, "in/b.md"));
    expect(await run("build", "in/a.md")).toMatchObject({
      status: 1,
      err: expect.stringContaining("outside the dungeon's folder"),
    });
    write("in/a.md", rooms("room"));
    mkdirSync(join(cwd, "out"));
    symlinkSync("../secret.md", join(cwd, "out/a.json"));
    await run("build", "in/a.md", "--to", "json");
    expect(read("secret.md")).toBe("### 2. Private\nText.");
  });

  test("a level's name can't steer an output", async () => {
    const { run, cwd } = workspace({ "a.md": `## Level 2: ../../x\n${rooms("room")}` });
    await run("build", "a.md", "--to", "svg");
    expect(listed(cwd)).toEqual(["a-level-2.svg"]);
  });
});

test("check loads no package, and only PNG loads resvg", () => {
  const probe =
    'process.on("exit", () => require("fs").writeFileSync("loaded", Object.keys(require.cache).join()));';
  const { cwd, read } = workspace({ "a.md": sample("stadtkeller.dungeon.md"), "probe.cjs": probe });
  const loaded = (...args: string[]) => {
    expect(spawnSync(process.execPath, ["-r", "./probe.cjs", BIN, ...args], { cwd }).status).toBe(
      0,
    );
    return read("loaded");
  };
  expect(loaded("check", "a.md")).not.toContain("node_modules");
  expect(loaded("build", "a.md")).not.toContain("resvg");
  expect(loaded("build", "a.md", "--to", "png")).toContain("resvg");
});

test.each([
  ["the engine that made it", "", "used"],
  ["another patch release", 'redefine(process.versions, "node", "20.20.99")', "passed over"],
  ["another platform", 'redefine(process, "platform", "aix")', "passed over"],
  ["another architecture", 'redefine(process, "arch", "s390x")', "passed over"],
])("saved bytecode, on %s", (_, disguise, expected) => {
  const probe = `
    const redefine = (object, key, value) => Object.defineProperty(object, key, { value });
    ${disguise};
    const vm = require("vm");
    vm.Script = class extends vm.Script {
      constructor(code, options) {
        super(code, options);
        console.error(options.cachedData && !this.cachedDataRejected ? "used" : "passed over");
      }
    };`;
  const { cwd } = workspace({ "a.md": rooms("trapdoor C"), "probe.cjs": probe });
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["-r", "./probe.cjs", BIN, "check", "a.md"],
    { cwd, encoding: "utf8" },
  );
  expect([status, stderr.split("\n")[0]]).toEqual([1, expected]);
  expect(stdout).toContain("ambiguous-trapdoor");
});

test.each([
  ["a plain file", "", []],
  ["front matter", "---\ntitle: Tomb\n---\n", ["yaml"]],
])("`check` loads from bytecode only the parts that %s needs", (_, head, parts) => {
  const probe = `
    const vm = require("vm");
    vm.Script = class extends vm.Script {
      constructor(code, options) {
        super(code, options);
        if (options) console.error(require("path").parse(options.filename).name, this.cachedDataRejected);
      }
    };`;
  const { cwd } = workspace({ "a.md": head + rooms("altar"), "probe.cjs": probe });
  const { stderr } = spawnSync(process.execPath, ["-r", "./probe.cjs", BIN, "check", "a.md"], {
    cwd,
    encoding: "utf8",
  });
  expect(stderr.trim().split("\n")).toEqual(["check", ...parts].map((name) => `${name} false`));
});

test.each([true, false])(
  "the progress bar shows after a second, on a terminal (%s)",
  (isTerminal) => {
    let [now, printed] = [0, ""];
    const bar = progressBar(
      { isTerminal, write: (text) => (printed += text), paint: painter(false) },
      () => now,
    );
    now = 900;
    bar.update("Pages", 1, 4);
    expect(printed).toBe("");
    now = 1100;
    bar.update("Pages", 2, 4);
    bar.clear();
    expect(printed).toBe(
      isTerminal ? `\r\u001b[K${"█".repeat(12)}${"░".repeat(12)} Pages 2/4\r\u001b[K` : "",
    );
  },
);

test("the bundle reads the author's own font", () => {
  const font = readFileSync(join(BIN, "../../assets/fonts/DejaVuSansMono.ttf"));
  const { cwd } = workspace({
    "a.md": `---\nfonts: [own.ttf]\n---\n${rooms("room")}龍\n`,
    "own.ttf": font,
  });
  const { stdout } = spawnSync(process.execPath, [BIN, "check", "a.md", "--format", "json"], {
    cwd,
    encoding: "utf8",
  });
  expect(JSON.parse(stdout)).toMatchObject([{ code: "missing-glyph" }]);
});
