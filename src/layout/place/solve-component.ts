import { boundsOf, centerOf, moveBox, type Box } from "../../base/geometry/box.js";
import type { Point } from "../../base/geometry/point.js";
import { connectedParts } from "../../base/graph.js";
import type { Clash } from "../clash.js";
import { boxesOf, type CorridorRoute } from "../route/route.js";
import { addStatedSlant } from "../slant/constrain.js";
import { addFreeSlant, squareUp } from "../slant/elastic.js";
import { moveSlant, type SlantRoute } from "../slant/route.js";
import { avoidFixtures, alignRooms } from "./align.js";
import { CoarseLayout } from "./coarse-layout.js";
import { CollisionResolver } from "./collisions.js";
import { neighboursBy, orderOf, type ConnectedComponent } from "./components.js";
import { ConstraintModel } from "./constraint-model.js";
import {
  attractRooms,
  addFreeCorridor,
  addGuidedCorridor,
  addBareOpening,
  keepDirections,
  deferToRouter,
} from "./free-corridors.js";
import { bentHeadings, straightHeadings } from "./headings.js";
import {
  isSlant,
  isStated,
  otherRoom,
  sharesWall,
  type CorridorEdge,
  type RoomNode,
  type SlantEdge,
} from "./problem.js";
import { addStatedCorridor } from "./stated-corridors.js";
import type { Strategy } from "./strategy.js";

/**
 * Corridors are constrained for this many rooms at a time, before any of those rooms is inserted.
 */
const CHUNK = 64;

/** Rooms are inserted in batches of this share of those already in, which keeps the work linear. */
const GROWTH = 1 / 12;

/** To square up the slants moves rooms, whose collisions may loosen some again. */
const SQUARING_ROUNDS = 2;

export interface ComponentSolution {
  readonly origins: ReadonlyMap<RoomNode, Point>;
  readonly routes: ReadonlyMap<CorridorEdge, CorridorRoute>;
  readonly slants: ReadonlyMap<SlantEdge, SlantRoute>;
  /** These boxes are kept clear for the corridors that are left to the router. */
  readonly clearances: readonly { readonly corridor: CorridorEdge; readonly box: Box }[];
  readonly misses: readonly Clash[];
  readonly touching: number;
  readonly steps: number;
  /** This is false if the solver ran out of steps, and left rooms colliding. */
  readonly finished: boolean;
}

/**
 * Stated facts go in first, then directions and slants, then straight corridors. Then collisions are resolved.
 */
export function solveComponent(
  component: ConnectedComponent,
  strategy: Strategy,
  budget: number,
): ComponentSolution {
  const order = orderOf(component, strategy);
  const model = new ConstraintModel(new CoarseLayout(component, order, strategy), strategy);
  alignRooms(model, order, ["first"]);
  const stated = component.corridors.filter((corridor) => corridor.legs);
  const misses = stated
    .sort((a, b) => Number(!a.start.wall) - Number(!b.start.wall))
    .flatMap((corridor) => addStatedCorridor(model, corridor) ?? []);
  const slants = component.corridors.filter(isSlant);
  for (const corridor of slants.filter((it) => isStated(it) || !it.finish)) {
    const miss = addStatedSlant(model, corridor);
    if (miss) misses.push(miss);
  }

  const resolver = new CollisionResolver(model, clustersOf(component));
  const insertions = insertionsOf(component, order);
  let [constrained, finished] = [0, true];
  for (let count = 0; count < order.length;) {
    // A guide has chosen each pair's sides, so the order in which they meet is of no account.
    const batch = model.coarse.guide ? order.length : 1 + Math.floor(count * GROWTH);
    const next = Math.min(order.length, count + batch);
    if (next > constrained) {
      const chunk = insertions.slice(constrained, (constrained = next + CHUNK));
      constrainCorridors(model, chunk);
    }
    for (; count < next; count++) insert(model, resolver, insertions[count]!);
    finished &&= resolver.resolveAll(budget);
  }
  for (let round = 0; round < SQUARING_ROUNDS && finished && model.elastics.size > 0; round++) {
    squareUp(model);
    finished = resolver.resolveAll(budget);
  }
  const { touching, steps } = resolver;
  const origins = new Map(component.rooms.map((room) => [room, model.pointOf(room)]));
  const routes = new Map(Array.from(model.routes, ([edge, it]) => [edge, model.routeOf(it)]));
  const clearances = [...model.clearances].flatMap(([corridor, stubs]) =>
    stubs.map((stub) => ({ corridor, box: boxesOf(model.routeOf(stub))[0]! })),
  );
  const placed = slants.flatMap((corridor) => {
    const route = model.slants.get(corridor)?.route;
    return route ? [[corridor, moveSlant(route, origins.get(corridor.start.room)!)] as const] : [];
  });
  return {
    origins,
    routes,
    slants: new Map(placed),
    clearances,
    misses,
    touching,
    steps,
    finished,
  };
}

/** An insertion is a room, and the corridors that it completes. */
interface Insertion {
  readonly room: RoomNode;
  readonly corridors: readonly CorridorEdge[];
}

function insertionsOf(component: ConnectedComponent, order: readonly RoomNode[]): Insertion[] {
  const present = new Set<RoomNode>();
  return order.map((room) => {
    present.add(room);
    const complete = (corridor: CorridorEdge): boolean =>
      component.holds(corridor) && present.has(otherRoom(corridor, room) ?? room);
    return { room, corridors: room.corridors.filter(complete) };
  });
}

function constrainCorridors(model: ConstraintModel, insertions: readonly Insertion[]): void {
  const rooms = insertions.map(({ room }) => room);
  const all = insertions.flatMap(({ corridors }) => corridors);
  const open = all.filter((it) => !it.slant && !model.routes.has(it));
  const free = open.filter((corridor) => corridor.finish && !corridor.legs);
  const pinned = ({ start, finish }: CorridorEdge): boolean => !!start.room.at && !!finish!.room.at;

  for (const corridor of open) keepDirections(model, corridor);
  for (const corridor of model.strategy.shuffled(all.filter(isSlant)))
    if (corridor.finish && !isStated(corridor)) addFreeSlant(model, corridor);
  alignRooms(model, rooms, model.strategy.bendsForStairs ? ["shaft", "stairs"] : []);
  const { guide } = model.coarse;
  const isLeftOut = (it: CorridorEdge): boolean => !!guide && !guide.routes.has(it);
  const bent = model.strategy
    .shuffled(free)
    .filter((it) => !addGuidedCorridor(model, it))
    .filter((it) => isLeftOut(it) || !addFreeCorridor(model, it, straightHeadings(model, it)));
  for (const it of bent) {
    if (pinned(it) || isLeftOut(it) || !addFreeCorridor(model, it, bentHeadings(model, it)))
      deferToRouter(model, it);
  }
  alignRooms(model, rooms, model.strategy.bendsForStairs ? [] : ["shaft", "stairs"]);
  for (const room of rooms) avoidFixtures(model, room);
  for (const corridor of open) {
    if (corridor.finish && corridor.legs) attractRooms(model, corridor);
    else if (!corridor.finish && !corridor.legs) addBareOpening(model, corridor);
  }
}

function insert(
  model: ConstraintModel,
  resolver: CollisionResolver,
  { room, corridors }: Insertion,
): void {
  const rootIn = (other: RoomNode): Box =>
    boundsOf([centerOf(moveBox(other.footprint.box, model.pointOf(other)))]);
  const entry = corridors.find((corridor) => corridor.finish);
  const root = entry && !room.at ? rootIn(otherRoom(entry, room)!) : null;
  resolver.addRoom(room, root);
  for (const corridor of corridors)
    resolver.addCorridor(corridor, corridor === entry ? root : null);
}

/** Numbers the sets of rooms that share walls. */
function clustersOf(component: ConnectedComponent): Map<RoomNode, number> {
  const shared = (corridor: CorridorEdge): boolean =>
    component.holds(corridor) && sharesWall(corridor);
  const clusters = connectedParts(component.rooms, neighboursBy(shared));
  return new Map(clusters.flatMap((rooms, i) => rooms.map((room) => [room, i] as const)));
}
