import { enclose } from "../../base/geometry/box.js";
import { tidy, toUnits, type Scale } from "../../base/units.js";
import type { Shape } from "../../model/dungeon.js";
import type { FormClaim, SizeClaim } from "../claims/claim.js";
import { claimsOf } from "../claims/index.js";
import { CORRECT_ONE, fromMap } from "../compare/way-wording.js";
import { example, room } from "../examples.js";
import { isMeasured } from "../prose/comparisons.js";
import { agrees, factsOf, readingsOf, type MapFact } from "../prose/facts.js";
import type { Rule, RuleContext, RuleReport } from "../rule.js";
import { describeLength } from "../wording.js";

const nave = (shape: string, prose: string): string => example(room("1. Nave", shape, prose));

/** The most that one side of a "roughly square" room is of the other. */
const ROUGHLY_SQUARE = 1.34;

export const shapeMismatch: Rule = {
  severity: "hint",
  isStrict: true,
  summary: "The text gives the room another shape, size or height than the map does.",
  explanation: `It knows square, rectangular, round, octagonal, hexagonal and half round rooms, and reads the sizes
and heights that \`prose-contradicts-map\` doesn't, such as "20 feet across". Caves and polygons may be
called anything.`,
  faulty: [
    nave("room 30x50", "This square room smells of wax."),
    nave("room 30x30", "The chamber is circular."),
    nave("round room 30", "A round room, 20 feet across."),
    nave("room 30x30\nceiling 20", "**Dome.** 35 feet high, hung with icicles."),
  ],
  sound: [
    nave("room 30x30", "This square room smells of wax."),
    nave("room 30x35", "The room is roughly square."),
    nave("room 30x50", "A round table fills the room."),
  ],
  needs: "text",

  *find(context) {
    yield* wrongForms(context);
    yield* wrongSizes(context);
    yield* wrongHeights(context);
  },
};

function* wrongForms(context: RuleContext): Generator<RuleReport> {
  for (const claims of claimsOf(context, "form")) {
    const { entry, form, span } = claims[0]!;
    const { site } = entry.room;
    if (site.kind !== "shapes" || entry.section.numbers.length > 1) continue;
    const [first] = site.shapes;
    if (!first.statement || (first.form === "rectangle" && !first.statement.size)) continue;
    const shapes = site.shapes.filter(({ cut, statement }) => !cut && statement?.noun !== "alcove");
    const whole = { ...first, box: enclose(shapes.map(({ box }) => box)) };
    // What is cut from a room may give it any outline.
    if (site.shapes.some(({ cut }) => cut) && form !== "square") continue;
    if (claims.some((claim) => [whole, ...shapes].some((shape) => fits(claim, shape)))) continue;
    yield {
      span: span(),
      message: `The text says the room is ${form}, but on the map it is ${describeShape(first, context.dungeon.settings)}.`,
      hint: CORRECT_ONE,
      related: fromMap(first.statement.span),
    };
  }
}

/** Those that `prose-contradicts-map` doesn't read. */
function* wrongSizes(context: RuleContext): Generator<RuleReport> {
  const { settings } = context.dungeon;
  for (const all of claimsOf(context, "size")) {
    const { entry, rooms } = all[0]!;
    const facts = isMeasured(context, entry, "size") ? null : factsOf("size", rooms, settings);
    if (!facts?.[0] || facts[0].isDefault) continue;
    const claims = all.filter((claim) => claim.isOfRoom || isOversize(claim, facts, settings));
    if (claims.length === 0) continue;
    const { measures, span } = claims[0]!;
    // One figure may be of either side.
    const sides = facts.flatMap((fact) =>
      fact.lengths.map((length) => ({ ...fact, lengths: [length] })),
    );
    if (
      claims.some((claim) =>
        (claim.measures.length > 1 ? facts : sides).some((fact) => agrees(claim, fact, settings)),
      )
    )
      continue;
    const said = `${measures.map(({ amount }) => tidy(amount, 2)).join(" × ")} ${measures[0]!.unit ?? ""}`;
    yield {
      span: span(),
      message: `The text says the room measures ${said.trim()}, but the map says ${facts[0].lengths.map((length) => tidy(length, 2)).join(" × ")} ${settings.units}.`,
      hint: CORRECT_ONE,
      related: fromMap(facts[0].span),
    };
  }
}

/** What is a little too large to be in the room, both ways, is the room. */
function isOversize({ measures }: SizeClaim, facts: readonly MapFact[], scale: Scale): boolean {
  const sides = measures.map((measure) => readingsOf(measure, scale)[0]!).sort((a, b) => a - b);
  const room = facts.at(-1)!.lengths.toSorted((a, b) => a - b);
  return sides.length === 2 && sides.every((side, i) => side >= room[i]! && side <= 2 * room[i]!);
}

function* wrongHeights(context: RuleContext): Generator<RuleReport> {
  const { settings } = context.dungeon;
  for (const claims of claimsOf(context, "height")) {
    const { entry, rooms, measure, span } = claims[0]!;
    const facts = isMeasured(context, entry, "ceiling")
      ? null
      : factsOf("ceiling", rooms, settings);
    const height = facts?.[0]?.lengths[0];
    if (!facts?.[0] || height === undefined || facts[0].isDefault) continue;
    const isBorneOut = (claim: (typeof claims)[number]): boolean =>
      facts.some((fact) => agrees({ measures: [claim.measure] }, fact, settings)) ||
      (claim.isLeast && readingsOf(claim.measure, settings)[0]! <= height);
    if (claims.some(isBorneOut)) continue;
    yield {
      span: span(),
      message: `The text says the ceiling is ${tidy(measure.amount, 2)} ${measure.unit} high, but the map says ${describeLength(height, settings)}.`,
      hint: CORRECT_ONE,
      related: fromMap(facts[0].span),
    };
  }
}

function fits({ form, isRough }: FormClaim, { form: drawn, box }: Shape): boolean {
  if (drawn === "cave" || drawn === "polygon" || drawn === form) return true;
  if (form === "round") return isRough && drawn !== "rectangle";
  const ratio = Math.max(box.width, box.height) / Math.min(box.width, box.height);
  const isEven = ratio <= (isRough ? ROUGHLY_SQUARE : 1.01);
  return drawn === "rectangle" && (form === "rectangular" || (form === "square" && isEven));
}

function describeShape({ form, box }: Shape, scale: Scale): string {
  if (form !== "rectangle") return form;
  return `a rectangle of ${toUnits(box.width, scale)} × ${toUnits(box.height, scale)} ${scale.units}`;
}
