import { boundsOf, cornersOf, type Box } from "../geometry/box.js";
import { EPSILON } from "../geometry/point.js";
import type { Region } from "../geometry/region.js";
import type { Layout } from "../layout/layout.js";
import type { Corridor, Dungeon, Level, Room } from "../model/dungeon.js";
import { hostOf } from "../model/rooms.js";
import { filterFor, type Filter } from "./audience.js";
import { buildMasonry, type Masonry } from "./masonry.js";
import { passagesOf } from "./passages.js";
import type { Audience, Plan, PlanRoom, PlanThing } from "./plan.js";
import { refit, reshapeCaves } from "./reshape.js";

type Contents = Omit<Plan, "dungeon" | "level" | "audience">;

const NO_MASONRY: Masonry = { corridors: [], floor: [], walls: [], doors: [], sealed: [] };

/** A plan of each level that has a map for this audience, in order. Each is derived when first asked for. */
export function planLevels(
  dungeon: Dungeon,
  layout: Layout,
  audience: Audience,
): Map<Level, () => Plan> {
  const filter = filterFor(dungeon, audience);
  const plans = new Map<Level, () => Plan>();
  for (const level of dungeon.levels) {
    const derive = deriverFor(level, layout, filter, audience);
    let plan: Plan | undefined;
    if (derive) plans.set(level, () => (plan ??= { dungeon, level, audience, ...derive() }));
  }
  return plans;
}

function deriverFor(
  level: Level,
  layout: Layout,
  filter: Filter,
  audience: Audience,
): (() => Contents) | null {
  const { map } = level;
  const rooms = level.rooms.filter((room) => filter.room(room));
  if (map.kind === "plan" && rooms.some((room) => layout.rooms.has(room.id))) {
    return () => toScale(level, rooms, layout, filter, audience);
  }
  // A virtual tabletop needs a map to scale, and a picture may show secrets.
  if (map.kind === "lattice" && audience !== "vtt") {
    return () => onLattice(rooms, { x: 0, y: 0, ...map.size }, filter);
  }
  if (map.kind === "image" && map.image && audience === "gm") {
    const size = { width: map.image.width / map.pixels, height: map.image.height / map.pixels };
    return () => onImage(rooms, { x: 0, y: 0, ...size }, layout, filter);
  }
  return null;
}

function toScale(
  level: Level,
  shown: readonly Room[],
  layout: Layout,
  filter: Filter,
  audience: Audience,
): Contents {
  const reshaped =
    audience === "player" ? reshapeCaves(level, layout, filter) : new Map<Room, Region>();
  const laidOut = planRooms(shown, layout).map((one) => ({
    ...one,
    floor: reshaped.get(one.room) ?? one.floor,
  }));
  const floors = new Map(
    laidOut
      .filter(({ room }) => room.site.kind === "shapes")
      .map(({ room, floor }) => [room, floor]),
  );
  const passages = passagesOf([...floors.keys()], layout, filter).map((passage) =>
    refit(passage, reshaped),
  );
  const { worn, ...masonry } = buildMasonry(floors, passages, audience, filter);
  const rooms = laidOut.map((one) => ({ ...one, floor: worn.get(hostOf(one.room)) ?? one.floor }));
  const corners = rooms.flatMap((room) => cornersOf(room.box));
  const bounds = onWholeSquares(boundsOf(corners.concat(masonry.floor.flat())));
  return { ...masonry, rooms, bounds, things: planThings(rooms, layout, filter) };
}

function onImage(shown: readonly Room[], bounds: Box, layout: Layout, filter: Filter): Contents {
  const rooms = planRooms(shown, layout);
  return { ...NO_MASONRY, rooms, bounds, things: planThings(rooms, layout, filter) };
}

function onLattice(shown: readonly Room[], bounds: Box, filter: Filter): Contents {
  const rooms = shown.flatMap((room): PlanRoom[] => {
    if (room.site.kind !== "cell") return [];
    const { x, y } = room.site.cell;
    return [{ room, box: { x: x - 1, y: y - 1, width: 1, height: 1 }, floor: [] }];
  });
  const corridors = corridorsFrom(shown, filter).map((corridor) => ({
    corridor,
    routed: false,
    path: [],
    floor: [],
    mouths: [],
    underpasses: [],
  }));
  return { ...NO_MASONRY, rooms, bounds, corridors, things: [] };
}

/** Each corridor with an end in these rooms, once. */
function corridorsFrom(rooms: readonly Room[], filter: Filter): Corridor[] {
  const among = new Set(rooms);
  return rooms
    .flatMap((room) => room.exits)
    .filter((exit) => exit === exit.corridor.from || !among.has(exit.corridor.from.room))
    .map((exit) => exit.corridor)
    .filter((corridor) => filter.corridor(corridor));
}

function planRooms(rooms: readonly Room[], layout: Layout): PlanRoom[] {
  return rooms.flatMap((room) => {
    const placed = layout.rooms.get(hostOf(room).id);
    const box = layout.spots.get(room.id) ?? layout.rooms.get(room.id)?.box;
    return box ? [{ room, box, floor: placed?.floor ?? [] }] : [];
  });
}

function planThings(rooms: readonly PlanRoom[], layout: Layout, filter: Filter): PlanThing[] {
  return rooms.flatMap(({ room, floor }) =>
    room.things.flatMap((written) => {
      const placed = layout.things.get(written.id);
      const thing = filter.thing(written);
      return placed && thing
        ? [{ thing, boxes: placed.boxes, facing: placed.facing, within: floor }]
        : [];
    }),
  );
}

function onWholeSquares({ x, y, width, height }: Box): Box {
  const [west, north] = [Math.floor(x + EPSILON) + 0, Math.floor(y + EPSILON) + 0];
  const [east, south] = [Math.ceil(x + width - EPSILON), Math.ceil(y + height - EPSILON)];
  return { x: west, y: north, width: east - west, height: south - north };
}
