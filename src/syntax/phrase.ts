/* What one statement says, in the author's own units. Code that writes statements makes these. */
import type {
  Adjective,
  Anchor,
  CompassPoint,
  Direction,
  FeatureKind,
  Noun,
  Route,
  Vertical,
} from "../../grammar/vocabulary.js";

/** `'` is feet too, and is kept apart only so that it prints as it was written. */
export type Unit = "ft" | "'" | "m" | "sq" | "px";

/** A plain number is in the dungeon's units. `inches` goes with feet, and shares their sign. */
export type Length =
  number | { readonly amount: number; readonly unit: Unit; readonly inches?: number };

export interface WrittenPosition {
  readonly x: Length;
  readonly y: Length;
}

/** With no `height`, a square or a diameter. */
export interface Extent {
  readonly width: Length;
  readonly height?: Length;
}

/** `2`, `2:14` or `"Guard Room"`. Numbers are as written, not normalised. */
export type RoomMention =
  | { readonly kind: "number"; readonly number: string; readonly level?: string }
  | { readonly kind: "name"; readonly name: string; readonly level?: string };

export type Destination =
  | RoomMention
  | { readonly kind: "outside" | "unexplored"; readonly label?: string }
  | { readonly kind: "nowhere" };

/** An exit's far end has a wall and perhaps an offset; that of a way up or down has a place. */
export interface Arrival {
  readonly wall?: CompassPoint;
  readonly offset?: Length;
  readonly at?: WrittenPosition;
  readonly anchor?: Anchor;
}

/** `via 20` is one leg with no direction. */
export interface WrittenLeg {
  readonly direction?: CompassPoint;
  readonly length: Length;
}

/** One direction of a way up or down. */
export interface TrapdoorWay {
  readonly hidden: "secret" | "concealed" | null;
}

export interface TrapdoorCode {
  readonly up: TrapdoorWay | null;
  readonly down: TrapdoorWay | null;
}

export interface Phrase {
  readonly noun: Noun;
  /** In the order written. A trapdoor's `secret` and `concealed` are in its `code` instead. */
  readonly adjectives?: readonly Adjective[];
  /** The quoted text of a `hall`, `label`, `mark`, `key`, `image` or creature; a light's name; a level's number. */
  readonly text?: string;
  /** What opens it; `adjectives` then has `locked`. */
  readonly key?: string;

  readonly size?: Extent;
  readonly polygon?: readonly WrittenPosition[];
  readonly seed?: number;
  /** `at` with points, and `at north`. An exit's `at` is its `offset`. */
  readonly at?: readonly WrittenPosition[];
  readonly anchor?: Anchor;
  /** A band runs `from` one wall or corner `toward` another. */
  readonly from?: Anchor;
  readonly toward?: Anchor;
  /** A partition's points. */
  readonly line?: readonly WrittenPosition[];
  /** The wall that a strip lies `along`. */
  readonly verge?: CompassPoint;
  readonly facing?: CompassPoint;
  /** In degrees, clockwise. */
  readonly turned?: number;
  /** `8 around`, or with a wall `3 along north`. With no count, there are as many as suit the room. */
  readonly spread?: { readonly count: number | null; readonly wall?: CompassPoint };
  /** How many, where they aren't `spread`; with `rows`, how many in each. */
  readonly count?: number | null;
  readonly rows?: number;
  readonly corners?: "in a corner" | "in the corners" | "in the alcoves";
  readonly on?: FeatureKind;
  readonly beside?: FeatureKind;
  readonly behind?: FeatureKind;
  readonly with?: { readonly noun: FeatureKind; readonly count: number | null };
  /** The count of `with` is for each copy. */
  readonly each?: true;
  /** A mark's own letter, and the path of its picture. */
  readonly letter?: string;
  readonly image?: string;

  /** A ceiling's range runs from `low` to `height`. */
  readonly low?: Length;
  readonly height?: Length;
  readonly depth?: Length;
  readonly radius?: Length;
  readonly elevation?: Length;
  readonly spacing?: Length;

  readonly wall?: CompassPoint;
  readonly offset?: Length;
  /** The offsets after the first, in `at 5 15 25`. */
  readonly further?: readonly Length[];
  /** The end of the wall that `offset` counts from, where it is the far one. */
  readonly backFrom?: Direction;
  readonly via?: readonly WrittenLeg[];
  readonly width?: Length;
  readonly opens?: "in" | "out";
  readonly hinge?: Direction;
  /** Also the way that a `ramp` or a flight of `stairs` leads. */
  readonly steps?: Vertical;
  /** A `passage` that was written as `stairs down east`. */
  readonly stairs?: true;
  readonly by?: Route;
  readonly hours?: number;

  /** A `pit trap` that isn't said to be open or hidden. It keeps those words, and so their hint. */
  readonly calledTrap?: true;

  /** Of stairs and ladders. */
  readonly vertical?: Vertical;
  readonly code?: TrapdoorCode;
  readonly to?: Destination;
  readonly arrives?: Arrival;
  /** Only for a trapdoor that leads both ways: the way down. `to` and `arrives` are then the way up. */
  readonly downTo?: Destination;
  readonly downArrives?: Arrival;

  /** Of creatures: a number or dice, such as `2d4+1`. */
  readonly headcount?: string;
  readonly patrols?: readonly RoomMention[];

  readonly in?: RoomMention;
  readonly as?: RoomMention;
  readonly grid?: Length;
  /** Three digits. */
  readonly roll?: string;
  readonly cell?: { readonly x: number; readonly y: number };
}
