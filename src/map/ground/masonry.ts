/* Walls that stand in the air: a building's heavy outer ones, and ruins. */
import { boxAround } from "../../base/geometry/box.js";
import { BoxIndex } from "../../base/geometry/box-index.js";
import { inflate, unite, without } from "../../base/geometry/clip.js";
import { between, distance, type Point } from "../../base/geometry/point.js";
import type { Region } from "../../base/geometry/region.js";
import type { Item, PathSegment } from "../../graphics/frame.js";
import { outlines, path, polyline } from "../../graphics/shapes.js";
import { isAboveGround } from "../../model/level-kinds.js";
import type { MapRoom } from "../../plan/records.js";
import type { Scene } from "../scene.js";
import { drawRuin } from "../symbols/outdoors.js";
import type { Theme } from "../theme.js";

/** In squares. It lies outside the floor, so that rooms keep their sizes. */
export const OUTER_WALL = 0.25;

/** Closes the hairlines between floors that share a curved wall. */
const SEAM = 0.01;

/** In squares: the floors of the rooms that pass, and of the corridors that have walls, as one. */
export function builtFloor({ shown }: Scene, counts: (room: MapRoom) => boolean): Region {
  const rooms = shown.rooms.filter(({ room }) => room.site.kind === "shapes" && counts(room));
  const corridors = shown.corridors.filter(({ inTheOpen }) => !inTheOpen);
  return inflate(unite([...rooms, ...corridors].flatMap(({ floor }) => floor)), SEAM, "sharp");
}

/** The walls again, thickened wherever they face open ground or a yard. */
export function outerWalls(walls: readonly PathSegment[], scene: Scene, theme: Theme): Item[] {
  if (!isAboveGround(scene.plan.level)) return [];
  const floors = [
    builtFloor(scene, ({ walling }) => walling === "whole"),
    builtFloor(scene, ({ walling, isRoofed }) => walling === "whole" && isRoofed),
  ];
  const outside = unite(
    floors.flatMap((floor) => without(inflate(floor, OUTER_WALL, "sharp"), floor)),
  );
  const stroke = { colour: theme.wall, width: 2 * (OUTER_WALL + SEAM) * scene.pen.square };
  const items = [path([...walls, ...cornersAtEnds(floors[0]!, scene)], { stroke })];
  return [{ type: "group", clip: outlines(scene.region(outside)), items }];
}

/** A wall that a door or a window ends at a corner still turns that corner. */
function cornersAtEnds(floor: Region, scene: Scene): PathSegment[] {
  const ends = scene.shown.walls.flatMap(({ points, closed, style }) =>
    closed || style !== "built" ? [] : [points[0]!, points.at(-1)!],
  );
  const index = new BoxIndex(ends, (end) => boxAround(end, { width: SEAM, height: SEAM }));
  return floor.flatMap((ring) =>
    ring.flatMap((corner, i) => {
      const [before, after] = [ring.at(i - 1)!, ring[(i + 1) % ring.length]!];
      // The short sides of a curve make no corner.
      if (Math.min(distance(corner, before), distance(corner, after)) < 1) return [];
      if (!index.find(boxAround(corner, { width: 4 * SEAM, height: 4 * SEAM }))) return [];
      const towards = (next: Point): Point => between(corner, next, SEAM / distance(corner, next));
      const turn = [towards(before), corner, towards(after)];
      return polyline(turn.map((point) => scene.point(point)));
    }),
  );
}

export function ruinedWalls(scene: Scene, theme: Theme): Item[] {
  const walls = scene.shown.walls
    .filter(({ style }) => style === "ruined")
    .map(({ points, closed }) => (closed ? [...points, points[0]!] : points));
  return drawRuin(walls, (point) => scene.point(point), scene.pen.square, theme);
}
