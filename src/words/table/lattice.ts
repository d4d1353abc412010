import type { Phrases } from "../words.js";

export const LATTICE_WORDS = {
  "lattice-hours": ["{hours}h", "{hours}h", "{hours}h", "{hours}h"],
  "lattice-dice": [
    "cave’s d4, d6, d8",
    "W4, W6, W8 der Höhle",
    "d4, d6, d8 de la grotte",
    "d4, d6, d8 de la cueva",
  ],
  "lattice-entrance": ["way in", "Eingang", "entrée", "entrada"],
  "lattice-passage": [
    "passage, as first entered",
    "Gang, wie zuerst betreten",
    "passage, sens de la découverte",
    "pasaje, según se entra",
  ],
  "lattice-time": ["hours of travel", "Wegstunden", "heures de trajet", "horas de viaje"],
  "lattice-lead": ["unexplored", "unerforscht", "inexploré", "sin explorar"],
  "lattice-river": ["river", "Fluss", "rivière", "río"],
  "lattice-one-way": ["one way", "nur eine Richtung", "sens unique", "un solo sentido"],
} as const satisfies Phrases<string>;
