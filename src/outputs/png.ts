import { tidy } from "../base/units.js";
import { toPng } from "../graphics/writers/png.js";
import { pixelsOf } from "../model/level-kinds.js";
import type { OutputFile } from "./formats.js";
import type { BuildJob } from "./job.js";
import { frameOf, levelMaps } from "./level-maps.js";
import { rasterFor } from "./raster.js";
import { tabletopPictures } from "./tabletop-picture.js";

const USUAL_PIXELS = 70;

export async function write(job: BuildJob): Promise<OutputFile[]> {
  if (job.bare) return writeBare(job);
  const files: OutputFile[] = [];
  for (const map of levelMaps(job)) {
    const [name, frame] = [`${map.stem}.png`, frameOf(map, job)];
    // An overlay must fit the author's own picture.
    const usual = pixelsOf(map.level) ?? USUAL_PIXELS;
    const pixels = rasterFor(frame, usual, name, job);
    files.push({ name, data: await toPng(frame, job.fonts, job.host, pixels) });
  }
  return files;
}

async function writeBare(job: BuildJob): Promise<OutputFile[]> {
  const files: OutputFile[] = [];
  for await (const { name, png, extent, square } of tabletopPictures(job, "-bare.png")) {
    files.push({ name, data: png });
    job.note(
      `${name}: make the page ${extent.width} squares wide and ${extent.height} high. A square is ${tidy(square, 3)} pixels.`,
    );
  }
  return files;
}
