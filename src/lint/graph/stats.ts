/* The shape of a dungeon's routes, taken without regard to direction or locks. */
import { connectedParts } from "../../base/graph.js";
import type { Connection, Dungeon, Room } from "../../model/dungeon.js";
import { waysOf } from "../../model/ends.js";
import { isHidden } from "../../model/secrets.js";
import { graphOf, isAdrift, type Graph, type GraphPlace } from "./graph.js";

export interface RouteCounts {
  /** With halls, and without spots. */
  readonly rooms: number;
  /** From room to room, that one can pass. */
  readonly connections: number;
  readonly secret: number;
  readonly oneWay: number;
  /** How many connections could go without cutting anything off. */
  readonly loops: number;
  /** Each `monster` or `npc` is one, whatever its count, since that may be dice. */
  readonly creatures: number;
  /** Ids of rooms, like the lists below. */
  readonly entrances: readonly string[];
  readonly deadEnds: readonly string[];
  /** Rooms that every way to some others goes through, and how many those are. */
  readonly chokePoints: readonly { readonly room: string; readonly guards: number }[];
}

export interface Stats extends RouteCounts {
  readonly title: string;
  /** A level's connections and loops are those that stay on it. */
  readonly levels: readonly ({ readonly id: string; readonly name: string | null } & RouteCounts)[];
}

export function statsOf(dungeon: Dungeon): Stats {
  const graph = graphOf(dungeon);
  const guarded = chokePointsOf(graph);
  const leads = new Set(
    dungeon.connections
      .filter(({ target }) => target.kind === "unexplored")
      .map(({ from }) => from.room),
  );

  function figuresOf(rooms: readonly Room[]): RouteCounts {
    const places = rooms.flatMap((room) => graph.places.get(room) ?? []);
    const steps = stepsAmong(places);
    const inner = [...new Set(steps.flatMap((step) => step.connection ?? []))];
    // Ground with no walls is joined to what it lies in by a step each way, and no connection.
    const joins = inner.length + steps.filter((step) => !step.connection).length / 2;
    const idsOf = (test: (place: GraphPlace) => boolean): string[] =>
      places.filter(test).map(({ room }) => room!.id);
    return {
      rooms: places.length,
      connections: inner.length,
      secret: inner.filter(isWrittenSecret).length,
      oneWay: inner.map(waysOf).filter(({ forward, backward }) => forward !== backward).length,
      loops: joins - places.length + connectedParts(places, neighboursOf).length,
      creatures: rooms.flatMap((room) => room.creatures).length,
      entrances: idsOf((place) =>
        place.in.some((step) => step.connection && step.from === graph.outside),
      ),
      deadEnds: idsOf((place) => isDeadEnd(place, graph) && !leads.has(place.room!)),
      chokePoints: places
        .filter((place) => guarded.has(place))
        .map((place) => ({ room: place.room!.id, guards: guarded.get(place)! })),
    };
  }

  return {
    title: dungeon.title,
    ...figuresOf(dungeon.rooms),
    levels: dungeon.levels.map(({ id, name, rooms }) => ({ id, name, ...figuresOf(rooms) })),
  };
}

function neighboursOf(place: GraphPlace): GraphPlace[] {
  return place.out.map((step) => step.to).concat(place.in.map((step) => step.from));
}

function stepsAmong(places: readonly GraphPlace[]): GraphPlace["out"] {
  const among = new Set(places);
  return places.flatMap((place) => place.out.filter((step) => among.has(step.to)));
}

function isDeadEnd(place: GraphPlace, { crossings }: Graph): boolean {
  return (
    !isAdrift(place) && !crossings.has(place.room!.level) && new Set(neighboursOf(place)).size === 1
  );
}

/** Narrower than what players are spared: a trap or a covered pit is no secret way. */
function isWrittenSecret(connection: Connection): boolean {
  if (isHidden(connection.from) || (connection.to && isHidden(connection.to))) return true;
  if (connection.type === "corridor" || !connection.direction) return false;
  const back = connection.direction === "up" ? "down" : "up";
  return Boolean(connection.from[connection.direction]?.hidden ?? connection.to?.[back]?.hidden);
}

/** Cut vertices, by Hopcroft and Tarjan's search from the outside, with the rooms that each cuts off. */
function chokePointsOf({ outside }: Graph): Map<GraphPlace, number> {
  const guarded = new Map<GraphPlace, number>();
  const order = new Map<GraphPlace, number>();
  const visit = (place: GraphPlace): Visit => {
    order.set(place, order.size);
    return { place, pending: neighboursOf(place), low: order.size - 1, rooms: place.room ? 1 : 0 };
  };
  const path = [visit(outside)];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const next = top.pending.pop();
    if (next && order.has(next)) top.low = Math.min(top.low, order.get(next)!);
    else if (next) path.push(visit(next));
    else {
      path.pop();
      const parent = path.at(-1);
      if (!parent) break;
      parent.low = Math.min(parent.low, top.low);
      parent.rooms += top.rooms;
      if (top.low >= order.get(parent.place)! && top.rooms > 0)
        guarded.set(parent.place, (guarded.get(parent.place) ?? 0) + top.rooms);
    }
  }
  return guarded;
}

interface Visit {
  readonly place: GraphPlace;
  readonly pending: GraphPlace[];
  /** The earliest place in the search that this branch touches. */
  low: number;
  rooms: number;
}
