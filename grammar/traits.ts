/* All that there is to say of a kind of thing. The stages ask these, and never name a feature. */
import type { Drawing } from "./brush.js";
import type { Clause, WordRow } from "./modifiers.js";

/**
 * Where a thing goes when nobody has said: in a corner, against a wall, across from the first
 * door, at the points that quarter the room, near the middle, or anywhere, as if it grew there.
 */
export type Habit = "corner" | "wall" | "head" | "quarter" | "open" | "wild";

/**
 * A `platform` is drawn first, and bears its own measures. Each `liquid` or `gap` runs together
 * with its like, under the walls, and can be bridged. A `terrace` and a `trail` run together too, and
 * are walked on. All but a platform may run on into the rock.
 */
export type Surface = "platform" | "liquid" | "gap" | "debris" | "terrace" | "trail";

/** What stands on a line across a room, or along its wall. */
export interface Partition {
  /** One can see and climb over the rest. */
  readonly stops?: "sight" | "movement";
  /** One can pass through it, so it leaves no gap for a door. */
  readonly opens?: boolean;
  /** How far from a wall it stands, in squares, if it may run along one. */
  readonly offWall?: number;
  /** With no place, it goes all round the room. */
  readonly surrounds?: boolean;
  /** The exit whose noun it shares. */
  readonly writtenAs?: "curtain" | "bars";
}

export interface Traits {
  /** In squares, where the author gives none, when it faces south. It turns with its facing. */
  readonly size: readonly [eastWest: number, northSouth: number];
  readonly habit: Habit;
  /** Several stand in pairs that mirror each other, or close together. Otherwise they keep apart. */
  readonly grouping?: "mirrored" | "huddled";
  /** Ground that it makes. */
  readonly surface?: Surface;
  /** Ground that it would rather stand on than beside, the best first. */
  readonly standsOn?: readonly Surface[];
  /** The features that it would rather stand beside, and face, the best first. */
  readonly standsBy?: readonly string[];
  /** It takes the very middle of the room, and the room's number makes way. */
  readonly central?: boolean;
  /** It covers an area, so a lone number after it could be its size as well as a count. */
  readonly area?: boolean;
  /** It takes up no floor, so other things may stand on it or under it. */
  readonly covering?: boolean;
  /** It hangs on a wall, behind whatever stands before it. */
  readonly hung?: boolean;
  /** With no count, `along` stretches one of it from end to end of the wall. */
  readonly runs?: boolean;
  /** One must get at its front, so unplaced things leave the floor there free if they can. */
  readonly approached?: boolean;
  /** It is lower than a sill. */
  readonly fitsUnderWindow?: boolean;
  /** Along a wall, it leaves space to stand behind it. */
  readonly aisle?: boolean;
  /** With no place, it floats on the room's water, or juts into it from the bank. */
  readonly inWater?: "floats" | "juts";
  /** Ground that was built: its edge is true, and it hides the grid. */
  readonly built?: boolean;
  readonly partition?: Partition;
  /** With no size, it floods the room, or spans a gap from bank to bank. */
  readonly unsized?: "floods" | "spans";
  /**
   * It may be a strip along a wall, or a band from wall to wall; this is its usual width, in squares.
   */
  readonly band?: number;
  /** It goes on from room to room through the passages, as one body. */
  readonly flows?: boolean;
  /** It stands in the room's river, if there is one, and faces downstream. */
  readonly inStream?: boolean;
  /** It goes downhill the way that it faces, which is written `down east`. */
  readonly falls?: boolean;
  /** The floor below shows through it. With no size, it leaves a gallery round the walls. */
  readonly showsBelow?: boolean;
  /** A door may open onto it. */
  readonly underfoot?: boolean;

  readonly draw?: Drawing;
  /**
   * A drawing stays upright, unless it turns to its `facing`: away from the wall, or into it if it
   * is `walked`. `along` and `across` face along its longer side, or across it. One that is
   * `pointing` turns its top to a facing that the author stated.
   */
  readonly turn?: "facing" | "walked" | "along" | "across" | "pointing";
  /** Upright lettering on it: a trap's T, the author's words, a letter for them, or a trapdoor's code. */
  readonly sign?: "warning" | "words" | "letter" | "code";
  /** It is drawn before the things that stand up. */
  readonly low?: boolean;
  /** Labels may lie on it, and keep off its edge only. */
  readonly flat?: boolean;
  /** It belongs to the detail notation, and so to the overlay. */
  readonly detail?: boolean;
  /** A light in its very middle shines from it. */
  readonly holdsLight?: boolean;
  /** It hides what is behind it on a virtual tabletop. It is round, and `inset` squares within its box. */
  readonly blocksSight?: { readonly inset: number };
  /** Players never see it. */
  readonly gmOnly?: boolean;

  /** Messages say "these steps". */
  readonly plural?: boolean;
  /** Prose that gives the depth of a pit may mean this. */
  readonly pitLike?: boolean;
}

/** A feature's noun is the name that it is exported by. */
interface Named extends WordRow, Traits {
  /** A statement, for the manual and the editors. */
  readonly example: string;
  /** Features are listed by this, and then by noun, in the manual and the legend. */
  readonly order: number;
  /** Besides those that every feature takes. */
  readonly clauses?: readonly Clause[];
}

export interface Feature extends Named {
  /** In the legend and the book. */
  readonly name: readonly [en: string, de: string, fr: string, es: string];
  readonly draw: Drawing;
  /** In the legend it is a square, unless it is this many wide, or `long` and lying on its side. */
  readonly sample?: number | "long";
}

/** One that shows the author's own text, and so has no drawing or name. */
export interface TextFeature extends Named {
  readonly sign: "words" | "letter";
}
