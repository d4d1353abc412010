import { parentPort, workerData } from "node:worker_threads";
import { Memo } from "../../src/base/memo.js";
import type { Random } from "../../src/base/random.js";
import { caseAt, KINDS, type Kind } from "./cases.js";
import { GOALS, reached } from "./reach.js";
import { buildOne } from "./targets/build.js";
import { check } from "./targets/check.js";
import { removeFolder } from "./targets/folder.js";
import { game, resume } from "./targets/games.js";
import { readOne } from "./targets/statement.js";
import { draft, importOne, rewrite } from "./targets/rewrite.js";

/** Each throws if the product misbehaves on the input. */
const TARGETS: Record<Kind, (input: string, random: Random, memo: Memo) => unknown> = {
  statement: readOne,
  check,
  build: buildOne,
  rewrite,
  draft,
  import: importOne,
  progress: resume,
  game,
};

const { seed, only, end, current, loaded, tally, spent, reach } = workerData;
const goals = new Map(GOALS.map((goal, i) => [goal, i]));
const memo = new Memo();
loaded[0] = 1;

for (; current[0] < end; current[0]++) {
  const started = performance.now();
  const { kind, input, random } = caseAt(seed, current[0], only);
  reached.clear();
  try {
    await TARGETS[kind](input, random, memo);
  } catch (error) {
    parentPort!.postMessage({
      index: current[0],
      problem: (error as Error).stack!.split("\n").slice(0, 6).join("\n"),
    });
  }
  Atomics.add(tally, KINDS.indexOf(kind), 1);
  Atomics.add(spent, KINDS.indexOf(kind), Math.round(10 * (performance.now() - started)));
  for (const goal of reached) if (goals.has(goal)) Atomics.add(reach, goals.get(goal)!, 1);
}
removeFolder();
