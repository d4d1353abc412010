/* These functions find where openings can go in an outline of any shape. */
import type { CompassPoint, Diagonal, Direction } from "../../../grammar/vocabulary.js";
import {
  acrossOf,
  axisOf,
  isDiagonal,
  pointOn,
  sideOf,
  sidewaysOf,
  signOf,
} from "../../base/geometry/compass.js";
import {
  add,
  between,
  dot,
  EPSILON,
  HEADINGS,
  near,
  times,
  type Point,
} from "../../base/geometry/point.js";
import type { Region } from "../../base/geometry/region.js";
import { tidy } from "../../base/units.js";
import { isRounded } from "./floor.js";
import type { Footprint } from "./footprint.js";

const MAX_SEGMENTS = 64;

/** This share of a rounded wall, at each end, curves away too fast for a good door. */
const SHOULDER = 0.22;

/** Along a segment of wall, corridors are all measured from one line. Its ends are offsets. */
export interface WallSegment {
  readonly from: number;
  readonly to: number;
  /** The line is null where the wall slants, or steps too often to tell. */
  readonly line: number | null;
  /**
   * The segment includes the shoulders of a curve, where a corridor meets the wall at a shallow
   * angle.
   */
  readonly oblique?: boolean;
}

/** Returns where a ray from that side, along `lane`, first hits the outline. */
export function raycast(region: Region, side: Direction, lane: number): number | null {
  const [axis, across, sign] = [axisOf(side), acrossOf(side), signOf(side)];
  let first = -Infinity;
  for (const ring of region) {
    for (
      let i = 0, wasBeyond = ring.length > 0 && ring.at(-1)![across] > lane;
      i < ring.length;
      i++
    ) {
      const b = ring[i]!;
      // A cave has hundreds of corners, and reading each by a key takes several times as long.
      if ((across === "x" ? b.x : b.y) > lane === wasBeyond) continue;
      wasBeyond = !wasBeyond;
      const a = ring.at(i - 1)!;
      const share = (lane - a[across]) / (b[across] - a[across]);
      first = Math.max(first, sign * (a[axis] + share * (b[axis] - a[axis])));
    }
  }
  return first === -Infinity ? null : sign * first + 0;
}

/**
 * Returns the point where a ray from any of the eight sides first hits the outline. The ray runs
 * a hair to one side of its lane, by the sign of `nudge`, so that it can't slip past a corner.
 */
export function meetOutline(
  region: Region,
  side: CompassPoint,
  lane: number,
  nudge = 0,
): Point | null {
  // A wall that is off the lane by a rounding error is met a little further in.
  const [at, further] = [lane + nudge * 1e-7, lane + nudge / 1000];
  if (!isDiagonal(side)) {
    const line = raycast(region, side, at) ?? raycast(region, side, further);
    return line === null ? null : pointOn(axisOf(side), tidy(line, 9), lane);
  }
  const line = castDiagonally(region, side, at) ?? castDiagonally(region, side, further);
  return line === null ? null : add(times(HEADINGS[side], line), times(sidewaysOf(side), lane));
}

function castDiagonally(region: Region, side: Diagonal, lane: number): number | null {
  const ahead = HEADINGS[side];
  const sideways = sidewaysOf(side);
  let first = -Infinity;
  for (const ring of region) {
    for (let i = 0, j = ring.length - 1; i < ring.length; j = i++) {
      const from = dot(ring[j]!, sideways);
      const to = dot(ring[i]!, sideways);
      if (from > lane === to > lane) continue;
      first = Math.max(first, dot(between(ring[j]!, ring[i]!, (lane - from) / (to - from)), ahead));
    }
  }
  return first === -Infinity ? null : first;
}

/**
 * Returns the best stretch of each segment, from the wall's middle outward, and then each whole
 * segment.
 */
export function wallSegmentsOf(outline: Footprint, wall: Direction): WallSegment[] {
  const length = outline.wallLength(wall);
  if (outline.isRectangle) return [{ from: 0, to: length, line: sideOf(outline.box, wall) }];
  const parts = partsOf(outline, wall);
  const offMiddle = ({ from, to }: WallSegment): number =>
    Math.max(0, from + 0.5 - length / 2, length / 2 - to + 0.5);
  const inOrder = (segments: WallSegment[]): WallSegment[] =>
    segments.sort((a, b) => offMiddle(a) - offMiddle(b));
  const flat = parts
    .filter(({ line }) => line !== null)
    .map((part) => (isCurved(outline, wall, part) ? { ...part, oblique: true } : part));
  const preferred = parts.flatMap((part, i) =>
    part.line === null ? [] : [trimmed(part, parts[i - 1], parts[i + 1], outline, wall)],
  );
  const anywhere = { from: 0, to: length, line: null, oblique: outline.shapes.some(isRounded) };
  return [...new Set([...inOrder(preferred), ...inOrder(flat), anywhere])];
}

/** The segments are in order from the wall's north or west end. */
function partsOf({ hull, box }: Footprint, wall: Direction): WallSegment[] {
  const across = acrossOf(wall);
  const corners = [...new Set(hull.flat().map((point) => point[across]))].sort((a, b) => a - b);
  const stride = Math.ceil(corners.length / MAX_SEGMENTS);
  const parts: WallSegment[] = [];
  for (let i = 1; i < corners.length; i += stride) {
    const [low, high] = [corners[i - 1]!, corners[i]!];
    const first = raycast(hull, wall, low + (high - low) / 4);
    const second = raycast(hull, wall, high - (high - low) / 4);
    if (first === null || second === null) continue;
    const line = near(first, second) ? first : null;
    const part = { from: low - box[across], to: high - box[across], line };
    const last = parts.at(-1);
    if (last?.line !== line || !near(last.to, part.from)) parts.push(part);
    else parts[parts.length - 1] = { ...part, from: last.from };
  }
  return parts;
}

/** Trims off the shoulders of a curve, and the square beside a wing that juts out. */
function trimmed(
  part: WallSegment,
  before: WallSegment | undefined,
  after: WallSegment | undefined,
  outline: Footprint,
  wall: Direction,
): WallSegment {
  const length = part.to - part.from;
  const shoulder = isCurved(outline, wall, part) ? Math.ceil(length * SHOULDER - 0.25) : 0;
  const margin = (next: WallSegment | undefined): number => {
    const juts = signOf(wall) * ((next?.line ?? part.line!) - part.line!) > EPSILON;
    return Math.max(shoulder, juts ? 1 : 0);
  };
  const [from, to] = [part.from + margin(before), part.to - margin(after)];
  return to - from > 1 - EPSILON && to - from < length ? { ...part, from, to } : part;
}

function isCurved({ shapes }: Footprint, wall: Direction, { line }: WallSegment): boolean {
  return shapes.some((shape) => isRounded(shape) && near(sideOf(shape.box, wall), line!));
}
