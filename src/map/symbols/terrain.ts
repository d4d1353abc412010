/* Rubble, chasms, bridges and water. */
import type { Item, Segment } from "../../frame/frame.js";
import { circle, line, outlines, path, polygon, rectangle } from "../../frame/shapes.js";
import { boundsOf, cornersOf, grow } from "../../geometry/box.js";
import { inflate } from "../../geometry/clip.js";
import { between, distance, subtract, times, type Point } from "../../geometry/point.js";
import {
  areaOf,
  contains,
  edgesOf,
  ellipseIn,
  type Region,
  type Ring,
} from "../../geometry/region.js";
import { noise } from "../../support/random.js";
import type { Theme } from "../theme.js";
import {
  centred,
  FINE,
  inner,
  LINE,
  polar,
  solid,
  spaced,
  stroked,
  UNIT,
  type Figure,
} from "./ink.js";

const MOST_SCATTERED = 900;

export function stone(x: number, y: number, radius: number, seed: number): Segment[] {
  const corners = radius > 2 ? 6 : 5;
  const turn = noise(seed, 0, 1);
  return polygon(
    Array.from({ length: corners }, (_, i) =>
      polar(
        turn + (i + noise(seed, i, 2) * 0.55) / corners,
        radius * (0.75 + 0.35 * noise(seed, i, 3)),
        x,
        y,
      ),
    ),
  );
}

export function ringOf(figure: Figure): Ring {
  const box = centred(figure.width, figure.height);
  return figure.polygon ?? (figure.adjectives.has("round") ? ellipseIn(box, 32) : cornersOf(box));
}

/** Points about `pitch` apart all over a region, each with a seed of its own. */
function scatter(region: Region, least: number, seed: number): (Point & { seed: number })[] {
  const { x, y, width, height } = boundsOf(region.flat());
  const pitch = Math.max(
    least,
    Math.sqrt((width * height) / MOST_SCATTERED),
    Math.max(width, height) / MOST_SCATTERED,
  );
  const [columns, rows] = [width, height].map((side) => Math.max(1, Math.round(side / pitch))) as [
    number,
    number,
  ];
  return Array.from({ length: columns * rows }, (_, i) => ({
    x: x + (((i % columns) + 0.15 + 0.7 * noise(i, seed, 4)) * width) / columns,
    y: y + ((Math.floor(i / columns) + 0.15 + 0.7 * noise(i, seed, 5)) * height) / rows,
    seed: seed + i,
  })).filter((point) => contains(region, point));
}

export function rubble(figure: Figure, theme: Theme): Item[] {
  const box = inner(figure, 3);
  const ring = ringOf(figure).map(({ x, y }) => ({
    x: (x * box.width) / figure.width,
    y: (y * box.height) / figure.height,
  }));
  const grit = scatter([ring], 5, figure.seed + 999).flatMap(({ x, y }) => stone(x, y, 0.6, 0));
  const stones = scatter([ring], 5.4, figure.seed).flatMap(({ x, y, seed }) => {
    // The heap is coarsest in the middle.
    const edge = Math.hypot(x / box.width, y / box.height);
    if (edge > 0.36 + 0.3 * noise(seed, 0, 8)) return [];
    const radius = (1.7 + 3 * noise(seed, 0, 6) ** 2) * (1.3 - 1.1 * edge);
    return path(stone(x, y, radius, seed), {
      fill: radius > 2.2 ? theme.tint : theme.paper,
      stroke: { colour: theme.ink, width: radius > 2.2 ? 0.85 : FINE, join: "round" },
    });
  });
  return [solid(grit, theme.ink), ...stones];
}

/** The same outline, with a corner every `pitch` or so. */
export function subdivided(ring: Ring, pitch: number): Ring {
  return edgesOf(ring).flatMap(([a, b]) =>
    spaced(0, 1, pitch / (distance(a, b) || 1))
      .slice(0, -1)
      .map((share) => between(a, b, share)),
  );
}

/** A broken brink, with cliffs that fall away into the dark. The region is in symbol units. */
export function drawChasm(region: Region, theme: Theme): Item[] {
  const cliffs = region.flatMap((ring) =>
    edgesOf(ring).flatMap(([a, b]) => {
      const length = distance(a, b) || 1;
      const along = times(subtract(b, a), 1 / length);
      return spaced(0, 1, 1.9 / length)
        .slice(1)
        .flatMap((share) => {
          const { x, y } = between(a, b, share);
          const fall = 3.5 + 4 * noise(Math.round(x * 4), Math.round(y * 4), 7);
          return line(x, y, x - along.y * fall, y + along.x * fall);
        });
    }),
  );
  const brink = outlines(region);
  const depths = solid(
    outlines(shrunk(region, 4.6, "sharp")),
    theme.rock === "bare" ? theme.grid : theme.ink,
  );
  return [
    solid(brink, theme.tint),
    { type: "group", clip: brink, items: [depths, stroked(cliffs, theme.ink)] },
    stroked(brink, theme.ink, LINE * 1.3),
  ];
}

/** Many pools are far quicker to work on one by one. An island must stay with its lake. */
function piecesOf(region: Region): Region[] {
  return region.every((ring) => areaOf(ring) > 0) ? region.map((ring) => [ring]) : [region];
}

function shrunk(region: Region, margin: number, corners: "round" | "sharp"): Region {
  return piecesOf(region).flatMap((piece) => {
    const { width, height } = boundsOf(piece.flat());
    // It would leave a speck at most, and is slow to find that out.
    return Math.min(width, height) < 2.5 * margin ? [] : inflate(piece, -margin, corners);
  });
}

/** A shoreline, a ripple that follows it, and waves. The region is in symbol units. */
export function drawWater(region: Region, theme: Theme): Item[] {
  const waves = piecesOf(region)
    .flatMap((piece) => scatter(shrunk(piece, 10, "sharp"), UNIT * 1.15, 0))
    .flatMap(({ x, y }): Segment[] => [
      ["M", x - 4, y],
      ["C", x - 3, y + 1.6, x - 1, y + 1.6, x, y],
      ["C", x + 1, y + 1.6, x + 3, y + 1.6, x + 4, y],
    ]);
  const { width, height } = boundsOf(region.flat());
  const dash = Math.max(1, Math.max(width, height) / (100 * UNIT));
  return [
    path(outlines(region), {
      fill: theme.water,
      stroke: { colour: theme.shore, width: LINE, join: "round" },
    }),
    stroked(
      outlines(shrunk(region, 4, "round")),
      theme.shore,
      FINE * 0.8,
      [11, 3, 4, 3].map((length) => length * dash),
    ),
    stroked(waves, theme.shore),
  ];
}

/** Planks between two rails, crossed along y. */
export function bridge(figure: Figure, theme: Theme): Item[] {
  const deck = centred(inner(figure, 2.6).width, figure.height);
  const [east, south] = [deck.width / 2, deck.height / 2];
  const planks = spaced(-south, south, 3.4).flatMap((y) => line(-east, y, east, y));
  const rails = [-east, east].flatMap((x) => line(x, -south, x, south));
  const posts = [-east, east].flatMap((x) =>
    spaced(1 - south, south - 1, UNIT).flatMap((y) => circle(x, y, 1.6)),
  );
  return [
    solid(rectangle(grow(deck, 0.2)), theme.paper),
    stroked(planks, theme.ink),
    stroked(rails, theme.ink, LINE * 1.3),
    solid(posts, theme.ink),
  ];
}
