/* The statements that would put on the map what only the prose says. */
import type { Span } from "../../base/diagnostics/span.js";
import { oncePer } from "../../base/once.js";
import { NameIndex, singularOf } from "../../base/plurals.js";
import { tidy } from "../../base/units.js";
import type { Dungeon, Entry, Room } from "../../model/dungeon.js";
import { hostOf, lightOf } from "../../model/rooms.js";
import { statBlocksOf } from "../../model/stat-blocks.js";
import type { Destination, Phrase } from "../../syntax/phrase.js";
import type { Statement } from "../../syntax/statement.js";
import type { CountClaim, WayClaim } from "../claims/claim.js";
import { claimsOf, type Stated } from "../claims/index.js";
import { tableFor } from "../claims/languages/index.js";
import { entriesOf } from "../claims/word-table.js";
import { mismatchesOf } from "../prose/comparisons.js";
import { readingsOf } from "../prose/facts.js";
import type { RuleContext } from "../rule.js";
import { isLikeness, namedIn, withSort } from "./creatures.js";
import { targetsOf } from "./way-fits.js";
import { verdictsOf } from "./way-verdicts.js";

export interface Offer {
  readonly entry: Entry;
  readonly rooms: readonly Room[];
  /** Completes "The text gives …". */
  readonly what: string;
  readonly span: Span;
  readonly phrase: Phrase;
  /** The statement that it takes the place of. */
  readonly replaces?: Statement | null;
}

export const FORM_WORDS = {
  square: [],
  rectangular: [],
  round: ["round"],
  octagonal: ["octagonal"],
  hexagonal: ["hexagonal"],
  "half round": ["half", "round"],
} as const;

export function offersOf(context: RuleContext): Offer[] {
  return [
    ...sizeOffers(context),
    ...darkOffers(context),
    ...exitOffers(context),
    ...creatureOffers(context, (claim) => !claim.isPartial),
  ];
}

function* sizeOffers(context: RuleContext): Generator<Offer> {
  const { settings } = context.dungeon;
  const forms = new Map(claimsOf(context, "form").map(([first]) => [first!.entry, first!.form]));
  const sizes = [
    ...claimsOf(context, "size")
      .flat()
      .filter(({ isOfRoom }) => isOfRoom)
      .map((size) => ({ ...size, span: size.span() })),
    ...mismatchesOf(context)
      .filter(({ topic }) => topic === "size")
      .map((size) => ({ ...size, isNorthFirst: false })),
  ];
  const done = new Set<Entry>();
  for (const { entry, rooms, span, measures, isNorthFirst } of sizes) {
    const { site, level } = entry.room;
    const written = site.kind === "shapes" ? site.shapes[0].statement : null;
    const isOpen =
      site.kind === "shapes" ? !written?.size && !written?.polygon : site.kind === "none";
    const isPlan = level.map.kind === "plan" || level.map.kind === "unmapped";
    if (!isOpen || !isPlan || done.has(entry) || entry.section.numbers.length > 1) continue;
    done.add(entry);
    const sides = measures.map((measure) => tidy(readingsOf(measure, settings)[0]!, 2));
    // A bare "6x8" may count squares.
    if (measures[0]!.unit === null && Math.min(...sides) < 2 * settings.grid) continue;
    const [width, height] = isNorthFirst ? sides.toReversed() : sides;
    const form = FORM_WORDS[forms.get(entry) ?? "square"];
    const adjectives =
      written && (written.noun !== "room" || written.adjectives?.length)
        ? written.adjectives
        : form;
    const size = { width: width!, height: height ?? (form.length > 0 ? undefined : width) };
    const phrase: Phrase = { noun: "room", ...written, adjectives, size };
    yield { entry, rooms, what: "a size", span, phrase, replaces: written };
  }
}

function* darkOffers(context: RuleContext): Generator<Offer> {
  for (const claims of claimsOf(context, "light")) {
    const { entry, rooms, span } = claims[0]!;
    const hasLight = lightOf(entry.room) || entry.room.things.some(({ radius }) => radius !== null);
    if (hasLight || entry.room.site.kind === "spot" || claims.some(({ isLit }) => isLit)) continue;
    yield { entry, rooms, what: "darkness", span: span(), phrase: { noun: "light", text: "none" } };
  }
}

function* exitOffers(context: RuleContext): Generator<Offer> {
  for (const { claim, in: difference } of verdictsOf(context)) {
    const phrase = difference === "unmapped" && exitPhrase(claim);
    const { entry, rooms, span } = claim;
    if (phrase) yield { entry, rooms, what: "an exit", span: span(), phrase };
  }
}

/** Null unless the text tells enough for a whole statement. */
export function exitPhrase(claim: Stated<WayClaim>, to = destinationOf(claim)): Phrase | null {
  const { noun, bearings, states, vertical } = claim;
  // A room that lies to the north may have no way to it.
  if (!to || noun === "neighbour" || claim.isOnTheWay || states.includes("collapsed")) return null;
  const isSecret = states.includes("secret");
  const secret = isSecret ? (["secret"] as const) : [];
  if (noun === "trapdoor") {
    const way = { hidden: isSecret ? "secret" : null } as const;
    const code = vertical === "up" ? { up: way, down: null } : { up: null, down: way };
    return vertical && { noun, code, to, adjectives: states.filter((state) => state === "locked") };
  }
  if (noun === "stairs" || noun === "ladder")
    return vertical && { noun, vertical, to, adjectives: secret };
  const walls = bearings.filter(({ as }) => as !== "heading");
  const points = new Set((walls.length > 0 ? walls : bearings).map(({ point }) => point));
  const wall = points.size === 1 ? [...points][0] : undefined;
  const count = wall && to.kind === "outside" && claim.count! > 1 ? claim.count : undefined;
  if (noun === "door" || noun === "gate" || noun === "portcullis")
    return {
      noun,
      wall,
      count,
      to,
      adjectives: [...new Set(states)].filter((state) => state !== "unlocked"),
    };
  if (noun === "arch" || noun === "curtain" || noun === "window")
    return { noun, wall, count, to, adjectives: secret };
  const steps = noun === "steps" || noun === "ramp" ? (vertical ?? undefined) : undefined;
  return { noun: "passage", wall, to, steps, adjectives: secret };
}

function destinationOf(claim: Stated<WayClaim>): Destination | null {
  const targets = targetsOf(claim);
  if (targets === null || targets === "outside") return targets && { kind: "outside" };
  const isNumbered = claim.targets.some(
    (place) => place.by !== "name" && claim.resolve(place).length > 0,
  );
  const room = targets[0]!;
  if ((!isNumbered && targets.length > 1) || hostOf(room) === hostOf(claim.entry.room)) return null;
  const level = room.level === claim.entry.level ? undefined : room.level.id;
  const number = room.hall ? undefined : room.entry.section.numbers[0];
  return number ? { kind: "number", number, level } : { kind: "name", name: room.name, level };
}

/** A noun is a creature's if it is a common one, or the dungeon has it elsewhere. */
export const knownCreatures = oncePer(
  ({
    rooms,
    document,
    settings,
  }: Dungeon): NameIndex<{ readonly name: string; readonly isCommon?: true }> =>
    new NameIndex(
      [
        ...statBlocksOf(document).map(({ block }) => block),
        ...rooms.flatMap(({ creatures }) => creatures.filter(({ kind }) => kind === "monster")),
        ...entriesOf(tableFor(settings.lang)?.creatures ?? "").map((name) => ({
          name: name.replaceAll("_", " "),
          isCommon: true as const,
        })),
      ],
      settings.lang,
    ),
);

export function* creatureOffers(
  context: RuleContext,
  isWanted: (claim: CountClaim) => boolean,
): Generator<Offer> {
  const { rooms: all, settings } = context.dungeon;
  const counts = claimsOf(context, "count").filter(([first]) =>
    first!.rooms.every(({ creatures }) => creatures.length === 0),
  );
  if (counts.length === 0) return;
  const known = knownCreatures(context.dungeon);
  const patrolled = new Set(
    all.flatMap(({ creatures }) =>
      creatures.flatMap(({ patrols }) => patrols.map(({ room }) => room)),
    ),
  );
  for (const claims of counts) {
    const offered = new Set<string>();
    for (const claim of claims) {
      const { entry, rooms, count, of } = claim;
      const found =
        of || !isWanted(claim) || patrolled.has(entry.room)
          ? undefined
          : namedIn(claim, known, settings.lang)[0];
      const isBones =
        found?.name === "skeleton" &&
        (isLikeness(claim, found.name) || entry.room.things.some(({ kind }) => kind === "bones"));
      if (!found || isBones || offered.has(found.name)) continue;
      offered.add(found.name);
      const phrase: Phrase = {
        noun: "monster",
        headcount: String(count),
        text:
          found.isCommon && settings.lang.startsWith("en")
            ? withSort(claim, found.name)
            : singularOf(found.name),
      };
      yield { entry, rooms, what: "creatures", span: claim.span(), phrase };
    }
  }
}
