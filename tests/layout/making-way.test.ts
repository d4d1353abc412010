// What the author left unplaced keeps out of the way of what they placed.
import { expect, test } from "vitest";
import { centerOf, moveBox, overlaps, type Box } from "../../src/base/geometry/box.js";
import { rooms } from "../support/dungeon.js";
import { laidOut } from "./support.js";

function boxesIn(text: string) {
  const { things } = laidOut(text);
  return (kind: string): Box[] => things(1, kind).flatMap(({ boxes }) => boxes);
}

const eastOf = (box: Box): Box => moveBox(box, { x: 1, y: 0 });

test.each(["fireplace", "forge", "altar", "throne", "cupboard"])(
  "nothing unplaced stands before a placed %s",
  (kind) => {
    const boxes = boxesIn(rooms(`room 25x15; ${kind} west; 8 barrels`));
    expect(boxes("barrel").filter((box) => overlaps(box, eastOf(boxes(kind)[0])))).toEqual([]);
  },
);

test("stairs between storeys leave the hearth free", () => {
  const boxes = boxesIn(`## Level 1
\`\`\`map
building
\`\`\`
### 1. Taproom
\`\`\`map
room 40x30 at 0,0; door east at 10 to outside; fireplace west; bar along north; stairs up to 2
\`\`\`
## Level 2
\`\`\`map
building
\`\`\`
### 2. Landing
\`\`\`map
room 40x10 at 0,5
\`\`\`
`);
  expect(overlaps(boxes("stairs")[0], eastOf(boxes("fireplace")[0]))).toBe(false);
});

test("a chair still goes to the fire, and a full room is still filled", () => {
  const boxes = boxesIn(rooms("room 30x20; fireplace west; chair"));
  expect(overlaps(boxes("chair")[0], eastOf(boxes("fireplace")[0]))).toBe(true);
  const crates = boxesIn(rooms("room 15x10; fireplace west; 4 crates"))("crate");
  expect(new Set(crates.map(({ x, y }) => `${x},${y}`)).size).toBe(4);
});

test("a bar's stools have their places before the tables do", () => {
  const boxes = boxesIn(
    rooms("room 30x25; 2 tables with 4 chairs each; bar along north with 5 stools"),
  );
  const [bar] = boxes("counter");
  const stools = boxes("chair").slice(-5);
  expect(stools.map(({ y }) => y)).toEqual(Array(5).fill(bar.y + bar.height));
});

const LAKES = ["passage north to outside river", "river from north to south"];

test.each(LAKES)("with %s, a lake moves off an altar", (river) => {
  const boxes = boxesIn(rooms(`room 60x45; ${river}; pool size 30; altar at 25,35`));
  expect(overlaps(boxes("water")[0], boxes("altar")[0])).toBe(false);
});

test.each(LAKES)("with %s, a lake stays for an island, a boat or a secret", (river) => {
  const lakeWith = (more: string) =>
    centerOf(boxesIn(rooms(`room 60x45 at 0,0; ${river}; pool size 30${more}`))("water")[0]);
  for (const more of ["statue center", "boat at 25,25", "secret chest at 25,35"])
    expect(lakeWith(`; ${more}`)).toEqual(lakeWith(""));
});
