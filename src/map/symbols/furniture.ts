/* Things of wood. Each faces +y, so its back or head is at the top. */
import type { Item } from "../../frame/frame.js";
import { circle, line, path, rectangle } from "../../frame/shapes.js";
import { noise } from "../../support/random.js";
import type { Theme } from "../theme.js";
import {
  centred,
  closed,
  inner,
  isPlainBox,
  LINE,
  outlined,
  roundIn,
  scaledBox,
  shapeIn,
  solid,
  spaced,
  stroked,
  through,
  UNIT,
  within,
  type Figure,
} from "./ink.js";

export function table(figure: Figure, theme: Theme): Item[] {
  const top = inner(figure, 3.2);
  const lengthwise = top.width >= top.height;
  const [length, breadth] = [Math.max(top.width, top.height), Math.min(top.width, top.height)];
  const grain = spaced(-breadth / 2, breadth / 2, 3.3)
    .slice(1, -1)
    .flatMap((across, i) => {
      const from = length * (0.4 * noise(i, 1, figure.seed) - 0.42);
      const to = from + length * (0.28 + 0.2 * noise(i, 2, figure.seed));
      const [a, b] = i % 2 ? [-from, -to] : [from, to];
      return lengthwise ? line(a, across, b, across) : line(across, a, across, b);
    });
  return [
    outlined(shapeIn(figure, top, 1.2), theme, theme.tint),
    ...within(figure, top, [stroked(grain, theme.ink, 0.45)]),
  ];
}

export function bed(figure: Figure, theme: Theme): Item[] {
  const room = inner(figure);
  const frame = isPlainBox(figure)
    ? centred(Math.min(room.width, room.height * 0.78), room.height)
    : room;
  const { x, y, width, height } = frame;
  const pillow = Math.min(5, height * 0.2);
  const sheet = y + pillow * 1.7;
  const blanket = { x, y: sheet, width, height: y + height - sheet };
  return [
    outlined(shapeIn(figure, frame, 1), theme),
    ...within(figure, frame, [
      outlined(rectangle(blanket, 1), theme, theme.tint),
      outlined(rectangle({ ...blanket, height: pillow * 0.6 }), theme),
      stroked(
        rectangle(centred(width * 0.62, pillow * 0.85, 0, y + pillow * 0.88), 1.6),
        theme.ink,
      ),
    ]),
  ];
}

export function chest(figure: Figure, theme: Theme): Item[] {
  const room = inner(figure, 3.4);
  const lid = isPlainBox(figure)
    ? centred(room.width, Math.min(room.height, room.width * 0.68))
    : room;
  const south = lid.height / 2;
  const straps = [-0.27, 0.27].flatMap((share) =>
    rectangle(centred(lid.width * 0.11, lid.height, share * lid.width, 0)),
  );
  return [
    outlined(shapeIn(figure, lid, 1.3), theme, theme.tint),
    ...within(figure, lid, [solid(straps, theme.ink)]),
    solid(rectangle(centred(2.4, 3.4, 0, south - 0.4), 0.6), theme.ink),
  ];
}

/** A case with a row of books, which runs along x. */
export function shelf(figure: Figure, theme: Theme): Item[] {
  const room = inner(figure);
  const depth = isPlainBox(figure) && room.height <= UNIT ? room.height * 0.62 : room.height;
  const box = { ...room, height: depth };
  const edges = spaced(box.x + 1, box.x + box.width - 1, 3.1);
  const rows = spaced(box.y, box.y + depth, 9).slice(0, 12);
  const books = rows.slice(1).flatMap((front, row) =>
    edges.slice(1).map((east, i) => {
      const [x, y] = [edges[i]!, rows[row]!];
      const height = (front - y) * (0.55 + 0.27 * noise(i, row, figure.seed));
      return {
        spine: rectangle({ x, y, width: east - x, height }),
        sort: noise(row, i + 1, figure.seed + 1),
      };
    }),
  );
  const bound = (from: number, to: number, fill: string): Item =>
    path(
      books.flatMap(({ spine, sort }) => (sort >= from && sort < to ? spine : [])),
      { fill, stroke: { colour: theme.ink, width: 0.5 } },
    );
  const edge = shapeIn(figure, box);
  return [
    solid(edge, theme.tint),
    ...within(figure, box, [bound(0, 0.58, theme.paper), bound(0.58, 0.86, theme.muted)]),
    stroked(edge, theme.ink, LINE),
  ];
}

export function barrel(figure: Figure, theme: Theme): Item[] {
  const rim = inner(figure, 3.6);
  const lid = scaledBox(rim, 0.72);
  const boards = [-0.17, 0.17].flatMap((share) =>
    line(share * lid.width, -lid.height * 0.47, share * lid.width, lid.height * 0.47),
  );
  return [
    outlined(roundIn(figure, rim), theme, theme.tint),
    solid(roundIn(figure, lid), theme.paper),
    stroked([...roundIn(figure, lid), ...boards], theme.ink),
  ];
}

export function throne(figure: Figure, theme: Theme): Item[] {
  const room = inner(figure, 3.2);
  const u = Math.min(room.width, room.height) / 14;
  const at = (...numbers: number[]): number[] => numbers.map((number) => number * u);
  const back = closed(...at(-6.5, -2.5, -6.5, -7, -3.3, -5, 0, -7.6, 3.3, -5, 6.5, -7, 6.5, -2.5));
  const arms = [-5.3, 5.3].flatMap((x) => through(...at(x, -3, x, 4.5)));
  const knobs = [-5.3, 5.3].flatMap((x) => circle(x * u, 5 * u, 1.7 * u));
  return [
    ...(isPlainBox(figure) ? [] : [outlined(shapeIn(figure, inner(figure, 1)), theme)]),
    outlined(rectangle(centred(10 * u, 9.5 * u, 0, 1.4 * u), u), theme, theme.tint),
    stroked(arms, theme.ink, 2 * u),
    solid(back, theme.ink),
    solid(knobs, theme.ink),
  ];
}
