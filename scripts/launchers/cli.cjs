#!/usr/bin/env node
const args = process.argv.slice(2);
const { load, raiseHeapLimit, tune } = require("./load.cjs");
if (args[0] === "build") raiseHeapLimit();
const { main } = load(args[0] === "check" ? "check" : undefined);
const isBatch = args[0] === "check" || args[0] === "build";
if (isBatch) {
  // Node's own modules have bytecode too, which tuning would spoil. Pipes and terminals need `net`.
  for (const name of args[0] === "build" ? ["net", "module", "os", "zlib"] : ["net"])
    require(`node:${name}`);
  tune();
}
void main(args).then(() => {
  // Only the second turn of the loop is sure to come after a signal that was held while writing.
  if (isBatch && !args.includes("--watch")) setImmediate(() => setImmediate(exitIfFlushed));
});

/** Left to itself, Node would first finish collecting garbage and optimising. */
function exitIfFlushed() {
  if (process.stdout.writableLength + process.stderr.writableLength === 0) process.exit();
}
