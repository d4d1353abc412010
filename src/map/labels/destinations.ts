/* The words that say where a way leads. */
import type { MapRoom, MapTarget, MapThing } from "../../plan/records.js";
import type { Pen } from "../pen.js";
import type { Scene } from "../scene.js";
import { lifted, namedStamp, paragraph, type Stamp } from "../stamp.js";

export interface DestinationLabel {
  readonly text: string;
  /** For `data-value`: a room's number, `outside` and so on. */
  readonly value?: string;
  /** The entry that it links to. */
  readonly anchor?: string;
}

export function drawDestination(
  { text, value, anchor }: DestinationLabel,
  room: MapRoom,
  pen: Pen,
  most: number,
): Stamp {
  const strong = anchor === undefined ? undefined : value;
  const style = lifted({ font: "sans", size: pen.text, fill: pen.theme.ink, strong }, pen);
  const { width, height, items } = paragraph(text, style, pen, most);
  const link =
    anchor === undefined
      ? []
      : [{ type: "hotspot", box: { x: 0, y: 0, width, height }, to: { anchor } } as const];
  return namedStamp({ width, height, items: [...items, ...link] }, "destination", room.id, value);
}

/** One for each of a thing's links; stairs and ladders that lead nowhere yet still say which way. */
export function destinationsOf(thing: MapThing, scene: Scene): DestinationLabel[] {
  const { say } = scene.pen;
  const saysWay =
    thing.kind === "stairs" || thing.kind === "ladder" || (!!thing.up && !!thing.down);
  const found = thing.links.flatMap(({ direction, target, leads }): DestinationLabel[] => {
    const reached =
      target.kind === "room" ? toRoom(target.room, scene, leads) : toPlace(target, scene.pen);
    if (!reached) return [];
    let { text } = reached;
    if (leads && saysWay && direction) text = say(`way-${direction}`, { to: text });
    if (leads && thing.adjectives.has("one-way")) text = say("way-one-way", { to: text });
    return [{ ...reached, text }];
  });
  if (found.length > 0 || thing.kind === "trapdoor" || !saysWay) return found;
  return [{ text: say(thing.up ? "way-up" : "way-down", { to: "" }).trim() }];
}

function toPlace(target: MapTarget, { say }: Pen): DestinationLabel | null {
  const { kind } = target;
  if (kind === "nowhere") return { text: say("to-nowhere"), value: kind };
  if (kind !== "outside" && kind !== "unexplored") return null;
  return {
    text: target.label ? say("to-place", { place: target.label }) : say(`to-${kind}`),
    value: kind,
  };
}

/** "to 14, p. 7"; or "from 14" at the far end of a way that leads only here. */
export function toRoom(room: MapRoom, scene: Scene, leadsThere = true): DestinationLabel {
  const { say } = scene.pen;
  const keyed = room.hall && (room.shows || !room.name) ? (room.shows ?? room.entry) : room;
  const value = keyed.reference;
  const to = say(leadsThere ? "to-room" : "way-from", { room: value });
  const page = scene.inFocus(keyed) ? undefined : scene.view.pageOf?.(keyed.entry.id);
  return {
    text: page === undefined ? to : say("way-page", { to, page }),
    value,
    anchor: keyed.entry.id,
  };
}
