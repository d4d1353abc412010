/* The graph that is drawn without crossings. Walls are numbered clockwise here, from 0 for north. */
import { DIRECTIONS, type Direction } from "../../../grammar/vocabulary.js";
import { enclose, moveBox, type Box } from "../../base/geometry/box.js";
import { outToSquares } from "../../base/geometry/cover.js";
import { HEADINGS, type Point } from "../../base/geometry/point.js";
import { sum } from "../../base/sum.js";
import type { EndName } from "../clash.js";
import type { ConnectedComponent } from "../place/components.js";
import { areTied, type CorridorEdge, type RoomNode } from "../place/problem.js";
import { preferredRanges } from "../shapes/opening-ranges.js";

/** A vertex is a room with those that are tied to it, or the end of a stub. */
export interface Vertex {
  readonly index: number;
  readonly room: RoomNode | null;
  /** The box is in whole squares, from the room's origin. */
  readonly box: Box;
  /** Each wall takes openings of this many squares in all. */
  readonly capacities: readonly number[];
  readonly darts: Dart[];
}

/** A dart is a corridor as it leaves one of its two vertices. */
export interface Dart {
  readonly index: number;
  readonly from: Vertex;
  twin: Dart;
  readonly corridor: CorridorEdge;
  readonly end: EndName;
  /** The corridor's width is rounded up to whole squares. */
  readonly width: number;
  /** This is null unless one of the four walls is stated. */
  readonly wall: number | null;
  /** It leaves this way, diagonals included, if that is stated. */
  readonly heading: Point | null;
}

export interface PlanarGraph {
  readonly vertices: readonly Vertex[];
  readonly darts: readonly Dart[];
  /** These darts lead into dead ends, however long or branched. The tips come first. */
  readonly branches: readonly Dart[];
}

/** Corridors that come back to their own vertex are left out. */
export function graphOf({ rooms, corridors }: ConnectedComponent): PlanarGraph {
  const vertices: Vertex[] = [];
  const darts: Dart[] = [];
  const addVertex = (room: RoomNode | null, box: Box): Vertex => {
    const capacities = DIRECTIONS.map((wall, i) =>
      room?.tied.length === 0 ? capacityOf(room, wall) : i % 2 === 0 ? box.width : box.height,
    );
    vertices.push({ index: vertices.length, room, box, capacities, darts: [] });
    return vertices.at(-1)!;
  };
  const addDart = (from: Vertex, corridor: CorridorEdge, end: EndName): Dart => {
    const wall = corridor[end]?.wall;
    const way = corridor.slant?.[end]?.wall ?? wall;
    const dart = {
      index: darts.length,
      from,
      corridor,
      end,
      width: Math.ceil(corridor.width),
      wall: wall ? DIRECTIONS.indexOf(wall) : null,
      heading: way ? HEADINGS[way] : null,
    } as Dart;
    darts.push(dart);
    from.darts.push(dart);
    return dart;
  };
  const roots = new Map(
    rooms.filter(({ tie }) => !tie).map((room) => [room, addVertex(room, boxOfGroup(room))]),
  );
  const vertexOf = (room: RoomNode): Vertex => roots.get(room.tie?.root ?? room)!;
  for (const corridor of corridors) {
    const { start, finish, slant } = corridor;
    if (finish ? areTied(start.room, finish.room) : slant) continue;
    const side = Math.ceil(corridor.width);
    const far = finish
      ? vertexOf(finish.room)
      : addVertex(null, { x: 0, y: 0, width: side, height: side });
    const out = addDart(vertexOf(start.room), corridor, "start");
    out.twin = addDart(far, corridor, "finish");
    out.twin.twin = out;
  }
  return { vertices, darts, branches: branchesOf(vertices) };
}

function branchesOf(vertices: readonly Vertex[]): Dart[] {
  const branches = new Set<Dart>();
  const degrees = vertices.map(({ darts }) => darts.length);
  const leaves = vertices.filter(({ darts }) => darts.length === 1);
  for (const leaf of leaves) {
    const branch = leaf.darts.find((it) => !branches.has(it))?.twin;
    if (!branch) continue;
    branches.add(branch);
    if (--degrees[branch.from.index]! === 1) leaves.push(branch.from);
  }
  return [...branches];
}

/** Returns the room's origin, from that of its vertex. */
export function offsetOf({ tie }: RoomNode): Point {
  return tie?.offset ?? { x: 0, y: 0 };
}

/** Brings a number of quarter turns into the range from 0 up to 4. */
export function wrapped(quarters: number): number {
  return ((quarters % 4) + 4) % 4;
}

/** Returns the same turn the shorter way round, from -2 up to 2. */
export function shortestTurn(quarters: number): number {
  return wrapped(quarters + 2) - 2;
}

function boxOfGroup(root: RoomNode): Box {
  const members = [root, ...root.tied];
  return outToSquares(enclose(members.map((it) => moveBox(it.footprint.box, offsetOf(it)))));
}

function capacityOf({ footprint }: RoomNode, wall: Direction): number {
  if (footprint.isRectangle) return footprint.wallLength(wall);
  const ranges = preferredRanges(footprint.openingRanges(wall, null, 1));
  return Math.min(footprint.wallLength(wall), sum(ranges.map(({ min, max }) => max - min + 1)));
}
