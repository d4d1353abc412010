// npm run fuzz -- [--runs N] [--seed S] [--from I] [--jobs J] [--kind K]. Each input follows from the seed and its index.
import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { build } from "esbuild";
import { NODE_BUNDLE } from "../../scripts/node-bundle.js";
import { caseAt, KINDS } from "./cases.js";

const FOLDER = "out/fuzz";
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
  },
});
const [from, runs, jobs] = [values.from, values.runs, values.jobs].map(Number);

const finds = new Map<string, number>();
/** The number of inputs of each kind that have been run. */
const tally = new Int32Array(new SharedArrayBuffer(4 * KINDS.length));

function report(index: number, problem: string) {
  const signature = problem.split("\n").slice(0, 2).join(" ").replace(/\d+/g, "N").slice(0, 200);
  finds.set(signature, (finds.get(signature) ?? 0) + 1);
  if (finds.get(signature)! > 1) return;
  const { kind, input } = caseAt(values.seed, index, values.kind);
  const path = `${FOLDER}/${values.seed}-${index}.${kind === "import" || kind === "maze" ? "json" : "md"}`;
  writeFileSync(path, input);
  console.log(`${kind} ${path}: ${problem}\n`);
}

/** Runs every `jobs`th input, and starts a new worker after any input that hangs or kills one. */
async function runShare(start: number) {
  const current = new Int32Array(new SharedArrayBuffer(4));
  for (current[0] = start; current[0] < from + runs; current[0] += jobs) {
    const workerData = {
      seed: values.seed,
      only: values.kind,
      end: from + runs,
      step: jobs,
      current,
      tally,
    };
    const worker = new Worker(`./${FOLDER}/worker.js`, {
      workerData,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: 2048, stackSizeMb: 1 },
    });
    let seen = -1;
    const watchdog = setInterval(() => {
      if (seen !== current[0]) return void (seen = current[0]);
      report(seen, `Input ${seen} hangs.`);
      void worker.terminate();
    }, PATIENCE);
    worker.on("message", ({ index, problem }) => report(index, problem));
    worker.on("error", (error) => report(current[0], String(error.stack)));
    await new Promise((resolve) => worker.on("exit", resolve));
    clearInterval(watchdog);
  }
}

mkdirSync(FOLDER, { recursive: true });
const banner = {
  js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);',
};
await build({
  ...NODE_BUNDLE,
  format: "esm",
  banner,
  entryPoints: ["tests/fuzz/worker.ts"],
  outdir: FOLDER,
});
await Promise.all(Array.from({ length: jobs }, (_, job) => runShare(from + job)));
console.log(`Ran ${KINDS.map((kind, i) => `${tally[i]} ${kind}`).join(", ")}.`);
for (const [signature, times] of finds) console.log(`${times} × ${signature}`);
console.log(`${finds.size} kinds of failure.`);
process.exitCode = finds.size > 0 ? 1 : 0;
