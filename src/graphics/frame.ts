/*
 * The display list that every output is made from. In points (1/72 inch), with y running down.
 * It is plain data, which `structuredClone` can copy to another thread.
 */
import type { Box, Size } from "../base/geometry/box.js";
import type { Image } from "../host/image.js";

export interface Frame extends Size {
  /** Painted in order, on a transparent ground. */
  readonly items: readonly Item[];
}

export type Item = Path | Scatter | TextRun | PictureItem | Group | Hotspot;

/** `#rrggbb`. */
export type Colour = string;

export type PathSegment =
  | readonly ["M" | "L", x: number, y: number]
  | readonly ["C", x1: number, y1: number, x2: number, y2: number, x: number, y: number]
  | readonly ["Z"];

export interface Stroke {
  readonly colour: Colour;
  readonly width: number;
  /** Butt and miter unless given. */
  readonly cap?: "round" | "square";
  readonly join?: "round" | "bevel";
  readonly dash?: readonly number[];
}

export interface Paint {
  /** By the non-zero rule, so a hole runs against its outline. */
  readonly fill?: Colour;
  readonly stroke?: Stroke;
  readonly opacity?: number;
}

export interface Path extends Paint {
  readonly type: "path";
  readonly segments: readonly PathSegment[];
}

/** Small drawings of straight strokes, in whole units. Packed, since they cross between threads with each map. */
export interface Motifs {
  /** Letters that no other set has. In a PDF, `I` names the pictures. */
  readonly name: string;
  /** Each stroke's x1, y1, x2, y2. */
  readonly ends: Int8Array;
  /** Where in `ends` each motif starts, and where the last one stops. */
  readonly starts: Uint16Array;
}

/** Motifs in many places, as in hatching. A writer spells each motif once. */
export interface Scatter {
  readonly type: "scatter";
  readonly motifs: Motifs;
  /** How many points the motifs' unit is. */
  readonly unit: number;
  /** For each place: which motif, then x and y in whole units. */
  readonly places: readonly number[];
  readonly stroke: Stroke;
}

/** Text in one face on one line. `x` and `y` are the start of its baseline. */
export interface TextRun {
  readonly type: "text";
  readonly x: number;
  readonly y: number;
  readonly text: string;
  /** The name that `Fonts.face` finds it by. */
  readonly face: string;
  readonly size: number;
  readonly fill: Colour;
  /** Added to the width of each space. */
  readonly wordSpacing?: number;
  /** An outline painted behind the letters, to lift them off a busy ground. */
  readonly halo?: Stroke;
  /** It ends in a hyphen that only breaks a word, which a reader's copy of the text leaves out. */
  readonly hyphenated?: boolean;
  /** Its curly quotes were typed straight, and are copied so. */
  readonly curled?: boolean;
}

export interface PictureItem {
  readonly type: "picture";
  readonly box: Box;
  readonly image: Image;
}

/** Maps x,y to ax + cy + e, bx + dy + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export interface Group {
  readonly type: "group";
  readonly items: readonly Item[];
  readonly transform?: Matrix;
  /** In the coordinates of `items`. */
  readonly clip?: readonly PathSegment[];
  /** Makes it a named layer in SVG. */
  readonly layer?: string;
  /** `data-` attributes in SVG. */
  readonly data?: Readonly<Record<string, string>>;
  /** What it is part of in a tagged PDF. Whatever has no tag is decoration. */
  readonly tag?: StructureTag;
  /** Stands for its items, in a frame that is made for one PDF. */
  readonly recording?: Recording;
}

/** PDF's standard structure types. */
export type StructureRole =
  | `H${1 | 2 | 3 | 4 | 5 | 6}`
  | ("Sect" | "Div" | "P" | "BlockQuote" | "Code" | "Note" | "Link" | "Figure")
  | ("L" | "LI" | "Lbl" | "LBody" | "Table" | "TR" | "TH" | "TD" | "TOC" | "TOCI");

/** One element of a document's structure. Groups that share the object, on any pages, make it up. */
export interface StructureTag {
  readonly role: StructureRole;
  readonly parent: StructureTag | null;
  /** What a figure shows. */
  readonly alt?: string;
}

/** A clickable area, which leads to a named anchor or a web address. */
export interface Hotspot {
  readonly type: "hotspot";
  readonly box: Box;
  readonly to: { readonly anchor: string } | { readonly url: string };
}

/**
 * Items as PDF operators, but for what depends on the rest of the document, such as the codes of
 * its glyphs. So a map can be recorded on another thread, or kept for the next build.
 */
export interface Recording {
  readonly operators: Uint8Array;
  /** Where in `operators` each cue belongs, in order. */
  readonly offsets: readonly number[];
  readonly cues: readonly Cue[];
}

export type Cue =
  /** The font and the glyphs of a run, or the outlines that make its halo. */
  | { readonly type: "glyphs" | "outlines"; readonly run: TextRun }
  | { readonly type: "image"; readonly image: Image }
  | { readonly type: "motifs"; readonly motifs: Motifs }
  | { readonly type: "opacity"; readonly opacity: number }
  | { readonly type: "mark"; readonly tag: StructureTag }
  | { readonly type: "unmark" }
  /** Its box is in the recording's own coordinates. */
  | (Hotspot & { readonly tag: StructureTag | null });
