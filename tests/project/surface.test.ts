import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import schema from "../../docs/dungeon.schema.json" with { type: "json" };
import extension from "../../editors/vscode/package.json" with { type: "json" };
import { IDIOMS, NUMBER_WORDS, RELATIONS } from "../../grammar/everyday.js";
import {
  ADJECTIVES,
  CLAUSES,
  LIGHTS,
  NOUNS,
  VALUES,
  type WordRow,
} from "../../grammar/vocabulary.js";
import { FILLERS, SUFFIXES } from "../../grammar/words.js";
import manifest from "../../package.json" with { type: "json" };
import { WORD_KEYS } from "../../src/base/words/all.js";
import * as library from "../../src/index.js";
import { RULES } from "../../src/lint/registry.js";
import { LAYERS } from "../../src/map/canvas.js";
import { FORMATS } from "../../src/outputs/formats.js";
import { FRONT_MATTER_KEYS } from "../../src/syntax/front-matter/keys.js";
import { ROOT, workspace } from "../support/cli.js";
import { built, readerOf, rooms, sample, SAMPLE_FILES } from "../support/dungeon.js";
import { textOf } from "./sources.js";

/** Each field's path, such as `rooms.box.x`. */
function fieldsOf(value: any, path = ""): string[] {
  if (Array.isArray(value))
    return [...new Set(value.flatMap((item) => fieldsOf(item, path)))].toSorted();
  if (!value || typeof value !== "object") return [path];
  return Object.keys(value)
    .toSorted()
    .flatMap((key) => fieldsOf(value[key], path ? `${path}.${key}` : key));
}

/** A type leaves nothing at run time, so its fields are read from the source. */
function fieldsIn(file: string, type: string) {
  const [, body] = new RegExp(`^export interface ${type} \\{([^]*?)^\\}`, "m").exec(textOf(file))!;
  return body.match(/(?<=^ {2}(?:readonly )?)\w+(?=\??[:(])/gm)!.join(" ");
}

function libraryLines() {
  const types = [
    ...textOf("src/index.ts").matchAll(/^export (?:type \{ (.*) \}|interface (\w+))/gm),
  ];
  const checking = fieldsIn("src/index.ts", "CheckOptions");
  return [
    `types: ${types
      .flatMap(([, list, one]) => one ?? list.split(", "))
      .toSorted()
      .join(" ")}`,
    `CheckOptions: ${checking}`,
    `BuildOptions: ${checking} ${fieldsIn("src/outputs/request.ts", "OutputOptions")}`,
    `BuildResult: ${fieldsIn("src/outputs/formats.ts", "BuildResult")}`,
    `OutputFile: ${fieldsIn("src/outputs/formats.ts", "OutputFile")}`,
    `FileReader: ${fieldsIn("src/host/folder.ts", "FileReader")}`,
    `VS Code: ${extension.contributes.commands.map(({ command }) => command).join(" ")}`,
  ];
}

async function outputLines() {
  const source = `---\ncover: map\n---\n${rooms("room 10x10; door north to outside")}`;
  const requests: library.BuildOptions[] = [
    ...FORMATS.map((format) => ({ to: [format] })),
    { to: ["svg", "png", "uvtt", "tiles"], player: true },
    { to: ["svg", "png", "tiles"], reveal: "1" },
    { to: ["svg", "png"], overlay: true },
    { to: ["png"], bare: true },
  ];
  const lines = [`SVG layers: ${LAYERS.join(" ")}`];
  for (const { to, ...variant } of requests) {
    const files = await built(source, { file: "a.md", to, pixels: 4, ...variant });
    const asked = [to!.join(","), ...Object.keys(variant)].join(" --");
    lines.push(`--to ${asked}: ${Object.keys(files).join(" ")}`);
  }
  return lines;
}

async function tabletopLine() {
  const source = rooms("room 20x20; door north to outside; pillar; light 20");
  const [file] = Object.values(await built(source, { to: ["uvtt"], pixels: 4 }));
  return `dd2vtt: ${fieldsOf(JSON.parse(String(file))).join(" ")}`;
}

/** Every `data-symbol` that the stored dungeons draw, and those of `labels`. */
async function symbolLines() {
  const symbols = new Set<string>();
  const stored = readdirSync(join(ROOT, "tests/fixtures/v1"))
    .filter((name) => name.endsWith(".dungeon.md"))
    .map((name) => textOf(`tests/fixtures/v1/${name}`));
  const labelled = `---\nlabels: [names, light]\n---\n${rooms("room 40x40; light 20; concealed chest")}`;
  for (const source of [...stored, labelled]) {
    const files = await built(source, { to: ["svg", "section"], reader: readerOf(SAMPLE_FILES) });
    for (const svg of Object.values(files))
      for (const [, symbol] of String(svg).matchAll(/data-symbol="([^"]*)"/g)) symbols.add(symbol);
  }
  return [...symbols].toSorted().map((symbol) => `SVG symbol: ${symbol}`);
}

/** The objects that have no definition of their own, and the words that a field may hold. */
function schemaLines(shape: any, path: string): string[] {
  if (shape.enum) return [`JSON ${path} is: ${shape.enum.map(String).join(" ")}`];
  const fields = Object.entries((shape.items ?? shape).properties ?? {});
  const isInner = path.includes(".") && fields.length > 0;
  return [
    ...(isInner ? [`JSON ${path}: ${fields.map(([name]) => name).join(" ")}`] : []),
    ...fields.flatMap(([name, inner]) => schemaLines(inner, `${path}.${name}`)),
  ];
}

function settingLines() {
  // The hint for a wrong name lists the right ones.
  const under = (key: string) =>
    library
      .check(`---\n${key}: {qqqqqq: 1}\n---\n${rooms("room")}`)[0]
      .hint.replace(/^It takes |,| and|\./g, "");
  return [
    ...Array.from(FRONT_MATTER_KEYS, ([key, { values = [] }]) =>
      [`setting ${key}:`, ...values].join(" "),
    ),
    ...["style", "margins"].map((key) => `under ${key}: ${under(key)}`),
    ...WORD_KEYS.toSorted().map((key) => `under words: ${key}`),
  ];
}

function wordLines() {
  const spelt = ([word, { synonyms = [] }]: [string, WordRow]) => [word, ...synonyms].join(", ");
  const tables = { adjective: ADJECTIVES, clause: CLAUSES, value: VALUES };
  const lists = {
    idioms: IDIOMS,
    numbers: NUMBER_WORDS,
    relations: RELATIONS,
    suffixes: SUFFIXES,
    fillers: FILLERS,
  };
  return [
    ...Object.entries(NOUNS).map((row) => `${row[1].family} ${spelt(row)}`),
    ...Object.entries(tables).flatMap(([kind, table]) =>
      Object.entries<WordRow>(table).map((row) => `${kind} ${spelt(row)}`),
    ),
    ...Object.entries(lists).map(([kind, words]) => `${kind}: ${[...words.keys()].join(", ")}`),
    `lights: ${Object.keys(LIGHTS["5e"]).join(", ")}`,
  ];
}

// Users rely on every word of this snapshot. Add to it; never change or remove.
test("the public surface", async () => {
  const { run } = workspace({
    "a.md": sample("bell-foundry.dungeon.md"),
    "clash.md": rooms("ceiling 10; ceiling 20"),
    "slip.md": rooms("room; trapdoor F"),
    "maze.md": `## Level 1\n\`\`\`map\nmaze\n\`\`\`\n${rooms("trap", "trap", "prize")}`,
    "caves.md": `## Level 1\n\`\`\`map\nlattice 3x3\n\`\`\`\n${rooms("cave cell 1,1; passage to outside; passage to unexplored")}`,
  });
  const lines = [
    `exports: ${Object.keys(library).toSorted().join(" ")}`,
    `entry points: ${Object.keys(manifest.exports).join(" ")}`,
  ];
  const choices: string[] = [];
  const help = (await run("--help")).out;
  for (const [, command] of help
    .slice(help.indexOf("Commands:"), help.indexOf("Examples:"))
    .matchAll(/^ {2}(?!help)(\w+)/gm)) {
    const { out } = await run(command, "--help");
    expect(out).toContain("Examples:");
    const flags = [...out.matchAll(/^ {2}((?:-\w, )?--(?!help)[\w-]+)/gm)].map((match) => match[1]);
    lines.push([/dungeonkey .*/.exec(out)![0], ...flags].join(" "));
    for (const [, name, list] of out.matchAll(/^ {2}(\S+)(?:(?!\n {2}\S)[^])*?\(choices:([^)]*)/gm))
      choices.push(
        `${command} ${name}: ${list
          .split("default")[0]
          .match(/[\w-]+/g)!
          .join(" ")}`,
      );
  }
  for (const command of [
    "check clash.md --format json",
    "stats a.md --json",
    "caves --roll 453 --seed 1 --json",
    "caves --count 12 --seed 1 --json",
    "maze maze.md explore --cartographer 1 --rolls 12 --seed 1 --json",
    "maze maze.md status --json",
    "initiative A=+2 B=-1 --rounds 2 --poker --seed 1 --json",
    "caves caves.md --from 1 --roll 453 --seed 1 --json",
    "maze maze.md jobs --spotter 1 --json",
    "maze maze.md retrace 1 --json",
  ]) {
    lines.push(
      `${command}: ${fieldsOf(JSON.parse((await run(...command.split(" "))).out)).join(" ")}`,
    );
  }
  for (const [name, shape] of Object.entries<any>({ dungeon: schema, ...schema.definitions })) {
    if (shape.properties) lines.push(`JSON ${name}: ${Object.keys(shape.properties).join(" ")}`);
  }
  lines.push(...[...RULES.values()].map(({ code, severity }) => `${severity} ${code}`).toSorted());
  lines.push(...choices, ...libraryLines(), ...(await outputLines()));
  for (const [name, shape] of Object.entries({ dungeon: schema, ...schema.definitions }))
    lines.push(...schemaLines(shape, name));
  lines.push(...settingLines(), ...wordLines());
  const sarif = JSON.parse((await run("check", "clash.md", "slip.md", "--format", "sarif")).out);
  lines.push(...fieldsOf(sarif).map((field) => `SARIF ${field}`));
  lines.push(await tabletopLine(), ...(await symbolLines()));
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot("../fixtures/surface.txt");
});

test("no text makes check throw, and build writes nothing for a dungeon with errors", async () => {
  expect(library.check("\0\ud800```map\n???")).toBeInstanceOf(Array);
  expect(await library.build(rooms("trapdoor C"))).toMatchObject({
    files: [],
    diagnostics: [{ code: "ambiguous-trapdoor", file: "dungeon.md" }],
  });
  await expect(library.build("", { to: ["gif" as any] })).rejects.toThrow("no format");
});
