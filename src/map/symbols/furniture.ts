/* Things of wood. Each faces +y, so its back or head is at the top. */
import type { Item, Segment } from "../../frame/frame.js";
import { circle, line, rectangle } from "../../frame/shapes.js";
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
  const [east, south] = [top.width / 2, top.height / 2];
  const boards =
    top.width >= top.height
      ? spaced(-south, south, 4.4)
          .slice(1, -1)
          .flatMap((y) => line(-east, y, east, y))
      : spaced(-east, east, 4.4)
          .slice(1, -1)
          .flatMap((x) => line(x, -south, x, south));
  const edge = shapeIn(figure, top, 1.2);
  return [
    solid(edge, theme.paper),
    ...within(figure, top, [stroked(boards, theme.ink, 0.4)]),
    stroked(edge, theme.ink, LINE),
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
  const edges = spaced(box.x + 1.2, box.x + box.width - 1.2, 2.3);
  const rows = spaced(box.y, box.y + depth, 9).slice(0, 12);
  const books = rows.slice(1).flatMap((front, row) =>
    edges.slice(1).flatMap((east, i): Segment[] => {
      const chance = noise(i, row, figure.seed);
      const back = rows[row]!;
      const height = (front - back) * (0.5 + 0.32 * chance);
      return chance < 0.1
        ? []
        : rectangle({ x: edges[i]! + 0.4, y: back, width: east - edges[i]! - 0.8, height });
    }),
  );
  return [
    outlined(shapeIn(figure, box), theme),
    ...within(figure, box, [solid(books, theme.muted)]),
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
