import { ENGLISH } from "../../prose/languages/english.js";
import type { WordTable } from "../word-table.js";

const IRREGULAR: readonly (readonly [RegExp, string])[] = [
  [/y$/, "ies"],
  [/fe?$/, "ves"],
  [/man$/, "men"],
  [/us$/, "i"],
  [/ouse$/, "ice"],
  [/a$/, "ae"],
  [/child$/, "children"],
  [/(?<=s|dead|folk|fish|sheep|deer|drow|ed|men|kin|spawn)$/, ""],
];

export const ENGLISH_WORDS: WordTable = {
  measures: ENGLISH,
  column: 0,
  endings: ["", "s"],
  plurals: (noun) => [
    `${noun}s`,
    `${noun}es`,
    ...IRREGULAR.flatMap(([end, plural]) => (end.test(noun) ? noun.replace(end, plural) : [])),
  ],
  adjectives:
    /(?:[^e]ed|..(?<!ceil|vault)ing|[^f]ly|ous|less|ful|[^f]ish|[ktvz]en|dden|llen|able|ible)$|^(?:grown|thrown|drawn|known|lost|cut|hewn|hung|sunk|made|full|slick)$/,
  pasts:
    /[^e]ed$|ought$|^(?:slept|lost|sat|lay|kept|stole|left|made|hid|drank|fell|met|dwelt|knelt|found|dug|sold|began|gave|broke|drove|rode|wrote|threw|sank|tore|saw|spent)$/,
  lastWords: /[^sui]s$/,
  creatures: `giant_rat giant_spider giant_bat giant_centipede giant_frog dire_wolf frog toad lizard
    mimic ooze owlbear vampire wererat werewolf cultist sailor knight warrior archer dog acolyte bandit bat bear beetle berserker brigand bugbear centipede crab crocodile
    dwarf elf gargoyle ghast ghost ghoul gnoll gnome goblin golem guard harpy hobgoblin hound imp
    kobold lizardfolk lizardman mercenary minotaur mummy ogre orc pirate rat scorpion skeleton
    smuggler snake soldier spectre specter spider stirge thief thug troglodyte troll wight wolf
    wraith zombie`,
  presence: `lurk lair live dwell inhabit occupy haunt infest nest roost camp guard watch watches
    patrol man defend protect await crouch crouches squat kneel huddle cower perch perches cling hang
    lounge loiter laze idle sprawl rest sleep doze slumber snore play dice gamble drink eat feast feed
    gnaw cook roast argue bicker squabble quarrel chat chant pray sing dance toil dig tend
    sharpen search searches rummage prowl pace wander roam shamble shuffle mill scurry crawl swim float
    bob drift hover circle swarm gather crowd fill line ring surround encircle dominate decorate adorn
    furnish furnishes dot litter clutter divide march marches soar tower glare stare gaze burn
    smoulder smolder flicker glow overlook pierce admit anyone intruders length depict
    stand lie sit wait loom rise flank face hide stationed quartered posted garrison chained stacked`,
  fabric: `roof ceiling vault dome floor ground shadows gloom darkness dark murk straw rubble middle
    centre center aisle length`,
  ceilings: "ceiling ceilings ceil roof dome vaulting",
  words: {
    determiner: {
      the: "the",
      these: "these",
      all: "both all all_the all_of_the both_of_the",
      this: "this",
      a: "a an some several many",
      its: "its his her their whose '_s those",
      sole: "single lone sole solitary only_one just_one the_only the_sole '_s_only one_and_only",
      other: `another other others rest remainder survivors remaining more further additional extra second third fourth
        fifth sixth seventh eighth ninth tenth first last`,
      each: "each every either per apiece any",
    },
    number: {
      2: "pair_of brace_of twin",
      3: "trio_of",
      4: "quartet_of",
      5: "quintet_of",
      6: "sextet_of half_a_dozen half_dozen",
      12: "dozen",
      20: "score_of",
    },
    way: {
      door: `door/doors dr/drs false_door/false_doors double_doors double_door set_of_double_doors pair_of_double_doors pair_of_doors set_of_doors
        entrance_door/entrance_doors entry_door/entry_doors front_door/front_doors`,
      gate: "gate/gates postern",
      portcullis: "portcullis/portcullises",
      curtain: "curtain",
      arch: "archway/archways arch/arches",
      passage: `passage/passages passageway/passageways corridor/corridors tunnel/tunnels
        hallway/hallways crawlway/crawlways crawlspace`,
      window:
        "window/windows arrow_slit/arrow_slits arrowslit/arrowslits loophole/loopholes casement/casements",
      stairs: `stairs stair staircase/staircases stairway/stairways stairwell/stairwells companionway
        flight_of_stairs/flights_of_stairs set_of_stairs/sets_of_stairs `,
      steps: "steps flight_of_steps",
      ramp: "ramp/ramps",
      ladder: "ladder/ladders",
      trapdoor: "trapdoor/trapdoors trap_door/trap_doors hatch/hatches hatchway",
      exit: `exit/exits doorway/doorways way_out/ways_out way_outside escape_plan gateway egress means_of_egress way_on/ways_on way_in/ways_in
        entrance/entrances entry opening_in_the opening_on_the opening_to_the`,
    },
    thing: {
      pillar: "column/columns",
      statue: "effigy/effigies",
      sarcophagus: "coffin/coffins",
      bench: "pew/pews",
      bed: "bunk/bunks cot/cots",
      barrel: "cask/casks",
      shelf: "shelf/shelves bookcase/bookcases bookshelf/bookshelves",
      boat: "rowboat/rowboats skiff/skiffs dinghy/dinghies canoe/canoes",
      chair: "armchair/armchairs",
      urn: "amphora/amphorae",
      dais: "platform/platforms",
      balcony: "gallery loft",
      water:
        "water waters pool/pools sewage brine saltwater meltwater rainwater seawater bilge pond lake lagoon tarn millpond bath floodwater is_flooded has_been_flooded",
      river: "river stream brook",
      chasm: "chasm crevasse fissure rift abyss ravine gorge",
      moat: "moat",
      well: "well_shaft",
      pit: "pit/pits pit_trap/pit_traps",
      campfire: "fire_pit/fire_pits cooking_pit roasting_pit ash_pit",
    },
    space: {
      room: "room rm chamber hall cave cavern grotto area space place",
      named: `apartment oratory cellblock crypt cellar kitchen chapel library study tomb shrine temple sanctum nave armoury
        armory barracks storeroom store larder pantry workshop laboratory lair den guardroom bedroom
        bedchamber dormitory refectory prison cistern tower courtyard yard rotunda vestibule foyer
        antechamber treasury ossuary reliquary vestry office attic basement parlour parlor reservoir
        undercroft catacomb mausoleum sepulchre sacristy scriptorium infirmary observatory
        gatehouse guardhouse bathhouse storehouse warehouse smithy lobby anteroom atrium ballroom
        boudoir scullery strongroom taproom washroom workroom archive cell_block cloakroom schoolroom classroom courtroom stateroom wardroom
        sickroom mailroom bathroom bunkroom messroom showroom saloon salon gymnasium auditorium
        solarium conservatory mortuary morgue belfry brewery bakery foundry arena`,
      part: `alcove/alcoves niche/niches recess closet cell/cells safe cabinet wardrobe hut shack
        gazebo pavilion abbey monastery castle fortress manor mansion village town city wing house building oven stove shaft landing level floor_above floor_below dungeon complex side_room side_chamber compartment/compartments`,
      here: "here this_is_where herein in_here everything_here",
      outside: "outside outdoors the_surface the_open_air",
    },
    compass: {
      north: "north northern northward+ northerly n",
      east: "east eastern eastward+ easterly e",
      south: "south southern southward+ southerly s",
      west: "west western westward+ westerly w",
      northeast: "northeast northeastern north_east north_eastern northeastward+ ne",
      southeast: "southeast southeastern south_east south_eastern southeastward+ se",
      southwest: "southwest southwestern south_west south_western southwestward+ sw",
      northwest: "northwest northwestern north_west north_western northwestward+ nw",
    },
    side: {
      wall: "wall walls bulkhead side sides face",
      end: "end ends the_back the_rear corner corners edge half part",
    },
    vertical: {
      up: "up ↑ aloft overhead upward+ upstairs ascending rising in_the_ceiling into_the_ceiling",
      down: "down dn ↓ downward+ downstairs descending dropping plunging falling plummeting in_the_floor into_the_floor underfoot",
    },
    verb: {
      is: `is are '_re stand+ lie+ sit+ remain+ wait+ loom+ gape+ yawn+ is_set are_set is_kept are_kept
        has_been have_been remain_alert has_moved_in have_moved_in measures can_be_found proves_to_be turns_out_to_be may_be_found can_be_discovered may_be_discovered has_the_form_of has_the_shape_of can_be_seen can_be_reached is_found is_located
        serves_as is_left has_been_left takes_the_form_of is_built_as are_stationed are_posted are_quartered looks_up look_up are_arranged are_spaced are_placed are_ranged are_stacked forms is_flooded_with
        hold_up holds_up holding_up support+ take_up takes_up`,
      exists: `there_is there_are there_'_s you_see you_can_see you_notice you_find you_face you_are_facing you_come_upon you_meet you_count
        you_can_make_out you_'_ve_got we_'_ve_got you_'_ll_find you_will_find they_'_ll_find the_players_will_find
        furnishings_consist_of the_furnishings_consist_of the_furniture_consists_of nothing_remains_but nothing_is_here_except
        there_is_nothing_but there_is_nothing_here_but there_'_s_nothing_here_but`,
      has: "contains_nothing_but contains_nothing_except holds_nothing_but has have has_got have_got hold+ contain+ house_a houses feature+ boast+ offer+ bear_the bears_the bear_a bears_a carry wear+ wield+ is_pierced_by is_broken_by",
      goes: `exits_into swings_open_into swings_open_onto lead+ go goes run+ open_onto opens open_into open_to open_on_to head+ continue+ connect+ give+
        gives_access give_access provides_access provide_access extend+ stretch stretches wind+ spirals
        slope+ branch branches leave+ look_out looks_out curve+ takes_you will_take_you will_take_them will_lead lets_you lets_them communicates admits_to
        gives_admittance is_the_way_to is_the_one_to is_a_shortcut dead_ends bottom_out bottoms_out takes_them takes_the_party takes_the_characters brings_them opens_on opens_upon open_upon gives_upon lets_out empties returns brings_you brings_the_party brings_the_characters`,
      going:
        "leading going running heading connecting winding spiralling spiraling sloping set located",
      hides: `hide+ conceal+ mask+ disguise+ swings_open_to_reveal swings_aside_to_reveal
        slides_aside_to_reveal slides_back_to_reveal pivots_to_reveal`,
      lights: "lighting_up lights light_up lights_up illuminate+ illuminating brighten+",
      finds: `make_out makes_out can_take can_use can_leave_by can_leave_through may_notice may_find may_spot find+ reveal+ discover+ uncover+ notice+ spot+ turns_up can_find can_spot can_notice
        reveals_the_outline_of will_find will_reveal will_notice will_discover will_disclose`,
      reaches: `step_into steps_into reach can_reach can_get get+ can_enter end_up ends_up wind_up puts_you puts_them
        you_'_re_back_in you_are_back_in puts_the_party puts_the_characters lands_you lands_them`,
      takes: "take+ taking follow+ following use+ using",
      blocks: "block+ closes close_off closes_off seal+ bars fills",
      enters: `picture_a this_is this_one_is this_one_'_s you_enter you_step_into you_are_in you_stand_in
        you_come_up_into you_come_down_into you_climb_into you_descend_into
        you_come_into you_'_re_in you_walk_into you_emerge_into you_emerge_in before_you_is you_find_yourself_in
        you_find_yourselves_in you_stumble_into you_arrive_in you_have_entered you_have_found before_you_lies describe_it_as describe_this_as`,
      up: "tops_out_at peaks_at rises_to_a_peak rises_to_a_peak_of mounts soar+ ascend+ climb+ rise+",
      down: "bottoms_out_at descend+ dive+ delve+ drop+ plunge+ sink+ fall+ plummet+",
    },
    preposition: {
      in: `in on at along within against inside in_the_middle_of in_the_centre_of in_the_center_of
        halfway_along midway_along`,
      to: "to back_to before_reaching to_reach to_get_to into onto on_to through_to out_to out_into out_onto → >",
      of: "of made_of",
      with: "with home_to lair_of is_never_without never_goes_anywhere_without has_a_bodyguard_of has_a_guard_of has_an_escort_of is_flanked_by",
      by: "by flanked_by is_held_by is_held_up_by held_up_by rests_on rest_on resting_on",
      from: "from out_of from_the_middle_of from_the_centre_of from_the_center_of from_the_corner_of",
      through: "through via by_way_of steps_through step_through",
      behind: "behind under beneath underneath",
      beyond: "beyond past on_the_other_side_of on_the_far_side_of",
      near: `near beside next_to opposite across_from facing faces between among around above below
        over toward+ before in_front_of for like as than close_to about except but_for save_for besides despite upon
        atop adjacent_to parallel_to unlike due_to flank+ flanking `,
    },
    joint: {
      and: "and but & yet",
      so: "so because since though although whatever whereas don_'_t_know_is_that",
      which: "which that who",
      it: "it they you he she",
    },
    state: {
      locked: "locked padlocked under_lock_and_key closed_with_a_key",
      unlocked:
        "unlocked unlatched is_open ajar stands_open hangs_open wide_open has_no_lock is_never_locked opens_freely",
      barred: "barred bolted",
      stuck: "stuck jammed swollen_shut rusted_shut",
      trapped: "trapped booby_trapped",
      secret: "secret hidden concealed",
      wooden: "wooden wood oak oaken timber",
      iron: "iron steel",
      stone: "stone granite marble",
    },
    form: {
      square: "square sq cubical",
      rectangular: "rectangular rectangle oblong",
      round: "round circular cylindrical oval perfect_circle a_circle forms_a_circle is_a_circle",
      octagonal: "octagonal octagon eight_sided eight_sides",
      hexagonal: "hexagonal hexagon six_sided six_sides",
      "half round": "semicircular semi_circular semicircle half_round",
    },
    light: {
      dark: `dark black_as_pitch no_illumination no_lighting lacks_light lacks_any_light unilluminated unlit lightless pitch_dark pitch_black darkness no_light no_light_source
        as_dark_as as_black_as without_light there_are_no_lights not_a_single_light no_light_sources no_sources_of_light light_:_none lighting_:_none illumination_:_none no_source_of_light pitch_darkness`,
      lit: `lit brightly_lit brilliantly_lit brightly_illuminated dimly_lit dimly_illuminated
        illuminated well_lit torchlit candlelit lamplit firelit floodlit sunlit bright bright_light
        daylight sunlight torchlight lamplight bright_as_day as_bright_as_day with_light with_daylight with_sunlight with_bright_light`,
    },
    extent: {
      deep: "deep dp in_depth from_top_to_bottom from_lip_to_bottom",
      height: "height_of height_:",
      depth: "depth_of depth depth_:",
      side: "from_end_to_end wide long across broad in_length in_width",
      diameter: "dia diam in_diameter diameter on_a_side to_a_side each_way",
      high: "ht high tall in_height",
    },
    quality: {
      plain: `heavy solid stout sturdy thick massive huge great large big narrow low plain simple old ancient
        rusty rusted rotten rotting warped battered ornate carved bronze brass black white red grey
        gray green cold damp dusty bare empty vast steep worn rough smooth spiral closed shut open
        double reinforced iron_bound ironbound iron_banded iron_studded iron_shod bound banded
        vaulted domed arched murky still stagnant icy clear foul silent quiet cramped lofty identical
        visible obvious main shaped in_shape small short`,
      some: `overturned wounded sleeping asleep awake nearest nearer closest farthest largest smallest outer
        inner central middle surviving only_the at_least more_than`,
      partial: `broken fallen toppled shattered dead slain tiny miniature toy little spare young
        roasted skinned pickled of_figures of_smoke of_fire of_flame of_light baby captive stuffed
        at_most fewer_than less_than or`,
      rough: "roughly nearly almost vaguely approximately more_or_less",
      rows: "rows_of lines_of ranks_of",
    },
    doubt: {
      if: "if opening_the without when whenever unless until once_the once_a after while whether provided as_long_as so_long_as assuming only_if in_case_of in_an_emergency",
      time: `day+ night+ nightfall morning+ evening+ daytime in_spring in_the_spring each_spring every_spring springtime summer autumn winter
        tide+ moon dusk dawn noon midnight anyone whoever only_by by_the_party by_your by_their away_from
        are_away are_out are_off are_absent are_on_patrol at_a_time at_any_time at_any_one_time briefly for_a_moment for_a_round for_one_round
        tactics development developments scaling success failure alarm alerted weak_party strong_party
        worth gp_each further_out farther_out
        in_the_distance in_the_woods in_the_forest in_the_hills in_the_marsh in_the_swamp in_the_fields wandering_monster+
        random_encounter+ in_shifts every_hour each_hour afterwards thereafter tomorrow next_time second_visit return_visit trigger effect
        history background backstory aftermath consequence+ lockdown on_alert phase yesterday solstice wartime`,
      not: "not isn_'_t aren_'_t never no_longer",
      stop: `knows seem+ appear_to appears_to have_nothing no none neither nor can cannot can_'_t will it_takes won_'_t must may doesn_'_t don_'_t then
        reads tell+ speak+ whisper+ to_show unlocked_by unlocked_with where turn+ bend+ swing+ slide+
        fork+ eventually ultimately opens_to_reveal open_to_reveal`,
      maybe: `need+ owns would could might should perhaps maybe appear+ looks at_night by_night by_day at_dusk
        at_dawn at_noon at_midnight during sometimes usually normally often otherwise later chance
        arrive+ come+ return flee+ emerge+ join+ reinforcements summon+ belong+ serve+ owe+ want+ wish+
        hope+ intend+ attract+ alert+ bring+ rounds rush_in burst_in pour_in answer respond casts spell
        visible_through seen_through on_a_spit on_their_way on_the_way`,
      unsure: `about_when back_when was were had once formerly originally used_to ago came went fled ate took made_it set_out
        fought slew fell_to meant led stood held ran died built painted owed needed expected optionally
        optional variant add conjure+ create+ in_the_end looks_like look_like as_if as_though nothing
        elsewhere next_room next_chamber next_door adjacent adjoining neighbouring neighboring nearby
        from_there through_the_keyhole in_the_whole search_for searching_for look_for looking_for
        are_buried buried_here leans lean_against leaning propped still_stand lack+ suggest+ demand+
        are_due are_listed heyday at_its_height`,
      sham: `demolished nested for_sale scrawled written inscribed where_they_fell where_they_died stitched tattooed woven_into false fake illusory painted_on are_carved_on are_carved_in are_carved_into missing gone
        planned bricked walled_up sealed_up filled_in filled_with_masonry plastered_over caved_in
        has_collapsed collapsed is_choked impassable in_pieces unfinished exists_only chalked embroidered
        reflected is_drawn_on are_drawn_on`,
      shows:
        "depict+ depicting show+ showing portray+ portraying pencilled labelled labeled tagged reflects",
      picture: `blueprint+ the_words frieze+ doodle+ engraving+ illustration+ mural+ painting+ fresco frescoes mosaic+ map+ sketch drawing+ model+ carving+ relief+
        inscription+ note+ letter+ journal diary sign graffiti plan+ riddle reflection`,
      hearsay: `spoke_of speaks_of heard_of convinced certain_that reminisce+ reminiscing lists records assume+ fear_that fears_that sure_that suspect+ expect+ pretend+ imagine+ suppose
        say+ said claim+ believe+ think+ thought insist+ swear+ told remember+ recall+ memory
        memories shown depicted describe+ mention+ mutter+ murmurs mumble+ babble+ brag+ raves
        gossip+ boasts_that boasts_of lies_about lies_that promise+ warn+ tale+ story stories`,
      myth: `scrying on_the_tapestry in_the_tapestry rumour+ rumor+ rumoured rumored legend+ dream+ vision+ illusion+ according_to supposedly
        allegedly reportedly bluff+ in_the_mirror+ in_the_glass in_its_glass in_the_crystal in_the_orb
        prophecy myth hoax forgery fruitless in_vain if_you_like if_you_wish if_you_want or_so_they or_so_the or_so_he or_so_she or_so_it`,
    },
    filler: {
      any: `as_written # even measuring in_plan maximum uniform in_fact in_truth in_any_case in_any_event in_short in_addition in_particular at_last as_usual
        to_be_honest to_be_fair to_make_matters_worse on_entering on_inspection on_closer_inspection
        needless_to_say believe_it_or_not these_days day_and_night by_day_and_night night_and_day after_all contrary_to_rumour
        contrary_to_rumor once_inside once_across of_all_things keep_in_mind bear_in_mind even_so as_always
        please exact indeed naturally honestly actually basically really simply merely only_just at_present of_them show_off fast at_all_times at_all_hours too throughout themselves yourself yourselves ahead of_course come_and_go comes_and_goes also just directly straight steeply gently sharply back off away onward+ further_on firmly
        securely tightly tight always currently now very quite completely utterly totally entirely
        perfectly brightly brilliantly dimly total utter complete absolute cleverly exactly only
        itself whole entire at_all due in_all in_total deeper immediately out magically one_at_a_time wall_to_wall their_way its_way in_the_middle in_the_centre in_the_center at_its_centre
        at_its_center opens_before_you lies_before_you stretches_before_you before_you perfect far out_of_sight from_the_corner from_one_corner from_the_floor in_place set_of flight_of
        shaped_like in_the_shape_of
        ring_of circle_of row_of line_of colonnade_of total_of band_of group_of pack_of gang_of
        party_of squad_of patrol_of family_of nest_of bodyguard_of escort_of troop_of
        forest_of all_the_way no_fewer_than mob_of flock_of brood_of cluster_of colony_of`,
    },
  },
};
