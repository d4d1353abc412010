/* What is written on and beside the things in a room. */
import { isTerrain, THINGS } from "../../../grammar/things.js";
import { hatch } from "../../../grammar/ways.js";
import { grow, type Box } from "../../base/geometry/box.js";
import type { Region } from "../../base/geometry/region.js";
import { lettersFor } from "../../base/letters.js";
import { oncePer } from "../../base/once.js";
import { tidy } from "../../base/units.js";
import { trapdoorCode } from "../../model/ends.js";
import type { Plan, PlanThing } from "../../plan/plan.js";
import type { MapThing } from "../../plan/records.js";
import { drawFigure } from "../figure.js";
import { figures, type Pen } from "../pen.js";
import type { Scene } from "../scene.js";
import { column, namedStamp, row, type Stamp } from "../stamp.js";
import { ceilingMark, depthMark, floorMark, lightMark } from "../symbols/details.js";
import {
  aside,
  hidingLetter,
  markSign,
  padlock,
  trapdoorSign,
  trapLetter,
} from "../symbols/signs.js";
import { destinationsOf, drawDestination } from "./destinations.js";
import type { Annotation } from "./placer.js";
import type { Sign } from "./requests.js";

/** Gives a letter to each name, in the order met. */
export const lettersOfMarks = oncePer((plan: Plan): ReadonlyMap<string, string> => {
  const marks = plan.things.filter(
    ({ thing }) => THINGS[thing.kind].sign === "letter" && !thing.image,
  );
  const chosen = new Map(
    marks.flatMap(({ thing: { text, letter } }) => (letter ? [[text, letter]] : [])),
  );
  const taken = new Set(chosen.values());
  let count = 0;
  const next = (): string => {
    while (taken.has(lettersFor(++count)));
    return lettersFor(count);
  };
  const names = new Set(marks.map(({ thing }) => thing.text ?? ""));
  return new Map([...names].map((name) => [name, chosen.get(name) ?? next()]));
});

/** For the things that are drawn as letters. */
export function signOf(placed: PlanThing, box: Box, copy: number, scene: Scene): Sign | null {
  const { thing } = placed;
  const sort = THINGS[thing.kind].sign;
  const inFocus = scene.hasFocus(thing);
  const pen = scene.penIf(inFocus);
  const draw = signDrawing(thing, scene, pen);
  if (!draw || thing.image || (sort === "words" && !inFocus)) return null;
  const whole = scene.box(box);
  const subject = grow(whole, -Math.min(whole.width, whole.height) * 0.13);
  const sign = {
    draw,
    subject,
    floor: floorOf(placed, scene),
    slack: sort === "words" ? pen.square * 1.5 : sort === "warning" ? 0.4 : pen.text * 1.1,
    optional: !inFocus,
    follower: (at: Box) => annotationOf(placed, sort === "warning" ? subject : at, copy, scene),
  };
  if (sort !== "code") return sign;
  return { ...sign, standIn: [drawFigure(placed, copy, { draw: hatch }, scene, pen.theme)] };
}

function signDrawing(thing: MapThing, scene: Scene, pen: Pen): Annotation["draw"] | null {
  const id = scene.idOf(thing.owner);
  const text = thing.text ?? "";
  switch (THINGS[thing.kind].sign) {
    case "code":
      return () =>
        namedStamp(trapdoorSign(trapdoorCode(thing), pen), "trapdoor", id, trapdoorCode(thing));
    case "warning":
      return () => namedStamp(trapLetter(pen), "trapped", id);
    case "words":
      return (most) => namedStamp(aside(text, pen, most), "label", id);
    case "letter": {
      const letter = lettersOfMarks(scene.plan).get(text)!;
      return () => namedStamp(markSign(letter, pen), "mark", id, letter);
    }
    case undefined:
      return null;
  }
}

function floorOf({ within }: PlanThing, scene: Scene): Annotation["floor"] {
  return within.length > 0 ? scene.region(within) : null;
}

/** Its measures, locks and destinations. Only the first copy says where it leads. */
export function annotationOf(
  placed: PlanThing,
  subject: Box,
  copy: number,
  scene: Scene,
): Annotation | null {
  const { thing } = placed;
  if (!scene.forGm || !scene.hasFocus(thing)) return null;
  const { pen } = scene;
  const marks = [...measuresOf(thing, copy, pen), ...warningsOf(thing, pen)];
  const destinations = copy === 0 ? destinationsOf(thing, scene) : [];
  // A detail map has no legend to explain the letter.
  const { sign } = THINGS[thing.kind];
  const isNamed = sign === "letter" ? scene.view.focus : sign !== "words";
  const name = isNamed && copy === 0 ? thing.text : null;
  if (marks.length + destinations.length === 0 && !name) return null;
  const gap = pen.text * 0.25;
  const draw = (most: number): Stamp => {
    const words = destinations.map((destination) =>
      drawDestination(destination, thing.owner, pen, most),
    );
    if (name) words.unshift(namedStamp(aside(name, pen, most), "label", thing.owner.id));
    return column([...(marks.length > 0 ? [row(marks, gap)] : []), ...words], gap * 0.8);
  };
  return { draw, subject, floor: floorOf(placed, scene) };
}

/** A measure on the water, chasm or dais that it belongs to, low down, where it leaves the middle free. */
export function lyingOn(annotation: Annotation, ground: Region, { text }: Pen): Sign {
  const { x, y, width, height } = annotation.subject;
  const middle = {
    x: x + width / 2,
    y: y + Math.max(height / 2, Math.min(height - 1.7 * text, height / 2 + 4.5 * text)),
  };
  return { ...annotation, middle, ground, slack: Math.min(width, height) / 2, aloof: true };
}

function measuresOf(
  { kind, depth, height, radius, owner }: MapThing,
  copy: number,
  pen: Pen,
): Stamp[] {
  if (copy > 0 && (isTerrain(THINGS[kind]) || kind === "light")) return [];
  const name = (stamp: Stamp, symbol: string, value: number): Stamp =>
    namedStamp(stamp, symbol, owner.id, String(tidy(value)));
  const marks: Stamp[] = [];
  if (depth !== null) marks.push(name(depthMark(depth, pen), "depth", depth));
  if (height !== null) {
    const stamp =
      kind === "chimney" ? ceilingMark(figures(height, pen), "flat", pen) : floorMark(height, pen);
    marks.push(name(stamp, "height", height));
  }
  // The radius of the room's own light already stands with its number.
  if (radius !== null && radius !== owner.details.light?.radius)
    marks.push(name(lightMark(radius, pen), "light", radius));
  return marks;
}

/** The letter that says a thing is hidden, unless its code already does. */
export function hidingOf({ kind, adjectives, up, down }: MapThing): "secret" | "concealed" | null {
  if (kind === "trapdoor") return null;
  const hidden = up?.hidden ?? down?.hidden;
  return (
    hidden ??
    (adjectives.has("secret") ? "secret" : adjectives.has("concealed") ? "concealed" : null)
  );
}

function warningsOf(thing: MapThing, pen: Pen): Stamp[] {
  const { adjectives, owner, kind } = thing;
  const hiding = hidingOf(thing);
  const signs: Stamp[] = [];
  if (hiding) signs.push(namedStamp(hidingLetter(hiding, pen), hiding, owner.id));
  if (adjectives.has("locked")) signs.push(namedStamp(padlock(pen), "locked", owner.id));
  if (adjectives.has("trapped") && THINGS[kind].sign !== "warning")
    signs.push(namedStamp(trapLetter(pen), "trapped", owner.id));
  return signs;
}
