import { expect, test } from "vitest";
import { planOf } from "./support.js";

function dungeon(...blocks: string[]) {
  return blocks.map((block, i) => `### ${i + 1}. Room\n\n\`\`\`map\n${block}\n\`\`\`\n`).join("\n");
}

function stylesIn(source: string, audience: "gm" | "player" = "gm") {
  return [...new Set(planOf(source, audience).walls.map(({ style }) => style))].sort();
}

const FORKS = `cave 30x30; passage east to "A"
hall "A"; passage east to "B"
hall "B"; passage east to 2`;

test("junctions that lead only to caves are rough, with their corridors", () => {
  expect(stylesIn(dungeon(FORKS, "cave 30x30"))).toEqual(["rough"]);
});

test("a hall with a size stays masonry", () => {
  const source = dungeon(FORKS.replace('hall "A"', 'hall "A" 10x10'), "cave 30x30");
  expect(stylesIn(source)).toEqual(["built", "rough"]);
});

test("masonry at a junction doesn't betray a secret room", () => {
  const source = dungeon(`${FORKS}; secret door south to 3`, "cave 30x30", "room 20x20");
  expect(stylesIn(source)).toEqual(["built", "rough"]);
  expect(stylesIn(source, "player")).toEqual(["rough"]);
});

test("a cave polygon is rough, and keeps near to its corners", () => {
  const plan = planOf(dungeon("cave polygon 0,0 40,0 40,30 0,30 at 0,0"));
  expect(plan.walls.map(({ style }) => style)).toEqual(["rough"]);
  const gaps = plan.floor[0]!.map(({ x, y }) => Math.abs(Math.min(x, y, 8 - x, 6 - y)));
  expect(Math.max(...gaps)).toBeGreaterThan(0.1);
  expect(Math.max(...gaps)).toBeLessThan(0.35);
});
