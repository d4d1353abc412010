/* What a mention of a door, a passage or stairs claims. */
import type { Bearing, NamedPlace, WayClaim, WayNoun } from "./claim.js";
import { statesOf, type Mention, type SentenceSetting } from "./mention.js";
import { isA } from "./terms.js";

export function* wayClaims(
  mention: Mention,
  noun: WayNoun,
  setting: SentenceSetting,
): Generator<WayClaim> {
  const { phrase, role, said, route, head, leadsAstray } = mention;
  // "At the full moon a door opens in the north wall."
  if (setting.isTimed && role !== "subject" && phrase.determiners.includes("a")) return;
  const isPlain = role === "subject" && !leadsAstray && !head!.text.startsWith("opening");
  const states = setting.isConditional
    ? statesOf(mention).filter((state) => state === "secret")
    : statesOf(mention);
  if (head!.text.startsWith("false")) states.push("false");
  const verticals = new Set(said.flatMap((term) => (term.is === "vertical" ? term.means : [])));
  // "From below, the stairs climb" and "you follow the stairs down" may tell how one came in.
  const isTravel = setting.isFramed || (role === "object" && phrase.determiners.includes("the"));
  const vertical = verticals.size === 1 && !isTravel ? [...verticals][0]! : null;
  if (
    said.some(
      (term) =>
        isA(term, "quality", "partial") &&
        /^(?:broken|fallen|toppled|shattered|tiny|miniature|toy|spare)$/.test(term.text),
    )
  )
    return;
  if (route.length === 0) {
    // With no wall and no target, only a plain noun is surely one of this room's.
    const isOdd =
      phrase.modifiers.some(({ is }) => is === "word") &&
      noun === "door" &&
      !states.includes("secret");
    const isAny =
      head!.isPlural && phrase.determiners.length === 0 && phrase.count === null && !vertical;
    const isAside = role !== "subject" && !states.includes("secret") && !vertical;
    if (setting.isAdrift || isOdd || isAny || isAside || (states.length === 0 && !vertical)) return;
  }
  const courses = coursesOf(route, !!head!.isPlural);
  for (const { bearings, targets } of courses) {
    const ends = [phrase, ...bearings, ...targets, ...said];
    const [start, end] = [
      Math.min(...ends.map((one) => one.start)),
      Math.max(...ends.map((one) => one.end)),
    ];
    // In "north (locked) and east", there is no telling which is locked.
    const isShared =
      courses.length > 1 &&
      said.some(
        (term) =>
          (term.start > route[0]!.end && term.start < route.at(-1)!.start) ||
          (term.start > route.at(-1)!.start && !mention.isDescribed),
      );
    yield {
      type: "way",
      noun,
      bearings,
      targets,
      isPlain,
      isEntrance: /^(?:entrance|entry|front) door/.test(head!.text),
      count: courses.length === 1 ? phrase.count : null,
      isOfAll: route.length === 0 && phrase.determiners.includes("all"),
      start,
      end,
      vertical: isShared ? null : vertical,
      states: isShared ? [] : states,
    };
  }
}

interface WayCourse {
  readonly bearings: Bearing[];
  readonly targets: NamedPlace[];
}

/** One way has one course. Several pair off their directions and targets, if those take turns. */
function coursesOf(route: Mention["route"], isPlural: boolean): WayCourse[] {
  const bearings = route.filter((part) => "as" in part);
  const targets = route.filter((part) => "by" in part);
  const takesTurns = route.every((part, i) => i === 0 || "as" in part !== "as" in route[i - 1]!);
  if (bearings.length > 1 && takesTurns && bearings.length === targets.length)
    return bearings.map((bearing, i) => ({ bearings: [bearing], targets: [targets[i]!] }));
  if (!isPlural || route.length === 0) return [{ bearings, targets }];
  if (bearings.length <= 1 && targets.length <= 1) return [{ bearings, targets }];
  const numbered = targets.filter(({ by }) => by !== "name");
  return [
    ...bearings.map((bearing) => ({ bearings: [bearing], targets: [] })),
    ...(numbered.length > 0 ? numbered : targets).map((target) => ({
      bearings: [],
      targets: [target],
    })),
  ];
}
