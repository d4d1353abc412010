import { describe, expect, test } from "vitest";
import { generate } from "../../bench/generate.js";
import { grow, holds } from "../../src/base/geometry/box.js";
import type { Item, PathSegment } from "../../src/graphics/frame.js";
import { strokesOf } from "../../src/graphics/motifs.js";
import { toSvg } from "../../src/graphics/writers/svg.js";
import { boxOf, drawMap, drawSheet, squareFor, THEME } from "../../src/map/draw.js";
import type { Plan } from "../../src/plan/plan.js";
import { rooms } from "../support/dungeon.js";
import { collisionsIn } from "./collisions.js";
import {
  factsIn,
  inkOf,
  LOOK,
  plansOf,
  sheetOf,
  symbolsIn,
  textsIn,
  walk,
  wordsIn,
} from "./drawn.js";

function strokesIn(frame: ReturnType<typeof drawMap>, layer?: string) {
  return [...walk(frame.items)].flatMap(({ item, layer: own }) =>
    !layer || own === layer ? segmentsOf(item) : [],
  );
}

function segmentsOf(item: Item): readonly PathSegment[] {
  if (item.type !== "scatter") return item.type === "path" ? item.segments : [];
  const { motifs, places, unit } = item;
  const strokes = strokesOf(motifs);
  const segments: PathSegment[] = [];
  for (let i = 0; i < places.length; i += 3) {
    const [ends, x, y] = [strokes[places[i]], places[i + 1], places[i + 2]];
    for (let k = 0; k < ends.length; k += 2)
      segments.push([k % 4 ? "L" : "M", (x + ends[k]) * unit, (y + ends[k + 1]) * unit]);
  }
  return segments;
}

describe("a detail map", () => {
  const [plan] = plansOf(
    rooms("room 20x20; ceiling 20; door east to 2 via 5", "room 20x20; ceiling 30"),
  );
  const room = plan!.rooms[0]!.room;
  const crop = grow(boxOf(plan!, room.id)!, 4);
  const frame = drawMap(plan!, {
    ...LOOK,
    square: 14,
    crop,
    focus: new Set([room.id]),
    pageOf: () => 7,
  });

  test("has the details of the rooms in focus alone, and says where their exits lead", () => {
    expect([frame.width, frame.height]).toEqual([168, 168]);
    expect(factsIn(frame, ["ceiling", "number"])).toEqual([
      "1:1 ceiling 20",
      "1:1 number 1",
      "1:2 number 2",
    ]);
    expect(symbolsIn(frame, "destination").map(({ text }) => text)).toEqual(["to 2, p.\u00a07"]);
    expect(collisionsIn(frame, plan!)).toEqual([]);
  });

  test("links its numbers to their entries", () => {
    const links = [...walk(frame.items)].flatMap(({ item, layer }) =>
      item.type === "hotspot" && layer === "numbers" ? [item.to] : [],
    );
    expect(links).toEqual([{ anchor: "1:1" }, { anchor: "1:2" }]);
  });

  test("is the same however much of the level lies beyond it", () => {
    const [short, long] = [4, 60].map((count) => {
      const blocks = Array.from(
        { length: count },
        (_, i) => `room 20x20 at ${30 * i},0${i ? `; door west at 5 to ${i} via 10` : ""}`,
      );
      return toSvg(
        drawMap(plansOf(rooms(...blocks))[0]!, {
          ...LOOK,
          square: 14,
          crop: { x: -2, y: -2, width: 10, height: 8 },
        }),
        LOOK.fonts,
      );
    });
    expect(long).toBe(short);
  });
});

describe("a sheet", () => {
  test.each(["20x20", "400x30", "30x400", "300x300"])("of a room %s fits each page", (size) => {
    const [plan] = plansOf(rooms(`room ${size}; ceiling 20; altar; pit 10; stairs up to outside`));
    for (const size of [
      { width: 540, height: 700 },
      { width: 700, height: 540 },
      { width: 260, height: 400 },
    ]) {
      const sheet = drawSheet(plan!, { ...LOOK, size });
      expect(holds(grow({ x: 0, y: 0, ...size }, 1), inkOf(sheet.items))).toBe(true);
      expect(sheet.square).toBe(squareFor(plan!, { ...LOOK, size }));
      expect(Math.min(...textsIn(sheet).map((text) => text.size))).toBeGreaterThanOrEqual(6);
    }
  });

  test("of free size lies on whole squares", () => {
    const { width, height, origin, square } = sheetOf(rooms("room 17x23 at -3,4; altar"));
    for (const length of [width, height, origin.x, origin.y])
      expect(Number.isInteger(length / square)).toBe(true);
  });

  test("of 100 rooms is under 1.5 MB", () => {
    expect(toSvg(sheetOf(generate({ rooms: 100, words: 0 })), LOOK.fonts).length).toBeLessThan(
      1_500_000,
    );
  });

  test.each(["room", "round room", "cave"])(
    "coarsens its grid and hatching for a vast %s",
    (shape) => {
      const vast = "size 200000x200000";
      const sheet = sheetOf(
        rooms(
          `${shape} 495000x495000; water; rubble ${vast} at 50000,50000; stairs down ${vast} at 250000,250000`,
        ),
      );
      expect(strokesIn(sheet).length).toBeLessThan(300_000);
      expect(wordsIn(sheet, "legend")).toContain("1 square = 500′");
    },
  );
});

test("an edit in one place leaves the hatching elsewhere as it was", () => {
  const [before, after] = ["room 20x20 at 100,0", "round room 35 at 90,-5"].map((other) => {
    const crop = { x: -2, y: -3, width: 30, height: 12 };
    const frame = drawMap(plansOf(rooms(other, "room 30x30 at 0,0"))[0]!, {
      ...LOOK,
      square: 18,
      crop,
    });
    return strokesIn(frame, "rock")
      .filter((segment) => segment[1]! < 12 * 18)
      .map(String)
      .sort();
  });
  expect(before!.length).toBeGreaterThan(400);
  expect(after).toEqual(before);
});

test("a map is the same whatever was drawn before it", () => {
  const source = rooms(
    "room 30x30; 2 tables; locked door east to 2; iron door south to 3",
    "room 20x20; stairs down; door south to outside",
    "cave 20x20; statue",
  );
  const viewsOf = (plan: Plan) =>
    plan.rooms.map(({ room, box }, i) => ({
      ...LOOK,
      theme: i % 2 ? THEME.blue : THEME.ink,
      square: 10 + i,
      crop: grow(box, 8),
      focus: new Set([room.id]),
    }));
  const [shared] = plansOf(source);
  const inTurn = viewsOf(shared!).map((view) => drawMap(shared!, view));
  const alone = viewsOf(shared!).map((view) => drawMap(structuredClone(shared!), view));
  expect(inTurn).toEqual(alone);
});
