/*
 * These dungeons are model-written and model-labelled, without sight of the rules, which have been
 * mended on them since.
 */
import { expect, test } from "vitest";
import { scoreOf } from "./errata/labelled.js";

test.each([
  { folder: "blind", faults: 101, truths: 218, missed: [] },
  { folder: "farm", faults: 98, truths: 229, missed: [] },
  {
    folder: "brewery",
    faults: 141,
    truths: 227,
    missed: [
      "> Zwei Statuen der Schutzheiligen blicken auf euch herab.",
      "> An open archway in the north wall exhales the smell of brine.",
    ],
  },
  {
    folder: "fane",
    faults: 138,
    truths: 225,
    missed: [
      "Cuatro gárgolas velan el sueño del relojero.",
      "The priest is attended at all times by two acolytes.",
      "> Trois lits défaits sentent le goudron.",
      "**Escape route:** A ladder leads down to the mountainside.",
      "Once they have the die, send them back through the west door to Area 1.",
      "Climb the eastern stair and you arrive in room 1.",
    ],
  },
  {
    folder: "baths",
    faults: 100,
    truths: 223,
    missed: [
      "Cuatro contrabandistas juegan a los naipes a la espera de la marea.",
      "The stalls now house a pair of giant weasels, and that's the entire kobold cavalry.",
      "With the pumps dead, the water's about seven feet deep in here, so everybody is swimming.",
      "I made this one a round room, since the whole thing is basically the inside of a chimney.",
    ],
  },
  {
    folder: "lighthouse",
    faults: 96,
    truths: 230,
    missed: [
      "The iron ribs of the domed ceiling meet 25 feet above the floor.",
      "Un bois de cerf commande l'ouverture d'une porte secrète dans le mur ouest.",
      "Vier Statuen aus Steinsalz blicken in den Schacht hinab.",
    ],
  },
  {
    folder: "guild",
    faults: 96,
    truths: 224,
    missed: [
      "La galerie sud est effondrée, et il faudrait trois jours pour la déblayer.",
      "Floor rotted through: open pit, 30' dp.",
      "If hard pressed, the survivors will flee through the south door to area 5.",
    ],
  },
  {
    folder: "arena",
    faults: 97,
    truths: 224,
    missed: [
      "La puerta del muro oeste da al almacén, según anuncia un letrero medio comido por el ácido.",
      "> The street door sighs shut behind you, and when your eyes have made their peace with the gloom you perceive that four statues, each veiled in mourning crape, have been waiting here to receive you.",
      "The ceiling, lost behind a century of cobweb, hangs thirty feet above the chequered marble, and returns each footfall a little later than it ought.",
      "The north door, which the servants pass with their eyes lowered, leads to the Pantry (area 4).",
    ],
  },
  {
    folder: "caravanserai",
    faults: 95,
    truths: 223,
    missed: [
      "- **Ceiling.** The vault of the passage is 30 feet high.",
      "curtain (hair, ugh) on E side -> 6",
    ],
  },
  {
    folder: "anatomy",
    faults: 96,
    truths: 218,
    missed: [
      "Le tunnel qui débouche à l'air libre s'ouvre dans la paroi ouest.",
      "Sobald jemand ein Glas berührt, erheben sich hier drei Scherbengolems aus dem Abfall.",
    ],
  },
  {
    folder: "cheese",
    faults: 100,
    truths: 209,
    missed: [
      "The Mother Culture fills the middle of the floor, with seven curdlings tucked up against her side.",
      "Nobody has locked the north door, so you may toddle straight through.",
      "When all is settled, the doors in the west wall will take you back to room 5.",
      "Cuatro alguaciles juegan a los naipes al pie de la escalera.",
      "The only statues on the porch are two big cobras; neither does anything, but roll some dice anyway to worry the players.",
    ],
  },
  {
    folder: "pumps",
    faults: 96,
    truths: 225,
    missed: [
      "Dos **alabarderos** forman toda la guardia del zaguán y registran a quien sale.",
      "Im klaren Becken leben zwei **Riesenolme**.",
      "Le jour n'entre que par deux fenêtres, d'anciens sabords.",
      "Man verlässt die Grotte durch einen niedrigen Gang nach Norden.",
      "The stable block is a square building, 30 feet on each side, and the best preserved on the site.",
      "The chasm from which the cave takes its name has been plumbed at 120 feet deep.",
      "A portcullis (that's a gate made of bars that slides up and down) blocks the opening in the east wall.",
      "When the fight is over, the heroes can leave the way they came, through the portcullis to the north.",
      "I wanted this room to feel really big, so it is 80 feet long and 40 feet wide.",
    ],
  },
  {
    folder: "kennels",
    faults: 99,
    truths: 226,
    missed: [
      "Por las dos ventanas del muro oeste entra el rumor del oleaje.",
      "Fed only by what little sun filters through the lake, the landing is brightly lit.",
      "- Long burial gallery, 20 ft wide and 80 ft long, shelves of bones both sides",
      "- Dimly lit, for atmosphere, the king thinks it makes him look taller",
      "The duke's pack, consisting of twelve **war dogs** (INT semi-; AL N; AC 6; MV 12; HD 2+2; hp 11 each), is housed here.",
      "> You peer into a round, bitterly cold chamber fully fifty feet in diameter.",
    ],
  },
  {
    folder: "tollbridge",
    faults: 95,
    truths: 219,
    missed: [
      "Le trésor de l'abbaye tient dans deux coffres de chêne, seuls meubles de la pièce.",
      "Tonight's house consists of twenty **reflections**, all clapping slightly late.",
      "At 30 feet by 25, it's rather larger than his talent.",
      "> The little vault is brightly lit, and every coin in it winks at you.",
      "The vault overhead is 20 feet high and black with soot.",
    ],
  },
  {
    folder: "hospice",
    faults: 92,
    truths: 233,
    missed: [
      "**Bead curtain** to the west. Beyond: area 9.",
      "On ne quitte la fumière que par l'échelle ou par le passage du nord.",
      "> Frost furs the walls of this bare entryway. Opposite the doors you came in by, a smaller door in the east wall lets through the smell of woodsmoke.",
      "> The passage ends at a square room, thirty feet on a side, where something ripples beneath a skin of ice.",
      "***Creatures.*** Seven **cultists** disguised as monks are taking their evening meal here.",
      "> Smoke has blackened the beams of this hall, whose peaked ceiling rises thirty feet above the tables.",
      "The locked door on the east side of the nave opens into area 4.",
      "King plus four wererats, and they fight to the death while he's watching.",
    ],
  },
  {
    folder: "weirs",
    faults: 96,
    truths: 224,
    missed: [
      "- **Wights:** Three oathbreakers, walled in with their arms.",
      "Seis tinajas vidriadas rodean la fuente.",
      "> Quatre rats géants, seuls habitants des lieux, nagent droit sur vous.",
      "I made the water here six feet deep, mostly because I wanted to see what the dwarf would do.",
      "This is the hub, with five exits, so expect the usual dithering.",
      "It's a neat little 15' x 15' box, the only proper masonry for miles.",
      "Once they're bored of poking wicker, the passage north takes them on to room 2.",
      "At the back, some slimy old stairs lead up to the drowned abbey, which I'll write one day, promise.",
      "Her savings are split between four chests, which she counts every night.",
      "Should the PCs think to follow the inky footprints, they find that these end at a secret door in the west wall.",
      "Unless the alarm has been raised, the adventurers surprise five cultists hard at work on tomorrow's broadsheet.",
      "The soot-caked dome is fully 25 feet high.",
      "When a sheet is torn down, the litter on the floor whirls up into a trio of paper golems.",
    ],
  },
  {
    folder: "ferry",
    faults: 99,
    truths: 224,
    missed: [
      "Poky little place, but the ceiling's 12 ft so the goliath can stand up for once.",
      "Dome sits on six pillars, each with a mirror bracket and no mirror.",
      "Gardener's door (east) is locked, so they'll have to knock or get Priya's thief on it.",
      "Two tunnels out: the north one goes to the Reject Heap and the south one to the Crack.",
      "At the north end they come out in the Mirror Pavilion (room 5).",
      "Once they're over the bridge, the south tunnel leads to room 7.",
      "Quatre sacs de vesce moisie traînent sur le sol, et rien d'autre.",
      "> Something ripples the surface. Then you see them: nine rats the size of terriers, swimming straight for your light.",
      "> The office is brightly lit, and every blot on the clerk's desk stands out plainly.",
      "Sobald jemand spricht, lösen sich fünf Kreidegeister aus den Wänden.",
    ],
  },
  {
    folder: "candles",
    faults: 97,
    truths: 225,
    missed: [
      "- **Display:** Six tables of scented candles (Regret, Low Tide, Fresh Linen).",
      "Quatre leviers de bronze commandent le niveau de l'eau.",
      "Sechs Säulen aus falschem Marmor tragen, was vom Dach noch übrig ist.",
      "I put four lizardfolk sentries here, which is enough to make a second-level party think about talking first.",
      "Boss fight time: one sacred crocodile plus ten lizardfolk zealots, all mid-hymn.",
      "Once they're past the guards, the tunnel heading east takes them to room 2.",
      "For a quick getaway, there's a rickety staircase leading down and out of the shrine.",
      "Keep going and the west passage dumps you out on the mudflats.",
      "> Rain streams down three tall windows in the west wall of this dust-sheeted sitting room.",
      "> Green flames leap up in two braziers, the only ones in the tomb, as the lid begins to slide.",
    ],
  },
])(
  "in $folder, no truth raises an alarm, and only the listed faults are missed",
  ({ folder, missed, ...counts }) => {
    const score = scoreOf(folder);
    expect(score).toMatchObject({ ...counts, alarms: [] });
    expect(score.missed.toSorted()).toEqual(missed.toSorted());
  },
  60_000,
);
