import assert from "node:assert/strict";
import { hasErrors } from "../../../src/base/diagnostics/diagnostic.js";
import type { Random } from "../../../src/base/random.js";
import { parseProgress } from "../../../src/games/maze/progress.js";
import { textsIn } from "../corpus.js";
import { reached } from "../reach.js";
import { command, lay, read, reopened } from "./folder.js";

const [MAZE] = textsIn("tests/fixtures/maze-v1");
const SLIPS = ["", "0", "-1", "99", "1e9", "1.5", "x", "__proto__", "1,,2", "Ogre=", "=2", "漢"];
const MOVES = [
  "explore",
  "explore",
  "explore --rolls 7,11,8 --spotter 1 --rear-guard 0 --cartographer 2",
  "jobs --spotter 1 --cartographer -2",
  "jobs --spotter none",
  "retrace 1",
  "retrace Crypt --cartographer 1",
  "disarm 2",
  "status --level 1",
  "undo",
];
const TYPED = "|Ogre=+1|Imp=-3 gm|-Ann|-Ann, -Bo|delay Ann 7|together Ann, Bo|together all|?";

/** Plays a line, now and then with one word mistyped. True if it was carried out. */
async function play(line: string, random: Random, typed?: string) {
  const args = [...line.split(" "), "--seed", String(random.int(1, 999))];
  if (random.int(0, 5) === 0) args[random.int(2, args.length - 1)] = random.pick(SLIPS);
  const isJson = typed === undefined && random.int(0, 2) === 0;
  const { status, out } = await command(isJson ? [...args, "--json"] : args, typed);
  if (status === 0 && isJson) JSON.parse(out);
  return status === 0;
}

async function move(random: Random, line = random.pick(MOVES)) {
  const isDone = await play(`maze a.md ${line}`, random);
  if (isDone) reached.add(`maze: ${line.split(" ")[0]}`);
  return isDone;
}

/** `progress` is a stored game, perhaps damaged. */
export async function resume(progress: string, random: Random) {
  lay({ "a.md": MAZE, "a.maze.json": progress });
  if (await move(random)) parseProgress(read("a.maze.json"), "a.maze.json");
  else assert.equal(read("a.maze.json"), progress, "maze failed, but wrote");
}

async function grow(from: string, random: Random) {
  const source = read("a.md");
  const flags = random.pick(["", "", " --roll 453", " --roll 111", " --exit 2"]);
  if (!(await play(`caves a.md --from ${from}${flags}`, random)))
    return assert.equal(read("a.md"), source, "caves failed, but wrote");
  assert(!hasErrors(reopened().findings), "caves grew a faulty dungeon");
  reached.add("game: grow");
}

/** `source` is a maze or a cave system. */
export async function game(source: string, random: Random) {
  lay({ "a.md": source });
  const roll = random.int(0, 7);
  if (roll === 0) {
    const dice = [4, 6, 8].map((sides) => random.int(1, sides)).join("");
    const strange = random.pick(["", " --strange a.md"]);
    if (await play(`caves --roll ${random.pick([dice, "333"])}${strange}`, random))
      reached.add("game: roll");
  } else if (roll === 1) {
    const args = `caves -o a.md --force --count ${random.int(1, 9)} --seed ${random.int(1, 1e6)}`;
    await command(args.split(" "));
    assert.deepEqual(reopened().findings, [], "caves wrote a dungeon with faults");
    reached.add("game: count");
    await grow(`C${random.int(1, 4)}`, random);
  } else if (roll === 2) {
    const flags = random.pick(["", " --once", " --poker", " --gm-deck Bo --poker", " --rounds 9"]);
    const lines = random.shuffled([...TYPED.split("|"), ...SLIPS]).slice(0, 8);
    const line = `initiative Ann=+${random.int(0, 30)} Bo=-${random.int(0, 4)} Rats=0${flags}`;
    if (await play(line, random, random.pick([undefined, lines.join("\n")])))
      reached.add("game: initiative");
  } else if (source.includes("lattice")) await grow(String(random.int(1, 3)), random);
  else for (const line of [MOVES[2], undefined, undefined, undefined]) await move(random, line);
}
