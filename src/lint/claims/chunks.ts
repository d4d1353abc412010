/* A sentence becomes chunks: its noun phrases, its verbs, known or not, and the terms between. */
import { inContext } from "./context/index.js";
import { MODIFIERS, phraseAt, textOf, type ProseChunk } from "./noun-phrases.js";
import { isA, type ProseTerm } from "./terms.js";
import type { WordTable } from "./word-table.js";

/** No phrase starts with one of these. */
const BREAKS = new Set(["mark", "preposition", "joint", "doubt"]);

export function chunksOf(sentence: readonly ProseTerm[], table: WordTable): ProseChunk[] {
  const terms = inContext(sentence);
  const chunks: ProseChunk[] = [];
  for (let at = 0; at < terms.length;) {
    const term = terms[at]!;
    const [chunk, next] =
      isResuming(terms, at, chunks, table) ||
      isVerb(
        term,
        table.headFirst ? chunks.findLast(({ is }) => !MODIFIERS.has(is)) : chunks.at(-1),
        table,
      )
        ? [{ ...term, is: "verb", means: "does" } as ProseTerm, at + 1]
        : (!BREAKS.has(term.is) && phraseAt(terms, at, chunks.at(-1), table)) || [term, at + 1];
    // The article of "the north wall" adds nothing.
    if (chunk.is !== "determiner") chunks.push(chunk);
    at = next;
  }
  return chunks.map((chunk, at) =>
    isPast(chunks, at, table) ? ({ ...chunk, is: "doubt", means: "unsure" } as ProseTerm) : chunk,
  );
}

/** The tables list only the verbs that mean something to the map. Any other is known by its place. */
function isVerb(term: ProseTerm, before: ProseChunk | undefined, table: WordTable): boolean {
  if (term.is !== "word" || !before || table.adjectives.test(term.text)) return false;
  // "The door bell" has no verb, as a singular's would end in an "s".
  const noun = before.is === "phrase" && before.head?.is === "way" ? before.head.text : "s";
  if (table.lastWords && !noun.endsWith("s") && !term.text.endsWith("s")) return false;
  return (
    before.is === "phrase" ||
    before.is === "side" ||
    isA(before, "space", "here") ||
    (before.is === "light" && /light$|ness$|source$/.test(before.text)) ||
    isA(before, "joint", "it", "which") ||
    (before.is === "bearing" && (before.means.as !== "heading" || !table.lastWords))
  );
}

/** The verb that ends an aside: "five thralls, grey as moths, move about". */
function isResuming(
  terms: readonly ProseTerm[],
  at: number,
  chunks: readonly ProseChunk[],
  table: WordTable,
): boolean {
  const [subject] = chunks;
  const { is, text } = terms[at]!;
  if (is !== "word" || subject?.is !== "phrase" || !/^[,)—–]$/.test(terms[at - 1]!.text))
    return false;
  if (subject.count === null && subject.determiners.length === 0) return false;
  const marks = chunks.filter((chunk) => chunk.is === "mark");
  const opening = chunks.slice(0, chunks.indexOf(marks[0]!));
  return (
    marks.length > 1 &&
    !opening.some((chunk) => chunk.is === "verb") &&
    !table.adjectives.test(text) &&
    (!table.lastWords || table.lastWords.test(text) !== table.lastWords.test(textOf(subject))) &&
    /^(?:preposition|determiner|length|vertical|bearing|space|verb)$/.test(terms[at + 1]?.is ?? "")
  );
}

/** "Ten monks prayed here", but not "ten monks armed with staves" or "ten monks robed in red pray". */
function isPast(
  chunks: readonly ProseChunk[],
  at: number,
  { pasts, headFirst }: WordTable,
): boolean {
  const [chunk, subject, next] = [chunks[at]!, chunks[at - 1], chunks[at + 1]];
  // A verb that isn't known ends up in a phrase: "five goblins slept", "trabajaban aquí".
  if (chunk.is === "phrase")
    return (
      !chunk.head &&
      (!!headFirst || (chunk.count !== null && chunk.modifiers.length > 1)) &&
      pasts.test(chunk.modifiers.at(-1)?.text ?? "") &&
      next?.is !== "verb"
    );
  if (
    subject?.is !== "phrase" ||
    (chunk.is !== "word" && !isA(chunk, "verb", "does")) ||
    !pasts.test(chunk.text)
  )
    return false;
  // A tunnel that "the goblins dug" is there still.
  if (chunk.text === "dug" && subject.count === null) return false;
  if (at > 1 && !/^(?:mark|joint)$/.test(chunks[at - 2]!.is)) return false;
  const rest = chunks.slice(at + 1);
  const end = rest.findIndex(({ is }) => is === "joint");
  if (rest.slice(0, end < 0 ? undefined : end).some(({ is }) => is === "verb")) return false;
  return subject.head ? next?.is === "phrase" : !isA(next, "preposition", "with", "by");
}
