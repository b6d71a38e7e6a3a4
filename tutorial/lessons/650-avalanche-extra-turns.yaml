id: avalanche-extra-turns
rules: avalanche
icon: again
title:
  en: Extra turns in Avalanche
  es: Turnos extra en Avalancha
  fr: Les tours en plus d’Avalanche
  sw: Zamu za ziada za Maporomoko
  ar: الْأَدْوَارُ الْإِضَافِيَّةُ فِي لُعْبَةِ الِانْهِيَارِ
steps:
  - from: bao-captures/watch-extra-turn
    id: watch
  - from: bao-captures/only-passing
  - from: bao-captures/relay-to-the-store
  - from: avalanche/no-capture
    say:
      en: Can you take Pip’s seeds? Watch a seed land across from five.
      es: ¿Puedes quitarle semillas a Pip? Mira cómo cae una enfrente de otras cinco.
      fr: Peux-tu prendre les graines de Pip ? Regarde une graine tomber face à cinq autres.
      sw: Unaweza kuchukua mbegu za Pip? Tazama mbegu ikianguka mkabala na mbegu tano.
      ar: هَلْ تَسْتَطِيعُ أَخْذَ بُذُورِ بِيب؟ شَاهِدْ بَذْرَةً تَقَعُ مُقَابِلَ خَمْسِ بُذُورٍ.
  - from: avalanche/every-pass
  - from: avalanche/chain
