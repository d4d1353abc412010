/* How everyday English says what the vocabulary's nouns mean. */
import type { Adjective } from "./modifiers.js";
import type { Route } from "./kinds.js";

/** What a synonym says besides its noun. Its size, in squares, and form hold unless it is given a size. */
export const IMPLIED: ReadonlyMap<string, { squares?: number; form?: Adjective; by?: Route }> =
  new Map([
    ["puddle", { squares: 1, form: "round" }],
    ["pool", { squares: 2, form: "round" }],
    ["pond", { squares: 4, form: "round" }],
    ["lake", { squares: 6, form: "round" }],
    ["underground lake", { squares: 6, form: "round" }],
    ["double bed", { squares: 1.5 }],
    ["haystack", { squares: 2 }],
    ["thicket", { squares: 2 }],
    ["crawlway", { by: "crawl" }],
    ["crawlspace", { by: "crawl" }],
  ] as const);

/** Whole statements with no noun, each to the noun and the one word that it stands for. */
export const IDIOMS: ReadonlyMap<string, readonly [noun: "light" | "ceiling", word: string]> =
  new Map(
    (
      [
        ["light", "none", "dark, darkness, unlit, no light, pitch dark, pitch black"],
        ["light", "dim", "dim, dimly lit"],
        ["light", "bright", "brightly lit, well lit, well-lit"],
        ["light", "torch", "torchlight, torchlit, lit by torches"],
        ["light", "candle", "candlelight, candlelit, lit by candles"],
        ["light", "lamp", "lamplight, lamplit, lit by lamps"],
        ["light", "daylight", "daylight, sunlight, sunlit"],
        ["ceiling", "open", "roofless, no roof, no ceiling, open sky, open to sky"],
      ] as const
    ).flatMap(([noun, word, all]) => all.split(", ").map((said) => [said, [noun, word]] as const)),
  );

/**
 * What a feature is made of, looks like or is for. The list is closed, since another word may be a
 * slip, make it a creature (`living statue`) or hide it from the players (`invisible bridge`).
 */
export const DESCRIPTIONS: ReadonlySet<string> = new Set(
  `wooden iron stone marble granite obsidian basalt crystal glass clay brick brass bronze copper
  silver gold golden steel leather wicker velvet fur black white red green blue old ancient broken
  cracked ruined rotten rotting rusty rusted dusty mouldy moldy mossy bloody bloodstained burnt
  charred overturned toppled fallen empty dry carved gilded painted ornate crude heavy wine ale beer
  brandy grain flour oil powder work kitchen dining card trestle sea fishing sacrificial`.split(
    /\s+/,
  ),
);

/** Before a door or a piece of furniture, these describe it and are no tree. */
export const TIMBERS: ReadonlySet<string> = new Set(["oak", "pine"]);

/** Words for a mass, or for several already. */
const UNCOUNTED = new Set(
  "amphorae bars battlements crenellations drapes bones debris fungi hay straw lava mushrooms remains rubble sarcophagi scree shelving steps undergrowth water webbing doors windows".split(
    " ",
  ),
);

/** These are synonyms, beside a regular plural. */
export const LATIN_PLURALS: ReadonlySet<string> = new Set(["sarcophagi", "amphorae"]);

/** Null if it has none of its own. */
export function pluralOf(word: string): string | null {
  if (UNCOUNTED.has(word.split(" ").at(-1)!)) return null;
  if (word.endsWith("shelf")) return `${word.slice(0, -1)}ves`;
  if (/[^aeiou]y$/.test(word)) return `${word.slice(0, -1)}ies`;
  return /(?:s|x|ch|sh)$/.test(word) ? `${word}es` : `${word}s`;
}

const COUNTING = "one two three four five six seven eight nine ten eleven twelve".split(" ");

/** Read as figures. */
export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...COUNTING.map((word, i) => [word, i + 1] as const),
  ["twenty", 20],
  ["pair", 2],
  ["dozen", 12],
]);

/** Between two features, these stand for a clause. Anywhere else they mean what they always do. */
export const RELATIONS: ReadonlyMap<string, "on" | "beside" | "with"> = new Map([
  ...["on", "upon", "atop", "in", "over", "across", "spanning"].map(
    (word) => [word, "on"] as const,
  ),
  ...["beside", "by", "near", "next", "around", "at"].map((word) => [word, "beside"] as const),
  ...["with", "and"].map((word) => [word, "with"] as const),
]);
