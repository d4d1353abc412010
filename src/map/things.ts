/* Whatever stands in the rooms. */
import type { Group, Item } from "../frame/frame.js";
import { outlines } from "../frame/shapes.js";
import { boxAround, centerOf, grow, overlaps, type Box } from "../geometry/box.js";
import { inflate } from "../geometry/clip.js";
import { partIn } from "../geometry/part-in.js";
import { samePoint } from "../geometry/point.js";
import { contains, edgesOf, type Region } from "../geometry/region.js";
import type { PlanThing } from "../plan/plan.js";

import type { Canvas } from "./canvas.js";
import { drawFigure } from "./figure.js";
import { wallWidth } from "./ground/ground.js";
import { footprint } from "./ground/shores.js";
import { drawTerrain, isTerrain } from "./terrain.js";
import { keepOff, type Requests } from "./labels/requests.js";
import { lyingOn, signOf, tagOf } from "./labels/things.js";
import { indexOf, type Scene } from "./scene.js";
import { named } from "./stamp.js";
import { INSET, UNIT } from "./symbols/ink.js";
import { lightRays, lightSource } from "./symbols/signs.js";

import { hasSymbol, THING_SYMBOLS, type ThingSymbol } from "./symbols/things.js";

export function drawThings(scene: Scene, canvas: Canvas, requests: Requests): void {
  drawTerrain(scene, canvas, requests);
  const standing = scene.shown.things.filter((placed) => !isTerrain(placed));
  for (const placed of standing.toSorted((a, b) => rank(a) - rank(b))) {
    const { kind } = placed.thing;
    placed.boxes.forEach((box, copy) => {
      if (!overlaps(box, scene.window)) return;
      const subject = hasSymbol(kind)
        ? putFigure(placed, box, THING_SYMBOLS[kind], scene, canvas, requests)
        : kind === "light"
          ? putLight(placed, box, scene, canvas, requests)
          : scene.box(box);
      const sign = signOf(placed, box, copy, scene);
      const tag = sign ? null : tagOf(placed, subject, copy, scene);
      if (sign) requests.signs.push(sign);
      if (tag && kind === "dais")
        requests.signs.push(lyingOn(tag, scene.region([footprint(placed, box)]), scene.pen));
      else if (tag) requests.tags.push(tag);
    });
  }
}

/** What lies lower is drawn first. */
function rank({ thing: { kind } }: PlanThing): number {
  return kind === "dais"
    ? 0
    : kind === "rubble" || kind === "bridge" || kind === "steps"
      ? 1
      : kind === "light"
        ? 3
        : 2;
}

/** Gives the box that it covers. */
function putFigure(
  placed: PlanThing,
  box: Box,
  symbol: ThingSymbol,
  scene: Scene,
  canvas: Canvas,
  requests: Requests,
): Box {
  const { thing, within } = placed;
  const { theme, square } = scene.penIf(scene.hasFocus(thing));
  const figure = drawFigure(placed, box, symbol, scene, theme);
  const inset = (Math.min(1, box.width, box.height) * INSET) / UNIT;
  const content = crosses(grow(box, -Math.min(inset, 0.02)), within, symbol.flat ? 0.1 : 0)
    ? clipped(figure, within, scene)
    : figure;
  const value = [...thing.adjectives].sort().join(" ");
  const layer = symbol.detail || scene.plan.level.map.kind === "image" ? "details" : "features";
  canvas.add(layer, [named([content], thing.kind, scene.idOf(thing.owner), value)]);

  const covered = scene.box(grow(box, symbol.flat && thing.kind !== "trap" ? 0 : -inset * 0.6));
  if (!symbol.flat && !thing.polygon) requests.obstacles.push({ box: covered });
  else {
    const region = scene.region([
      footprint(placed, thing.kind === "trap" ? grow(box, -inset) : box),
    ]);
    keepOff(region, square * 0.03, !symbol.flat, requests);
  }
  return covered;
}

/** Whether any of a box, grown by `margin`, lies off the floor. */
function crosses(box: Box, floor: Region, margin: number): boolean {
  if (floor.length === 0) return false;
  const grown = grow(box, margin);
  return (
    !contains(floor, centerOf(box)) ||
    floor.some((ring) => edgesOf(ring).some((edge) => partIn(edge, grown)))
  );
}

const clearFloors = new WeakMap<Region, Region>();

/** To the inner face of the walls. */
function clipped(item: Item, floor: Region, scene: Scene): Group {
  let clear = clearFloors.get(floor);
  if (!clear)
    clearFloors.set(floor, (clear = inflate(floor, -wallWidth(UNIT) / UNIT / 2, "sharp")));
  return { type: "group", items: [item], clip: outlines(scene.region(clear)) };
}

/** A light in the very middle of one of these shines from it. */
const HOLDERS: ReadonlySet<string> = new Set(["brazier", "statue", "pillar"]);

function putLight(
  { thing }: PlanThing,
  box: Box,
  scene: Scene,
  canvas: Canvas,
  requests: Requests,
): Box {
  const holds = (other: PlanThing): boolean =>
    HOLDERS.has(other.thing.kind) &&
    other.boxes.some((own) => samePoint(centerOf(own), centerOf(box)));
  const draw = indexOf(scene.plan).things.find(box, holds) ? lightRays : lightSource;
  const stamp = draw(scene.penIf(scene.hasFocus(thing)));
  const covered = boxAround(scene.point(centerOf(box)), stamp);
  canvas.stamp(
    { ...stamp, items: [named(stamp.items, "light-source", scene.idOf(thing.owner))] },
    covered,
  );
  requests.obstacles.push({ box: covered });
  return covered;
}
