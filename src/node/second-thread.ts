import { availableParallelism } from "node:os";
import type { SourceFile } from "../base/diagnostics/span.js";
import type { Memo } from "../base/memo.js";
import { sum } from "../base/sum.js";
import { Folder } from "../host/folder.js";
import type { Host } from "../host/host.js";
import { readFrontMatter } from "../syntax/front-matter/read.js";
import { readIncludes } from "../syntax/include.js";
import type { MapWorker } from "./map-worker.js";

/** With fewer `map` blocks, a second thread takes longer to warm up than it saves. */
const BLOCKS_FOR_THREAD = 250;

/** Starts one for a large dungeon. The analysis takes its layout from `memo`, and the build its `maps`. */
export async function secondThreadFor(
  main: SourceFile,
  host: Host,
): Promise<{ memo: Memo; maps: MapWorker } | undefined> {
  const included = main.text.includes("include")
    ? readIncludes(main, readFrontMatter(main, []), new Folder(host.files), [])
    : [];
  const files = [main, ...included.map(({ file }) => file)];
  const blocks = sum(files.map(({ text }) => text.match(/[`~]{3} ?map\b/gi)?.length ?? 0));
  if (blocks < BLOCKS_FOR_THREAD || availableParallelism() < 2) return undefined;
  const memo = new (await import("./layout-ahead.js")).LayoutAhead(main, included);
  const { MapWorker } = await import("./map-worker.js");
  try {
    return { memo, maps: new MapWorker(memo.order) };
  } catch {
    // A sandbox may forbid threads, or have none left, and the build needs none.
    return undefined;
  }
}
