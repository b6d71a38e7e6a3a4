id: avalanche-game
rules: avalanche
icon: trophy
title:
  en: A whole game of Avalanche
  es: Una partida entera de Avalancha
  fr: Une partie entière d’Avalanche
  sw: Mchezo mzima wa Maporomoko
  ar: مُبَارَاةٌ كَامِلَةٌ فِي لُعْبَةِ الِانْهِيَارِ
steps:
  - from: bao-game/watch-the-end
  - from: bao-game/count-the-sweep
  - from: bao-game/out-first
  - from: ending/out-and-level
  - from: ending/race-out
    position: 0,0,0,0,2,1,8,2,0,1,0,1,0,5:S
  - from: avalanche/play
    id: whole-game
