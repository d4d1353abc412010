import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { analyse } from "../../src/analyse.js";
import { Memo } from "../../src/base/memo.js";
import { check } from "../../src/index.js";
import { example, frontMatter, room } from "../../src/lint/examples.js";
import { nodeHost } from "../../src/node/host.js";

const [host, memo] = [nodeHost(), new Memo()];

const keysIn = (name: string) =>
  parse(readFileSync(new URL(`../fixtures/errata/${name}.yaml`, import.meta.url), "utf8"));

function isFaulted({ name, map, others, lang }, prose: string) {
  const text = example(
    frontMatter(`lang: ${lang ?? "en"}`, `units: ${lang ? "m" : "ft"}`),
    room(`1. ${name}`, map, prose),
    ...others.map((other, i) => {
      const [title, block = "room"] = [other].flat();
      return room(`${i + 2}. ${title}`, block);
    }),
  );
  const { findings } = analyse({ path: "key.md", text }, host, memo);
  expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
  return findings.some(({ code }) => /mismatch|contradicts/.test(code));
}

const missedIn = (name: string) =>
  keysIn(name).flatMap((key) =>
    (key.faults ?? []).map(([, prose]) => prose).filter((prose) => !isFaulted(key, prose)),
  );

test.each(["keys", "slips", "asides"])(
  "no true sentence of %s raises an alarm",
  (name) => {
    const alarms = keysIn(name).flatMap((key) => key.sound.filter((one) => isFaulted(key, one)));
    expect(alarms).toEqual([]);
  },
  60_000,
);

test("all but five planted faults are found", () => {
  const missed: string[] = ["keys", "slips", "asides"].flatMap(missedIn);
  expect(missed.sort()).toEqual([
    "> A pair of bronze braziers flank the pool.",
    "The curtain hides the way to area 2.",
    "The room has two doors.",
    "The secret door opens into [[4]].",
    "Two kobolds are plucking a goose under the eye of Old Marta.",
  ]);
}, 60_000);

test.each([
  ["Three windows in the north wall open to the outside.", "window 3 along north to outside"],
  ["Two doors in the east wall lead outside.", "door 2 along east to outside"],
])("an offer keeps the count of ways: %s", (prose, offered) => {
  const hall = (map: string) => check(example(room("1. Hall", `room 40x40; ${map}`, prose)));
  expect(hall("")).toMatchObject([{ hint: expect.stringContaining(offered) }]);
  expect(hall(`door south to outside; ${offered}`)).toEqual([]);
});

test.each([
  ["Three brine mummies stand here.", '3 "brine mummy"'],
  ["Two stone golems guard it.", '2 "stone golem"'],
  ["Five hungry wolves are here.", '5 "wolf"'],
  ["Four giant rats nest here.", '4 "giant rat"'],
])("an offer keeps a creature's sort: %s", (prose, offered) => {
  const source = example(room("1. Hall", "room 20x20; door south to outside", prose));
  expect(check(source)).toMatchObject([{ hint: expect.stringContaining(`monster ${offered}`) }]);
});
