import { PAPERS } from "../paper.js";
import { APPENDICES, THEMES } from "../settings.js";

export interface FrontMatterKey {
  readonly meaning: string;
  /** The words that it takes, where they are few. */
  readonly values?: readonly string[];
  readonly example: string;
}

export const UNITS = ["ft", "m"] as const;
export const RULES = ["5e", "ose"] as const;
export const KEYINGS = ["headings", "list"] as const;
export const DIALECTS = ["homebrewery", "obsidian", "commonmark"] as const;
export const LABELS = ["names", "light"] as const;
export const SEVERITIES = ["off", "hint", "warning", "error"] as const;

const KEYS = {
  title: { meaning: "The dungeon's title", example: "The Salt Tomb" },
  author: { meaning: "Who wrote it, for the title block and the PDF", example: "Your Name" },
  authors: { meaning: "Several authors", example: "[One Name, Another Name]" },
  lang: { meaning: "The language of the prose, for hyphenation and printed words", example: "de" },
  units: { meaning: "The unit of bare numbers and of the output", values: UNITS, example: "m" },
  grid: { meaning: "The size of one square", example: "10" },
  rules: { meaning: "The preset for the radii of named lights", values: RULES, example: "ose" },
  lights: { meaning: "Your own named lights, with their radii", example: "{candle: 20}" },
  include: { meaning: "Files or globs whose text is appended", example: "rooms/*.md" },
  rooms: {
    meaning: 'What else is a room: `list`, `"###"` or `{under: Heading}`',
    values: KEYINGS,
    example: "list",
  },
  dialect: {
    meaning: "The tool that the text was written for",
    values: DIALECTS,
    example: "obsidian",
  },
  breaks: {
    meaning: "Whether every line break prints",
    values: ["true", "false"],
    example: "true",
  },
  words: { meaning: "Replacements for printed words", example: "{room: chamber}" },
  paper: { meaning: "The book's paper, or a size such as 6x9in", values: PAPERS, example: "a4" },
  theme: { meaning: "The look of the maps", values: THEMES, example: "blue" },
  exits: {
    meaning: "Adds a line of exits to each entry",
    values: ["true", "false"],
    example: "true",
  },
  labels: { meaning: "What else the maps show", values: LABELS, example: "[names, light]" },
  fonts: { meaning: "Font files for other scripts", example: "[fonts/script.ttf]" },
  appendix: {
    meaning: "Table aids, or the side view, to add to the book",
    values: APPENDICES,
    example: "[maze]",
  },
  lint: {
    meaning: "Each rule's severity, and `strict: true`",
    example: "{strict: true, empty-room: off}",
  },
  dungeonkey: { meaning: "The version of the language", values: ["1"], example: "1" },
} satisfies Record<string, FrontMatterKey>;

const DESIGN = {
  subtitle: { meaning: "A line below the title", example: "An adventure for levels 2–4" },
  cover: { meaning: "A picture for the front cover, or map", example: "art/cover.jpg" },
  "back-cover": { meaning: "A picture for the back cover", example: "art/back.jpg" },
  credits: { meaning: "Markdown for the page after the title", example: "Text © Wick Press." },
  margins: { meaning: "The book's margins", example: "{inner: 0.75in, outer: 0.5in}" },
  style: { meaning: "The book's fonts, colour and columns", example: "{size: 10pt, columns: 1}" },
} satisfies Record<string, FrontMatterKey>;

export type DesignKey = keyof typeof DESIGN;
export type SettingKey = keyof typeof KEYS;

/** The keys that other tools may use in their own way, so that no fault in them is more than a hint. */
export const DESIGN_KEYS: ReadonlyMap<string, FrontMatterKey> = new Map(Object.entries(DESIGN));

/** What the main file's front matter may say. */
export const FRONT_MATTER_KEYS: ReadonlyMap<string, FrontMatterKey> = new Map(
  Object.entries({ ...KEYS, ...DESIGN }),
);
