import fc from "fast-check";
import { LineBreaker } from "linebreak";
import { expect, test } from "vitest";
import { breaksIn } from "../../src/book/text/breaks.js";

test("the short way through plain words finds the breaks of the Unicode rules", () => {
  const character = fc.constantFrom(..."aZéßž07   .,:;'’".split(""));
  fc.assert(
    fc.property(fc.array(character, { minLength: 1, maxLength: 8 }), (characters) => {
      const text = characters.join("");
      const breaker = new LineBreaker(text);
      const expected = [];
      for (let next; (next = breaker.nextBreak());) expected.push(next.position);
      expect(breaksIn(text)).toEqual(expected);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
