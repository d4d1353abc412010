/* Old-school stat lines: `**Ghoul:** AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3), ML 9`. */
import { locator, sliceText } from "../markdown/text.js";
import { nameOf, trimmed, without, wordsOf } from "../inlines.js";
import type { Block, Inline, StatBlock } from "../prose.js";

type Paragraph = Extract<Block, { type: "paragraph" }>;

/** With the German, French and Spanish abbreviations. */
const ARMOUR = "A?AC|Armou?r Class|RK|CA";
const HEALTH = "HD|hp|HP|Hit Dice|Hit Points|TW|TP|DV|DG|PV|PG";
const OTHERS =
  "Init|Att|ATK|Atk|Attacks?|#AT|AT|Dmg|DMG|Damage(?! [Tt]hreshold| [Ii]mmun)|D(?=:? \\d)|THAC0|MV|Move|Movement|SV|Saves?(?!:? DC)|Saving Throws|ML|Morale|AL|Alignment|XP|NA|TT|LV|SA|SD|Angriffe?|Moral|EP|BW|RW|Attaques?|Ataques?";
const label = (labels: string, flags = ""): RegExp =>
  new RegExp(String.raw`(?<![\p{L}\d])(?:${labels})(?=:?\s*[-–−+\d½]|:?\s+\S)`, `u${flags}`);
const FIGURE = String.raw`:?\s*[-–−]?[\d½]`;
const HAS_ARMOUR = new RegExp(String.raw`\b(?:${ARMOUR})${FIGURE}`);
const HAS_HEALTH = new RegExp(String.raw`\b(?:${HEALTH})${FIGURE}`);
const LABELS = label(`${ARMOUR}|${HEALTH}|${OTHERS}`, "g");
/** Into the Odd and its kin put each figure before its label: `6 HP, 1 Armour, bite (d8)`. */
const FIGURES_FIRST = /(?<=[:.–—] ?)\d+ ?(?:HP|hp)[,.].*(?:\d (?:[Aa]rmou?r|STR)\b)/;
const FIRST = new RegExp(String.raw`\b(?:(?:${ARMOUR}|${HEALTH})${FIGURE}|Init:? [-–−+]?\d)`);
/** It says what follows, and names nobody. */
const CAPTION = /^\s*(?:(?:stat(?:istic)?s|stat block|werte)\W*)?$/i;

/** In characters and words: more before the figures is a sentence, not a name. */
const [LONGEST_NAME, MOST_WORDS] = [60, 6];

/** Only a paragraph that passes this can have stat lines. */
export function hasFigures({ children }: Paragraph): boolean {
  if (!children.some(mayHaveDigit)) return false;
  const words = wordsOf(children);
  return HAS_ARMOUR.test(words) || FIGURES_FIRST.test(words.slice(0, 400));
}

function mayHaveDigit(inline: Inline): boolean {
  if (inline.type === "text") return /[\d½]/.test(inline.text);
  return "children" in inline && inline.children ? inline.children.some(mayHaveDigit) : true;
}

/** The paragraph's stat lines as stat blocks, between what is left of it. */
export function fromLines(paragraph: Paragraph, above: () => Block | undefined): Block[] {
  const lines = linesOf(paragraph.children);
  const found = lines.map((line) => statLine(line, paragraph, lines.length > 1 ? null : above));
  if (!found.some(Boolean)) return [statLine(paragraph.children, paragraph, above) ?? paragraph];
  const blocks: Block[] = [];
  lines.forEach((line, i) => {
    const last = blocks.at(-1);
    if (found[i]) blocks.push(found[i]);
    else if (last?.type !== "paragraph") blocks.push({ ...paragraph, children: line });
    else
      blocks.splice(-1, 1, { ...last, children: [...last.children, { type: "break" }, ...line] });
  });
  return blocks;
}

function linesOf(inlines: readonly Inline[]): Inline[][] {
  const lines: Inline[][] = [[]];
  for (const inline of inlines) {
    if (inline.type === "break") lines.push([]);
    else lines.at(-1)!.push(inline);
  }
  return lines.filter((line) => line.length > 0);
}

function statLine(
  line: readonly Inline[],
  { span }: Paragraph,
  above: (() => Block | undefined) | null,
): StatBlock | null {
  const words = wordsOf(line);
  const labels = words.match(LABELS)?.length ?? 0;
  // A door has an armour class and hit points too, but no hit dice.
  const isLabelled =
    labels >= (/\b(?:HD|TW|DV|DG)\b/.test(words) ? 2 : 3) &&
    HAS_ARMOUR.test(words) &&
    HAS_HEALTH.test(words);
  const start = (isLabelled ? FIRST : FIGURES_FIRST).exec(words.slice(0, 400))?.index;
  if (start === undefined) return null;
  const lead = words.slice(0, start);
  // Figures in brackets that a sentence goes on from are part of that sentence.
  if (/\([^()]*$/.test(lead) && !/\)\W*$/.test(words)) return null;
  const name = CAPTION.test(lead) ? nameOver(above?.()) : nameIn(lead, line);
  if (!name) return null;
  const strong = (children: readonly Inline[]): Inline[] =>
    children.length > 0 ? [{ type: "strong", children }] : [];
  const head = without(line, lead.replace(/[\s([]+$/, "").length, words.length);
  const rest = without(line, 0, wordsOf(head).length);
  const children = [...strong(trimmed(head)), ...(isLabelled ? withBoldLabels(rest) : rest)];
  return {
    type: "stat-block",
    form: "line",
    name,
    children: [{ type: "paragraph", children, span }],
    span,
  };
}

/** A heading, or a paragraph in bold that serves as one. */
export function isTitle(block: Block): boolean {
  if (block.type !== "paragraph") return block.type === "heading";
  return block.children.length === 1 && block.children[0]!.type === "strong";
}

function nameOver(block: Block | undefined): string | null {
  const hasWords = block?.type === "heading" || block?.type === "paragraph";
  return hasWords && isTitle(block) ? creatureIn(nameOf(block.children)) : null;
}

/** A name is set off from the figures by its style or by a mark. */
function nameIn(lead: string, [first]: readonly Inline[]): string | null {
  const isSetOff = first?.type === "strong" || first?.type === "emphasis";
  const own = isSetOff ? wordsOf([first]).slice(0, lead.length) : lead;
  const between = lead.slice(own.length).replace(/\([^()]*\)/g, "");
  const isMarked = isSetOff ? !/\p{L}{2}/u.test(between) : /[:–—(-]\s*$/.test(lead);
  return isMarked ? creatureIn(own) : null;
}

/** Without a count, as in "4 Goblins" or "Goblins (2d4)". A room's heading names none. */
function creatureIn(text: string): string | null {
  const name = text
    .replace(/\([^()]*\)|[x×]\s?\d+/g, "")
    .replace(/^\s*(?:\d+|\d*d\d+(?:[-+]\d+)?)(?:\s?[x×])?\s+/, "")
    .replace(/[\s:.,–—([-]+$/, "")
    .replace(/\s+/g, " ")
    .trim();
  const isName = name.length <= LONGEST_NAME && name.split(" ").length <= MOST_WORDS;
  return isName &&
    /^\p{L}/u.test(name) &&
    !/^\S*\d|\d[.:]|(?:\p{L}{4}\.|[!?]) \p{Lu}.* /u.test(name)
    ? name
    : null;
}

/** Labels in brackets, such as the `hp` of `HD 2 (hp 9)`, belong to another's value. */
function withBoldLabels(inlines: readonly Inline[]): Inline[] {
  let depth = /^\s*[([]/.test(wordsOf(inlines)) ? -1 : 0;
  return inlines.flatMap((inline): Inline[] => {
    if (inline.type !== "text") return [inline];
    const { text } = inline;
    const locate = locator(inline);
    const parts: Inline[] = [];
    let at = 0;
    for (const { 0: mark, index } of text.matchAll(new RegExp(`[()[\\]]|${LABELS.source}`, "gu"))) {
      if (/[()[\]]/.test(mark)) depth += /[([]/.test(mark) ? 1 : -1;
      else if (depth <= 0) {
        if (index > at) parts.push(sliceText(inline, at, index, locate));
        at = index + mark.length;
        parts.push({ type: "strong", children: [sliceText(inline, index, at, locate)] });
      }
    }
    return at < text.length ? [...parts, sliceText(inline, at, text.length, locate)] : parts;
  });
}
