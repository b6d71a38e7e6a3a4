id: kalah-board
rules: kalah
icon: board
title:
  en: Meet Kalah
  es: Conoce Kalah
  fr: Découvre le Kalah
  sw: Ijue Kalah
  ar: تَعَرَّفْ عَلَى كَالَاه
steps:
  - from: board/your-holes
    id: your-pits
  - from: board/your-large-hole
    id: your-store
    say:
      en: This is your store. Tap it.
      es: Este es tu almacén. Tócalo.
      fr: Voici ton grenier. Touche-le.
      sw: Hili ni ghala lako. Liguse.
      ar: هَذَا مَخْزَنُكَ. اِلْمِسْهُ.
  - from: board/their-large-hole
    id: their-store
  - from: bao-sowing/four-in-each
  - from: board/across
  - from: board/more-wins
    position: 0,0,0,0,0,0,31,0,0,0,0,0,0,17:-
