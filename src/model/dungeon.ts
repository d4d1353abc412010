/*
 * What the author said, resolved. Positions and sizes are in squares; heights, depths, elevations
 * and radii are in the dungeon's units. Null always means "not stated".
 */
import type { ThingKind } from "../../grammar/things.js";
import type {
  Anchor,
  CavePlace,
  CeilingForm,
  CompassPoint,
  Direction,
  ExitAdjective,
  ExitKind,
  NounOf,
  Route,
  ThingAdjective,
  Vertical,
} from "../../grammar/vocabulary.js";
import type { Span } from "../base/diagnostics/span.js";
import type { Box, Size } from "../base/geometry/box.js";
import type { Point } from "../base/geometry/point.js";
import type { Image } from "../host/image.js";
import type { Document, LevelSection, RoomSection } from "../syntax/document.js";
import type { TrapdoorWay } from "../syntax/phrase.js";
import type { Block, Reference } from "../syntax/prose.js";
import type { Settings } from "../syntax/settings.js";
import type { Statement } from "../syntax/statement.js";

export interface Dungeon {
  readonly title: string;
  readonly settings: Settings;
  readonly document: Document;
  /** In file order, like the lists below. There is always one. */
  readonly levels: readonly Level[];
  readonly entries: readonly Entry[];
  readonly rooms: readonly Room[];
  readonly connections: readonly Connection[];
  /** What the players can come to know without finding a secret. */
  readonly discovery: {
    /** The rooms and halls on the players' maps. */
    readonly known: ReadonlySet<Room>;
    /** For each of the other rooms, the way by which it is first reached. */
    readonly foundBy: ReadonlyMap<Room, Connection>;
    /** The levels that only secret ways reach. */
    readonly secretLevels: ReadonlySet<Level>;
  };
  /** The references in the prose that lead somewhere. */
  readonly references: ReadonlyMap<Reference, Entry>;
  /** A statement or a target was lost to an error, so rules about the whole graph must keep quiet. */
  readonly incomplete: boolean;
}

export interface Level {
  readonly id: string;
  /** Its heading as plain text; null where the dungeon names no levels. */
  readonly name: string | null;
  readonly section: LevelSection | null;
  readonly map: LevelMap;
  /** Its own over the dungeon's. `floor` is the level's elevation. */
  readonly defaults: Details;
  /** The shortest corridor that the layout chooses. */
  readonly spacing: number;
  /** Its rooms share walls, and stand in the air. */
  readonly building: boolean;
  /** Its rooms stand on open ground, and its corridors are paths. */
  readonly outdoors: boolean;
  readonly entries: readonly Entry[];
  readonly rooms: readonly Room[];
}

export type LevelMap =
  | { readonly kind: "plan" | "maze" | "unmapped" }
  /** A square is `pixels` wide, and the picture's corner is at 0,0. `image` is null if unusable. */
  | {
      readonly kind: "image";
      readonly image: Image | null;
      readonly pixels: number;
      readonly statement: Statement;
    }
  /** `caption` is the prose that stands at the head of the GM's map. */
  | {
      readonly kind: "lattice";
      readonly size: Size;
      readonly caption: readonly Block[];
      readonly statement: Statement;
    };

/** One numbered part of the key. */
export interface Entry {
  readonly level: Level;
  readonly section: RoomSection;
  /** Every entry has one, even with no `map` block. */
  readonly room: Room;
}

export interface Room {
  /** `1:2`; for halls and unnumbered rooms, the level and the name. Unique, and kept by unrelated edits. */
  readonly id: string;
  readonly level: Level;
  /** The entry whose block declares it. */
  readonly entry: Entry;
  readonly hall: boolean;
  /** As printed; null for halls and unnumbered rooms. */
  readonly number: string | null;
  readonly name: string;
  /** The name of the `hall` that is this entry's shape. */
  readonly alias: string | null;
  /** For a hall with `as 2`, the entry whose number it shows. */
  readonly shows: Entry | null;
  readonly site: Site;
  /** What its own block says, and its spots' blocks. */
  readonly details: Details;
  /** With implied far ends, and with what its spots say. */
  readonly things: readonly Thing[];
  /** Every end in its walls, written or implied, and those of its spots. */
  readonly exits: readonly Exit[];
  readonly keys: readonly { readonly name: string; readonly statement: Statement }[];
  /** Those of its own block: a spot keeps its own. */
  readonly creatures: readonly Creature[];
  /** In a maze, it is found last. */
  readonly prize: boolean;
  readonly river: boolean;
  /** It runs round this room and those that share its walls. */
  readonly moat?: {
    readonly width: number;
    readonly depth: number | null;
    readonly statement: Statement;
  };
  /** Its shape's statement, else its heading. */
  readonly span: Span;
}

/** Where a room is on its level's map. */
export type Site =
  /** The first shape's box starts at 0,0; `at` pins that corner in level coordinates. */
  | {
      readonly kind: "shapes";
      readonly shapes: readonly [Shape, ...Shape[]];
      readonly at: Point | null;
      /** Degrees clockwise, from 0 up to 360. If it is turned, `at` pins the box round all of it. */
      readonly turned: number;
      /** It stands in `host`, and turns with it. Its place counts from that room's corner, and pins nothing. */
      readonly within?: {
        readonly host: Room;
        readonly at: Point | null;
        readonly anchor: Anchor | null;
      };
    }
  /** A place in `host`, which is no spot itself. */
  | {
      readonly kind: "spot";
      readonly host: Room;
      readonly placement: Placement;
      readonly statement: Statement;
    }
  /** The centre of its number on the level's image. */
  | { readonly kind: "point"; readonly at: Point; readonly statement: Statement }
  /** On a lattice; cells count from 1,1. `roll` is three digits. */
  | {
      readonly kind: "cell";
      readonly cell: Point;
      readonly roll: string | null;
      readonly statement: Statement;
    }
  | { readonly kind: "none" };

export interface Shape {
  readonly form:
    "rectangle" | "round" | "octagonal" | "hexagonal" | "half round" | "polygon" | "cave";
  readonly cut: boolean;
  /** From the corner of the room's first shape. */
  readonly box: Box;
  /** The corners of a polygon, a hexagon or a half round, in the same coordinates as `box`. */
  readonly points: readonly Point[];
  readonly seed: number | null;
  /** Null for the default shape of a room that states none. */
  readonly statement: Statement | null;
}

export interface Details {
  /** A range runs from `low` to `height`. The open sky has neither. */
  readonly ceiling: {
    readonly height: number | null;
    readonly low: number | null;
    readonly form: CeilingForm | "open";
    readonly statement: Statement;
  } | null;
  /** A radius of 0 is `light none`. Sources drawn in place are things as well. */
  readonly light: { readonly radius: number; readonly statement: Statement } | null;
  readonly floor: { readonly elevation: number; readonly statement: Statement } | null;
}

export type Placement =
  | { readonly kind: "free" }
  /** The corner of each copy's box, from that of the room's first shape or the level's image. */
  | { readonly kind: "points"; readonly points: readonly Point[] }
  | { readonly kind: "anchor"; readonly anchor: Anchor }
  | { readonly kind: "around"; readonly count: number }
  | { readonly kind: "along"; readonly count: number; readonly wall: Direction }
  /** One thing from end to end of a wall, broken where something is in its way. */
  | { readonly kind: "run"; readonly wall: Direction }
  /** `count` is of them all. */
  /** With `fills`, no count was given, and those that have no clear place are left out. */
  | {
      readonly kind: "rows";
      readonly count: number;
      readonly rows: number;
      readonly fills?: boolean;
    }
  | GroupPlacement
  | LinePlacement
  | BandPlacement
  /** Water with no size. */
  | { readonly kind: "flood" };

/** Ground that takes its shape from the room's walls. */
export type BandPlacement =
  /** With no ends, it joins the room's river passages, or crosses the room. */
  | {
      readonly kind: "band";
      readonly ends: readonly [Anchor, Anchor] | null;
      readonly width: number | null;
    }
  | { readonly kind: "verge"; readonly wall: Direction; readonly width: number | null };

/** A partition's line: by its points, between two walls or corners, along one wall, or all round. */
export type LinePlacement = { readonly kind: "line" } & (
  | { readonly through: readonly Point[] }
  | { readonly ends: readonly [Anchor, Anchor] }
  | { readonly wall: Direction }
  | { readonly allRound: true }
);

/** Several, or one that is placed by another. The layout finds their places. */
export interface GroupPlacement {
  readonly kind: "group";
  readonly count: number;
  readonly near: Anchor | Point | "in a corner" | "in the corners" | null;
  readonly on: ThingKind | null;
  readonly beside: ThingKind | null;
}

export type { Vertical, TrapdoorWay };

/** Whatever stands in a room: a feature, a way up or down, or a placed light. */
export interface Thing {
  /** Unique, and kept by edits to other rooms. */
  readonly id: string;
  /** Never a spot: see `owner`. */
  readonly room: Room;
  /** The room or spot whose block says it. */
  readonly owner: Room;
  readonly kind: ThingKind;
  readonly adjectives: ReadonlySet<ThingAdjective>;
  /** The name of the key that opens it. */
  readonly key: string | null;
  /** Of a `label` or a `mark`; any other feature's name, which only the GM sees. */
  readonly text: string | null;
  /** A mark's own letter or picture, where the author chose one. */
  readonly letter?: string;
  readonly image?: Image;
  readonly size: Size | null;
  /** Corners, from the corner of its own box. */
  readonly polygon: readonly Point[] | null;
  readonly placement: Placement;
  readonly facing: CompassPoint | null;
  /** Degrees clockwise, besides its room's turn. */
  readonly turned: number;
  readonly depth: number | null;
  readonly height: number | null;
  /** A light's. */
  readonly radius: number | null;
  /** Set for the ways that it leads, even with no target. Only a trapdoor has both. */
  readonly up: TrapdoorWay | null;
  readonly down: TrapdoorWay | null;
  /** Whether steps climb or descend the way that they face, where the author said. They lead to no other room. */
  readonly flight?: Vertical;
  readonly links: readonly Link[];
  /** Players who stand in its room don't see it on their map. */
  readonly unseen: boolean;
  /** A far end that nobody wrote; `statement` is then the near end's. */
  readonly implied: boolean;
  readonly statement: Statement;
}

/** A monster or a band of them, or someone to talk to. For the game master alone. */
export interface Creature {
  readonly kind: NounOf<"creature">;
  readonly name: string;
  /** A number or dice. */
  readonly count: string;
  /** The room, hall or spot whose block says it. */
  readonly room: Room;
  readonly placement: Placement;
  /** The feature of its room that places it instead. */
  readonly landmark: {
    readonly relation: "on" | "beside" | "behind";
    readonly kind: ThingKind;
  } | null;
  /** In order, each with where it is named. */
  readonly patrols: readonly { readonly room: Room; readonly span: Span }[];
  readonly statement: Statement;
}

export type Target =
  /** `room` is never a spot; `named` is the room or spot that the author wrote, at `span`. */
  | { readonly kind: "room"; readonly room: Room; readonly named: Room; readonly span: Span }
  | { readonly kind: "outside" | "unexplored"; readonly label: string | null }
  | { readonly kind: "nowhere" }
  /** No `to`: a false door, or one left dangling. */
  | { readonly kind: "none" }
  /** The target had an error, which is already reported. */
  | { readonly kind: "broken" };

/** One end of a corridor. */
export interface Exit {
  readonly corridor: Corridor;
  /** Never a spot: see `owner`. */
  readonly room: Room;
  readonly owner: Room;
  /** An implied end is a `passage`; it repeats `secret`, `concealed` or `hidden` from the written one. */
  readonly kind: ExitKind;
  readonly adjectives: ReadonlySet<ExitAdjective>;
  readonly key: string | null;
  readonly opens: "in" | "out" | null;
  /** The side that a door hangs on. */
  readonly hinge: Direction | null;
  readonly steps: Vertical | null;
  readonly place: CavePlace;
  /** Stated here, by its first leg, or by `arrives` at the other end. */
  readonly wall: CompassPoint | null;
  /** From the wall's north or west end to the opening's near edge. */
  readonly offset: number | null;
  /** Players who stand in its room see only wall here. */
  readonly unseen: boolean;
  /** Null for an end that nobody wrote. */
  readonly statement: Statement | null;
}

/** `direction` is null for `via 20`, which runs straight out of the wall. A diagonal's length is the squares that it crosses. */
export interface Leg {
  readonly direction: CompassPoint | null;
  readonly length: number;
}

/** A way through a wall, or a window. `from` is the end that was written first. */
export interface Corridor {
  readonly type: "corridor";
  /** Unique, and kept by edits to other rooms. */
  readonly id: string;
  readonly from: Exit;
  /** Set just when the target is a room. */
  readonly to: Exit | null;
  readonly target: Target;
  /** As written at the end `origin`, and walked from there. */
  readonly via: { readonly legs: readonly Leg[]; readonly origin: "from" | "to" } | null;
  readonly width: number;
  readonly route: Route | null;
  readonly hours: number | null;
  readonly river: boolean;
  /** `steps` are a clause of another exit; `direction` is the way that it leads from `from`. */
  readonly flight: {
    readonly kind: "steps" | "stairs" | "ramp";
    readonly direction: Vertical;
  } | null;
}

/** A way up or down, or a feature with `to`. `from` is the end that was written first. */
export interface Link {
  readonly type: "link";
  readonly id: string;
  readonly from: Thing;
  /** Null unless the target is a room; a feature has a far end only if that room writes one. */
  readonly to: Thing | null;
  readonly target: Target;
  /** The way that it leads from `from`; null for a feature. */
  readonly direction: Vertical | null;
  /** Whether one can go from `from` to the target, and back. */
  readonly forward: boolean;
  readonly backward: boolean;
}

export type Connection = Corridor | Link;
