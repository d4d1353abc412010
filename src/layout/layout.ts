/* Where everything lies, in squares and level coordinates, by the ids of the model. */
import type { Direction } from "../../grammar/vocabulary.js";
import type { Box } from "../geometry/box.js";
import type { Point } from "../geometry/point.js";
import type { Region } from "../geometry/region.js";
import type { Corridor } from "../model/dungeon.js";

/** After a fault it is partial: whatever couldn't be placed is absent. */
export interface Layout {
  /** The rooms and halls that have shapes. */
  readonly rooms: ReadonlyMap<string, PlacedRoom>;
  /** The square that each spot marks, in a room or on an image. */
  readonly spots: ReadonlyMap<string, Box>;
  readonly corridors: ReadonlyMap<string, PlacedCorridor>;
  /** The far ends of corridors that come from another level or from off the map, each as a stub. */
  readonly arrivals: ReadonlyMap<string, PlacedCorridor>;
  readonly things: ReadonlyMap<string, PlacedThing>;
}

export interface PlacedRoom {
  /** The corner of its first shape: what `at` would say. */
  readonly origin: Point;
  /** Around all of its shapes. */
  readonly box: Box;
  /** Without the mouths of its corridors. */
  readonly floor: Region;
}

export interface Opening {
  readonly wall: Direction;
  /** What `at` would say. */
  readonly offset: number;
  /** Where the corridor's two sides meet the outline; the north or west one first. */
  readonly jambs: readonly [Point, Point];
}

export interface PlacedCorridor {
  /** False where the search gave up: `path` is then a straight line, to be drawn dashed. */
  readonly routed: boolean;
  /** The centre line from outline to outline, `from` first. Two equal points for a shared wall. */
  readonly path: readonly Point[];
  readonly from: Opening;
  /** Null for a stub. */
  readonly to: Opening | null;
  /** The ids of the corridors that it passes under. */
  readonly under: readonly string[];
  /** What `via` would say; null if it isn't routed. */
  readonly via: Corridor["via"];
}

export interface PlacedThing {
  /** One for each copy. A flood has its room's box. */
  readonly boxes: readonly Box[];
  /** Stated, or chosen: the way one walks on stairs, the way a statue looks. */
  readonly facing: Direction;
}
