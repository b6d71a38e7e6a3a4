id: avalanche-corner
rules: avalanche
icon: corner
title:
  en: Round the Avalanche board
  es: La vuelta en Avalancha
  fr: Le tour du plateau d’Avalanche
  sw: Kuzunguka katika Maporomoko
  ar: حَوْلَ لَوْحِ لُعْبَةِ الِانْهِيَارِ
steps:
  - from: corner/watch
    position: 2,1,2,1,3,2,0,0,2,1,2,1,2,0:S
    claims: {relays: 0}
  - from: corner/by-hand
    position: 2,2,1,2,1,4,1,2,1,0,2,1,2,1:S
    claims: {relays: 0}
  - from: bao-sowing/last-bead
    id: last-seed
    claims: {relays: 0}
  - from: corner/watch-the-jump
    position: 0,2,1,0,1,8,2,1,0,1,2,0,1,3:S
    claims: {relays: 0}
  - from: corner/jump-by-hand
    position: 0,1,0,1,1,8,3,0,1,1,0,2,1,2:S
    claims: {relays: 0}
  - from: corner/past-their-large-hole
    id: past-their-store
    position: 1,0,2,1,0,9,3,1,1,0,1,2,1,4:S
    claims: {relays: 0}
