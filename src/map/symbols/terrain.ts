/* The geometry of rough ground: stones, scatterings and shores. */
import { boundsOf } from "../../base/geometry/box.js";
import { inflate } from "../../base/geometry/clip.js";
import { between, distance, normalOf, type Point } from "../../base/geometry/point.js";
import { areaOf, contains, edgesOf, type Region, type Ring } from "../../base/geometry/region.js";
import { noise } from "../../base/random.js";
import type { PathSegment } from "../../graphics/frame.js";
import { polygon } from "../../graphics/shapes.js";
import { polar, spaced } from "./ink.js";

const MOST_SCATTERED = 900;

export function stone(x: number, y: number, radius: number, seed: number): PathSegment[] {
  const corners = radius > 2 ? 6 : 5;
  const turn = noise(seed, 0, 1);
  const points: Point[] = [];
  for (let i = 0; i < corners; i++) {
    const angle = turn + (i + noise(seed, i, 2) * 0.55) / corners;
    points.push(polar(angle, radius * (0.75 + 0.35 * noise(seed, i, 3)), x, y));
  }
  return polygon(points);
}

/** Points about `pitch` apart all over a region, each with a seed of its own. */
export function scatter(region: Region, least: number, seed: number): (Point & { seed: number })[] {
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

/** The same outline, with a corner every `pitch` or so. */
export function subdivided(ring: Ring, pitch: number): Ring {
  return edgesOf(ring).flatMap(([a, b]) =>
    spaced(0, 1, pitch / (distance(a, b) || 1))
      .slice(0, -1)
      .map((share) => between(a, b, share)),
  );
}

/** Points about `pitch` apart round a region's edge, each with the unit vector that leads in. */
export function border(region: Region, pitch: number): (Point & { inward: Point })[] {
  return region.flatMap(edgesOf).flatMap(([a, b]) =>
    spaced(0, 1, pitch / (distance(a, b) || 1))
      .slice(1)
      .map((share) => ({ ...between(a, b, share), inward: normalOf(a, b) })),
  );
}

/** Many pools are far quicker to work on one by one. An island must stay with its lake. */
export function pieces(region: Region): Region[] {
  return region.every((ring) => areaOf(ring) > 0) ? region.map((ring) => [ring]) : [region];
}

export function shrunk(region: Region, margin: number, corners: "round" | "sharp"): Region {
  return pieces(region).flatMap((piece) => {
    const { width, height } = boundsOf(piece.flat());
    // It would leave a speck at most, and is slow to find that out.
    return Math.min(width, height) < 2.5 * margin ? [] : inflate(piece, -margin, corners);
  });
}
