import type { Direction } from "../../../grammar/vocabulary.js";
import { acrossOf, axisOf, type Axis } from "../../geometry/compass.js";
import { EPSILON, type Point } from "../../geometry/point.js";
import { tidy } from "../../support/units.js";
import type { Course } from "../route/course.js";
import { middleOffset, type Berth } from "../shapes/berths.js";
import { shifted, System, valueOf, type Contradiction, type Term } from "../solve/system.js";
import { clearRun } from "./doors.js";
import type { Chamber, Passage } from "./problem.js";
import type { Sketch } from "./sketch.js";
import type { Tactic } from "./tactic.js";

/** Of two constraints that can't both hold, the one of lower rank gives way. */
export const RANK = { stairs: 1, course: 2, shaft: 3, direction: 4, apart: 5, fact: 6 } as const;

/** What each square costs. */
export const WEIGHT = {
  /** Between rooms that should lie near each other. */
  drift: 1,
  length: 3,
  /** Of a door: off its mark, in a corner, or behind a thing. */
  offCentre: 2,
  corner: 3,
  blocked: 7,
} as const;

export interface Reason {
  readonly rank: number;
  /** The passage whose course it is. */
  readonly passage?: Passage;
}

/** The second is at least the first plus the gap. */
export type Demand = readonly [low: Term, high: Term, gap: number];

export interface Site {
  readonly x: Term;
  readonly y: Term;
}

export interface Plotted extends Course<Term> {
  readonly reason: Reason;
}

/** A group of rooms and corridors as unknowns, while constraints still move them about. */
export class Draft {
  readonly system = new System<Reason>();
  /** Pinned rooms have no unknowns of their own: they hang on these. */
  readonly origin: Site = { x: this.system.unknown(), y: this.system.unknown() };
  readonly courses = new Map<Passage, Plotted>();
  /** For passages that are left to the router: the squares outside their doors. */
  readonly porches = new Map<Passage, Plotted[]>();
  readonly #sites = new Map<Chamber, Site>();

  constructor(
    readonly sketch: Sketch,
    readonly tactic: Tactic,
  ) {}

  siteOf(room: Chamber): Site {
    let site = this.#sites.get(room);
    if (!site) {
      site = room.at
        ? { x: shifted(this.origin.x, room.at.x), y: shifted(this.origin.y, room.at.y) }
        : { x: this.system.unknown(), y: this.system.unknown() };
      this.#sites.set(room, site);
    }
    return site;
  }

  read(term: Term, axis: Axis): number {
    return valueOf(term) - valueOf(this.origin[axis]);
  }

  pointOf(room: Chamber): Point {
    const { x, y } = this.siteOf(room);
    return room.at ?? { x: tidy(this.read(x, "x"), 9), y: tidy(this.read(y, "y"), 9) };
  }

  courseOf({ headings, stops, width }: Course<Term>): Course {
    const axes = [axisOf(headings[0]!), acrossOf(headings[0]!)];
    return { headings, width, stops: stops.map((it, i) => tidy(this.read(it, axes[i % 2]!), 9)) };
  }

  /** All of them, or none. */
  demand(demands: readonly Demand[], reason: Reason): Contradiction<Reason> | null {
    for (const [low, high, gap] of demands) {
      const refusal = this.system.require(low, high, gap, reason);
      if (!refusal) continue;
      this.system.withdraw(reason);
      return refusal;
    }
    return null;
  }

  lineOf(room: Chamber, { wall, line }: Berth): Term {
    return shifted(this.siteOf(room)[axisOf(wall)], line);
  }

  /** The lane of an opening at that offset. */
  laneAt(room: Chamber, wall: Direction, offset: number): Term {
    return shifted(this.siteOf(room)[acrossOf(wall)], room.footprint.wallStart(wall) + offset);
  }

  /** A lane for an opening in the berth: an unknown of its own, if it can slide. */
  laneIn(room: Chamber, berth: Berth): Term {
    const first = this.laneAt(room, berth.wall, berth.least);
    return berth.least === berth.most ? first : this.system.unknown(valueOf(first));
  }

  keepIn(lane: Term, room: Chamber, { wall, least, most }: Berth): [Demand, Demand] {
    const start = this.laneAt(room, wall, 0);
    return [
      [start, lane, least],
      [lane, start, -most],
    ];
  }

  /** Draws an opening to the middle of its share of the wall, and out of the corners. */
  centre(lane: Term, passage: Passage, room: Chamber, berth: Berth, reason: Reason): void {
    if (berth.least === berth.most) return;
    const { wall } = berth;
    const length = room.footprint.wallLength(wall);
    const siblings = this.sketch.sharing(room, wall);
    const place = siblings.indexOf(passage);
    const mark = place < 0 ? length : (length * (2 * place + 1)) / siblings.length;
    // Doors past the middle are counted from the far end, so that a pair stands symmetrically.
    const offset =
      mark > length
        ? Math.floor(length - passage.width) - middleOffset(2 * length - mark, passage.width)
        : middleOffset(mark, passage.width);
    const start = this.laneAt(room, wall, 0);
    this.system.attract(lane, shifted(start, offset), WEIGHT.offCentre, reason);
    const clear = clearRun(room, passage, berth, offset);
    const { least, most } = clear ?? {
      least: 1,
      most: Math.floor(length - passage.width - 1 + EPSILON),
    };
    if (most < least) return;
    const weight = clear ? WEIGHT.blocked : WEIGHT.corner;
    this.system.wish(start, lane, least, weight, reason);
    this.system.wish(lane, start, -most, weight, reason);
  }
}

/** The gap, widened so that unknowns on the grid stay on it. */
export function onGrid(low: Term, high: Term, gap: number): Demand {
  const constant = low.plus - high.plus;
  if (low.unknown === high.unknown) return [low, high, gap];
  return [low, high, Math.ceil(constant + gap - EPSILON) - constant];
}
