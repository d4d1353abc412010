/* Stairs, steps and ladders. One walks towards +y, and they narrow as they go down. */
import type { Item } from "../../frame/frame.js";
import { circle, ellipse, line, path, polygon, polyline, rectangle } from "../../frame/shapes.js";
import type { Theme } from "../theme.js";
import {
  FINE,
  inner,
  LINE,
  outlined,
  polar,
  shapeIn,
  solid,
  spaced,
  stroked,
  within,
  type Figure,
} from "./ink.js";

export function stairs(figure: Figure, theme: Theme): Item[] {
  if (figure.adjectives.has("spiral")) return spiral(figure, theme);
  const well = inner(figure, 1.6);
  const treads = spaced(well.y + 2.2, -well.y - 2.2, 3.1).flatMap((y, i, all) => {
    const depth = (figure.rises ? all.length - 1 - i : i) / (all.length - 1);
    const reach = (well.width / 2 - 1.4) * (1 - 0.78 * depth);
    return line(-reach, y, reach, y);
  });
  return [
    path(shapeIn(figure, well), { fill: theme.paper, stroke: { colour: theme.ink, width: FINE } }),
    ...within(figure, well, [path(treads, { stroke: { colour: theme.ink, width: 1.35 } })]),
  ];
}

/** Treads about a newel; the last quarter is dark where it goes down, and open where it goes up. */
function spiral(figure: Figure, theme: Theme): Item[] {
  const well = inner(figure, 2.2);
  const rim = (turn: number): { x: number; y: number } => {
    const { x, y } = polar(turn, 0.5);
    return { x: x * well.width, y: y * well.height };
  };
  const newel = { x: 0, y: 0 };
  const count = well.width > 25 ? 12 : 9;
  const treads = spaced(0, 0.75, 0.75 / count).flatMap((turn) => polyline([newel, rim(turn)]));
  const landing = polygon([newel, ...spaced(0.75, 1, 1 / 32).map(rim)]);
  return [
    outlined(ellipse(well), theme),
    ...(figure.rises ? [] : [solid(landing, theme.muted)]),
    stroked(treads, theme.ink, FINE * 1.15),
    solid(circle(0, 0, Math.min(well.width, well.height) * 0.11), theme.ink),
  ];
}

/** A few even treads within a room. */
export function steps(figure: Figure, theme: Theme): Item[] {
  const box = inner(figure, 0.8);
  const treads = spaced(box.y, -box.y, 3.8)
    .slice(1, -1)
    .flatMap((y) => line(box.x, y, -box.x, y));
  const edge = shapeIn(figure, box);
  return [
    solid(edge, theme.paper),
    ...within(figure, box, [stroked(treads, theme.ink)]),
    stroked(edge, theme.ink, FINE * 1.25),
  ];
}

/** One that leads down stands in its hole. */
export function ladder(figure: Figure, theme: Theme): Item[] {
  const hole = inner(figure, 2.8);
  const [x, y] = [Math.min(hole.width * 0.22, 6), hole.height / 2 - (figure.rises ? 0 : 1.8)];
  const rungs = spaced(1.8 - y, y - 1.8, 3).flatMap((at) => line(-x, at, x, at));
  const frame = [...line(-x, -y, -x, y), ...line(x, -y, x, y), ...rungs];
  return figure.rises
    ? [
        solid(rectangle({ x: -x, y: -y, width: 2 * x, height: 2 * y }), theme.paper),
        stroked(frame, theme.ink, LINE),
      ]
    : [solid(shapeIn(figure, hole, 1), theme.ink), stroked(frame, theme.paper, LINE)];
}
