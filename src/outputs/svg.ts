import { withPortablePictures } from "../graphics/writers/pictures.js";
import { toSvg } from "../graphics/writers/svg.js";
import type { ViewFor } from "../map/jobs.js";
import type { Level } from "../model/dungeon.js";
import type { OutputFile } from "./formats.js";
import type { BuildJob } from "./job.js";
import { frameOf, levelMaps, overlayPixels, viewFor } from "./level-maps.js";

/** So that the levels' maps can be drawn while the book's text is set. */
export function orderSheets(job: BuildJob): void {
  for (const [level, plan] of job.maps("gm"))
    job.orderMaps?.([{ job: "svg", plan: plan(), view: namedView(level, job) }]);
}

export async function write(job: BuildJob): Promise<OutputFile[]> {
  const files: OutputFile[] = [];
  for (const map of levelMaps(job)) {
    const view = namedView(map.level, job);
    const inPixels = overlayPixels(map.level, job) !== null;
    let data = inPixels ? frameOf(map, job) : job.recallMap("svg", map.plan, view);
    if ("items" in data) {
      const size = { width: Math.round(data.width), height: Math.round(data.height) };
      const options = { title: view.name, pixels: inPixels ? size : undefined };
      const svg = toSvg(await withPortablePictures(data, job.host), job.fonts, options);
      data = new TextEncoder().encode(svg);
    }
    files.push({ name: `${map.stem}.svg`, data });
  }
  return files;
}

function namedView(level: Level, job: BuildJob): ViewFor<"svg"> {
  const name = [job.analysis.dungeon.title, level.name].filter(Boolean).join(" – ");
  return { ...viewFor(job), name };
}
