/* Finding a room by what an author calls it, and calling it something in a message. */
import { basename, parse } from "pathe";
import { normaliseNumber } from "../../grammar/room-number.js";
import type { SourceFile } from "../base/diagnostics/span.js";
import { oncePer } from "../base/once.js";
import type { RoomName } from "../syntax/prose.js";
import type { Dungeon, Level, Room } from "./dungeon.js";

/** With no room, `candidates` has those that the name fits: none, or several. */
export interface RoomLookup {
  readonly room: Room | null;
  readonly candidates: readonly Room[];
}

/** A number or a name. In a statement, a name too may have a level before it. */
export type PlainName =
  (RoomName & { by: "number" }) | (RoomName & { by: "name"; readonly level?: string | null });

type RoomIndex = Map<string, Room[]>;
type Rooms = Pick<Dungeon, "rooms" | "document">;

/** Each index is built when it is first asked for. */
const indexesOf = oncePer<readonly Room[], Partial<Record<RoomName["by"], RoomIndex>>>(() => ({}));

/** A name means the room of the level `from`, else the only one in the dungeon. */
export function findRoom(
  dungeon: Rooms,
  name: RoomName | PlainName,
  from: Level | null,
): RoomLookup {
  const index = indexOf(dungeon, name.by);
  const key = keyOf(name);
  const level = "level" in name ? (name.level ?? null) : null;
  const candidates =
    level === null
      ? ((from && index.get(`${from.id}\n${key}`)) ?? index.get(key))
      : index.get(`${level}\n${key}`);
  return { room: candidates?.length === 1 ? candidates[0]! : null, candidates: candidates ?? [] };
}

/** "room 4", "room 2:4" as seen from another level, or `hall "West Way"`. */
export function describeRoom(room: Room, fromLevel: Level | null = room.level): string {
  const elsewhere = fromLevel !== room.level;
  if (room.number !== null) return `room ${elsewhere ? `${room.level.id}:` : ""}${room.number}`;
  if (room.hall && !room.name) return `a hall of ${describeRoom(room.entry.room, fromLevel)}`;
  return `${room.hall ? "hall" : "room"} "${room.name}"${elsewhere ? ` on level ${room.level.id}` : ""}`;
}

/** Whether a command line names this room: by its number, its id or its name. */
export function isCalled(room: Room, typed: string): boolean {
  const number = normaliseNumber(typed.replace(/^room /i, ""));
  if (number !== null && room.entry.section.numbers.includes(number)) return true;
  return [room.id, room.number, room.name].some(
    (name) => name && foldName(name) === foldName(typed),
  );
}

/** Names match whatever their case, spacing and kind of apostrophe. */
export function foldName(name: string): string {
  if (!/[^ -~]|^ | $| {2}/.test(name)) return name.toLowerCase();
  return name.normalize("NFC").toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim();
}

/** A heading and its anchor, in GitHub's spelling or Obsidian's, share their letters and digits. */
export function foldAnchor(text: string): string {
  return foldName(text).replace(/[^\p{L}\p{N}]+/gu, "");
}

function keyOf(name: RoomName): string {
  if (name.by === "number") return name.number;
  if (name.by === "name") return foldName(name.name);
  return `${foldName(name.file ?? "")}#${foldAnchor(name.anchor ?? "")}`;
}

function indexOf(dungeon: Rooms, by: RoomName["by"]): RoomIndex {
  return (indexesOf(dungeon.rooms)[by] ??= buildIndex(dungeon, by));
}

function buildIndex({ rooms, document }: Rooms, by: RoomName["by"]): RoomIndex {
  const index: RoomIndex = new Map();
  const enter = (key: string, room: Room): void => {
    const known = index.get(key);
    if (!known) index.set(key, [room]);
    else if (known.at(-1) !== room) known.push(room);
  };
  let previous: SourceFile | undefined;
  for (const room of rooms) {
    const { file } = room.entry.section.span;
    const place = { path: document.paths.get(file) ?? "", opensFile: file !== previous };
    previous = file;
    for (const key of KEYS[by](room, place)) {
      const local = `${room.level.id}\n${key}`;
      // A number used twice on a level is reported where it recurs; references take the first.
      if (by === "number" && index.has(local)) continue;
      enter(local, room);
      enter(key, room);
    }
  }
  return index;
}

/** All that a room answers to. Obsidian names a file by its last part, wherever it lies. */
const KEYS: Record<
  RoomName["by"],
  (room: Room, place: { path: string; opensFile: boolean }) => readonly string[]
> = {
  number({ hall, entry }) {
    const numbers = hall ? [] : entry.section.numbers;
    return numbers.length > 1 ? [...numbers, `${numbers[0]}-${numbers.at(-1)}`] : numbers;
  },
  name({ hall, name, alias, entry: { section } }, { path, opensFile }) {
    const isFile = opensFile && (section.origin === "file" || section.span.start === 0);
    const names = hall ? [name] : [name, section.headingText, alias, isFile && parse(path).name];
    return names.flatMap((one) => (one ? [foldName(one)] : []));
  },
  link({ hall, entry }, { path, opensFile }) {
    if (hall) return [];
    const anchor = foldAnchor(entry.section.headingText);
    const files = [path, basename(path)].map(foldName);
    const toHeading = anchor ? ["", ...files].map((file) => `${file}#${anchor}`) : [];
    return opensFile ? [...toHeading, ...files.map((file) => `${file}#`)] : toHeading;
  },
};
