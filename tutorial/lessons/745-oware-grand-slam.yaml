id: oware-grand-slam
rules: oware
icon: alert
title:
  en: The grand slam
  es: El gran slam
  fr: Le grand chelem
  sw: Fagio
  ar: الْأَسْرُ الْكَامِلُ
steps:
  - id: watch
    position: 2,0,1,0,3,2,18,1,2,0,0,0,0,19:S
    goal: watch
    moves: 6
    say:
      en: This move would capture every seed on Pip’s side. Watch.
      es: Esta jugada capturaría todas las semillas del lado de Pip. Mira.
      fr: Ce coup capturerait toutes les graines du côté de Pip. Regarde.
      sw: Mwendo huu ungekula mbegu zote za upande wa Pip. Tazama.
      ar: تَبْدُو هَذِهِ النَّقْلَةُ كَأَنَّهَا سَتَأْسِرُ كُلَّ الْبُذُورِ فِي جَانِبِ بِيب. شَاهِدْ.
    then:
      en: That is a grand slam. You may play it, but it captures nothing.
      es: Eso es un gran slam. Puedes jugarlo, pero no captura nada.
      fr: C’est un grand chelem. Tu peux le jouer, mais il ne capture rien.
      sw: Hilo ni fagio. Unaruhusiwa kulicheza, lakini huli kitu.
      ar: هَذَا هُوَ الْأَسْرُ الْكَامِلُ. يَجُوزُ أَنْ تَلْعَبَهُ، لَكِنَّكَ لَا تَأْخُذُ بِهِ شَيْئًا.
    claims: {captured: 0, grand-slams: 1}
  - id: all-there-is
    position: 1,3,0,0,2,0,20,2,0,0,0,0,0,20:S
    goal: captured
    moves: 5
    say:
      en: You sow the glowing house. How many seeds do you capture?
      es: Siembras el hoyo que brilla. ¿Cuántas semillas capturas?
      fr: Tu sèmes la case qui brille. Combien de graines captures-tu ?
      sw: Unapanda kutoka shimo linalong’aa. Utakula mbegu ngapi?
      ar: سَتُوَزِّعُ مَا فِي الدَّارِ الْمُضِيئَةِ. كَمْ بَذْرَةً تَأْسِرُ؟
    then:
      en: None. Pip would have nothing left to play.
      es: Ninguna. A Pip no le quedaría nada que jugar.
      fr: Aucune. Pip n’aurait plus rien à jouer.
      sw: Hakuna. Pip angebaki bila kitu cha kucheza.
      ar: لَا شَيْءَ. لَوْ أَسَرْتَهَا لَمَا بَقِيَ لِبِيب مَا يَلْعَبُ بِهِ.
    claims: {answer: 0, grand-slams: 1}
  - id: one-seed-left
    position: 1,3,0,0,2,0,19,2,0,0,0,1,0,20:S
    goal: captured
    moves: 5
    say:
      en: Now Pip has one more seed. How many does the glowing house capture?
      es: Ahora Pip tiene una semilla más. ¿Cuántas captura el hoyo que brilla?
      fr: Maintenant, Pip a une graine de plus. La case qui brille en capture combien ?
      sw: Sasa Pip ana mbegu moja zaidi. Shimo linalong’aa linakula ngapi?
      ar: الْآنَ عِنْدَ بِيب بَذْرَةٌ زَائِدَةٌ. كَمْ تَأْسِرُ إِذَا لَعِبْتَ الدَّارَ الْمُضِيئَةَ؟
    then:
      en: Pip still has a seed, so you capture all 3.
      es: A Pip le queda una semilla, así que capturas las 3.
      fr: Il reste une graine à Pip, alors tu captures les 3.
      sw: Pip bado ana mbegu, kwa hiyo unakula zote 3.
      ar: تَبْقَى عِنْدَ بِيب بَذْرَةٌ، فَتَأْسِرُ 3 بُذُورٍ.
    claims: {answer: 3}
  - id: whole-chain
    position: 0,2,0,1,0,3,19,1,1,2,0,0,0,19:S
    goal: captured
    moves: 6
    say:
      en: And this time? How many does the glowing house capture?
      es: ¿Y esta vez? ¿Cuántas captura el hoyo que brilla?
      fr: Et cette fois ? La case qui brille en capture combien ?
      sw: Na safari hii? Shimo linalong’aa linakula ngapi?
      ar: وَهَذِهِ الْمَرَّةَ؟ كَمْ تَأْسِرُ إِذَا لَعِبْتَ الدَّارَ الْمُضِيئَةَ؟
    then:
      en: None. That chain is all that Pip has.
      es: Ninguna. Esa cadena es todo lo que tiene Pip.
      fr: Aucune. Cette chaîne, c’est tout ce que Pip a.
      sw: Hakuna. Mnyororo huo ndio mbegu zote za Pip.
      ar: لَا شَيْءَ. تِلْكَ السِّلْسِلَةُ هِيَ كُلُّ مَا عِنْدَ بِيب.
    claims: {answer: 0, grand-slams: 1}
  - id: leave-some
    position: 1,0,0,3,0,2,20,1,1,0,0,0,0,20:S
    goal: capture
    say:
      en: Find the move that really captures.
      es: Busca la jugada que de verdad captura.
      fr: Trouve le coup qui capture vraiment.
      sw: Tafuta mwendo unaokula kweli.
      ar: اِبْحَثْ عَنِ النَّقْلَةِ الَّتِي تَأْسِرُ حَقًّا.
    then:
      en: You left Pip a seed, so the capture counts.
      es: Le dejaste una semilla a Pip, así que la captura vale.
      fr: Tu as laissé une graine à Pip, alors la capture compte.
      sw: Umemwachia Pip mbegu, kwa hiyo umekula kweli.
      ar: تَرَكْتَ لِبِيب بَذْرَةً، فَالْأَسْرُ صَحِيحٌ.
    claims: {solutions: 1, captured: 2}
  - id: biggest
    position: 0,1,0,4,2,3,17,2,1,1,0,0,0,17:S
    goal: biggest-capture
    say:
      en: Find the move that captures the most.
      es: Busca la jugada que captura más.
      fr: Trouve le coup qui capture le plus.
      sw: Tafuta mwendo wa kula nyingi zaidi.
      ar: اِبْحَثْ عَنِ النَّقْلَةِ الَّتِي تَأْسِرُ أَكْبَرَ عَدَدٍ.
    then:
      en: "{n} seeds, and Pip can still play."
      es: "{n} semillas, y Pip aún puede jugar."
      fr: "{n} graines, et Pip peut encore jouer."
      sw: Mbegu {n}, na Pip bado anaweza kucheza.
      ar: "{n} بُذُورٍ، وَمَا زَالَ بِيب يَسْتَطِيعُ اللَّعِبَ."
    claims: {solutions: 1, captured: 5}
