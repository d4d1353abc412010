/*
 * Between the reader's third step and its fourth: a sentence that is turned about, such as "the
 * Crypt lies through the east door", is put in the plain order, "the east door leads to the Crypt".
 *
 * A pattern is a regular expression over the chunks, each written `class:meaning` and a space. A
 * noun phrase goes by its noun, or as `noun:` if the tables lack that. What a pattern matches is
 * replaced by its groups, by number, and by the words of `JOINERS`.
 */
import { oncePer } from "../../../base/once.js";
import { chunksOf, type ProseChunk, type NounPhrase } from "../noun-phrases.js";
import type { ProseTerm } from "../terms.js";
import { COUNTS } from "./counts.js";
import { DEPTHS } from "./depths.js";
import { LIGHTS } from "./lights.js";
import type { Rewording } from "./signs.js";
import { WAYS } from "./ways.js";

const JOINERS = {
  leads: { is: "verb", means: "goes" },
  is: { is: "verb", means: "is" },
  has: { is: "verb", means: "has" },
  to: { is: "preposition", means: "to" },
  deep: { is: "extent", means: "deep" },
  exists: { is: "verb", means: "exists" },
  drops: { is: "verb", means: "down" },
  here: { is: "space", means: "room" },
  exit: { is: "way", means: "exit" },
} as const;

/** Each list is tried only on a sentence with its cue, as a pattern is dear to compile. */
const LISTS = [
  { cue: /way:|place:|thing:.*length:/, rewordings: WAYS },
  { cue: /counted:/, rewordings: COUNTS },
  { cue: /light:|form:/, rewordings: LIGHTS },
  { cue: /thing:.*length:|length:.*thing:/, rewordings: DEPTHS },
];

const compiled = oncePer((rewordings: readonly Rewording[]) =>
  rewordings.map(([pattern, order]) => ({
    pattern: new RegExp(pattern.startsWith("^") ? pattern : `(?<!\\S)${pattern}`, "d"),
    order: order.match(/\S+/g) ?? [],
  })),
);

export function reworded(sentence: readonly ProseChunk[]): readonly ProseChunk[] {
  let chunks = withCountsFirst(sentence);
  if (!chunks.some(mayBeReworded)) return chunks;
  let signature = signatureOf(chunks);
  const lists = LISTS.filter(({ cue }) => cue.test(signature));
  for (const { pattern, order } of lists.flatMap(({ rewordings }) => compiled(rewordings))) {
    const groups = pattern.exec(signature)?.indices;
    if (!groups) continue;
    const indexAt = (offset: number): number => signature.slice(0, offset).split(" ").length - 1;
    const [first, last] = groups[0]!.map(indexAt) as [number, number];
    const { start, end } = chunks[first]!;
    const parts = order.flatMap((part): readonly ProseChunk[] => {
      if (part in JOINERS) {
        const term = { ...JOINERS[part as keyof typeof JOINERS], text: part, start, end };
        const article = { ...term, is: "determiner", means: "the" };
        return chunksOf((part === "here" ? [article, term] : [term]) as ProseTerm[]);
      }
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
  if (chunk.is !== "phrase") return /^(?:bearing|length|light|form)$/.test(chunk.is);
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
