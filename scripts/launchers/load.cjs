const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

const MAKER = path.join(__dirname, "dungeonkey.engine");

// V8's own check is not enough: patch releases of Node accept each other's bytecode, and crash on it.
const ENGINE = JSON.stringify([process.platform, process.arch, process.versions]);

// Node 20 optimises so eagerly, and inlines so deeply, that a command loses a fifth of its time to it.
// Only flags that are mere thresholds may change while it runs: those for patterns crash it.
const USUAL_FLAGS = "--interrupt-budget=67584 --max-inlined-bytecode-size-cumulative=920";
const TUNED_FLAGS = "--interrupt-budget=600000 --max-inlined-bytecode-size-cumulative=120";
let setFlags;

/** For a process that is ours alone. Later engines have other flags. */
exports.tune = () => {
  if (!process.versions.v8.startsWith("11.3.")) return;
  setFlags = require("node:v8").setFlagsFromString;
  setFlags(TUNED_FLAGS);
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
  await trial(
    run(name, (own, code, filename) => scripts.set(own, new Script(code, { filename })).get(own)),
  );
  for (const [own, script] of scripts) writeFileSync(bytecodeOf(own), script.createCachedData());
  writeFileSync(MAKER, ENGINE);
};
