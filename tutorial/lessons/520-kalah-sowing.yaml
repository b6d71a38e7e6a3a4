id: kalah-sowing
rules: kalah
icon: sow
title:
  en: Sowing in Kalah
  es: Siembra en Kalah
  fr: Semer au Kalah
  sw: Kupanda katika Kalah
  ar: التَّوْزِيعُ فِي كَالَاه
steps:
  - from: sowing/watch
  - from: sowing/by-hand
    then:
      en: You sowed all four!
      es: ¡Sembraste las cuatro!
      fr: Tu as semé les quatre !
      sw: Umepanda zote nne!
      ar: وَزَّعْتَ الْأَرْبَعَ كُلَّهَا!
    claims: {drops: 4}
  - from: sowing/first-marble
    id: first-seed
  - from: sowing/last-of-two
  - from: sowing/last-of-four
  - from: sowing/their-turn
    position: 0,5,5,5,5,4,0,4,4,4,4,4,4,0:N
