/* Joins loose edges into lines and outlines. Only edges that coincide affect each other, so the time is linear. */
import { getOrInsert } from "../once.js";
import type { Point } from "./point.js";
import { PointMap } from "./point-map.js";
import { edgesOf, type Region } from "./region.js";

export type Edge = readonly [Point, Point];

export interface Polyline {
  readonly points: readonly Point[];
  readonly closed: boolean;
}

/** The same as the clipper's, so that its results can be matched exactly. */
const PRECISION = 10_000;

/** Edges only meet where their ends are equal, so round whatever has been computed. */
export function snap({ x, y }: Point): Point {
  return {
    x: Math.round(x * PRECISION) / PRECISION + 0,
    y: Math.round(y * PRECISION) / PRECISION + 0,
  };
}

export function edgesAlong(points: readonly Point[]): Edge[] {
  return points.slice(1).map((point, i) => [points[i]!, point]);
}

/** The fewest polylines that draw these edges, each once. */
export function chain(edges: readonly Edge[]): Polyline[] {
  return link(overlay(edges, false), false);
}

/** The outline of regions that touch but don't overlap. */
export function weld(regions: readonly Region[]): Region {
  const edges: Edge[] = [];
  for (const region of regions)
    for (const ring of region) for (const edge of edgesOf(ring)) edges.push(edge);
  return link(overlay(edges, true), true).map((line) => line.points);
}

function runsForward(a: Point, b: Point): boolean {
  return a.x < b.x || (a.x === b.x && a.y < b.y);
}

/** Where the number of edges along a line changes. */
interface LineStop {
  readonly at: Point;
  readonly change: number;
}

/**
 * Sums the edges along each line. If they are `directed`, those that run backward count -1, and a
 * stretch is given as often as it counts; otherwise once. Slanted ones must have the same ends, too.
 */
function overlay(edges: readonly Edge[], directed: boolean): Edge[] {
  const lines: LineStop[][] = [];
  const newLine = (): LineStop[] => lines[lines.push([]) - 1]!;
  const [across, down] = [new Map<number, LineStop[]>(), new Map<number, LineStop[]>()];
  const slants = new PointMap<LineStop[][]>(() => []);
  const lineOf = (start: Point, end: Point): LineStop[] => {
    if (start.y === end.y) return getOrInsert(across, start.y, newLine);
    if (start.x === end.x) return getOrInsert(down, start.x, newLine);
    const known = slants.at(start);
    const same = known.find(({ 1: stop }) => stop!.at.x === end.x && stop!.at.y === end.y);
    return same ?? known[known.push(newLine()) - 1]!;
  };
  for (const { 0: a, 1: b } of edges) {
    const isForward = runsForward(a, b);
    const [start, end] = [isForward ? a : b, isForward ? b : a];
    const change = isForward || !directed ? 1 : -1;
    lineOf(start, end).push({ at: start, change }, { at: end, change: -change });
  }
  const result: Edge[] = [];
  for (const stops of lines) {
    if (stops.length > 2) stops.sort((a, b) => a.at.x - b.at.x || a.at.y - b.at.y);
    let [net, count, start] = [0, 0, stops[0]!.at];
    for (let i = 0; i < stops.length; i++) {
      const { at, change } = stops[i]!;
      net += change;
      const copies = directed ? net : Math.sign(net);
      const next = i + 1 < stops.length ? stops[i + 1]!.at : null;
      if ((next?.x === at.x && next.y === at.y) || copies === count) continue;
      for (let n = Math.abs(count); n > 0; n--) result.push(count > 0 ? [start, at] : [at, start]);
      count = copies;
      start = at;
    }
  }
  return result;
}

interface EdgeNode {
  readonly point: Point;
  readonly links: EdgeLink[];
  /** The edges here that no polyline has taken yet. */
  free: number;
}

interface EdgeLink {
  readonly from: EdgeNode;
  readonly to: EdgeNode;
  taken: boolean;
}

function link(edges: readonly Edge[], directed: boolean): Polyline[] {
  const nodes = new PointMap<EdgeNode>((point) => ({ point, links: [], free: 0 }));
  for (const { 0: a, 1: b } of edges) {
    const [from, to] = [nodes.at(a), nodes.at(b)];
    const joint = { from, to, taken: false };
    from.free++;
    to.free++;
    from.links.push(joint);
    if (!directed) to.links.push(joint);
  }
  const lines: Polyline[] = [];
  // Starting at loose ends first leaves nothing but loops.
  for (const node of nodes.values) if (node.free % 2 === 1) lines.push(walk(node));
  for (const node of nodes.values) while (node.links.some(isUntaken)) lines.push(walk(node));
  return lines;
}

function isUntaken({ taken }: EdgeLink): boolean {
  return !taken;
}

function walk(start: EdgeNode): Polyline {
  const points = [start.point];
  for (let node = start; ;) {
    const next: EdgeLink | undefined = node.links.find(isUntaken);
    if (!next) return { points, closed: false };
    next.taken = true;
    next.from.free--;
    next.to.free--;
    node = next.from === node ? next.to : next.from;
    if (node === start && start.free % 2 === 0) return { points, closed: true };
    points.push(node.point);
  }
}
