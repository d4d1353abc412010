import { CompletionItemKind as Kind } from "vscode-languageserver";
import { RELATIONS } from "../../../grammar/everyday.js";
import {
  ANCHORS,
  COMPASS_POINTS,
  DIRECTIONS,
  NOUNS,
  ROUTES,
  type Noun,
  type Scope,
} from "../../../grammar/vocabulary.js";
import { compassPointOf, isAdjective, isClause } from "../../../grammar/words.js";
import { RULES } from "../../lint/registry.js";
import { lightsOf } from "../../model/details.js";
import { hostOf } from "../../model/rooms.js";
import type { TrapdoorWay } from "../../syntax/phrase.js";
import { isLandmark } from "../../syntax/reader/neighbours.js";
import { explainTrapdoor, trapdoorCode } from "../../syntax/trapdoor-code.js";
import { levelAt, sectionAt, type Cursor } from "./cursor.js";
import { nounIn, wordsIn } from "./meanings.js";
import { creatureSuggestions } from "./stat-blocks.js";
import {
  keySuggestions,
  nameSuggestions,
  numberSuggestions,
  wordSuggestions,
  type Suggestion,
  type Suggestions,
} from "./suggestions.js";

const VERTICALS = ["up", "down"];

/** The words that can follow a clause's word. */
const ARGUMENTS = new Map<string, readonly string[]>([
  ["via", COMPASS_POINTS],
  ["facing", COMPASS_POINTS],
  ["along", COMPASS_POINTS],
  ["hinge", ["north", "east", "south", "west"]],
  ["from", ANCHORS],
  ["by", ROUTES],
  ["opens", ["in", "out"]],
]);

/** `line` is a block's line up to the cursor. It is read loosely, since it is seldom a statement yet. */
export function completeStatement(line: string, cursor: Cursor): Suggestions {
  const masked = line.replace(
    /(?<!\d)["“„][^"“”]*["“”]/g,
    (quoted) => `"${"_".repeat(quoted.length - 2)}"`,
  );
  if (masked.includes("//")) return completeIgnore(line);
  const statement = masked.slice(masked.lastIndexOf(";") + 1);
  const quoted = /["“„][^"“”]*$/.exec(
    statement.replace(/"_*"|\d"/g, (closed) => "_".repeat(closed.length)),
  );
  const typed = quoted
    ? quoted[0].length
    : statement.length - Math.max(statement.lastIndexOf(" "), statement.lastIndexOf("\t")) - 1;
  const before = statement.slice(0, statement.length - typed);
  const [noun, words] = [nounIn(before), wordsIn(before)];
  if (quoted) return { typed: typed - 1, suggestions: textsAfter(words, cursor), closer: '"' };
  return {
    typed,
    suggestions: noun ? suggestionsAfter(noun, words, cursor) : openings(words, cursor),
  };
}

/** Rule codes, after `ignore` in a comment. */
export function completeIgnore(line: string): Suggestions {
  const codes = /(?:\/\/|<!--)\s*ignore\s[\w\s,-]*$/i.test(line)
    ? [...RULES.values()].filter((rule) => rule.severity !== "error")
    : [];
  const suggestions = codes.map(({ code, summary }) => ({
    label: code,
    kind: Kind.EnumMember,
    about: summary,
  }));
  return { typed: line.split(/[\s,]/).at(-1)!.length, suggestions };
}

/** The nouns that fit the block and the adjectives so far, and the adjectives that they take. */
function openings(words: readonly string[], cursor: Cursor): Suggestion[] {
  const kind = sectionAt(cursor)?.kind;
  // Any heading can become a room or a level by what its block says.
  const scopes: Scope[] =
    kind === "room" ? ["room"] : kind === "level" ? ["level"] : ["dungeon", "level", "room"];
  const nouns = Object.entries(NOUNS).filter(
    ([, row]) =>
      row.scopes.some((scope) => scopes.includes(scope)) &&
      words.filter(isAdjective).every((word) => row.adjectives.includes(word)),
  );
  const adjectives = new Set(
    nouns
      .flatMap(([, row]) => row.adjectives)
      .filter((word) => !words.includes(word) && !(word in NOUNS)),
  );
  return [
    ...wordSuggestions(
      nouns.map(([noun]) => noun),
      Kind.Function,
    ),
    ...wordSuggestions([...adjectives], Kind.Property),
  ];
}

function suggestionsAfter(noun: Noun, words: readonly string[], cursor: Cursor): Suggestion[] {
  const { family, adjectives, clauses } = NOUNS[noun];
  const last = words.at(-1)!;
  const values = (list: readonly string[]): Suggestion[] => wordSuggestions(list, Kind.EnumMember);
  if (last === "to" && words.includes("from")) return values(ANCHORS);
  if (family === "creature" && wantsFeature(words)) return values(featuresAt(cursor));
  if (wantsRoom(words)) {
    const termini = last === "to" ? values(["outside", "unexplored", "nowhere"]) : [];
    return [
      ...numberSuggestions(cursor.analysis.dungeon, levelAt(cursor)),
      ...termini,
      ...textsAfter(words, cursor).map(inQuotes),
    ];
  }
  if (ARGUMENTS.has(last)) return values(ARGUMENTS.get(last)!);
  if (family === "exit" && last === "steps") return values(VERTICALS);
  if (family === "exit" && last === "arrives") return values(COMPASS_POINTS);
  if (last === "at")
    return values(family === "exit" || (family === "shape" && noun !== "spot") ? [] : ANCHORS);
  if (last !== noun && isClause(last) && last !== "around" && words.at(-2) !== "opens") return [];
  const unused = (list: readonly string[]): string[] =>
    list.filter((word) => !words.includes(word));
  const oneOf = (list: readonly string[]): Suggestion[] =>
    words.some((word) => list.includes(compassPointOf(word) ?? word)) ? [] : values(list);
  return [
    ...textsAfter(words, cursor).map(inQuotes),
    ...(family === "exit" ? oneOf(COMPASS_POINTS) : []),
    ...(noun === "stairs" || noun === "ladder" || noun === "ramp" || noun === "slope"
      ? oneOf(VERTICALS)
      : []),
    ...(noun === "stairs" || noun === "slope" ? oneOf(DIRECTIONS) : []),
    ...(noun === "trapdoor" &&
    !words.some((word) => /^[sc]?[-+−–±](?:\/|$)/.test(word) && word !== words[0])
      ? codeSuggestions()
      : []),
    ...(last === "light" ? values([...lightsOf(cursor.analysis.dungeon.settings).keys()]) : []),
    ...wordSuggestions(unused(clauses)),
    ...wordSuggestions(unused(adjectives), Kind.Property),
  ];
}

function wantsRoom(words: readonly string[]): boolean {
  const last = words.at(-1);
  if (words.findLast((word) => isClause(word)) === "patrols") return true;
  return last === "to" || last === "as" || (last === "in" && words.includes("spot"));
}

/** After `behind` or `next to the`, but not after a bare `at`, which more often takes a wall. */
function wantsFeature(words: readonly string[]): boolean {
  const last = words.findLast((word) => !["the", "a", "an", "to"].includes(word))!;
  return last === "behind" || (RELATIONS.has(last) && words.at(-1) !== "at");
}

/** The kinds that a creature of this entry can stand by. */
function featuresAt(cursor: Cursor): string[] {
  const section = sectionAt(cursor);
  const kinds = cursor.analysis.dungeon.rooms
    .filter(({ entry }) => entry.section === section)
    .flatMap((room) => hostOf(room).things.map(({ kind }) => kind));
  return [...new Set(kinds)].filter(isLandmark);
}

/** What can stand in quotes next. */
function textsAfter(words: readonly string[], cursor: Cursor): Suggestion[] {
  const { dungeon } = cursor.analysis;
  if (wantsRoom(words)) return nameSuggestions(dungeon, levelAt(cursor), true);
  const isUnnamed = !words.includes('"') && (words.includes("monster") || words.includes("npc"));
  if (isUnnamed) return creatureSuggestions(dungeon);
  return words.at(-1) === "locked" || words.at(-1) === "key" ? keySuggestions(dungeon) : [];
}

function inQuotes(suggestion: Suggestion): Suggestion {
  return { ...suggestion, label: `"${suggestion.label}"` };
}

function codeSuggestions(): Suggestion[] {
  const ways: (TrapdoorWay | null)[] = [
    null,
    { hidden: null },
    { hidden: "secret" },
    { hidden: "concealed" },
  ];
  const codes = ways.flatMap((up) => ways.map((down) => ({ up, down }))).slice(1);
  const suggestions = codes.map((code) => ({
    label: trapdoorCode(code),
    kind: Kind.Constant,
    detail: explainTrapdoor(code),
  }));
  return suggestions.toSorted((a, b) => a.label.length - b.label.length);
}
