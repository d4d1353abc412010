// Runs the bundle that is named on some dungeons, and saves the bytecode of all that they used.
const { rmSync } = require("node:fs");

const bundle = process.argv[2];
const FILES = [
  "samples/nether-sooth.dungeon.md",
  "samples/salt-tomb.dungeon.md",
  "scripts/warm.md",
];

void require("../dist/load.cjs").saveBytecode(bundle, async ({ main }) => {
  for (const file of FILES)
    await main(bundle === "check" ? ["check", file] : ["build", file, "-o", "dist/trial"]);
  rmSync("dist/trial", { recursive: true, force: true });
});
