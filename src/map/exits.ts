/* Doors, the ends of stubs, and what is said of them. */
import {
  boundsOf,
  boxAround,
  enclose,
  grow,
  holds,
  overlaps,
  type Box,
} from "../base/geometry/box.js";
import { edgesAlong } from "../base/geometry/edges.js";
import {
  add,
  between,
  distance,
  HEADINGS,
  subtract,
  times,
  type Point,
} from "../base/geometry/point.js";
import type { Region } from "../base/geometry/region.js";
import type { Item } from "../graphics/frame.js";
import { IDENTITY, transformBox } from "../graphics/matrix.js";
import { group, path, polyline } from "../graphics/shapes.js";
import { isWayThrough, otherEnd } from "../model/ends.js";
import { isUnframed } from "../plan/doors.js";
import type { Door, PlanCorridor } from "../plan/plan.js";
import type { MapCorridor, MapRoom } from "../plan/records.js";
import type { Canvas } from "./canvas.js";
import { directionOf, drawCorridor } from "./corridors.js";
import { wallWidth } from "./ground/ground.js";
import { mouthsIn, type CorridorMouth } from "./ground/mouths.js";
import { keptForLevel } from "./kept.js";
import { keyedBeyond } from "./labels/beyond.js";
import { drawDestination, toRoom } from "./labels/destinations.js";
import type { LabelRequests } from "./labels/requests.js";
import { figures, type Pen } from "./pen.js";
import type { Scene } from "./scene.js";
import { adjectivesOf, named, namedStamp, naming, row, shifted, type Stamp } from "./stamp.js";
import {
  disguiseOf,
  drawDoor,
  drawEntrance,
  drawLead,
  lookOf,
  showsLock,
} from "./symbols/doors.js";
import { placing, reachOf } from "./symbols/ink.js";
import {
  aside,
  disguiseLetter,
  letters,
  padlock,
  ROUTE_LETTERS,
  trapLetter,
} from "./symbols/signs.js";

export function drawExits(scene: Scene, canvas: Canvas, requests: LabelRequests): void {
  const floors = new Map<MapRoom | MapCorridor, Region>();
  for (const { room, floor } of scene.shown.rooms) floors.set(room, floor);
  for (const { corridor, floor } of scene.shown.corridors) floors.set(corridor, floor);
  for (const door of scene.shown.doors) {
    const { corridor, room } = door.exit;
    const subject = putDoor(door, scene, canvas);
    requests.obstacles.push({ box: subject });
    if (!scene.forGm || !scene.leavesFocus(corridor)) continue;
    const signs = doorSigns(door, scene.pen);
    if (signs.length === 0) continue;
    const floor = scene.region([...(floors.get(room) ?? []), ...(floors.get(corridor) ?? [])]);
    requests.annotations.push({ subject, floor, draw: () => row(signs, scene.pen.text * 0.3) });
  }
  for (const mouth of mouthsIn(scene.shown)) putMouth(mouth, scene, canvas, requests);
  const told = new Set<MapRoom>();
  for (const planned of scene.shown.corridors) {
    if (!planned.routed) putDashes(planned, scene, canvas, requests);
    drawCorridor(planned, scene, canvas, requests);

    if (scene.forGm && scene.leavesFocus(planned.corridor))
      annotationCorridor(planned, scene, requests, told);
  }
}

/** A door's symbol as it lies along the x axis. */
interface DoorSymbol {
  readonly items: readonly Item[];
  readonly reach: Box;
}

/** Most of a level's doors look alike, and each look is drawn once. */
const doorSymbol = keptForLevel<string, DoorSymbol>();

/** Gives the box that it covers. */
function putDoor(door: Door, scene: Scene, canvas: Canvas): Box {
  const pen = scene.penIf(scene.leavesFocus(door.exit.corridor));
  const { at, facing, width } = stanceOf(door);
  const hinge = hingeOf(door, facing);
  const value = adjectivesOf(door);
  const look = `${lookOf(door)} ${value} ${width} ${hinge}`;
  const { items, reach } = doorSymbol(scene.plan, pen.theme, look, () => {
    const drawn = drawDoor(door, width, pen.theme, hinge);
    return { items: drawn, reach: reachOf(drawn, IDENTITY) };
  });
  const opening = grow(scene.box(boundsOf(door.jambs)), 0.1);
  if (items.length === 0) return opening;
  const middle = scene.point(at);
  const transform = placing(middle, facing, pen.square);
  const isAskew = facing.x * facing.y !== 0;
  const boxes = [opening, isAskew ? reachOf(items, transform) : transformBox(transform, reach)];
  let whole = group(items, transform);
  const disguise = disguiseOf(door);
  if (disguise) {
    const letter = disguiseLetter(disguise, pen);
    const box = boxAround(middle, letter);
    if (holds(scene.frame, grow(box, 2)))
      whole = group([whole, ...shifted(letter.items, box.x, box.y)]);
    boxes.push(box);
  }
  const covered = enclose(boxes);
  if (overlaps(grow(covered, pen.square / 4), scene.frame))
    canvas.add("doors", [naming(whole, door.kind, scene.idOf(door.exit.owner), value)]);
  return covered;
}

/** The end of the symbol's x axis that it hangs on. */
function hingeOf({ hinge }: Door, facing: Point): -1 | 1 {
  return hinge && HEADINGS[hinge].x * facing.y - HEADINGS[hinge].y * facing.x > 0 ? 1 : -1;
}

/** A door spans its jambs. Bare steps and arrows follow the corridor, lest they run into its side. */
function stanceOf(door: Door): { at: Point; facing: Point; width: number } {
  const { jambs, outward, heading } = door;
  const { 0: left, 1: right } = jambs;
  const at = between(left, right);
  if (!isUnframed(door)) return { at, facing: outward, width: distance(left, right) };
  const { x, y } = subtract(left, right);
  const slant = Math.abs(x * heading.x + y * heading.y);
  const width = Math.abs(x * heading.y - y * heading.x);
  return { at: add(at, times(heading, slant / 2)), facing: heading, width };
}

/** What the door's own symbol can't show. */
function doorSigns(door: Door, pen: Pen): Stamp[] {
  const { adjectives, exit } = door;
  const { id } = exit.owner;
  const signs: Stamp[] = [];
  if (adjectives.has("trapped")) signs.push(namedStamp(trapLetter(pen), "trapped", id));
  if (adjectives.has("locked") && !showsLock(door))
    signs.push(namedStamp(padlock(pen), "locked", id));
  if (exit.place !== "wall")
    signs.push(
      namedStamp(aside(pen.say(`way-${exit.place}`), pen, Infinity), "place", id, exit.place),
    );
  return signs;
}

/** A connection that the layout couldn't route. */
function putDashes(
  planned: PlanCorridor,
  scene: Scene,
  canvas: Canvas,
  requests: LabelRequests,
): void {
  const { theme, square } = scene.penIf(scene.leavesFocus(planned.corridor));
  const points = planned.path.map((point) => scene.point(point));
  const width = wallWidth(square) * 0.5;
  const line = polyline(points);
  const items = [
    path(line, { stroke: { colour: theme.paper, width: width * 2.4, cap: "round" } }),
    path(line, { stroke: { colour: theme.ink, width, dash: [width * 3, width * 2] } }),
  ];
  canvas.add("walls", [named(items, "unrouted", scene.idOf(planned.corridor.from.owner))]);
  for (const edge of edgesAlong(points)) requests.obstacles.push({ edge, half: width });
}

/** How far an arrow must stand back from a door, in squares. */
function reachOutside({ opens, oneWay, steps, span }: Door): number {
  if (span) return span + 0.15;
  return opens === "out" || oneWay || steps ? 0.7 : 0.15;
}

/** An entrance's arrow or a lead's dashes, and the author's name for what lies beyond. */
function putMouth(
  { planned, edge, ahead, door }: CorridorMouth,
  scene: Scene,
  canvas: Canvas,
  requests: LabelRequests,
): void {
  const { corridor } = planned;
  const { target, from } = corridor;
  const inFocus = scene.leavesFocus(corridor);
  const pen = scene.penIf(inFocus);
  let subject = scene.box(boundsOf(edge));
  if (planned.leavesMap) return annotateStub(planned, subject, scene, requests);
  if (isWayThrough(from.kind)) {
    const symbol = target.kind === "outside" ? "entrance" : "unexplored";
    const items =
      symbol === "entrance" ? drawEntrance(pen.theme) : drawLead(distance(...edge), pen.theme);
    const start = add(
      between(...edge),
      times(ahead, door && symbol === "entrance" ? reachOutside(door) : 0),
    );
    const transform = placing(scene.point(start), ahead, pen.square);
    canvas.add("doors", [{ ...named(items, symbol, scene.idOf(from.owner)), transform }]);
    requests.obstacles.push({ box: reachOf(items, transform) });
    subject = enclose([subject, reachOf(items, transform)]);
  }
  const text = "label" in target ? target.label : null;
  if (!scene.forGm || !inFocus || !text) return;
  const draw = (most: number): Stamp =>
    drawDestination({ text, value: target.kind }, from.owner, pen, most);
  requests.annotations.push({ subject, floor: [], prefers: "rock", draw });
}

/** Names the room on another map that a stub leads to. A detail map does so for every corridor. */
function annotateStub(
  planned: PlanCorridor,
  subject: Box,
  scene: Scene,
  requests: LabelRequests,
): void {
  if (!scene.forGm || scene.view.focus) return;
  const { pen } = scene;
  const end = planned.corridor[planned.near]!;
  const [reached, direction] = [toRoom(otherEnd(end)!.owner, scene), directionOf(planned)];
  const text = direction ? pen.say(`way-${direction}`, { to: reached.text }) : reached.text;
  const draw = (most: number): Stamp => drawDestination({ ...reached, text }, end.owner, pen, most);
  requests.annotations.push({ subject, floor: [], prefers: "rock", draw });
}

/** Its route and hours, and on a detail map the room that it leads to. */
function annotationCorridor(
  { corridor, path: points, course, floor }: PlanCorridor,
  scene: Scene,
  requests: LabelRequests,
  told: Set<MapRoom>,
): void {
  const { pen } = scene;
  const { from, route, hours, width } = corridor;
  const around = (point: Point, side: number): Box =>
    scene.box(boxAround(point, { width: side, height: side }));
  const time = hours === null ? "" : pen.say("way-hours", { hours: figures(hours, pen) });
  const text = route ? `${ROUTE_LETTERS[route]} ${time}`.trimEnd() : time;
  const longest = text && edgesAlong(points).toSorted((a, b) => distance(...b) - distance(...a))[0];
  if (longest) {
    // A tunnel strays from its centre line.
    const middle = between(...longest);
    const [nearest = middle] =
      course.length === points.length
        ? []
        : course.toSorted((a, b) => distance(a, middle) - distance(b, middle));
    const stamp = namedStamp(
      letters(text, pen, pen.theme.accent),
      "route",
      from.owner.id,
      route ?? undefined,
    );
    const subject = around(nearest, 0);
    requests.signs.push({
      subject,
      floor: scene.region(floor),
      slack: pen.square * 0.6,
      draw: () => stamp,
    });
  }
  if (!scene.view.focus) return;
  for (const end of [corridor.from, corridor.to]) {
    const far = end && otherEnd(end);
    if (
      !end ||
      !far ||
      !scene.inFocus(end.owner) ||
      scene.inFocus(far.owner) ||
      isNameless(far.owner)
    )
      continue;
    const start = points.at(end === from ? 0 : -1);
    const next = points.at(end === from ? 1 : -2) ?? start;
    if (!start || !next) continue;
    const step = Math.min(0.5, (0.5 + width / 2) / (distance(start, next) || 1));
    const subject = grow(around(between(start, next, step), width), wallWidth(pen.square) / 2);
    // A neighbour that is in sight needs its page said only once.
    if (told.has(far.owner)) continue;
    const there = scene.shown.rooms.find(({ room }) => room === far.room);
    // A hall that no entry describes is only on the way, and its labels must not crowd the rooms'.
    const optional = end.owner.hall && !end.owner.shows && end.owner.entry.id !== end.owner.id;
    if (there && !optional && holds(scene.frame, scene.box(there.box))) told.add(far.owner);
    const isLabelled = pen.settings.labels.has("names");
    const beyond = isLabelled ? [far.owner] : keyedBeyond(end.owner, far.owner, scene.plan);
    const keyed = beyond.find((room) => !scene.inFocus(room));
    if (!keyed) continue;
    const destination = toRoom(keyed, scene);
    const own = scene.shown.rooms.find(({ room }) => room === end.room)?.floor ?? [];
    const draw = (most: number): Stamp => drawDestination(destination, end.owner, pen, most);
    requests.annotations.push({
      subject,
      floor: scene.region(own),
      prefers: "rock",
      shy: true,
      optional,
      draw,
    });
  }
}

/** A bare junction has nothing to be called by. */
function isNameless({ hall, name, shows }: MapRoom): boolean {
  return hall && !name && !shows;
}
