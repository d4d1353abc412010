import type { Fault } from "../diagnostics/fault.js";
import type { Span } from "../diagnostics/span.js";
import type { Memo } from "../support/memo.js";
import type { Scale } from "../support/units.js";
import type { MapBlock } from "./statement.js";

export function parseBlock(
  span: Span,
  lines: readonly Span[],
  _scale: Scale,
  _faults: Fault[],
  _memo: Memo,
): MapBlock {
  return { span, lines, statements: [], unread: [], ignores: [], broken: false };
}

/** What a block means for the outline of the document. It counts statements that are broken, too. */
export function roleOf(_block: MapBlock): { shape: boolean; level: string | null } {
  return { shape: false, level: null };
}
