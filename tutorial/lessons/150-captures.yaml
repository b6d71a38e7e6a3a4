id: captures
rules: marble
icon: capture
title:
  en: Captures
  es: Capturas
  fr: Les captures
  sw: Kula
  ar: الْأَسْرُ
steps:
  - id: watch
    position: 1,2,1,0,2,1,2,1,2,4,1,2,1,2:S
    goal: watch
    moves: 2
    say:
      en: This time your last marble lands in an empty hole on your side. Watch!
      es: Esta vez tu última canica cae en un hoyo vacío de tu lado. ¡Mira!
      fr: Cette fois, ta dernière bille tombe dans un trou vide de ton côté. Regarde !
      sw: Mara hii gololi yako ya mwisho inaangukia shimo tupu upande wako. Tazama!
      ar: هَذِهِ الْمَرَّةَ تَقَعُ آخِرُ بِلْيَةٍ فِي حُفْرَةٍ فَارِغَةٍ فِي جَانِبِكَ. شَاهِدْ!
    then:
      en: A capture! You win your marble and all the marbles across from it.
      es: ¡Una captura! Te llevas tu canica y todas las de enfrente.
      fr: Une capture ! Tu gagnes ta bille et toutes les billes d’en face.
      sw: Huko kunaitwa kula! Unapata gololi yako na zote zilizo mkabala nayo.
      ar: هَذَا أَسْرٌ! تَكْسِبُ بِلْيَتَكَ وَكُلَّ الْبِلْيَاتِ الْمُقَابِلَةِ لَهَا.
    claims: {captured: 5}
  - id: how-many
    position: 2,1,0,2,1,1,3,2,1,1,3,2,1,3:S
    goal: captured
    moves: 1
    say:
      en: You sow the glowing hole. How many marbles do you capture?
      es: Siembras el hoyo que brilla. ¿Cuántas canicas capturas?
      fr: Tu sèmes le trou qui brille. Combien de billes captures-tu ?
      sw: Unapanda kutoka shimo linalong’aa. Utakula gololi ngapi?
      ar: سَتُوَزِّعُ مَا فِي الْحُفْرَةِ الْمُضِيئَةِ. كَمْ بِلْيَةً تَأْسِرُ؟
    then:
      en: Three of Pip’s and one of yours make four.
      es: Tres de Pip y una tuya son cuatro.
      fr: Trois à Pip et une à toi, ça fait quatre.
      sw: Tatu za Pip na moja yako, jumla ni nne.
      ar: ثَلَاثٌ مِنْ عِنْدِ بِيب وَوَاحِدَةٌ مِنْ عِنْدِكَ، فَالْمَجْمُوعُ أَرْبَعٌ.
    claims: {answer: 4}
  - id: find-it
    position: 1,3,1,2,0,2,3,2,5,1,2,1,1,3:S
    goal: capture
    say:
      en: Find a move that captures. Look for your empty hole.
      es: Busca una jugada que capture. Fíjate en tu hoyo vacío.
      fr: Trouve un coup qui capture. Cherche ton trou vide.
      sw: Tafuta mwendo wa kula. Angalia shimo lako tupu liko wapi.
      ar: اِبْحَثْ عَنْ نَقْلَةٍ تَأْسِرُ بِهَا. أَيْنَ حُفْرَتُكَ الْفَارِغَةُ؟
    then:
      en: Captured! Now it is Pip’s turn.
      es: ¡Captura! Ahora le toca a Pip.
      fr: Capturé ! Maintenant, c’est à Pip.
      sw: Umekula! Sasa ni zamu ya Pip.
      ar: أَسَرْتَهَا! الْآنَ دَوْرُ بِيب.
    claims: {next-turn: 1}
  - id: wrong-side
    position: 1,2,1,2,3,3,3,2,0,1,2,1,2,3:S
    goal: captured
    moves: 6
    say:
      en: You sow the glowing hole. How many marbles do you capture?
      es: Siembras el hoyo que brilla. ¿Cuántas canicas capturas?
      fr: Tu sèmes le trou qui brille. Combien de billes captures-tu ?
      sw: Unapanda kutoka shimo linalong’aa. Utakula gololi ngapi?
      ar: سَتُوَزِّعُ مَا فِي الْحُفْرَةِ الْمُضِيئَةِ. كَمْ بِلْيَةً تَأْسِرُ؟
    then:
      en: None. That hole was empty, but it is on Pip’s side.
      es: Ninguna. Ese hoyo estaba vacío, pero está en el lado de Pip.
      fr: Aucune. Ce trou était vide, mais il est du côté de Pip.
      sw: Huli hata moja. Shimo hilo lilikuwa tupu, lakini liko upande wa Pip.
      ar: لَا شَيْءَ. تِلْكَ الْحُفْرَةُ كَانَتْ فَارِغَةً، لَكِنَّهَا فِي جَانِبِ بِيب.
    claims: {answer: 0, landing: 8}
  - id: not-empty
    position: 1,2,0,1,2,1,4,1,2,4,1,2,1,4:S
    goal: captured
    moves: 2
    say:
      en: Look carefully. How many marbles does the glowing hole capture?
      es: Mira bien. ¿Cuántas canicas capturas con el hoyo que brilla?
      fr: Regarde bien. Le trou qui brille capture combien de billes ?
      sw: Angalia kwa makini. Ukicheza shimo linalong’aa, utakula gololi ngapi?
      ar: اُنْظُرْ جَيِّدًا. كَمْ بِلْيَةً تَأْسِرُ إِذَا لَعِبْتَ الْحُفْرَةَ الْمُضِيئَةَ؟
    then:
      en: None. Your last marble landed in a hole that was not empty.
      es: Ninguna. Tu última canica cayó en un hoyo que no estaba vacío.
      fr: Aucune. Ta dernière bille est tombée dans un trou qui n’était pas vide.
      sw: Huli hata moja. Gololi yako ya mwisho imeangukia shimo ambalo halikuwa tupu.
      ar: لَا شَيْءَ. وَقَعَتْ آخِرُ بِلْيَةٍ فِي حُفْرَةٍ لَمْ تَكُنْ فَارِغَةً.
    claims: {answer: 0, landing: 3}
  - id: nothing-across
    position: 2,0,2,1,0,2,4,2,0,2,1,3,1,4:S
    goal: watch
    moves: 4
    say:
      en: What if the hole across is empty too? Watch.
      es: ¿Y si el hoyo de enfrente también está vacío? Mira.
      fr: Et si le trou d’en face est vide aussi ? Regarde.
      sw: Itakuwaje kama shimo lililo mkabala ni tupu pia? Tazama.
      ar: وَمَاذَا لَوْ كَانَتِ الْحُفْرَةُ الْمُقَابِلَةُ فَارِغَةً أَيْضًا؟ شَاهِدْ.
    then:
      en: You still win your own marble.
      es: Te llevas tu canica de todos modos.
      fr: Tu gagnes quand même ta bille.
      sw: Bado unapata gololi yako mwenyewe.
      ar: تَكْسِبُ بِلْيَتَكَ مَعَ ذَلِكَ.
    claims: {captured: 1}
  - id: biggest
    position: 1,0,2,2,0,1,4,1,5,1,1,2,3,4:S
    goal: biggest-capture
    say:
      en: Two moves capture here. Find the one that wins more marbles.
      es: Aquí hay dos jugadas que capturan. Busca la que gana más canicas.
      fr: Ici, deux coups capturent. Trouve celui qui gagne le plus de billes.
      sw: Hapa kuna miendo miwili ya kula. Tafuta ule unaokupa gololi nyingi zaidi.
      ar: هُنَا نَقْلَتَانِ تَأْسِرَانِ. اِبْحَثْ عَنِ الَّتِي تَكْسِبُ بِهَا عَدَدًا أَكْبَرَ.
    then:
      en: "{n} marbles in one go!"
      es: ¡{n} canicas de una sola vez!
      fr: "{n} billes d’un coup !"
      sw: Gololi {n} kwa mpigo!
      ar: "{n} بِلْيَاتٍ دَفْعَةً وَاحِدَةً!"
    claims: {capturing-moves: 2}
