id: oware-game
rules: oware
icon: trophy
title:
  en: A short game of Oware
  es: Una partida corta de Oware
  fr: Une courte partie d’awalé
  sw: Mchezo mfupi wa Oware
  ar: مُبَارَاةُ أُوَارِي قَصِيرَةٌ
steps:
  - id: warm-up-capture
    position: 3,0,6,1,0,1,13,3,1,2,0,4,1,13:S
    goal: capture
    say:
      en: Warm up! Find the move that captures.
      es: ¡A calentar! Busca la jugada que captura.
      fr: On s’échauffe ! Trouve le coup qui capture.
      sw: Pasha moto! Tafuta mwendo wa kula.
      ar: هَيَّا نَسْتَعِدُّ! اِبْحَثْ عَنِ النَّقْلَةِ الَّتِي تَأْسِرُ بِهَا.
    then:
      en: A chain! Always look at the house before.
      es: ¡Una cadena! Mira siempre el hoyo anterior.
      fr: Une chaîne ! Regarde toujours la case d’avant.
      sw: Mnyororo! Kila mara angalia shimo lililotangulia.
      ar: سِلْسِلَةٌ! اُنْظُرْ دَائِمًا إِلَى الدَّارِ السَّابِقَةِ.
    claims: {solutions: 1, captured: 5}
  - id: warm-up-feed
    position: 2,5,3,0,1,0,18,0,0,0,0,0,0,19:S
    goal: feed
    say:
      en: Pip has no seeds to play. Tap the house that feeds Pip.
      es: Pip no tiene semillas que jugar. Toca el hoyo que le da de comer.
      fr: Pip n’a plus de graines à jouer. Touche la case qui le nourrit.
      sw: Pip hana mbegu za kucheza. Gusa shimo linalomlisha Pip.
      ar: لَا بُذُورَ عِنْدَ بِيب لِيَلْعَبَ بِهَا. اِلْمِسِ الدَّارَ الَّتِي تُطْعِمُهُ.
    then:
      en: You never leave Pip hungry if you can help it.
      es: Si puedes, siempre le das de comer a Pip.
      fr: Si tu peux nourrir Pip, tu ne le laisses jamais avoir faim.
      sw: Ukiweza, lazima umlishe Pip.
      ar: لَا تَتْرُكْ بِيب جَائِعًا مَا دُمْتَ تَسْتَطِيعُ إِطْعَامَهُ.
    claims: {solutions: 1}
  - id: how-many-more
    position: 0,2,2,3,0,2,20,0,1,2,1,2,1,12:S
    goal: needed
    say:
      en: This game is nearly over. How many more do you need to reach 25?
      es: Esta partida casi termina. ¿Cuántas te faltan para llegar a 25?
      fr: Cette partie est presque finie. Combien t’en manque-t-il pour arriver à 25 ?
      sw: Mchezo huu unakaribia kuisha. Unahitaji ngapi zaidi kufikia 25?
      ar: كَادَتِ الْمُبَارَاةُ تَنْتَهِي. كَمْ بَذْرَةً تَنْقُصُكَ لِتَصِلَ إِلَى 25؟
    then:
      en: 20 + 5 = 25. Let’s get them!
      es: 20 + 5 = 25. ¡Vamos por ellas!
      fr: 20 + 5 = 25. Allons les chercher !
      sw: 20 + 5 = 25. Tuzitafute!
      ar: 20 + 5 = 25. هَيَّا نَكْسِبُهَا!
    claims: {answer: 5, majority: 25}
  - id: from-ahead
    position: 0,2,2,3,0,2,20,0,1,2,1,2,1,12:S
    goal: finish
    say:
      en: Finish this game with Pip. You need 25.
      es: Termina esta partida con Pip. Necesitas 25.
      fr: Finis cette partie avec Pip. Il t’en faut 25.
      sw: Maliza mchezo huu na Pip. Unahitaji 25.
      ar: أَكْمِلْ هَذِهِ الْمُبَارَاةَ مَعَ بِيب. تَحْتَاجُ إِلَى 25.
    then:
      en: You finished a game of Oware!
      es: ¡Terminaste una partida de Oware!
      fr: Tu as fini une partie d’awalé !
      sw: Umemaliza mchezo wa Oware!
      ar: أَكْمَلْتَ مُبَارَاةَ أُوَارِي!
  - id: from-level
    position: 0,1,2,3,2,0,16,2,2,0,1,2,1,16:S
    goal: finish
    say:
      en: One more short game. This time you start level.
      es: Otra partida corta. Esta vez empiezan empatados.
      fr: Encore une courte partie. Cette fois, vous partez à égalité.
      sw: Mchezo mmoja zaidi mfupi. Safari hii mnaanza sare.
      ar: مُبَارَاةٌ قَصِيرَةٌ أُخْرَى. هَذِهِ الْمَرَّةَ تَبْدَآنِ مُتَعَادِلَيْنِ.
    then:
      en: You know all the rules of Oware!
      es: ¡Ya sabes todas las reglas del Oware!
      fr: Tu connais toutes les règles de l’awalé !
      sw: Unazijua sheria zote za Oware!
      ar: صِرْتَ تَعْرِفُ كُلَّ قَوَاعِدِ أُوَارِي!
