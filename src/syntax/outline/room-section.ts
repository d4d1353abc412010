import type { Fault } from "../../base/diagnostics/fault.js";
import { LIMITS } from "../../base/limits.js";
import type { RoomSection } from "../document.js";
import { nameOf, spanIn, trimmed, without } from "../inlines.js";
import { numbersOf } from "./numbers.js";
import { childrenOf, type OutlinePart } from "./parts.js";

type RoomHead = Pick<
  RoomSection,
  "label" | "numbers" | "labelSpan" | "origin" | "name" | "heading" | "headingText"
>;

/** The parts whose `2-14` is one number, as a sibling has the same prefix. */
export function hyphenatedParts(parts: readonly OutlinePart[]): Set<OutlinePart> {
  const prefixOf = ({ label }: OutlinePart): string | undefined =>
    /^.*\d-(?=\d)/.exec(label!.first)?.[0];
  const hyphenated = new Set<OutlinePart>();
  const candidates = parts.filter((part) => part.role === "room" && part.label && prefixOf(part));
  for (const siblings of childrenOf(candidates).values()) {
    const seen = new Map<string | undefined, OutlinePart>();
    for (const part of siblings) {
      const other = seen.get(prefixOf(part));
      if (other) hyphenated.add(other).add(part);
      seen.set(prefixOf(part), part);
    }
  }
  return hyphenated;
}

/** Its ends may be too long for room numbers. In "3 – 50000 Skulls", the second is part of the name. */
const RANGE =
  /^(?:\p{L}+ )?[a-z]{0,3}(\d+)(?:[–—][a-z]{0,3}(\d+)(?= |$)| ?[–—-] ?[a-z]{0,3}(\d+)[.:)](?= |$))/iu;

/** The fault of a heading that numbers more rooms than a level may have. */
export function vastRange({ role, heading, span }: OutlinePart): [Fault] | [] {
  const words = nameOf(heading);
  if (!/\d ?[–—-]/.test(words)) return [];
  // Any other heading counts only if it starts with the range, as "Years 1–9000" doesn't.
  const match = role === "room" || /^\d+-\d{7,}\. /.test(words) ? RANGE.exec(words) : null;
  if (!match || Number(match[2] ?? match[3]) - Number(match[1]) < LIMITS.roomsPerLevel) return [];
  const message = `This range is past the limit of ${LIMITS.roomsPerLevel.toLocaleString("en")} rooms a level.`;
  const hint = "Look for a slip in its last number. If that is part of the name, write `1. Name`.";
  return [{ code: "limit", span, message, hint }];
}

/** A room's number and name. */
export function headOf(
  { label, heading: whole, origin }: OutlinePart,
  hyphenated: boolean,
): RoomHead {
  const heading = trimmed(label ? without(whole, 0, label.nameStart) : whole);
  const numbers = label ? numbersOf(label.text, hyphenated) : [];
  const printed =
    numbers.length > 1 && !hyphenated
      ? label!.text.replace(/(?<=\d[a-z]?) ?[-–—] ?/gi, "–")
      : label?.text;
  return {
    label: printed ?? null,
    numbers,
    labelSpan:
      label && label.end > 0 && origin === "heading" ? spanIn(whole, label.start, label.end) : null,
    origin,
    name: nameOf(heading),
    heading,
    headingText: nameOf(whole),
  };
}
