/* Each room's number, name and detail legend. */
import type { Item } from "../../frame/frame.js";
import { boxAround, centerOf, grow, holds, type Box } from "../../geometry/box.js";
import { contains } from "../../geometry/region.js";
import type { Room } from "../../model/dungeon.js";
import type { PlanRoom } from "../../plan/plan.js";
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
import { middleOf } from "./middle.js";
import type { Placer, Tag } from "./placer.js";
import { nearest, type Nearby } from "./search.js";

/** How much a number shrinks to fit a small room, or to mark a spot or a hall. */
const SMALLER = 0.76;

/** Points between a label and the edge of a crop. */
const EDGE = 2.5;

/** Sets what fits inside the room, and gives back what must stand outside it. */
export function labelRoom(placed: PlanRoom, scene: Scene, placer: Placer): Tag | null {
  const { room } = placed;
  const inFocus = scene.inFocus(room);
  const pen = scene.penIf(inFocus);
  const where = inside(placed, scene, placer);
  const fit = (forms: readonly Stamp[]): Box | null => {
    for (const [gap, polite] of [
      [0.55, true],
      [0.2, true],
      [0.1, false],
    ] as const) {
      for (const form of forms) {
        const box = placer.putNear(form, { ...where, gap: gap * pen.text, polite });
        if (box) return box;
      }
    }
    return null;
  };
  const scales = room.hall || room.site.kind === "spot" ? [SMALLER] : [1, SMALLER];
  const heads = scales.flatMap((scale) => headOf(room, pen, scale, 9 * pen.text) ?? []);
  const body = (most: number): Stamp[] => (inFocus ? bodyOf(room, pen, most) : []);
  const gap = pen.text * 0.3;
  const rest = body(Math.max(6 * pen.text, Math.min(12 * pen.text, where.bounds.width - pen.text)));
  if (heads.length === 0 && rest.length === 0) return null;

  const [head, small] = [heads.slice(0, 1), heads.slice(-1)];
  const together = [column([...head, ...rest], gap)];
  if (rest.length === 1 && head.length > 0) together.push(row([...head, ...rest], gap * 1.4));
  if (room.site.kind === "point") return onPicture(heads[0], body, where, placer, pen);
  if (
    fit(together) ||
    (rest.length > 0 &&
      heads.length > 1 &&
      fit([column([...small, ...rest], gap), row([...small, ...rest], gap)]))
  )
    return null;

  const number = fit(heads);
  const isWanted =
    inFocus &&
    (number !== null ||
      holds(placer.space.frame, { ...where.middle, width: 0, height: 0 }) ||
      !!scene.view.focus);
  if (!isWanted || (number && rest.length === 0)) return null;
  if (number && fit([column(rest, gap)])) return null;
  const dot = { width: pen.text * 0.3, height: pen.text * 0.3 };
  const point =
    number ?? nearest(placer.space, dot, { ...where, gap: 0.3 }) ?? boxAround(where.middle, dot);
  return {
    subject: number ? grow(number, 0.4) : boxAround(centerOf(point), { width: 0, height: 0 }),
    floor: null,
    prefers: "callout",
    draw(most) {
      const own = number ? null : headOf(room, pen, SMALLER, most);
      return row([...(own ? [own] : []), ...body(most)], gap * 1.4);
    },
  };
}

/** The number's centre is the very point that the author gave. */
function onPicture(
  head: Stamp | undefined,
  body: (most: number) => Stamp[],
  where: Nearby,
  placer: Placer,
  pen: Pen,
): Tag | null {
  const subject = boxAround(where.middle, head ?? { width: 0, height: 0 });
  const box = head && placer.putNear(head, where);
  if (box && body(Infinity).length === 0) return null;
  const gap = pen.text * 0.3;
  const rest = column(body(10 * pen.text), gap);
  if (box) {
    const below = { ...rest, x: centerOf(box).x - rest.width / 2, y: box.y + box.height + gap };
    if (placer.space.isFree(below, 0.2)) return (placer.put(rest, below), null);
  }
  return {
    subject: box ?? subject,
    floor: null,
    draw: (most) => column([...(head && !box ? [head] : []), ...body(most)], gap),
  };
}

/** The part of the room that the frame shows; for a spot, the ground about it. */
function inside(placed: PlanRoom, scene: Scene, { space }: Placer): Nearby {
  const box = scene.box(
    placed.room.site.kind === "shapes"
      ? placed.box
      : grow(placed.box, Math.max(1, 14 / scene.pen.square)),
  );
  const bounds = overlapOf(box, grow(space.frame, -EDGE));
  const floor = scene.region(placed.floor);
  return {
    middle: scene.point(middleOf(placed)),
    bounds,
    gap: 0.5,
    allows: (center) => floor.length === 0 || contains(floor, center),
  };
}

/** The number; or the name, for a room that has no number. */
export function headOf(room: Room, pen: Pen, scale: number, most: number): Stamp | null {
  const keyed = room.hall ? room.shows?.room : room;
  if (!keyed) return null;
  const text = keyed.number ?? keyed.name;
  const style = { font: "serif-bold", fill: pen.theme.ink } as const;
  const stamp =
    keyed.number === null
      ? paragraph(
          text,
          lifted({ ...style, size: pen.text * (scale < 1 ? 1 : 1.15) }, pen),
          pen,
          most,
        )
      : capitals(text, lifted({ ...style, size: pen.number * scale }, pen), pen);
  const { width, height } = stamp;
  const link: Item = {
    type: "hotspot",
    box: grow({ x: 0, y: 0, width, height }, 1),
    to: { anchor: keyed.entry.room.id },
  };
  return {
    width,
    height,
    items: [],
    numbers: [named([...stamp.items, link], "number", room.id, text)],
  };
}

/** Its name, with `labels: names`, and the row of its details. */
export function bodyOf(room: Room, pen: Pen, most: number): Stamp[] {
  const marks = detailMarks(room.details, room.id, pen);
  const parts = marks.length > 0 ? [row(marks, pen.text * 0.3)] : [];
  if (!pen.settings.labels.has("names") || !room.name || (room.number === null && !room.hall))
    return parts;
  return [namedStamp(aside(room.name, pen, most), "name", room.id), ...parts];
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
