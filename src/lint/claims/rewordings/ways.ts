/* Other ways to say where a door stands and leads. */
import {
  a,
  by,
  CLOSE,
  COMMA,
  END,
  HOLLOW,
  IS,
  LENGTH,
  OPEN,
  PLACE,
  ROOM,
  TRAVELLER,
  UNKNOWN,
  WAY,
  type Rewording,
} from "./signs.js";

export const WAYS: readonly Rewording[] = [
  // "Door (S) to 2", and "the secret door (DC 15 to spot) leads to room 3".
  [
    `(${a("way")})(?:${by("in|to")}${a("noun", "left|right")})?${OPEN}(${a("bearing")})${CLOSE}`,
    "1 2",
  ],
  [
    `(${WAY})${OPEN}${a("word")}(?:${UNKNOWN}|${by("to")}|${COMMA}|${a("verb", "finds")})*${CLOSE}`,
    "1",
  ],
  // "The door on your left, in the west wall".
  [
    `(${a("way")})${by("in|to")}${a("noun", "left|right")}${COMMA}(?=${by("in|to")}${a("bearing")})`,
    "1",
  ],
  // "The door leads to the Tomb via the Gallery."
  [`(${by("to")})${PLACE}${by("through")}(${PLACE})`, "1 2"],
  // "The Crypt lies through the east door", and "the way to the Crypt is by the east door".
  [
    `^(?:${UNKNOWN}${by("to")})?(${PLACE})${IS}${a("word")}?${by("through|beyond|behind|by")}(${WAY})${END}`,
    "2 leads to 1",
  ],
  // "Through the east arch is the Crypt", and "going through it brings you to room 3".
  [
    `^(?:${UNKNOWN}|${a("verb", "going")})?(?:${by("through|beyond|behind")}|(?<=\\S )${by("by")})(${WAY})${COMMA}?${UNKNOWN}?${a("verb", "is|exists|finds|reaches|goes")}${UNKNOWN}?${by("to|in")}?(${PLACE})`,
    "1 leads to 2",
  ],
  [
    `^${UNKNOWN}?${a("verb", "reaches")}${by("to|in")}?(${PLACE})${by("through|by")}(${WAY})${END}`,
    "2 leads to 1",
  ],
  [
    `^${by("by|near")}(${WAY})${COMMA}?${a("verb", "reaches")}${by("to|in")}?(${PLACE})`,
    "1 leads to 2",
  ],
  // "Take the west tunnel and you end up in room 3", and "whoever steps through it arrives there".
  [
    `^(?:${a("way")}${a("mark", ":")})?(?:${TRAVELLER}?(?:${a("verb", "going|goes")}?${by("through")}|${a("verb", "up|down")}|${a("(?:word|noun)", "takes?|taking|follows?|following")}))(${WAY}${a("vertical")}?)${COMMA}?${a("joint", "and")}?${a("(?:word|joint)", "you|it")}?${a("verb", "reaches|goes")}${by("to|in")}?(${PLACE})`,
    "1 leads to 2",
  ],
  // "For the Crypt, take the north door", and "at the foot of the stairs is the Crypt".
  [`^${by("to|near")}(${PLACE})${COMMA}${a("word", "take|use")}(${WAY})$`, "2 leads to 1"],
  [
    `^(?:${a("vertical")}|${by("in")}(?:${a("noun", "top|bottom|foot")}|${a("side", "end")})${by("of")})(${WAY})${COMMA}?${IS}(${PLACE})`,
    "1 leads to 2",
  ],
  // "The stairs end in the Crypt", and "the window faces east".
  [`^(${WAY})${a("side", "end")}${by("in")}(${PLACE})`, "1 leads to 2"],
  [`^(${a("way", "window")})${by("near")}(${a("bearing", "heading")})${END}`, "1 leads 2"],
  // "They dug a tunnel through the south wall, and it comes out in room 6."
  [
    `^${UNKNOWN}+(${a("way")}${by("in|through")}${a("bearing", "wall")})${COMMA}?${a("joint", "and")}?${a("joint", "it|which")}${a("verb", "goes")}${by("to|in")}(${PLACE})`,
    "1 leads to 2",
  ],
  // "The one in the south wall goes to room 2."
  [
    `^${a("noun", "")}(?=${by("in|to")}${a("bearing")}${a("verb", "goes")}${by("to")}?${PLACE})`,
    "exit",
  ],
  // "The kitchen door is in the west wall."
  [`^(${PLACE})(${a("way")})${IS}(${by("in|to")}${a("bearing")})${END}`, "2 3 leads to 1"],
  // "The door connects this room to room 3."
  [
    `(${a("verb", "goes|going")})${by("from")}?${a("space", "room|here")}(?=${by("to|with")}${PLACE})`,
    "1",
  ],
  // In "pressing a stud in the east wall reveals the secret door", the wall is the stud's.
  [
    `^${a("word", "pressing|pulling|pushing|twisting|turning")}${UNKNOWN}+${by("in")}${a("bearing", "wall")}`,
    "",
  ],
  // "Searching the east wall reveals a secret door."
  [
    `^(?:${UNKNOWN}|${by("of|in")}|${a("count")}|${a("mark")})+(${a("bearing", "wall")})(?:${UNKNOWN}|${COMMA})*${a("verb", "finds")}(${a("way")})`,
    "1 has 2",
  ],
  // "The south door, a slab of oak, is locked."
  [
    `^(${WAY})${COMMA}${a("noun")}(?:${UNKNOWN}|${by("of|with")}|${a("state", "wooden|iron|stone")}|${a("quality")})*${COMMA}(?=${a("verb")})`,
    "1",
  ],
  // "The pool, fed by a spring, is deep", and "the door, hung with charms, leads to room 3".
  [
    `^(${WAY}|${HOLLOW})${COMMA}${a("word")}${by("by|with")}(?:${UNKNOWN}|${a("quality", "plain")}|${by("by|with|of")}|${a("joint", "and")})+${COMMA}(?=${a("verb")})`,
    "1",
  ],
  // "The east tunnel slopes down before reaching room 4."
  [
    `^(${WAY})(?:${a("word")}|${a("verb", "goes")}|${a("vertical")}|${by("near")}|${LENGTH}|${COMMA})+${a("(?:word|noun)", "reaching")}(${PLACE})`,
    "1 leads to 2",
  ],
  // "The stairs go up, narrow as a ladder, to room 6."
  [
    `^(${WAY}${a("verb", "goes|up|down")}${a("vertical")}?${a("bearing")}?)${COMMA}(?:${UNKNOWN}|${a("quality")}|${by("near|of|with")}|${a("joint", "and")})+${COMMA}(?=${by("to")}${PLACE})`,
    "1",
  ],
  // "A portcullis blocks the passage to the west."
  [
    `(${a("way", "door|gate|portcullis")})${a("verb", "blocks")}${a("way", "passage|arch|exit")}(?!$)`,
    "1 leads",
  ],
  // "A portcullis blocks the way east", and "the door hides the way to room 3".
  [`(${WAY})${a("verb", "blocks|hides")}${a("noun", "way|path|route")}`, "1 leads"],
  // "A panel in the east wall is a secret door", and "the only way into the Crypt is the east door".
  [`^(?:${UNKNOWN}|${by("in|of")})+(${a("bearing", "wall")})${IS}(${a("way")})`, "1 has 2"],
  [`^(?:${UNKNOWN}|${a("way", "exit")})${by("to")}(${PLACE})${IS}(${WAY})${END}`, "2 leads to 1"],
  // "The door leads down a short passage to room 3."
  [
    `^(${WAY})${a("verb", "goes")}(?:${a("vertical", "down")}|${by("in|through")})${a("way", "passage")}(?=${by("to")}${PLACE})`,
    "1 leads",
  ],
  [
    `^(${WAY})${a("verb", "goes")}${by("to")}?${a("way", "passage")}(?:${a("verb", "going")}|${a("joint", "which")}${a("verb", "goes")})?(?=${by("to")}${PLACE})`,
    "1 leads",
  ],
  // "The chasm that splits the hall is deep."
  [
    `^(${HOLLOW}|${a("way")})${a("joint", "which")}${a("word")}(?:${ROOM}|${a("noun")})(?=${IS})`,
    "1",
  ],
  // "He keeps a secret door in the south wall."
  [
    `^${UNKNOWN}*${a("(?:word|noun)", "keeps|uses|keep|use")}(${a("way")}${by("in")}${a("bearing", "wall")})`,
    "exists 1",
  ],
];
