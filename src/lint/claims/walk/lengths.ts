/* A length belongs to the thing just named, and a fall to the hole that it is into. */
import { isMark } from "../clauses.js";
import { figureAt, type ProseFigure } from "../figures.js";
import { isDefinite, isHollow, isThisRoom, isTraveller, type Mention } from "../mention.js";
import { textOf, type ProseChunk } from "../noun-phrases.js";
import { isA } from "../terms.js";
import { isHere } from "./spaces.js";
import type { SentenceWalk } from "./state.js";

export function takeLength(walk: SentenceWalk): void {
  const figure = figureAt(walk.clause.chunks, walk.at);
  if (!figure || walk.isDenied || isLocal(walk, figure)) return;
  const before = walk.peek(walk.peek(-1)?.is === "vertical" ? -2 : -1);
  // "Filled 5 feet deep with salt" and "starts 1 foot deep".
  if (/^(?:fill|start|begin)/.test(textOf(before))) return;
  const sounded = soundedIn(walk);
  if (sounded && (figure.of === "bare" || figure.of === "fall")) {
    if (isA(before, "verb", "down") && isCaught(walk)) return;
    if (walk.isFact || isHole(sounded.phrase)) sounded.figures.push({ ...figure, of: "depth" });
    return;
  }
  const isApart = isMark(before, ",—–(") || isA(before, "joint", "and");
  const isDeep = figure.of === "depth" || figure.of === "fall";
  // "Bones fill the pit 3 feet deep" gives the depth of the bones.
  const isFilled = (one: Mention): boolean => one.role === "object" && isDefinite(one) && !isApart;
  const hollow = (): Mention | null =>
    walk.owner(
      (one) => isHollow(one) && !isFilled(one),
      (one) =>
        isApart
          ? one.role !== "subject" && (isDefinite(one) || one.role === "behind")
          : isFilled(one) && isHollow(one),
    );
  const isNear = isApart || !walk.isLoose;
  // "A chasm splits the cave from west to east, dropping 90 feet."
  const isOfSubject = isApart && walk.peek(-1)?.is === "vertical" && isHole(walk.subject?.phrase);
  const owner =
    (figure.of === "fall" && (isOfSubject ? walk.subject : holeOf(walk))) ||
    (isNear && (isDeep ? hollow() : walk.described));
  // Sides that have a depth too are a hole's.
  if (!owner && isDeep && isThisRoom(walk.described)) walk.described!.figures.length = 0;
  if (!owner || owner.said.some((term) => isA(term, "vertical", "up") && isDeep)) return;
  if (
    figure.of === "bare" &&
    !(
      isApart ||
      isMark(before, ":") ||
      !before ||
      (before === owner.phrase && !walk.verb) ||
      isA(before, "verb", "is", "up", "reaches") ||
      (isA(before, "preposition", "to") && isA(walk.peek(-2), "verb"))
    )
  )
    return;
  // Tides move water and traps a ceiling, but a fall is as deep whoever takes it.
  if (walk.isFact || isA(owner.head, "thing", "chasm", "well", "pit")) owner.figures.push(figure);
}

/** Only the measure of the whole counts: not "2 feet deep at the edge" or "20 feet to a ledge". */
function isLocal(walk: SentenceWalk, { of }: ProseFigure): boolean {
  const rest = walk.clause.chunks.slice(walk.at + 1, walk.at + 6);
  const [link, spot] = rest.slice(
    /^(?:extent|vertical|form|verb)$/.test(rest[0]?.is ?? "") ? 1 : 0,
  );
  // "10 × 10 feet of loose tiles."
  const beyond = walk.clause.chunks
    .slice(walk.at + 1)
    .find((one, i, all) => one.is !== "length" && ![one, all[i - 1]].map(textOf).includes("×"));
  if (
    of === "side" &&
    !walk.verb &&
    (beyond?.is === "word" || beyond?.is === "phrase" || isA(beyond, "preposition", "of"))
  )
    return true;
  const isMiddle = /^(?:deepest|highest|peak|apex|cent|middle|point)/.test(textOf(spot));
  if (
    isA(link, "preposition", "in", "near", "by", "behind") &&
    spot &&
    spot.is !== "length" &&
    !(of === "height" && textOf(link) === "above")
  )
    return !isHere(walk, spot) && !isMiddle;
  if (
    of !== "depth" &&
    rest.some((one) => one.is === "phrase" && isA(one.head, "thing", "ledge", "shelf"))
  )
    return true;
  // "20 feet down the chasm" and "20 feet down, a rope hangs" give a spot.
  if (
    of === "fall" &&
    isA(rest[0], "vertical") &&
    (rest[1]?.is === "phrase" || walk.verb !== "is") &&
    !isA(link, "preposition", "to")
  )
    return true;
  if (
    of === "fall" &&
    isA(walk.top?.head, "thing", "well") &&
    spot?.is === "phrase" &&
    isA(spot.head, "thing", "water")
  )
    return true;
  // "At the edge, the water is 1 foot deep."
  const [first, second] = walk.clause.chunks;
  const isOverhead = of === "depth" && isA(first, "vertical") && isMark(second, ",");
  return (
    (isA(first, "preposition", "in", "near", "beyond", "behind") ||
      isOverhead ||
      second?.is === "bearing") &&
    !/^(?:for|despite|as|upon|unlike)$/.test(textOf(first)) &&
    !isHere(walk, second) &&
    !!walk.top &&
    isDefinite(walk.top)
  );
}

/** The hole of "falls 30 feet to the bottom of a pit", or of "it is 90 feet to the bottom". */
function holeOf(walk: SentenceWalk): Mention | null {
  const rest = walk.clause.chunks.slice(walk.at + 1, walk.at + 4);
  const isWhole =
    rest.some((one) => textOf(one) === "bottom") ||
    walk.chain.some((one) => textOf(one.phrase) === "bottom") ||
    isA(rest[0], "verb", "down") ||
    isFaller(walk);
  const isNamedLater = walk.clause.chunks.slice(walk.at + 1).some(isHole);
  if (!isWhole || isNamedLater || isA(walk.subject?.head, "thing", "water", "river")) return null;
  const isFall = rest.some((one) => textOf(one) === "bottom") || !walk.subject?.head;
  return isFall
    ? ([walk.discourse.label ?? [], walk.discourse.topics, walk.mentions]
        .flat()
        .findLast((one) => isHole(one.phrase) && one.role !== "near") ?? null)
    : null;
}

/** The hollow of "the depth of the water is", "the floor of the chasm lies" and "a fall into the pit is". */
function soundedIn(walk: SentenceWalk): Mention | undefined {
  const { chunks } = walk.clause;
  const hollow = walk.mentions.at(-1);
  if (!hollow || !isHollow(hollow) || chunks[walk.at - 1]?.is === "phrase") return undefined;
  const at = chunks.indexOf(hollow.phrase);
  const isSaid =
    at > 0 &&
    chunks
      .slice(at + 1, walk.at)
      .every(
        (one) =>
          isA(one, "verb", "is", "down") || isA(one, "preposition", "of") || isMark(one, ":"),
      );
  const noun = chunks[isA(chunks[at - 1], "extent", "depth") ? at - 1 : at - 2];
  const isSounding =
    isA(noun, "extent", "depth") ||
    (isHole(hollow.phrase) &&
      (isA(noun, "verb", "down")
        ? !walk.subject?.head || walk.subject === hollow
        : noun === chunks[0] && /^(?:floor|bottom)$/.test(textOf(noun))));
  return isSaid && isSounding ? hollow : undefined;
}

/** "Whoever slips falls 90 feet", with nothing to land on. */
function isFaller(walk: SentenceWalk): boolean {
  return (
    isA(walk.peek(-1), "verb", "down") &&
    !isCaught(walk) &&
    (!walk.subject || isTraveller(walk.subject))
  );
}

function isCaught(walk: SentenceWalk): boolean {
  return (
    walk.peek(1)?.is === "preposition" &&
    !/^(?:bottom|floor|spikes|stakes|rocks)$/.test(textOf(walk.peek(2)))
  );
}

function isHole(chunk: ProseChunk | undefined): boolean {
  return chunk?.is === "phrase" && isA(chunk.head, "thing", "chasm", "well", "pit");
}

/** "Five feet of water", and "a 90-foot drop into the chasm". */
export function takeEarlierLength(walk: SentenceWalk, mention: Mention): void {
  if (!isHollow(mention) || walk.isDenied) return;
  const { chunks } = walk.clause;
  const at = chunks.findLastIndex((one, i) => i < walk.at && one.is === "length");
  const length = chunks[at];
  if (length?.is !== "length") return;
  const between = chunks
    .slice(at + 1, walk.at)
    .map(textOf)
    .join(" ");
  const figure = { measure: length.means, start: length.start, end: length.end };
  if (isHole(mention.phrase)) {
    const isInto = /^(?:(?:drop|fall|down) )*(?:into|to bottom of)$/.test(between);
    const isFall = between.includes("bottom") || figureAt(chunks, at)?.of === "fall";
    const isWhole =
      between.includes("bottom") ||
      !walk.subject ||
      isTraveller(walk.subject) ||
      isThisRoom(walk.subject);
    if (
      isInto &&
      isFall &&
      isWhole &&
      (between.includes("bottom") || !/^(?:preposition|joint)$/.test(walk.peek(1)?.is ?? "")) &&
      !isA(walk.subject?.head, "thing", "water", "river")
    )
      mention.figures.push({ ...figure, of: "fall" });
    return;
  }
  // A bucket may hold a foot of water, and a key lie under one.
  const holders = walk.mentions.slice(walk.first, -1);
  const isWhole =
    holders.every(
      (one) => isThisRoom(one) || walk.isFabric(one.phrase) || isA(one.head, "thing", "water"),
    ) ||
    (isA(walk.discourse.topics[0]?.head, "thing", "water") && !walk.verb) ||
    /^wad(?:es?|ing)$/.test(textOf(chunks[at - 2]));
  if (between === "of" && isWhole && walk.isFact) mention.figures.push({ ...figure, of: "depth" });
}
