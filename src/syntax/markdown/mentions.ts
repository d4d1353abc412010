import { normaliseNumber, ROOM_NUMBER } from "../../../grammar/room-number.js";
import type { Lexicon } from "../lexicon.js";
import type { Range } from "./map-fence.js";

/** Plain words that name a room. The range is all of them; `target` is just the number. */
export interface Mention extends Range {
  readonly number: string;
  readonly level: string | null;
  readonly target: Range;
  /** The last number of "rooms 12–14". */
  readonly through: (Range & { readonly number: string }) | null;
}

export type MentionFinder = (text: string) => Mention[];

const LETTER = "[a-z\\d\\u00c0-\\u024f\\u0300-\\u052f]";
const GAP = "\\s{1,9}";
/** Characters of context that are searched for an article or a level. */
const CONTEXT = 40;

/** Finds "room 12", "rooms 12–14", "areas 4 and 5", "Level 2, room 4" and "room 4 on level 2". */
export function mentionFinder(words: Lexicon, hyphenated: boolean): MentionFinder {
  const sticky = (pattern: string): RegExp => new RegExp(pattern, "iy");
  const noun = new RegExp(
    `(?<!${LETTER}|${LETTER}-)(?:(${words.rooms})|${words.room})${GAP}#?(?=[a-z]{0,3}-?\\d)`,
    "gi",
  );
  const number = sticky(`${ROOM_NUMBER}(?!${LETTER}|[.:]\\d|,\\d{3})`);
  const measure = sticky(
    `(?:\\s{0,9}|-)(?:(?:${words.unit}|x)(?!${LETTER})|(?:[x×*]|by|sur|por|auf|${words.die})\\s{0,9}\\d|[×%°′″])|['’](?!s)`,
  );
  const dash = sticky(`\\s?[–-]\\s?|${GAP}${words.through}${GAP}`);
  const comma = sticky(`,?${GAP}(?:${words.and}|&)${GAP}|,${GAP}|/`);
  const article = new RegExp(`(?<!${LETTER})${words.determiner}${GAP}$`, "i");
  const levelId = `${words.level}${GAP}(-?\\d{1,3}[a-z]?|[a-z]\\d{1,3})`;
  const levelBefore = new RegExp(`(?<!${LETTER})${levelId}[,:]?${GAP}$`, "i");
  const levelAfter = sticky(
    `${GAP}(?:\\(|(?:on|of|in|auf|der|du|au|del|en el)${GAP})${levelId}(?!${LETTER})`,
  );
  const notANumber = new RegExp(`^(?:[a-z]|\\d+[mx]|(?:of|to|in|by|at)\\d.*)$`, "i");

  const at = (pattern: RegExp, text: string, index: number): RegExpExecArray | null => {
    pattern.lastIndex = index;
    return pattern.exec(text);
  };

  function numberAt(text: string, start: number): Mention["through"] {
    let written = at(number, text, start)?.[0];
    if (!written || at(measure, text, start + written.length)) return null;
    if (!hyphenated) written = written.replace(/(?<=\d)-\d.*/, "");
    if (notANumber.test(written)) return null;
    return { number: normaliseNumber(written)!, start, end: start + written.length };
  }

  function mentionAt(text: string, start: number, plural: boolean): Mention | null {
    const first = numberAt(text, start);
    if (!first) return null;
    const joint = at(dash, text, first.end)?.[0] ?? "";
    // "Room 4 - 3 goblins" and "from room 4 to 5" are no ranges.
    const joined = joint !== "" && (plural || joint.length === 1);
    const through = joined ? numberAt(text, first.end + joint.length) : null;
    if (joined && !through && at(number, text, first.end + joint.length) && joint.length === 1)
      return null;
    const target = { start, end: first.end };
    return {
      start,
      end: (through ?? first).end,
      number: first.number,
      level: null,
      target,
      through,
    };
  }

  function seriesAt(text: string, start: number, plural: boolean): Mention[] {
    const series: Mention[] = [];
    for (let next = mentionAt(text, start, plural); next;) {
      series.push(next);
      const joint: string | undefined = plural ? at(comma, text, next.end)?.[0] : undefined;
      // In "rooms 4 and 5, 2 goblins wait", the "and" has closed the list.
      const closed =
        series.length > 1 && /[^\s,/]/.test(text.slice(series.at(-2)!.end, next.start));
      next = joint && !closed ? mentionAt(text, next.end + joint.length, true) : null;
    }
    return series;
  }

  return (text) => {
    const mentions: Mention[] = [];
    if (!/\d/.test(text)) return mentions;
    noun.lastIndex = 0;
    for (let match; (match = noun.exec(text));) {
      const done = mentions.at(-1)?.end ?? 0;
      const before = text.slice(Math.max(done, match.index - CONTEXT), match.index);
      if (match.index < done || article.test(before)) continue;
      const series = seriesAt(text, noun.lastIndex, match[1] !== undefined);
      if (series.length === 0) continue;
      const leading = levelBefore.exec(before);
      const id = (leading ?? at(levelAfter, text, series.at(-1)!.end))?.[1];
      const level = id === undefined ? null : (normaliseNumber(id) ?? id);
      const start = match.index - (leading?.[0].length ?? 0);
      series.forEach((one, i) => mentions.push({ ...one, level, start: i ? one.start : start }));
    }
    return mentions;
  };
}
