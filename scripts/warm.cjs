// node scripts/warm.cjs BUNDLE ARG…: runs a command on samples, and saves the bytecode of all that it used.
const { writeFileSync } = require("node:fs");

async function warm(bundle, ...args) {
  const { main, script } = require("../dist/load.cjs")(bundle, Buffer.alloc(0));
  for (const name of ["nether-sooth", "salt-tomb"])
    await main([...args, `samples/${name}.dungeon.md`]);
  writeFileSync(`dist/${bundle}.bytecode`, script.createCachedData());
}

void warm(...process.argv.slice(2));
