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
import { drawLattice, latticeExtent } from "./lattice/draw.js";
import { Scene } from "./scene.js";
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
  const { map } = plan.level;
  if (map.kind === "lattice") return drawLattice(plan, { ...view, crop: window });
  const scene = new Scene(plan, view, window);
  const { size, origin, pen } = scene;
  const canvas = new Canvas();
  const requests: Requests = { obstacles: [], pools: [], signs: [], lateSigns: [], tags: [] };
  if (map.kind === "image" && map.image)
    canvas.add("floor", [{ type: "picture", box: scene.box(plan.bounds), image: map.image }]);
  else if (!view.overlay) drawGround(scene, canvas);
  if (scene.forGm && pen.settings.labels.has("light"))
    canvas.add(view.overlay || map.kind === "image" ? "details" : "grid", drawGlow(scene));
  drawThings(scene, canvas, requests);
  drawExits(scene, canvas, requests);
  const notes = placeLabels(scene, requests, canvas);
  const layers = canvas.groups(view.overlay, view.crop && rectangle({ x: 0, y: 0, ...size }));
  if (!notes) return { ...size, items: layers, origin, square: view.square };

  const height = view.square * Math.ceil(notes.height / view.square);
  const whole = new Canvas();
  whole.add("rock", [
    path(rectangle({ x: 0, y: size.height, width: size.width, height }), { fill: pen.theme.paper }),
  ]);
  whole.merge(layers, { x: 0, y: 0 });
  whole.stamp(notes, { x: 0, y: size.height });
  return {
    width: size.width,
    height: size.height + height,
    items: whole.groups(view.overlay),
    origin,
    square: view.square,
  };
}
