import assert from "node:assert/strict";
import { analyse, type Analysis } from "../../../src/analyse.js";
import { hasErrors, toDiagnostic } from "../../../src/base/diagnostics/diagnostic.js";
import { applyEdits } from "../../../src/base/diagnostics/span.js";
import { Memo } from "../../../src/base/memo.js";
import type { Random } from "../../../src/base/random.js";
import { Refusal } from "../../../src/base/refusal.js";
import { completionsAt } from "../../../src/editor/lsp/complete.js";
import { hoverAt } from "../../../src/editor/lsp/hover.js";
import { outlineOf } from "../../../src/editor/lsp/outline.js";
import { renameEdits } from "../../../src/editor/lsp/rename.js";
import { statsOf } from "../../../src/lint/graph/stats.js";
import { nodeHost } from "../../../src/node/host.js";
import { toJson } from "../../../src/outputs/json/data.js";
import { schemaErrors } from "../../support/schema.js";
import { READER } from "../corpus.js";
import { noteReach } from "../reach.js";

export const DEBRIS = /\bNaN\b|\bundefined\b|\bInfinity\b|\[object /;

export function analysed(source: string, memo?: Memo, reader = READER) {
  const file = { path: "a.md", text: source.replace(/^\ufeff/, "") };
  const analysis = analyse(file, nodeHost(reader), memo);
  for (const { code, message, hint, span } of analysis.findings) {
    assert(
      message && hint && !DEBRIS.test(message + hint),
      `${code} is badly worded: ${message} ${hint}`,
    );
    assert(
      span.start >= 0 && span.start <= span.end && span.end <= span.file.text.length,
      `${code} has no place`,
    );
  }
  return analysis;
}

/** Null for a dungeon with errors. */
export function jsonOf({ findings, dungeon, layout }: Analysis): any {
  if (hasErrors(findings)) return null;
  const text = JSON.stringify(toJson(dungeon, layout), (key, value) => {
    assert(typeof value !== "number" || Number.isFinite(value), `The JSON's ${key} is no number`);
    return value;
  });
  return JSON.parse(text);
}

export function unlessRefused(error: unknown) {
  if (!(error instanceof Refusal)) throw error;
}

function askEditor(analysis: Analysis, random: Random) {
  const [file] = analysis.dungeon.document.files;
  const cursor = { analysis, file, offset: random.int(0, file.text.length) };
  completionsAt(cursor);
  hoverAt(cursor);
  outlineOf(analysis.dungeon, file);
  try {
    applyEdits(renameEdits(cursor, random.pick(["7", "2", "B1", "x y"])));
  } catch (error) {
    unlessRefused(error);
  }
}

export function check(source: string, random: Random, memo: Memo) {
  const analysis = analysed(source, memo);
  noteReach(analysis);
  const json = jsonOf(analysis);
  if (json) {
    assert.deepEqual(schemaErrors(json), []);
    const { loops } = statsOf(analysis.dungeon);
    assert(Number.isInteger(loops) && loops >= 0, `stats counts ${loops} loops`);
  }
  const roll = random.int(0, 99);
  if (roll < 10) askEditor(analysis, random);
  else if (roll < 12) {
    const said = (one: Analysis) => [one.findings.map(toDiagnostic), jsonOf(one)];
    assert.deepEqual(said(analysis), said(analysed(source)), "The memo changes the result");
  } else if (roll < 13 && !source.includes("\r")) {
    const said = (one: Analysis) => [one.findings.map(({ code }) => code), jsonOf(one)];
    const saved = analysed(source.replaceAll("\n", "\r\n"));
    assert.deepEqual(said(saved), said(analysis), "Line ends change the result");
  }
}
