import { isAbsolute } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { Location, Position, Range, TextEdit, WorkspaceEdit } from "vscode-languageserver";
import {
  lineSpan,
  positionAt,
  type Edit,
  type SourceFile,
  type Span,
} from "../../diagnostics/span.js";

/** A buffer that is no file on this disk goes by its URI. */
export function pathOf(uri: string): string {
  try {
    return fileURLToPath(uri).normalize();
  } catch {
    return uri;
  }
}

/** Names files for the client. Clients spell URIs in their own ways, so an open file keeps the client's. */
export class Uris {
  readonly #spellings = new Map<string, string>();

  remember(uri: string): void {
    this.#spellings.set(pathOf(uri), uri);
  }

  of({ path }: SourceFile): string {
    return (
      this.#spellings.get(path.normalize()) ?? (isAbsolute(path) ? pathToFileURL(path).href : path)
    );
  }

  locate(span: Span): Location {
    return { uri: this.of(span.file), range: rangeOf(span) };
  }

  change(edits: readonly Edit[]): WorkspaceEdit {
    const changes: Record<string, TextEdit[]> = {};
    for (const edit of edits) (changes[this.of(edit.span.file)] ??= []).push(toTextEdit(edit));
    return { changes };
  }
}

export function toTextEdit({ span, text }: Edit): TextEdit {
  return { range: rangeOf(span), newText: text };
}

export function rangeOf({ file, start, end }: Span): Range {
  const at = (offset: number): Position => {
    const { line, column } = positionAt(file, offset);
    return { line: line - 1, character: column - 1 };
  };
  return { start: at(start), end: at(end) };
}

export function offsetOf(file: SourceFile, { line, character }: Position): number {
  const { start, end } = lineSpan(file, line + 1);
  return Math.min(start + character, end);
}
