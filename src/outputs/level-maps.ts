/* What the formats that draw each level by itself share. */
import { drawMap, drawSheet, THEME, type MapFrame, type SheetView } from "../map/draw.js";
import type { Level } from "../model/dungeon.js";
import { pixelsOf } from "../model/level-kinds.js";
import type { Plan } from "../plan/plan.js";
import type { BuildJob } from "./job.js";
import { variantOf } from "./names.js";

interface LevelFile {
  readonly level: Level;
  readonly plan: Plan;
  /** The file's name, without its extension. */
  readonly stem: string;
}

/** The levels that this job asks for, planned one at a time. */
export function* levelMaps(job: BuildJob): Generator<LevelFile> {
  const plans = job.maps(job.player ? "player" : "gm");
  let done = 0;
  for (const [level, plan] of plans) {
    job.progress("Drawing maps", done++, plans.size);
    yield { level, plan: plan(), stem: job.levelStem(level) + variantOf(job) };
  }
}

export function viewFor({ fonts, theme, overlay }: BuildJob): SheetView {
  return { fonts, theme: THEME[theme], overlay };
}

/** Pixels a square, for an overlay whose points must be the pixels of its level's image. */
export function overlayPixels(level: Level, job: BuildJob): number | null {
  return job.overlay ? pixelsOf(level) : null;
}

/** Whole squares each way, with the level's origin on a whole square; an image's overlay is the picture's size. */
export function frameOf({ level, plan }: LevelFile, job: BuildJob): MapFrame {
  const square = overlayPixels(level, job);
  return square ? drawMap(plan, { ...viewFor(job), square }) : drawSheet(plan, viewFor(job));
}
