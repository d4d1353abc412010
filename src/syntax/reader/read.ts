import { classify, endOf, type ClassifiedStatement } from "../../../grammar/classify.js";
import {
  parseParts,
  unquote,
  type ParseMismatch,
  type ParsedPart,
} from "../../../grammar/parser.js";
import * as T from "../../../grammar/tokens.js";
import { CLAUSES, NOUNS, type Clause, type Noun } from "../../../grammar/vocabulary.js";
import { isClause, SPELLINGS, SUFFIXES } from "../../../grammar/words.js";
import type { Scale } from "../../base/units.js";
import type { Phrase } from "../phrase.js";
import type { StatementPlaces, UnreadStatement } from "../statement.js";
import { bandNounOf, checkGround, readGround } from "./bands.js";
import { StatementBuilder } from "./builder.js";
import { checkStatement } from "./checks.js";
import { READERS } from "./clauses.js";
import { readCount } from "./counts.js";
import { readDescription } from "./descriptions.js";
import { advised, isUnknown, nounless, rangeOf } from "./hints.js";
import {
  cite,
  slipFor,
  StatementError,
  syntaxError,
  unknownWord,
  type StatementFault,
} from "./faults.js";
import { readImplied } from "./implied.js";
import { isStairExit, stairsOfPassage } from "./flights.js";
import { readLoose } from "./loose.js";
import { checkPartition, innerNounOf } from "./partitions.js";
import { isOfTrapdoor, readTrapdoor } from "./trapdoor.js";

/** A statement that can't be read has no phrase, and exactly one fault. */
export type StatementReading = { readonly faults: readonly StatementFault[] } & (
  | { readonly phrase: Phrase; readonly places: StatementPlaces }
  | { readonly phrase: null; readonly guess: Omit<UnreadStatement, "span"> }
);

const SHAPE_HINTS = new Map<Clause, string>([
  ["turned", "A room is turned as a whole, by its first shape: `room 20x20 turned 45`."],
  [
    "in",
    "To mark a place inside another room, write `spot in 1`. For a walled room there, write `room 20x20 in 1`.",
  ],
]);

/** Reads one statement, which holds no `;` or comment. */
export function readStatement(text: string, scale: Scale): StatementReading {
  const classified = classify(T.tokenize(text));
  try {
    const { phrase, places, warnings } = builderOf(text, classified, scale);
    return { phrase, places, faults: warnings };
  } catch (error) {
    if (!(error instanceof StatementError)) throw error;
    const fault = advised(error.fault, text, classified, (other) => phraseOf(other, scale), scale);
    return { phrase: null, guess: guessAt(classified), faults: [fault] };
  }
}

function phraseOf(text: string, scale: Scale): Phrase | null {
  try {
    return builderOf(text, classify(T.tokenize(text)), scale).phrase;
  } catch (error) {
    if (error instanceof StatementError) return null;
    throw error;
  }
}

function builderOf(
  text: string,
  { noun, head, tokens }: ClassifiedStatement,
  scale: Scale,
): StatementBuilder {
  if (!noun) throw nounless(text, tokens);
  const stairs = stairsOfPassage(noun, tokens);
  const isExit = !!stairs || (noun === "stairs" && isStairExit(text, tokens));
  const meant = isExit ? "passage" : innerNounOf(bandNounOf(noun, tokens), tokens);
  const builder = new StatementBuilder(meant, text, scale);
  if (isExit) builder.phrase.stairs = true;
  if (head) builder.places.noun = rangeOf(head);
  const arrow = tokens.find(({ image }) => image === ">" || image === "→");
  if (arrow && builder.row.clauses.includes("to"))
    throw builder.misplaced(rangeOf(arrow), "A target follows the word `to`: `door east to 5`.");
  const { parts, mismatch } = parseParts(
    readDescription(builder, tokens).filter((token) => token !== stairs),
  );
  const ofGround = readGround(builder, parts);
  parts.forEach((part, index) => {
    if (ofGround.includes(part)) return;
    if (noun === "trapdoor" && isOfTrapdoor(part)) return;
    if (part.keyword === null) readLoose(builder, parts, index);
    else readClause(builder, part);
  });
  if (mismatch) throw explainMismatch(builder, mismatch);
  if (noun === "trapdoor") readTrapdoor(builder, parts);
  readCount(builder, parts);
  readImplied(builder);
  checkGround(builder);
  checkPartition(builder);
  checkStatement(builder);
  return builder;
}

function readClause(builder: StatementBuilder, part: ParsedPart): void {
  const clause = SUFFIXES.get(part.keyword!) ?? (part.keyword as Clause);
  if (builder.noun === "steps" && clause === "to") {
    const hint =
      "Write `stairs up` or `stairs down` for a way to another level, or `passage` with `steps up` or `steps down` for a corridor.";
    throw syntaxError(part, "`steps` stand inside a room, and lead to no other.", hint);
  }
  if (!builder.row.clauses.includes(clause) || clause === "around" || clause === "rows")
    throw builder.misplaced(
      part,
      builder.row.family === "shape" ? SHAPE_HINTS.get(clause) : undefined,
    );
  READERS[clause](builder, part);
}

function explainMismatch(
  builder: StatementBuilder,
  { found, keyword, previous }: ParseMismatch,
): StatementError {
  if (found?.tokenType === T.Unclosed) {
    return syntaxError(
      rangeOf(found),
      "This quote is never closed.",
      `End the text with \`"\`. Inches go with feet: \`7'6"\`.`,
    );
  }
  const clause = keyword?.payload ?? "";
  const example = isClause(clause)
    ? `For example: ${cite(CLAUSES[clause].example)}.`
    : builder.example;
  if (found && isUnknown(found))
    return unknownWord(rangeOf(found), found.image, SPELLINGS.keys(), example);
  if (isClause(clause) && !builder.row.clauses.includes(clause))
    return builder.misplaced(rangeOf(keyword!));
  if (found && !keyword && previous?.tokenType !== T.Times)
    return builder.misplaced(rangeOf(found));
  const start = keyword?.startOffset ?? 0;
  const range = { start, end: found ? endOf(found) : builder.text.length };
  return syntaxError(
    range,
    `${cite(builder.textAt(range))} ${found ? "can't be read" : "isn't finished"}.`,
    example,
  );
}

/** So that a misspelt `hall` or `room` doesn't also put what follows it in the wrong place. */
function guessAt({ noun, tokens }: ClassifiedStatement): Omit<UnreadStatement, "span"> {
  const unknown = tokens.find(isUnknown);
  const meant =
    noun ?? (unknown && (slipFor(unknown.image, Object.keys(NOUNS)) as Noun | undefined)) ?? null;
  const named = tokens.find(({ tokenType }) =>
    meant === "level" ? tokenType === T.Target || tokenType === T.Measure : tokenType === T.Quoted,
  );
  return {
    noun: meant,
    text: named
      ? meant === "level"
        ? /^[\w.-]{0,16}/.exec(named.image)![0]
        : unquote(named)
      : null,
  };
}
