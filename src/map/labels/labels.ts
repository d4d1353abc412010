import { boxAround, centerOf, grow, overlaps } from "../../geometry/box.js";
import { contains } from "../../geometry/region.js";
import type { Canvas } from "../canvas.js";
import { wallWidth } from "../ground/ground.js";
import { edgesOfWall, type Scene } from "../scene.js";
import type { Stamp } from "../stamp.js";
import { Placer, type Tag } from "./placer.js";
import type { Requests, Sign } from "./requests.js";
import { labelRoom } from "./rooms.js";
import { Space, type Obstacle } from "./space.js";

/** Places every label, those that are tied most closely to their places first. Gives the notes. */
export function placeLabels(scene: Scene, requests: Requests, canvas: Canvas): Stamp | null {
  const { shown, pen, size } = scene;
  const space = new Space(size, wallsOf(scene).concat(requests.obstacles));
  const floors = [...shown.rooms, ...shown.corridors].map(({ floor }) => scene.region(floor));
  const placer = new Placer(space, canvas, pen, floors);
  const isShown = ({ subject }: Tag): boolean => overlaps(grow(subject, 0.01), space.frame);

  const putAll = (signs: readonly Sign[]): Tag[] => signs.filter(isShown).flatMap((sign) => putSign(sign, placer, canvas, pen.text));

  const tags = putAll(requests.signs);
  const rooms = scene.forGm ? shown.rooms.filter(({ box }) => overlaps(box, scene.window)) : [];
  const isSpot = ({ room }: (typeof rooms)[number]): number => Number(room.site.kind === "spot");
  const callouts = rooms
    .toSorted((a, b) => isSpot(b) - isSpot(a))
    .flatMap((room) => labelRoom(room, scene, placer) ?? []);
  for (const tag of [...tags, ...putAll(requests.lateSigns), ...requests.tags.filter(isShown), ...callouts]) placer.tag(tag);
  return placer.notes(size.width);
}

function wallsOf(scene: Scene): Obstacle[] {
  const half = wallWidth(scene.pen.square) / 2;
  return scene.shown.walls.flatMap((wall) =>
    edgesOfWall(wall).map(([a, b]): Obstacle => ({ edge: [scene.point(a), scene.point(b)], half })),
  );
}

/** Gives the tags that are still to be placed: the sign's follower, or the sign itself. */
function putSign(sign: Sign, placer: Placer, canvas: Canvas, em: number): Tag[] {
  const { subject, slack, floor, standIn, follower } = sign;
  const middle = centerOf(subject);
  for (const most of [11 * em, 6 * em]) {
    const stamp = sign.draw(most);
    const bounds = grow(boxAround(middle, stamp), slack);
    const allows = (center: typeof middle): boolean => !floor || contains(floor, center);
    const box = stamp.height < 7 * em && placer.putNear(stamp, { middle, bounds, gap: 0.3, allows });
    if (box) return [follower?.(box) ?? []].flat();
    if (stamp.width <= 6 * em) break;
  }
  if (standIn) {
    canvas.add("details", standIn.items);
    placer.space.take({ box: standIn.box });
  }
  const moved = { ...sign, subject: standIn?.box ?? subject };
  return sign.optional ? [] : [moved, follower?.(moved.subject) ?? []].flat();
}
