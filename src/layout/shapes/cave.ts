/*
 * A cave's outline is a fan of rays from a spine down the middle of its box, each cut short by
 * noise. The rays never cross, so neither does the outline.
 */
import { cornersOf, enclose, grow, type Box } from "../../base/geometry/box.js";
import { partIn } from "../../base/geometry/part-in.js";
import { add, distance, nearestOnSegment, subtract, times } from "../../base/geometry/point.js";
import type { Point } from "../../base/geometry/point.js";
import type { Ring } from "../../base/geometry/region.js";
import { noise } from "../../base/random.js";

const RAYS_PER_SQUARE = 3;
const MAX_RAYS = 480;

/**
 * A cave leaves this margin round its contents, and beyond them its wall falls back at this rate.
 */
const CONTENT_MARGIN = 0.25;
const FALLOFF = 0.7;

/** Very many contents are merged on a grid with this many cells to a side. */
const CLUSTERS_PER_SIDE = 24;

interface Ray {
  readonly from: Point;
  /** The heading is a unit vector. */
  readonly heading: Point;
  /** At this length the ray reaches the side of the box. */
  readonly maxLength: number;
  length: number;
}

/**
 * The outline touches all four sides of its box, and encloses each of `contents` as far as the box
 * allows.
 */
export function caveOutline(box: Box, seed: number, contents: readonly Box[] = []): Ring {
  const rays = fan(box);
  roughen(rays, box, seed);
  touchSides(rays, box);
  if (contents.length > 0) encloseContents(rays, contents, seed);
  return rays.map(tipOf);
}

function tipOf({ from, heading, length }: Ray): Point {
  return { x: from.x + heading.x * length, y: from.y + heading.y * length };
}

/** The rays go clockwise, to points spread along the sides of the box, its corners among them. */
function fan(box: Box): Ray[] {
  const half = Math.min(box.width, box.height) / 2;
  const head = { x: box.x + half, y: box.y + half };
  const tail = { x: box.x + box.width - half, y: box.y + box.height - half };
  const perimeter = 2 * (box.width + box.height);
  const count = Math.min(MAX_RAYS, Math.max(40, perimeter * RAYS_PER_SQUARE));
  return cornersOf(box).flatMap((corner, side, corners) => {
    const edge = subtract(corners[(side + 1) % 4]!, corner);
    const steps = 2 * Math.max(3, Math.round((count * Math.abs(edge.x + edge.y)) / perimeter / 2));
    return Array.from({ length: steps }, (_, i): Ray => {
      const tip = add(corner, times(edge, i / steps));
      const from = nearestOnSegment(tip, head, tail);
      const maxLength = distance(from, tip);
      return {
        from,
        heading: times(subtract(tip, from), 1 / maxLength),
        maxLength,
        length: maxLength,
      };
    });
  });
}

/** Rounds the corners off, then bites bays, spurs and nicks out of the edge. */
function roughen(rays: readonly Ray[], box: Box, seed: number): void {
  const half = Math.min(box.width, box.height) / 2;
  const perimeter = 2 * (box.width + box.height);
  const waveOf = (salt: number, length: number): ((turn: number) => number) =>
    loopNoise(Math.max(5, Math.round(perimeter / length)), seed * 8 + salt);
  const bayLength = 1 + 0.55 * half;
  const [bays, bends] = [waveOf(0, bayLength), waveOf(6, 2.2 * bayLength)];
  const [spurs, nicks] = [waveOf(1, bayLength * 0.6), waveOf(2, 0.7 + half / 25)];
  const nick = Math.min(0.15 * half, Math.max(0.34, half / 25));
  rays.forEach((ray, i) => {
    const { x, y } = ray.heading;
    const turn = i / rays.length;
    const rounded = half / Math.cbrt(Math.abs(x) ** 3 + Math.abs(y) ** 3);
    const bay = bays(turn) ** 1.5 * Math.min(0.44, 0.24 + half / 16);
    const bend = bends(turn) * 0.16;
    const spur = (1 - Math.abs(2 * spurs(turn) - 1)) ** 3 * 0.15;
    ray.length = rounded * (1.2 - bay - bend - spur);
    // Where it would pass the box, it bends away smoothly instead of lying flat along it.
    const limit = Math.min(ray.maxLength, 1.12 * rounded);
    const excess = ray.length / limit - 0.88;
    if (excess > 0) ray.length = limit * (0.88 + (0.12 * excess) / (excess + 0.12));
    ray.length -= nick * (0.75 * nicks(turn) + 0.25 * noise(i, 3, seed));
  });
}

/** Returns smooth noise in [0, 1) that joins up with itself as `turn` goes from 0 to 1. */
function loopNoise(knots: number, salt: number): (turn: number) => number {
  const phase = noise(0, 1, salt) * knots;
  const heights = new Map<number, number>();
  const heightAt = (knot: number): number => {
    let height = heights.get(knot);
    // Every other knot leans low, so that no cave comes out as a plain oval.
    if (height === undefined)
      heights.set(knot, (height = 0.62 * noise(knot, 0, salt) + (knot % 2 === 0 ? 0 : 0.38)));
    return height;
  };
  return (turn) => {
    const at = turn * knots + phase;
    const knot = Math.floor(at);
    const share = (at - knot) ** 2 * (3 - 2 * (at - knot));
    return heightAt(knot % knots) * (1 - share) + heightAt((knot + 1) % knots) * share;
  };
}

/** Swells the bulge that comes nearest to each side until it meets it. */
function touchSides(rays: readonly Ray[], box: Box): void {
  const gaps = [
    ({ y }: Point): number => y - box.y,
    ({ x }: Point): number => box.x + box.width - x,
    ({ y }: Point): number => box.y + box.height - y,
    ({ x }: Point): number => x - box.x,
  ];
  const half = Math.min(box.width, box.height) / 2;
  const spread = Math.max(2, Math.round((0.45 * half * rays.length) / (box.width + box.height)));
  // Towards a corner, it would come to a point.
  const upright = rays.filter((ray) => ray.maxLength < 1.14 * half);
  const tips = upright.map(({ from, heading, maxLength }) => add(from, times(heading, maxLength)));
  for (const gapOf of gaps) {
    const square = upright.filter((_, i) => gapOf(tips[i]!) < 1e-7);
    const nearest = square.reduce((a, b) =>
      b.maxLength - b.length < a.maxLength - a.length ? b : a,
    );
    const [centre, shortfall] = [rays.indexOf(nearest), nearest.maxLength - nearest.length];
    for (let step = -spread; step <= spread; step++) {
      const ray = rays.at((centre + step) % rays.length)!;
      const share = (1 - (step / spread) ** 2) ** 2;
      ray.length = Math.min(ray.maxLength, ray.length + shortfall * share);
    }
  }
}

function encloseContents(rays: readonly Ray[], contents: readonly Box[], seed: number): void {
  const tips = rays.map(tipOf);
  const spacing = distance(tips[0]!, tips[1]!);
  const margins = clustered(contents).map((box) =>
    grow(box, Math.max(CONTENT_MARGIN, spacing * 0.75)),
  );
  const gaps = rays.map((ray) => {
    const need = margins.reduce((far, box) => Math.max(far, exitDistance(ray, box)), 0);
    return need > ray.length ? Math.max(0, ray.maxLength - need) : Infinity;
  });
  // Two laps are made each way, so that the slope also runs over the seam.
  for (const step of [1, -1]) {
    for (let k = 0; k < 2 * rays.length; k++) {
      const i = (((k * step) % rays.length) + rays.length) % rays.length;
      const before = gaps.at((i - step) % rays.length)!;
      gaps[i] = Math.min(gaps[i]!, before + FALLOFF * spacing * 2 * noise(i, 4, seed));
    }
  }
  rays.forEach((ray, i) => (ray.length = Math.max(ray.length, ray.maxLength - gaps[i]!)));
}

/** Merges neighbouring boxes, if there are too many to enclose one by one. */
function clustered(contents: readonly Box[]): readonly Box[] {
  if (contents.length <= CLUSTERS_PER_SIDE ** 2) return contents;
  const { width, height } = enclose(contents);
  const clusters = new Map<string, Box>();
  for (const box of contents) {
    const key = `${Math.floor((CLUSTERS_PER_SIDE * box.x) / width)},${Math.floor((CLUSTERS_PER_SIDE * box.y) / height)}`;
    clusters.set(key, enclose([clusters.get(key) ?? box, box]));
  }
  return [...clusters.values()];
}

/** Returns how far along the ray it leaves the box, or 0 if it misses. */
function exitDistance(ray: Ray, box: Box): number {
  const inside = partIn([ray.from, tipOf({ ...ray, length: ray.maxLength + 1 })], box);
  return inside ? distance(ray.from, inside[1]) : 0;
}
