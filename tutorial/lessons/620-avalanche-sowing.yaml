id: avalanche-sowing
rules: avalanche
icon: sow
title:
  en: Sowing in Avalanche
  es: Siembra en Avalancha
  fr: Semer dans Avalanche
  sw: Kupanda katika Maporomoko
  ar: التَّوْزِيعُ فِي لُعْبَةِ الِانْهِيَارِ
steps:
  - from: bao-sowing/watch
  - from: sowing/by-hand
    position: 2,3,1,2,0,1,0,2,1,2,0,2,1,0:S
    claims: {relays: 0}
  - from: sowing/first-marble
    id: first-seed
    position: 2,1,3,2,1,0,0,2,2,2,2,2,2,0:S
    claims: {relays: 0}
  - from: sowing/last-of-two
    position: 1,3,2,1,0,1,0,2,2,2,2,2,2,0:S
    claims: {relays: 0}
  - from: sowing/last-of-four
    position: 2,4,1,2,1,0,0,2,2,2,2,2,2,0:S
    claims: {relays: 0}
  - from: bao-sowing/their-turn
