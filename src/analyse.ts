import type { Fault, Finding } from "./diagnostics/fault.js";
import type { SourceFile } from "./diagnostics/span.js";
import { Folder, type SizedReader } from "./files/folder.js";
import { layOut } from "./layout/lay-out.js";
import { lint } from "./lint/lint.js";
import type { Subject } from "./lint/rule.js";
import { resolveDungeon } from "./model/resolve.js";
import { Memo } from "./support/memo.js";
import { parseDocument } from "./syntax/parse.js";

export interface Analysis extends Subject {
  readonly findings: readonly Finding[];
}

/** Everything short of drawing. Pass the same `memo` again to redo only what an edit touched. */
export function analyse(main: SourceFile, reader: SizedReader, memo = new Memo()): Analysis {
  const faults: Fault[] = [];
  const folder = new Folder(reader);
  const document = parseDocument(main, folder, faults, memo);
  const dungeon = resolveDungeon(document, folder, faults);
  const layout = layOut(dungeon, faults, memo);
  const subject = { dungeon, layout, folder, memo };
  const findings = lint(subject, faults);
  memo.sweep();
  return { ...subject, findings };
}
