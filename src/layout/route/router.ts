import { enclose, grow, holds } from "../../geometry/box.js";
import { signOf } from "../../geometry/compass.js";
import { distance, EPSILON, near, OPPOSITE } from "../../geometry/point.js";
import type { Ground, Obstacle } from "../place/ground.js";
import type { Passage } from "../place/problem.js";
import { meetsItself, type Course } from "./course.js";
import { portsOf, type Port } from "./ports.js";
import { Search } from "./search.js";

/** How far round its two rooms a corridor is looked for, in squares: near at first. */
const MARGINS = [8, 40, Infinity];

const STEPS = { perSearch: 40_000, perLevel: 200_000, perPassage: 1_500 } as const;

/** Finds ways round what stands for the corridors that the constraints gave none. */
export class Router {
  steps = 0;
  readonly #budget: number;

  constructor(
    private readonly ground: Ground,
    count: number,
  ) {
    this.#budget = count === 0 ? 0 : STEPS.perLevel + STEPS.perPassage * count;
  }

  /** The shortest go first, as they have the least choice. Returns those that found no way. */
  routeAll(passages: readonly Passage[], porches: readonly Obstacle[]): Passage[] {
    const { ground } = this;
    const span = ({ start, finish }: Passage): number =>
      distance(ground.origins.get(start.room)!, ground.origins.get(finish!.room)!);
    const kept = new Map<Passage, Obstacle[]>(passages.map((passage) => [passage, []]));
    for (const porch of porches) if (porch.kind === "porch") kept.get(porch.passage)?.push(porch);
    const held = new Map(passages.map((passage) => [passage, ground.holdStatedPlaces(passage)]));
    return passages
      .toSorted((a, b) => span(a) - span(b))
      .filter((passage) => {
        for (const porch of kept.get(passage)!) ground.obstacles.remove(porch);
        for (const mouth of held.get(passage)!) ground.removeMouth(mouth);
        const course = this.#route(passage);
        if (course) ground.addCourse(passage, course);
        else ground.holdStatedPlaces(passage);
        return !course;
      });
  }

  #route(passage: Passage): Course | null {
    const { ground } = this;
    const { start } = passage;
    const finish = passage.finish!;
    const from = portsOf(ground, passage, start, finish.room);
    const to = portsOf(ground, passage, finish, start.room);
    const straight = this.#straight(passage, from, to);
    if (straight) return straight;

    const both = enclose([ground.boxOf(start.room), ground.boxOf(finish.room)]);
    const everything = grow(ground.bounds!, passage.width + 2);
    for (const margin of MARGINS) {
      if (this.steps >= this.#budget) return null;
      const window = margin === Infinity ? everything : grow(both, margin + passage.width);
      const search = new Search(ground, passage.width, window, from, to);
      const course = search.run(STEPS.perSearch);
      this.steps += search.steps;
      if (course) return meetsItself(course) ? null : course;
      if (!search.wasHemmedIn || holds(window, everything)) return null;
    }
    return null;
  }

  /** Rooms nearer to each other than a corridor is wide have no square between them to search. */
  #straight(passage: Passage, from: readonly Port[], to: readonly Port[]): Course | null {
    const { width } = passage;
    for (const a of from) {
      const b = to.find(({ wall, lane }) => wall === OPPOSITE[a.wall] && near(lane, a.lane));
      const length = b ? signOf(a.wall) * (b.line - a.line) : -1;
      if (length < -EPSILON || (a.square && b!.square)) continue;
      const course = { headings: [a.wall], stops: [a.line, a.lane, b!.line], width };
      if (this.ground.isClear(passage, course, 0)) return course;
    }
    return null;
  }
}
