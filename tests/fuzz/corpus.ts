/* The texts that inputs start from, and the folder that every input lies in. */
import { readdirSync, readFileSync } from "node:fs";
import { RULES } from "../../src/lint/registry.js";
import { fencesIn } from "../support/fences.js";
import { jpeg, png } from "../support/images.js";

const read = (path: string) => readFileSync(path, "utf8");

export function textsIn(folder: string, ending = ".md") {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .toSorted()
    .filter((name) => name.endsWith(ending))
    .map((name) => read(`${folder}/${name}`));
}

export const SMALL = [
  ...[...RULES.values()]
    .flatMap((rule) => [...rule.faulty, ...rule.sound])
    .map((example) => (typeof example === "string" ? example : example.source)),
  ...textsIn("tests/fixtures/notes"),
  ...textsIn("docs")
    .flatMap(fencesIn)
    .filter(({ info }) => info === "md")
    .map(({ body }) => body),
].filter((text) => text.length < 3000);

export const LARGE = [...textsIn("samples"), ...textsIn("tests/fixtures/v1")];

export const NOTES = {
  homebrewery: read("tests/fixtures/notes/brew.md"),
  "gm-binder": read("tests/fixtures/notes/binder.md"),
  obsidian: read("tests/fixtures/notes/vault/shop.md"),
  site: read("tests/fixtures/notes/site/ladder.md"),
};

/** True and false sentences about rooms, by language. */
export const SENTENCES = new Map<string, string[]>();
for (const text of textsIn("tests/fixtures/errata/blind", ".txt")) {
  const lang = /^lang: (\w+)/m.exec(text)?.[1] ?? "en";
  SENTENCES.set(lang, [...(SENTENCES.get(lang) ?? []), ...text.match(/(?<=^[FT] ).*/gm)!]);
}

export const FILES: Readonly<Record<string, string | Uint8Array>> = {
  "map.png": png(140, 140),
  "plan.png": png(200, 200),
  "static/img/plan.png": png(20, 10),
  "art/cover.jpg": jpeg(64, 96),
  "art/back.jpg": jpeg(96, 64, 6),
  "art.svg": '<svg viewBox="0 0 90 2"><circle r="9"/><image href="map.png"/></svg>',
  "art/loom.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>',
  "fonts/script.ttf": readFileSync("samples/fonts/GoudyBookletter1911.otf"),
  "People/Glover.md": read("tests/fixtures/notes/vault/People/Glover.md"),
  "rooms/9.md": "# Annexe\n\n```map\nroom 20x20; door to 1\n```\n\nSee room 2.\n",
};

export const READER = {
  read: (path: string) => (Object.hasOwn(FILES, path) ? FILES[path] : undefined),
  list: () => Object.keys(FILES),
};
