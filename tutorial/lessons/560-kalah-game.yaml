id: kalah-game
rules: kalah
icon: trophy
title:
  en: A whole game of Kalah
  es: Una partida entera de Kalah
  fr: Une partie entière de Kalah
  sw: Mchezo mzima wa Kalah
  ar: مُبَارَاةُ كَالَاه كَامِلَةٌ
steps:
  - from: bao-game/watch-the-end
  - from: ending/count-the-sweep
  - from: ending/out-first
  - from: ending/out-and-level
  - from: ending/race-out
    position: 0,0,0,0,2,1,8,2,0,1,0,1,0,5:S
  - from: kalah/play
    id: whole-game
