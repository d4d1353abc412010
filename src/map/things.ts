/* Whatever stands in the rooms. */
import type { Drawing } from "../../grammar/brush.js";
import { isTerrain, THINGS } from "../../grammar/things.js";
import { DIRECTIONS } from "../../grammar/vocabulary.js";
import { boxAround, centerOf, grow, overlaps, type Box } from "../base/geometry/box.js";
import { inflate } from "../base/geometry/clip.js";
import { acrossOf, axisOf, extentOf, middleOf, sideOf } from "../base/geometry/compass.js";
import { outlineMeets } from "../base/geometry/crop.js";
import { between, samePoint } from "../base/geometry/point.js";
import { contains, type Region } from "../base/geometry/region.js";
import type { Group, Item } from "../graphics/frame.js";
import { group, outlines } from "../graphics/shapes.js";
import { isHidden } from "../model/secrets.js";
import { isUnframed } from "../plan/doors.js";
import type { Plan, PlanThing } from "../plan/plan.js";

import { oncePer } from "../base/once.js";
import type { Canvas } from "./canvas.js";
import { drawFigure } from "./figure.js";
import { wallWidth } from "./ground/ground.js";
import { footprint } from "./ground/shores.js";
import { streamsOf } from "./ground/streams.js";
import { keepOff, type LabelRequests } from "./labels/requests.js";
import { lyingOn, signOf, annotationOf } from "./labels/things.js";
import { drawPartition } from "./partitions.js";
import { indexOf } from "./contents.js";
import type { Scene } from "./scene.js";
import { adjectivesOf, namedStamp, naming } from "./stamp.js";
import { INSET, UNIT } from "./symbols/ink.js";
import { lightRays, lightSource } from "./symbols/signs.js";
import { drawTerrain } from "./terrain.js";

/** The author's picture takes its place. */
const UNDRAWN: Drawing = () => {};

export function drawThings(scene: Scene, canvas: Canvas, requests: LabelRequests): void {
  drawTerrain(scene, canvas, requests);
  const standing = scene.shown.things.filter(({ thing }) => !isTerrain(THINGS[thing.kind]));
  for (const placed of standing.toSorted((a, b) => rank(a) - rank(b))) {
    if (placed.lines) {
      drawPartition(placed, scene, canvas, requests);
      continue;
    }
    const { kind } = placed.thing;
    const { draw = placed.thing.image && UNDRAWN, surface } = THINGS[kind];
    placed.boxes.forEach((box, copy) => {
      if (!overlaps(box, scene.window)) return;
      const subject = draw
        ? putFigure(placed, copy, draw, scene, canvas, requests)
        : kind === "light"
          ? putLight(placed, box, scene, canvas, requests)
          : scene.box(box);
      const sign = signOf(placed, box, copy, scene);
      const annotation = sign ? null : annotationOf(placed, subject, copy, scene);
      if (sign) requests.signs.push(sign);
      if (annotation && surface === "platform")
        requests.signs.push(lyingOn(annotation, scene.region([footprint(placed, box)]), scene.pen));
      else if (annotation) requests.annotations.push(annotation);
    });
  }
}

/** What lies lower is drawn first. */
function rank({ thing: { kind, placement } }: PlanThing): number {
  const { surface, low, covering, hung } = THINGS[kind];
  if (surface === "platform") return 0;
  if (low || hung) return covering ? 1 : 2;
  // A web hangs over the furniture.
  return kind === "light" ? 6 : covering ? 5 : "on" in placement && placement.on ? 4 : 3;
}

/** Gives the box that it covers. */
function putFigure(
  placed: PlanThing,
  copy: number,
  draw: Drawing,
  scene: Scene,
  canvas: Canvas,
  requests: LabelRequests,
): Box {
  const { thing, within } = placed;
  const box = placed.boxes[copy]!;
  const { theme, square } = scene.penIf(scene.hasFocus(thing));
  const { turn, flat, detail, sign, inStream } = THINGS[thing.kind];
  const trim = turn === "walked" ? clearOfDoors : undefined;
  const whole = drawFigure(placed, copy, { draw, turn }, scene, theme, trim);
  const stream =
    inStream &&
    streamsOf(scene.plan).find(
      ({ kind, region }) => kind === "river" && contains(region, centerOf(box)),
    );
  const figure = stream ? group([whole], undefined, outlines(scene.region(stream.region))) : whole;
  const inset = (Math.min(1, box.width, box.height) * INSET) / UNIT;
  const content = crosses(grow(box, -Math.min(inset, 0.02)), within, flat ? 0.1 : 0)
    ? clipped(figure, within, scene)
    : figure;
  const value = adjectivesOf(thing);
  const layer = detail || scene.onPicture ? "details" : "features";
  canvas.add(layer, [naming(content, thing.kind, scene.idOf(thing.owner), value)]);

  const covered = scene.box(grow(box, flat && !sign ? 0 : -inset * 0.6));
  if (!flat && !thing.polygon && !placed.turned) requests.obstacles.push({ box: covered });
  else {
    const region = scene.region([footprint(placed, sign ? grow(box, -inset) : box)]);
    keepOff(region, square * 0.03, !flat, requests);
  }
  return covered;
}

/** Treads stop short of a door at either end of them, and of the letter on a secret one. */
function clearOfDoors(box: Box, plan: Plan): Box {
  const doors = indexOf(plan)
    .doors.near(grow(box, 0.1))
    .filter((door) => !isUnframed(door));
  const [north, east, south, west] = DIRECTIONS.map((side) => {
    const [axis, across] = [axisOf(side), acrossOf(side)];
    const there = doors.filter(({ jambs }) => {
      const at = between(...jambs);
      const isBeside = Math.abs(at[across] - middleOf(box, across)) < extentOf(box, across) / 2;
      return isBeside && Math.abs(at[axis] - sideOf(box, side)) < 0.1;
    });
    const depth = there.some(isHidden) ? 0.42 : there.length > 0 ? 0.16 : 0;
    return Math.min(depth, extentOf(box, axis) / 3);
  }) as [number, number, number, number];
  const [width, height] = [box.width - west - east, box.height - north - south];
  return { x: box.x + west, y: box.y + north, width, height };
}

/** Whether any of a box, grown by `margin`, lies off the floor. */
function crosses(box: Box, floor: Region, margin: number): boolean {
  if (floor.length === 0) return false;
  return !contains(floor, centerOf(box)) || outlineMeets(floor, grow(box, margin));
}

const insideWalls = oncePer((floor: Region) =>
  inflate(floor, -wallWidth(UNIT) / UNIT / 2, "sharp"),
);

/** To the inner face of the walls. */
function clipped(item: Item, floor: Region, scene: Scene): Group {
  return group([item], undefined, outlines(scene.region(insideWalls(floor))));
}

function putLight(
  { thing }: PlanThing,
  box: Box,
  scene: Scene,
  canvas: Canvas,
  requests: LabelRequests,
): Box {
  const holds = (other: PlanThing): boolean =>
    !!THINGS[other.thing.kind].holdsLight &&
    other.boxes.some((own) => samePoint(centerOf(own), centerOf(box)));
  const draw = indexOf(scene.plan).things.find(box, holds) ? lightRays : lightSource;
  const stamp = draw(scene.penIf(scene.hasFocus(thing)));
  const covered = boxAround(scene.point(centerOf(box)), stamp);
  canvas.stamp(namedStamp(stamp, "light-source", scene.idOf(thing.owner)), covered);
  requests.obstacles.push({ box: covered });
  return covered;
}
