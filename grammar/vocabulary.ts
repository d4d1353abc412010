/* Every statement is a row of `NOUNS`. The parser, the printer, the editors and the manual read it. */
import { CEILING_FORMS, EXIT_ADJECTIVES, type ExitKind, type WayKind } from "./kinds.js";
import type { Adjective, Clause, WordRow } from "./modifiers.js";
import { byFeature } from "./things.js";

export * from "./kinds.js";
export * from "./modifiers.js";
export { FEATURE_KINDS, type FeatureKind } from "./things.js";

/** Whose block may hold a statement. */
export type Scope = "dungeon" | "level" | "room";

export type Family =
  "shape" | "detail" | "exit" | "way" | "feature" | "creature" | "note" | "level";

export interface NounRow<Of extends Family = Family> extends WordRow {
  readonly family: Of;
  readonly scopes: readonly Scope[];
  readonly example: string;
  readonly adjectives: readonly Adjective[];
  readonly clauses: readonly Clause[];
  /** What a length with no word before it is. */
  readonly bare?: "size" | "height" | "depth" | "radius" | "elevation" | "spacing";
  /** Whether text in quotes follows the noun. */
  readonly text?: "needed" | "optional";
}

/** Makes the rows of a family. A row's adjectives and clauses add to the family's. */
function family<Of extends Family>(name: Of, shared: Partial<NounRow<Of>> = {}) {
  return (example: string, meaning: string, own: Partial<NounRow<Of>> = {}): NounRow<Of> => ({
    family: name,
    scopes: ["room"],
    example,
    meaning,
    ...shared,
    ...own,
    adjectives: [...(shared.adjectives ?? []), ...(own.adjectives ?? [])],
    clauses: [...(shared.clauses ?? []), ...(own.clauses ?? [])],
  });
}

const site = family("shape", { clauses: ["at"] });
const shape = family("shape", {
  adjectives: ["round", "square", "rectangular", "octagonal", "hexagonal", "half", "cave"],
  clauses: ["size", "polygon", "at", "seed", "facing", "radius"],
  bare: "size",
});
const detail = family("detail", { scopes: ["dungeon", "level", "room"] });
const exit = family("exit", {
  adjectives: [...EXIT_ADJECTIVES, "another", "high", "floor", "roof", "river"],
  clauses: ["at", "to", "via", "width", "arrives", "opens", "steps", "by", "hours", "along"],
});
const way = family("way", {
  adjectives: ["secret", "concealed", "one-way", "another"],
  clauses: ["to", "size", "at", "facing", "turned", "arrives"],
});
const feature = family("feature", {
  adjectives: ["round", "secret", "concealed", "locked", "trapped", "one-way", "another"],
  clauses: [
    "at",
    "size",
    "polygon",
    "facing",
    "turned",
    "around",
    "along",
    "count",
    "rows",
    "on",
    "beside",
    "with",
    "to",
    "radius",
  ],
});
const creature = family("creature", {
  clauses: ["at", "on", "beside", "behind", "patrols"],
  text: "needed",
});
const partitionRow = family("feature", { clauses: ["from", "at", "size"] });
const note = family("note");
const level = family("level", { scopes: ["level"] });

/** Exits that are a door or a passage of a special sort. */
type ExitSort = "ramp" | "sliding wall" | "illusory wall" | "arrow slit" | "gap";

const EXITS: Record<ExitKind | ExitSort, NounRow<"exit">> = {
  door: exit("door north to 2", "A door", { synonyms: ["doors"], clauses: ["hinge"] }),
  arch: exit("arch east to 3 via 10", "An open archway", { synonyms: ["archway"] }),
  portcullis: exit("portcullis south to 4", "A grille that lifts"),
  curtain: exit("curtain west to 5", "A hanging that blocks sight"),
  passage: exit("passage north to 2", "A way through with no barrier", {
    synonyms: [
      "corridor",
      "tunnel",
      "opening",
      "crawlway",
      "crawlspace",
      "path",
      "footpath",
      "trail",
    ],
  }),
  window: exit("window east to outside", "A view, and no way through", { synonyms: ["windows"] }),
  bars: exit("bars west to 6 via 0", "A fixed grille, and no way through"),
  gate: exit("gate south to 1 width 10", "A gate in an outer wall", {
    synonyms: ["postern"],
    clauses: ["hinge"],
  }),
  drawbridge: exit("drawbridge south to outside", "A bridge that lifts. It spans the `moat`", {
    synonyms: ["draw bridge", "draw-bridge"],
  }),
  "arrow slit": exit("arrow slit north", "A narrow window to shoot from", {
    synonyms: ["arrowslit", "arrow-slit", "arrow loop", "slit", "loophole", "embrasure"],
  }),
  gap: exit("gap east to 2 width 10", "A breach in the wall, with no frame", {
    synonyms: ["breach"],
  }),
  ramp: exit("ramp down east to 2", "A passage that slopes from end to end, `up` or `down`"),
  "sliding wall": exit("sliding wall north to 2", "A secret door that slides aside"),
  "illusory wall": exit(
    "illusory wall north to 2",
    "A secret way through a wall that isn't there",
    {
      synonyms: ["illusionary wall"],
    },
  ),
};

const WAYS: Record<WayKind, NounRow<"way">> = {
  trapdoor: way(
    "trapdoor S- to 7",
    "A hatch: `+` in the ceiling, `-` in the floor; `S` secret, `C` concealed",
    {
      synonyms: ["trap door", "trap-door"],
      adjectives: ["locked", "trapped"],
    },
  ),
  pit: way("covered pit 20", "A pit, and the whole depth of the fall", {
    synonyms: ["pit trap"],
    adjectives: ["open", "covered", "round", "spiked", "flooded"],
    clauses: ["depth", "count", "radius"],
    bare: "depth",
  }),
  chimney: way("chimney 30 to outside", "A shaft, and its height from the ceiling", {
    adjectives: ["round"],
    clauses: ["height"],
    bare: "height",
  }),
  stairs: way("stairs down to 8", "Stairs, `up` or `down`; with a bare `east` and so on, an exit", {
    synonyms: ["stair", "staircase", "stairway"],
    adjectives: ["spiral"],
  }),
  ladder: way("ladder up to 3", "A ladder, `up` or `down`"),
};

const FEATURES = byFeature(({ example, meaning, synonyms, clauses = [], sign, band, partition }) =>
  partition
    ? partitionRow(example, meaning, {
        synonyms,
        clauses: partition.offWall === undefined ? clauses : [...clauses, "along", "around"],
        adjectives: partition.offWall === undefined ? ["low"] : [],
      })
    : feature(example, meaning, {
        synonyms,
        clauses: band ? [...clauses, "from", "width"] : clauses,
        text: sign === "words" || sign === "letter" ? "needed" : "optional",
      }),
);

export const NOUNS = {
  room: shape(
    "room 30x40",
    "The room's floor: east–west by north–south, and perhaps by its height",
    {
      synonyms: ["chamber"],
      adjectives: ["ruined", "unwalled"],
      clauses: ["turned", "height", "in"],
    },
  ),
  area: shape("area 60x60", "A room with no walls, which light and sight cross", {
    synonyms: ["clearing", "open ground", "glade", "meadow", "field"],
    clauses: ["turned", "in"],
  }),
  courtyard: shape("courtyard 60x60", "A room that is open to the sky", {
    synonyms: ["yard", "bailey"],
    adjectives: ["ruined"],
    clauses: ["turned", "in"],
  }),
  tower: shape("tower 20", "A round room, unless it is given another form", {
    synonyms: ["turret"],
    adjectives: ["ruined"],
    clauses: ["turned", "height", "in"],
  }),
  cave: site(
    "cave 40x30",
    "An organic outline that fills a box; on a lattice, the cave in a cell",
    {
      synonyms: ["cavern"],
      adjectives: ["river"],
      clauses: ["size", "polygon", "seed", "turned", "roll", "cell", "height", "in"],
      bare: "size",
    },
  ),
  add: shape("add 10x10 at 30,0", "Joins a shape to the room", { clauses: ["along"] }),
  alcove: shape("alcove 3 along north", "A recess in a wall, of one square unless sized", {
    synonyms: ["niche", "recess"],
    clauses: ["along"],
  }),
  cut: shape("cut 5x5 at 0,0", "Takes a shape out of the room"),
  hall: shape(
    'hall "West Way" 5x80',
    "A space with no entry; the statements after it are its own",
    {
      adjectives: ["ruined", "unwalled"],
      clauses: ["as", "turned", "height", "in"],
      text: "optional",
    },
  ),
  spot: site("spot in 3", "Puts this entry's number in another room, or on the level's image", {
    clauses: ["in"],
  }),
  ceiling: detail("ceiling 40 vaulted", "The ceiling's height, or a range, and its form", {
    synonyms: ["ceilings"],
    adjectives: [...CEILING_FORMS, "open"],
    clauses: ["height"],
    bare: "height",
  }),
  light: detail("light 20", "The light's radius or name; with `at`, sources drawn in place", {
    clauses: ["at", "radius"],
    bare: "radius",
  }),
  floor: detail("floor -10", "Elevation: a level's from the surface, a room's from its level", {
    bare: "elevation",
  }),
  ...EXITS,
  ...WAYS,
  ...FEATURES,
  monster: creature('monster 2d4 "giant rat"', "Who is here, and how many: a number or dice", {
    synonyms: ["monsters"],
  }),
  npc: creature('npc "Sibyl Maud"', "Someone to talk to", { synonyms: ["npcs"] }),
  key: note('key "iron key"', "This room holds what opens the locks that name it", {
    text: "needed",
  }),
  moat: note("moat width 10 depth 8", "Water round this room and those that share its walls", {
    clauses: ["width", "depth"],
  }),
  prize: note("prize", "In a maze, the room that is found last"),
  level: level("level 2", "Makes this heading a level, and gives its number"),
  image: level('image "map.png" grid 70px', "The author's own map is the level's floor plan", {
    clauses: ["grid"],
    text: "needed",
  }),
  lattice: level("lattice 6x5", "The level is a cave system of that many cells, not to scale", {
    adjectives: ["captioned"],
    bare: "size",
  }),
  spacing: level("spacing 15", "The shortest corridor that the layout chooses", {
    scopes: ["dungeon", "level"],
    bare: "spacing",
  }),
  building: level(
    "building",
    "The level is a floor of a building: no rock, and rooms share walls",
    {
      synonyms: ["indoors"],
    },
  ),
  outdoors: level("outdoors", "The level is open ground, with paths in place of corridors", {
    synonyms: ["outdoor"],
  }),
  maze: level("maze", "The level has rooms and no map"),
} as const;
export type Noun = keyof typeof NOUNS;

/** The model handles each family by these, so a noun that has no meaning yet fails the type check. */
export type NounOf<Of extends Family> = {
  [Name in Noun]: (typeof NOUNS)[Name]["family"] extends Of ? Name : never;
}[Noun];

/** The radii of the named lights, in feet, by `rules`. */
export const LIGHTS = {
  "5e": { candle: 5, dim: 10, lamp: 15, torch: 20, lantern: 30, bright: 30, daylight: 60 },
  ose: { candle: 5, dim: 10, lamp: 15, torch: 30, lantern: 30, bright: 30, daylight: 60 },
} as const;
