/* Dungeons whose lines start with `F`, for a planted fault, or `T`, for a true sentence. */
import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { analyse } from "../../../src/analyse.js";
import { Memo } from "../../../src/base/memo.js";
import { nodeHost } from "../../../src/node/host.js";

const [host, memo] = [nodeHost(), new Memo()];

/** Each is tried as the only prose of its dungeon. `\n` breaks a line. */
export function sentencesIn(folder: string, label: "F" | "T") {
  const url = new URL(`../../fixtures/errata/${folder}/`, import.meta.url);
  return readdirSync(url)
    .sort()
    .flatMap((name) => {
      const source = readFileSync(new URL(name, url), "utf8");
      const lines = [...source.matchAll(/^([FT]) (.*)$/gm)].filter((line) => line[1] === label);
      return lines.map(({ 2: prose, index }) => ({
        prose,
        text: source.replace(/^[FT] .*$/gm, (_, at) =>
          at === index ? prose.replaceAll("\\n", "\n") : "",
        ),
      }));
    });
}

export function isFaulted(text: string) {
  const { findings } = analyse({ path: "key.md", text }, host, memo);
  expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
  return findings.some(({ code }) => /mismatch|contradicts/.test(code));
}
