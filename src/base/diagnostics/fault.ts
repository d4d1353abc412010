import type { Edit, Span } from "./span.js";

/** Errors, warnings, then hints: the order of the manual. Each names a file in `lint/rules`. */
export const FAULT_CODES = [
  "syntax",
  "unknown-word",
  "bad-value",
  "conflicting-statement",
  "ambiguous-trapdoor",
  "duplicate-room",
  "unknown-room",
  "ambiguous-room",
  "rooms-overlap",
  "passage-misses",
  "outside-room",
  "no-space",
  "wrong-way",
  "missing-file",
  "limit",
  "unreachable-room",
  "key-behind-lock",
  "missing-key",
  "dangling-exit",
  "no-layout",
  "no-rooms",
  "room-not-on-map",
  "prose-contradicts-map",
  "broken-reference",
  "shaft-misaligned",
  "levels-collide",
  "table-gap",
  "missing-image",
  "missing-glyph",
  "legacy-trapdoor",
  "unfenced-statement",
  "exit-mismatch",
  "door-mismatch",
  "stairs-mismatch",
  "count-mismatch",
  "name-mismatch",
  "depth-mismatch",
  "light-mismatch",
  "shape-mismatch",
  "wrong-wall-pairs",
  "move-to-map",
  "missing-from-map",
  "visible-trap",
  "blocked-secret",
  "likely-misread",
  "likely-level",
  "no-way-out",
  "number-gap",
  "empty-room",
  "crowded-room",
  "unused-key",
  "unused-setting",
  "unused-size",
  "dead-anchor",
  "unclosed-markup",
  "unread-markup",
  "markup-fault",
  "patrol-gap",
  "missing-stat-block",
  "broken-stat-block",
] as const;

export type FaultCode = (typeof FAULT_CODES)[number];

export type Severity = "error" | "warning" | "hint";

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
  /** It can't be wrong, so `--fix` applies it. Editors offer the others too. */
  readonly safe: boolean;
}

/** The other side of a clash. */
export interface RelatedSpan {
  readonly span: Span;
  readonly message: string;
}

/** Something wrong with a dungeon, as a stage or a rule finds it. */
export interface Fault {
  readonly code: FaultCode;
  readonly span: Span;
  /** A sentence about the dungeon, not about the parser. */
  readonly message: string;
  /** What to do about it. */
  readonly hint: string;
  readonly related?: readonly RelatedSpan[];
  readonly fixes?: readonly Fix[];
  /** Only where this case is milder than its rule, such as a near miss in the front matter. */
  readonly severity?: Severity;
}

/** A fault that survived the ignores, with the severity that the dungeon gives it. */
export interface Finding extends Fault {
  readonly severity: Severity;
}
