/* Pits, chimneys and traps. They are never turned. */
import type { Item, Segment } from "../../frame/frame.js";
import { line, path } from "../../frame/shapes.js";
import type { Box } from "../../geometry/box.js";
import type { Theme } from "../theme.js";
import {
  closed,
  FINE,
  inner,
  isPlainBox,
  LINE,
  outlined,
  shapeIn,
  solid,
  spaced,
  stroked,
  within,
  type Figure,
} from "./ink.js";

export function pit(figure: Figure, theme: Theme): Item[] {
  const { adjectives } = figure;
  const [flooded, spiked] = [adjectives.has("flooded"), adjectives.has("spiked")];
  const rim = inner(figure, 2.6);
  if (adjectives.has("covered")) {
    const cross = [...line(rim.x, rim.y, -rim.x, -rim.y), ...line(rim.x, -rim.y, -rim.x, rim.y)];
    const foot = rim.height * (isPlainBox(figure) ? 0.5 : 0.42);
    return [
      outlined(shapeIn(figure, rim), theme, flooded ? theme.water : theme.paper),
      ...within(figure, rim, [
        stroked(cross, theme.ink, FINE * 1.2),
        ...(flooded ? [stroked(wave(rim.width * 0.4, -rim.height * 0.35), theme.ink)] : []),
        ...(spiked ? [solid(spikes(rim.width * 0.6, foot, rim.height * 0.3), theme.ink)] : []),
      ]),
    ];
  }
  const hole = inner(figure, 4.5);
  return [
    outlined(shapeIn(figure, rim), theme),
    solid(shapeIn(figure, hole), theme.ink),
    ...contents(hole, flooded, spiked, theme),
  ];
}

function contents(hole: Box, flooded: boolean, spiked: boolean, theme: Theme): Item[] {
  const { width, height } = hole;
  const levels = !flooded ? [] : spiked ? [-0.28] : [-0.17, 0.12];
  return [
    stroked(
      levels.flatMap((share) => wave(width * 0.66, share * height)),
      theme.water,
      LINE,
    ),
    solid(
      spiked ? spikes(width * 0.74, height * 0.26, height * (flooded ? 0.36 : 0.54)) : [],
      theme.paper,
    ),
  ];
}

function spikes(width: number, foot: number, height: number): Segment[] {
  const edges = spaced(-width / 2, width / 2, width / 3);
  return edges.slice(1).flatMap((east, i) => {
    const west = edges[i]!;
    return closed(west, foot, (west + east) / 2, foot - height, east, foot);
  });
}

function wave(width: number, y: number): Segment[] {
  const [x, dip] = [width / 2, width / 4.5];
  return [
    ["M", -x, y],
    ["C", -x * 0.75, y + dip, -x * 0.25, y + dip, 0, y],
    ["C", x * 0.25, y + dip, x * 0.75, y + dip, x, y],
  ];
}

/** Dashed, like all that is overhead. */
export function chimney(figure: Figure, theme: Theme): Item[] {
  const rim = inner(figure, 2.8);
  const dash = Math.max(1, Math.max(rim.width, rim.height) / 400);
  const arm = Math.min(3.2, rim.width / 4, rim.height / 4);
  return [
    path(shapeIn(figure, rim), {
      stroke: { colour: theme.ink, width: LINE, dash: [2.7 * dash, 1.8 * dash] },
    }),
    stroked([...line(-arm, 0, arm, 0), ...line(0, -arm, 0, arm)], theme.ink, LINE * 1.15),
  ];
}

/** The ground that a trap covers; its letter stands upright in the middle. */
export function trap(figure: Figure, theme: Theme): Item[] {
  const edge = shapeIn(figure, inner(figure, 3), 1);
  return [path(edge, { stroke: { colour: theme.accent, width: LINE } })];
}

/** Where a trapdoor lies, when its code has had to stand aside. */
export function hatch(figure: Figure, theme: Theme): Item[] {
  const lid = inner(figure, 4);
  const boards = [-1, 1].flatMap((side) =>
    line((side * lid.width) / 6, lid.y, (side * lid.width) / 6, -lid.y),
  );
  return [
    outlined(shapeIn(figure, lid), theme),
    ...within(figure, lid, [stroked(boards, theme.ink)]),
  ];
}
