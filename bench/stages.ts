import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Memo } from "../src/base/memo.js";
import { analyseSource } from "../src/check.js";
import { toSvg } from "../src/graphics/writers/svg.js";
import { layOut } from "../src/layout/lay-out.js";
import { drawSheet, THEME } from "../src/map/draw.js";
import { nodeHost } from "../src/node/host.js";
import { planLevels } from "../src/plan/make-plan.js";
import { generate } from "./generate.js";
import { qualityOf, type Quality } from "./layout.js";
import {
  CLI,
  dungeonkey,
  execute,
  inTurns,
  median,
  SCRATCH,
  scratch,
  startUp,
  timed,
} from "./measure.js";
import { ratio, report } from "./report.js";
import { trueBook } from "./true-book.js";
import { watabouExport } from "./watabou.js";

const START_UP = "Node's start-up";

function oneLevel(rooms: number, seed = 1): string {
  return generate({ rooms, perLevel: rooms, seed });
}

export function small(): void {
  const file = scratch("small.md", trueBook(20));
  const times = (command: string): [number, number] =>
    inTurns(21, () => timed(() => execute(process.execPath, [CLI, command, file])), startUp);
  ratio("`check`, 20 rooms", ...times("check"), START_UP, "ms", { most: 6.5 });
  ratio("PDF and SVG, 20 rooms", ...times("build"), START_UP, "ms", { most: 17 });
}

export function placing(): void {
  const maps = Array.from({ length: 20 }, (_, seed) =>
    analyseSource(oneLevel(100, seed), nodeHost()),
  );
  const left = [...maps];
  const place = (): number => timed(() => layOut(left.pop()!.dungeon, [], new Memo()));
  ratio("Layout, 100 looped rooms", ...inTurns(maps.length, place, startUp), START_UP, "ms", {
    most: 3,
  });
  const mean = (figure: keyof Quality): number =>
    maps.reduce((sum, map) => sum + qualityOf(map)[figure], 0) / maps.length;
  report("Its crossings", mean("crossings"), "a map", "20 maps", { most: 1 });
  report("Its bends", mean("bends"), "a map", "20 maps");
  report("Its filled area", 100 * mean("filled"), "%", "20 maps");
  const slanted = maps.map((_, seed) =>
    analyseSource(generate({ rooms: 100, seed, diagonals: 0.25 }), nodeHost()),
  );
  const timer = (all: typeof maps): (() => number) => {
    const waiting = [...all];
    return () => timed(() => layOut(waiting.pop()!.dungeon, [], new Memo()));
  };
  const times = inTurns(maps.length, timer(slanted), timer(maps));
  ratio("The same with a quarter of its exits diagonal", ...times, "a square level", "ms", {
    most: 2,
  });
  const [fewer, more] = [100, 1000].map(
    (rooms) => dungeonkey(5, "check", scratch("level.md", oneLevel(rooms))).ms,
  );
  ratio("`check`, 1,000 rooms on one level", more!, fewer!, "100 rooms", "ms", { most: 12 });
}

export function drawing(): void {
  dungeonkey(1, "build", scratch("map.md", oneLevel(100)), "--to", "svg");
  report(
    "SVG of 100 rooms, in `ink`",
    statSync(join(SCRATCH, "out/map-level-1.svg")).size / 1e6,
    "MB",
    "",
    { most: 1.5 },
  );
  const [fewer, more] = [100, 1000].map((rooms) => {
    const { dungeon, layout, fonts } = analyseSource(oneLevel(rooms), nodeHost());
    const draw = (): string => {
      const [plan] = planLevels(dungeon, layout, "gm").values();
      return toSvg(drawSheet(plan!(), { fonts, theme: THEME.ink }), fonts);
    };
    return median(Array.from({ length: 5 }, () => timed(draw)));
  });
  ratio("Drawing 1,000 rooms on one level", more!, fewer!, "100 rooms", "ms", { most: 12 });
}

export function importing(): void {
  const { ms } = dungeonkey(
    5,
    "import",
    scratch("export.json", watabouExport(100)),
    "-o",
    "imported.md",
    "--force",
  );
  ratio(
    "`import`, 100 rooms",
    ms,
    dungeonkey(3, "build", "imported.md").ms,
    "building them",
    "ms",
    { most: 1 },
  );
}

export function caves(): void {
  const [fewer, more] = ["50", "500"].map(
    (count) =>
      dungeonkey(5, "caves", "--count", count, "--seed", "1", "-o", "caves.md", "--force").ms +
      dungeonkey(5, "check", "caves.md").ms,
  );
  ratio("Rolling and checking 500 caves", more!, fewer!, "50 caves", "ms", { most: 10 });

  const text = readFileSync(join(SCRATCH, "caves.md"), "utf8");
  const cave = /C\d+/.exec(
    text.split("### ").findLast((entry) => entry.includes("unexplored"))!,
  )![0];
  const follow = (): number => {
    scratch("grown.md", text);
    return dungeonkey(1, "caves", "grown.md", "--from", cave, "--roll", "453", "--seed", "1").ms;
  };
  const [followed, checked] = inTurns(5, follow, () => dungeonkey(1, "check", "caves.md").ms);
  ratio("Following a lead among 500 caves", followed, checked, "checking them", "ms", { most: 2 });
}
