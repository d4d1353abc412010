/* Finding a room by what an author calls it, and calling it something in a message. */
import type { RoomName } from "../syntax/prose.js";
import type { Dungeon, Level, Room } from "./dungeon.js";

/** With no room, `candidates` has those that the name fits: none, or several. */
export interface Found {
  readonly room: Room | null;
  readonly candidates: readonly Room[];
}

type Index = Map<string, Room[]>;
type Rooms = Pick<Dungeon, "rooms" | "document">;

/** Each is filled when it is first asked. */
const directories = new WeakMap<readonly Room[], Partial<Record<RoomName["by"], Index>>>();

/** A name means the room of the level `from`, else the only one in the dungeon. */
export function findRoom(dungeon: Rooms, name: RoomName, from: Level | null): Found {
  const index = indexOf(dungeon, name.by);
  const key = keyOf(name);
  const level = name.by === "number" ? name.level : null;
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

/** Names match whatever their case, spacing and kind of apostrophe. */
export function foldName(name: string): string {
  return name.normalize("NFC").toLowerCase().replace(/[‘’]/g, "'").replace(/\s+/g, " ").trim();
}

/** A heading and its anchor, in GitHub's spelling or Obsidian's, share their letters and digits. */
function foldAnchor(text: string): string {
  return foldName(text).replace(/[^\p{L}\p{N}]+/gu, "");
}

function keyOf(name: RoomName): string {
  if (name.by === "number") return name.number;
  if (name.by === "name") return foldName(name.name);
  return `${foldName(name.file ?? "")}#${foldAnchor(name.anchor ?? "")}`;
}

function indexOf(dungeon: Rooms, by: RoomName["by"]): Index {
  let directory = directories.get(dungeon.rooms);
  if (!directory) directories.set(dungeon.rooms, (directory = {}));
  return (directory[by] ??= buildIndex(dungeon, by));
}

function buildIndex(dungeon: Rooms, by: RoomName["by"]): Index {
  const index: Index = new Map();
  const file = (key: string, room: Room): void => {
    const known = index.get(key);
    if (!known) index.set(key, [room]);
    else if (known.at(-1) !== room) known.push(room);
  };
  for (const room of dungeon.rooms) {
    for (const key of keysOf(room, by, dungeon)) {
      const local = `${room.level.id}\n${key}`;
      // A number used twice on a level is reported where it recurs; references take the first.
      if (by === "number" && index.has(local)) continue;
      file(local, room);
      file(key, room);
    }
  }
  return index;
}

function keysOf(room: Room, by: RoomName["by"], { document }: Rooms): readonly string[] {
  if (room.hall) return by === "name" && room.name ? [foldName(room.name)] : [];
  const { section } = room.entry;
  if (by === "number") return section.numbers;
  if (by === "name") return [room.name, section.headingText].filter(Boolean).map(foldName);
  const path = foldName(document.paths.get(section.span.file) ?? "");
  const anchor = foldAnchor(section.headingText);
  return [`${path}#`, `${path}#${anchor}`, `#${anchor}`];
}
