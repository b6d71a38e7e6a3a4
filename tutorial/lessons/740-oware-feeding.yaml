id: oware-feeding
rules: oware
icon: feed
title:
  en: Feed the other side
  es: Da de comer
  fr: Nourris l’autre côté
  sw: Lisha upande wa pili
  ar: أَطْعِمِ الْجَانِبَ الْآخَرَ
steps:
  - id: watch
    position: 3,0,1,0,3,0,20,0,0,0,0,0,1,20:N
    goal: watch
    moves: 65
    say:
      en: Pip plays a last seed, and has none left. Watch what you must do.
      es: Pip juega su última semilla y se queda sin nada. Mira qué debes hacer.
      fr: Pip joue sa dernière graine, et n’en a plus. Regarde ce que tu dois faire.
      sw: Pip anacheza mbegu yake ya mwisho, anabaki bila. Tazama unachopaswa kufanya.
      ar: يَلْعَبُ بِيب آخِرَ بَذْرَةٍ، فَلَا يَبْقَى عِنْدَهُ شَيْءٌ. شَاهِدْ مَا يَجِبُ أَنْ تَفْعَلَهُ.
    then:
      en: When Pip’s side is empty, your move must reach it. That is feeding.
      es: Si el lado de Pip está vacío, tu jugada debe llegar allí. Es dar de comer.
      fr: Quand le côté de Pip est vide, ton coup doit y arriver. Ça s’appelle nourrir.
      sw: Upande wa Pip ukiwa mtupu, lazima mwendo wako ufike huko. Huko ni kulisha.
      ar: إِذَا فَرَغَ جَانِبُ بِيب، وَجَبَ أَنْ تَصِلَ نَقْلَتُكَ إِلَيْهِ. هَذَا هُوَ الْإِطْعَامُ.
    claims: {next-turn: 1}
  - id: feed
    position: 1,2,0,1,3,0,20,0,0,0,0,0,0,21:S
    goal: feed
    say:
      en: Pip has no seeds to play. Tap the house that feeds Pip.
      es: Pip no tiene semillas que jugar. Toca el hoyo que le da de comer.
      fr: Pip n’a plus de graines à jouer. Touche la case qui le nourrit.
      sw: Pip hana mbegu za kucheza. Gusa shimo linalomlisha Pip.
      ar: لَا بُذُورَ عِنْدَ بِيب لِيَلْعَبَ بِهَا. اِلْمِسِ الدَّارَ الَّتِي تُطْعِمُهُ.
    then:
      en: Now Pip has seeds to play.
      es: Ahora Pip tiene semillas que jugar.
      fr: Maintenant, Pip a des graines à jouer.
      sw: Sasa Pip ana mbegu za kucheza.
      ar: الْآنَ عِنْدَ بِيب بُذُورٌ يَلْعَبُ بِهَا.
    claims: {solutions: 1, drops: 3}
  - id: not-the-fullest
    position: 4,3,0,0,2,0,19,0,0,0,0,0,0,20:S
    goal: feed
    say:
      en: The fullest house may not reach. Which house feeds Pip?
      es: Puede que el hoyo más lleno no llegue. ¿Cuál le da de comer a Pip?
      fr: La case la plus remplie n’y arrive pas toujours. Quelle case nourrit Pip ?
      sw: Shimo lililojaa zaidi huenda lisifike. Lipi linamlisha Pip?
      ar: أَكْثَرُ الدِّيَارِ بُذُورًا قَدْ لَا تَصِلُ. أَيُّ دَارٍ تُطْعِمُ بِيب؟
    then:
      en: Two seeds are enough, so near the corner.
      es: Tan cerca de la esquina, bastan dos semillas.
      fr: Si près du virage, deux graines suffisent.
      sw: Karibu hivi na kona, mbegu mbili zinatosha.
      ar: تَكْفِي بَذْرَتَانِ، لِأَنَّ الدَّارَ قَرِيبَةٌ مِنَ الزَّاوِيَةِ.
    claims: {solutions: 1, drops: 2}
  - id: one-short
    position: 5,0,4,2,1,0,18,0,0,0,0,0,0,18:S
    goal: feed
    say:
      en: Count with care. Only one house reaches Pip’s side. Tap it.
      es: Cuenta con cuidado. Solo un hoyo llega al lado de Pip. Tócalo.
      fr: Compte bien. Une seule case arrive chez Pip. Touche-la.
      sw: Hesabu kwa makini. Ni shimo moja tu linalofika upande wa Pip. Liguse.
      ar: عُدَّ جَيِّدًا. دَارٌ وَاحِدَةٌ فَقَطْ تَصِلُ إِلَى جَانِبِ بِيب. اِلْمِسْهَا.
    then:
      en: It just reaches. You may not play any other house.
      es: Llega justo. No puedes jugar ningún otro hoyo.
      fr: Elle y arrive tout juste. Tu n’as pas le droit d’en jouer une autre.
      sw: Linafika kamili. Huruhusiwi kucheza shimo jingine.
      ar: بُذُورُهَا تَكْفِي بِالضَّبْطِ. لَا يَجُوزُ أَنْ تَلْعَبَ دَارًا غَيْرَهَا.
    claims: {solutions: 1, landing: 7}
  - id: pip-feeds
    position: 0,0,0,0,0,0,21,2,0,1,0,3,0,21:N
    goal: watch
    moves: 5
    say:
      en: Now your side is empty. Watch what Pip must do.
      es: Ahora tu lado está vacío. Mira qué debe hacer Pip.
      fr: Maintenant, ton côté est vide. Regarde ce que Pip doit faire.
      sw: Sasa upande wako ni mtupu. Tazama Pip anachopaswa kufanya.
      ar: الْآنَ جَانِبُكَ فَارِغٌ. شَاهِدْ مَا يَجِبُ أَنْ يَفْعَلَهُ بِيب.
    then:
      en: Pip feeds you, and the game goes on.
      es: Pip te da de comer y la partida sigue.
      fr: Pip te nourrit, et la partie continue.
      sw: Pip anakulisha, na mchezo unaendelea.
      ar: يُطْعِمُكَ بِيب، وَتَسْتَمِرُّ الْمُبَارَاةُ.
    claims: {next-turn: 0}
  - id: cannot-feed
    position: 3,1,0,1,0,0,21,0,0,0,0,0,1,21:N
    goal: watch
    moves: 6
    say:
      en: What if none of your houses can reach? Watch.
      es: ¿Y si ninguno de tus hoyos llega? Mira.
      fr: Et si aucune de tes cases n’y arrive ? Regarde.
      sw: Je, kama hakuna shimo lako linalofika? Tazama.
      ar: وَمَاذَا لَوْ لَمْ تَصِلْ أَيُّ دَارٍ مِنْ دِيَارِكَ؟ شَاهِدْ.
    then:
      en: Then the game is over, and you take the seeds on your side.
      es: Entonces la partida termina y te llevas las semillas de tu lado.
      fr: Alors la partie est finie, et tu prends les graines de ton côté.
      sw: Basi mchezo unaisha, nawe unachukua mbegu za upande wako.
      ar: عِنْدَهَا تَنْتَهِي الْمُبَارَاةُ، وَتَأْخُذُ أَنْتَ الْبُذُورَ الَّتِي فِي جَانِبِكَ.
    claims: {own-sweep: 1}
