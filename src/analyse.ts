import type { Fault, Finding } from "./base/diagnostics/fault.js";
import type { SourceFile } from "./base/diagnostics/span.js";
import { Memo } from "./base/memo.js";
import { fontsOf } from "./graphics/author-fonts/fonts-of.js";
import { Folder } from "./host/folder.js";
import type { Host } from "./host/host.js";
import { layOut } from "./layout/lay-out.js";
import { readProse } from "./lint/claims/index.js";
import { lint } from "./lint/lint.js";
import { easeMarkupFaults } from "./lint/markup.js";
import type { RuleContext } from "./lint/rule.js";
import { resolveDungeon } from "./model/resolve.js";
import { parseDocument } from "./syntax/parse.js";

export interface Analysis extends RuleContext {
  /** What it was made on, and what its outputs are made on. */
  readonly host: Host;
  readonly findings: readonly Finding[];
}

/** Everything short of drawing. Pass the same `memo` again to redo only what an edit touched. */
export function analyse(main: SourceFile, host: Host, memo = new Memo()): Analysis {
  const folder = new Folder(host.files);
  const run = (plain: boolean): Analysis => {
    const faults: Fault[] = [];
    const document = parseDocument(main, folder, faults, memo, plain);
    const dungeon = resolveDungeon(document, folder, faults);
    // This fills the wait for the other thread's layout. Past a limit, no rule asks for claims.
    if (memo.laysOutAhead && !faults.some(({ code }) => code === "limit")) readProse(dungeon, memo);
    const layout = layOut(dungeon, faults, memo);
    const fonts = fontsOf(dungeon.settings, folder, host.assets, faults);
    const subject = { dungeon, layout, folder, fonts, memo };
    return { ...subject, host, findings: lint(subject, faults) };
  };
  const analysis = run(false);
  const { document } = analysis.dungeon;
  const findings = easeMarkupFaults(analysis.findings, document, () => run(true).findings);
  memo.sweep();
  return { ...analysis, findings };
}
