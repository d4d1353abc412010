import { GERMAN } from "../../prose/languages/german.js";
import type { WordTable } from "../word-table.js";

/** "Nordwand" and "Nordtür" are split after the compass point, so each needs no entry. */
function point(stem: string, adjective: string): string {
  return `${stem} ${stem}en ${adjective}+ ${stem}wärts`;
}

const UMLAUTS: Readonly<Record<string, string>> = { a: "ä", o: "ö", u: "ü" };

export const GERMAN_WORDS: WordTable = {
  measures: GERMAN,
  column: 1,
  endings: ["", "e", "en", "er", "es", "em"],
  plurals(noun) {
    const changed = noun.replace(/[aou](?=u?[^aeiou]*$)/, (vowel) => UMLAUTS[vowel]!);
    const regular = ["e", "en", "n", "s", "nen"].map((ending) => noun + ending);
    return [...regular, `${changed}e`, `${changed}er`, ...(/e[rln]$/.test(noun) ? [noun] : [])];
  },
  adjectives: /(?:ig|lich|isch|los|bar)$/,
  pasts: /(?:[bgkmpz]|el|er|hn)ten$/,
  compounds:
    /^(?:(?:nord|süd)(?:ost|west)?|ost|west|geheim|holz|eisen|bronze|stein|wendel|marmor)(?=.{3})|^.{3,}(?=(?:tür|türen|treppe)$)|^(?:flucht|kriech|seiten)(?=gang$)/,
  creatures:
    "bandit fledermaus ghul goblin kobold kultist oger ork ratte räuber skelett spinne troll wolf zombie",
  presence: `steh lieg sitz hock kauer kauern lager lagern lauer lauern haus leb wohn schlaf wart bewach
    spiel streit wach trink zech knie drück duck rag erheb schmück würfeln befind säum blick brenn`,
  fabric: "decke gewölbe dach boden wände wänden mitte schatten",
  ceilings: "decke",
  words: {
    determiner: {
      the: "der die das den dem des beide beiden alle",
      this: "dies+",
      a: "ein+ einige mehrere",
      its: "sein+ ihr+ deren dessen",
      sole: "einzig+ einzeln+ nur_eine nur_ein nur_einen",
      other: "ander+ weiter+ übrig+ restlich+ zweit+ dritt+ viert+ erst+ letzt+",
      each: "jed+ je jeweils",
    },
    number: { 6: "halbes_dutzend", 12: "dutzend" },
    way: {
      door: "tür/türen türe pforte/pforten doppeltür flügeltür",
      gate: "tor/tore",
      portcullis: "fallgitter",
      arch: "torbogen/torbögen bogen/bögen",
      passage: "gang/gänge ganges korridor/korridore tunnel stollen flur/flure",
      window: "/fenster schießscharte/schießscharten",
      stairs: "treppe/treppen",
      steps: "stufen",
      ramp: "rampe/rampen",
      ladder: "leiter/leitern",
      trapdoor: "falltür/falltüren luke/luken",
      exit: "ausgang/ausgänge eingang/eingänge durchgang/durchgänge",
    },
    thing: {
      pillar: "säule/säulen",
      sarcophagus: "sarg/särge",
      water: "becken teich see",
      river: "fluss bach",
      chasm: "abgrund spalte kluft schlucht",
      pit: "grube/gruben",
    },
    space: {
      room: "raum raums raumes saal saals halle kammer höhle zimmer gewölbe",
      part: "nische/nischen zelle/zellen schacht nebenraum dorf stadt ofen schrank käfig",
      here: "hier",
      outside: "draußen freie",
    },
    compass: {
      north: point("nord", "nördlich"),
      east: point("ost", "östlich"),
      south: point("süd", "südlich"),
      west: point("west", "westlich"),
      northeast: point("nordost", "nordöstlich"),
      southeast: point("südost", "südöstlich"),
      southwest: point("südwest", "südwestlich"),
      northwest: point("nordwest", "nordwestlich"),
    },
    side: { wall: "wand mauer seite", end: "ende ecke" },
    vertical: {
      up: "hinauf nach_oben aufwärts empor in_der_decke",
      down: "hinab hinunter nach_unten abwärts in_die_tiefe im_boden",
    },
    verb: {
      is: "ist sind steht stehen liegt liegen befindet befinden reihen_sich stützen stützt",
      exists: "es_gibt gibt_es ihr_seht",
      has: "hat haben enthält besitzt",
      goes: "führt führen geht gehen verläuft öffnet mündet zweigt verbindet windet steigt bringt",
      reaches:
        "gelangt_man gelangt_ihr erreicht_man kommt_man kommt_ihr erreicht_ihr steht_man betritt_man geht_es",
      finds: "findet findet_man entdeckt entdeckt_man enthüllt",
      blocks: "versperrt blockiert",
      hides: "verbirgt verdeckt",
      lights: "erhellen beleuchten",
      enters: "ihr_betretet",
    },
    preposition: {
      in: "in im an am auf entlang",
      to: "zu zum zur nach ins gen richtung in_richtung →",
      of: "von vom aus",
      with: "mit voller",
      by: "wird_von werden_von ruht_auf",
      through: "durch",
      behind: "unter hinter",
      beyond: "jenseits",
      near: `neben bei beim vor gegenüber zwischen um über für wie als ohne flankieren
        ${["nördlich", "östlich", "südlich", "westlich"].map((of) => `${of}_der ${of}_des ${of}_von ${of}_vom`).join(" ")}`,
    },
    joint: { and: "und aber sowie", so: "denn doch", it: "sie er es" },
    state: {
      locked: "verschlossen+ abgeschlossen+ abgesperrt+ zugesperrt+",
      unlocked: "unverschlossen+ steht_offen nicht_verschlossen nicht_abgeschlossen",
      barred: "verriegelt+",
      stuck: "klemmt verklemmt+",
      secret: "geheim+ verborgen+ versteckt+",
      wooden: "holz hölzern+",
      iron: "eisen eisern+",
      stone: "stein steinern+",
    },
    form: {
      square: "quadratisch+",
      rectangular: "rechteckig+",
      round: "rund+ kreisrund+ kreisförmig+",
      octagonal: "achteckig+",
      hexagonal: "sechseckig+",
    },
    light: { dark: "dunkel stockdunkel stockfinster unbeleuchtet", lit: "erleuchtet+ beleuchtet+" },
    extent: {
      deep: "tief+",
      side: "breit+ lang+",
      diameter: "durchmesser im_durchmesser",
      high: "hoch",
    },
    quality: {
      plain:
        "schwer+ alt+ gross+ schmal+ niedrig+ massiv+ rostig+ morsch+ steil+ eng+ wendel marmor",
      partial: "zerbrochen+ umgestürzt+ tot+ winzig+ schlafend+ mindestens höchstens bis_zu oder",
      rough: "etwa ungefähr fast annähernd",
      rows: "reihen_von reihen_zu reihen_mit",
    },
    doubt: {
      if: "wer wenn falls sobald solange bis nachdem während ob",
      time: `vollmond neumond mitternacht sonnenwende wintersonnenwende sommersonnenwende flut ebbe
        frühling frühjahr sommer herbst winter morgens abends alarm`,
      not: "nicht nie",
      stop: "kein+ kann können muss dann weil wo biegt",
      maybe: "kommen fliehen flieht erscheinen",
      unsure: `unterwegs auf_raubzug auf_der_jagd erschlagen herbei gestorben gefallen geflohen verschwunden wurde wurden lagen schliefen saßen treffen eilen hängt lehnt gibt_es_nicht war waren hatte hatten gab einst früher ehemals würde würden könnte wäre sei seien soll
        sollen scheint scheinen vielleicht nachts tagsüber manchmal nebenan
        nächst+ dahinter dort ebene führte führten stand standen falsch+ gemalt+ aufgemalt+ gebe`,
      sham: "zugemauert+ vermauert+ abgerissen+",
      picture:
        "spiegelbild wandbild wandgemälde gemälde fresko mosaik karte plan grundriss skizze zeichnung inschrift relief brief",
      myth: `auf_dem_teppich auf_dem_wandteppich gerücht+ legende traum vision illusion angeblich laut sage legenden
        überlieferung zufolge lüge im_spiegel`,
      hearsay: `dass sagt sagen behauptet behaupten glaubt glauben erzählt erzählen erinnert
        zeigt zeigen darstellt darstellen heißt murmelt träumt träumen schwört schwören
        berichtet berichten meint vermutet prahlt schwärmt redet warnt abgebildet dargestellt dar`,
    },
    filler: { any: "sich auch direkt fest nur noch ab völlig hell insgesamt genau zurück hinaus" },
  },
};
