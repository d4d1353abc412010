/* A sentence's frame is cut off before its doubts are weighed, as those in the frame aren't its own. */
import { isA, type ProseTerm } from "./terms.js";

const GM = "(?:gm|dm|referee|judge|keeper)";
const PARTY = "(?:they|you|the (?:party|characters|players|pcs|adventurers|heroes))";

/** English ways to work up to a statement. Each matches terms' texts, with a space after each. */
const OPENER = new RegExp(
  `^(?:${[
    "(?:okay|ok|oh|right|alright|anyway|yes|yep|yeah|again|finally|of course|by the way) , ",
    "(?:fair warning|heads up|so you know|remember|note) [,:] ",
    "(?:because|since) (?=the (?:\\w+ ){1,2}(?:is|are) )",
    `(?:when|if) ${PARTY} (?=(?:takes?|follows?|go through|goes through) the (?:\\w+ ){1,2}, (?:they|you) (?:end up|reach|arrive|come) )`,
    "it takes an? (?:\\S+ ){0,7}check to (?=(?:find|spot|notice) the )",
    "there (?:' s|is|are) no (?:way out|exits?) (?:but|except|save) (?=the |an? )",
    `what ${PARTY} don ' t know is that `,
    "so (?!long |many |much )",
    "(?:oh , )?and (?=there |the )",
    "(?:don ' t forget|do not forget|remember|note|mention|bear in mind|keep in mind) that ",
    "(?:don ' t|do not) (?:forget|miss) (?:about )?(?=the |there )",
    "(?:remember|note) (?=the |there )",
    `${GM} (?:' s )?(?:note|tip|only) : `,
    `the ${GM} should (?:note|remember) (?:that )?`,
    "(?:not much|nothing much|nothing fancy)(?: \\w+){0,2} , ",
    `(?:when|as) ${PARTY} (?:first )?(?:enters?|arrives?|walks? in|comes? in)(?: (?:here|the room|this room))? , (?!the |it |an? )`,
    `(?:when|if) ${PARTY} wants? to(?: \\w+){1,3} , (?=the (?:\\w+ )?(?:stairs|steps|ladder|door|tunnel|passage) (?:leads?|go|goes) )`,
    `(?:when|if) ${PARTY} search(?:es)?(?: the room| here| carefully)? , they (?:' ll )?(?=(?:will )?find )`,
  ].join("|")})+`,
);
const CHANGES = /^(?:(?:un|re)?lock|bars?$|seal|slam|shuts|closes|light|drain|flood|rises)/;
const STANDING = /^(?:no|nobody|don ' t|doesn ' t|darkvision|infravision)$/;
/** The most terms in an opener. */
const OPENER_REACH = 14;

/** "Okay, so there are three doors" loses its first words. */
export function withoutOpener(sentence: ProseTerm[]): ProseTerm[] {
  const texts = sentence.slice(0, OPENER_REACH).map(({ text }) => `${text} `);
  let left = OPENER.exec(texts.join(""))?.[0].length ?? 0;
  return left === 0 ? sentence : sentence.filter((_, at) => (left -= texts[at]?.length ?? 1) < 0);
}

/**
 * "They must swim, as the water is deep" and "no torch burns, and the room is dark" each state a
 * fact in a clause that the first one's "must" or "no" doesn't reach.
 */
export function factsApart(sentence: ProseTerm[]): ProseTerm[][] {
  const at = sentence.findIndex(
    (_, i) =>
      joinsFact(sentence, i) &&
      /^(?:the|there|it)\b/.test(sentence[i + 1]?.text ?? "") &&
      sentence.slice(i + 1, i + 6).some(({ text }) => /(?:\b(?:is|are)|' s)$/.test(text)),
  );
  if (at < 1) return [sentence];
  const first = sentence.slice(0, at);
  const isAside = first.some(
    (term) =>
      term.is === "place" ||
      isA(term, "space", "named", "part") ||
      (term.is === "doubt" && term.means !== "stop" && term.means !== "not"),
  );
  return isAside ? [sentence] : [first, sentence.slice(at + 1)];
}

function joinsFact(sentence: readonly ProseTerm[], at: number): boolean {
  const { text } = sentence[at]!;
  if (sentence[at - 1]?.text !== ",") return text === "because";
  if (text === "and") return sentence[0]!.text === "no";
  // "They douse the lamp, so it is dark" tells of a change, but "they need no lamp" of none.
  if (text === "so") return sentence.slice(0, at).some((term) => STANDING.test(term.text));
  return text === "as" || text === "since" || text === "because";
}

/** In "it is dark, so anyone without a lamp trips", the condition is the second clause's. */
export function withoutSequel(sentence: readonly ProseTerm[]): readonly ProseTerm[] {
  const at = sentence.findIndex((term, i) => {
    const next = sentence[i + 1]?.text ?? "";
    if (term.text === "so") return sentence[i - 1]?.text === "," && next !== "long";
    if (sentence[i - 1]?.text !== "," || !/^(?:and|but|though|although)$/.test(term.text))
      return false;
    // "It is unlocked, but it locks when one enters" qualifies the first clause.
    const isQualifying = sentence
      .slice(i)
      .some(
        (one) =>
          /^(?:state|light|length)$/.test(one.is) ||
          CHANGES.test(one.text) ||
          (isA(one, "doubt", "time") && one.text !== "anyone"),
      );
    return /^(?:if|anyone|it|they|the|he|she)$/.test(next) && !isQualifying;
  });
  return at < 0 ? sentence : sentence.slice(0, at);
}
