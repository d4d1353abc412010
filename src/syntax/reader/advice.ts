/* What people reach for that the map says otherwise. Only a statement that can't be read comes here. */
import { isKnown, spell } from "../../../grammar/words.js";
import { singularOf } from "../../base/plurals.js";
import { cite } from "./faults.js";

/** A hint, and perhaps the whole statement as the map would say it, which the hint then ends with. */
type Advice = readonly [hint: string, statement?: string];

/** It gets the pattern's groups, and the statement without the part that matched. It may pass. */
type Adviser = (groups: readonly string[], rest: string) => Advice | null;

const WALL = "(north|south|east|west)(?:ern)?";
const NUMBER = String.raw`\d[\d.]*(?:\s*(?:feet|foot|ft|m|'))?`;

function when(pattern: string, advice: string | Adviser): readonly [RegExp, Adviser] {
  return [new RegExp(pattern, "i"), typeof advice === "string" ? () => [advice] : advice];
}

function withCount(statement: string, count: string): string {
  return statement.replace(/^\w+/, `$& ${count}`);
}

/** For an adjective, unless it only starts a name, as in `giant rats`. The group is what follows it. */
function unlessName(hint: string): Adviser {
  return ([after = ""]) => {
    const words = after.split(/\s(?:at|patrol\w*)\s/i)[0]!.match(/\p{L}+/gu) ?? [];
    return words.length === 0 || words.some((word) => isKnown(spell(word))) ? [hint] : null;
  };
}

const CREATURE = String.raw`(?<=^(?:monster|npc)s?\s+)`;

const ADVICE = [
  when(String.raw`${CREATURE}(\d+)\s*[-–—]\s*(\d+)\b`, ([least, most], rest) => {
    const [dice, sides] = [Number(least), Number(most) / Number(least)];
    const hint = "Give a range as dice, such as `2d4` for 2–8.";
    return Number.isInteger(sides) && sides > 1
      ? [hint, withCount(rest, `${dice}d${sides}`)]
      : [hint];
  }),
  when(String.raw`${CREATURE}(\d{1,3}(?:,\d{3})+)\b`, ([count = ""], rest) => [
    "A count has no commas, and is at most 10000.",
    withCount(rest, count.replaceAll(",", "")),
  ]),
  when(
    String.raw`^(monster|npc)s?\s+(?:(\d[\ddw+-]*|d\d+)\s+)?(?!at\s|patrol|[dw]\d)([^\W\d_][^_\d]*?)(?=\s+(?:at|patrols?)\s|$)`,
    ([noun, count, name = ""], rest) => {
      const quoted = `"${count && count !== "1" ? singularOf(name) : name}"`;
      return ["A name goes in quotes.", [noun, count, quoted, rest].filter(Boolean).join(" ")];
    },
  ),
  when(String.raw`\b(patrols?\s.*(?:->|→|\bto\b|\bthen\b).*)`, ([stops = ""], rest) => [
    "List a patrol's rooms in order.",
    `${rest} ${stops.replace(/\s*(?:->|→|\bto\b|\bthen\b)\s*/gi, " ")}`,
  ]),
  when(String.raw`\bdc\s*\d+`, (_, rest) => ["A difficulty belongs in the prose.", rest]),
  when(
    String.raw`\btrap\b.*?\b(?:at|on|in|by)\s+(?:the\s+)?(?:${WALL}\s+)?(door|chest)\b`,
    ([wall = "", noun = ""]) => [
      `Make that ${noun} \`trapped\`, as in ${cite(`trapped ${noun} ${wall}`.trim())}, and tell in the prose what it does.`,
    ],
  ),
  when(
    String.raw`(?<!\bfrom\b.*)(?<=\bto\s+(?:rooms?\s+)?)([\w:]+)\s*(?:,|&|and)\s*(\w*\d\w*)(?!\s*(?:feet|foot|ft|m\b|'|wide|long))\b`,
    ([a, b], rest) => {
      const to = (room = ""): string => rest.replace(/\bto(?:\s+rooms?)?(?=\s|,|$)/i, `to ${room}`);
      return ["A way leads to one room.", `${to(a)}; ${to(b)}`];
    },
  ),
  when(
    String.raw`\b(?:along|on|against)\s+(?:the\s+)?${WALL}(?:\s+walls?)?\s*(?:,|&|and)\s*(?:the\s+)?${WALL}(?:\s+walls?)?`,
    ([a, b], rest) => [
      "Each wall has its own statement, and its own count.",
      `${rest} along ${a}; ${rest} along ${b}`,
    ],
  ),
  when(String.raw`\balong\s+(?:the|all|both|each|every)?\s*walls?\s*$`, (_, rest) => [
    "Name the wall, as in `along north`, or go all round.",
    `${rest} around`,
  ]),
  when(
    String.raw`(?<=^(?:monster|npc)s?\s.*)\b(?:under|beneath|underneath|above|inside)\s+(?:the|an?)\s+([a-z]+)$`,
    ([noun], rest) => ["Seen from above, its token is `on` it.", `${rest} on the ${noun}`],
  ),
  when(
    String.raw`,?\s*\b(?:hidden\s+)?(behind|under|beneath|underneath|above|opposite|between|flanking|in front of)\s+(?:the|an?)\s+([a-z]+)`,
    ([word, noun], rest) => [
      `To show it ${word} the ${noun}, give both a place with \`at\`; or leave that to the prose.`,
      rest,
    ],
  ),
  when(
    String.raw`^l[- ]shaped\s+\w+\s*(?:(\d+)\s*[x×]\s*(\d+))?`,
    ([width = "30", height = "30"]) => [
      "Take a corner out of the room.",
      `room ${width}x${height}; cut ${Number(width) / 2}x${Number(height) / 2} at ne`,
    ],
  ),
  when(
    String.raw`^(?!passage|corridor|tunnel).*?(?:${NUMBER}\s+(?:long|wide)\b)(?<!\b(?:door|arch|window)\b.*)`,
    "A size is east–west by north–south: `size 10x5`.",
  ),
  when(String.raw`^slop(?:ing|ed)\s+(?:passage|corridor|tunnel)\b`, (_, rest) => [
    "That is a `ramp`, which goes `up` or `down`.",
    `ramp down ${rest}`,
  ]),
  when(String.raw`^water\s+(?=\w+\s+to\s+(?:north|south|east|west))`, (_, rest) => [
    "Water that runs from wall to wall is a river.",
    `river ${rest}`,
  ]),
  when(
    String.raw`^(?:secret|concealed|false) wall\b`,
    "A wall that opens is a `secret door`, a `sliding wall` or an `illusory wall`, in a room's own wall.",
  ),
  when(
    String.raw`^diagonal\b`,
    "A diagonal has a direction of its own: `passage northeast to 2`, or `via east 10 northeast 20`.",
  ),
  when(String.raw`(?<=\b(?:door|arch)\b.*)\bstairs\s+(up|down)\b`, ([way], rest) => [
    "The corridor behind it can have `steps`.",
    `${rest} steps ${way}`,
  ]),
  when(
    String.raw`\b(?:every|spaced)\s+${NUMBER}`,
    "Say how many, and they are spaced evenly: `4 along north`, `8 around` or `2 rows of 4`.",
  ),
  when(String.raw`\bacross\s+the\s+(?:room|middle|cent(?:er|re))\b`, (_, rest) => [
    "Name its ends, such as `from north to south`.",
    `${rest} from west to east`,
  ]),
  when(String.raw`\b(?:hanging|hung|suspended)\s+from\s+the\s+(?:ceiling|roof)\b`, (_, rest) => [
    "The map shows where it is; how it hangs belongs in the prose.",
    rest,
  ]),
  when(
    String.raw`\bat\s+the\s+(?:foot|head|base)\s+of\s+(?:the|an?)\s+([a-z]+)`,
    ([noun], rest) => ["One feature can stand `beside` another.", `${rest} beside ${noun}`],
  ),
  when(String.raw`^hole\s+in\s+the\s+floor\b`, (_, rest) => [
    "That is a `pit` or, if it shows the floor below, a `void`.",
    `pit ${rest}`.trim(),
  ]),
  when(String.raw`(?<=\bsteps\s+(?:up|down))\s+\d+\b`, (_, rest) => [
    "How far they go is the far room's `floor`, such as `floor -20`.",
    rest,
  ]),
  when(
    String.raw`^murder[- ]holes?\b`,
    'For a way up, write `trapdoor +`. For a hole that is none, write `secret mark "murder hole"`.',
  ),
  when(
    String.raw`^(?:north arrow|compass)\b`,
    "North is always the top of the map, and its arrow is drawn for you.",
  ),
  when(
    String.raw`\boverlook(?:s|ing)\b`,
    "Put a `balcony along north height 15` in the room that it overlooks, or give this room a `window` to it.",
  ),
  when(String.raw`^(?:some|several|many|few|a few|lots of)\s+(.+)`, ([things]) => [
    "Say how many.",
    `3 ${things}`,
  ]),
  when(
    String.raw`\b(?:large|big|huge|great|giant|massive|small|little|tiny|long|narrow)\s+(?!passage|corridor|tunnel|door)(?=([a-z].*))`,
    unlessName("Say how large, as in `size 10x5`, or leave the word to the prose."),
  ),
  when(String.raw`\bdark\b(.*)`, unlessName("A dark room says `light none`.")),
  when(
    String.raw`^(?!.*\d\s*[x×]).*\bsquare\b`,
    "One number is a square, as in `size 10`. To count in squares, write `4sq`.",
  ),
  when(String.raw`^apse\b\D*?(\d+)?\D*?\b${WALL}.*`, ([size = "20", wall]) => [
    "An apse is added to the room.",
    `add half round ${size} at ${wall}`,
  ]),
  when(
    String.raw`^hatch\b`,
    "A hatch is a `trapdoor`: `trapdoor +` in the ceiling, or `trapdoor -` in the floor.",
  ),
  when(String.raw`^(?:(?:secret|concealed|hidden)\s+)?(?:chute|slide)\b`, (_, rest) => [
    "A one-way drop is a `pit`, and a `covered` one can't be seen.",
    `covered pit ${rest}`.trim(),
  ]),
  when(
    String.raw`^(?:deep|shallow)\s+(?=pool|pond|lake|water|river|stream|well|pit)`,
    (_, rest) => ["Say how deep.", `${rest} depth 10`],
  ),
  when(
    String.raw`^(?!.*\b(?:door|north|east|south|west)\b)(?=.*\b(?:stair\w*|ladder)\b).*\blocked\b`,
    "A lock needs a door or a hatch: `locked trapdoor - to 9`, or `locked door east to 9 steps down`.",
  ),
  when(
    String.raw`(?<=^(?:monster|npc)s?\s.*)\b(?:in|on|by|near|beside|behind|under|at)\s+(?:the|an?)\s+(?!north|east|south|west|middle|cent)[a-z]+$`,
    (_, rest) => [
      "A token stands `on`, `beside` or `behind` a feature, or at a place such as `at 10,5` or `at north`; or by the room's number.",
      rest,
    ],
  ),
  when(
    String.raw`^(?:treasure|loot|hoard)\b(?!\s+chest)`,
    'Treasure belongs in the prose. To show where it lies, write `chest` or `secret mark "hoard"`.',
  ),
  when(String.raw`(?<=\bto\s+(?:outside|unexplored))\s+([^_]*[^_\s])\s+(?=_+$)`, ([words], rest) =>
    /\blocked\b/i.test(`${rest} ${words}`)
      ? null
      : ["The words for the map come straight after the target.", `${rest} ${words}`],
  ),
  when(String.raw`^exit\b`, (_, rest) => [
    "Say what kind it is: `door`, `arch` or `passage`.",
    `passage ${rest}`,
  ]),
  when(
    String.raw`^entrance\b`,
    "An entrance is any way `to outside`, as in `door south to outside`.",
  ),
  when(
    String.raw`^(?:lit|torch(?:es)?|sconces?|candles?|lanterns?|lamps?)\b`,
    "Give the light's radius or name: `light 20`, `light torch`, or in place `light torch at 5,5`.",
  ),
  when(String.raw`\bclosed\b`, (_, rest) => ["It is shut unless it says `open`.", rest]),
];

/** `canRead` guards against offering a statement that is no better. */
export function adviceFor(text: string, canRead: (statement: string) => boolean): Advice | null {
  const plain = text.replace(/["“„«][^"“”»]*["“”»]/g, (quoted) => "_".repeat(quoted.length));
  for (const [pattern, advise] of ADVICE) {
    const match = pattern.exec(plain);
    if (!match) continue;
    const rest = `${text.slice(0, match.index)} ${text.slice(match.index + match[0].length)}`;
    const advice = advise(match.slice(1), rest.replace(/\s+/g, " ").replace(/^[ ,]+|[ ,]+$/g, ""));
    if (!advice) continue;
    const [hint, statement] = advice;
    return statement?.split(";").every(canRead)
      ? [`${hint} Write \`${statement}\`.`, statement]
      : [hint];
  }
  return null;
}
