/* Each room's number, name and detail legend. */
import { boxAround, centerOf, grow, holds, type Box } from "../../base/geometry/box.js";
import { subtract, times, type Point } from "../../base/geometry/point.js";
import { contains } from "../../base/geometry/region.js";
import type { Item } from "../../graphics/frame.js";
import type { PlanRoom } from "../../plan/plan.js";
import type { MapRoom } from "../../plan/records.js";
import type { Pen } from "../pen.js";
import type { Scene } from "../scene.js";
import {
  capitals,
  column,
  lifted,
  named,
  namedStamp,
  paragraph,
  row,
  type Stamp,
} from "../stamp.js";
import { detailMarks } from "../symbols/details.js";
import { aside } from "../symbols/signs.js";
import { token, tokenList } from "../symbols/tokens.js";
import { middleOf } from "./middle.js";
import type { LabelPlacer, Annotation } from "./placer.js";
import { firstPlace, nearest, type NearbySearch } from "./search.js";

/** How much a number shrinks to fit a small room, or to mark a spot or a hall. */
const SMALLER = 0.76;

/** Points between a label and the edge of a crop. */
const EDGE = 2.5;

/** In ems: between the parts of a label. */
const GAP = 0.3;

/** From the best place to the last resort: the gap in ems, and whether to leave annotations their places. */
const ATTEMPTS = [
  { gap: 0.7, polite: true },
  { gap: 0.2, polite: true },
  { gap: 0.1, polite: false },
] as const;

/** Sets what fits inside the room, and gives back what must stand outside it. */
export function labelRoom(
  placed: PlanRoom,
  scene: Scene,
  placer: LabelPlacer,
  isThronged: boolean,
): Annotation | null {
  const { room } = placed;
  const inFocus = scene.inFocus(room);
  const pen = scene.penIf(inFocus);
  const where = inside(placed, scene, placer);
  const em = pen.text;
  const fit = (forms: readonly Stamp[]): Box | null =>
    isThronged && room.site.kind === "spot"
      ? placer.unlessFull(where.middle, () =>
          putFirst(forms, where, placer, em, ATTEMPTS.slice(-1)),
        )
      : putFirst(forms, where, placer, em, ATTEMPTS);
  const scales = room.hall || room.site.kind === "spot" ? [SMALLER] : [1, SMALLER];
  const heads = scales
    .map((scale) => headOf(room, pen, scale, (scale < 1 ? 5 : 9) * em))
    .filter((head) => head !== null);
  if (!inFocus) {
    fit(heads);
    return null;
  }
  if (room.site.kind === "point") return onPicture(room, where, placer, pen);

  const partsOf = bodySetter(room, pen);
  const bodies = bodiesOf(partsOf, em, where.bounds.width - em);
  // On a small map most forms are larger than their room, and aren't worth composing.
  const { width, height } = grow(where.bounds, 0.01);
  const isWhole = (head: Stamp, forms: readonly Stamp[]): boolean =>
    forms.some((body) => {
      if (body.width > width || body.height > height) return false;
      const tall = head.height + GAP * em + body.height;
      const wide = head.width + 1.4 * GAP * em + body.width;
      // Tokens are wide already, so they stand beside a number only in a room that is too low.
      const isEnough = room.creatures.length > 0 && tall + em < where.bounds.height;
      return fit([
        ...(tall > height ? [] : [column([head, body], GAP * em)]),
        ...(isEnough || wide > width ? [] : [row([head, body], 1.4 * GAP * em)]),
      ]);
    });
  if (heads.some((head) => isWhole(head, bodies))) return null;
  // A detail map has no roster beside it, and so no use for keys.
  const keyed =
    scene.view.focus || !room.creatures.some(({ key }) => key)
      ? []
      : bodiesOf(partsOf, em, where.bounds.width - em, true);
  if (heads.some((head) => isWhole(head, keyed))) return null;
  if (room.creatures.some(({ at }) => !at)) {
    // In a low room the details stand beside the number, and the tokens below or after both.
    const parts = partsOf(where.bounds.width - em, keyed.length > 0);
    const isSmall = parts.every((part) => part.width <= width && part.height <= height);
    const tokens = parts.pop()!;
    const squat = (head: Stamp): Stamp =>
      column([row([head, ...parts], GAP * em), tokens], 0.5 * GAP * em);
    const flat = (head: Stamp): Stamp => row([head, ...parts, tokens], GAP * em);
    if (isSmall && heads.some((head) => fit([squat(head), flat(head)]))) return null;
  }
  const number = fit(heads);
  if ((number || heads.length === 0) && (bodies.length === 0 || fit(bodies) || fit(keyed)))
    return null;
  // A sheet that only grazes the room leaves it to the next.
  const isGrazed = !number && !scene.view.focus && !holds(scene.frame, dotAt(where.middle));
  return isGrazed ? null : calloutFor(room, number, where, placer, pen, partsOf);
}

/** The name and details: as wide as the room allows, and then narrow. */
function bodiesOf(partsOf: BodySetter, em: number, width: number, keyed = false): Stamp[] {
  const wide = column(partsOf(Math.max(7.5 * em, Math.min(12 * em, width)), keyed), GAP * em);
  if (wide.width === 0) return [];
  const narrow = column(partsOf(3 * em, keyed), GAP * em);
  return narrow.width < wide.width && narrow.height < 7 * em ? [wide, narrow] : [wide];
}

/** The first form at its nearest place, in the first attempt that has a place for any. */
function putFirst(
  forms: readonly Stamp[],
  where: NearbySearch,
  placer: LabelPlacer,
  em: number,
  attempts: readonly (typeof ATTEMPTS)[number][],
): Box | null {
  const { space } = placer;
  const { allows } = where;
  let best: { form: Stamp; box: Box } | undefined;
  let bestRank = attempts.length;
  // A place that suits one attempt suits those after it, so one search serves them all.
  for (const form of forms) {
    const isIdeal = (box: Box): boolean => {
      let rank = bestRank;
      for (; rank > 0; rank--) {
        const { gap, polite } = attempts[rank - 1]!;
        if (!space.isFree(box, gap * em) || (polite && space.isWanted(box, gap * em))) break;
      }
      if (rank === bestRank || !(allows?.(centerOf(box)) ?? true)) return false;
      best = { form, box };
      bestRank = rank;
      return rank === 0;
    };
    if (firstPlace(form, where, isIdeal)) break;
  }
  if (best) placer.put(best.form, best.box);
  return best?.box ?? null;
}

/** Its leader ends at the number, or if that has found no place either, at a free bit of floor. */
function calloutFor(
  room: MapRoom,
  number: Box | null,
  where: NearbySearch,
  { space }: LabelPlacer,
  pen: Pen,
  partsOf: BodySetter,
): Annotation {
  const dot = { width: GAP * pen.text, height: GAP * pen.text };
  const free = number ? null : nearest(space, dot, { ...where, gap: 0.3 });
  return {
    subject: number ? grow(number, 0.32 * pen.text) : dotAt(free ? centerOf(free) : where.middle),
    floor: null,
    prefers: "callout",
    draw(most) {
      const head = number ? null : headOf(room, pen, SMALLER, most);
      const body = partsOf(most);
      const parts = room.creatures.length > 0 ? [column(body, GAP * pen.text)] : body;
      return row([...(head ? [head] : []), ...parts], 1.4 * GAP * pen.text);
    },
  };
}

/** The number's centre is the very point that the author gave, and the rest hangs below it. */
function onPicture(
  room: MapRoom,
  where: NearbySearch,
  placer: LabelPlacer,
  pen: Pen,
): Annotation | null {
  const head = headOf(room, pen, 1, 9 * pen.text);
  const number = head && placer.putNear(head, where);
  const partsOf = bodySetter(room, pen);
  if (!number) return calloutFor(room, null, where, placer, pen, partsOf);
  const draw = (most: number): Stamp => column(partsOf(most), GAP * pen.text);
  const rest = draw(10 * pen.text);
  if (rest.width === 0) return null;
  const y = number.y + number.height + GAP * pen.text + rest.height / 2;
  const below = boxAround({ x: centerOf(number).x, y }, rest);
  if (!placer.space.isFree(below, 0.2)) return { subject: number, floor: null, draw };
  placer.put(rest, below);
  return null;
}

function dotAt({ x, y }: Point): Box {
  return { x, y, width: 0, height: 0 };
}

/** The part of the room that the frame shows; for a spot, the ground about it. */
function inside(placed: PlanRoom, scene: Scene, { space }: LabelPlacer): NearbySearch {
  const box = scene.box(
    placed.room.site.kind === "shapes"
      ? placed.box
      : grow(placed.box, Math.max(1, 14 / scene.pen.square)),
  );
  const bounds = overlapOf(box, grow(space.frame, -EDGE));
  const { floor } = placed;
  const inSquares = (point: Point): Point =>
    times(subtract(point, scene.origin), 1 / scene.view.square);
  return {
    middle: scene.point(middleOf(placed)),
    bounds,
    gap: 0.5,
    allows: (center) => floor.length === 0 || contains(floor, inSquares(center)),
  };
}

/** The number; or the name, for a room that has no number. */
export function headOf(room: MapRoom, pen: Pen, scale: number, most: number): Stamp | null {
  const keyed = room.hall ? room.shows : room;
  if (!keyed) return null;
  const text = keyed.number ?? keyed.name;
  const size = keyed.number === null ? pen.text * (scale < 1 ? 1 : 1.15) : pen.number * scale;
  const style = lifted({ font: "serif-bold", size, fill: pen.theme.ink }, pen);
  const stamp =
    keyed.number === null ? paragraph(text, style, pen, most) : capitals(text, style, pen);
  const { width, height } = stamp;
  const link: Item = {
    type: "hotspot",
    box: grow({ x: 0, y: 0, width, height }, 1),
    to: { anchor: keyed.entry.id },
  };
  return {
    width,
    height,
    items: [],
    numbers: [named([...stamp.items, link], "number", room.id, text)],
  };
}

/** A room's name, with `labels: names`, the row of its details, and its creatures: by name, or `keyed`. */
type BodySetter = (most: number, keyed?: boolean) => Stamp[];

/** A label is tried at several widths, which share the drawing of its details. */
export function bodySetter(room: MapRoom, pen: Pen): BodySetter {
  const marks = detailMarks(room.details, room.id, pen);
  const isNamed = pen.settings.labels.has("names") && (room.number !== null || room.hall);
  const name = isNamed ? room.name : null;
  if (marks.length === 0 && room.creatures.length === 0 && !name) return () => [];
  const rowsOf = (...rows: Stamp[][]): Stamp[] =>
    rows.filter((own) => own.length > 0).map((own) => row(own, GAP * pen.text));
  const line = rowsOf(marks);
  const half = Math.ceil(marks.length / 2);
  let halves: Stamp[] | undefined;
  const creatures = room.creatures.filter(({ at }) => !at);
  let keys: Stamp[] | undefined;
  return (most, keyed = false) => {
    const isLong = marks.length > 1 && line[0]!.width > most;
    const parts = [
      ...(isLong ? (halves ??= rowsOf(marks.slice(0, half), marks.slice(half))) : line),
    ];
    const set = (): Stamp[] => creatures.map((one) => token(one, room.id, pen, most, keyed));
    // Keys are never wrapped.
    const tokens = keyed ? (keys ??= set()) : set();
    if (tokens.length > 0) parts.push(tokenList(tokens, pen, most));
    return name ? [namedStamp(aside(name, pen, most), "name", room.id), ...parts] : parts;
  };
}

/** Its width or height is negative if they don't meet. */
function overlapOf(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [east, south] = [
    Math.min(a.x + a.width, b.x + b.width),
    Math.min(a.y + a.height, b.y + b.height),
  ];
  return { x, y, width: east - x, height: south - y };
}
