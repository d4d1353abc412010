/*
 * Room placement gives each room of a level an origin, and each corridor a route.
 *
 * Facts that can't hold wherever the rooms go, such as a door wider than its wall, are first set
 * aside as clashes (`build-problem.ts`). The rest is a graph, whose connected components are solved
 * one by one and packed side by side. Rooms that are pinned, or aligned with another level, all
 * count as one component.
 *
 * Rooms that stand in one another (`nest/`), and those of a building (`house/`), are fitted together
 * beforehand. They are tied to one of their number, and move as one.
 *
 * Within a component (`solve-component.ts`), the positions of rooms and corridor legs are variables
 * in a system of difference constraints. A coarse layout, with one cell for each room, picks the
 * walls that the author left open. Stated legs are constrained first, then each room's direction
 * from its neighbour, then straight corridors, then those with one or two bends. Soft constraints
 * keep corridors short and doors central. Corridors with a diagonal have a method of their own
 * (`slant/route.ts`).
 *
 * Rooms are then inserted breadth first. Two boxes that collide get a constraint that puts one on
 * some side of the other (`collisions.ts`). If every side is refused, the weakest constraint in the
 * way is retracted. A corridor that so loses its route, or never had one, goes to the router once
 * the rooms are fixed.
 *
 * Such an attempt is scored for clashes, crossings and needless bends (`penalty.ts`). While it has
 * a penalty and steps remain, it is repeated with other strategies, and the best is kept
 * (`best-attempt.ts`). Where corridors cross, or their loops make that likely, a plan without
 * crossings is drawn from the graph alone, and an attempt takes its free choices from that
 * (`planar/guide.ts`). Last, the dead ends that close the file are attached one by one, without
 * moving anything (`attach.ts`).
 */
import type { Point } from "../../base/geometry/point.js";
import type { Clash } from "../clash.js";
import type { LevelFacts, ReservedLanding, StairAlignment } from "../facts.js";
import { shareWalls } from "../house/share-walls.js";
import { contactsAmong, type Contact } from "../nest/contacts.js";
import { placeContacts } from "../nest/place-contacts.js";
import type { CorridorRoute } from "../route/route.js";
import type { Footprint } from "../shapes/footprint.js";
import type { SlantRoute } from "../slant/route.js";
import { attachDeadEnd, attachOpening } from "./attach.js";
import { bestAttempt } from "./best-attempt.js";
import { buildProblem } from "./build-problem.js";
import { centreDoors } from "./centre-doors.js";
import { isAnchor } from "./components.js";
import { ComponentPacker } from "./packer.js";
import { PlacedLevel } from "./placed-level.js";
import { isUnconstrainedOpening, otherRoom, type RoomNode, type CorridorEdge } from "./problem.js";
import { validate } from "./validate.js";

/** Once solving over again has taken this many steps, the rest is solved in one go. */
const MAX_RETRY_STEPS = 600_000;

/** An arrangement says where a level's rooms and corridors lie, by their indices in its facts. */
export interface LevelArrangement {
  readonly origins: readonly Point[];
  /** A route is null where none was found. */
  readonly routes: readonly (CorridorRoute | null)[];
  /** The corridors that leave the grid are here instead. */
  readonly slants: ReadonlyMap<number, SlantRoute>;
  /** So are the doors that follow a shared outline. */
  readonly contacts: ReadonlyMap<number, Contact>;
  /** These corridors had to be set aside, so nothing of them is drawn. */
  readonly dropped: ReadonlySet<number>;
  /** Each corridor has a list of those that it passes under. */
  readonly under: readonly (readonly number[])[];
  readonly clashes: readonly Clash[];
}

export function arrange(
  facts: LevelFacts,
  footprints: readonly Footprint[],
  alignments: readonly StairAlignment[],
  landings: readonly ReservedLanding[],
): LevelArrangement {
  const contacts = contactsAmong(facts, footprints);
  const housed = shareWalls(facts, footprints, alignments);
  const best = housed && arrangeAs(housed.facts, contacts, footprints, housed.alignments, landings);
  if (best?.clashes.length === 0) return best;
  // Shared walls are the layout's own choice, so they must never be what makes stated facts clash.
  const loose = arrangeAs(facts, contacts, footprints, alignments, landings);
  return !best || loose.clashes.length < best.clashes.length ? loose : best;
}

function arrangeAs(
  facts: LevelFacts,
  inWalls: ReadonlySet<number>,
  footprints: readonly Footprint[],
  alignments: readonly StairAlignment[],
  landings: readonly ReservedLanding[],
): LevelArrangement {
  const clashes: Clash[] = [];
  const { rooms, corridors } = buildProblem(
    facts,
    footprints,
    alignments,
    landings,
    inWalls,
    clashes,
  );
  const level = place(rooms);
  const dropped = new Set(facts.corridors.keys());
  for (const corridor of corridors) {
    if (isUnconstrainedOpening(corridor) && !attachOpening(level, corridor)) {
      clashes.push({ kind: "no-wall", corridor: corridor.index });
      continue;
    }
    dropped.delete(corridor.index);
  }
  centreDoors(level);
  const routes = facts.corridors.map((): CorridorRoute | null => null);
  for (const [{ index }, route] of level.routes) routes[index] = route;
  const validation = validate(level);
  const contacts = placeContacts(facts, inWalls, rooms, level, clashes);
  return {
    origins: rooms.map((room) => level.origins.get(room)!),
    routes,
    slants: new Map(Array.from(level.slants, ([{ index }, route]) => [index, route])),
    contacts,
    dropped,
    under: underOf(facts, validation.crossings),
    clashes: [...clashes, ...level.clashes, ...validation.clashes],
  };
}

/**
 * The dead ends that close the file are attached to the map of the rooms before them, one by one,
 * so that adding one more moves nothing. Where one doesn't fit, all up to it is solved again.
 */
function place(rooms: readonly RoomNode[]): PlacedLevel {
  const core = rooms.findLastIndex((room) => !isDeadEnd(room)) + 1;
  let attempt = core > 0 ? bestAttempt(rooms.slice(0, core)) : null;
  let level = attempt?.level ?? new PlacedLevel();
  let packer = new ComponentPacker(level);
  for (let count = core + 1, steps = 0; count <= rooms.length; count++) {
    if (attachDeadEnd(level, packer, rooms[count - 1]!)) continue;
    if (steps > MAX_RETRY_STEPS) count = rooms.length;
    attempt = bestAttempt(rooms.slice(0, count), attempt?.guided);
    steps += attempt.steps;
    level = attempt.level;
    packer = new ComponentPacker(level);
  }
  return level;
}

/** Only the rooms before this one count. A corridor that comes back to it is a loop. */
function isDeadEnd(room: RoomNode): boolean {
  const others = room.corridors.flatMap((corridor) => otherRoom(corridor, room) ?? []);
  if (isAnchor(room) || room.tied.length > 0 || others.includes(room)) return false;
  return others.filter((other) => other.index < room.index).length < 2;
}

function underOf(
  facts: LevelFacts,
  crossings: readonly (readonly [CorridorEdge, CorridorEdge])[],
): number[][] {
  const under = facts.corridors.map((): number[] => []);
  // A hidden corridor goes under an open one, so that the players' map needn't change.
  const depthOf = (corridor: CorridorEdge): number =>
    corridor.under ? 2 : corridor.hidden ? 1 : 0;
  for (const [earlier, later] of crossings) {
    const [over, below] = depthOf(earlier) > depthOf(later) ? [later, earlier] : [earlier, later];
    if (!under[below.index]!.includes(over.index)) under[below.index]!.push(over.index);
  }
  return under.map((others) => others.sort((a, b) => a - b));
}
