import type { Box } from "./box.js";
import type { Edge } from "./edges.js";
import { between } from "./point.js";

/** The part of an edge that lies in a box, or null (Liang and Barsky's method). */
export function partIn(edge: Edge, { x, y, width, height }: Box): Edge | null {
  const { 0: a, 1: b } = edge;
  if (Math.max(a.x, b.x) < x || Math.min(a.x, b.x) > x + width) return null;
  if (Math.max(a.y, b.y) < y || Math.min(a.y, b.y) > y + height) return null;
  let [from, to] = [0, 1];
  if (a.x !== b.x) {
    const [west, east] = [(x - a.x) / (b.x - a.x), (x + width - a.x) / (b.x - a.x)];
    from = Math.max(from, Math.min(west, east));
    to = Math.min(to, Math.max(west, east));
  }
  if (a.y !== b.y) {
    const [north, south] = [(y - a.y) / (b.y - a.y), (y + height - a.y) / (b.y - a.y)];
    from = Math.max(from, Math.min(north, south));
    to = Math.min(to, Math.max(north, south));
  }
  if (!(from <= to)) return null;
  return from === 0 && to === 1 ? edge : [between(a, b, from), between(a, b, to)];
}
