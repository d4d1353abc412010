/* What is placed by a feature: `throne on the dais`, `table with 4 chairs`, `npc "Maud" behind the bar`. */
import type { ParsedPart } from "../../../grammar/parser.js";
import { FEATURE_KINDS, type FeatureKind } from "../../../grammar/vocabulary.js";
import { isOneOf } from "../../../grammar/words.js";
import type { StatementBuilder } from "./builder.js";
import { isPlural, readCountOf, traitsOfNoun } from "./counts.js";
import { cite, syntaxError } from "./faults.js";

/** Whether something may be placed by a thing of this kind. */
export function isLandmark(word: string): word is FeatureKind {
  return (
    isOneOf(FEATURE_KINDS, word) && !traitsOfNoun(word).gmOnly && !traitsOfNoun(word).partition
  );
}

function featureOf(builder: StatementBuilder, part: ParsedPart, word = ""): FeatureKind {
  if (isLandmark(word) && word !== builder.noun) return word;
  const example = `${builder.row.family === "creature" ? builder.row.example : builder.noun} ${part.keyword} table`;
  const hint = `Name another feature of the room, as in ${cite(example)}, or give a place: \`at north\`.`;
  throw syntaxError(part, `${builder.name} can't be placed ${cite(builder.textAt(part))}.`, hint);
}

export function readNeighbour(builder: StatementBuilder, part: ParsedPart): void {
  const { value } = part;
  const kind = featureOf(builder, part, value.type === "word" ? value.word : "");
  builder.set(part.keyword as "on" | "beside" | "behind", kind, part);
}

/** Only what belongs with it: of any two others, it is in doubt which the statement's other words describe. */
export function readCompanion(builder: StatementBuilder, part: ParsedPart): void {
  const { value } = part;
  if (value.type !== "things") throw builder.misplaced(part);
  const { standsBy = [], standsOn = [] } = traitsOfNoun(value.noun.payload!);
  const { surface } = traitsOfNoun(builder.noun);
  if (!standsBy.includes(builder.noun) && !(surface && standsOn.includes(surface))) {
    const [first, second] = [
      builder.text.slice(0, part.start),
      builder.text.slice(part.valueStart),
    ];
    const apart = `${first.replace(/[\s,]+$/, "")}; ${second}`;
    const message = `This statement is about ${builder.name}, and ${cite(value.noun.image)} starts a second one.`;
    throw syntaxError(
      builder.whole,
      message,
      `Divide them by \`;\` or a new line: ${cite(apart)}.`,
      [apart],
    );
  }
  const noun = featureOf(builder, part, value.noun.payload);
  const count = value.count
    ? readCountOf(value.count)
    : isPlural(value.noun.image.toLowerCase())
      ? null
      : 1;
  builder.set("with", { noun, count }, part);
}
