#!/usr/bin/env node
const args = process.argv.slice(2);
const { main } = require("./load.cjs").load(args[0] === "check" ? "check" : undefined);
const isBatch = args[0] === "check" || args[0] === "build";
// Node 20 optimises so eagerly, and inlines so deeply, that a run loses a fifth of its time to it.
// Later engines lack the first flag. Both must come after the bytecode, which is tied to its flags.
if (isBatch && process.versions.v8.startsWith("11.")) {
  // Node's own modules have such bytecode too.
  require("node:child_process");
  if (args[0] === "build") require("node:zlib");
  require("node:v8").setFlagsFromString(
    "--interrupt-budget=600000 --max-inlined-bytecode-size-cumulative=120",
  );
}
void main(args).then(() => {
  // Left to itself, Node would first finish collecting garbage and optimising.
  if (isBatch && !args.includes("--watch"))
    setImmediate(
      () => process.stdout.writableLength + process.stderr.writableLength || process.exit(),
    );
});
