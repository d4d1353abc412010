import { textOf } from "../diagnostics/span.js";
import type { Entry } from "../model/dungeon.js";
import type { Reference } from "../syntax/prose.js";

/** What a reference with no words of its own prints. `entry` is where it leads, if anywhere. */
export function referenceText({ target, targetSpan }: Reference, entry: Entry | undefined): string {
  if (target.by === "name") return target.name;
  if (!entry) return textOf(targetSpan);
  const { label, numbers, headingText } = entry.section;
  if (target.by === "link") return headingText;
  if (label === null || numbers.length > 1) return textOf(targetSpan);
  return target.level === null ? label : `${entry.level.id}:${label}`;
}
