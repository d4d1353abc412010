/*
 * Between the reader's third step and its fourth: a sentence that is turned about, such as "the
 * Crypt lies through the east door", is put in the plain order, "the east door leads to the Crypt".
 *
 * A pattern is a regular expression over the chunks, each written `class:meaning` and a space. A
 * noun phrase goes by its noun, or as `noun:` if the tables lack that. What a pattern matches is
 * replaced by its groups, by number, and by the words of `JOINERS`.
 */
import type { ProseChunk, NounPhrase } from "./noun-phrases.js";
import type { ProseTerm } from "./terms.js";

const JOINERS = {
  leads: { is: "verb", means: "goes" },
  is: { is: "verb", means: "is" },
  has: { is: "verb", means: "has" },
  to: { is: "preposition", means: "to" },
  deep: { is: "extent", means: "deep" },
} as const;

const a = (is: string, meanings = "\\S*"): string => `(?:${is}:(?:${meanings}) )`;
const by = (meanings: string): string => a("preposition", meanings);
const IS = a("verb", "is");
const COMMA = a("mark", ",");
const [OPEN, CLOSE] = [a("mark", "\\("), a("mark", "\\)")];
const UNKNOWN = `(?:${a("word")}|${a("noun")}|${a("joint", "it|which")})`;
const WAY = `${a("way")}(?:${by("in|to|of")}?${a("bearing")})?`;
const PLACE = a("place");
const ROOM = a("space", "room");
const HOLLOW = a("thing", "water|river|chasm|well|moat|pit");
const LENGTH = a("length");
const END = `(?=$|${a("mark")}|${a("joint")})`;

const REWORDINGS: readonly (readonly [pattern: string, order: string])[] = [
  // "Door (S) to 2", and "the secret door (DC 15 to spot) leads to room 3".
  [
    `(${a("way")})(?:${by("in|to")}${a("noun", "left|right")})?${OPEN}(${a("bearing")})${CLOSE}`,
    "1 2",
  ],
  [
    `(${WAY})${OPEN}${a("word")}(?:${UNKNOWN}|${by("to")}|${COMMA}|${a("verb", "finds")})*${CLOSE}`,
    "1",
  ],
  // "The door leads to the Tomb via the Gallery."
  [`(${by("to")})${PLACE}${by("through")}(${PLACE})`, "1 2"],
  // "The Crypt lies through the east door", and "the way to the Crypt is by the east door".
  [
    `^(?:${UNKNOWN}${by("to")})?(${PLACE})${IS}${a("word")}?${by("through|beyond|behind|by")}(${WAY})${END}`,
    "2 leads to 1",
  ],
  // "Through the east arch is the Crypt", and "going through it brings you to room 3".
  [
    `^(?:${UNKNOWN}|${a("verb", "going")})?(?:${by("through|beyond|behind")}|(?<=\\S )${by("by")})(${WAY})${COMMA}?${UNKNOWN}?${a("verb", "is|exists|finds|reaches|goes")}${UNKNOWN}?${by("to|in")}?(${PLACE})`,
    "1 leads to 2",
  ],
  [
    `^${UNKNOWN}?${a("verb", "reaches")}${by("to|in")}?(${PLACE})${by("through|by")}(${WAY})${END}`,
    "2 leads to 1",
  ],
  [`^${by("by")}(${WAY})${a("verb", "reaches")}${by("to")}?(${PLACE})`, "1 leads to 2"],
  // "The door connects this room to room 3."
  [
    `(${a("verb", "goes|going")})${by("from")}?${a("space", "room|here")}(?=${by("to|with")}${PLACE})`,
    "1",
  ],
  // In "pressing a stud in the east wall reveals the secret door", the wall is the stud's.
  [
    `^${a("word", "pressing|pulling|pushing|twisting|turning")}${UNKNOWN}+${by("in")}${a("bearing", "wall")}`,
    "",
  ],
  // "Searching the east wall reveals a secret door."
  [
    `^(?:${UNKNOWN}|${by("of|in")}|${a("count")}|${a("mark")})+(${a("bearing", "wall")})(?:${UNKNOWN}|${COMMA})*${a("verb", "finds")}(${a("way")})`,
    "1 has 2",
  ],
  // "The south door, a slab of oak, is locked."
  [
    `^(${WAY})${COMMA}${a("noun")}(?:${UNKNOWN}|${by("of|with")}|${a("state", "wooden|iron|stone")}|${a("quality")})*${COMMA}(?=${a("verb")})`,
    "1",
  ],
  // "Two goblins, Snik and Snak, are brothers", and "two goblins named Snik and Snak have keys".
  [
    `^(${a("counted")})(?:${UNKNOWN}|${a("mark", "[,()—–]")}|${a("joint", "and")}|${a("quality", "plain")}|${by("of|with")})+(?<!${a("joint")})(?=${a("verb", "is|has")})`,
    "1",
  ],
  // "A portcullis blocks the passage to the west."
  [
    `(${a("way", "door|gate|portcullis")})${a("verb", "blocks")}${a("way", "passage|arch|exit")}`,
    "1 leads",
  ],
  // "A portcullis blocks the way east", and "the door hides the way to room 3".
  [`(${WAY})${a("verb", "blocks|hides")}${a("noun", "way|path|route")}`, "1 leads"],
  // "Up to six goblins" is no count.
  [`${a("vertical", "up")}${by("to")}${a("counted")}.*`, ""],
  // "A panel in the east wall is a secret door", and "the only way into the Crypt is the east door".
  [`^(?:${UNKNOWN}|${by("in|of")})+(${a("bearing", "wall")})${IS}(${a("way")})`, "1 has 2"],
  [`^(?:${UNKNOWN}|${a("way", "exit")})${by("to")}(${PLACE})${IS}(${WAY})${END}`, "2 leads to 1"],
  // "The door leads down a short passage to room 3."
  [
    `^(${WAY})${a("verb", "goes")}(?:${a("vertical", "down")}|${by("in|through")})${a("way", "passage")}(?=${by("to")}${PLACE})`,
    "1 leads",
  ],
  [
    `^(${WAY})${a("verb", "goes")}${by("to")}?${a("way", "passage")}(?:${a("verb", "going")}|${a("joint", "which")}${a("verb", "goes")})?(?=${by("to")}${PLACE})`,
    "1 leads",
  ],
  // "The chasm that splits the hall is deep."
  [
    `^(${HOLLOW}|${a("way")})${a("joint", "which")}${a("word")}(?:${ROOM}|${a("noun")})(?=${IS})`,
    "1",
  ],
  // "Lamps keep the room well lit", and "cast bright light across the chamber".
  [
    `^(?:${UNKNOWN}|${a("counted")}|${a("thing")}|${a("verb", "blocks")})*(${ROOM})${a("word")}?(${a("light", "lit")})$`,
    "1 is 2",
  ],
  [
    `^.*${a("(?:word|noun)", "casts?|sheds?|throws?|spills?|pours?")}(${a("light", "lit")})(?:${by("to|through|near|in")}|${a("extent")})(${ROOM})$`,
    "2 is 1",
  ],
  [`(${a("verb", "down")})${by("near")}(?=${LENGTH})`, "1"],
  [`^.*${by("to")}(${HOLLOW})${IS}${a("verb", "down")}${by("of")}(${LENGTH})`, "1 is 2 deep"],
  [
    `^(${a("thing", "water")})${a("verb", "blocks")}(?:${ROOM}|${a("thing")})${by("to")}${a("extent", "depth")}(${LENGTH})`,
    "1 is 2 deep",
  ],
  // "Five feet of water", "the bottom of the chasm is 100 feet below", and the like.
  [
    `(?<!${by("in|near|from|behind|through")})(${LENGTH})${by("of")}(${a("thing", "water")})`,
    "2 1 deep",
  ],
  [
    `^(?:${a("noun", "bottom|floor")}${by("of")}|${a("extent", "depth")})(${HOLLOW})${IS}(${LENGTH})(?:${a("vertical", "down")}|${by("near")})?$`,
    "1 is 2 deep",
  ],
  [
    `(${LENGTH})(?:${a("verb", "down")}|${a("vertical", "down")})?${by("to")}${a("noun", "bottom")}${by("of")}(${HOLLOW})`,
    "2 1 deep",
  ],
  [
    `^${UNKNOWN}*${a("verb", "down")}?${by("to|in")}(${a("thing", "chasm|well")})${a("verb", "down")}(${LENGTH})`,
    "1 is 2 deep",
  ],
  [
    `^(?:${UNKNOWN}|${a("space", "room")})(${a("thing", "water")})${by("to")}?(?:${a("extent", "depth")}(${LENGTH})|(${LENGTH})${a("extent", "deep")})`,
    "1 is 2 3 deep",
  ],
];

let compiled: (readonly [RegExp, string[]])[] | undefined;

export function reworded(sentence: readonly ProseChunk[]): readonly ProseChunk[] {
  compiled ??= REWORDINGS.map(([pattern, order]) => [
    new RegExp(`(?<!\\S)${pattern}`, "d"),
    order.match(/\S+/g) ?? [],
  ]);
  let chunks = withCountsFirst(sentence);
  if (!chunks.some(mayBeReworded)) return chunks;
  let signature = signatureOf(chunks);
  for (const [pattern, order] of compiled) {
    const groups = pattern.exec(signature)?.indices;
    if (!groups) continue;
    const indexAt = (offset: number): number => signature.slice(0, offset).split(" ").length - 1;
    const [first, last] = groups[0]!.map(indexAt) as [number, number];
    const { start, end } = chunks[first]!;
    const parts = order.flatMap((part): readonly ProseChunk[] => {
      if (part in JOINERS)
        return [{ ...JOINERS[part as keyof typeof JOINERS], text: part, start, end } as ProseTerm];
      const group = groups[Number(part)];
      return group ? chunks.slice(...group.map(indexAt)) : [];
    });
    chunks = chunks.toSpliced(first, last - first, ...parts);
    signature = signatureOf(chunks);
  }
  return chunks;
}

/** Every pattern has one of these, and most sentences have none. */
function mayBeReworded(chunk: ProseChunk): boolean {
  if (chunk.is !== "phrase") return /^(?:bearing|length|light)$/.test(chunk.is);
  return chunk.count !== null || chunk.head?.is === "way" || chunk.head?.is === "place";
}

function signatureOf(chunks: readonly ProseChunk[]): string {
  return chunks.map((chunk) => `${signOf(chunk).replaceAll(" ", "_")} `).join("");
}

function signOf(chunk: ProseChunk): string {
  if (chunk.is === "bearing") return `bearing:${chunk.means.as}`;
  if (chunk.is !== "phrase")
    return `${chunk.is}:${typeof chunk.means === "string" ? chunk.means : ""}`;
  const { head, count, modifiers } = chunk;
  if ((count ?? 0) > 1 && (head || modifiers.length > 0) && head?.is !== "way") return "counted:";
  return head ? signOf(head) : `noun:${modifiers.at(-1)?.text ?? ""}`;
}

/** "Goblins (5)", "Pillars: 6" and "goblins × 5", where they open a line or follow its label. */
function withCountsFirst(chunks: readonly ProseChunk[]): readonly ProseChunk[] {
  const at = chunks.findIndex((chunk, i) => {
    const [mark, close] = [chunks[i - 1], chunks[i + 1]];
    const isBare =
      chunk.is === "phrase" && chunk.count !== null && !chunk.head && chunk.modifiers.length === 0;
    return (
      isBare &&
      mark?.is === "mark" &&
      (mark.text === "("
        ? close?.is === "mark" && close.text === ")"
        : mark.text === "×" || (mark.text === ":" && !close))
    );
  });
  if (at < 2) return chunks;
  const from =
    chunks.findLastIndex((chunk, i) => i < at - 1 && chunk.is === "mark" && chunk.text === ":") + 1;
  const before = chunks.slice(from, at - 1);
  const [first] = before;
  const isWords = before.length <= 3 && before.every(({ is }) => is === "word");
  if (
    !first ||
    !(isWords || (before.length === 1 && first.is === "phrase" && first.head?.isPlural))
  )
    return chunks;
  const number = chunks[at] as NounPhrase;
  const isTimes = (chunks[at - 1] as ProseTerm).text === "×";
  const noun = first.is === "phrase" ? first : { ...number, modifiers: before as ProseTerm[] };
  return [
    { ...noun, count: number.count, isTimes, start: first.start, end: number.end },
    ...chunks.slice(isTimes ? at + 1 : at + 2),
  ];
}
