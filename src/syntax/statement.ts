import type { Span } from "../diagnostics/span.js";

export interface Statement {
  readonly noun: string;
  readonly span: Span;
}

/** `// ignore CODE` or `<!-- ignore CODE -->`: silences the codes for faults that start in `scope`. */
export interface Ignore {
  readonly codes: readonly string[];
  readonly scope: Span;
  /** The comment itself. */
  readonly span: Span;
}

export interface MapBlock {
  /** From the opening fence to the closing one. */
  readonly span: Span;
  /** Each line between the fences, without its line end or the marks of a list or quote around it. */
  readonly lines: readonly Span[];
  readonly statements: readonly Statement[];
  readonly ignores: readonly Ignore[];
  /** A statement couldn't be read, so what the block says is incomplete. */
  readonly broken: boolean;
}
