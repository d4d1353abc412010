import type { Phrases } from "./words.js";

export const TILE_WORDS = {
  "tiles-assembly": [
    "Print at 100%, not fitted to the page. Cut each sheet at its crop marks on the top and left, and lay it over its neighbours.",
    "Mit 100 % drucken, nicht an die Seite anpassen. Jeden Bogen oben und links an den Schnittmarken abschneiden und auf seine Nachbarn legen.",
    "Imprimez à 100 %, sans ajuster à la page. Coupez chaque feuille aux repères en haut et à gauche, puis posez-la sur ses voisines.",
    "Imprime al 100 %, sin ajustar a la página. Corta cada hoja por las marcas de arriba y de la izquierda, y colócala sobre sus vecinas.",
  ],
  "tiles-proof": [
    "This square should measure one inch (25.4 mm).",
    "Dieses Quadrat muss ein Zoll (25,4 mm) messen.",
    "Ce carré doit mesurer un pouce (25,4 mm).",
    "Este cuadrado debe medir una pulgada (25,4 mm).",
  ],
  "tiles-sheet": [
    "Sheet {number} of {total}",
    "Bogen {number} von {total}",
    "Feuille {number} sur {total}",
    "Hoja {number} de {total}",
  ],
} as const satisfies Phrases<string>;
