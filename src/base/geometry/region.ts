import { boundsOf, enclose, type Box } from "./box.js";
import { add, type Point } from "./point.js";

/** A closed outline; the last point joins the first. */
export type Ring = readonly Point[];

/** Outer rings run clockwise on the map (positive area), and holes the other way. */
export type Region = readonly Ring[];

export function areaOf(ring: Ring): number {
  let twice = 0;
  for (let i = 0; i < ring.length; i++) {
    const [a, b] = [ring[i]!, ring[(i + 1) % ring.length]!];
    twice += a.x * b.y - b.x * a.y;
  }
  return twice / 2;
}

/** The least box around it. */
export function boundsOfRegion(region: Region): Box {
  if (region.length === 1) return boundsOf(region[0]!);
  return enclose(region.filter((ring) => ring.length > 0).map(boundsOf));
}

export function edgesOf(ring: Ring): [Point, Point][] {
  return ring.map((point, i) => [point, ring[(i + 1) % ring.length]!]);
}

export function contains(region: Region, { x, y }: Point): boolean {
  let inside = false;
  for (const ring of region) {
    for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
      const a = ring[i]!;
      const b = ring[j]!;
      if (a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y))
        inside = !inside;
    }
  }
  return inside;
}

export function moveRegion(region: Region, by: Point): Region {
  return region.map((ring) => ring.map((point) => add(point, by)));
}

/** The ellipse that fills a box. With `sides` a multiple of 4, it touches every edge. */
export function ellipseIn({ x, y, width, height }: Box, sides = 64): Ring {
  return Array.from({ length: sides }, (_, i) => {
    const angle = (2 * Math.PI * i) / sides;
    return {
      x: x + (width / 2) * (1 + Math.cos(angle)),
      y: y + (height / 2) * (1 + Math.sin(angle)),
    };
  });
}
