/* Where each room is on its level's map: shapes, a spot, a point on a picture or a lattice's cell. */
import { NOUNS, type NounOf } from "../../grammar/vocabulary.js";
import { cite } from "../syntax/reader/faults.js";
import { drawsRoom, isOf, spanOf, type Statement } from "../syntax/statement.js";
import {
  conflict,
  draftOf,
  reportLoss,
  type ResolveContext,
  type RoomDraft,
  type RoomStatements,
} from "./context.js";
import type { Room, Site } from "./dungeon.js";
import { kindOf, type LevelTraits } from "./level-kinds.js";
import { angleOf, fitsLevel, lengthsOf, levelScaleOf, placementOf, pointOf } from "./measures.js";
import { describeRoom } from "./names.js";
import { putInside, settleNests } from "./nests.js";
import { reportCrowdedWall } from "./openings.js";
import { hostOf } from "./rooms.js";
import { shapesOf } from "./shapes.js";
import { roomFor } from "./targets.js";
import { lacksDiagonalWall } from "./upright.js";

const NOWHERE: Site = { kind: "none" };

type SiteKind = NonNullable<LevelTraits["site"]>;

/** The site that each shape statement gives, and whether it only alters the room's first shape. */
const SHAPES: Record<NounOf<"shape">, { readonly site: SiteKind; readonly extra?: true }> = {
  room: { site: "shapes" },
  area: { site: "shapes" },
  courtyard: { site: "shapes" },
  tower: { site: "shapes" },
  cave: { site: "shapes" },
  hall: { site: "shapes" },
  add: { site: "shapes", extra: true },
  alcove: { site: "shapes", extra: true },
  cut: { site: "shapes", extra: true },
  spot: { site: "point" },
};

/** For a room that asks for another site than its level gives. */
const WAYS_TO_STAND: Record<SiteKind, [what: string, hint: string]> = {
  shapes: [
    "has no `image` or `lattice`",
    "Put that statement in the level's block, or give the room a size, as in `room 30x20`.",
  ],
  point: ["is drawn from a picture", "Say where the number goes: `spot at 840px,560px`."],
  cell: ["is a lattice", "Give the cave a cell: `cave cell 2,3`."],
};

/** Gives a site to every room that has a block. One whose shape is in doubt stays off the map, where it can raise no further fault. */
export function placeRooms(context: ResolveContext, writtenRooms: readonly RoomStatements[]): void {
  const firsts = new Map(
    writtenRooms.map((written) => [written.room, firstShape(context, written)]),
  );
  placeSpots(context, firsts);
  const extras = new Map<Room, Statement[]>();
  const doubtful = new Set<Room>();
  for (const written of writtenRooms) {
    const host = hostOf(written.room);
    if (hasLostShape(written, firsts.get(written.room))) doubtful.add(host);
    for (const statement of written.statements.filter(isExtra)) {
      if (!extras.has(host)) extras.set(host, []);
      extras.get(host)!.push(statement);
    }
  }
  const cells = new Map<string, Room>();
  for (const [room, first] of firsts) {
    if (first) room.span = first.span;
    if (first?.as && room.hall)
      room.shows = roomFor(context, first, "as", room.level)?.entry ?? null;
    if (isSpot(first) || doubtful.has(room) || context.unsure.has(room.level)) continue;
    if (!room.entry.section.blocks.some(drawsRoom) && !extras.has(room)) continue;
    setSite(room, siteOf(context, room, first, extras.get(room) ?? []));
    if (room.site.kind === "cell") claimCell(context, room, room.site, cells);
  }
  for (const room of firsts.keys())
    if (room.site.kind === "spot") giveDefaultSite(context, room.site.host);
  for (const [room, first] of firsts) {
    if (first?.in && room.site.kind === "cell") {
      const message = "A cave on a lattice has a cell of its own, and can't lie in another.";
      conflict(context, spanOf(first, "in"), message, "Leave out the `in`.", spanOf(first, "cell"));
    }
    const host = first?.in && room.site.kind === "shapes" && namedHost(context, room, first);
    if (host) giveDefaultSite(context, hostOf(host));
    if (host) putInside(context, room, host, first);
  }
  settleNests(context, [...firsts.keys()]);
}

function isSpot(statement: Statement | undefined): boolean {
  return statement?.noun === "spot" && statement.in !== undefined;
}

/** A room with no block gets the default size once something on the map names it. */
export function giveDefaultSite(context: ResolveContext, room: Room): void {
  if (
    room.site.kind !== "none" ||
    room.entry.section.blocks.some(drawsRoom) ||
    context.unsure.has(room.level)
  )
    return;
  setSite(draftOf(room), siteOf(context, room, undefined, []));
}

function setSite(room: RoomDraft, site: Site): void {
  room.site = site;
  if (site.kind === "shapes") room.level.map = { kind: "plan" };
}

function isExtra(statement: Statement): boolean {
  return isOf("shape", statement) && !!SHAPES[statement.noun].extra;
}

function hasLostShape({ unread }: RoomStatements, first: Statement | undefined): boolean {
  return unread.some(({ noun }) => (noun === null ? !first : NOUNS[noun].family === "shape"));
}

function firstShape(
  context: ResolveContext,
  { room, statements }: RoomStatements,
): Statement | undefined {
  const [first, ...others] = statements.filter(
    (statement) => isOf("shape", statement) && !isExtra(statement),
  );
  for (const { span } of others) {
    const hint = room.hall
      ? "The statements after a `hall` are the hall's: put the room's own before it."
      : "Keep one. To join another shape to it, write `add 10x10 at 30,0`.";
    conflict(context, span, `This is a second shape for ${describeRoom(room)}.`, hint, first!.span);
  }
  return first;
}

function siteOf(
  context: ResolveContext,
  room: Room,
  first: Statement | undefined,
  extras: readonly Statement[],
): Site {
  const { level } = room;
  const { site } = kindOf(level);
  if (!site) return NOWHERE;
  const stated = first ? [first, ...extras] : extras;
  const misfit = stated.find((statement) => siteKindFor(statement) !== site);
  if (misfit) {
    const [what, hint] = WAYS_TO_STAND[site];
    const said = misfit.cell ? "cell" : misfit.noun === "spot" ? "spot at" : misfit.noun;
    reportLoss(context, {
      code: "conflicting-statement",
      span: misfit.span,
      message: `Level ${level.id} ${what}, so ${cite(said)} has no place on it.`,
      hint,
    });
    return NOWHERE;
  }
  if (!stated.every((statement) => fitsLevel(context, lengthsOf(statement), statement, level)))
    return NOWHERE;
  const scale = levelScaleOf(context.settings, level);
  const turned = first ? angleOf(first) : 0;
  if (extras.some((statement) => lacksDiagonalWall(context, room, statement, turned)))
    return NOWHERE;
  if (site === "shapes")
    return shapesOf(first, extras, scale, (...crowded) =>
      reportCrowdedWall(context, room, ...crowded),
    );
  if (first?.cell)
    return { kind: "cell", cell: first.cell, roll: first.roll ?? null, statement: first };
  return first?.at
    ? { kind: "point", at: pointOf(first.at[0]!, scale), statement: first }
    : NOWHERE;
}

function siteKindFor(statement: Statement): SiteKind | null {
  if (!isOf("shape", statement)) return null;
  return statement.cell ? "cell" : SHAPES[statement.noun].site;
}

function claimCell(
  context: ResolveContext,
  room: RoomDraft,
  { cell, statement }: Site & { kind: "cell" },
  cells: Map<string, Room>,
): void {
  const { map, id } = room.level;
  if (map.kind !== "lattice") return;
  const span = spanOf(statement, "cell");
  const name = `${cell.x},${cell.y}`;
  const other = cells.get(`${id}:${name}`);
  if (cell.x > map.size.width || cell.y > map.size.height) {
    const message = `Cell ${name} lies beyond the lattice, which is ${map.size.width}x${map.size.height}.`;
    const related = [{ span: map.statement.span, message: "The lattice is here." }];
    reportLoss(context, {
      code: "bad-value",
      span,
      message,
      hint: "Choose a cell inside it, counting from 1,1, or make the lattice larger.",
      related,
    });
  } else if (other) {
    const related = [{ span: other.span, message: "The first is here." }];
    reportLoss(context, {
      code: "rooms-overlap",
      span,
      message: `Cell ${name} already holds ${describeRoom(other)}.`,
      hint: "A cell holds one cave: choose another.",
      related,
    });
  } else return void cells.set(`${id}:${name}`, room);
  room.site = NOWHERE;
}

/** A spot in a spot lies in that one's room. */
function placeSpots(
  context: ResolveContext,
  firsts: ReadonlyMap<RoomDraft, Statement | undefined>,
): void {
  const named = new Map<Room, Room | null>();
  for (const [room, first] of firsts)
    if (isSpot(first)) named.set(room, namedHost(context, room, first!));
  const hosts = new Map<Room, Room | null>();
  for (const spot of named.keys()) {
    const chain = new Set<Room>();
    let host: Room | null = spot;
    while (host && named.has(host) && !hosts.has(host) && !chain.has(host)) {
      chain.add(host);
      host = named.get(host)!;
    }
    if (host && chain.has(host)) {
      const span = spanOf(firsts.get(draftOf(host))!, "in");
      reportLoss(context, {
        code: "bad-value",
        span,
        message: `This puts ${describeRoom(host)} inside itself.`,
        hint: "A spot lies in a room that has a shape.",
      });
      host = null;
    }
    if (host && hosts.has(host)) host = hosts.get(host)!;
    for (const link of chain) hosts.set(link, host);
  }
  for (const [spot, host] of hosts) {
    const statement = firsts.get(draftOf(spot))!;
    if (!host || !fitsLevel(context, lengthsOf(statement), statement, spot.level)) continue;
    draftOf(spot).site = {
      kind: "spot",
      host,
      placement: placementOf(statement, levelScaleOf(context.settings, spot.level)),
      statement,
    };
  }
}

function namedHost(context: ResolveContext, spot: Room, statement: Statement): Room | null {
  const host = roomFor(context, statement, "in", spot.level);
  if (!host || host.level === spot.level) return host;
  const message = `This entry is on level ${spot.level.id}, so it can't be a place in ${describeRoom(host, spot.level)}.`;
  reportLoss(context, {
    code: "conflicting-statement",
    span: spanOf(statement, "in"),
    message,
    hint: "Move the entry to that room's level.",
  });
  return null;
}
