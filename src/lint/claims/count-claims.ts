/* What a mention with a number claims, and whether it counts them all. */
import type { CountClaim } from "./claim.js";
import { statesOf, type Mention } from "./mention.js";
import type { CountSetting } from "./setting.js";
import { isA } from "./terms.js";

export function countClaim(mention: Mention, setting: CountSetting): CountClaim | null {
  const { phrase, role, said, route, isListed, isDescribed } = mention;
  const { head, count, determiners, modifiers, start, end } = phrase;
  const isSole = determiners.includes("sole") || (isListed && head?.is === "way");
  const isOccasional = mention.condition === "framing" || mention.condition === "timed";
  const isFixed = isA(head, "thing", "pillar");
  if (count === null || !Number.isInteger(count) || head?.text.startsWith("false")) return null;
  if (
    (isOccasional && !isFixed && !determiners.includes("the") && !determiners.includes("its")) ||
    determiners.includes("other") ||
    determiners.includes("each")
  )
    return null;
  if (statesOf(mention).includes("collapsed")) return null;
  // The walk has stopped short of the other directions.
  if (mention.leadsAstray && route.length > 0) return null;
  if (said.some((term) => isA(term, "quality", "partial", "rough"))) return null;
  if (head?.is !== "way" && said.some(({ text }) => /^(?:up|down)stairs$/.test(text))) return null;
  const isWhole =
    role === "subject" || role === "by" || role === "with" || (role === "object" && setting.isHere);
  if (head && head.is !== "way" && head.is !== "thing") return null;
  const isStray = !head && !isWhole && !(determiners.includes("its") && role === "object");
  if (
    (role === "of" || (role === "object" && head?.is === "way")) &&
    !isWhole &&
    !determiners.includes("the")
  )
    return null;
  if (head && count > 1 && !head.isPlural && !phrase.isTimes) return null;
  // "A single door leads north" says nothing of the other walls, but "the only exit" does.
  const isOnly = determiners.includes("sole") && !determiners.includes("a");
  const isQualified =
    role !== "subject" ||
    mention.leadsAstray ||
    said.some(({ is }) => is === "vertical") ||
    route.some((part) => "by" in part || (part.as === "heading" && !mention.isGoing));
  if (isOnly && (isQualified || /^(?:entr|way in)/.test(head?.text ?? ""))) return null;
  const isTotal =
    head?.is === "way" && (isListed || isOnly) && !mention.isPicked && !setting.hasMore;
  const isPicked = mention.isPicked && !setting.isHere && !(isDescribed && route.length > 0);
  const isAll = isWhole || determiners.includes("the");
  const isSome =
    isPicked ||
    said.some((term) => isA(term, "quality", "some") && (term.end <= end || !setting.isHere)) ||
    isOccasional ||
    determiners.includes("its") ||
    setting.isShared ||
    setting.hasMore ||
    (count === 1 && !isSole) ||
    (head?.is === "way" && !mention.isGoing && route.length === 0 && role !== "of");
  return {
    type: "count",
    count,
    of: head && { is: head.is as "way" | "thing", kind: head.means as string },
    words: [...modifiers, ...(head ? [head] : [])].map(({ text }) => text),
    bearings: isOnly && head?.means === "exit" ? [] : route.filter((part) => "as" in part),
    // In "two doors: west (locked), south", only one is locked.
    states: route.length > 1 ? [] : statesOf(mention),
    isPartial: !isTotal && (!isAll || isSome || isStray),
    isStray,
    isTotal,
    isTimes: !!phrase.isTimes,
    scene: head?.is === "way" || determiners.includes("the") ? "whole" : setting.scene,
    isOnward: mention.isGoing,
    start,
    end,
  };
}
