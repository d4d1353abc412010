/* What stands in an opening. The wall runs along x, and +y leads out of the room. */
import type { ExitKind } from "../../../grammar/vocabulary.js";
import type { Item, PathSegment } from "../../graphics/frame.js";
import { circle, line, path, rectangle } from "../../graphics/shapes.js";
import type { Door } from "../../plan/plan.js";
import type { Theme } from "../theme.js";
import { arrowSlit, brokenEnds, drawbridge, gate } from "./defences.js";
import {
  centred,
  closed,
  FINE,
  LINE,
  outlined,
  solid,
  spaced,
  stroked,
  through,
  UNIT,
  WALL,
} from "./ink.js";
import { stone } from "./terrain.js";

export type DoorLook = Pick<
  Door,
  "kind" | "adjectives" | "opens" | "barred" | "oneWay" | "steps" | "hinge" | "span"
>;

/** All of a look but its adjectives, as a key. */
export function lookOf({ kind, opens, barred, oneWay, steps, hinge, span }: DoorLook): string {
  return `${kind} ${opens} ${barred} ${oneWay} ${steps} ${!hinge} ${span}`;
}

/** `half` is half the clear width between the posts. */
type Filling = (door: DoorLook, half: number, theme: Theme, hinge: -1 | 1) => Item[];

const LEAF = 6.4;
const POST = 3.2;

const FILLINGS: Record<ExitKind, Filling> = {
  door: leaves,
  passage: ({ adjectives }, half, theme) =>
    adjectives.has("breach") ? brokenEnds(half + POST, theme) : [],
  gate: ({ adjectives, opens }, half, theme) =>
    gate(half, adjectives.has("open") && (opens ?? "in"), theme),
  drawbridge: ({ span = 0.7 }, half, theme) => drawbridge(half + POST / 2, span * UNIT, theme),
  arch: (_, half, theme) => [
    stroked(line(-half, 0, half, 0), theme.ink, FINE, [1.5, 1.5]),
    solid(
      [-1, 1].flatMap((side) => rectangle(centred(3.2, 8, side * (half + 1), 0))),
      theme.ink,
    ),
  ],
  portcullis: ({ adjectives }, half, theme) => {
    const dots = spaced(2.3 - half, half - 2.3, 3.7).flatMap((x) => circle(x, 0, 1.3));
    return adjectives.has("open")
      ? [path(dots, { fill: theme.paper, stroke: { colour: theme.ink, width: FINE } })]
      : [solid(dots, theme.ink)];
  },
  curtain: ({ adjectives }, half, theme) => {
    const drawn = adjectives.has("open");
    const spans = drawn
      ? [
          [-half, -half * 0.4],
          [half * 0.4, half],
        ]
      : [[-half, half]];
    return [
      stroked(
        spans.flatMap(([from, to]) => folds(from!, to!, drawn ? 1.2 : 2)),
        theme.ink,
        LINE,
      ),
    ];
  },
  window: ({ adjectives }, half, theme) =>
    adjectives.has("slit")
      ? arrowSlit(half + POST, theme)
      : [
          path(rectangle(centred(2 * half, 3.6)), {
            fill: theme.paper,
            stroke: { colour: theme.ink, width: FINE },
          }),
          stroked(line(-half, 0, half, 0), theme.ink, FINE * 0.8),
        ],
  bars: (_, half, theme) => [
    stroked(line(-half, 0, half, 0), theme.ink),
    stroked(
      spaced(2 - half, half - 2, 2.7).flatMap((x) => line(x, -2.2, x, 2.2)),
      theme.ink,
      LINE,
    ),
  ],
};

/** The letter that stands on the wall in place of a door that can't be seen. */
export function disguiseOf({ adjectives }: DoorLook): "S" | "C" | null {
  return adjectives.has("secret") ? "S" : adjectives.has("concealed") ? "C" : null;
}

/** Whether its symbol shows a lock; otherwise a padlock must stand beside it. */
export function showsLock(door: DoorLook): boolean {
  return door.kind === "door" && !disguiseOf(door) && !door.adjectives.has("open");
}

/** `width` is the opening's, in squares. A single leaf hangs at the `hinge` end of the x axis. */
export function drawDoor(door: DoorLook, width: number, theme: Theme, hinge: -1 | 1 = -1): Item[] {
  const jamb = (width * UNIT) / 2;
  const half = jamb - Math.min(POST, jamb * 0.4);
  const side = (which: "in" | "out"): number => (which === "in" ? -1 : 1);
  return [
    ...(door.steps ? treads(jamb - WALL / 2, door.steps === "down", theme) : []),
    ...(door.opens ? swing(door, half, side(door.opens), theme, hinge) : []),
    ...barrier(door, jamb, half, theme, hinge),
    ...(door.hinge ? [pin(hinge * half, theme)] : []),
    ...(door.adjectives.has("blocked") ? [boulders(half, theme)] : []),
    ...(["in", "out"] as const)
      .filter((which) => door.barred === which || door.barred === "both")
      .map((which) => bar(half, side(which), theme)),
    ...(door.oneWay ? arrow(side(door.oneWay), disguiseOf(door) ? 6 : -8, theme) : []),
  ];
}

function barrier(door: DoorLook, jamb: number, half: number, theme: Theme, hinge: -1 | 1): Item[] {
  const wall = (segments: PathSegment[], dash?: number[]): Item =>
    path(segments, { stroke: { colour: theme.wall, width: WALL, dash } });
  const across = line(-jamb, 0, jamb, 0);
  if (door.adjectives.has("illusory"))
    return [stroked(circle(0, 0, 7.6), theme.ink, LINE, [1.1, 1.55]), wall(across, [1.1, 1.1])];
  if (door.adjectives.has("sliding")) return [wall(across), ...slide(half, theme)];
  if (disguiseOf(door)) return [wall(across)];
  const filling = FILLINGS[door.kind](door, half, theme, hinge);
  if (door.adjectives.has("false")) {
    const sham = door.kind === "passage" ? FILLINGS.arch(door, half, theme, hinge) : filling;
    return [{ type: "group", items: sham, transform: [1, 0, 0, 0.8, 0, -4.2] }, wall(across)];
  }
  if (door.adjectives.has("hidden")) return [wall(across, [1.4, 1.7]), ...filling];
  if (door.kind === "passage" || door.adjectives.has("slit")) return filling;
  return [wall([...line(-jamb, 0, -half, 0), ...line(half, 0, jamb, 0)]), ...filling];
}

/** The way that a wall slides: an arrow with two heads, beside it. */
function slide(half: number, theme: Theme): Item[] {
  const heads = [-1, 1].flatMap((side) =>
    closed(side * (half + 1), -8.5, side * (half - 2.6), -10.5, side * (half - 2.6), -6.5),
  );
  return [stroked(line(-half, -8.5, half, -8.5), theme.ink, LINE * 0.85), solid(heads, theme.ink)];
}

/** A hinge, as a ring on its post. */
function pin(x: number, theme: Theme): Item {
  return outlined(circle(x, 0, 2.1), theme);
}

function leaves(
  { adjectives, opens }: DoorLook,
  half: number,
  theme: Theme,
  hinge: -1 | 1,
): Item[] {
  const sides = adjectives.has("double") ? [-1, 1] : [hinge];
  const width = (2 * half) / sides.length;
  if (!adjectives.has("open"))
    return sides.flatMap((side) => leaf(adjectives, side * (half - width / 2), width, LEAF, theme));
  // Ajar: each leaf is turned about its hinge.
  const [cos, sin] = [0.57, opens === "out" ? 0.82 : -0.82];
  return sides.map((side) => ({
    type: "group",
    items: leaf(adjectives, width / 2, width, LEAF * 0.55, theme),
    transform: [-side * cos, sin, side * sin, cos, side * half, 0],
  }));
}

function leaf(
  adjectives: DoorLook["adjectives"],
  x: number,
  width: number,
  depth: number,
  theme: Theme,
): Item[] {
  const iron = adjectives.has("iron");
  const fill = iron ? theme.ink : adjectives.has("stone") ? theme.tint : theme.paper;
  const mark = iron ? theme.paper : theme.ink;
  const [locked, stuck] = [adjectives.has("locked"), adjectives.has("stuck")];
  const box = rectangle(centred(width, depth, x, 0));
  const items: Item[] = [outlined(box, theme, fill)];
  // A rim of paper parts an iron door from the wall, and from its twin.
  if (iron) items.unshift(path(box, { stroke: { colour: theme.paper, width: LINE + 1.4 } }));
  if (adjectives.has("wooden")) {
    const planks = [-depth / 6, depth / 6].flatMap((y) => line(x - width / 2, y, x + width / 2, y));
    items.push(stroked(planks, mark, FINE * 0.7));
  }
  if (adjectives.has("stone")) {
    const specks = spaced(1.8 - width / 2, width / 2 - 1.8, 1.7).flatMap((at, i) =>
      circle(x + at, (i % 2 ? 0.22 : -0.22) * depth, 0.42),
    );
    items.push(solid(specks, mark));
  }
  if (stuck) {
    const slashes = (locked ? [-3.6, 3.6] : [-1.5, 1.5]).flatMap((at) =>
      line(x + at - 1, depth / 2 - 1, x + at + 1, 1 - depth / 2),
    );
    items.push(stroked(slashes, mark, LINE * 0.85));
  }
  if (locked) items.push(solid(circle(x, 0, 1.55), mark));
  return items;
}

/** The quarter circle that each leaf sweeps. */
function swing(
  { adjectives }: DoorLook,
  half: number,
  way: number,
  theme: Theme,
  hinge: -1 | 1,
): Item[] {
  const sides = adjectives.has("double") ? [-1, 1] : [hinge];
  const radius = Math.min((2 * half) / sides.length, UNIT);
  const arcs = sides.flatMap((side): PathSegment[] => {
    const [post, tip, out] = [side * half, side * (half - radius), way * radius];
    return [
      ...line(post, 0, post, out),
      ["C", post - side * radius * 0.55, out, tip, out * 0.55, tip, 0],
    ];
  });
  return [stroked(arcs, theme.ink)];
}

function bar(half: number, way: number, theme: Theme): Item {
  return stroked(line(-half - 1, way * 5.8, half + 1, way * 5.8), theme.ink, 1.7);
}

function arrow(way: number, from: number, theme: Theme): Item[] {
  const shaft = line(0, way * from, 0, way * 10);
  const head = closed(-2.8, way * 8.5, 0, way * 13.5, 2.8, way * 8.5);
  return [
    stroked(shaft, theme.paper, 2.4),
    stroked(shaft, theme.ink, LINE),
    solid(head, theme.ink),
  ];
}

/** Like stairs, they narrow as they go down. */
function treads(half: number, down: boolean, theme: Theme): Item[] {
  const lines = [0, 1, 2, 3].flatMap((i) => {
    const reach = half * (0.95 - 0.2 * (down ? i : 3 - i));
    return line(-reach, 6 + 3.2 * i, reach, 6 + 3.2 * i);
  });
  return [stroked(lines, theme.ink, LINE)];
}

function boulders(half: number, theme: Theme): Item {
  const stones = spaced(1 - half, half - 1, 3.6).flatMap((x, i) =>
    stone(x, i % 2 ? 2.6 : -1.8, 3.1, i),
  );
  return outlined(stones, theme, theme.tint);
}

function folds(from: number, to: number, pitch: number): PathSegment[] {
  const places = spaced(from, to, pitch);
  const curves = places.slice(1).map((x, i): PathSegment => {
    const y = i % 2 ? 3 : -3;
    return ["C", places[i]!, y, x, y, x, 0];
  });
  return [...through(from, 0), ...curves];
}

/** At the open end of a way in from outside, pointing in. */
export function drawEntrance(theme: Theme): Item[] {
  const colour = theme.rock === "solid" ? theme.paper : theme.ink;
  return [solid(closed(0, 4.5, 5.5, 14, 0, 11.5, -5.5, 14), colour)];
}

/** At the open end of a way that nobody has mapped: its sides trail off. */
export function drawLead(width: number, theme: Theme): Item[] {
  const colour = theme.rock === "solid" ? theme.paper : theme.wall;
  const half = (width * UNIT) / 2;
  const sides = [...line(-half, 4, -half, 15), ...line(half, 4, half, 15)];
  return [stroked(sides, colour, WALL * 0.8, [2.2, 2.2])];
}
