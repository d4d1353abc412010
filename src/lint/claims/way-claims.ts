/* What a mention of a door, a passage or stairs claims. */
import type { Bearing, NamedPlace, WayClaim, WayNoun } from "./claim.js";
import { statesOf, type Mention } from "./mention.js";
import { isA } from "./terms.js";

export function* wayClaims(
  mention: Mention,
  noun: WayNoun,
  isAdrift: boolean,
): Generator<WayClaim> {
  const { phrase, role, said, route, head, leadsAstray } = mention;
  // "At the full moon a door opens in the north wall."
  if (
    mention.condition &&
    mention.condition !== "loose" &&
    !mention.isListed &&
    !route.some((part) => "by" in part) &&
    !statesOf(mention).includes("secret") &&
    phrase.determiners.includes("a")
  )
    return;
  // One may know of "the door to the Crypt" from anywhere.
  if (mention.isGranted && route.length > 0 && route.every((part) => "by" in part)) return;
  const states = statesOf(mention);
  // "An iron hatch" may be that of a stove.
  const isPlaced = route.length > 0 || said.some(({ is }) => is === "vertical");
  const isPlain =
    (role === "subject" ? isPlaced : !mention.isOnTheWay && route.some((part) => "by" in part)) &&
    !leadsAstray &&
    !head!.text.startsWith("opening");
  // "The east door upstairs" is on another floor.
  if (
    noun === "door" &&
    !mention.isGoing &&
    said.some(({ text }) => /^(?:up|down)stairs$/.test(text))
  )
    return;
  if (head!.text.startsWith("false")) states.push("false");
  const verticals = new Set(said.flatMap((term) => (term.is === "vertical" ? term.means : [])));
  // "From below, the stairs climb" and "you follow the stairs down" may tell how one came in.
  const isTravel =
    mention.condition === "framing" ||
    (role === "object" && phrase.determiners.includes("the") && !mention.isOnTheWay);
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
    if (isAdrift || isOdd || isAny || isAside || (states.length === 0 && !vertical)) return;
  }
  // "If the lever is pulled, the passage leads to room 4."
  const isSwitched =
    mention.condition === "framing" && role === "subject" && !states.includes("secret");
  const courses = coursesOf(
    isSwitched ? route.filter((part) => "as" in part) : route,
    !!head!.isPlural,
  );
  for (const { bearings, targets } of courses) {
    const ends = [phrase, ...bearings, ...targets, ...said.filter(({ is }) => is !== "quality")];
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
      isOnTheWay: mention.isOnTheWay,
      isDefinite:
        phrase.determiners.some((one) => one === "the" || one === "this") && !head!.isPlural,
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
