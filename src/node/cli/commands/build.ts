import { join } from "node:path";
import type { Command } from "commander";
import { analyse, type Analysis } from "../../../analyse.js";
import { inert } from "../../../base/diagnostics/terminal.js";
import { printText } from "../../../base/diagnostics/text.js";
import { MapMemo } from "../../../map/map-memo.js";
import type { MapSupply } from "../../../map/supply.js";
import { FORMATS } from "../../../outputs/formats.js";
import { produce } from "../../../outputs/produce.js";
import { requestFor, type OutputOptions, type BuildRequest } from "../../../outputs/request.js";
import { PAPERS } from "../../../syntax/paper.js";
import { THEMES } from "../../../syntax/settings.js";
import { readDungeon } from "../../disk/open.js";
import { readSource } from "../../disk/sources.js";
import { writeFiles } from "../../disk/write.js";
import { secondThreadFor } from "../../second-thread.js";
import { progressBar, type ProgressBar } from "../progress.js";
import { recoverAloud } from "../recover.js";
import { describeFailure, stoppedByErrors } from "../report.js";
import type { Shell } from "../shell.js";

interface BuildFlags extends OutputOptions {
  out: string;
  watch?: boolean;
}

export const EXAMPLES = [
  ["build tomb.dungeon.md", "Write out/tomb.pdf and out/tomb-level-1.svg"],
  ["build tomb.dungeon.md --player --to png --pixels 100", "A picture for the players"],
  ["build tomb.dungeon.md --player --reveal 1-4,7", "Only what the players have explored"],
  ["build tomb.dungeon.md --to booklet --theme plain", "Sheets to fold, which save toner"],
  ["build tomb.dungeon.md --to print --paper 6x9in", "The files for a print-on-demand service"],
] as const;

export function define(command: Command, shell: Shell): void {
  command
    .argument("<file>", "the dungeon's main file")
    .option("-o, --out <dir>", "the folder to write to", "out")
    .option("--to <list>", `any of ${FORMATS.join(", ")} (default: pdf,svg)`, (list) =>
      list
        .toLowerCase()
        .split(",")
        .map((name) => name.trim()),
    )
    .option("--player", "write only maps, with the secrets removed")
    .option(
      "--reveal <rooms>",
      "write only player maps of these rooms, such as 1-4,7",
      (list, earlier?: string[]) => [...(earlier ?? []), list],
    )
    .option("--level <level>", "write the maps of one level")
    .option("--bare", "make png the picture of the .dd2vtt, with no title or legend")
    .option("--overlay", "write only maps, with just the numbers and details")
    .option("--paper <paper>", `${PAPERS.join(", ")}, or a size such as 6x9in`)
    .option("--theme <theme>", THEMES.join(", "), (name) => name.toLowerCase())
    .option("--pixels <n>", "pixels a square, for png and uvtt", Number)
    .option("--grey", "make every PDF greyscale")
    .option("--spine <length>", "the book's thickness, for the cover of print")
    .option("--watch", "build again whenever a file of the dungeon changes")
    .action(async (file: string, flags: BuildFlags) => {
      const request = requestFor(flags);
      const bar = progressBar(shell.err);
      if (!flags.watch) {
        recoverAloud(shell, file);
        const [main, host] = readDungeon(shell.cwd, file);
        const thread = await secondThreadFor(main, host);
        try {
          const analysis = analyse(main, host, thread?.memo);
          return await compile(analysis, request, flags.out, bar, shell, thread?.maps);
        } finally {
          thread?.maps.stop();
        }
      }
      const maps = new MapMemo();
      const analysed = (analysis: Analysis): Promise<void> =>
        compile(analysis, request, flags.out, bar, shell, maps);
      // A mistyped name should fail now, not wait for a file that never comes.
      readSource(shell.cwd, file);
      recoverAloud(shell, file);
      const { DungeonWatch } = await import("../../watch.js");
      const failed = (error: unknown): void => shell.err.write(describeFailure(error, shell));
      await new DungeonWatch(shell.cwd, file, { analysed, failed }).refresh();
      shell.err.write("Watching for changes. Press Ctrl+C to stop.\n");
    });
}

async function compile(
  analysis: Analysis,
  request: BuildRequest,
  out: string,
  bar: ProgressBar,
  shell: Shell,
  maps?: MapSupply,
): Promise<void> {
  if (stoppedByErrors(analysis.findings, shell)) return;
  shell.err.write(printText(analysis.findings, shell.err.paint));
  const { files, notes } = await produce(analysis, request, bar.update, maps).finally(bar.clear);
  const writes = files.map(({ name, data }) => ({ path: join(out, name), data }));
  writeFiles(shell.cwd, writes, "output");
  for (const note of notes) shell.err.write(`${shell.err.paint("cyan", "note")}: ${inert(note)}\n`);
  for (const { path } of writes) shell.out.write(`${inert(path)}\n`);
}
