/* Dungeons whose lines start with `F`, for a planted fault, or `T`, for a true sentence. */
import { readdirSync, readFileSync } from "node:fs";
import { analyse } from "../../../src/analyse.js";
import { Memo } from "../../../src/base/memo.js";
import { nodeHost } from "../../../src/node/host.js";

const [host, memo] = [nodeHost(), new Memo()];

/** Each is tried as the only prose of its room, and all the rooms at once. `\n` breaks a line. */
export function judgedIn(source: string) {
  const rooms = source.split(/^(?=#)/m).map((text) => ({
    rest: text.replace(/^[FT] .*\n?/gm, ""),
    lines: [...text.matchAll(/^([FT]) (.*)$/gm)],
  }));
  const turns = Math.max(...rooms.map(({ lines }) => lines.length));
  return Array.from({ length: turns }, (_, turn) => {
    let text = "";
    const tried = rooms.flatMap(({ rest, lines }) => {
      const start = text.length;
      text += rest;
      if (!lines[turn]) return [];
      const [, label, prose] = lines[turn];
      text += `\n${prose.replaceAll("\\n", "\n")}\n\n`;
      return { label, prose, start, end: text.length };
    });
    const { findings } = analyse({ path: "key.md", text }, host, memo);
    const error = findings.find(({ severity }) => severity === "error");
    if (error) throw new Error(error.message);
    const faults = findings.filter(({ code }) => /mismatch|contradicts/.test(code));
    return tried.map(({ label, prose, start, end }) => ({
      label,
      prose,
      messages: faults
        .filter(({ span }) => span.start >= start && span.start < end)
        .map(({ message }) => message),
    }));
  }).flat();
}

/** How many sentences a folder of fixtures has, and those that are judged wrongly. */
export function scoreOf(folder: string) {
  const url = new URL(`../../fixtures/errata/${folder}/`, import.meta.url);
  const judged = readdirSync(url)
    .sort()
    .flatMap((name) => judgedIn(readFileSync(new URL(name, url), "utf8")));
  const [faults, truths] = ["F", "T"].map((one) => judged.filter(({ label }) => label === one));
  return {
    faults: faults.length,
    truths: truths.length,
    missed: faults.filter(({ messages }) => messages.length === 0).map(({ prose }) => prose),
    alarms: truths.filter(({ messages }) => messages.length > 0).map(({ prose }) => prose),
  };
}
