id: bao-captures
rules: bao
icon: capture
title:
  en: Captures and extra turns
  es: Capturas y turnos extra
  fr: Captures et tours en plus
  sw: Kula na zamu za ziada
  ar: الْأَسْرُ وَالْأَدْوَارُ الْإِضَافِيَّةُ
steps:
  - id: watch-extra-turn
    position: 1,0,2,3,0,1,2,1,2,1,0,2,1,2:S
    goal: watch
    moves: 4
    say:
      en: This time your last bead lands in your store. Watch.
      es: Esta vez tu última bolita cae en tu almacén. Mira.
      fr: Cette fois, ta dernière perle tombe dans ton grenier. Regarde.
      sw: Mara hii kete yako ya mwisho inaangukia ghala lako. Tazama.
      ar: هَذِهِ الْمَرَّةَ تَقَعُ آخِرُ خَرَزَةٍ فِي مَخْزَنِكَ. شَاهِدْ.
    then:
      en: The last bead landed in your store, so you go again!
      es: La última bolita cayó en tu almacén. ¡Juegas otra vez!
      fr: La dernière perle est tombée dans ton grenier, alors tu rejoues !
      sw: Kete ya mwisho imeangukia ghala lako, kwa hiyo unacheza tena!
      ar: وَقَعَتْ آخِرُ خَرَزَةٍ فِي مَخْزَنِكَ، فَتَلْعَبُ مَرَّةً أُخْرَى!
    claims: {next-turn: 0}
  - id: only-passing
    position: 1,2,0,1,3,1,2,0,2,1,2,1,1,2:S
    goal: next-turn
    moves: 5
    say:
      en: You sow the glowing cup. Who goes next?
      es: Siembras el vaso que brilla. ¿A quién le toca después?
      fr: Tu sèmes le godet qui brille. Qui joue ensuite ?
      sw: Unapanda kutoka bakuli linalong’aa. Nani atacheza baada ya hapo?
      ar: سَتُوَزِّعُ مَا فِي الْكَأْسِ الْمُضِيئَةِ. مَنْ يَلْعَبُ بَعْدَ ذَلِكَ؟
    then:
      en: Pip does. Only the last bead can earn an extra turn.
      es: A Pip. Solo la última bolita puede darte un turno extra.
      fr: C’est Pip. Seule la dernière perle peut faire rejouer.
      sw: Ni Pip. Kete ya mwisho tu ndiyo inayoweza kukupa zamu ya ziada.
      ar: بِيب. آخِرُ خَرَزَةٍ وَحْدَهَا قَدْ تُعْطِيكَ دَوْرًا إِضَافِيًّا.
    claims: {answer: 1, own-score: 3}
  - id: relay-to-the-store
    position: 1,0,1,2,0,0,3,0,1,2,0,1,2,3:S
    goal: extra-turn
    say:
      en: A relay can end in your store too. Find the extra turn.
      es: Un relevo también puede terminar en tu almacén. Busca el turno extra.
      fr: Un relais peut aussi finir dans ton grenier. Trouve le tour en plus.
      sw: Mwendelezo unaweza kuishia kwenye ghala lako pia. Tafuta zamu ya ziada.
      ar: قَدْ يَنْتَهِي التَّتَابُعُ فِي مَخْزَنِكَ أَيْضًا. اِبْحَثْ عَنِ الدَّوْرِ الْإِضَافِيِّ.
    then:
      en: A relay, then right into your store!
      es: ¡Un relevo y directo a tu almacén!
      fr: Un relais, puis en plein dans ton grenier !
      sw: Mwendelezo, kisha moja kwa moja hadi ghala lako!
      ar: تَتَابُعٌ، ثُمَّ إِلَى مَخْزَنِكَ تَمَامًا!
    claims: {relays: 1, solutions: 1}
  - id: watch-capture
    position: 1,2,1,0,2,1,3,1,2,4,1,2,1,3:S
    goal: watch
    moves: 2
    say:
      en: Now your last bead lands in an empty cup on your side. Watch!
      es: Ahora tu última bolita cae en un vaso vacío de tu lado. ¡Mira!
      fr: Maintenant, ta dernière perle tombe dans un godet vide de ton côté. Regarde !
      sw: Sasa kete yako ya mwisho inaangukia bakuli tupu upande wako. Tazama!
      ar: الْآنَ تَقَعُ آخِرُ خَرَزَةٍ فِي كَأْسٍ فَارِغَةٍ فِي جَانِبِكَ. شَاهِدْ!
    then:
      en: A capture! You win the beads across. Your own bead stays in its cup.
      es: ¡Una captura! Te llevas las bolitas de enfrente. La tuya se queda en su vaso.
      fr: Une capture ! Tu gagnes les perles d’en face. Ta perle reste dans son godet.
      sw: Huko kunaitwa kula! Unapata kete zilizo mkabala. Kete yako inabaki kwenye bakuli lake.
      ar: هَذَا أَسْرٌ! تَكْسِبُ كُلَّ الْخَرَزَاتِ الْمُقَابِلَةِ، وَتَبْقَى خَرَزَتُكَ فِي كَأْسِهَا.
    claims: {captured: 4}
  - id: how-many
    position: 2,1,0,2,0,1,4,2,1,1,3,2,1,4:S
    goal: captured
    moves: 1
    say:
      en: You sow the glowing cup. How many beads do you capture?
      es: Siembras el vaso que brilla. ¿Cuántas bolitas capturas?
      fr: Tu sèmes le godet qui brille. Combien de perles captures-tu ?
      sw: Unapanda kutoka bakuli linalong’aa. Utakula kete ngapi?
      ar: سَتُوَزِّعُ مَا فِي الْكَأْسِ الْمُضِيئَةِ. كَمْ خَرَزَةً تَأْسِرُ؟
    then:
      en: The three beads across. Your own bead stays.
      es: Las tres bolitas de enfrente. La tuya se queda.
      fr: Les trois perles d’en face. Ta perle reste.
      sw: Kete tatu zilizo mkabala. Kete yako inabaki hapo.
      ar: تَأْسِرُ الثَّلَاثَ الْمُقَابِلَةَ. أَمَّا خَرَزَتُكَ فَتَبْقَى مَكَانَهَا.
    claims: {answer: 3}
  - id: wrong-side
    position: 1,2,1,2,3,3,4,2,0,1,2,1,2,4:S
    goal: captured
    moves: 6
    say:
      en: Look carefully. How many beads does the glowing cup capture?
      es: Mira bien. ¿Cuántas bolitas capturas con el vaso que brilla?
      fr: Regarde bien. Le godet qui brille capture combien de perles ?
      sw: Angalia kwa makini. Ukicheza bakuli linalong’aa, utakula kete ngapi?
      ar: اُنْظُرْ جَيِّدًا. كَمْ خَرَزَةً تَأْسِرُ إِذَا لَعِبْتَ الْكَأْسَ الْمُضِيئَةَ؟
    then:
      en: None. That cup was empty, but it is on Pip’s side.
      es: Ninguna. Ese vaso estaba vacío, pero está en el lado de Pip.
      fr: Aucune. Ce godet était vide, mais il est du côté de Pip.
      sw: Huli hata moja. Bakuli hilo lilikuwa tupu, lakini liko upande wa Pip.
      ar: لَا شَيْءَ. تِلْكَ الْكَأْسُ كَانَتْ فَارِغَةً، لَكِنَّهَا فِي جَانِبِ بِيب.
    claims: {answer: 0, landing: 8}
  - id: relay-to-a-capture
    position: 1,2,0,1,0,3,5,2,5,0,0,1,1,5:S
    goal: biggest-capture
    say:
      en: Find a move that captures the big pile of beads.
      es: Busca una jugada que capture el montón grande de bolitas.
      fr: Trouve un coup qui capture le gros tas de perles.
      sw: Tafuta mwendo wa kula lile rundo kubwa la kete.
      ar: اِبْحَثْ عَنْ نَقْلَةٍ تَأْسِرُ بِهَا كَوْمَةَ الْخَرَزَاتِ الْكَبِيرَةَ.
    then:
      en: "{n} beads in one go!"
      es: ¡{n} bolitas de una sola vez!
      fr: "{n} perles d’un coup !"
      sw: Kete {n} kwa mpigo!
      ar: "{n} خَرَزَاتٍ دَفْعَةً وَاحِدَةً!"
  - id: the-long-way
    position: 0,2,1,0,1,8,2,1,0,1,2,0,3,3:S
    goal: sow
    moves: 6
    say:
      en: Sow the long way round. Jump over Pip’s store! Tap this cup to start.
      es: Siembra dando la vuelta larga. ¡Sáltate el almacén de Pip! Toca este vaso para empezar.
      fr: Fais le grand tour. Saute le grenier de Pip ! Touche ce godet pour commencer.
      sw: Panda ukizunguka njia ndefu. Ruka ghala la Pip! Gusa bakuli hili uanze.
      ar: وَزِّعْ فِي الطَّرِيقِ الطَّوِيلِ. اِقْفِزْ فَوْقَ مَخْزَنِ بِيب! اِلْمِسْ هَذِهِ الْكَأْسَ لِتَبْدَأَ.
    then:
      en: Pip’s store got nothing, and you made a capture.
      es: El almacén de Pip no recibió nada, y tú hiciste una captura.
      fr: Le grenier de Pip n’a rien reçu, et tu as fait une capture.
      sw: Ghala la Pip halikupata kitu, nawe umekula.
      ar: لَمْ يَقَعْ شَيْءٌ فِي مَخْزَنِ بِيب، وَنَجَحْتَ فِي الْأَسْرِ.
    claims: {skips: 1, other-score: 3, captured: 4}
