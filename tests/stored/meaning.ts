/* What a stored dungeon means, as text. It leaves out whatever the layout is free to improve. */
import type { Analysis } from "../../src/analyse.js";
import { textOf } from "../../src/base/diagnostics/span.js";
import type { Layout } from "../../src/layout/layout.js";
import { toJson } from "../../src/outputs/json/data.js";
import { printStatement } from "../../src/syntax/print.js";
import { findAll, show } from "../document/support.js";

const UNPLACED: Layout = {
  rooms: new Map(),
  spots: new Map(),
  corridors: new Map(),
  arrivals: new Map(),
  things: new Map(),
};

/** Without what is empty, and without the fields that are named. */
function brief(value: unknown, ...left: string[]) {
  return JSON.stringify(value, (key, held) => {
    const plain =
      held instanceof Map ? Object.fromEntries(held) : held instanceof Set ? [...held] : held;
    const isEmpty =
      plain === null || (typeof plain === "object" && Object.keys(plain).length === 0);
    return isEmpty || key === "span" || left.includes(key) ? undefined : plain;
  });
}

function listed(json: Record<string, unknown>, ...left: string[]) {
  return ["levels", "rooms", "connections", "statBlocks"].flatMap((name) =>
    (json[name] as unknown[]).map((item) => `${name.slice(0, -1)} ${brief(item, ...left)}`),
  );
}

export function meaningOf({ dungeon }: Analysis) {
  const { settings, title, sections, footnotes } = dungeon.document;
  const lines = [`title ${title}`, `settings ${brief(settings)}`];
  for (const section of sections) {
    const { kind, heading, id, classes, prose, blocks } = section;
    const name = [kind, "label" in section && section.label, show(heading ?? [])];
    lines.push("", [...name, brief({ id, classes })?.replace("{}", "")].filter(Boolean).join(" "));
    for (const statement of blocks.flatMap(({ statements }) => statements)) {
      const [written, read] = [textOf(statement.span), printStatement(statement, settings.units)];
      lines.push(`  ${written === read ? read : `${written}  =  ${read}`}`);
    }
    for (const block of prose) lines.push(`  ${show([block]).replaceAll("\n", "\\n")}`);
    for (const { type, classes, width, height } of ["picture", "span"].flatMap((it) =>
      findAll(prose, it),
    ))
      if (classes || width || height) lines.push(`  ${type} ${brief({ classes, width, height })}`);
  }
  lines.push("", ...[...footnotes.values()].map((note) => `footnote ${show(note)}`));
  return `${[...lines, ...listed(toJson(dungeon, UNPLACED))].join("\n")}\n`;
}

/** Where everything lies. A cave's outline and a river's banks may yet be drawn better. */
export function placesOf({ dungeon, layout }: Analysis) {
  const json = toJson(dungeon, layout);
  for (const { marks } of json.rooms as any[])
    for (const mark of marks) if (mark.outline) delete mark.box;
  return `${listed(json, "outline", "rings", "line").join("\n")}\n`;
}
