#!/usr/bin/env node
const args = process.argv.slice(2);
const { load, tune } = require("./load.cjs");
const { main } = load(args[0] === "check" ? "check" : undefined);
const isBatch = args[0] === "check" || args[0] === "build";
if (isBatch) {
  // Node's own modules have bytecode too, which tuning would spoil.
  require("node:child_process");
  if (args[0] === "build") require("node:zlib");
  tune();
}
void main(args).then(() => {
  // Left to itself, Node would first finish collecting garbage and optimising.
  if (isBatch && !args.includes("--watch"))
    setImmediate(
      () => process.stdout.writableLength + process.stderr.writableLength || process.exit(),
    );
});
