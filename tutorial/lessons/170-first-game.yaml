id: first-game
rules: marble
icon: trophy
title:
  en: Your first game
  es: Tu primera partida
  fr: Ta première partie
  sw: Mchezo wako wa kwanza
  ar: مُبَارَاتُكَ الْأُولَى
steps:
  - id: warm-up-extra-turn
    goal: extra-turn
    say:
      en: Warm up! Find the first move that earns an extra turn.
      es: ¡A calentar! Busca la jugada inicial que da un turno extra.
      fr: On s’échauffe ! Trouve le coup de départ qui fait rejouer.
      sw: Pasha moto! Tafuta mwendo wa kwanza unaokupa zamu ya ziada.
      ar: هَيَّا نَسْتَعِدُّ! اِبْحَثْ عَنْ نَقْلَةِ الْبِدَايَةِ الَّتِي تُعْطِيكَ دَوْرًا إِضَافِيًّا.
    then:
      en: That is the one. You would go again.
      es: Esa es. Jugarías otra vez.
      fr: C’est celui-là. Avec lui, tu rejoues.
      sw: Ndio huo. Hapo ungecheza tena.
      ar: هَذِهِ هِيَ. بِهَا تَلْعَبُ مَرَّةً أُخْرَى.
  - id: warm-up-capture
    position: 3,1,4,0,5,1,4,2,3,4,1,3,2,3:S
    goal: capture
    say:
      en: One more. Find a move that captures.
      es: Una más. Busca una jugada que capture.
      fr: Encore un. Trouve un coup qui capture.
      sw: Zoezi moja zaidi. Tafuta mwendo wa kula.
      ar: سُؤَالٌ آخَرُ. اِبْحَثْ عَنْ نَقْلَةٍ تَأْسِرُ بِهَا.
    then:
      en: You are ready for a whole game.
      es: Ya puedes jugar una partida entera.
      fr: Tu peux maintenant jouer une vraie partie.
      sw: Uko tayari kwa mchezo mzima.
      ar: أَنْتَ جَاهِزٌ لِمُبَارَاةٍ كَامِلَةٍ.
  - id: whole-game
    goal: finish
    say:
      en: Play a whole game with Pip.
      es: Juega una partida entera con Pip.
      fr: Joue une partie entière avec Pip.
      sw: Cheza mchezo mzima na Pip.
      ar: اِلْعَبْ مُبَارَاةً كَامِلَةً مَعَ بِيب.
    then:
      en: You played a whole game!
      es: ¡Jugaste una partida entera!
      fr: Tu as joué une partie entière !
      sw: Umecheza mchezo mzima!
      ar: لَعِبْتَ مُبَارَاةً كَامِلَةً!
  - id: touch-rule
    position: 2,1,3,1,2,4,3,2,3,1,2,3,2,3:S
    goal: watch
    moves: 3
    touch: true
    say:
      en: "One last rule: count with your eyes. If you touch a hole, you must play it."
      es: "Una última regla: cuenta con los ojos. Si tocas un hoyo, tienes que jugarlo."
      fr: "Dernière règle : compte avec les yeux. Si tu touches un trou, tu dois le jouer."
      sw: "Sheria ya mwisho: hesabu kwa macho. Ukigusa shimo, lazima ulicheze."
      ar: "قَاعِدَةٌ أَخِيرَةٌ: عُدَّ بِعَيْنَيْكَ. إِذَا لَمَسْتَ حُفْرَةً، فَعَلَيْكَ أَنْ تَلْعَبَهَا."
    then:
      en: That is the touch rule. No numbers and no hints!
      es: Es la regla del toque. ¡Sin números y sin pistas!
      fr: C’est la règle du toucher. Pas de nombres, pas d’indices !
      sw: Hiyo ndiyo sheria ya kugusa. Hakuna namba wala madokezo!
      ar: هَذِهِ قَاعِدَةُ اللَّمْسِ. لَا أَرْقَامَ وَلَا تَلْمِيحَاتِ!
  - id: eyes-only
    position: 3,2,4,1,3,2,4,2,3,1,3,2,2,4:S
    goal: extra-turn
    touch: true
    say:
      en: Use only your eyes. Touch the hole that earns an extra turn.
      es: Usa solo los ojos. Toca el hoyo que da un turno extra.
      fr: Compte seulement avec les yeux. Touche le trou qui fait rejouer.
      sw: Tumia macho tu. Gusa shimo linalokupa zamu ya ziada.
      ar: عُدَّ بِعَيْنَيْكَ فَقَطْ. اِلْمِسِ الْحُفْرَةَ الَّتِي تُعْطِيكَ دَوْرًا إِضَافِيًّا.
    then:
      en: Sharp eyes! You can turn on the touch rule in any game.
      es: ¡Qué buen ojo! Puedes activar la regla del toque en cualquier partida.
      fr: Tu as l’œil ! Tu peux activer la règle du toucher dans tous les jeux.
      sw: Una macho makali! Unaweza kuwasha sheria ya kugusa katika mchezo wowote.
      ar: نَظَرُكَ حَادٌّ! يُمْكِنُكَ تَشْغِيلُ قَاعِدَةِ اللَّمْسِ فِي أَيِّ مُبَارَاةٍ.
