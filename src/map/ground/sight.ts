/* How far a light reaches, stopped by walls and shut doors. In squares. */
import { boxAround } from "../../base/geometry/box.js";
import { edgesAlong, type Edge } from "../../base/geometry/edges.js";
import { partIn } from "../../base/geometry/part-in.js";
import { subtract, type Point } from "../../base/geometry/point.js";
import type { Ring } from "../../base/geometry/region.js";
import type { Door, Plan } from "../../plan/plan.js";
import { isHidden } from "../../model/secrets.js";
import { screensOf } from "../../plan/partitions.js";
import { indexOf } from "../contents.js";

const EVEN_RAYS = 96;
/** Past this many walls in reach, the even rays must do alone. */
const MOST_CORNERED = 400;
/** A ray passes on each side of a corner, this many radians from it. */
const GRAZE = 1e-4;

export function sightFrom(plan: Plan, source: Point, radius: number): Ring {
  const box = boxAround(source, { width: 2 * radius, height: 2 * radius });
  const { walls, doors, things } = indexOf(plan);
  const screens = [
    ...walls
      .near(box)
      .flatMap(({ wall, points }) => (wall.style === "under" ? [] : edgesAlong(points))),
    ...screensOf(things.near(box)),
    ...doors
      .near(box)
      .filter(isOpaque)
      .map((door) => door.jambs),
  ]
    .map((edge) => partIn(edge, box))
    .filter((edge) => edge !== null)
    .map(([a, b]): Edge => [subtract(a, source), subtract(b, source)]);
  const angles = Array.from({ length: EVEN_RAYS }, (_, i) => ((2 * i) / EVEN_RAYS - 1) * Math.PI);
  for (const [a, b] of screens.length <= MOST_CORNERED ? screens : []) {
    for (const { x, y } of [a, b]) angles.push(Math.atan2(y, x) - GRAZE, Math.atan2(y, x) + GRAZE);
  }
  return [...new Set(angles)]
    .sort((a, b) => a - b)
    .map((angle) => {
      const ray = { x: Math.cos(angle), y: Math.sin(angle) };
      const reach = screens.reduce((least, screen) => Math.min(least, hit(ray, screen)), radius);
      return { x: source.x + ray.x * reach, y: source.y + ray.y * reach };
    });
}

function isOpaque(door: Door): boolean {
  const shut =
    (door.kind === "door" || door.kind === "gate" || door.kind === "curtain") &&
    !door.adjectives.has("open");
  return shut || isHidden(door) || door.adjectives.has("blocked");
}

/** How far along a ray from 0,0 the edge stands. */
function hit(ray: Point, [a, b]: Edge): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const cross = ray.x * dy - ray.y * dx;
  const share = (a.x * ray.y - a.y * ray.x) / cross;
  const reach = (a.x * dy - a.y * dx) / cross;
  return share >= -1e-9 && share <= 1 + 1e-9 && reach > 0 ? reach : Infinity;
}
