import { THINGS } from "../../../grammar/things.js";
import { boxAround, centerOf, type Size } from "../../base/geometry/box.js";
import { near } from "../../base/geometry/point.js";
import { seedOf } from "../../layout/facts.js";
import { itemOf } from "../../layout/furnish/item.js";
import type { Layout } from "../../layout/layout.js";
import { meetsFloor } from "../../layout/shapes/floor.js";
import { boxesInRoom, pointInRoom, type RoomFrame } from "../../layout/turned.js";
import type { Placement, Room, Thing } from "../../model/dungeon.js";
import type { Extent } from "../../syntax/phrase.js";
import type { Amendments } from "./amendments.js";

/** A longer row stays as it is written, as its points might not fit in a statement. */
const MOST_POINTS = 500;

/** Every way to say where things stand, but for `at` with points. */
const UNPLACED = Object.fromEntries(
  ["anchor", "spread", "count", "rows", "corners", "on", "beside"].map((field) => [
    field,
    undefined,
  ]),
);

export function pinShapes(room: Room, layout: Layout, amendments: Amendments): void {
  const placed = layout.rooms.get(room.id);
  if (room.site.kind !== "shapes" || !placed) return;
  const { shapes } = room.site;
  const at = [amendments.position(placed.inside ?? placed.origin)];
  if (!shapes[0].statement) amendments.add(room.entry.section, { noun: "room", at });
  else if (!(room.site.within ?? room.site).at)
    amendments.amend(shapes[0].statement, { at, anchor: undefined });
  shapes.forEach((shape, i) => {
    if (shape.form !== "cave" || shape.seed !== null || !shape.statement) return;
    amendments.amend(shape.statement, { seed: seedOf(room, shape, i) });
  });
}

export function pinSpot({ id, site }: Room, layout: Layout, amendments: Amendments): void {
  const box = layout.spots.get(id);
  if (site.kind !== "spot" || !isChosen(site.placement, site.host) || !box) return;
  const middle = pointInRoom(frameOf(site.host, layout), centerOf(box));
  const at = [amendments.position(boxAround(middle, box))];
  amendments.amend(site.statement, { at, anchor: undefined });
}

export function pinThing(thing: Thing, layout: Layout, amendments: Amendments): void {
  const { placement, statement } = thing;
  const boxes = layout.things.get(thing.id)?.boxes ?? [];
  const sizeOf = ({ width, height }: Size): Extent => ({
    width: amendments.length(width),
    height: amendments.length(height),
  });
  // It was made to suit what stands on it, which the pinned file no longer says.
  if (thing.size && !statement.size && !statement.polygon && !thing.implied)
    amendments.amend(statement, { size: sizeOf(thing.size) });
  if (!isChosen(placement, thing.room) || boxes.length === 0 || boxes.length > MOST_POINTS) return;
  const floor = layout.rooms.get(thing.room.id)?.floor;
  // In a sliver of a room, a thing may have found no floor; to state that place would be an error.
  if (floor && !boxes.every((box) => meetsFloor(floor, box))) return;
  const stated = boxesInRoom(frameOf(thing.room, layout), layout.things.get(thing.id)!);
  const at = stated.map((box) => amendments.position(box));
  const { width, height } = stated[0]!;
  const { spans, swivels, turned } = itemOf(thing);
  if (stated.some((box) => !near(box.width, width) || !near(box.height, height))) return;
  // An unsized void fills its room only while it has no point.
  const fills = THINGS[thing.kind].showsBelow && !thing.size && !thing.polygon;
  // Which way an unsized thing lies before it is turned depends on where it was told to stand.
  if (turned && !thing.size && !thing.polygon && turned.size.width !== turned.size.height)
    amendments.amend(statement, { size: sizeOf(turned.size) });
  else if (swivels || fills || (spans && (width !== 1 || height !== 1)))
    amendments.amend(statement, { size: sizeOf({ width, height }) });
  if (fills && thing.adjectives.has("round") && !statement.adjectives?.includes("round"))
    amendments.amend(statement, { adjectives: [...(statement.adjectives ?? []), "round"] });
  if (!thing.implied) {
    return amendments.amend(statement, { ...UNPLACED, at });
  }
  const down = statement.downTo && thing.links[0]?.direction === "down";
  amendments.amend(statement, { [down ? "downArrives" : "arrives"]: { at: at[0] } });
}

/** `at north` is exact in a rectangle. In any other shape, a place has to be looked for. */
function isChosen({ kind }: Placement, { site }: Room): boolean {
  if (kind === "band" || kind === "verge" || kind === "run" || kind === "line") return false;
  if (kind !== "anchor") return kind !== "points" && kind !== "flood";
  return site.kind === "shapes" && (site.shapes.length > 1 || site.shapes[0].form !== "rectangle");
}

/** On an image, points count from the corner of the picture. */
function frameOf(room: Room, layout: Layout): RoomFrame {
  return layout.rooms.get(room.id) ?? { origin: { x: 0, y: 0 } };
}
