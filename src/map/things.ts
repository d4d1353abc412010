/* Whatever stands in the rooms. */
import type { Group, Item } from "../frame/frame.js";
import { outlines } from "../frame/shapes.js";
import {
  boundsOf,
  boxAround,
  centerOf,
  enclose,
  grow,
  overlaps,
  type Box,
} from "../geometry/box.js";
import { inflate } from "../geometry/clip.js";
import { partIn } from "../geometry/part-in.js";
import { contains, edgesOf, type Region } from "../geometry/region.js";
import type { PlanThing } from "../plan/plan.js";
import { groupBy } from "../support/group.js";
import type { Canvas } from "./canvas.js";
import { drawFigure } from "./figure.js";
import { wallWidth } from "./ground/ground.js";
import { brinkOf, footprint, shoreOf } from "./ground/terrain.js";
import type { Requests } from "./labels/requests.js";
import { signOf, tagOf } from "./labels/things.js";
import type { Scene } from "./scene.js";
import { named } from "./stamp.js";
import { INSET, UNIT } from "./symbols/ink.js";
import { lightSource } from "./symbols/signs.js";
import { drawChasm, drawWater } from "./symbols/terrain.js";
import { hasSymbol, THING_SYMBOLS, type ThingSymbol } from "./symbols/things.js";

export function drawThings(scene: Scene, canvas: Canvas, requests: Requests): void {
  for (const body of bodiesOf(scene.shown.things)) putTerrain(body, scene, canvas, requests);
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
      if (tag) requests.tags.push(tag);
    });
  }
}

function isTerrain({ thing }: PlanThing): boolean {
  return thing.kind === "water" || thing.kind === "chasm";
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
  const { theme, square } = scene.penIf(scene.inFocus(thing.room) || scene.inFocus(thing.owner));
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

function keepOff(region: Region, half: number, isSolid: boolean, { obstacles }: Requests): void {
  for (const ring of region) for (const edge of edgesOf(ring)) obstacles.push({ edge, half });
  if (isSolid) obstacles.push({ region });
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

function putLight(
  { thing }: PlanThing,
  box: Box,
  scene: Scene,
  canvas: Canvas,
  requests: Requests,
): Box {
  const stamp = lightSource(scene.penIf(scene.inFocus(thing.owner)));
  const covered = boxAround(scene.point(centerOf(box)), stamp);
  canvas.stamp(
    { ...stamp, items: [named(stamp.items, "light-source", scene.idOf(thing.owner))] },
    covered,
  );
  requests.obstacles.push({ box: covered });
  return covered;
}

/** Water or chasms of one room and one depth run together. A flood lies under the rest. */
function bodiesOf(things: readonly PlanThing[]): PlanThing[][] {
  const bodies = groupBy(things.filter(isTerrain), ({ thing: { owner, kind, depth, placement } }) =>
    JSON.stringify([owner.id, kind, depth, placement.kind === "flood"]),
  );
  const floods = ([first]: PlanThing[]): number => Number(first!.thing.placement.kind === "flood");
  return [...bodies.values()].sort((a, b) => floods(b) - floods(a));
}

/** It lies in the floor's layer, so that walls and doors stand over it. */
function putTerrain(
  body: readonly PlanThing[],
  scene: Scene,
  canvas: Canvas,
  requests: Requests,
): void {
  const { kind, owner, room } = body[0]!.thing;
  const { theme, square } = scene.penIf(scene.inFocus(room) || scene.inFocus(owner));
  const region = kind === "water" ? shoreOf(body) : brinkOf(body);
  const corner = boundsOf(region.flat());
  const local = region.map((ring) =>
    ring.map(({ x, y }) => ({ x: (x - corner.x) * UNIT, y: (y - corner.y) * UNIT })),
  );
  const items = kind === "water" ? drawWater(local, theme) : drawChasm(local, theme);
  const { x, y } = scene.point(corner);
  const transform = [square / UNIT, 0, 0, square / UNIT, x, y] as const;
  const layer =
    scene.plan.level.map.kind === "image" ? "details" : kind === "water" ? "floor" : "grid";
  canvas.add(layer, [{ ...named(items, kind, scene.idOf(owner)), transform }]);
  keepOff(scene.region(region), square * 0.03, kind === "chasm", requests);
  body.forEach((placed, i) => {
    const subject = scene.box(placed.boxes[0] ?? enclose([corner]));
    const tag = tagOf(placed, subject, i === 0 ? 0 : 1, scene);
    if (tag && kind === "water") {
      const slack = Math.min(subject.width, subject.height) / 2;
      requests.lateSigns.push({ ...tag, slack, floor: scene.region(region) });
    } else if (tag) requests.tags.push(tag);
  });
}
