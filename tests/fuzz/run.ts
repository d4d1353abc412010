// npm run fuzz -- [--runs N] [--seed S] [--from I] [--jobs J] [--kind K] [--reach].
// Each input follows from the seed and its index.
import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { build } from "esbuild";
import { NODE_BUNDLE } from "../../scripts/node-bundle.js";
import { quickened } from "../../scripts/quicken.js";
import { groupBy } from "../../src/base/group.js";
import { caseAt, KINDS } from "./cases.js";
import { GOALS } from "./reach.js";

const FOLDER = "out/fuzz";
/** Each run has its own, so that several can go on at once. */
const WORKER = `${FOLDER}/worker-${process.pid}.js`;
/** An input that takes longer, in milliseconds, counts as a hang. */
const PATIENCE = 60_000;

const text = (value: string) => ({ type: "string", default: value }) as const;
const { values } = parseArgs({
  options: {
    runs: text("10000"),
    seed: text("1"),
    from: text("0"),
    jobs: text("1"),
    kind: text(""),
    reach: { type: "boolean" },
  },
});
const [from, runs, jobs] = [values.from, values.runs, values.jobs].map(Number);
// A slip here would pass for a clean run.
assert(
  [from, runs - 1, jobs - 1].every((one) => Number.isInteger(one) && one >= 0),
  "--from takes a whole number, and --runs and --jobs one above 0.",
);
assert(["", ...KINDS].includes(values.kind), `--kind takes one of ${KINDS.join(", ")}.`);

const finds = new Map<string, number>();
const counters = (length: number) => new Int32Array(new SharedArrayBuffer(4 * length));
/** The inputs of each kind, their time in tenths of a millisecond, and those that reached each goal. */
const [tally, spent, reach] = [KINDS, KINDS, GOALS].map(({ length }) => counters(length));

function report(index: number, problem: string) {
  const signature = problem.split("\n").slice(0, 2).join(" ").replace(/\d+/g, "N").slice(0, 200);
  finds.set(signature, (finds.get(signature) ?? 0) + 1);
  if (finds.get(signature)! > 1) return;
  const { kind, input } = caseAt(values.seed, index, values.kind);
  const path = `${FOLDER}/${values.seed}-${index}.${kind === "import" || kind === "progress" ? "json" : "md"}`;
  writeFileSync(path, input);
  console.log(`${kind} ${path}: ${problem}\n`);
}

/** Runs a stretch of the inputs, and starts a new worker after any input that hangs or kills one. */
async function runShare(start: number, end: number) {
  const current = counters(1);
  for (current[0] = start; current[0] < end; current[0]++) {
    const loaded = counters(1);
    const workerData = {
      seed: values.seed,
      only: values.kind,
      end,
      current,
      loaded,
      tally,
      spent,
      reach,
    };
    const worker = new Worker(`./${WORKER}`, {
      workerData,
      execArgv: [],
      resourceLimits: {
        maxYoungGenerationSizeMb: 192,
        maxOldGenerationSizeMb: 2048,
        stackSizeMb: 1,
      },
    });
    let seen = -1;
    const watchdog = setInterval(() => {
      if (seen !== current[0]) return void (seen = current[0]);
      report(seen, `Input ${seen} hangs.`);
      void worker.terminate();
    }, PATIENCE);
    worker.on("message", ({ index, problem }) => report(index, problem));
    worker.on("error", (error) => {
      // A worker that can't load would be started again for every input.
      if (!loaded[0]) throw error;
      report(current[0], String(error.stack));
    });
    await new Promise((resolve) => worker.on("exit", resolve));
    clearInterval(watchdog);
  }
}

// Otherwise Node drops the code of rare inputs, and compiles it again for each.
setFlagsFromString("--no-flush-bytecode");
mkdirSync(FOLDER, { recursive: true });
const banner = {
  js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
};
const { outputFiles } = await build({
  ...NODE_BUNDLE,
  format: "esm",
  banner,
  entryPoints: ["tests/fuzz/worker.ts"],
  write: false,
});
writeFileSync(WORKER, quickened(outputFiles[0].text));
const startOf = (job: number) => from + Math.round((job * runs) / jobs);
await Promise.all(
  Array.from({ length: jobs }, (_, job) => runShare(startOf(job), startOf(job + 1))),
);
rmSync(WORKER);

const rows = GOALS.map((goal, i) => [...goal.split(": "), reach[i]] as [string, string, number]);
console.log(`Inputs that reached ${values.reach ? "each goal" : "the rarest goals"}:`);
for (const [group, all] of groupBy(rows, ([name]) => name)) {
  const shown = all.toSorted((a, b) => a[2] - b[2]).slice(0, values.reach ? undefined : 4);
  const met = all.filter(([, , times]) => times > 0).length;
  const counts = shown.map(([, name, times]) => `${name} ${times}`).join(", ");
  if (met > 0 || !values.kind) console.log(`  ${group} (${met} of ${all.length}): ${counts}`);
}
const costOf = (i: number) => (spent[i] / 10 / (tally[i] || 1)).toFixed(1);
console.log(`Ran ${KINDS.map((kind, i) => `${tally[i]} ${kind} (${costOf(i)} ms)`).join(", ")}.`);
const { user, system } = process.cpuUsage();
console.log(`That took ${((user + system) / 1000 / runs).toFixed(1)} ms of CPU an input.`);
for (const [signature, times] of finds) console.log(`${times} × ${signature}`);
console.log(`${finds.size} kinds of failure.`);
process.exitCode = finds.size > 0 ? 1 : 0;
