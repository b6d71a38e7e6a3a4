id: avalanche-relay
rules: avalanche
icon: relay
title:
  en: Relays in Avalanche
  es: Relevos en Avalancha
  fr: Les relais d’Avalanche
  sw: Miendelezo ya Maporomoko
  ar: التَّتَابُعُ فِي لُعْبَةِ الِانْهِيَارِ
steps:
  - from: bao-relay/watch
  - from: bao-relay/by-hand
  - from: bao-relay/where-it-ends
  - from: bao-relay/find-one
  - from: bao-relay/on-their-side
  - from: bao-relay/two-relays
