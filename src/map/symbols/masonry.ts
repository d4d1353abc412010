/* Things of stone and iron. Each faces +y. */
import type { Item, Segment } from "../../frame/frame.js";
import { circle, line, path, polyline, rectangle } from "../../frame/shapes.js";
import type { Theme } from "../theme.js";
import {
  centred,
  closed,
  FINE,
  inner,
  isPlainBox,
  LINE,
  outlined,
  polar,
  roundIn,
  scaledBox,
  shapeIn,
  solid,
  star,
  stroked,
  UNIT,
  type Figure,
} from "./ink.js";

export function pillar(figure: Figure, theme: Theme): Item[] {
  return [solid(roundIn(figure, inner(figure, 5)), theme.ink)];
}

export function statue(figure: Figure, theme: Theme): Item[] {
  const base = inner(figure);
  const radius = Math.min(base.width, base.height) * (figure.polygon ? 0.24 : 0.44);
  return [outlined(roundIn(figure, base), theme), solid(star(5, radius, radius * 0.4), theme.ink)];
}

/** A slab with a cloth across it and a candle at each end. */
export function altar(figure: Figure, theme: Theme): Item[] {
  const room = inner(figure, 2.8);
  const slab = isPlainBox(figure)
    ? centred(room.width, Math.min(room.height, room.width * 0.64))
    : room;
  const cloth = centred(slab.width * 0.3, slab.height * (isPlainBox(figure) ? 1 : 0.6));
  const radius = Math.min(slab.width * 0.08, slab.height * 0.14);
  const candles = [-0.32, 0.32].flatMap((share) => circle(share * slab.width, 0, radius));
  return [
    outlined(shapeIn(figure, slab), theme),
    path(rectangle(cloth), { fill: theme.tint, stroke: { colour: theme.ink, width: FINE } }),
    solid(candles, theme.ink),
  ];
}

export function fountain(figure: Figure, theme: Theme): Item[] {
  const rim = inner(figure, 2.4);
  const basin = inner(figure, 4.4);
  const radius = Math.min(basin.width, basin.height) / 2;
  const jets = Array.from({ length: 8 }, (_, i) =>
    polyline([polar(i / 8, radius * 0.48), polar(i / 8, radius * 0.74)]),
  ).flat();
  return [
    outlined(roundIn(figure, rim), theme),
    path(roundIn(figure, basin), { fill: theme.water, stroke: { colour: theme.ink, width: FINE } }),
    stroked(jets, theme.shore),
    solid(circle(0, 0, radius * 0.26), theme.ink),
  ];
}

/** A ring of stones about a dark shaft. */
export function well(figure: Figure, theme: Theme): Item[] {
  const rim = inner(figure, 2.8);
  const joints = Array.from({ length: 10 }, (_, i) => {
    const { x, y } = polar(i / 10, 0.5);
    return line(0, 0, x * rim.width, y * rim.height);
  }).flat();
  return [
    outlined(roundIn(figure, rim), theme),
    stroked(figure.polygon ? [] : joints, theme.ink),
    solid(roundIn(figure, scaledBox(rim, 0.6)), theme.ink),
  ];
}

/** A platform of two steps. The grid shows on its top. */
export function dais(figure: Figure, theme: Theme): Item[] {
  const step = 3.2 * Math.min(1, figure.width / UNIT, figure.height / UNIT);
  return [
    path(shapeIn(figure, inner(figure, 2.2)), { stroke: { colour: theme.tint, width: step } }),
    stroked(shapeIn(figure, inner(figure, 0.6)), theme.ink, LINE),
    stroked(shapeIn(figure, inner(figure, 3.8)), theme.ink),
  ];
}

export function sarcophagus(figure: Figure, theme: Theme): Item[] {
  const room = inner(figure, 2.6);
  const width = Math.min(room.width, room.height * 0.6);
  const lid = (inset: number): Segment[] => {
    if (!isPlainBox(figure)) return shapeIn(figure, inner(figure, 2.6 + inset));
    const [x, y] = [width / 2 - inset, room.height / 2 - inset];
    return closed(-x * 0.55, -y, x * 0.55, -y, x, -y * 0.5, x * 0.6, y, -x * 0.6, y, -x, -y * 0.5);
  };
  const [arm, top] = [width * 0.17, -room.height * 0.22];
  const sword = [...line(0, top - arm * 1.1, 0, -top), ...line(-arm, top + 0.4, arm, top + 0.4)];
  return [
    outlined(lid(0), theme, theme.tint),
    ...(room.height > UNIT
      ? [path(lid(2), { fill: theme.paper, stroke: { colour: theme.ink, width: FINE } })]
      : []),
    stroked(sword, theme.ink, LINE * 0.85),
  ];
}

/** A bowl on three feet, with a flame. It is never turned. */
export function brazier(figure: Figure, theme: Theme): Item[] {
  const bowl = inner(figure, 4.2);
  const u = Math.min(bowl.width, bowl.height) / 11.6;
  const feet = [0, 1, 2].flatMap((i) => {
    const { x, y } = polar(i / 3, 6.4 * u);
    return circle(x, y, 1.4 * u);
  });
  const flame: Segment[] = [
    ["M", 0.2 * u, -4.3 * u],
    ["C", 0.6 * u, -2 * u, 3 * u, -1 * u, 3 * u, 1.2 * u],
    ["C", 3 * u, 4.6 * u, -3 * u, 4.6 * u, -3 * u, 1.2 * u],
    ["C", -3 * u, 0, -2.4 * u, -1 * u, -1.9 * u, -1.7 * u],
    ["L", -1.1 * u, -0.3 * u],
    ["C", -1.3 * u, -1.8 * u, -0.9 * u, -3.2 * u, 0.2 * u, -4.3 * u],
    ["Z"],
  ];
  return [
    solid(feet, theme.ink),
    outlined(roundIn(figure, bowl), theme),
    solid(flame, theme.accent),
  ];
}
