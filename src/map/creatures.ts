/* Patrols, and the tokens that have a place of their own. The rest stand with their rooms' numbers. */
import { boundsOf, boxAround, grow, overlaps } from "../base/geometry/box.js";
import { edgesAlong } from "../base/geometry/edges.js";
import {
  add,
  between,
  distance,
  normalOf,
  subtract,
  times,
  type Point,
} from "../base/geometry/point.js";
import { contains } from "../base/geometry/region.js";
import { oncePer } from "../base/once.js";
import { polyline } from "../graphics/shapes.js";
import type { PlanPatrol } from "../plan/creatures.js";
import type { Plan, PlanRoom } from "../plan/plan.js";
import type { Canvas } from "./canvas.js";
import { middleOf } from "./labels/middle.js";
import type { LabelRequests } from "./labels/requests.js";
import type { Scene } from "./scene.js";
import { named } from "./stamp.js";
import { patrolLine, token } from "./symbols/tokens.js";

/** In squares: how far into a room a patrol comes before it turns, and how far it keeps from a line. */
const [THRESHOLD, BESIDE] = [0.8, 0.5];

export function drawCreatures(scene: Scene, canvas: Canvas, requests: LabelRequests): void {
  const { pen } = scene;
  for (const { patrol, lines, box } of routesOf(scene.plan)) {
    if (!overlaps(box, scene.window)) continue;
    const placed = lines.map((line) => line.map((point) => scene.point(point)));
    const segments = placed.flatMap(polyline);
    requests.trails.push(...placed.flatMap(edgesAlong));
    canvas.add("details", [named([patrolLine(segments, pen)], "patrol", patrol.room, patrol.name)]);
  }
  for (const { room, floor } of scene.shown.rooms) {
    for (const creature of room.creatures) {
      if (!creature.at || !scene.inFocus(room)) continue;
      requests.signs.push({
        subject: scene.box(boxAround(creature.at, { width: 1, height: 1 })),
        floor: floor.length > 0 ? scene.region(floor) : null,
        slack: creature.isBehind ? pen.square : Math.max(1.5 * pen.square, 4.5 * pen.text),
        draw: (most) => token(creature, room.id, pen, most),
      });
    }
  }
}

/** Beside each passage of a lattice that one walks, which is itself a line. */
export function drawLatticePatrols(
  passages: readonly {
    readonly corridor: { readonly id: string };
    readonly points: readonly Point[];
  }[],
  scene: Scene,
  canvas: Canvas,
): void {
  for (const { room, name, legs } of scene.plan.patrols ?? []) {
    const walked = new Set(legs.map(({ corridor }) => corridor));
    const segments = passages
      .filter(({ corridor }) => walked.has(corridor.id))
      .flatMap(({ points }) =>
        polyline(
          points.map((point, i) => {
            const aside = normalOf(points[i - 1] ?? point, points[i + 1] ?? point);
            return scene.point(add(point, times(aside, BESIDE)));
          }),
        ),
      );
    if (segments.length > 0)
      canvas.add("details", [named([patrolLine(segments, scene.pen)], "patrol", room, name)]);
  }
}

/** In squares. */
const routesOf = oncePer((plan: Plan) => {
  const rooms = new Map(plan.rooms.map((one) => [one.room.id, one]));
  return (plan.patrols ?? []).map((patrol) => {
    const lines = linesOf(patrol, rooms);
    return { patrol, lines, box: grow(boundsOf(lines.flat()), 1) };
  });
});

/** Each stretch once, or the dots of the way there and the way back would run together. */
function linesOf({ legs }: PlanPatrol, rooms: ReadonlyMap<string, PlanRoom>): Point[][] {
  const lines = new Map<string, Point[]>();
  const draw = (line: readonly Point[]): void => {
    const ends = [line[0]!, line.at(-1)!].map(({ x, y }) => `${x},${y}`);
    lines.set(ends.toSorted().join(), [...line]);
  };
  for (const [i, { from, to, path }] of legs.entries()) {
    const [here, there] = [rooms.get(from), rooms.get(to)];
    if (!here || !there) continue;
    if (path.length === 0) {
      draw([middleOf(here), middleOf(there)]);
      continue;
    }
    const [out, into] = [stepIn(here, path[0]!), stepIn(there, path.at(-1)!)];
    draw([out, ...path, into]);
    const next = legs[i + 1];
    if (next?.from === to && next.path[0]) draw(across(there, into, stepIn(there, next.path[0])));
  }
  return [...lines.values()];
}

function stepIn(room: PlanRoom, door: Point): Point {
  const middle = middleOf(room);
  const reach = distance(door, middle);
  const towards = between(door, middle, Math.min(0.5, THRESHOLD / (reach || 1)));
  const { x, y } = subtract(middle, door);
  const { box } = room;
  const isSide = [box.x, box.x + box.width].some((edge) => Math.abs(door.x - edge) < 0.01);
  const heading = isSide ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
  const square = add(door, times(heading, Math.min(THRESHOLD, box.width / 2, box.height / 2)));
  const isInside = (side: number): boolean =>
    contains(room.floor, add(square, times({ x: heading.y, y: heading.x }, side)));
  return isInside(0.2) && isInside(-0.2) ? square : towards;
}

/** Straight from door to door where the walls allow, and otherwise by the middle. */
function across(room: PlanRoom, a: Point, b: Point): Point[] {
  const shares = Array.from({ length: 15 }, (_, i) => (i + 1) / 16);
  const isClear = shares.every((share) => contains(room.floor, between(a, b, share)));
  return isClear ? [a, b] : [a, middleOf(room), b];
}
