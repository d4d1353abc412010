/* Holds what each entry's prose measures against what its map says. */
import { textOf, type Span } from "../../base/diagnostics/span.js";
import { groupBy } from "../../base/group.js";
import { oncePer } from "../../base/once.js";
import type { Entry, Room } from "../../model/dungeon.js";
import type { Section } from "../../syntax/document.js";
import { spanIn, wordsOf } from "../../syntax/inlines.js";
import type { Inline } from "../../syntax/prose.js";
import type { RuleContext } from "../rule.js";
import { claimsIn, MAY_MEASURE, type Claim } from "./claims.js";
import { isExcused } from "./excuses.js";
import { agrees, factsOf, type MapFact } from "./facts.js";
import type { Topic } from "./language.js";
import { proseOf, type ParagraphBlock } from "./index.js";

/** A measurement in the prose that the map doesn't bear out. */
export interface ProseMismatch extends Claim {
  readonly entry: Entry;
  /** The entry's room, then the halls of its blocks. */
  readonly rooms: readonly Room[];
  readonly span: Span;
  readonly paragraph: Span;
  /** What the map says instead; null if it says nothing. */
  readonly fact: MapFact | null;
}

export const mismatchesOf: (context: RuleContext) => readonly ProseMismatch[] = oncePer(compare);

const claimsBySection = oncePer(findClaims);

/** Whether the entry's prose has such a measurement, right or wrong, that is judged here. */
export function isMeasured(context: RuleContext, { section }: Entry, topic: Topic): boolean {
  return (
    claimsBySection(context)
      .get(section)
      ?.some((claim) => claim.topic === topic) ?? false
  );
}

function compare(context: RuleContext): ProseMismatch[] {
  const { dungeon } = context;
  const claims = claimsBySection(context);
  const halls = groupBy(dungeon.rooms, (room) => room.hall && room.entry);

  return dungeon.entries.flatMap((entry) => {
    const own = claims.get(entry.section);
    if (!own || entry.section.blocks.some((block) => block.broken)) return [];
    const rooms = [entry.room, ...(halls.get(entry) ?? []).filter((hall) => hall !== entry.room)];
    return [...groupBy(own, (claim) => claim.topic)].flatMap(([topic, all]) => {
      const stated = all.filter((claim) => !isExcused(claim, rooms, dungeon.settings));
      if (stated.length === 0) return [];
      const facts = factsOf(topic, rooms, dungeon.settings);
      // Where one measurement agrees, the others are of something that the map leaves out.
      if (
        !facts ||
        stated.some((claim) => facts.some((fact) => agrees(claim, fact, dungeon.settings)))
      )
        return [];
      const { block, ...claim } = stated[0]!;
      // A size that the author never wrote contradicts nothing.
      const fact = topic === "size" && facts[0]?.isDefault ? null : (facts[0] ?? null);
      const span = spanIn(block.children, claim.start, claim.end) ?? block.span;
      return [{ ...claim, entry, rooms, span, paragraph: block.span, fact }];
    });
  });
}

function findClaims({
  dungeon,
  memo,
}: RuleContext): Map<Section | null, (Claim & { block: ParagraphBlock })[]> {
  const { lang } = dungeon.settings;
  const claims = proseOf(dungeon).paragraphs.flatMap(({ section, under, block }) => {
    if (section?.kind !== "room" || !MAY_MEASURE.test(textOf(block.span))) return [];
    const text = withMentionsMarked(block.children);
    const heading = under ? wordsOf(under.children) : "";
    return memo
      .recall("claims", `${lang}\n${heading}\n${text}`, () => claimsIn(text, heading, lang))
      .map((claim) => ({ ...claim, section, block }));
  });
  return groupBy(claims, (claim) => claim.section);
}

/** As `wordsOf`, offset for offset, but each reference to a room reads `¶`. */
function withMentionsMarked(inlines: readonly Inline[]): string {
  return inlines
    .map((inline) => {
      if (inline.type === "reference")
        return wordsOf([inline]).replace(/^./s, "¶").replace(/[^¶]/g, " ");
      return "children" in inline ? withMentionsMarked(inline.children) : wordsOf([inline]);
    })
    .join("");
}
