/* The boxes of a draft that must not run into each other. */
import type { Direction } from "../../../grammar/vocabulary.js";
import { boundsOf, grow, type Box } from "../../geometry/box.js";
import { axisOf, signOf, type Axis } from "../../geometry/compass.js";
import { add, HEADINGS, near, times, type Point } from "../../geometry/point.js";
import { arrivalOf, breadthOf } from "../route/course.js";
import { shifted, type Term } from "../solve/system.js";
import type { Draft, Plotted } from "./draft.js";
import type { Chamber, Passage } from "./problem.js";

/** Half the thickness that a door in a shared wall is given, so that two of them can collide. */
const SILL = 0.01;

export interface Body {
  /** A `sill` is a corridor of no length. */
  readonly kind: "room" | "leg" | "sill" | "porch";
  readonly room: Chamber | null;
  readonly passage: Passage | null;
  readonly plotted: Plotted | null;
  /** The way that a leg runs. */
  readonly axis: Axis | null;
  /** The walls that it opens in. */
  readonly mouths: readonly { readonly room: Chamber; readonly wall: Direction }[];
  readonly sides: Readonly<Record<Direction, Term>>;
  /** In the sketch. */
  readonly cell: Box;
}

export function bodiesOfRoom(draft: Draft, room: Chamber): Body[] {
  const { x, y } = draft.siteOf(room);
  const cell = boundsOf([draft.sketch.cells.get(room)!]);
  return room.footprint.solids.map((solid) => {
    const sides = {
      west: shifted(x, solid.x),
      east: shifted(x, solid.x + solid.width),
      north: shifted(y, solid.y),
      south: shifted(y, solid.y + solid.height),
    };
    return {
      kind: "room",
      room,
      passage: null,
      plotted: null,
      axis: null,
      mouths: [],
      sides,
      cell,
    };
  });
}

export function bodiesOfPassage(draft: Draft, passage: Passage): Body[] {
  const { start, finish, legs } = passage;
  const plotted = draft.courses.get(passage);
  if (!plotted) {
    const ends = [start, finish!].filter((end) => end.wall);
    const porches = draft.porches.get(passage) ?? [];
    return porches.map((porch, i) => stub(draft, passage, porch, ends[i]!.room));
  }
  if (!finish && !legs) return [stub(draft, passage, plotted, start.room)];
  const { headings } = plotted;
  const cell = cellOf(draft, passage, headings[0]!);
  const kind = legs?.length === 1 && near(legs[0]!.length, 0) ? "sill" : "leg";
  return headings.map((heading, i) => {
    const mouths = i === 0 ? [{ room: start.room, wall: heading }] : [];
    if (finish && i === headings.length - 1) {
      mouths.push({ room: finish.room, wall: arrivalOf(headings) });
    }
    const sides = sidesOf(plotted, i, kind === "sill" ? SILL : 0);
    return { kind, room: null, passage, plotted, axis: axisOf(heading), mouths, sides, cell };
  });
}

export function boxOf(draft: Draft, { sides }: Body): Box {
  const x = draft.read(sides.west, "x");
  const y = draft.read(sides.north, "y");
  return { x, y, width: draft.read(sides.east, "x") - x, height: draft.read(sides.south, "y") - y };
}

function stub(draft: Draft, passage: Passage, plotted: Plotted, room: Chamber): Body {
  const wall = plotted.headings[0]!;
  return {
    kind: "porch",
    room: null,
    passage,
    plotted,
    axis: axisOf(wall),
    mouths: [{ room, wall }],
    sides: sidesOf(plotted, 0, 0),
    cell: boundsOf([outside(draft, room, wall)]),
  };
}

function sidesOf(course: Plotted, leg: number, margin: number): Body["sides"] {
  const { headings, stops, width } = course;
  const [low, high] = signOf(headings[leg]!) > 0 ? [leg, leg + 2] : [leg + 2, leg];
  const first = shifted(stops[low]!, -margin);
  const last = shifted(stops[high]!, breadthOf(course, high) + margin);
  const [lane, farSide] = [stops[leg + 1]!, shifted(stops[leg + 1]!, width)];
  return axisOf(headings[leg]!) === "x"
    ? { west: first, east: last, north: lane, south: farSide }
    : { north: first, south: last, west: lane, east: farSide };
}

function cellOf(draft: Draft, { start, finish }: Passage, wall: Direction): Box {
  if (!finish) return boundsOf([outside(draft, start.room, wall)]);
  const both = boundsOf([start.room, finish.room].map((room) => draft.sketch.cells.get(room)!));
  const inner = grow(both, -0.3);
  return axisOf(wall) === "x"
    ? { ...both, x: inner.x, width: inner.width }
    : { ...both, y: inner.y, height: inner.height };
}

function outside(draft: Draft, room: Chamber, wall: Direction): Point {
  return add(draft.sketch.cells.get(room)!, times(HEADINGS[wall], 0.3));
}
