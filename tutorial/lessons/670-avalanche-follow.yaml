id: avalanche-follow
rules: avalanche
icon: eye
unit: strategy
title:
  en: Follow the avalanche
  es: Sigue la avalancha
  fr: Suis l’avalanche
  sw: Fuatilia maporomoko
  ar: تَتَبَّعِ الِانْهِيَارَ
steps:
  - from: bao-follow/one-more
  - from: bao-follow/how-many-relays
  - from: bao-follow/two
  - from: bao-follow/three
  - from: bao-follow/changed
  - from: bao-follow/eyes-only
