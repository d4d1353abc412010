import {
  any,
  clauseEnd,
  clauseStart,
  counting,
  unitWords,
  type MeasureLanguage,
} from "../language.js";

const END = clauseEnd("and with but here throughout");
const ROOM = any("room chamber hall cave cavern crypt vault grotto");
const PARTS = any(`alcove niche recess apse annex closet corridor hallway passage passageway tunnel
  crawlway crawlspace shaft stair stairs stairway stairwell balcony gallery loft ledge cage cell hut
  tent fireplace chimney oven gazebo pavilion canopy shack house building mausoleum wagon cart
  side_${ROOM} leads?_(?:\\S+_)?to_an?_(?:\\S+_)?${ROOM}`);

/** The words that may stand between an article or a measure and its noun. */
const QUALITIES = `(?:${any(`, and vaulted domed arched peaked sloped sloping flat low high lofty rough
  smooth uneven natural stone rock brick wooden timber plaster marble painted ribbed coffered beamed
  cracked crumbling barrel groin hewn dark dusty damp bare empty large small great vast huge long
  narrow wide square round circular rectangular octagonal open covered hidden concealed camouflaged
  spiked spike lined filled flooded dry sheer main central burial throne guard whole entire`)} ){0,4}`;

const PREPOSITION = any(`in into on onto from to of at near under below above through across by over
  around beside inside within along toward towards`);
const ARTICLE = any("the a an this that each its");

const HERE = any(`here in_here (?:of|in)_(?:this|the)_(?:${ROOM}|area)`);
const START = `(?:${clauseStart("and but")}| ${HERE} )`;
const MODIFIERS = `(?:(?!(?:${ARTICLE}|${PREPOSITION}) )[a-z']+ (?:, )?){0,4}`;

/** "the chain from the ceiling hangs low" and "the grate covering the pit is thick" are of others. */
const SUBJECT = `(?<=${START}(?:${ARTICLE} ${MODIFIERS})?|(?:^| [:)]) ${MODIFIERS})`;
/** "the wagon roof" and "the oven's ceiling" aren't the room's. */
const OWN = `(?<=(?:^|[^a-z']| ${ARTICLE}| ${ROOM}(?: ' s)?) ${QUALITIES})`;

/** "20 feet high in the corner" is about the corner. */
const WHOLE = `(?! (?!${any("at_its_highest at_its_peak at_its_apex at_its_cent(?:er|re) at_the_cent(?:er|re) in_the_cent(?:er|re) in_the_middle above_the_floor above_the_ground above_you from_the_floor")} )${any("in at near along over above under beneath by toward towards where on inside there from around except for")} )`;

const HIGH = any("high tall in_height");
const ALOFT = `(?:${HIGH}|${any("overhead up above_the_floor above_the_ground above_you above_your_heads off_the_floor from_the_floor")}|above${END})`;
const CEILING = `${SUBJECT}(?:${OWN}roof|(?:${OWN}|(?<! ' s ))ceilings?)(?: (?:${HERE}|above|overhead))?`;
/** "Near the walls, the ceiling is low", and "The niche has a low ceiling", speak of a part. */
const OF_A_PART = [
  `^ (?!${HERE} |at its |in the (?:cent|middle))${PREPOSITION}`,
  `(?<! (?:${ROOM}|${any("it area wide long square across ¤ ,")}) )${any("has have with")}(?: an?)?(?= $)`,
].join("|");
const RISES = any(
  "is are stands rises rise soars arches vaults reaches climbs hangs lies looms peaks measures towers",
);
const PIT = `(?<! ${any("fire cooking roasting barbecue ash orchestra second")} )pit(?: trap)?`;
const DEEP = any("deep in_depth");
const ACROSS = `${any("¤_×_¤ ¤_wide ¤_long ¤_square ¤_across ¤_in_diameter")} (?:, )?(?:and |by |× )?`;
const FIXTURE = any(`torch torches brazier braziers lantern lanterns lamp lamps candle candles
  candelabra chandelier sconce sconces fire campfire hearth forge coals embers fungus fungi moss
  lichen mushrooms crystal crystals glow torchlight candlelight lamplight firelight`);
const SHEDS = any(
  "sheds? casts? gives? gives?_off throws? provides? emits? shedding casting giving throwing",
);
const OUT_TO = `(?:${any("in to for within out_to over across")} )?(?:an? )?(?:radius of )?`;
const THE_ROOM = `(?:(?<=${START})${any("this the")} |^ (?:you enter )?an? )`;
/** With its size before the noun, "this room" needn't be the subject. */
const THIS_ROOM = `(?:this |${THE_ROOM})`;
/** "A 10x10 vault is hidden under the floor" brings up another room. */
const NOT_ANOTHER = `(?<!^ an? .{0,80}(?= ${any("is holds lies opens waits adjoins")} ))(?! ${any("lies opens off to")} )`;
const SIDE = any("wide long across deep north_to_south east_to_west north_south east_west");

const UNREAL = `had once formerly originally used_to illusion illusory vision dream mirror painting mural
  tapestry model map drawing claims says believes thinks seems? appears?_to not no`;
const IF = "if when whenever until unless while after before would could can may might will";
const ELSEWHERE = `beyond next adjacent adjoining neighbou?ring other another elsewhere behind ¶`;
const FOR_SPACES = {
  notAfter: `${PARTS}|${any(`${UNREAL} ${IF} ${ELSEWHERE} through upstairs downstairs`)}|^ its`,
  notBefore: any("if when whenever until unless once beyond (?:in|of)_¶"),
};

export const ENGLISH: MeasureLanguage = {
  numbers: new Map([
    ...counting(
      "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
      1,
    ),
    ...counting("twenty thirty forty fifty sixty seventy eighty ninety hundred", 20, 10),
  ]),
  and: "and",
  units: unitWords("foot feet", "meter meters metre metres"),
  by: ["by"],
  hedges: [
    "about",
    "around",
    "roughly",
    "approximately",
    "some",
    "nearly",
    "almost",
    "perhaps",
    "a good",
    "~",
  ],
  fillers: ["only", "just", "barely", "exactly", "fully", "a full", "a mere", "a scant"],
  bounds: [
    "over",
    "under",
    "than",
    "least",
    "most",
    "up to",
    "every",
    "additional",
    "further",
    "extra",
    "another",
  ],
  parts: PARTS,
  topics: {
    ceiling: {
      cue: /ceiling|roof|high|tall|height/i,
      notAfter: `${FOR_SPACES.notAfter}|${OF_A_PART}`,
      notBefore: `${FOR_SPACES.notBefore}|${any("then (?:a|each|every|per)_(?:round|turn)")}`,
      patterns: [
        `${CEILING} (?:${RISES} |[,:(] )?(?:up )?(?:to |at )?# ${ALOFT}${WHOLE}`,
        `${CEILING} ${RISES} (?:up )?(?:to |at )?(?:an? (?:maximum )?height of )?#(?:${END}|(?= ${any("at in")} )${WHOLE}|(?= to an? ${QUALITIES}${any("dome vault peak point")} ))`,
        `${any("(?:rise|soar|climb)s?_to supports? holds?_up")} (?:an?|the) ${QUALITIES}ceiling (?:, )?# ${ALOFT}${WHOLE}`,
        `^ # ${any("overhead above up")} , the ${QUALITIES}ceiling`,
        `^ it is # (?:up )?to the ceiling${END}`,
        `${CEILING} ${any("is are")} ${QUALITIES}# ${HIGH}${WHOLE}`,
        `(?:^ |, )${QUALITIES}ceilings? (?:: )?#${END}`,
        `(?:ceiling height|height of the ${QUALITIES}ceiling) (?:${any("is of : =")} )?#${WHOLE}`,
        `# ${HIGH} ${QUALITIES}ceilings?(?! ${any("beams? fans? murals? supports? posts? pillars? of_the_(?!room|chamber|hall)\\S+")} )${WHOLE}`,
        `# ${QUALITIES}ceilings?(?:${END}|(?= ${any("is are that")} ))`,
        `${THE_ROOM}${QUALITIES}${ROOM} ${any("is stands rises")} (?:${ACROSS}){0,2}# ${HIGH}${WHOLE}`,
        `${THIS_ROOM}# ${HIGH} ${QUALITIES}${ROOM}`,
      ],
    },
    light: {
      cue: /light|lit\b|illumin|glow|radius/i,
      notAfter: `${PARTS}|${any(`${UNREAL} ${IF} ${ELSEWHERE} character characters party your unlit magic magical gp ac hd hp carries carry carrying holds holding wields command spell treasure loot chest sack elemental giant beetle golem archon damage`)}`,
      notBefore: any(
        "if when whenever unless once gp command hours? minutes? turns? rounds? (?:in|of)_¶",
      ),
      patterns: [
        `${FIXTURE} (?:\\S+ ){0,6}${SHEDS} (?:an? )?(?:\\S+ )?light ${OUT_TO}#(?! ${any("up down above below high away cone line")} )`,
        `${FIXTURE} (?:\\S+ ){0,6}${SHEDS} (?:an? )?# (?:radius )?(?:of )?(?:\\S+ )?light`,
        `${FIXTURE} (?:\\S+ ){0,6}${any("lights? illuminates? lighting illuminating")} (?:${any(`up everything the_${ROOM} the_area`)} ){0,2}${OUT_TO}#(?: radius|${END})`,
        `${any("lit illuminated")} (?:by (?:\\S+ ){1,5})?${any("to out_to in for within")} (?:an? )?(?:radius of )?#(?: radius|${END})`,
        `(?:${FIXTURE} (?:' s )?|^ (?:the )?(?:\\S+ )?)${any("light glow torchlight candlelight lamplight firelight")} ${any("reaches extends carries spreads")} (?:out )?${OUT_TO}#(?: radius|${END})`,
        `${any("light_radius radius_of_the_light")} (?:${any("is of : =")} )?#`,
        `^ ${any("light lighting illumination")} : (?:\\S+ ){0,4}# radius`,
        `^ light : #${END}`,
        `${FIXTURE} \\( # (?:light )?radius`,
      ],
    },
    pit: {
      cue: /pit/i,
      notAfter: any(
        `${UNREAL} ${ELSEWHERE} corridor hallway passage tunnel spell casts? creates? conjures? digs? fills? filling as like cannot can_'_t`,
      ),
      notBefore: any(`beyond corridor hallway (?:in|of)_¶ in_the_(?:passage|tunnel|next)
        ¤_deep_in(?!_${ARTICLE}_)`),
      patterns: [
        `# ${DEEP} (?:, )?(?:${ACROSS})?${QUALITIES}${PIT}(?! ${any("fiend viper of_water")} )`,
        `${SUBJECT}${PIT} (?:${any("here beneath below")} )?(?:${any("is that_is which_is measures")} |[,:(] )?(?:${ACROSS}){0,2}# ${DEEP}`,
        `${any("a an")} (?:¤ × ¤ )?${QUALITIES}${PIT} (?:[,(] )?(?:${ACROSS}){0,2}# ${DEEP}`,
        `${SUBJECT}${PIT} ${any("drops falls plunges descends goes")} (?:${any("down away straight_down")} )?#(?! ${any("north south east west")} )`,
        `${SUBJECT}${PIT} has a depth of #`,
        `${SUBJECT}the bottom of the ${QUALITIES}${PIT} ${any("is lies")} # ${any("down below")}${END}`,
        `${any("falls? drops? plunges?")} # (?:down )?into (?:an?|the) ${QUALITIES}${PIT}(?= (?:$|[,(] ))`,
        `${any("pit_depth depth_of_the_pit pit_'_s_depth")} (?:${any("is of : =")} )?#`,
      ],
    },
    size: {
      cue: /room|chamber|hall|cave|crypt|vault|grotto|dimensions/i,
      ...FOR_SPACES,
      patterns: [
        `${THE_ROOM}${QUALITIES}${ROOM} (?:${any("is measures measuring")} |[,(] )# × #(?! × )`,
        `${THE_ROOM}${QUALITIES}${ROOM} (?:${any("is measures measuring")} |, )# ${SIDE} (?:, )?(?:and |by |× )?# ${SIDE}(?! ${any("at in")} )`,
        `${THE_ROOM}${QUALITIES}${ROOM} (?:${any("is measures measuring")} |, )# ${any("square on_a_side on_each_side in_diameter")}`,
        `${THE_ROOM}${any("round circular square")} ${ROOM} ${any("is measures")} # across`,
        `${THIS_ROOM}${QUALITIES}# × # ${QUALITIES}${ROOM}${NOT_ANOTHER}`,
        `${THIS_ROOM}# ${any("square diameter")} ${QUALITIES}${ROOM}${NOT_ANOTHER}`,
        `^ # × # ${QUALITIES}${ROOM}`,
        `^ ${any("dimensions room_size")} : # × #`,
      ],
    },
  },
};
