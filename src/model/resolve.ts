import type { Fault } from "../base/diagnostics/fault.js";
import { LIMITS } from "../base/limits.js";
import type { Folder } from "../host/folder.js";
import type { Document } from "../syntax/document.js";
import { connect, fillRooms } from "./contents.js";
import { checkLandmarks } from "./creatures.js";
import { reportLoss, type ResolveContext, type LevelDraft } from "./context.js";
import type { Dungeon } from "./dungeon.js";
import { readEntries } from "./entries.js";
import { findLevels, newLevel, readLevels } from "./levels.js";
import { resolveReferences } from "./references.js";
import { markUnseen } from "./sight.js";
import { addRivers } from "./rivers.js";
import { placeRooms } from "./sites.js";
import { mayAlterRoutes } from "./unread.js";

const SUGGESTIONS = 25;

/** It never fails: what has a fault is left out, and the rest is resolved. */
export function resolveDungeon(document: Document, folder: Folder, faults: Fault[]): Dungeon {
  const { title, settings, sections } = document;
  const incomplete =
    document.incomplete ||
    sections.some(({ blocks }) => blocks.some(({ unread }) => unread.some(mayAlterRoutes)));
  const context: ResolveContext = {
    document,
    settings,
    faults,
    rooms: [],
    unsure: new Set(),
    incomplete,
    suggestionsLeft: SUGGESTIONS,
  };
  const levels = findLevels(sections);
  const writtenRooms = hasTooMany(context, levels) ? null : readEntries(context, levels);
  if (!writtenRooms) return refused(document);
  readLevels(context, levels, folder);
  placeRooms(context, writtenRooms);
  const connections = connect(context, fillRooms(context, writtenRooms, folder));
  addRivers(context);
  checkLandmarks(context);
  if (hasTooManyCopies(context)) return refused(document);
  const references = resolveReferences(context, levels);
  const { rooms } = context;
  const entries = rooms.filter((room) => !room.hall).map((room) => room.entry);
  return {
    title,
    settings,
    document,
    levels: [...levels.values()],
    entries,
    rooms,
    connections,
    discovery: markUnseen(rooms, connections),
    references,
    incomplete: context.incomplete,
  };
}

function hasTooMany(context: ResolveContext, levels: ReadonlyMap<string, LevelDraft>): boolean {
  if (levels.size <= LIMITS.levels) return false;
  const { id } = [...levels.values()][LIMITS.levels]!;
  const span = context.document.sections.find(({ level }) => level === id)!.headingSpan;
  reportLoss(context, {
    code: "limit",
    span,
    message: "The dungeon is past the limit of 500 levels.",
    hint: "Divide it into several dungeons.",
  });
  return true;
}

function hasTooManyCopies(context: ResolveContext): boolean {
  let total = 0;
  for (const { placement, statement } of context.rooms.flatMap((room) => room.things)) {
    const copies =
      "count" in placement ? placement.count : "points" in placement ? placement.points.length : 1;
    if (copies > 1) total += copies;
    if (total <= LIMITS.copies) continue;
    reportLoss(context, {
      code: "limit",
      span: statement.span,
      message: `With these, the dungeon is past the limit of ${LIMITS.copies.toLocaleString("en")} copies of things.`,
      hint: "Look for a slip in the counts, or divide it into several dungeons.",
    });
    return true;
  }
  return false;
}

/** Past a limit the dungeon is empty, so that no later stage spends time on it. */
function refused(document: Document): Dungeon {
  const { title, settings } = document;
  return {
    title,
    settings,
    document,
    levels: [newLevel("1")],
    entries: [],
    rooms: [],
    connections: [],
    discovery: markUnseen([], []),
    references: new Map(),
    incomplete: true,
  };
}
