#!/usr/bin/env node
const args = process.argv.slice(2);
const { load, tune } = require("./load.cjs");
const { main } = load(args[0] === "check" ? "check" : undefined);
const isBatch = args[0] === "check" || args[0] === "build";
if (isBatch) {
  // Node's own modules have bytecode too, which tuning would spoil. Pipes and terminals need `net`.
  for (const name of args[0] === "build" ? ["net", "os", "zlib"] : ["net"]) require(`node:${name}`);
  tune();
}
void main(args).then(() => {
  // Left to itself, Node would first finish collecting garbage and optimising.
  if (isBatch && !args.includes("--watch"))
    setImmediate(
      () => process.stdout.writableLength + process.stderr.writableLength || process.exit(),
    );
});
