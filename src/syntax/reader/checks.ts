/* What a statement must say, and what it can't say together, once all its parts are read. */
import { THINGS, type ThingKind } from "../../../grammar/things.js";
import type { Direction, NounRow } from "../../../grammar/vocabulary.js";
import { compassPointOf, isDirection } from "../../../grammar/words.js";
import { isDiagonal } from "../../base/geometry/compass.js";
import { OPPOSITE } from "../../base/geometry/point.js";
import { LIMITS } from "../../base/limits.js";
import { inUnits } from "../lengths.js";
import type { Phrase } from "../phrase.js";
import type { StatementBuilder } from "./builder.js";
import { checkCreature } from "./creatures.js";
import { copiesSaid, isRun } from "./counts.js";
import { badValue, cite, StatementError, syntaxError } from "./faults.js";
import { checkFlight } from "./flights.js";

const CHECKS: Record<NounRow["family"], (builder: StatementBuilder) => void> = {
  shape: checkShape,
  detail: checkDetail,
  exit: checkExit,
  way: checkWay,
  feature: checkFeature,
  creature(builder) {
    exclusive(builder, "behind", "at", "anchor", "on", "beside");
    exclusive(builder, "beside", "at", "anchor", "on");
    exclusive(builder, "on", "at", "anchor");
    checkCreature(builder);
  },
  note: () => {},
  level: checkLevel,
};

export function checkStatement(builder: StatementBuilder): void {
  const { phrase, row } = builder;
  if (row.text === "needed" && phrase.text === undefined) throw builder.lacks("text in quotes");
  if (phrase.key !== undefined && !builder.has("locked")) {
    const hint =
      "A key's name follows `locked`, a room's follows `to`, and words on the map are a `label`.";
    throw builder.misplaced(builder.placeOf("key"), hint);
  }
  if (phrase.polygon) checkPolygon(builder);
  if (builder.has("square")) checkSquare(builder);
  if (row.family === "feature") checkTurn(builder);
  if (phrase.arrives && phrase.to?.kind !== "number" && phrase.to?.kind !== "name") {
    throw syntaxError(
      builder.placeOf("arrives"),
      "`arrives` needs a room to arrive in.",
      "Add `to` and the room, or leave `arrives` out.",
    );
  }
  CHECKS[row.family](builder);
}

/** The first field can't stand with any of the others. */
function exclusive(
  builder: StatementBuilder,
  field: keyof Phrase,
  ...others: (keyof Phrase)[]
): void {
  const place = builder.places[field];
  const other = others.find((name) => builder.places[name]);
  if (place && other) throw builder.clash(builder.textAt(builder.placeOf(other)), place);
}

function checkFeature(builder: StatementBuilder): void {
  const { phrase } = builder;
  exclusive(builder, "spread", "at", "anchor", "rows", "corners", "on", "beside");
  exclusive(builder, "rows", "at", "anchor", "corners", "on", "beside");
  exclusive(builder, "corners", "at", "anchor", "on", "beside");
  exclusive(builder, "beside", "at", "anchor", "on");
  exclusive(builder, "on", "at");
  exclusive(builder, "image", "letter");
  const isSeveral =
    ((phrase.count ?? phrase.spread ?? phrase.rows) !== undefined && !isRun(phrase)) ||
    (phrase.at?.length ?? 0) > 1;
  if (phrase.each) checkEach(builder);
  else if (isSeveral && phrase.with?.count && phrase.with.count > 1) {
    const { noun, count } = phrase.with;
    const each = cite(`${builder.textAt(builder.placeOf("with"))} each`);
    const hint = `Write ${each}, or give the whole number in a statement of its own: ${cite(`${noun} ${count} beside ${builder.noun}`)}.`;
    throw syntaxError(
      builder.placeOf("with"),
      `That could be ${count} for each, or ${count} in all.`,
      hint,
    );
  }
}

function checkEach(builder: StatementBuilder): void {
  const { phrase } = builder;
  const place = builder.placeOf("each");
  if (!phrase.with) throw builder.misplaced(place, "For example: `3 tables with 4 chairs each`.");
  const copies = copiesSaid(phrase);
  if (copies === null)
    throw builder.lacks(
      "a count, to go with `each`",
      "For example: `3 tables with 4 chairs each`.",
    );
  if (copies * (phrase.with.count ?? 1) > LIMITS.points) {
    const message = "These are past the limit of 1,000 in all.";
    throw new StatementError("limit", place, message, "Divide them between several statements.");
  }
}

function checkAlcove(builder: StatementBuilder): void {
  const { phrase, noun } = builder;
  exclusive(builder, "spread", "at", "anchor", "polygon");
  if (
    phrase.count !== undefined ||
    (noun === "alcove" &&
      !phrase.spread &&
      !phrase.at &&
      !phrase.polygon &&
      !compassPointOf(phrase.anchor ?? ""))
  ) {
    const example = phrase.count ? `${noun} ${phrase.count} along north` : "alcove north";
    throw builder.lacks("a wall", `For example: ${cite(example)}.`);
  }
}

function checkSquare(builder: StatementBuilder): void {
  const {
    phrase: { size },
    scale,
  } = builder;
  if (size?.height === undefined || inUnits(size.width, scale) === inUnits(size.height, scale))
    return;
  throw builder.clash("square", builder.placeOf("size"));
}

function checkPolygon(builder: StatementBuilder): void {
  const place = builder.placeOf("polygon");
  exclusive(builder, "polygon", "size", "seed");
  const form = (["round", "square", "rectangular", "octagonal", "hexagonal", "half"] as const).find(
    (word) => builder.has(word),
  );
  if (form) throw builder.clash(form, place);
  const [a, ...rest] = builder.phrase.polygon!.map(({ x, y }) => ({
    x: inUnits(x, builder.scale),
    y: inUnits(y, builder.scale),
  }));
  const b = rest.find(({ x, y }) => x !== a!.x || y !== a!.y);
  const hasArea =
    b &&
    rest.some((c) => Math.abs((b.x - a!.x) * (c.y - a!.y) - (b.y - a!.y) * (c.x - a!.x)) > 1e-4);
  if (!hasArea) {
    throw badValue(
      place,
      "This polygon has no inside.",
      "Give three or more corners that aren't in one line.",
    );
  }
}

/** Whatever takes its shape from its room has none of its own to turn. */
function checkTurn(builder: StatementBuilder): void {
  const { noun, phrase } = builder;
  const isTurned = phrase.turned !== undefined || (phrase.facing && isDiagonal(phrase.facing));
  const { unsized, band } = THINGS[noun as ThingKind];
  if (!isTurned || phrase.size || phrase.polygon || !(unsized ?? band)) return;
  throw builder.lacks(
    "a size, to be turned",
    `For example: ${cite(`${noun} size 20x5 turned 45`)}.`,
  );
}

function checkShape(builder: StatementBuilder): void {
  const { noun, phrase } = builder;
  if (phrase.at && phrase.at.length > 1) {
    throw syntaxError(
      builder.placeOf("at"),
      `${builder.name} stands in one place.`,
      "Give one point. A decimal needs a point, not a comma: `at 1.5,4.5`.",
    );
  }
  if (noun === "spot") {
    if (!phrase.in && !phrase.at)
      throw builder.lacks(
        "a room, or a place on the level's image",
        "Write `spot in 3`, or `spot at 840px,560px`.",
      );
    return;
  }
  if (phrase.seed !== undefined && noun !== "cave" && !builder.has("cave"))
    throw builder.misplaced(builder.placeOf("seed"), "Only a cave has a seed.");
  exclusive(builder, "cell", "size", "at", "anchor", "seed", "turned");
  if (phrase.facing && (!builder.has("half") || isDiagonal(phrase.facing))) {
    const hint =
      "Only a `half round` faces a way: north, east, south or west. A room can be `turned 45`.";
    throw builder.misplaced(builder.placeOf("facing"), hint);
  }
  if (builder.has("half") && phrase.at && !phrase.facing && (noun === "add" || noun === "cut"))
    throw builder.lacks(
      "the way that its curve faces",
      "Add `facing east`, or put it on a wall: `at east`.",
    );
  if (builder.has("half") && phrase.anchor && !phrase.facing && !isDirection(phrase.anchor))
    throw builder.misplaced(
      builder.placeOf("anchor"),
      "A half round lies against one wall, as in `at north`.",
    );
  if (phrase.roll && !phrase.cell)
    throw builder.lacks("a `cell` to go with its `roll`", "For example: `cave roll 453 cell 2,3`.");
  exclusive(builder, "cell", "height");
  if (noun === "add" || noun === "alcove") checkAlcove(builder);
  if (noun === "alcove") return;
  if (noun === "add" || noun === "cut") {
    if (!phrase.polygon && !(phrase.size && (phrase.at ?? phrase.anchor ?? phrase.spread)))
      throw builder.lacks("a size and a place");
    if (noun === "add" && phrase.anchor?.length === 2) {
      throw builder.misplaced(
        builder.placeOf("anchor"),
        "A corner has two walls. Name one, as in `at north`, or give a point.",
      );
    }
  } else if (phrase.anchor && !phrase.in) {
    throw builder.misplaced(
      builder.placeOf("anchor"),
      "A room is pinned at a point, such as `at 0,40`. Without one, its exits place it.",
    );
  }
}

function checkDetail(builder: StatementBuilder): void {
  const { noun, phrase, scale } = builder;
  if (noun === "floor" && phrase.elevation === undefined) throw builder.lacks("an elevation");
  if (noun === "light") {
    exclusive(builder, "text", "radius");
    if (phrase.text === undefined && phrase.radius === undefined)
      throw builder.lacks("a radius or a name", "Write `light 20`, `light torch` or `light none`.");
    const place = builder.places.at ?? builder.places.anchor;
    const dark =
      phrase.text === "none" ||
      (phrase.radius !== undefined && inUnits(phrase.radius, scale) === 0);
    if (dark && place) throw builder.clash(phrase.text ?? "0", place);
  }
  if (noun !== "ceiling") return;
  if (builder.has("open") && phrase.height !== undefined)
    throw builder.clash("open", builder.placeOf("height"));
  if (!builder.has("open") && phrase.height === undefined)
    throw builder.lacks("a height, or `open`");
  if (phrase.low !== undefined && inUnits(phrase.low, scale) > inUnits(phrase.height!, scale)) {
    [phrase.low, phrase.height] = [phrase.height!, phrase.low];
  }
}

function checkExit(builder: StatementBuilder): void {
  const { phrase } = builder;
  if (builder.has("false") && phrase.to && phrase.to.kind !== "nowhere") {
    throw new StatementError(
      "conflicting-statement",
      builder.placeOf("to"),
      `A false ${builder.noun} leads nowhere, yet this one has a target.`,
      "Leave out `false`, or `to` and its target.",
    );
  }
  checkFlight(builder);
  checkLegs(builder);
  const wall = phrase.wall ?? phrase.via?.[0]?.direction;
  if (phrase.offset !== undefined && !wall) {
    throw syntaxError(
      builder.placeOf("offset"),
      "`at` is measured along a wall, and this exit names none.",
      `Name the wall first: \`${builder.noun} north at 10\`.`,
    );
  }
  if (phrase.hinge) checkHinge(builder, phrase.hinge, wall);
  if (builder.noun.endsWith(" wall") && builder.has("concealed"))
    throw builder.clash("concealed", builder.placeOf("noun"));
  const { backFrom } = phrase;
  if (backFrom && (backFrom === wall || OPPOSITE[backFrom] === wall)) {
    const hint = "Name one of the wall's own ends, as in `door north 10 from west`.";
    throw syntaxError(
      builder.placeOf("backFrom"),
      `The ${wall} wall has no ${backFrom} end.`,
      hint,
    );
  }
  if (backFrom === "north" || backFrom === "west") builder.unset("backFrom");
  if (phrase.further ?? (phrase.count !== undefined && phrase.count !== 1))
    exclusive(builder, "arrives", "count", "offset");
  if (phrase.arrives && !phrase.arrives.wall) {
    const heading = phrase.via?.at(-1)?.direction ?? wall;
    if (!heading)
      throw syntaxError(
        builder.placeOf("arrives"),
        "`arrives` needs the far room's wall.",
        "For example: `arrives south at 10`.",
      );
    phrase.arrives = { wall: OPPOSITE[heading], ...phrase.arrives };
  }
}

function checkHinge(builder: StatementBuilder, hinge: Direction, wall: Phrase["wall"]): void {
  const place = builder.placeOf("hinge");
  if (builder.has("double")) throw builder.clash("double", place);
  if (!wall)
    throw syntaxError(
      place,
      "A hinge is at one side of a door, and this door names no wall.",
      "Name the wall first: `door north hinge west`.",
    );
  if (wall !== hinge && wall !== OPPOSITE[hinge]) return;
  const sides = wall === "north" || wall === "south" ? ["west", "east"] : ["north", "south"];
  throw builder.ambiguous(
    place,
    `A door in the ${wall} wall has no ${hinge} side.`,
    sides.map((side) => `hinge ${side}`),
  );
}

function checkLegs(builder: StatementBuilder): void {
  const { wall, via = [] } = builder.phrase;
  const place = builder.placeOf("via");
  const first = via[0]?.direction;
  if (wall && first && first !== wall) {
    const message = `This corridor leaves by the ${wall} wall, so it can't start by going ${first}.`;
    throw new StatementError(
      "conflicting-statement",
      place,
      message,
      `Start with a leg out of the wall: \`via ${wall} ${builder.scale.grid} ${first} …\`.`,
    );
  }
  via.forEach(({ direction, length }, i) => {
    const next = via[i + 1]?.direction;
    if (!next || !direction) return;
    if (next === OPPOSITE[direction]) {
      throw badValue(
        place,
        `This corridor goes ${direction}, then straight back ${next}.`,
        "Put a leg to one side between them.",
      );
    }
    if (inUnits(length, builder.scale) === 0) {
      throw badValue(
        place,
        "Only a corridor's last leg can be 0.",
        `Give the leg ${direction} a length, or leave it out.`,
      );
    }
  });
}

function checkWay(builder: StatementBuilder): void {
  const { noun, phrase } = builder;
  if ((noun === "stairs" || noun === "ladder") && !phrase.vertical) {
    throw builder.lacks("`up` or `down`", `Write \`${noun} up\` or \`${noun} down\`.`);
  }
}

function checkLevel(builder: StatementBuilder): void {
  const { noun, phrase } = builder;
  if (noun === "level" && !/^-?[a-z\d][a-z\d.-]{0,15}$/i.test(phrase.text ?? ""))
    throw builder.lacks("the level's number");
  if (noun === "spacing" && phrase.spacing === undefined) throw builder.lacks("a length");
  if (noun !== "lattice") return;
  if (!phrase.size) throw builder.lacks("its columns and rows");
  const place = builder.placeOf("size");
  for (const cells of [phrase.size.width, phrase.size.height ?? 1]) {
    if (typeof cells !== "number" || !Number.isInteger(cells)) {
      throw badValue(
        place,
        `A lattice can't have ${cite(builder.textAt(place))} cells.`,
        "Give whole numbers with no unit: `lattice 6x5`.",
      );
    }
    if (cells > LIMITS.fineSquares) {
      throw new StatementError(
        "limit",
        place,
        "This lattice is past the limit of 1,000 cells a side.",
        "Divide the caves between levels.",
      );
    }
  }
}
