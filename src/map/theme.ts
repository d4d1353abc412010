import { mix } from "../base/colour.js";
import { oncePer } from "../base/once.js";
import type { Colour } from "../graphics/frame.js";
import type { ThemeName } from "../syntax/settings.js";

export interface Theme {
  readonly name: ThemeName;
  /** Behind the furniture, and inside symbols and framed labels. */
  readonly paper: Colour;
  /** `hatched` and `bare` rock is paper; `solid` rock is filled with `wall`. */
  readonly rock: "hatched" | "solid" | "bare";
  readonly floor: Colour;
  readonly wall: Colour;
  /** Symbols and text. */
  readonly ink: Colour;
  /** Destinations, names and other lesser text. */
  readonly muted: Colour;
  readonly grid: Colour;
  /** Cast by the walls on the floor, and mostly transparent. */
  readonly shadow: Colour | null;
  /** Stone and timber, where a symbol needs a middle tone. */
  readonly tint: Colour;
  /** Traps and lights. Dark enough to read in greyscale. */
  readonly accent: Colour;
  readonly water: Colour;
  readonly shore: Colour;
  readonly lava: Colour;
  /** Open ground, and the tufts on it. */
  readonly turf: Colour;
  readonly grass: Colour;
  /** How far a light reaches. */
  readonly glow: Colour;
}

export const THEME: Readonly<Record<ThemeName, Theme>> = {
  ink: {
    name: "ink",
    paper: "#ffffff",
    rock: "hatched",
    floor: "#ffffff",
    wall: "#1b1917",
    ink: "#1b1917",
    muted: "#4a4541",
    grid: "#b9b4ac",
    shadow: "#4a3f2a",
    tint: "#e4e0d8",
    accent: "#b3261e",
    water: "#cfe2ea",
    shore: "#4f7f96",
    lava: "#f6b26b",
    turf: "#edf0e0",
    grass: "#76825a",
    glow: "#f7c948",
  },
  blue: {
    name: "blue",
    paper: "#ffffff",
    rock: "solid",
    floor: "#ffffff",
    wall: "#2f76b5",
    ink: "#1b5a94",
    muted: "#1b5a94",
    grid: "#9cc3e4",
    shadow: null,
    tint: "#d6e7f5",
    accent: "#123f6b",
    water: "#c9e2f6",
    shore: "#2f76b5",
    lava: "#8fb8de",
    turf: "#edf4fb",
    grass: "#6fa3d2",
    glow: "#f7c948",
  },
  plain: {
    name: "plain",
    paper: "#ffffff",
    rock: "bare",
    floor: "#ffffff",
    wall: "#000000",
    ink: "#000000",
    muted: "#404040",
    grid: "#c4c4c4",
    shadow: null,
    tint: "#ffffff",
    accent: "#000000",
    water: "#f1f1f1",
    shore: "#606060",
    lava: "#d9d9d9",
    turf: "#ffffff",
    grass: "#909090",
    glow: "#b0b0b0",
  },
};

export { mix };

/** For the rooms that a detail map shows only as neighbours. */
export const faded = oncePer((theme: Theme): Theme => {
  const solid = theme.rock === "solid";
  const floor = solid
    ? mix(theme.wall, theme.paper, 0.68)
    : theme.rock === "bare"
      ? theme.paper
      : "#f4f2ee";
  const fade = (colour: Colour, share = 0.58): Colour => mix(colour, floor, share);
  return {
    ...theme,
    floor,
    paper: floor,
    wall: solid ? theme.wall : fade(theme.wall, 0.66),
    ink: fade(theme.ink, solid ? 0.4 : 0.56),
    muted: fade(theme.muted),
    accent: fade(theme.ink),
    tint: fade(theme.tint),
    water: fade(theme.water),
    shore: fade(theme.shore),
    lava: fade(theme.lava),
    turf: fade(theme.turf),
    grass: fade(theme.grass),
  };
});
