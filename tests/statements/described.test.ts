import { expect, test } from "vitest";
import { printStatement } from "../../src/syntax/print.js";
import { readStatement } from "../../src/syntax/reader/read.js";

const read = (text: string) => readStatement(text, { units: "ft", grid: 5 }).phrase;

test.each([
  "locked old chest",
  "3 locked iron chests along west",
  "Rusty Iron chest locked trapped at ne",
  "locked wooden coffers",
  "locked stone sarcophagus in each corner",
  'old chest locked "brass key"',
])("the description in `%s` is not printed as a key", (text) => {
  const phrase = read(text);
  expect(phrase.text).toBeDefined();
  expect(read(printStatement(phrase, "ft"))).toEqual(phrase);
});
