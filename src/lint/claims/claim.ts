/* What a sentence can say of its room, in the map's terms. */
import type { CompassPoint, Vertical } from "../../../grammar/vocabulary.js";
import type { ProseMeasure } from "../prose/sentences.js";

/** An `exit` is any way out. A `neighbour` is a room that is said to lie in some direction. */
export type WayNoun =
  | "door"
  | "gate"
  | "portcullis"
  | "arch"
  | "curtain"
  | "passage"
  | "window"
  | "stairs"
  | "steps"
  | "ramp"
  | "ladder"
  | "trapdoor"
  | "exit"
  | "neighbour";

export type DoorState =
  | "locked"
  | "unlocked"
  | "barred"
  | "stuck"
  | "trapped"
  | "secret"
  | "false"
  | "collapsed"
  | "wooden"
  | "iron"
  | "stone";

export type RoomForm =
  "square" | "rectangular" | "round" | "octagonal" | "hexagonal" | "half round";

/** Offsets in a paragraph's text. */
export interface TextRange {
  readonly start: number;
  readonly end: number;
}

/** "In the north wall", "the north door", "leads north" and "at the north end". */
export interface Bearing extends TextRange {
  readonly point: CompassPoint;
  readonly as: "wall" | "name" | "heading" | "end";
}

/** A room that the prose names. A `reference` is whichever one stands at `start`. */
export interface NamedPlace extends TextRange {
  readonly by: "reference" | "number" | "name" | "outside";
  readonly text: string;
}

export interface WayClaim extends TextRange {
  readonly type: "way";
  readonly noun: WayNoun;
  /** If there are several, as in "runs north and south", any one of them may be the exit's. */
  readonly bearings: readonly Bearing[];
  /** Several are names for one room: "the Crypt (room 5)". */
  readonly targets: readonly NamedPlace[];
  readonly vertical: Vertical | null;
  readonly states: readonly DoorState[];
  /** It is what its clause is about, and leads to nothing that the reader failed to know. */
  readonly isPlain: boolean;
  /** Its target may lie several rooms beyond it: "they flee through the door to room 7". */
  readonly isOnTheWay: boolean;
  /** It is "the" one. */
  readonly isDefinite: boolean;
  /** It is said of them all: "both doors are locked". */
  readonly isOfAll: boolean;
  /** "The front door", which is the one to the outside if the room has such. */
  readonly isEntrance: boolean;
  /** The number in "three windows". */
  readonly count: number | null;
}

export interface CountClaim extends TextRange {
  readonly type: "count";
  readonly count: number;
  /** Null for a noun that the tables lack, which may be a creature's. */
  readonly of: { readonly is: "way" | "thing"; readonly kind: string } | null;
  /** The words after the number. */
  readonly words: readonly string[];
  readonly bearings: readonly Bearing[];
  readonly states: readonly DoorState[];
  /** It may count only some of them. */
  readonly isPartial: boolean;
  /** Nothing puts them here, as in "the pot feeds six goblins", so it can only bear the map out. */
  readonly isStray: boolean;
  /** It says that these are all: "there are three doors", "the six pillars". */
  readonly isTotal: boolean;
  /** "Goblin × 3", whose noun needs no plural. */
  readonly isTimes: boolean;
  /** Whether its sentence presents the room's stock, only puts these somewhere, or does neither. */
  readonly scene: "whole" | "placed" | "none";
  /** "Two doors lead on", which may leave out the way in. */
  readonly isOnward: boolean;
}

interface DepthClaim extends TextRange {
  readonly type: "depth";
  readonly kind: string;
  readonly measure: ProseMeasure;
}

/** The ceiling's. */
interface HeightClaim extends TextRange {
  readonly type: "height";
  /** It is that of something that hangs from the ceiling, which is then no lower. */
  readonly isLeast: boolean;
  readonly measure: ProseMeasure;
}

export interface LightClaim extends TextRange {
  readonly type: "light";
  readonly isLit: boolean;
  /** Null for light of any strength, and for darkness. */
  readonly strength: "bright" | "dim" | null;
}

export interface FormClaim extends TextRange {
  readonly type: "form";
  readonly form: RoomForm;
  readonly isRough: boolean;
}

/** Two sides, or the one figure of "20 feet across". */
export interface SizeClaim extends TextRange {
  readonly type: "size";
  readonly measures: readonly ProseMeasure[];
  /** The first is said to run from north to south. */
  readonly isNorthFirst: boolean;
  /** Otherwise the reader doesn't know its noun, which may be that of something in the room. */
  readonly isOfRoom: boolean;
}

/** "The Reliquary (room 13)". */
export interface NameClaim extends TextRange {
  readonly type: "name";
  readonly name: NamedPlace;
  readonly number: NamedPlace;
}

export type RoomClaim =
  WayClaim | CountClaim | DepthClaim | HeightClaim | LightClaim | FormClaim | SizeClaim | NameClaim;
