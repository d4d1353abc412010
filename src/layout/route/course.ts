import type { Direction } from "../../../grammar/vocabulary.js";
import { overlaps, type Box } from "../../geometry/box.js";
import { axisOf, signOf, stripOn } from "../../geometry/compass.js";
import { OPPOSITE } from "../../geometry/point.js";
import type { Leg } from "../../model/dungeon.js";

/**
 * The way that a corridor takes. `stops` has the line that it is measured from, the lane of each
 * leg (its north or west side), and the line that it is measured to. So leg `i` runs in the lane
 * `stops[i + 1]`, from `stops[i]` to `stops[i + 2]`.
 */
export interface Course<Coordinate = number> {
  readonly headings: readonly Direction[];
  readonly stops: readonly Coordinate[];
  readonly width: number;
}

/** A leg whose direction is settled. */
export interface Stride extends Leg {
  readonly direction: Direction;
}

/** The wall that a corridor with these headings arrives by. */
export function arrivalOf(headings: readonly Direction[]): Direction {
  return OPPOSITE[headings.at(-1)!];
}

type Bends = Pick<Course<unknown>, "headings" | "width">;

/** How thick a stop is: a lane has the corridor's width, and a wall's line none. */
export function breadthOf({ headings, width }: Bends, stop: number): number {
  return stop === 0 || stop === headings.length + 1 ? 0 : width;
}

/**
 * How far a leg's second stop is from its first, if it is that long on graph paper, where each
 * corner square counts as the last of the leg before it.
 */
export function spanOfLeg(course: Bends, leg: number, length: number): number {
  if (signOf(course.headings[leg]!) < 0) return -length;
  return length + breadthOf(course, leg) - breadthOf(course, leg + 2);
}

/** The course of these legs, out from an opening whose wall is at `line`. */
export function walk(legs: readonly Stride[], line: number, lane: number, width: number): Course {
  const course = { headings: legs.map((leg) => leg.direction), stops: [line, lane], width };
  legs.forEach((leg, i) => course.stops.push(course.stops[i]! + spanOfLeg(course, i, leg.length)));
  return course;
}

export function legsOf(course: Course): Stride[] {
  return course.headings.map((direction, i) => {
    const span = course.stops[i + 2]! - course.stops[i]!;
    return { direction, length: signOf(direction) * (span - spanOfLeg(course, i, 0)) + 0 };
  });
}

/** One for each leg, with the corner squares at both of its ends. */
export function boxesOf(course: Course): Box[] {
  const { headings, stops, width } = course;
  return headings.map((heading, i) => {
    const [low, high] = signOf(heading) > 0 ? [i, i + 2] : [i + 2, i];
    const end = stops[high]! + breadthOf(course, high);
    return stripOn(axisOf(heading), stops[low]!, end, stops[i + 1]!, width);
  });
}

/** The same course, `x` and `y` further on. */
export function moveCourse(course: Course, by: { x: number; y: number }): Course {
  const [even, odd] = axisOf(course.headings[0]!) === "x" ? [by.x, by.y] : [by.y, by.x];
  return { ...course, stops: course.stops.map((stop, i) => stop + (i % 2 === 0 ? even : odd)) };
}

/** Whether it doubles back, or comes round onto itself. */
export function meetsItself(course: Course): boolean {
  const { headings } = course;
  if (headings.length < 2) return false;
  const boxes = boxesOf(course);
  return boxes.some((box, i) => {
    if (i > 0 && axisOf(headings[i]!) === axisOf(headings[i - 1]!)) return true;
    const jog = (j: number): boolean => j === i - 2 && headings[j] === headings[i];
    return boxes.some((earlier, j) => j < i - 1 && !jog(j) && overlaps(earlier, box));
  });
}

/** A leg with no direction runs straight out of `wall`. */
export function stridesOf(legs: readonly Leg[], wall: Direction): Stride[] {
  return legs.map(({ direction, length }) => ({ direction: direction ?? wall, length }));
}
