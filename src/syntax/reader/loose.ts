/* The parts that have no keyword: adjectives, walls, bare numbers and quoted text. */
import type { Part } from "../../../grammar/parser.js";
import { ANCHORS, CLAUSES, DIRECTIONS } from "../../../grammar/vocabulary.js";
import {
  isAdjective,
  isAnchor,
  isDirection,
  isKnown,
  isNoun,
  SUFFIXES,
} from "../../../grammar/words.js";
import { LIMITS } from "../../support/limits.js";

import { choice, readMeasure, readSize } from "./clauses.js";
import { cite, Complaint, unknownWord } from "./complaint.js";
import type { Draft } from "./draft.js";
import { readWhole } from "./numbers.js";
import { evenlySpaced } from "./targets.js";

/** `parts` is the whole statement, and `index` this part's place in it. */
export function readLoose(draft: Draft, parts: readonly Part[], index: number): void {
  const part = parts[index]!;
  const { value } = part;
  if (value.type === "word") readWord(draft, part, value, parts[index - 1]);
  else if (value.type === "text") readText(draft, part, value.text, parts[index - 1]);
  else if (value.type === "target" && draft.noun === "level") draft.set("text", value.name!, part);
  else if (value.type === "code" || value.type === "target") throw draft.misplaced(part);
  else readNumber(draft, part, parts);
}

export function wordOf(part: Part | undefined): string | undefined {
  return part?.keyword === null && part.value.type === "word" ? part.value.word : undefined;
}

function readWord(
  draft: Draft,
  part: Part,
  { word, written }: { word: string; written: string },
  before?: Part,
): void {
  const { noun, row } = draft;
  if (noun === "light") return readLightName(draft, part, written, before);
  if (isAdjective(word) && row.adjectives.includes(word)) draft.add(word, part);
  else if (isDirection(word) && row.family === "exit") readWall(draft, part, before);
  else if (word === "up" || word === "down") readVertical(draft, part, word);
  else if (word === "around" && row.clauses.includes(word)) draft.set("spread", { count: 0 }, part);
  else if (word !== "room" || row.family !== "shape" || noun === "room")
    throw strayWord(draft, part, word, written);
}

function readLightName(draft: Draft, part: Part, written: string, before?: Part): void {
  const name = written.normalize("NFC").toLowerCase();
  const { text } = draft.phrase;
  if (text === undefined || wordOf(before) === undefined) return draft.set("text", name, part);
  draft.phrase.text = `${text} ${name}`;
  draft.places.text = { start: draft.placeOf("text").start, end: part.end };
}

function readWall(draft: Draft, part: Part, before?: Part): void {
  const wall = choice(part, DIRECTIONS);
  if (before?.value.type !== "legs" || part.afterComma) return draft.set("wall", wall, part);
  const { legs } = before.value;
  if (legs[0]!.direction === null && /^\s*[\d.]/.test(draft.text.slice(part.end))) {
    const hint = `Give each leg its direction, as in ${cite(CLAUSES.via.example)}.`;
    throw new Complaint(
      "syntax",
      before,
      "This corridor turns, so its first leg needs a direction.",
      hint,
    );
  }
  const range = { start: before.start, end: part.end };
  const length = legs.at(-1)!.length.text;
  const via = draft.textAt(before);
  const asLeg = legs[0]!.direction === null ? `via ${wall} ${length}` : `${via} ${wall} ${length}`;
  const message = `In ${cite(draft.textAt(range))}, ${cite(wall)} could be the corridor's way or the ${draft.noun}'s wall.`;
  throw draft.ambiguous(range, message, [asLeg, `${wall} ${via}`]);
}

function readVertical(draft: Draft, part: Part, word: "up" | "down"): void {
  const { noun } = draft;
  if (noun === "stairs" || noun === "ladder") draft.set("vertical", word, part);
  else if (noun === "steps") {
    throw draft.misplaced(
      part,
      `Write \`stairs ${word}\` for a way to another level, \`passage steps ${word}\` for a corridor, or \`steps facing north\` inside a room.`,
    );
  } else if (draft.row.family === "exit")
    throw draft.misplaced(
      part,
      `Write \`steps ${word}\` for steps in its corridor, or \`stairs ${word}\` for a way to another level.`,
    );
  else if (noun !== (word === "up" ? "chimney" : "pit")) throw draft.misplaced(part);
}

function strayWord(draft: Draft, part: Part, word: string, written: string): Complaint {
  const { row, noun } = draft;
  const unquoted =
    row.text && !/["“„«]/.test(draft.text) ? `Text goes in quotes: ${cite(row.example)}.` : null;
  if (unquoted && isKnown(word)) return draft.misplaced(part, unquoted);
  if (!isKnown(word)) {
    const fitting = [
      ...row.adjectives,
      ...row.clauses,
      ...SUFFIXES.keys(),
      ...(row.family === "way" ? ["up", "down"] : []),
      ...ANCHORS.filter((anchor) => anchor.length > 2),
    ];
    const otherwise = unquoted ?? `${draft.example} Description belongs in the prose.`;
    return unknownWord(part, written, fitting, otherwise);
  }
  if (isAnchor(word) && (row.family === "way" || row.family === "feature")) {
    const readings = [`at ${word}`, ...(isDirection(word) ? [`facing ${word}`] : [])];
    return draft.ambiguous(part, `${cite(written)} needs a word before it.`, readings);
  }
  if (isAnchor(word) && row.family === "exit") {
    return draft.misplaced(
      part,
      "An exit is in one of four walls: `north`, `east`, `south` or `west`.",
    );
  }
  if (isAdjective(word)) return draft.misplaced(part, adjectiveHint(draft));
  if (!isNoun(word)) return draft.misplaced(part);
  const message = `This statement is about ${cite(noun)}, and ${cite(written)} starts a second one.`;
  return new Complaint("syntax", part, message, "Divide two statements by `;` or a new line.");
}

function adjectiveHint({ row, name }: Draft): string {
  const taken = row.adjectives.filter((word) => word !== "another");
  return taken.length > 0 ? `${name} can be ${taken.join(", ")}.` : `${name} takes no adjective.`;
}

/** Text is a key after `locked`, or wherever a locked thing has no other use for it. */
function readText(draft: Draft, part: Part, written: string, before?: Part): void {
  const { row, noun } = draft;
  const text = noun === "image" ? written : evenlySpaced(written);
  if (!text)
    throw new Complaint("bad-value", part, "There is nothing between these quotes.", draft.example);
  if (noun === "light") draft.set("text", text.toLowerCase(), part);
  else if (row.text && !followsLocked(draft, part, before)) draft.set("text", text, part);
  else if (row.adjectives.includes("locked")) draft.set("key", text, part);
  else
    throw draft.misplaced(
      part,
      row.family === "shape" ? "A room's name goes in its heading." : draft.example,
    );
}

/** In `locked mark "safe"` the noun stands between them. */
function followsLocked(draft: Draft, part: Part, before?: Part): boolean {
  const { start } = draft.placeOf("noun");
  return wordOf(before) === "locked" && (start < before!.start || start > part.start);
}

function readNumber(draft: Draft, part: Part, parts: readonly Part[]): void {
  const { bare, family, clauses } = draft.row;
  const { value } = part;
  if (value.type === "size" && (bare === "size" || clauses.includes("size")))
    return readSize(draft, part);
  if (bare === "size") return readSize(draft, part);
  if (bare) return readMeasure(draft, part, bare);
  const written = draft.textAt(part);
  if (value.type !== "length" || (family !== "exit" && !clauses.includes("size")))
    throw draft.misplaced(part);
  if (written.includes(",") && family !== "exit")
    throw draft.ambiguous(part, `${cite(written)} needs a word before it.`, [
      `at ${written}`,
      ...(draft.scale.units === "m" ? [`size ${written.replace(",", ".")}`] : []),
    ]);
  if (family === "exit") throw numberOnExit(draft, part, parts);
  if (isCount(part, parts)) return;
  const hasUnit = /\D$/.test(written);
  if (parts.some((other) => wordOf(other) === "round") || (hasUnit && !clauses.includes("depth")))
    return readSize(draft, part);
  const readings = [
    `size ${written}`,
    ...(clauses.includes("depth") ? [`depth ${written}`, `height ${written}`] : []),
    ...(family === "feature" && !hasUnit ? [`${written} around`] : []),
  ];
  throw draft.ambiguous(part, `${cite(written)} needs a word to say what it measures.`, readings);
}

function numberOnExit(draft: Draft, part: Part, parts: readonly Part[]): Complaint {
  const written = draft.textAt(part);
  const readings = [`via ${written}`, `width ${written}`, `at ${written}`];
  const mayBeRoom = /^\d+$/.test(written) && !parts.some(({ keyword }) => keyword === "to");
  const room = mayBeRoom ? "the room that it leads to, " : "";
  return draft.ambiguous(
    part,
    `${cite(written)} could be ${room}the corridor's length, its width, or a place on the wall.`,
    mayBeRoom ? [`to ${written}`, ...readings] : readings,
  );
}

function isSpread(part: Part): boolean {
  return part.keyword === "along" || wordOf(part) === "around";
}

/** The bare number just before `around` or `along`, else the first. */
function countOf(parts: readonly Part[]): Part | undefined {
  const spread = parts.findIndex(isSpread);
  if (spread < 0) return undefined;
  return [parts[spread - 1], ...parts].find(
    (part) => part?.keyword === null && part.value.type === "length",
  );
}

function isCount(part: Part, parts: readonly Part[]): boolean {
  return countOf(parts) === part;
}

/** Completes `around` and `along`, once every part is read. */
export function readCount(draft: Draft, parts: readonly Part[]): void {
  const { spread } = draft.phrase;
  if (!spread) return;
  const value = countOf(parts)?.value;
  if (value?.type !== "length") {
    throw draft.lacks(
      "to know how many",
      `For example: ${cite(`${draft.noun} 4 ${draft.textAt(draft.placeOf("spread"))}`)}.`,
    );
  }
  draft.phrase.spread = { ...spread, count: readWhole(value.first, "A count", 1, LIMITS.points) };
}
