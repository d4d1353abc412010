import { LineBreaker } from "linebreak";

/** Latin words with the commonest punctuation, in which the rules allow a break only after a space. */
const SIMPLE = /^[A-Za-zÀ-ÖØ-öø-ž0-9 .,:;'’]*$/;
const ODD_MARK = /(?:^| )[ .,:;'’]|[.,:;]\d/;

/** The offsets at which a new line may start, by the Unicode rules; the last is the text's end. */
export function breaksIn(text: string): number[] {
  const breaks: number[] = [];
  if (SIMPLE.test(text) && !ODD_MARK.test(text)) {
    for (let at = 0; at < text.length;)
      breaks.push((at = text.indexOf(" ", at) + 1 || text.length));
    return breaks;
  }
  const breaker = new LineBreaker(text);
  for (let next; (next = breaker.nextBreak());) breaks.push(next.position);
  return breaks;
}
