id: kalah-corner
rules: kalah
icon: corner
title:
  en: Round the Kalah board
  es: La vuelta en Kalah
  fr: Le tour du plateau au Kalah
  sw: Kuzunguka katika Kalah
  ar: حَوْلَ لَوْحِ كَالَاه
steps:
  - from: corner/watch
    moves: 4
  - from: corner/by-hand
  - from: corner/past-your-large-hole
    id: past-your-store
  - from: corner/watch-the-jump
  - from: corner/jump-by-hand
  - from: corner/past-their-large-hole
    id: past-their-store
  - from: corner/full-lap
