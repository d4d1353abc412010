/* Which symbols a map uses, and so which its legend explains. */
import { isDrawn, THINGS } from "../../../grammar/things.js";
import type { SymbolName } from "../../base/words/map.js";
import { hasAdjective, isWayThrough } from "../../model/ends.js";
import { holdsFlight } from "../../plan/doors.js";
import type { Door, PlanCorridor } from "../../plan/plan.js";
import type { MapDetails, MapThing } from "../../plan/records.js";
import { hidingOf } from "../labels/things.js";
import type { SceneContents } from "../contents.js";
import { adjectivesOf } from "../stamp.js";
import { disguiseOf, lookOf, showsLock } from "../symbols/doors.js";

type SymbolUses = (SymbolName | false | null)[];

export function symbolsUsed(
  { rooms, doors, corridors, things }: SceneContents,
  forGm: boolean,
): SymbolName[] {
  const used = new Set<SymbolName>();
  const add = (uses: SymbolUses): void => {
    for (const name of uses) if (name) used.add(name);
  };
  for (const { room } of rooms) {
    if (forGm) add(ofDetails(room.details));
    add([room.walling === "none" && "area", room.walling === "ruined" && "ruined"]);
  }
  const looks = new Map(doors.map((door) => [`${lookOf(door)} ${adjectivesOf(door)}`, door]));
  for (const door of looks.values()) add(ofDoor(door));
  for (const corridor of corridors) add(ofCorridor(corridor, forGm));
  for (const { thing } of things) add(ofThing(thing));
  return [...used];
}

export function ofDetails({ ceiling, light, floor }: MapDetails): SymbolUses {
  return [
    ceiling && (ceiling.form === "open" ? "sky" : ceiling.form),
    light && (light.radius === 0 ? "dark" : "light"),
    floor && "floor",
  ];
}

const OF_LEAVES = ["double", "wooden", "iron", "stone", "locked", "stuck", "open"] as const;

/** The more particular come first. */
const DISGUISES = ["sliding", "illusory", "secret", "concealed"] as const;

function ofDoor(door: Door): SymbolUses {
  const { kind, adjectives } = door;
  const disguise = disguiseOf(door);
  const leaves = OF_LEAVES.filter(
    (word) => adjectives.has(word) && (word !== "locked" || showsLock(door)),
  );
  const filling: SymbolUses =
    kind === "door"
      ? leaves.length > 0
        ? leaves
        : ["door"]
      : [adjectives.has("slit") ? "slit" : kind !== "passage" && kind];
  return [
    ...(disguise ? [DISGUISES.find((word) => adjectives.has(word))!] : filling),
    ...(["false", "hidden", "blocked", "trapped", "breach"] as const).filter((word) =>
      adjectives.has(word),
    ),
    adjectives.has("locked") && !showsLock(door) && "padlock",
    door.barred && "barred",
    door.opens && "opens",
    door.hinge && "hinge",
    door.oneWay && "one-way",
    door.steps && "treads",
  ];
}

function ofCorridor(planned: PlanCorridor, forGm: boolean): SymbolUses {
  const { corridor, routed, underpasses } = planned;
  const { target, route, from, river, flight } = corridor;
  return [
    !routed && "unrouted",
    planned.inTheOpen === true && planned.floor.length > 0 && "path",
    underpasses.length > 0 && "under",
    target.kind === "outside" && isWayThrough(from.kind) && "entrance",
    target.kind === "unexplored" && isWayThrough(from.kind) && "unexplored",
    forGm && route && `by-${route}`,
    flight && holdsFlight(planned) && (flight.kind === "ramp" ? "ramp" : "stairs"),
    hasAdjective(corridor, "collapsed") && holdsFlight(planned) && "collapsed",
    // Behind a shut door, a corridor to a room that isn't revealed has no floor to be wet.
    planned.floor.length > 0 && (river ? "river" : hasAdjective(corridor, "flooded") && "water"),
  ];
}

function ofThing(thing: MapThing): SymbolUses {
  const { kind, adjectives } = thing;
  const hiding = hidingOf(thing);
  return [
    ...ofKind(thing),
    thing.depth !== null && "depth",
    thing.height !== null && (kind === "chimney" ? "height" : "floor"),
    hiding && `${hiding}-thing`,
    adjectives.has("locked") && "padlock",
    adjectives.has("trapped") && THINGS[kind].sign !== "warning" && "trapped",
  ];
}

function ofKind({ kind, adjectives, up, down, flight }: MapThing): SymbolUses {
  switch (kind) {
    case "light":
      return ["source"];
    case "stairs":
      return [!adjectives.has("spiral") ? "stairs" : up ? "spiral-up" : "spiral-down"];
    case "steps":
      return [flight ? "treads" : kind];
    case "ladder":
      return [up ? "ladder-up" : "ladder-down"];
    case "trapdoor":
      return [
        up && "trapdoor-up",
        down && "trapdoor-down",
        ...[up, down].map((way): SymbolUses[0] => (way?.hidden ? `trapdoor-${way.hidden}` : null)),
      ];
    case "pit": {
      const sorts = (["covered", "spiked", "flooded"] as const).filter((word) =>
        adjectives.has(word),
      );
      return sorts.length > 0 ? sorts : ["pit"];
    }
    case "wall":
      return [adjectives.has("low") ? "low-wall" : kind];
    case "chimney":
      return [kind];
    default:
      return [isDrawn(kind) && kind];
  }
}
