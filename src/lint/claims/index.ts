/* What each entry's prose claims, read once for all the rules that hold it against the map. */
import { textOf, type Span } from "../../base/diagnostics/span.js";
import { append, groupBy } from "../../base/group.js";
import type { Memo } from "../../base/memo.js";
import { getOrInsert } from "../../base/once.js";
import { hash } from "../../base/random.js";
import type { Dungeon, Entry, Room } from "../../model/dungeon.js";
import { findMentioned } from "../../model/prefixes.js";
import { neighboursOf } from "../../model/rooms.js";
import { proseOf } from "../prose/index.js";
import type { RuleContext } from "../rule.js";
import type { NamedPlace, RoomClaim } from "./claim.js";
import { mayClaim } from "./cues.js";
import { tableFor } from "./languages/index.js";
import { markedText, spanOfStretch, type MarkedText } from "./marked-text.js";
import { readClaims } from "./read.js";
import { nameKey, PhraseIndex, phrasesOf } from "./terms.js";
import type { WordTable } from "./word-table.js";

/** A claim, with where it was made. */
export type Stated<Of extends RoomClaim = RoomClaim> = Of & {
  readonly entry: Entry;
  /** The entry's room, then the halls of its blocks. */
  readonly rooms: readonly Room[];
  readonly span: () => Span;
  /** The rooms that a name or a number in it may mean. */
  readonly resolve: (place: NamedPlace) => readonly Room[];
};

type ClaimOf<Type> = Extract<RoomClaim, { type: Type }>;

/** The claims of one type, entry by entry. */
export function claimsOf<Type extends RoomClaim["type"]>(
  { dungeon, memo }: RuleContext,
  type: Type,
): Stated<ClaimOf<Type>>[][] {
  const claims = (readProse(dungeon, memo).get(type) ?? []) as Stated<ClaimOf<Type>>[];
  return [...groupBy(claims, (claim) => claim.entry).values()];
}

const known = new WeakMap<Dungeon, ReadonlyMap<string, readonly Stated[]>>();

/** The claims by their types. They need no layout, and are read once. */
export function readProse(dungeon: Dungeon, memo: Memo): ReadonlyMap<string, readonly Stated[]> {
  return getOrInsert(known, dungeon, () => {
    const table = tableFor(dungeon.settings.lang);
    return groupBy(table ? readAll(dungeon, memo, table) : [], (claim) => claim.type);
  });
}

function readAll(dungeon: Dungeon, memo: Memo, table: WordTable): Stated[] {
  const { lang } = dungeon.settings;
  const [nameKeys, cued] = [`name keys ${lang}`, `cued ${lang}`];
  const keyOf = (name: string): string => memo.recall(nameKeys, name, () => nameKey(name, table));
  const named = new Map<string, Room[]>();
  for (const room of dungeon.rooms) if (room.name) append(named, keyOf(room.name), room);
  const names = new PhraseIndex(named);
  // These are the rooms that "the hall" or "the cave" may mean.
  const namesakes = new Map<Room, string>();
  for (const [name, rooms] of named) {
    const noun = name.slice(name.lastIndexOf(" ") + 1);
    if (phrasesOf(table).values.get(noun)?.means === "room")
      for (const room of rooms) namesakes.set(room, noun);
  }
  const allNouns = [...new Set(namesakes.values())];
  const edition = `${lang} ${hash([...named.keys()].join("\n"))}`;
  const entries = new Map(dungeon.entries.map((entry) => [entry.section, entry]));
  const halls = groupBy(dungeon.rooms, (room) => room.hall && room.entry);

  function resolve(entry: Entry, marked: MarkedText, place: NamedPlace): readonly Room[] {
    if (place.by === "name") return named.get(place.text) ?? [];
    if (place.by === "outside") return [];
    const number = { by: "number", number: place.text, level: null } as const;
    const room =
      place.by === "number"
        ? findMentioned(dungeon, number, entry.level, entry.section).room
        : marked.marks.get(place.start)?.room;
    return room ? [room] : [];
  }

  const { paragraphs, fragments } = proseOf(dungeon);
  return [...paragraphs, ...fragments].flatMap(({ section, lead, block }) => {
    const entry = section?.kind === "room" && entries.get(section);
    if (!entry || section.blocks.some(({ broken }) => broken)) return [];
    const source = textOf(block.span);
    if (!memo.recall(cued, source, () => mayClaim(source, table))) return [];
    const marked = markedText(block.children, entry, dungeon);
    const leadText = lead.map((inlines) => markedText(inlines, entry, dungeon).text).join(". ");
    const ownName = keyOf(entry.room.name);
    // With no map, any room may be next door.
    const near = neighboursOf(entry.room);
    const nouns = near.length > 0 ? near.flatMap((room) => namesakes.get(room) ?? []) : allNouns;
    const key = [edition, ownName, nouns, leadText, marked.text].join("\n");
    const claims = memo.recall("room claims", key, () =>
      readClaims(marked.text, leadText, { table, names, ownName, nouns }),
    );
    // `[[13|the Reliquary]]` is a name beside a number too.
    const labels = [...marked.marks].flatMap(([start, { label }]): RoomClaim[] => {
      if (!label || label === label.toLowerCase()) return [];
      const at = { start, end: start + 1 };
      const name = { by: "name", text: keyOf(label), ...at } as const;
      return [{ type: "name", name, number: { by: "reference", text: "¶", ...at }, ...at }];
    });
    if (claims.length + labels.length === 0) return [];
    const rooms = [entry.room, ...(halls.get(entry) ?? []).filter((hall) => hall !== entry.room)];
    return [...claims, ...labels].map((claim) =>
      // A spread of so many shapes of claim is several times slower.
      Object.assign(
        {
          entry,
          rooms,
          span: () => spanOfStretch(block.children, marked, claim) ?? block.span,
          resolve: (place: NamedPlace) => resolve(entry, marked, place),
        },
        claim,
      ),
    );
  });
}
