import type { Fault, Severity } from "../diagnostics/fault.js";
import type { Folder } from "../files/folder.js";
import type { Layout } from "../layout/layout.js";
import type { Dungeon } from "../model/dungeon.js";
import type { Memo } from "../support/memo.js";

/** What a rule looks at. */
export interface Subject {
  readonly dungeon: Dungeon;
  readonly layout: Layout;
  readonly folder: Folder;
  readonly memo: Memo;
}

/** A whole dungeon file, or its text with the other files of its folder. */
export type Example =
  string | { readonly source: string; readonly files: Readonly<Record<string, string>> };

export interface Rule {
  readonly code: string;
  readonly severity: Severity;
  /** One line, for lists. */
  readonly summary: string;
  /** Why it matters and how to mend it, in Markdown. */
  readonly explanation: string;
  /** Each gives this code and no other. */
  readonly faulty: readonly Example[];
  /** Each gives nothing. */
  readonly sound: readonly Example[];
  /** Absent where a stage finds the fault on its way. */
  find?(subject: Subject): Iterable<Omit<Fault, "code">>;
}
