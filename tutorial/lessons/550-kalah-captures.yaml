id: kalah-captures
rules: kalah
icon: capture
title:
  en: Captures in Kalah
  es: Capturas en Kalah
  fr: Les captures au Kalah
  sw: Kula katika Kalah
  ar: الْأَسْرُ فِي كَالَاه
steps:
  - from: captures/watch
  - from: captures/how-many
  - from: captures/find-it
  - from: captures/wrong-side
  - from: captures/not-empty
  - from: captures/nothing-across
    then:
      en: Your seed stays there. A capture needs seeds across.
      es: Tu semilla se queda ahí. Para capturar tiene que haber semillas enfrente.
      fr: Ta graine reste là. Il faut des graines en face pour capturer.
      sw: Mbegu yako inabaki hapo. Unakula ikiwa tu kuna mbegu mkabala.
      ar: تَبْقَى بَذْرَتُكَ مَكَانَهَا. لَا أَسْرَ بِلَا بُذُورٍ مُقَابِلَةٍ.
    claims: {captured: 0}
  - from: kalah/which
  - from: captures/biggest
