import type { Edit, Span } from "./span.js";

export type Severity = "error" | "warning" | "hint";

export interface Fix {
  readonly title: string;
  readonly edits: readonly Edit[];
  /** It can't be wrong, so `--fix` applies it. Editors offer the others too. */
  readonly safe: boolean;
}

/** Something wrong with a dungeon, as a stage or a rule finds it. */
export interface Fault {
  /** The name of a file in `lint/rules`. */
  readonly code: string;
  readonly span: Span;
  /** A sentence about the dungeon, not about the parser. */
  readonly message: string;
  /** What to do about it. */
  readonly hint: string;
  /** The other side of a clash. */
  readonly related?: readonly { readonly span: Span; readonly message: string }[];
  readonly fixes?: readonly Fix[];
  /** Only where this case is milder than its rule, such as a near miss in the front matter. */
  readonly severity?: Severity;
}

/** A fault that survived the ignores, with the severity that the dungeon gives it. */
export interface Finding extends Fault {
  readonly severity: Severity;
}
