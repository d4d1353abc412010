/* All that an entry's prose supports on a map, and what it leaves open. */
import type { Span } from "../../base/diagnostics/span.js";
import { OPPOSITE } from "../../base/geometry/point.js";
import { append } from "../../base/group.js";
import { isTerrain, THINGS, type FeatureKind } from "../../../grammar/things.js";
import type { Entry } from "../../model/dungeon.js";
import type { Phrase } from "../../syntax/phrase.js";
import { printDestination, printStatement } from "../../syntax/print.js";
import type { WayClaim } from "../claims/claim.js";
import { claimsOf, type Stated } from "../claims/index.js";
import { statementFor } from "../prose/add-statement.js";
import { mismatchesOf } from "../prose/comparisons.js";
import type { RuleContext } from "../rule.js";
import { creatureOffers, exitPhrase, FORM_WORDS, offersOf } from "./offers.js";
import { rolledBands } from "./rolled.js";
import { describeClaimed } from "./way-wording.js";

export interface DraftGap {
  readonly span: Span;
  readonly message: string;
}

export interface ProseDraft {
  readonly statements: Map<Entry, string[]>;
  /** Ways, lights and creatures that the text tells too little of. */
  readonly gaps: DraftGap[];
  readonly sized: ReadonlySet<Entry>;
}

export function draftOf(context: RuleContext): ProseDraft {
  const { settings } = context.dungeon;
  const statements = new Map<Entry, string[]>();
  const gaps: DraftGap[] = [];
  const add = (entry: Entry, phrase: Phrase): void =>
    append(statements, entry, printStatement(phrase, settings.units));
  const offers = offersOf(context).filter(({ phrase }) => !phrase.to);

  for (const { entry, phrase } of offers) if (phrase.size) add(entry, phrase);
  const sized = new Set(statements.keys());
  for (const [claim] of claimsOf(context, "form")) {
    const adjectives = FORM_WORDS[claim!.form];
    if (!sized.has(claim!.entry) && adjectives.length > 0)
      add(claim!.entry, { noun: "room", adjectives });
  }
  for (const mismatch of mismatchesOf(context))
    if (mismatch.topic !== "size")
      append(statements, mismatch.entry, statementFor(mismatch, settings).text);
  for (const { entry, phrase } of offers) if (phrase.noun === "light") add(entry, phrase);
  for (const claims of claimsOf(context, "light")) {
    const { entry, strength, span } = claims[0]!;
    const hasLight = statements.get(entry)?.some((text) => text.startsWith("light"));
    if (hasLight || claims.some(({ isLit }) => !isLit)) continue;
    if (strength) add(entry, { noun: "light", text: strength });
    else gaps.push({ span: span(), message: "how far the light reaches" });
  }

  const ways = claimsOf(context, "way").map(exitsIn);
  for (const claim of ways.flatMap(({ unsure }) => unsure))
    if (!joinFarEnd(claim, ways)) gaps.push({ span: claim.span(), message: describeGap(claim) });
  for (const { entry, exits } of ways) for (const phrase of exits) add(entry, phrase);
  for (const claims of claimsOf(context, "count")) {
    const kinds = new Set<string>();
    for (const { entry, of, count, isPartial, bearings } of claims) {
      const noun = of?.is === "thing" && of.kind in THINGS ? (of.kind as FeatureKind) : null;
      if (!noun || isPartial || kinds.has(noun) || isTerrain(THINGS[noun])) continue;
      kinds.add(noun);
      const wall = bearings.length === 1 && bearings[0]!.as === "wall" ? bearings[0]!.point : null;
      add(entry, wall ? { noun, spread: { count, wall } } : { noun, count });
    }
  }
  for (const { entry, phrase } of offers) if (phrase.noun === "monster") add(entry, phrase);
  // "Two goblins dice, and the rest sleep" names a creature, but counts only some.
  for (const { entry, phrase, span } of creatureOffers(context, ({ isStray }) => !isStray))
    if (!offers.some((offer) => offer.entry === entry && offer.phrase.text === phrase.text))
      gaps.push({ span, message: `how many there are in all: ${phrase.text}` });
  for (const { span, words } of rolledBands(context.dungeon))
    gaps.push({ span, message: `whether they are here from the start: ${words}` });
  return { statements, gaps, sized };
}

interface DraftedWays {
  readonly entry: Entry;
  readonly exits: Phrase[];
  readonly unsure: readonly Stated<WayClaim>[];
}

/** Sentences about one way make one statement: "A door leads north to 2. The north door is locked." */
function exitsIn(claims: readonly Stated<WayClaim>[]): DraftedWays {
  const exits: Phrase[] = [];
  const unsure: Stated<WayClaim>[] = [];
  const whole = claims.flatMap((claim) => exitPhrase(claim) ?? []);
  for (const phrase of whole) {
    const at = exits.findIndex((other) => isSameWay(phrase, other));
    if (at < 0) exits.push(phrase);
    else exits[at] = merged(exits[at]!, phrase);
  }
  for (const claim of claims) {
    if (exitPhrase(claim) || claim.states.includes("collapsed")) continue;
    const phrase = exitPhrase(claim, { kind: "nowhere" });
    const kin = exits.filter(
      (other) =>
        phrase && isSameWay({ ...phrase, to: other.to }, other) && (!phrase.wall || other.wall),
    );
    // A secret door is seldom the door that was named before.
    const isOne =
      kin.length === 1 &&
      (phrase!.wall || kin[0]!.noun === phrase!.noun) &&
      claim.states.includes("secret") === !!kin[0]!.adjectives?.includes("secret");
    if (isOne) exits[exits.indexOf(kin[0]!)] = merged(kin[0]!, phrase!);
    else if (kin.length === 0 || claim.states.length > 0) unsure.push(claim);
  }
  return { entry: claims[0]!.entry, exits, unsure };
}

/** "The south door is stuck" tells of the only door that leads north into its room, if there is one. */
function joinFarEnd(claim: Stated<WayClaim>, ways: readonly DraftedWays[]): boolean {
  const phrase = exitPhrase(claim, { kind: "nowhere" });
  // A bar, or a secret, may be on one side only.
  const isSided = claim.states.some((state) => state === "secret" || state === "barred");
  if (!phrase?.wall || claim.targets.length > 0 || isSided) return false;
  const { level, section } = claim.entry;
  const isFarEnd = ({ noun, wall, to }: Phrase): boolean =>
    noun === phrase.noun &&
    wall === OPPOSITE[phrase.wall!] &&
    to?.kind === "number" &&
    to.level === undefined &&
    section.numbers.includes(to.number);
  const [end, other] = ways.flatMap(({ entry, exits }) =>
    entry.level === level ? exits.filter(isFarEnd).map((exit) => ({ exits, exit })) : [],
  );
  if (!end || other) return false;
  end.exits[end.exits.indexOf(end.exit)] = merged(end.exit, phrase);
  return true;
}

function isSameWay(a: Phrase, b: Phrase): boolean {
  const isClimb = ({ vertical, code }: Phrase): boolean => !!(vertical ?? code);
  if (printDestination(a.to!) !== printDestination(b.to!)) return false;
  if (isClimb(a) || isClimb(b)) return a.noun === b.noun && a.vertical === b.vertical;
  return (
    (!a.wall || !b.wall || a.wall === b.wall) && (a.noun === "window") === (b.noun === "window")
  );
}

function merged(first: Phrase, second: Phrase): Phrase {
  const adjectives = [...new Set([...(first.adjectives ?? []), ...(second.adjectives ?? [])])];
  const noun = first.noun === "passage" ? second.noun : first.noun;
  return { ...first, noun, wall: first.wall ?? second.wall, adjectives };
}

function describeGap(claim: Stated<WayClaim>): string {
  const way = describeClaimed(claim);
  if (claim.noun === "neighbour") return `whether there is an ${way}`;
  const hasTarget = claim.targets.some(
    (place) => place.by === "outside" || claim.resolve(place).length === 1,
  );
  return hasTarget ? `whether it is up or down: ${way}` : `where it leads: ${way}`;
}
