const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { runInNewContext, Script } = require("node:vm");

const MAKER = path.join(__dirname, "dungeonkey.engine");

// V8's own check is not enough: patch releases of Node accept each other's bytecode, and crash on it.
const ENGINE = JSON.stringify([process.platform, process.arch, process.versions]);

/**
 * V8's flags as Node 20 sets them, and as they suit a command that ends within seconds. Only those
 * that decide how soon or how hard V8 works may change while it runs: `--regexp-tier-up` crashes it.
 */
const FLAGS = {
  // It compiles too eagerly, and optimises too thoroughly.
  "interrupt-budget-factor-for-feedback-allocation": [8, 30],
  "interrupt-budget": [67584, 200000],
  "max-bytecode-size-for-early-opt": [81, 0],
  "max-inlined-bytecode-size-cumulative": [920, 120],
  "turbo-loop-peeling": [true, false],
  // A function that the saved bytecode calls hot needn't wait for a batch to fill.
  "baseline-batch-compilation-threshold": [4096, 0],
  // The display list has more than four kinds of item.
  "max-valid-polymorphic-map-count": [4, 10],
  // Most patterns run a few times, and take longer to compile than to run.
  "regexp-tier-up-ticks": [1, 50],
  "regexp-peephole-optimization": [true, false],
  // A layout's points and boxes live long, so it would put each map's straight in the old space too.
  "allocation-site-pretenuring": [true, false],
  // The exit would wait for a collection that began when the work was over.
  "incremental-marking-task": [true, false],
};
const spelt = (name, value) =>
  typeof value === "number" ? `--${name}=${value}` : `--${value ? "" : "no-"}${name}`;
const [USUAL_FLAGS, TUNED_FLAGS] = [0, 1].map((column) =>
  Object.entries(FLAGS)
    .map(([name, values]) => spelt(name, values[column]))
    .join(" "),
);
/** Later engines have other flags. */
const IS_TUNABLE = process.versions.v8.startsWith("11.3.");
let setFlags;

/**
 * V8's first limit on the heap is so low that even a small build stops to collect. A collection
 * sets the next limit, and is cheapest while the heap is empty. This one sets it near 200 MB.
 */
exports.raiseHeapLimit = () => {
  if (!IS_TUNABLE) return;
  const { setFlagsFromString } = require("node:v8");
  setFlagsFromString("--expose-gc --heap-growing-percent=6000");
  runInNewContext("gc()");
  setFlagsFromString("--no-expose-gc --heap-growing-percent=0");
};

/** For a process that is ours alone. */
exports.tune = () => {
  if (!IS_TUNABLE) return;
  setFlags = require("node:v8").setFlagsFromString;
  setFlags(TUNED_FLAGS);
};

/** For when two threads of ours are busy. With no core to spare, the collector's helpers only delay it. */
exports.shareCores = () => {
  if (require("node:os").availableParallelism() < 4) setFlags?.("--no-parallel-scavenge");
};

const bytecodeOf = (name) => path.join(__dirname, `${name}.bytecode`);

/** Runs a bundle, and later each part that it asks for. `scriptOf` compiles one. */
function run(name, scriptOf) {
  const filename = path.join(__dirname, `${name}.bundle`);
  const bundle = { exports: {} };
  const start = scriptOf(name, readFileSync(filename, "latin1"), filename).runInThisContext();
  start(bundle, require, pathToFileURL(filename).href, (part) => run(part, scriptOf));
  return bundle.exports;
}

/**
 * Runs a bundle. Compiling takes longer than a small dungeon does, so the engine that built the
 * package starts from saved bytecode. Any other compiles as usual.
 */
exports.load = (name = "dungeonkey") => {
  const isMaker = readFileSync(MAKER, "utf8") === ENGINE;
  return run(name, (own, code, filename) => {
    // V8 takes bytecode only under the flags that it was made with.
    setFlags?.(USUAL_FLAGS);
    const script = new Script(code, { filename, cachedData: isMaker ? saved(own) : undefined });
    setFlags?.(TUNED_FLAGS);
    return script;
  });
};

/** A part that no trial used has none. */
function saved(name) {
  return existsSync(bytecodeOf(name)) ? readFileSync(bytecodeOf(name)) : undefined;
}

/** Saves the bytecode of every function that `trial` makes the program and its parts use. */
exports.saveBytecode = async (name, trial) => {
  const scripts = new Map();
  // The bytecode also tells which functions grew hot, and that depends on the flags.
  exports.tune();
  await trial(
    run(name, (own, code, filename) => scripts.set(own, new Script(code, { filename })).get(own)),
  );
  setFlags?.(USUAL_FLAGS);
  for (const [own, script] of scripts) writeFileSync(bytecodeOf(own), script.createCachedData());
  writeFileSync(MAKER, ENGINE);
};
