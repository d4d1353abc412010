import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { movedShare, qualityOf } from "../../bench/layout.js";
import { hub, randomTree, trueLevel, widened } from "../../bench/true-plan.js";
import { acrossOf } from "../../src/base/geometry/compass.js";
import { distance } from "../../src/base/geometry/point.js";
import { sum } from "../../src/base/sum.js";
import { workspace } from "../support/cli.js";
import { analysed, rooms } from "../support/dungeon.js";
import { astray } from "./invariants.js";
import { laidOut, snapshot } from "./support.js";

const level = (name: string) => readFileSync(new URL(`levels/${name}.md`, import.meta.url), "utf8");

function untangled(source: string) {
  const map = laidOut(source);
  expect(qualityOf(map).crossings).toBe(0);
  expect(astray(map)).toEqual([]);
  return map;
}

test.each(["twenty-rooms", "hundred-rooms"])("%s has no crossing", (name) => {
  untangled(level(name));
});

test.each([
  [12, "none", 1],
  [40, "none", 2],
  [40, "leaving", 12],
  [45, "both", 22],
] as const)("a true plan of %i rooms is found again (walls: %s)", (count, walls, seed) => {
  untangled(trueLevel({ rooms: count, walls, seed }));
});

test("a small loop is not turned inside out, to run round the whole level", () => {
  const { corridors } = untangled(trueLevel({ rooms: 100, seed: 1 }));
  const legs = corridors.flatMap(({ path }) => path.slice(1).map((it, i) => distance(it, path[i])));
  expect(Math.max(...legs)).toBeLessThan(50);
});

test("a large tree and a crowded hub have a way for every corridor", () => {
  untangled(randomTree(120));
  untangled(hub(40));
});

test("stated lengths, widths, offsets and odd sizes hold in an untangled level", () => {
  const source = trueLevel({ rooms: 40, walls: "none", seed: 2 }).replace(
    /^room (\d+)x(\d+)/gm,
    (_, width, height) => `room ${Number(width) + 2}x${Number(height) + 1}`,
  );
  const annex = rooms(
    "room 40x40\ndoor to 1\ndoor north at 5 to 42 via 15\npassage east to 43 width 10",
    "room 20x20\ndoor west to 44 via 0",
    "round room 30\ndoor east to outside",
    "room 20x20",
  ).replace(/### (\d)/g, "### 4$1");
  untangled(`${source}\n${annex}`);
});

test("an untangled level keeps its spacing", () => {
  const source = trueLevel({ rooms: 26, walls: "none", seed: 2 });
  const { corridors } = untangled(source.replace("###", "```map\nspacing 50\n```\n\n###"));
  const lengths = corridors.map(({ via }) => sum(via!.legs.map(({ length }) => length)));
  expect(Math.min(...lengths)).toBe(10);
});

test("five rooms that all join each other cross once", () => {
  const blocks = [1, 2, 3, 4, 5].map((from) =>
    ["room 40x40", ...[2, 3, 4, 5].filter((to) => to > from).map((to) => `door to ${to}`)].join(
      "\n",
    ),
  );
  expect(qualityOf(laidOut(rooms(...blocks))).crossings).toBe(1);
});

test.each([
  ["thirty-rooms", level("thirty-rooms"), 1],
  ["a level with no walls stated", trueLevel({ rooms: 40, walls: "none", seed: 2 }), 2],
])("a room 5 ft wider leaves the others of %s in their places", (_, source, room) => {
  expect(movedShare(untangled(source), untangled(widened(source, room)))).toBe(0);
});

test("an untangled level is pinned as it is", async () => {
  const folder = workspace({ "a.md": level("thirty-rooms") });
  expect(await folder.run("pin", "a.md")).toMatchObject({ status: 0 });
  expect(snapshot(analysed(folder.read("a.md")))).toEqual(
    snapshot(analysed(level("thirty-rooms"))),
  );
});

test.each(["north", "east", "south", "west"] as const)(
  "dead ends off the %s wall of an untangled level lie in the order written",
  (wall) => {
    const doors = [43, 42, 45, 44].map((to) => `door ${wall} to ${to}`).join("\n");
    const annex = rooms(
      `room 60x60\ndoor to 1\n${doors}`,
      ...Array<string>(4).fill("room 15x15"),
      "room 20x20\ndoor to 41\ndoor to 1",
    ).replace(/### (\d)/g, "### 4$1");
    const map = untangled(`${trueLevel({ rooms: 40, walls: "none", seed: 2 })}\n${annex}`);
    const places = [43, 42, 45, 44].map((number) => map.room(number).origin[acrossOf(wall)]);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  },
);

test("a level of twenty rooms keeps its plan, whichever room is widened", () => {
  const source = trueLevel({ rooms: 20, seed: 3 });
  const before = untangled(source);
  const moved = [0, 1, 2, 3, 4, 5].map((room) =>
    movedShare(before, untangled(widened(source, room))),
  );
  expect(Math.max(...moved)).toBeLessThan(0.1);
});
