import { posix } from "node:path";
import { normaliseNumber } from "../../../grammar/room-number.js";
import type { Fault } from "../../diagnostics/fault.js";
import { nameOf } from "../inlines.js";
import type { Inline } from "../prose.js";
import type { Labeller } from "./label.js";
import { labelFor } from "./list-item.js";
import { hasShape, type Part, type Text } from "./parts.js";

const NUMBER_IN_NAME = /(?:(?<![a-z\d])[a-z]{1,2})?\d{1,6}(?:\.\d{1,6})?(?:[a-z](?![a-z]))?/gi;

export function stemOf(path: string): string {
  return posix
    .basename(path)
    .replace(/(?<=.)(?:\.dungeon)?\.(?:md|markdown|txt)$/i, "")
    .normalize("NFC");
}

/** The parts of an included file, made into one room if it has a number and no room heading. */
export function asOneRoom(
  parts: readonly Part[],
  labeller: Labeller,
  faults: Fault[],
): readonly Part[] {
  const [start, ...headed] = parts as [Part, ...Part[]];
  const { text } = start;
  const numbered = headed.some(({ role, label }) => role === "room" && label);
  if (numbered || parts.filter(hasShape).length > 1) return parts;
  const stated = statedNumber(text, faults);
  const stem = stemOf(text.path);
  const inName = [...stem.matchAll(NUMBER_IN_NAME)].at(-1);
  const isLevel =
    parts.some(({ level, levelLabel }) => level !== null || levelLabel?.runsOn === false) ||
    (labeller.level(stem.replace(/[-_]/g, " ")) !== null && stem.match(/\d+/g)?.length === 1);
  const number = stated ?? (inName && !isLevel ? normaliseNumber(inName[0]) : null);
  const empty = headed.length + start.prose.length + start.maps.length === 0;
  if (!number || (empty && !stated)) return parts;
  const title = text.frontMatter.fields.get("title")?.value;
  const top =
    start.prose.length === 0 && namesFile(headed, title?.type === "text" ? title.text : null)
      ? headed[0]
      : undefined;
  const name = title?.type === "text" ? title.text : nameIn(stem, inName, labeller);
  const heading: readonly Inline[] =
    top?.heading ?? (name ? [{ type: "text", text: name, span: title?.span ?? start.span }] : []);
  const room: Part = {
    ...start,
    span: top?.span ?? start.span,
    heading,
    prose: top?.prose ?? start.prose,
    maps: [...start.maps, ...(top?.maps ?? [])],
    label: labelFor(number),
    role: "room",
    level: null,
  };
  const within = headed.filter((part) => part !== top);
  for (const part of within) Object.assign(part, { role: "within", level: null, levelLabel: null });
  return [room, ...within];
}

function statedNumber({ frontMatter }: Text, faults: Fault[]): string | null {
  const value = frontMatter.fields.get("number")?.value;
  if (!value) return null;
  const number = value.type === "text" ? normaliseNumber(value.text) : null;
  if (number === null) {
    const hint = "Write a number such as 12, 12a or B3.";
    faults.push({ code: "bad-value", span: value.span, message: "This is no room number.", hint });
  }
  return number;
}

/** The first heading names the file if it stands over all the others. */
function namesFile([first, ...others]: readonly Part[], title: string | null): boolean {
  if (!first || others.some(({ depth }) => depth <= first.depth)) return false;
  return title === null || nameOf(first.heading) === title;
}

/** `04 Guard Room` is "Guard Room", and `Room_04` has no name. */
function nameIn(stem: string, number: RegExpExecArray | undefined, labeller: Labeller): string {
  const [before, after] = number
    ? [stem.slice(0, number.index), stem.slice(number.index + number[0].length)]
    : [stem, ""];
  const words = (text: string): string =>
    text.replace(/_|(?<! )-(?! )/g, " ").replace(/^[\s.)–-]+|[\s(–-]+$/g, "");
  const name = words(after) || (labeller.room(`${words(before)} 1`) ? "" : words(before));
  return name.charAt(0).toUpperCase() + name.slice(1);
}
