import type { BookWord } from "../base/words/book.js";
import type { Say } from "../base/words/words.js";
import type { Fonts } from "../graphics/fonts.js";
import type { PdfOptions } from "../graphics/writers/pdf/options.js";
import type { Folder } from "../host/folder.js";
import type { Layout } from "../layout/layout.js";
import type { Theme } from "../map/draw.js";
import type { MapSupply, RecallMap } from "../map/supply.js";
import type { Dungeon, Entry, Level } from "../model/dungeon.js";
import type { Audience, Plan } from "../plan/plan.js";
import type { Footnotes } from "./footnotes.js";
import type { PageFormat } from "./paper.js";
import type { Palette } from "./style.js";
import type { LineBreaker } from "./text/break-lines.js";

/** What every part of one book is made with. */
export interface BookContext {
  readonly dungeon: Dungeon;
  readonly layout: Layout;
  readonly folder: Folder;
  /** The levels that have a map for an audience. */
  readonly plans: (audience: Audience) => ReadonlyMap<Level, () => Plan>;
  readonly recallMap: RecallMap;
  readonly orderMaps?: MapSupply["order"];
  /** If its pages are for one PDF and nothing else, its maps come recorded. */
  readonly pdf?: PdfOptions;
  readonly format: PageFormat;
  readonly fonts: Fonts;
  readonly theme: Theme;
  readonly palette: Palette;
  /** Of running text, in points. */
  readonly size: number;
  readonly say: Say<BookWord>;
  readonly breakLines: LineBreaker;
  readonly footnotes: Footnotes;
  /** The page of each anchor, counted from 1. It is filled last, so only drawing may read it. */
  readonly pages: Map<string, number>;
  /** The letters that stand for creatures on each level's map. Drawing the map fills it, for the roster after it. */
  readonly initials: Map<Level, Set<string>>;
}

/** The page references of one part, which is set before any page is known. */
export interface Citations {
  /** The room to leave for a page's number. */
  readonly digits: number;
  /** Anchors that are taken to be on the same page, and get no room. */
  readonly near: ReadonlySet<string>;
  /** Gathers every anchor that the part refers to. */
  readonly cited: Set<string>;
}

export function anchorOf(entry: Entry): string {
  return entry.room.id;
}
