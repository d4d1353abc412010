/*
 * Label placement is greedy: each label takes the best place that is still free, becomes an
 * obstacle itself, and never moves again. Walls, symbols and placed labels are kept in a spatial
 * index (`obstacles.ts`). The labels that are bound most closely to their places go first.
 *
 * First come the signs, which belong on their subjects. Each tries positions outward from its
 * middle, and takes the first that is free. A sign that finds none becomes an annotation, unless it is
 * optional. Next each annotation, which belongs beside its subject, marks the place that it would like.
 * Then each room's number, name and details are set inside it, as one block if they fit, and off
 * the marked places if they can be (`rooms.ts`). What doesn't fit becomes a callout.
 *
 * Last come the annotations and callouts. Each tries positions in widening rings round its subject, in a
 * wide and a narrow form, bare on the floor or framed (`search.ts`). The cheapest wins: it pays for
 * distance, for a frame, for a leader and what that crosses, and for standing near something else
 * that it could be taken to name. A label with no place at all becomes a lettered note below the
 * map (`placer.ts`).
 */
import { boxAround, centerOf, grow, overlaps, type Box } from "../../base/geometry/box.js";
import type { Point } from "../../base/geometry/point.js";
import { contains } from "../../base/geometry/region.js";
import { groupBy } from "../../base/group.js";
import { oncePer } from "../../base/once.js";
import type { Plan } from "../../plan/plan.js";
import type { Canvas } from "../canvas.js";
import { cornersAlong } from "../contents.js";
import { wallWidth } from "../ground/ground.js";
import type { Scene } from "../scene.js";
import { row, type Stamp } from "../stamp.js";
import { LabelPlacer, type Annotation } from "./placer.js";
import type { LabelRequests, Sign } from "./requests.js";
import { labelRoom } from "./rooms.js";
import { FreeSpace, type LabelObstacle } from "./space.js";

/** With more spots than these in view or in one room, greyed ones are left out, and the rest search briefly. */
const THRONG = 100;

/** By each floor, its room and the spots in it. */
const sharers = oncePer((plan: Plan) => groupBy(plan.rooms, ({ floor }) => floor));

/** Places every label, those that are tied most closely to their places first. Gives the notes. */
export function placeLabels(scene: Scene, requests: LabelRequests, canvas: Canvas): Stamp | null {
  const { shown, pen, size } = scene;
  // The players' map is cut into tiles, and a sign must lie alike on both sides of a cut.
  const bleed = scene.view.crop && !scene.forGm ? 2 * pen.square : 0;
  const space = new FreeSpace(grow(scene.frame, bleed), wallsOf(scene).concat(requests.obstacles));
  // A framed label may cover a neighbour that is greyed.
  const focused = [...shown.rooms.filter(({ room }) => scene.inFocus(room)), ...shown.corridors];
  // Spots share their room's floor.
  const floors = new Set(focused.map(({ floor }) => floor));
  const placer = new LabelPlacer(
    space,
    canvas,
    pen,
    () => Array.from(floors, (floor) => scene.region(floor)),
    scene.focusFloor && scene.region(scene.focusFloor),
  );
  const isShown = ({ subject }: Annotation): boolean => overlaps(grow(subject, 0.01), scene.frame);

  const annotations = requests.signs
    .filter(isShown)
    .flatMap((sign) => putSign(sign, placer, canvas, pen.text))
    .concat(requests.annotations.filter(isShown));
  for (const annotation of annotations) placer.reserve(annotation);
  for (const region of requests.pools) space.want({ region });
  for (const edge of requests.trails) space.want({ edge, half: 0 });
  const rooms = scene.forGm ? shown.rooms.filter(({ box }) => overlaps(box, scene.window)) : [];
  const isSpot = ({ room }: (typeof rooms)[number]): number => Number(room.site.kind === "spot");
  const spots = rooms.filter(isSpot);
  const isThronged =
    spots.length > THRONG ||
    spots.some(({ floor }) => sharers(scene.plan).get(floor)!.length > THRONG);
  const callouts = rooms
    .filter((one) => !isThronged || !isSpot(one) || scene.inFocus(one.room))
    .toSorted((a, b) => isSpot(b) - isSpot(a))
    .flatMap((room) => labelRoom(room, scene, placer, isThronged) ?? []);
  const lastIfOptional = (a: Annotation, b: Annotation): number =>
    Number(a.optional ?? false) - Number(b.optional ?? false);
  for (const annotation of annotations.concat(callouts).sort(lastIfOptional))
    placer.annotation(annotation);
  return placer.notes(size.width);
}

function wallsOf(scene: Scene): LabelObstacle[] {
  const half = wallWidth(scene.pen.square) / 2;
  const obstacles: LabelObstacle[] = [];
  for (const wall of scene.walls) {
    const points = cornersAlong(wall);
    for (let i = 1; i < points.length; i++)
      obstacles.push({ edge: [points[i - 1]!, points[i]!], half, wall: true });
  }
  return obstacles;
}

/** Gives the annotations that are still to be placed: the sign's follower, or the sign itself. */
function putSign(sign: Sign, placer: LabelPlacer, canvas: Canvas, em: number): Annotation[] {
  const { subject, standIn, follower } = sign;
  const box = putOn(sign, placer, em);
  if (box && sign.aloof) placer.space.want({ box: grow(box, 0.6 * em) });
  if (box) return [follower?.(box) ?? []].flat();
  const isClear = placer.space.isFree(grow(subject, -0.5), 0);
  if (standIn && isClear) {
    canvas.add("details", standIn);
    placer.space.take({ box: subject });
  }
  if (sign.optional) return [];
  // It keeps what is said of it at its side, and points to a place that nothing marks.
  const rest = follower?.(subject);
  const draw = (most: number): Stamp =>
    rest ? row([sign.draw(most), rest.draw(most)], em * 0.25) : sign.draw(most);
  return [{ ...sign, draw, led: standIn !== undefined && !isClear }];
}

function putOn(sign: Sign, placer: LabelPlacer, em: number): Box | null {
  const { subject, slack, aloof, middle = centerOf(subject), ground = sign.floor } = sign;
  const allows = (center: Point): boolean => !ground || contains(ground, center);
  // A measure keeps within its own water or chasm; any other sign may lie across a shore or a step.
  const excuses = (obstacle: LabelObstacle): boolean =>
    aloof
      ? "region" in obstacle && obstacle.region === ground
      : "flat" in obstacle && obstacle.flat === true;
  const draw = sign.drawOn ?? sign.draw;
  const wide = draw(11 * em);
  const forms = wide.width > 6 * em ? [wide, draw(6 * em)] : [wide];
  for (const gap of aloof ? [1.3 * em, 0.25 * em] : [0.2 * em, 0.3]) {
    for (const stamp of forms.filter(({ height }) => height < 7 * em)) {
      const bounds = grow(boxAround(middle, stamp), slack);
      const box = placer.putNear(stamp, { middle, bounds, gap, allows, excuses });
      if (box) return box;
    }
  }
  return null;
}
