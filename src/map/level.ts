/* One level, or a crop of it, with no furniture. */
import { path, rectangle } from "../frame/shapes.js";
import { grow, type Box } from "../geometry/box.js";
import type { Plan } from "../plan/plan.js";
import { Canvas } from "./canvas.js";
import { drawExits } from "./exits.js";
import { drawGlow } from "./ground/glow.js";
import { drawGround } from "./ground/ground.js";
import { placeLabels } from "./labels/labels.js";
import type { Requests } from "./labels/requests.js";
import { latticeExtent, paintLattice } from "./lattice/draw.js";
import { Scene } from "./scene.js";
import type { Stamp } from "./stamp.js";
import { drawThings } from "./things.js";
import type { MapFrame, View } from "./view.js";

/** Squares of rock about a level, for its hatching and the labels that stand outside. */
const MARGIN = 2;

/** What a map of the whole level covers, on whole squares; an image's is the picture. */
export function extentOf(plan: Plan): Box {
  const { bounds, level } = plan;
  if (level.map.kind === "lattice") return latticeExtent(plan);
  if (level.map.kind === "image") return bounds;
  return grow(bounds, Math.max(MARGIN, Math.ceil(Math.max(bounds.width, bounds.height) / 60)));
}

/** `window` is what the frame covers, in squares. Without `view.crop` it must hold the whole level. */
export function drawLevel(plan: Plan, view: View, window: Box): MapFrame {
  const isLattice = plan.level.map.kind === "lattice";
  const scene = new Scene(plan, view, window);
  const { size, origin, frame, pen } = scene;
  const { square, overlay, crop } = view;
  const canvas = new Canvas();
  const notes = (isLattice ? paintLattice : paintToScale)(scene, canvas);
  const layers = canvas.groups(overlay, crop || isLattice ? rectangle(frame) : undefined);
  if (!notes) return { ...size, items: layers, origin, square };

  const strip = { ...frame, y: size.height, height: square * Math.ceil(notes.height / square) };
  const whole = new Canvas();
  whole.add("rock", [path(rectangle(strip), { fill: pen.theme.paper })]);
  whole.merge(layers, frame);
  whole.stamp(notes, strip);
  return {
    ...size,
    height: size.height + strip.height,
    items: whole.groups(overlay),
    origin,
    square,
  };
}

/** Gives the notes, for labels that found no place. */
function paintToScale(scene: Scene, canvas: Canvas): Stamp | null {
  const { plan, view, pen } = scene;
  const { map } = plan.level;
  const image = map.kind === "image" ? map.image : null;
  if (image) canvas.add("floor", [{ type: "picture", box: scene.box(plan.bounds), image }]);
  else if (!view.overlay) drawGround(scene, canvas);
  if (scene.forGm && pen.settings.labels.has("light"))
    canvas.add(view.overlay || image ? "details" : "grid", drawGlow(scene));
  const requests: Requests = { obstacles: [], pools: [], signs: [], tags: [] };
  drawThings(scene, canvas, requests);
  drawExits(scene, canvas, requests);
  return placeLabels(scene, requests, canvas);
}
