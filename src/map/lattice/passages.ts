/* The red lines, with their arrows and the marks at their ends. */
import type { Item } from "../../frame/frame.js";
import { boxAround, type Box } from "../../geometry/box.js";
import { times, type Point } from "../../geometry/point.js";
import type { Corridor, Exit } from "../../model/dungeon.js";
import type { Canvas } from "../canvas.js";
import type { Pen } from "../pen.js";
import type { Scene } from "../scene.js";
import { named } from "../stamp.js";
import type { Course } from "./chart.js";
import { along, lengthOf } from "./course.js";
import { drawRivers, riverAlong } from "./rivers.js";
import {
  ARROW_LENGTH,
  arrowhead,
  blockage,
  casing,
  leadSign,
  passageLine,
  PLACE_RADIUS,
  placeSign,
} from "./signs.js";

export function has(
  { from, to }: Corridor,
  ...words: Parameters<Exit["adjectives"]["has"]>[0][]
): boolean {
  return words.some((word) => from.adjectives.has(word) || to?.adjectives.has(word));
}

export function isHidden(corridor: Corridor): boolean {
  return has(corridor, "hidden", "secret", "concealed");
}

/** Gives the boxes of its marks, which labels must keep off. `inward` turns its arrow round. */
export function drawPassage(
  course: Course,
  inward: boolean,
  scene: Scene,
  pen: Pen,
  canvas: Canvas,
): Box[] {
  const { corridor, near, far } = course;
  const { square } = pen;
  const id = scene.idOf(near.owner);
  const points = course.points.map((point) => scene.point(point));
  const length = lengthOf(points);
  const boxes: Box[] = [];
  const mark = (distance: number, squares: number): { at: Point; ahead: Point } => {
    const place = along(points, distance);
    boxes.push(boxAround(place.at, { width: squares * square, height: squares * square }));
    return place;
  };
  const shows = (end: Exit | null): boolean => scene.forGm && !!end && end.place !== "wall";

  const bed = corridor.river
    ? named(drawRivers([riverAlong(course, scene)], pen), "river", id)
    : casing(points, pen);
  const items: Item[] = [passageLine(points, isHidden(corridor), pen)];
  if (corridor.target.kind === "unexplored") {
    items.push(named(leadSign(mark(length, 1).at, pen), "unexplored", id, "?"));
  } else if (far || inward || corridor.target.kind !== "nowhere") {
    const heads = has(corridor, "one-way") ? [0, 0.55 * square] : [0];
    const inset = shows(inward ? near : far) ? PLACE_RADIUS * square : -0.1 * square;
    for (const behind of heads) {
      const back = inset + behind + (ARROW_LENGTH * square) / 2;
      const { at, ahead } = mark(inward ? back : length - back, 0.55);
      const heading = times(ahead, inward ? -1 : 1);
      const reach = times(heading, (ARROW_LENGTH * square) / 2);
      items.push(arrowhead({ x: at.x + reach.x, y: at.y + reach.y }, heading, pen));
    }
  }
  if (has(corridor, "blocked")) {
    const { at, ahead } = mark(square * (shows(near) ? 0.95 : 0.7), 0.6);
    items.push(named([blockage(at, ahead, pen)], "blocked", id));
  }
  canvas.add("walls", [bed]);
  canvas.add("doors", [named(items, "passage", id, scene.forGm ? (corridor.route ?? "") : "")]);
  for (const [end, distance] of [
    [near, 0],
    [far, length],
  ] as const) {
    if (!scene.forGm || !end || end.place === "wall") continue;
    const sign = placeSign(end.place, mark(distance, 1.7 * PLACE_RADIUS).at, pen);
    canvas.add("details", [named([sign], "place", end.owner.id, end.place)]);
  }
  return boxes;
}
