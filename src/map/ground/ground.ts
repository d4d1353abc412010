/* The rock, the floor, the grid and the walls. */
import { boundsOf, grow, type Box } from "../../base/geometry/box.js";
import { BoxIndex } from "../../base/geometry/box-index.js";
import { add, between, distance, times, type Point } from "../../base/geometry/point.js";
import { widened } from "../../base/geometry/widen.js";
import { LIMITS } from "../../base/limits.js";
import type { Item, PathSegment } from "../../graphics/frame.js";
import { moved, outlines, path, rectangle, trace } from "../../graphics/shapes.js";
import { isAboveGround } from "../../model/level-kinds.js";
import type { Wall } from "../../plan/plan.js";
import type { Canvas } from "../canvas.js";
import type { Scene } from "../scene.js";
import { UNIT, WALL } from "../symbols/ink.js";
import { mix, type Theme } from "../theme.js";
import { drawVoids } from "./below.js";
import { hatch } from "./hatching.js";
import { OUTER_WALL, outerWalls, ruinedWalls } from "./masonry.js";
import { mouthsIn } from "./mouths.js";
import { hewnFloor, openGround, surroundings } from "./outside.js";
import { pebbles } from "./pebbles.js";

/** In points: a finer grid or hatching would print as grey. */
const [LEAST_GRID, LEAST_PITCH] = [3, 5.6];

export function wallWidth(square: number): number {
  return Math.max(0.8, (square * WALL) / UNIT);
}

/** How many squares lie between two lines of the grid: 1, or 5, 10, 50 and so on. */
export function gridStep({ width, height }: Box, square: number): number {
  const least = Math.max(Math.max(width, height) / LIMITS.fineSquares, LEAST_GRID / square);
  let step = 1;
  for (let i = 0; step < least; i++) step *= i % 2 ? 2 : 5;
  return step;
}

export function drawGround(scene: Scene, canvas: Canvas): void {
  const { theme } = scene.pen;
  const { frame } = scene;
  const floor = outlines(scene.region(scene.floor));
  const focus = scene.focusFloor && scene.region(scene.focusFloor);
  const faint = scene.penIf(false).theme;
  const lit = focus ? outlines(focus) : floor;
  const walls = tracedWalls(scene);
  canvas.add("rock", [
    path(rectangle(frame), { fill: theme.rock === "solid" ? theme.wall : theme.paper }),
    ...(theme.rock === "hatched" && !isAboveGround(scene.plan.level) ? hatching(scene, lit) : []),
    ...surroundings(scene),
  ]);
  if (focus) canvas.add("floor", [path(floor, { fill: faint.floor })]);
  canvas.add("floor", [path(lit, { fill: theme.floor })]);
  canvas.add("floor", openGround(scene));
  const shade = shadow(walls.built.concat(walls.rough), wallWidth(scene.pen.square), theme);
  canvas.add("grid", [
    { type: "group", clip: lit, items: [...shade, grid(scene), ...pebbles(scene)] },
    ...drawVoids(scene),
  ]);

  const outer = outerWalls(walls.built, scene, theme);
  const strong = inked(walls, theme, scene, outer);
  if (!focus || faint.wall === theme.wall) return canvas.add("walls", strong);
  const within = (reach: number, items: Item[]): Item[] =>
    items.length > 0
      ? [{ type: "group", clip: outlines(widened(focus, reach + 0.05)), items }]
      : [];
  canvas.add("walls", [
    ...inked(walls, faint, scene),
    ...within((OUTER_WALL + 0.02) * scene.pen.square, outer),
    ...within(wallWidth(scene.pen.square) / 2, strong),
  ]);
}

function hatching(scene: Scene, lit: readonly PathSegment[]): Item[] {
  const { square, theme } = scene.pen;
  const { width, height } = scene.view.crop ?? scene.plan.bounds;
  const coarser = Math.ceil(Math.max(width, height, 1) / LIMITS.fineSquares);
  // On a very small map, the hatching must still end within the margin.
  const rim = scene.view.crop ? Infinity : (scene.plan.bounds.y - scene.window.y) * square;
  const pitch = Math.max(square * 0.5 * coarser, Math.min(LEAST_PITCH, rim / 2.2));
  const clearings = mouthsIn(scene.shown).map(({ edge: [a, b], ahead, door }) => {
    const flare = (pitch * (door ? 0.4 : 1.1)) / square / (distance(a, b) || 1);
    const ends = [between(a, b, -flare), between(b, a, -flare)];
    return scene.box(
      boundsOf([...ends, ...ends.map((end) => add(end, times(ahead, (pitch * 2) / square)))]),
    );
  });
  const index = new BoxIndex(clearings, (box) => grow(box, pitch * 0.4));
  const hewn = hewnFloor(scene);
  const floor = scene.region(hewn);
  const isRock = ({ x, y }: Point): boolean => !index.findNear({ x, y, width: 0, height: 0 });
  const allows = clearings.length > 0 ? isRock : undefined;
  return [
    path(hewn === (scene.focusFloor ?? scene.floor) ? lit : outlines(floor), {
      stroke: { colour: mix(theme.tint, theme.paper, 0.25), width: pitch * 1.75, join: "round" },
    }),
    path(
      clearings.flatMap((box) => rectangle(grow(box, pitch * 0.55))),
      { fill: theme.paper },
    ),
    hatch(floor, { origin: scene.origin, pitch, frame: scene.frame, allows }, theme.ink),
  ];
}

function grid(scene: Scene): Item {
  const { window, size, pen, plan, view } = scene;
  const step = gridStep(view.crop ?? plan.bounds, pen.square);
  const lines: PathSegment[] = [];
  for (let x = Math.ceil(window.x / step) * step; x <= window.x + window.width; x += step) {
    const at = scene.point({ x, y: 0 }).x;
    lines.push(["M", at, 0], ["L", at, size.height]);
  }
  for (let y = Math.ceil(window.y / step) * step; y <= window.y + window.height; y += step) {
    const at = scene.point({ x: 0, y }).y;
    lines.push(["M", 0, at], ["L", size.width, at]);
  }
  return path(lines, {
    stroke: { colour: pen.theme.grid, width: Math.max(0.3, pen.square * 0.022) },
  });
}

type WallPaths = Record<Wall["style"], PathSegment[]>;

function tracedWalls(scene: Scene): WallPaths {
  const paths: WallPaths = { built: [], rough: [], ruined: [], under: [] };
  for (const { points, closed, style } of scene.walls) trace(points, closed, paths[style]);
  return paths;
}

function inked(
  { built, rough, under }: WallPaths,
  theme: Theme,
  scene: Scene,
  outer = outerWalls(built, scene, theme),
): Item[] {
  const colour = theme.wall;
  const width = wallWidth(scene.pen.square);
  return [
    ...ruinedWalls(scene, theme),
    ...outer,
    path(built, { stroke: { colour, width, cap: "square" } }),
    path(rough, { stroke: { colour, width, cap: "round", join: "round" } }),
    path(under, { stroke: { colour, width: width * 0.35, dash: [width * 0.7, width * 0.6] } }),
  ];
}

/** The walls again, a little to the south-east. */
export function shadow(
  wall: readonly PathSegment[],
  width: number,
  { shadow: colour }: Theme,
): Item[] {
  if (!colour) return [];
  const stroke = { colour, width: width * 1.9, join: "bevel" } as const;
  return [moved([path(wall, { stroke, opacity: 0.13 })], width * 0.48, width * 0.48)];
}
