/* The words that stand beside a noun. `vocabulary.ts` says which noun takes which. */

export interface WordRow {
  /** One line, for completion, hover and the manual. */
  readonly meaning: string;
  /** Read as this word, and tidied to it. */
  readonly synonyms?: readonly string[];
}

export interface AdjectiveRow extends WordRow {
  /** A statement has at most one adjective of a group. */
  readonly groups?: readonly string[];
}

const adjectives = {
  round: { meaning: "A circle, or an oval", synonyms: ["circular", "oval"], groups: ["form"] },
  square: {
    meaning: "With four straight sides, which a `tower` otherwise lacks",
    groups: ["form"],
  },
  rectangular: { meaning: "With four straight sides", synonyms: ["oblong"], groups: ["form"] },
  octagonal: { meaning: "With its corners cut off", synonyms: ["octagon"], groups: ["form"] },
  hexagonal: {
    meaning: "With six sides, of which the north and south are flat",
    synonyms: ["hexagon", "hex"],
    groups: ["form"],
  },
  half: {
    meaning: "Half of a circle, as in `half round`",
    synonyms: [
      "half round",
      "half-round",
      "semicircle",
      "semicircular",
      "semi-circular",
      "half-circle",
    ],
    groups: ["form"],
  },
  cave: { meaning: "With an organic outline", groups: ["form"] },
  ruined: {
    meaning: "With broken walls and fallen stone. Only its exits are ways through",
    synonyms: ["crumbling", "derelict"],
    groups: ["walls"],
  },
  unwalled: { meaning: "With no walls, like an `area`", synonyms: ["no walls"], groups: ["walls"] },
  flat: { meaning: "A level ceiling", groups: ["ceiling"] },
  vaulted: { meaning: "An arched ceiling", groups: ["ceiling"] },
  domed: { meaning: "A dome", groups: ["ceiling"] },
  peaked: { meaning: "A ceiling that rises to a ridge", groups: ["ceiling"] },
  sloped: { meaning: "A ceiling that rises to one side", groups: ["ceiling"] },
  uneven: { meaning: "A rough or natural ceiling", groups: ["ceiling"] },
  open: {
    meaning: "Not shut or covered; of a ceiling, the sky",
    groups: ["lid", "lock", "bar", "ceiling"],
  },
  covered: { meaning: "A pit under a lid or a false floor", groups: ["lid"] },
  spiked: { meaning: "A pit with spikes at the bottom", synonyms: ["spikes"] },
  flooded: { meaning: "A pit or a passage with water in it" },
  low: { meaning: "An inner wall that one can see and climb over" },
  spiral: { meaning: "Stairs that wind round a post" },
  secret: { meaning: "Made to pass for wall or floor", groups: ["hiding"] },
  concealed: { meaning: "Ordinary, but behind or under something", groups: ["hiding"] },
  locked: { meaning: 'Needs a key, which `locked "iron key"` names', groups: ["lock"] },
  barred: { meaning: "Opens from this side only", groups: ["bar"] },
  stuck: { meaning: "Must be forced" },
  trapped: { meaning: "Has a trap on it" },
  double: { meaning: "Two leaves, and two squares wide" },
  wooden: { meaning: "Made of wood", synonyms: ["wood"], groups: ["material"] },
  iron: { meaning: "Made of iron", groups: ["material"] },
  stone: { meaning: "Made of stone", groups: ["material"] },
  "one-way": { meaning: "Leads from here to there, and not back", synonyms: ["one way", "oneway"] },
  false: { meaning: "Looks like an exit, and leads nowhere" },
  under: { meaning: "Passes beneath the corridors that it crosses" },
  another: { meaning: "A connection of its own, not the far end of one that leads here" },
  hidden: { meaning: "A cave passage that must be searched for" },
  blocked: { meaning: "A cave passage that must be cleared" },
  winding: { meaning: "Meanders between its ends", synonyms: ["twisting", "meandering"] },
  collapsed: { meaning: "A passage that is blocked by rubble", synonyms: ["caved-in"] },
  high: { meaning: "Starts high on the wall", groups: ["place"] },
  floor: { meaning: "Starts in the floor", groups: ["place"] },
  roof: { meaning: "Starts in the roof", groups: ["place"] },
  river: { meaning: "A river runs through it" },
  captioned: { meaning: "With the level's opening words at the head of the GM's map" },
} as const satisfies Record<string, AdjectiveRow>;

export type Adjective = keyof typeof adjectives;
export const ADJECTIVES: Readonly<Record<Adjective, AdjectiveRow>> = adjectives;

/** What follows a clause's word. */
export type ClauseArgument =
  | "length"
  | "size"
  | "number"
  | "points"
  | "position"
  | "word"
  | "target"
  | "stops"
  | "text"
  | "things"
  | "legs"
  | "arrival"
  | "nothing";

export interface ClauseRow extends WordRow {
  readonly takes: ClauseArgument;
  readonly example: string;
}

function clause(
  takes: ClauseArgument,
  example: string,
  meaning: string,
  ...synonyms: string[]
): ClauseRow {
  return { takes, example, meaning, synonyms };
}

export const CLAUSES = {
  at: clause(
    "position",
    "at 10,20",
    "Where its north-west corner is; of an exit, how far along the wall",
  ),
  size: clause(
    "size",
    "size 10x5",
    "East–west by north–south; one number is a square or a diameter",
  ),
  polygon: clause("points", "polygon 0,0 40,0 20,30", "An outline, by its corners"),
  seed: clause("number", "seed 7", "Chooses among the outlines that a cave can have"),
  to: clause(
    "target",
    "to 2",
    "Where it leads: a room, a hall, `outside`, `unexplored` or `nowhere`",
  ),
  via: clause(
    "legs",
    "via north 20 east 30",
    "The corridor: 0 for a shared wall, a length, or legs",
  ),
  width: clause(
    "length",
    "width 10",
    "Of the opening and its corridor; of a band, a ledge or a moat",
  ),
  arrives: clause("arrival", "arrives south at 10", "Where the far end is", "arriving"),
  opens: clause("word", "opens in", "The way that a door swings: `in` or `out`"),
  hinge: clause("word", "hinge west", "The side that a door hangs on", "hinged", "hinges"),
  steps: clause("word", "steps down", "The corridor has steps, `up` or `down` from here"),
  by: clause("word", "by crawl", "How one gets along a cave passage"),
  hours: clause("number", "hours 4", "How long a cave passage takes", "hour"),
  facing: clause("word", "facing north", "The way that it looks; on stairs, the way one walks"),
  turned: clause(
    "number",
    "turned 45",
    "Turned clockwise about its middle, by so many degrees",
    "rotated",
  ),
  around: clause("nothing", "8 around", "Spaces several evenly round the room"),
  along: clause(
    "word",
    "3 along north",
    "Spaces several evenly along a wall; with no count, fills it",
  ),
  from: clause(
    "position",
    "from west to east",
    "Between two walls or corners; a partition also from point to point",
  ),
  count: clause("number", "count 3", "How many, where a bare number could be a size"),
  rows: clause("nothing", "2 rows of 4", "Sets them in rows along the room's length", "row"),
  on: clause("word", "on dais", "The feature that it stands on"),
  beside: clause("word", "beside table", "The feature that it stands next to, and faces"),
  behind: clause("word", "behind counter", "The feature that a creature stands behind"),
  with: clause("things", "with 4 chairs", "What stands beside it, or on it"),
  image: clause(
    "text",
    'image "art/loom.svg"',
    "Your own symbol, from a picture in the dungeon's folder",
  ),
  depth: clause("length", "depth 10", "How far down it goes"),
  height: clause("length", "height 3", "How far up it goes"),
  radius: clause(
    "length",
    "radius 20",
    "How far a light reaches; of anything round, half its size",
  ),
  in: clause("target", "in 3", "The room that this room, or a spot, lies in", "inside", "within"),
  as: clause("target", "as 2", "The entry whose number a hall shows; a mark's letter"),
  patrols: clause(
    "stops",
    "patrols 4 5 7",
    "The rooms that it walks through, in order",
    "patrol",
    "patrolling",
  ),
  grid: clause("length", "grid 70px", "One square of the picture, in pixels"),
  roll: clause("number", "roll 453", "A cave's d4, d6 and d8"),
  cell: clause("points", "cell 2,3", "A cave's column and row in the lattice, from 1,1"),
} as const;
export type Clause = keyof typeof CLAUSES;

/** Words that are the value of a noun or a clause. */
export const VALUES = {
  north: { meaning: "The top of the map", synonyms: ["n", "northern"] },
  east: { meaning: "The right of the map", synonyms: ["e", "eastern"] },
  south: { meaning: "The bottom of the map", synonyms: ["s", "southern"] },
  west: { meaning: "The left of the map", synonyms: ["w", "western"] },
  ne: { meaning: "To the north-east, or that corner", synonyms: ["northeast", "north-east"] },
  se: { meaning: "To the south-east, or that corner", synonyms: ["southeast", "south-east"] },
  sw: { meaning: "To the south-west, or that corner", synonyms: ["southwest", "south-west"] },
  nw: { meaning: "To the north-west, or that corner", synonyms: ["northwest", "north-west"] },
  center: { meaning: "The middle of the room", synonyms: ["centre", "middle", "central"] },
  "in a corner": { meaning: "Together, in whichever corner is free" },
  "in the corners": { meaning: "Shared out among the corners" },
  "in the alcoves": { meaning: "One in each of the room's alcoves" },
  diameter: { meaning: "It is round, and the number is its size", synonyms: ["across"] },
  each: { meaning: "The count after `with` is for every one: `3 tables with 4 chairs each`" },
  up: { meaning: "Towards the surface" },
  down: { meaning: "Away from the surface" },
  out: { meaning: "Swings out of this room" },
  outside: { meaning: "An entrance to the dungeon; a label in quotes may follow" },
  unexplored: { meaning: "Not written yet; a label in quotes may follow" },
  nowhere: { meaning: "A dead end" },
  wall: { meaning: "Starts in the wall, as every exit does unless it says otherwise" },
  walk: { meaning: "A route that one can walk" },
  climb: { meaning: "A route up or down rock with holds" },
  chimney: { meaning: "A route up or down a narrow shaft" },
  traverse: { meaning: "A route sideways along a ledge or a face" },
  crawl: { meaning: "A route on hands and knees" },
  squeeze: { meaning: "A route barely as wide as a body" },
  pitch: { meaning: "A sheer drop that needs a rope" },
  none: { meaning: "No light: the room is dark" },
} as const satisfies Record<string, WordRow>;
