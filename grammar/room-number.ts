/**
 * A room number, as a pattern with no groups or anchors, for use with the `i` flag: `12`, `12a`,
 * `6.1`, `2-14`, `B3`, `A-1`, `GF12`, `A2b` or a lone letter.
 */
export const ROOM_NUMBER: string = String.raw`(?:(?:[a-z]{1,3}-?)?\d{1,6}(?:[.-]\d{1,6}){0,3}[a-z]?|[a-z])`;

const WHOLE_NUMBER = new RegExp(`^${ROOM_NUMBER}$`, "i");

/** The one spelling by which numbers are compared: `b03` and `B3` are `B3`, and `12A` is `12a`. */
export function normaliseNumber(text: string): string | null {
  if (/^[1-9]\d{0,2}$/.test(text)) return text;
  if (!WHOLE_NUMBER.test(text)) return null;
  return text
    .toLowerCase()
    .replace(/(?<!\d)0+(?=\d)/g, "")
    .replace(/^[a-z]+/, (prefix) => prefix.toUpperCase());
}
