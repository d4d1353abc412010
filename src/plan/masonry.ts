/* The floors, walls and doors of a level that is drawn to scale. */
import { without } from "../geometry/clip.js";
import { chain, edgesAlong, weld, type Edge } from "../geometry/edges.js";
import { between, type Point } from "../geometry/point.js";
import type { Layout, Opening, PlacedCorridor } from "../layout/layout.js";
import type { Corridor, Exit, Room } from "../model/dungeon.js";
import { asSeen, doorsOf } from "./doors.js";
import { divideOutline, wallsOf, type Outline } from "./outline.js";
import type { Audience, Door, Plan, PlanCorridor, Wall } from "./plan.js";
import { isHidden } from "./secrets.js";
import { dig, isCave, type Tunnel } from "./tunnel.js";
import { divideBy } from "./underpass.js";

export type Masonry = Pick<Plan, "corridors" | "floor" | "walls" | "doors">;

type Sill = readonly Point[];

interface Passage {
  readonly corridor: Corridor;
  readonly placed: PlacedCorridor;
}

const STYLES = ["built", "rough", "under"] as const;

/** Every room must be placed, and every corridor's rooms must be among them. */
export function buildMasonry(
  rooms: readonly Room[],
  corridors: readonly Corridor[],
  layout: Layout,
  audience: Audience,
): Masonry {
  const passages = corridors.flatMap((corridor): Passage[] => {
    const placed = layout.corridors.get(corridor.id);
    return placed ? [{ corridor, placed }] : [];
  });
  const { outlines, sills } = divideRooms(rooms, passages, layout);
  const sillOf = (exit: Exit): Sill => sills.get(exit)!;
  const standing = passages.flatMap(({ corridor, placed }) => doorsOf(corridor, placed, sillOf));
  const doors =
    audience === "gm" ? standing : standing.filter((door) => !isHidden(door)).map(asSeen);
  const solid = solidEnds(standing, audience);

  const edges: Record<Wall["style"], Edge[][]> = { built: [], rough: [], under: [] };
  const floors = [...outlines.values()].map((outline) => outline.floor);
  for (const [room, outline] of outlines) {
    const open = room.exits.filter((exit) => sills.has(exit) && !solid.has(exit));
    edges[isCave(room) ? "rough" : "built"].push(wallsOf(outline, open.map(sillOf)));
  }
  const tunnels = new Map(
    passages.map((passage) => [passage.corridor.id, tunnelOf(passage, sillOf)]),
  );
  const planned = passages.map(({ corridor, placed }): PlanCorridor => {
    const { floor, walls, mouths, rough } = tunnels.get(corridor.id)!;
    const above = placed.under.flatMap(
      (id) => (id !== corridor.id && tunnels.get(id)?.floor) || [],
    );
    const { clear, covered } = divideBy(walls, above);
    edges[rough ? "rough" : "built"].push(clear);
    edges.under.push(covered);
    floors.push(above.length > 0 ? without(floor, above) : floor);
    const underpasses = divideBy(edgesAlong(placed.path), above).covered.map(([a, b]) =>
      between(a, b),
    );
    return { corridor, routed: placed.routed, path: placed.path, floor, mouths, underpasses };
  });
  const walls = STYLES.flatMap((style) =>
    chain(edges[style].flat()).map((line) => ({ ...line, style })),
  );
  return { corridors: planned, floor: weld(floors), walls, doors };
}

function divideRooms(
  rooms: readonly Room[],
  passages: readonly Passage[],
  layout: Layout,
): { outlines: Map<Room, Outline>; sills: Map<Exit, Sill> } {
  const openings = new Map(rooms.map((room) => [room, new Map<Exit, Opening>()]));
  for (const { corridor, placed } of passages) {
    openings.get(corridor.from.room)!.set(corridor.from, placed.from);
    if (corridor.to && placed.to) openings.get(corridor.to.room)!.set(corridor.to, placed.to);
  }
  const outlines = new Map<Room, Outline>();
  const sills = new Map<Exit, Sill>();
  for (const [room, own] of openings) {
    const outline = divideOutline(layout.rooms.get(room.id)!.floor, [...own.values()]);
    outlines.set(room, outline);
    for (const [exit, opening] of own) sills.set(exit, outline.sills.get(opening) ?? opening.jambs);
  }
  return { outlines, sills };
}

/** The ends whose wall stays whole: false doors for the GM, and secret ones for everyone else. */
function solidEnds(doors: readonly Door[], audience: Audience): Set<Exit> {
  const isSolid = (door: Door): boolean =>
    audience === "gm" ? door.adjectives.has("false") : isHidden(door);
  return new Set(doors.filter(isSolid).map((door) => door.exit));
}

function tunnelOf({ corridor, placed }: Passage, sillOf: (exit: Exit) => Sill): Tunnel {
  if (corridor.from.adjectives.has("false"))
    return { floor: [], walls: [], mouths: [], rough: false };
  return dig(corridor, placed, sillOf(corridor.from), corridor.to && sillOf(corridor.to));
}
