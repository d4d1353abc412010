import { expect, test } from "vitest";
import { analysed, rooms } from "../support/dungeon.js";
import { levels, laidOut, snapshot } from "./support.js";

const faultsOf = (...blocks: string[]) =>
  analysed(rooms(...blocks)).findings.filter(({ code }) =>
    ["outside-room", "passage-misses", "no-layout"].includes(code),
  );

test.each([
  ["chasm size 10x30 at 15,0; bridge", ["3,2 2x1"]],
  ["water size 40x15 at 0,10; bridge", ["3,2 1x3"]],
  ["water size 5x30 at 15,0; bridge", ["2.5,2 2x1"]],
  ["chasm size 10x30 at 15,0; bridge; bridge", ["3,1 2x1", "3,4 2x1"]],
  ["chasm size 20x15 at 10,5; bridge facing east", ["2,2 4x1"]],
  ["chasm polygon 0,0 10,0 25,30 15,30 at 5,0; bridge", ["2.25,2 2x1"]],
  ["chasm size 10x30 at 15,0; bridge at 0,0", ["0,0 1x1"]],
  ["chasm size 10x30 at 15,0; bridge size 20x10", ["2,2 4x2"]],
])("where a bridge lies: %s", (things, expected) => {
  const bridges = laidOut(rooms(`room 40x30\n${things}`)).things(1, "bridge");
  const boxes = bridges.flatMap((bridge) => bridge.boxes);
  expect(boxes.map(({ x, y, width, height }) => `${x},${y} ${width}x${height}`)).toEqual(expected);
});

test("a corridor may come back to the room that it leaves", () => {
  const [loop] = laidOut(rooms("room 30x30\ndoor north to 1 arrives east")).corridors;
  expect(loop).toMatchObject({ routed: true, from: { wall: "north" }, to: { wall: "east" } });
});

test.each(["room polygon 0,0 40,40 40,0 0,40", "room 20\nadd polygon 0,0 40,40 40,0 0,20"])(
  "sides that cross are one error: %s",
  (shapes) => {
    expect(faultsOf(shapes).map(({ message }) => message)).toEqual([
      "The sides of this polygon cross, so room 1 has no clear inside.",
    ]);
  },
);

test.each(["", "via 10"])("a door into a closed ring says why it can't be: %s", (via) => {
  const ring = "room 50x50 at 0,0\ncut 30x30 at 10,10";
  const faults = faultsOf(ring, `room 10x10 at 20,20\ndoor north to 1 ${via}`);
  expect(faults.map(({ hint }) => hint)).toEqual([expect.stringContaining("closed ring")]);
});

test("a corridor keeps out of a room in the corner of a round room's box", () => {
  const others = ["room 5x5 at 0,0", "room 5x10 at 0,-30"];
  const stated = faultsOf("round room 60 at 0,0\ndoor north at 0 to 3 via 20", ...others);
  expect(stated.map(({ message }) => message)).toEqual([
    "The passage from room 1 to room 3 runs 5 ft through room 2.",
  ]);
  const free = laidOut(rooms("round room 60 at 0,0\ndoor north to 3", ...others));
  expect(free.corridors[0].from.offset).toBeGreaterThan(0);
});

test("a dead end takes the free side of a corridor that leads on", () => {
  const map = ["room 60x20\ndoor south to 2", "room 15x15\ndoor east to 3", "room 60x15"];
  const after = laidOut(rooms(...map, "room 10x15\ndoor north to 1"));
  expect(snapshot(after)).toMatchObject(snapshot(laidOut(rooms(...map))));
});

test.each(["north", "east", "south", "west"])("a dead end to the %s slides no level", (wall) => {
  const upper = ["room 40x40\ntrapdoor - to 2"];
  const before = laidOut(levels(upper, ["room 25x25"]));
  const after = laidOut(levels(upper, [`room 25x25\ndoor ${wall} to 3`, "room"]));
  expect(after.room(2)).toEqual(before.room(2));
});
