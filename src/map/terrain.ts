/* Ground such as ledges, water and chasms. It lies in the lower layers, so that walls and doors stand over it. */
import { isTerrain, THINGS } from "../../grammar/things.js";
import type { Surface } from "../../grammar/traits.js";
import { cornersOf, enclose, grow, overlaps } from "../base/geometry/box.js";
import { intersect, without } from "../base/geometry/clip.js";
import { poleOf } from "../base/geometry/pole.js";
import type { Region } from "../base/geometry/region.js";
import { groupBy } from "../base/group.js";
import { oncePer } from "../base/once.js";
import type { Item } from "../graphics/frame.js";
import { outlines, rectangle } from "../graphics/shapes.js";
import type { PlanThing } from "../plan/plan.js";
import type { Canvas } from "./canvas.js";
import { abyssOf } from "./ground/abyss.js";
import { holeOf } from "./ground/below.js";
import { inFrame, sketch, type BodySketch } from "./ground/bodies.js";
import { drawMoats } from "./ground/moats.js";
import { brinkOf, shoreOf, terraceOf } from "./ground/shores.js";
import { groundOf, streamsOf, type Stream } from "./ground/streams.js";
import { intoTunnels } from "./ground/tunnel-mouths.js";
import { keepOff, type LabelRequests } from "./labels/requests.js";
import { lyingOn, annotationOf } from "./labels/things.js";
import { indexOf } from "./contents.js";
import type { Scene } from "./scene.js";
import { framed, named, type Stamp } from "./stamp.js";
import type { Theme } from "./theme.js";

/** From the bottom up. */
const SURFACES: readonly Surface[] = ["terrace", "trail", "liquid", "gap"];

/** In squares: the least that a chasm runs on beyond the level. */
const OFF_THE_MAP = 6;

function isFlood({ thing }: PlanThing): boolean {
  return thing.placement.kind === "flood";
}

/** Those of one room and one depth run together. A flood lies under the rest. */
export function drawTerrain(scene: Scene, canvas: Canvas, requests: LabelRequests): void {
  const streams = scene.onPicture
    ? []
    : streamsOf(scene.plan).filter(({ box }) => overlaps(box, scene.window));
  const inStreams = new Set(streams.flatMap(({ things }) => things));
  const things = scene.shown.things
    .filter(({ thing }) => isTerrain(THINGS[thing.kind]))
    .sort((a, b) => Number(isFlood(b)) - Number(isFlood(a)));
  const bodies = groupBy(things, (placed) => {
    const { owner, kind, depth, height } = placed.thing;
    const level = THINGS[kind].surface === "terrace" ? [depth, height] : depth;
    return JSON.stringify([owner.id, kind, level, isFlood(placed), inStreams.has(placed)]);
  });
  for (const surface of SURFACES) {
    if (surface === "gap") drawMoats(scene, canvas, requests);
    for (const stream of streams)
      if (THINGS[stream.kind].surface === surface) putStream(stream, scene, canvas, requests);
    for (const body of bodies.values()) {
      const first = body[0]!;
      if (THINGS[first.thing.kind].surface !== surface) continue;
      const isDrawn = inStreams.has(first);
      const region = scene.region(isDrawn ? body.flatMap(shownOf) : putBody(body, scene, canvas));
      if (!isDrawn) keepOff(region, scene.pen.square * 0.03, surface === "gap", requests);
      if (surface === "liquid" && !isFlood(first)) requests.pools.push(region);
      // A ledge's figure keeps out of the river that crosses it.
      const wet =
        surface === "terrace"
          ? scene.region(
              streams.flatMap(({ box, shore }) =>
                overlaps(box, enclose(first.boxes)) ? shore : [],
              ),
            )
          : [];
      const ground = wet.length > 0 ? without(region, wet) : region;
      for (const placed of body) annotate(placed, ground, scene, requests);
    }
  }
}

const shownOf = oncePer((placed: PlanThing) => intersect(groundOf(placed), placed.within));

function annotate(placed: PlanThing, region: Region, scene: Scene, requests: LabelRequests): void {
  const subject = placed.boxes[0] && scene.box(placed.boxes[0]);
  const annotation = subject && annotationOf(placed, subject, 0, scene);
  if (!annotation) return;
  const { surface } = THINGS[placed.thing.kind];
  const drawOn =
    surface === "gap"
      ? (most: number): Stamp => framed(annotation.draw(most), scene.pen)
      : annotation.draw;
  const sign = lyingOn(annotation, region, scene.pen);
  // A band or a ledge is thin and may bend, so its box says little of where it lies.
  const isThin = (placed.through !== undefined || surface === "terrace") && region.length > 0;
  if (!isThin) return void requests.signs.push({ ...sign, drawOn });
  const [middle, slack] = [poleOf(region), Math.max(subject.width, subject.height) / 2];
  const heart = grow({ ...middle, width: 0, height: 0 }, scene.pen.square * 0.2);
  requests.signs.push({ ...sign, drawOn, middle, slack, subject: heart });
}

/** The same liquid in other rooms that touches this body, so that no shore runs between them. */
function adjoining(body: readonly PlanThing[], { plan }: Scene): PlanThing[] {
  const { kind, room } = body[0]!.thing;
  const box = grow(enclose(body.flatMap(({ boxes }) => boxes)), 0.01);
  return indexOf(plan)
    .things.near(box)
    .filter(({ thing }) => thing.kind === kind && thing.room !== room);
}

/** Gives the floor that it covers, in squares. */
function putBody(placed: readonly PlanThing[], scene: Scene, canvas: Canvas): Region {
  const body = placed.map((one) => intoTunnels(one, scene.plan));
  const { thing, within } = body[0]!;
  const { theme } = scene.penIf(scene.hasFocus(thing));
  const { surface } = THINGS[thing.kind];
  // A void is drawn with the ground, so that light shines over it.
  if (THINGS[thing.kind].showsBelow && !scene.onPicture) return holeOf(body);
  const isLiquid = surface === "liquid";
  const beyond = isLiquid ? adjoining(body, scene) : [];
  const own = isLiquid
    ? shoreOf([...body, ...beyond])
    : surface === "gap"
      ? brinkOf(body)
      : terraceOf(body);
  const abyss = surface === "gap" ? abyssOf(body[0]!, own, scene.plan, reachOf(scene)) : null;
  const drawn = inFrame(sketch(thing.kind, abyss ?? own, theme, thing.depth === null), scene);
  const overruns = (!isLiquid || beyond.length > 0) && within.length > 0;
  const clip = abyss
    ? rectangle(scene.frame)
    : overruns
      ? outlines(scene.region(within))
      : undefined;
  const layer = scene.onPicture
    ? "details"
    : abyss
      ? "walls"
      : surface === "gap" || THINGS[thing.kind].built
        ? "grid"
        : "floor";
  canvas.add(layer, [{ ...named([drawn], thing.kind, scene.idOf(thing.owner)), clip }]);
  return abyss ?? (overruns ? intersect(own, within) : own);
}

/** From the level's bounds to the farthest edge of the frame, and a little more. */
function reachOf({ window, plan: { bounds }, view }: Scene): number {
  const margins = [window.width - bounds.width, window.height - bounds.height];
  return view.crop ? OFF_THE_MAP : Math.max(OFF_THE_MAP, ...margins);
}

function putStream(stream: Stream, scene: Scene, canvas: Canvas, requests: LabelRequests): void {
  const { kind, owner, floor, shore } = stream;
  const { focusFloor, pen } = scene;
  const drawnIn = (theme: Theme): Item => inFrame(sketchesOf(stream)(theme), scene);
  const items = [drawnIn(scene.penIf(!focusFloor).theme)];
  if (focusFloor) {
    const clip = outlines(scene.region(focusFloor));
    items.push({ type: "group", clip, items: [drawnIn(pen.theme)] });
  }
  const shown = scene.plan.level.outdoors ? intersect(floor, [cornersOf(scene.window)]) : floor;
  const clip = outlines(scene.region(shown));
  canvas.add("floor", [{ ...named(items, kind, scene.idOf(owner)), clip }]);
  keepOff(scene.region(shore), pen.square * 0.03, false, requests);
}

/** A river crosses many detail maps, and is sketched once for each set of colours. */
const sketchesOf = oncePer(({ kind, region }: Stream) => {
  const known = new Map<string, BodySketch>();
  return (theme: Theme): BodySketch => {
    const key = JSON.stringify(theme);
    if (!known.has(key)) known.set(key, sketch(kind, region, theme));
    return known.get(key)!;
  };
});
