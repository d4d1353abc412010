import type { Box } from "../../geometry/box.js";
import type { Item } from "../../frame/frame.js";
import type { Tag } from "./placer.js";
import type { Obstacle } from "./space.js";

/** A label that belongs on its subject, and stands beside it only if it must. */
export interface Sign extends Tag {
  /** How far it may slide from the subject, in points. */
  readonly slack: number;
  /** Marks the place when the sign can't. */
  readonly standIn?: { readonly items: readonly Item[]; readonly box: Box };
  /** A neighbour's sign is left out rather than moved. */
  readonly optional?: boolean;
  /** What is said of it once it has its place. */
  readonly follower?: (box: Box) => Tag | null;
}

/** What the drawn symbols leave for the labels to do. */
export interface Requests {
  readonly obstacles: Obstacle[];
  readonly signs: Sign[];
  /** Those that give way to the rooms' numbers. */
  readonly lateSigns: Sign[];
  readonly tags: Tag[];
}
