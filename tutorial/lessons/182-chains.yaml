id: chains
rules: marble
icon: chain
unit: strategy
title:
  en: Long chains
  es: Cadenas largas
  fr: Les longues chaînes
  sw: Minyororo mirefu
  ar: سَلَاسِلُ طَوِيلَةٌ
steps:
  - id: refill
    position: 1,1,0,0,2,0,5,2,1,2,1,2,1,5:S
    goal: watch
    moves: 56
    glow: [5]
    say:
      en: Watch your last hole. The first move puts one marble in it.
      es: Mira tu último hoyo. La primera jugada deja ahí una canica.
      fr: Regarde ton dernier trou. Le premier coup y pose une bille.
      sw: Tazama shimo lako la mwisho. Mwendo wa kwanza unaweka gololi moja humo.
      ar: راقب حفرتك الأخيرة. النقلة الأولى تضع فيها بلية واحدة.
    then:
      en: One extra turn made another!
      es: ¡Un turno extra trajo otro!
      fr: Un tour en plus en a donné un autre !
      sw: Zamu moja ya ziada imezaa nyingine!
      ar: دور إضافي صنع دورًا آخر!
    claims: {next-turn: 0}
  - id: twice
    position: 1,2,0,0,2,1,5,2,1,2,1,2,1,5:S
    goal: chain
    say:
      en: Your last hole can be used twice. Earn {n} extra turns.
      es: Puedes usar tu último hoyo dos veces. Consigue {n} turnos extra.
      fr: Ton dernier trou peut servir deux fois. Gagne {n} tours en plus.
      sw: Unaweza kutumia shimo lako la mwisho mara mbili. Pata zamu {n} za ziada.
      ar: يمكنك أن تلعب حفرتك الأخيرة مرتين. اكسب {n} أدوار إضافية.
    then:
      en: Empty it, fill it, and empty it again.
      es: Lo vacías, lo llenas y lo vuelves a vaciar.
      fr: Vide-le, remplis-le, et vide-le encore.
      sw: Licheze, lijaze, kisha licheze tena.
      ar: أفرغها، ثم املأها، ثم أفرغها من جديد.
    claims: {first: 6}
  - id: one-short
    position: 1,1,0,3,1,0,5,2,1,2,1,2,1,5:S
    goal: extra-turn-pits
    glow: [4]
    say:
      en: The glowing hole is one short. How many holes go again right now?
      es: Al hoyo que brilla le falta una. ¿Cuántos hoyos dan un turno extra ahora mismo?
      fr: Il manque une bille au trou qui brille. Combien de trous font déjà rejouer ?
      sw: Shimo linalong’aa limepungukiwa moja. Mashimo mangapi yanakupa zamu ya ziada sasa hivi?
      ar: الحفرة المضيئة تنقصها واحدة. كم حفرة تعطيك دورًا إضافيًا الآن؟
    then:
      en: Just one. But its marbles will top up the others.
      es: Solo uno. Pero sus canicas van a completar los otros.
      fr: Un seul. Mais ses billes vont compléter les autres.
      sw: Moja tu. Lakini gololi zake zitajazia mengine.
      ar: واحدة فقط. لكن بلياتها ستُكمل الحفر الأخرى.
    claims: {answer: 1}
  - id: top-up
    position: 1,1,0,3,1,0,5,2,1,2,1,2,1,5:S
    goal: chain
    say:
      en: Top up the short hole, and earn {n} extra turns.
      es: Completa el hoyo al que le falta una y consigue {n} turnos extra.
      fr: Complète le trou où il en manque, et gagne {n} tours en plus.
      sw: Jazia shimo lililopungukiwa, upate zamu {n} za ziada.
      ar: أكمل الحفرة الناقصة، واكسب {n} أدوار إضافية.
    then:
      en: A hole that is one short can be an extra turn on its way.
      es: Si a un hoyo le falta una, puede haber un turno extra en camino.
      fr: Un trou où il en manque une peut bientôt faire rejouer.
      sw: Shimo likipungukiwa gololi moja, zamu ya ziada inaweza kuwa njiani.
      ar: الحفرة التي تنقصها واحدة قد تعطيك دورًا إضافيًا بعد قليل.
    claims: {first: 4}
  - id: five
    position: 0,5,2,0,1,1,8,1,0,1,3,1,2,4:S
    goal: chain
    say:
      en: Look again after every move. Can you earn {n} in a row?
      es: Vuelve a mirar después de cada jugada. ¿Puedes conseguir {n} turnos extra seguidos?
      fr: Regarde bien après chaque coup. Peux-tu rejouer {n} fois de suite ?
      sw: Angalia tena baada ya kila mwendo. Unaweza kupata zamu {n} mfululizo?
      ar: انظر من جديد بعد كل نقلة. هل تستطيع أن تكسب {n} أدوار متتالية؟
    then:
      en: "{n} in a row, and Pip has not moved at all!"
      es: ¡{n} seguidos, y Pip no ha jugado ni una vez!
      fr: "{n} de suite, et Pip n’a même pas joué !"
      sw: Zamu {n} mfululizo, na Pip hajacheza hata mara moja!
      ar: "{n} أدوار متتالية، ولم يلعب بيب نقلة واحدة!"
  - id: climb
    replaces: staircase
    position: 1,1,4,3,2,1,3,2,1,2,1,2,1,3:S
    goal: chain
    say:
      en: These holes make a staircase. It is worth {n} extra turns!
      es: Estos hoyos forman una escalera. ¡Vale {n} turnos extra!
      fr: Ces trous font un escalier. Il vaut {n} tours en plus !
      sw: Mashimo haya yamekaa kama ngazi. Yanakupa zamu {n} za ziada!
      ar: هذه الحفر تشبه السُّلّم. فيه {n} أدوار إضافية!
    then:
      en: You climbed the whole staircase.
      es: Subiste toda la escalera.
      fr: Tu as monté tout l’escalier.
      sw: Umekwea ngazi yote.
      ar: صعدت السُّلّم كله.
