const { readFileSync } = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

/**
 * Runs a bundle with the bytecode that was saved from a trial run, since compiling would take
 * longer than a small dungeon does. Another version of Node rejects it, and compiles as usual.
 */
module.exports = function load(
  name,
  cachedData = readFileSync(path.join(__dirname, `${name}.bytecode`)),
) {
  const filename = path.join(__dirname, `${name}.bundle`);
  const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
  const bundle = { exports: {} };
  script.runInThisContext()(bundle, require, pathToFileURL(filename).href);
  return { ...bundle.exports, script };
};
