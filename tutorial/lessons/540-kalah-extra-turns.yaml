id: kalah-extra-turns
rules: kalah
icon: again
title:
  en: Extra turns in Kalah
  es: Turnos extra en Kalah
  fr: Les tours en plus au Kalah
  sw: Zamu za ziada za Kalah
  ar: الْأَدْوَارُ الْإِضَافِيَّةُ فِي كَالَاه
steps:
  - from: extra-turns/opening
    moves: 3
  - from: extra-turns/reach-the-large-hole
    id: reach-the-store
  - from: extra-turns/only-passing
  - from: extra-turns/just-enough
  - from: extra-turns/from-far-away
  - from: extra-turns/short-chain
  - from: extra-turns/long-chain
