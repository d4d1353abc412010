import { expect, test } from "vitest";
import schema from "../../docs/dungeon.schema.json" with { type: "json" };
import manifest from "../../package.json" with { type: "json" };
import * as library from "../../src/index.js";
import { RULES } from "../../src/lint/registry.js";
import { workspace } from "../support/cli.js";
import { rooms, sample } from "../support/dungeon.js";

/** Each field's path, such as `rooms.box.x`. */
function fieldsOf(value: any, path = ""): string[] {
  if (Array.isArray(value))
    return [...new Set(value.flatMap((item) => fieldsOf(item, path)))].toSorted();
  if (!value || typeof value !== "object") return [path];
  return Object.keys(value)
    .toSorted()
    .flatMap((key) => fieldsOf(value[key], path ? `${path}.${key}` : key));
}

// Users rely on every word of this snapshot. Add to it; never change or remove.
test("the public surface", async () => {
  const { run } = workspace({
    "a.md": sample("bell-foundry.dungeon.md"),
    "clash.md": rooms("ceiling 10; ceiling 20"),
    "maze.md": `## Level 1\n\`\`\`map\nmaze\n\`\`\`\n${rooms("trap", "trap", "prize")}`,
  });
  const lines = [
    `exports: ${Object.keys(library).toSorted().join(" ")}`,
    `entry points: ${Object.keys(manifest.exports).join(" ")}`,
  ];
  const help = (await run("--help")).out;
  for (const [, command] of help
    .slice(help.indexOf("Commands:"), help.indexOf("Examples:"))
    .matchAll(/^ {2}(?!help)(\w+)/gm)) {
    const { out } = await run(command, "--help");
    expect(out).toContain("Examples:");
    const flags = [...out.matchAll(/^ {2}((?:-\w, )?--(?!help)[\w-]+)/gm)].map((match) => match[1]);
    lines.push([/dungeonkey .*/.exec(out)![0], ...flags].join(" "));
  }
  for (const command of [
    "check clash.md --format json",
    "stats a.md --json",
    "caves --roll 453 --seed 1 --json",
    "caves --count 12 --seed 1 --json",
    "maze maze.md explore --cartographer 1 --rolls 12 --seed 1 --json",
    "maze maze.md status --json",
    "initiative A=+2 B=-1 --rounds 2 --poker --seed 1 --json",
  ]) {
    lines.push(
      `${command}: ${fieldsOf(JSON.parse((await run(...command.split(" "))).out)).join(" ")}`,
    );
  }
  for (const [name, shape] of Object.entries<any>({ dungeon: schema, ...schema.definitions })) {
    if (shape.properties) lines.push(`JSON ${name}: ${Object.keys(shape.properties).join(" ")}`);
  }
  lines.push(...[...RULES.values()].map(({ code, severity }) => `${severity} ${code}`).toSorted());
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
