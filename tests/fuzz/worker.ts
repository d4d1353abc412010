import { parentPort, workerData } from "node:worker_threads";
import { caseAt, KINDS } from "./cases.js";
import { TARGETS } from "./targets.js";

const { seed, only, end, step, current, tally } = workerData;

for (; current[0] < end; current[0] += step) {
  const { kind, input, random } = caseAt(seed, current[0], only);
  Atomics.add(tally, KINDS.indexOf(kind), 1);
  try {
    await TARGETS[kind](input, random);
  } catch (error) {
    parentPort!.postMessage({
      index: current[0],
      problem: (error as Error).stack!.split("\n").slice(0, 6).join("\n"),
    });
  }
}
