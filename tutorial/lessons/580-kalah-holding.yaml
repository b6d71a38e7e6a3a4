id: kalah-holding
rules: kalah
icon: hoard
unit: strategy
title:
  en: Hold back in Kalah
  es: Espera en Kalah
  fr: Savoir attendre au Kalah
  sw: Vuta subira katika Kalah
  ar: تَمَهَّلْ فِي كَالَاه
steps:
  - from: hoarding/pip-runs-out
  - from: hoarding/stays-home
  - id: one-step
    position: 0,0,1,0,1,6,18,1,0,0,0,0,1,20:S
    goal: winning-line
    say:
      en: A seed that lands across from an empty pit stays in play. Use that to wait, and win.
      es: Una semilla que cae enfrente de un hoyo vacío sigue en juego. Úsala para esperar y gana.
      fr: Une graine qui tombe face à un trou vide reste en jeu. Attends ainsi, et gagne.
      sw: Mbegu ikiangukia mkabala na shimo tupu, inabaki mchezoni. Itumie kusubiri, ushinde.
      ar: البذرة التي تقع مقابل حفرة فارغة تبقى في اللعب. استفد من ذلك لتنتظر، وفُز.
    then:
      en: Pip ran out, and your big pit was still full.
      es: Pip se quedó sin semillas, y tu hoyo más lleno seguía intacto.
      fr: Pip n’avait plus rien, et ton trou bien rempli était toujours plein.
      sw: Pip amemaliza, na shimo lako lenye mbegu nyingi bado lilikuwa limejaa.
      ar: فرغ جانب بيب، وكومتك الكبيرة ما زالت في مكانها.
    claims: {solutions: 1, first: 3, own-sweep: 1}
  - from: hoarding/small-steps
    position: 0,0,0,1,1,4,19,0,0,0,1,0,1,21:S
  - id: extra-turn-later
    position: 0,0,4,1,5,0,17,0,0,0,0,1,0,20:S
    goal: winning-line
    say:
      en: Take the extra turn now, and you lose. Hold it back, and win.
      es: Si usas el turno extra ahora, pierdes. Guárdalo y gana.
      fr: Si tu prends le tour en plus maintenant, tu perds. Garde-le, et gagne.
      sw: Ukichukua zamu ya ziada sasa, utashindwa. Iweke akiba, ushinde.
      ar: إذا أخذت الدور الإضافي الآن خسرت. أجّله، وفُز.
    then:
      en: You waited first, and took the extra turn later.
      es: Primero esperaste, y después usaste el turno extra.
      fr: Tu as d’abord attendu, et pris le tour en plus après.
      sw: Umesubiri kwanza, ukachukua zamu ya ziada baadaye.
      ar: انتظرت أولًا، ثم أخذت الدور الإضافي.
    claims: {extra-turns: 1, winning-extra-turns: 0, first: 4}
  - id: capture-later
    position: 1,1,0,0,1,0,19,1,0,1,0,3,2,19:S
    goal: winning-line
    say:
      en: You could capture now, but that does not win. Find what does.
      es: Podrías capturar ahora, pero así no ganas. Busca cómo ganar.
      fr: Tu peux capturer tout de suite, mais ça ne gagne pas. Trouve ce qui gagne.
      sw: Unaweza kula sasa, lakini hutashinda. Tafuta njia ya kushinda.
      ar: تستطيع أن تأسر الآن، لكنك لن تفوز بذلك. ابحث عن النقلة الفائزة.
    then:
      en: Even a capture can be worth waiting for.
      es: A veces conviene esperar hasta para capturar.
      fr: Même pour une capture, il vaut parfois mieux attendre.
      sw: Hata kula, wakati mwingine inafaa kusubiri.
      ar: حتى الأسر قد يكون تأجيله أفضل.
    claims: {solutions: 1, first: 1}
