const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

const MAKER = path.join(__dirname, "dungeonkey.engine");

// V8's own check is not enough: patch releases of Node accept each other's bytecode, and crash on it.
const ENGINE = JSON.stringify([process.platform, process.arch, process.versions]);

/** Where saved bytecode holds the hash of the engine's flags, which must be the present ones. */
const FLAGS_AT = 12;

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
  if (readFileSync(MAKER, "utf8") !== ENGINE)
    return run(name, (_, code, filename) => new Script(code, { filename }));
  let first;
  return run(name, (own, code, filename) => {
    if (!first) return (first = new Script(code, { filename, cachedData: saved(own) }));
    const cachedData = first.cachedDataRejected ? undefined : saved(own);
    // The command tunes the engine after it has started, with flags that don't change bytecode.
    if (cachedData)
      new Script("").createCachedData().copy(cachedData, FLAGS_AT, FLAGS_AT, FLAGS_AT + 4);
    return new Script(code, { filename, cachedData });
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
