import { CodeActionKind, type CodeAction, type Range } from "vscode-languageserver";
import type { Cursor } from "./cursor.js";
import { toLspDiagnostic } from "./diagnostics.js";
import { offsetOf, type Uris } from "./ranges.js";

/** The fixes for the faults on the lines of a range, and pinning for the room that it starts in. */
export function actionsAt({ analysis, file }: Cursor, range: Range, uris: Uris): CodeAction[] {
  const start = offsetOf(file, { line: range.start.line, character: 0 });
  const end = offsetOf(file, { line: range.end.line, character: Infinity });
  const fixes = analysis.findings
    .filter(({ span }) => span.file === file && span.start <= end && start <= span.end)
    .flatMap((finding) =>
      (finding.fixes ?? []).map(({ title, edits, safe }) => ({
        title,
        kind: CodeActionKind.QuickFix,
        diagnostics: [toLspDiagnostic(finding, uris)],
        isPreferred: safe,
        edit: uris.change(edits),
      })),
    );
  return fixes;
}
