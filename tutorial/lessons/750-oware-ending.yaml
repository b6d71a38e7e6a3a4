id: oware-ending
rules: oware
icon: flag
title:
  en: How Oware ends
  es: Cómo termina el Oware
  fr: Comment finit l’awalé
  sw: Oware inavyoisha
  ar: كَيْفَ تَنْتَهِي أُوَارِي
steps:
  - id: watch
    position: 1,0,2,0,2,0,22,2,0,3,1,0,0,15:S
    goal: watch
    moves: 5
    say:
      en: There are 48 seeds, so 25 is more than half. This move gets you there.
      es: Hay 48 semillas, así que 25 es más de la mitad. Con esta jugada llegas.
      fr: "Il y a 48 graines : 25, c’est plus de la moitié. Avec ce coup, tu y arrives."
      sw: Kuna mbegu 48, kwa hiyo 25 ni zaidi ya nusu. Mwendo huu unakufikisha hapo.
      ar: فِي اللُّعْبَةِ 48 بَذْرَةً، إِذَنْ 25 أَكْثَرُ مِنَ النِّصْفِ. هَذِهِ النَّقْلَةُ تُوصِلُكَ إِلَيْهَا.
    then:
      en: Pip cannot catch up, so the game ends. You each take your own side.
      es: Pip ya no te alcanza y la partida termina. Cada uno se lleva su lado.
      fr: "Pip ne peut plus te rattraper : la partie finit. Chacun ramasse son côté."
      sw: Pip hawezi kukufikia, mchezo unaisha. Kila mmoja anachukua za upande wake.
      ar: لَنْ يَلْحَقَ بِكَ بِيب، فَتَنْتَهِي الْمُبَارَاةُ. يَأْخُذُ كُلٌّ مِنْكُمَا مَا فِي جَانِبِهِ.
    claims: {majority: 25, winner: 0}
  - id: how-many-more
    position: 0,1,0,3,0,2,21,1,2,0,4,0,1,13:S
    goal: needed
    say:
      en: You need 25 to win. How many more is that?
      es: Necesitas 25 para ganar. ¿Cuántas te faltan?
      fr: Il t’en faut 25 pour gagner. Combien t’en manque-t-il ?
      sw: Unahitaji 25 ili ushinde. Zimebaki ngapi?
      ar: تَحْتَاجُ إِلَى 25 لِتَفُوزَ. كَمْ بَذْرَةً تَنْقُصُكَ؟
    then:
      en: 21 + 4 = 25.
      es: 21 + 4 = 25.
      fr: 21 + 4 = 25.
      sw: 21 + 4 = 25.
      ar: 21 + 4 = 25.
    claims: {answer: 4, majority: 25}
  - id: win-now
    position: 0,1,0,3,0,2,21,1,2,0,4,0,1,13:S
    goal: majority
    say:
      en: Find the move that gets you to 25 or more.
      es: Busca la jugada con la que llegas a 25 o más.
      fr: Trouve le coup qui t’amène à 25 ou plus.
      sw: Tafuta mwendo unaokufikisha 25 au zaidi.
      ar: اِبْحَثْ عَنِ النَّقْلَةِ الَّتِي تُوصِلُكَ إِلَى 25 أَوْ أَكْثَرَ.
    then:
      en: More than half. You win!
      es: Más de la mitad. ¡Ganas!
      fr: Plus de la moitié. Tu gagnes !
      sw: Zaidi ya nusu. Umeshinda!
      ar: أَكْثَرُ مِنَ النِّصْفِ. لَقَدْ فُزْتَ!
    claims: {solutions: 1, majority: 25, winner: 0}
  - id: cannot-feed
    position: 0,0,0,0,0,1,23,0,2,0,1,0,0,21:S
    goal: other-score
    moves: 6
    say:
      en: After the glowing house, Pip cannot feed you. How many will Pip have?
      es: Tras el hoyo que brilla, Pip no puede darte de comer. ¿Cuántas tendrá?
      fr: Après la case qui brille, Pip ne peut pas te nourrir. Combien en aura-t-il ?
      sw: Ukicheza shimo linalong’aa, Pip hawezi kukulisha. Pip atakuwa na ngapi?
      ar: بَعْدَ نَقْلَةِ الدَّارِ الْمُضِيئَةِ، لَنْ يَسْتَطِيعَ بِيب إِطْعَامَكَ. كَمْ يَصِيرُ مَعَهُ؟
    then:
      en: Pip takes the 4 on Pip’s side, and has 25.
      es: Pip se lleva las 4 de su lado y tiene 25.
      fr: Pip prend les 4 de son côté, et il en a 25.
      sw: Pip anachukua 4 za upande wake, anakuwa na 25.
      ar: يَأْخُذُ بِيب 4 بُذُورٍ مِنْ جَانِبِهِ، فَيَصِيرُ مَعَهُ 25.
    claims: {answer: 25}
  - id: level
    position: 0,0,0,0,0,1,24,0,1,1,0,0,0,21:S
    goal: winner
    moves: 6
    say:
      en: The glowing house ends this game too. Who wins?
      es: El hoyo que brilla también termina esta partida. ¿Quién gana?
      fr: Ici aussi, la case qui brille termine la partie. Qui gagne ?
      sw: Shimo linalong’aa linamaliza mchezo huu pia. Nani anashinda?
      ar: الدَّارُ الْمُضِيئَةُ تُنْهِي هَذِهِ الْمُبَارَاةَ أَيْضًا. مَنْ يَفُوزُ؟
    then:
      en: 24 each. It is a draw.
      es: 24 cada uno. Es un empate.
      fr: 24 partout. Il y a égalité.
      sw: 24 kila mmoja. Ni sare.
      ar: 24 لِكُلٍّ مِنْكُمَا. هَذَا تَعَادُلٌ.
    claims: {own-score: 24, other-score: 24}
  - id: round-and-round
    position: 0,0,0,0,0,1,24,0,0,0,0,0,1,22:S
    goal: watch
    moves: 661122334455
    say:
      en: These two seeds could chase each other for ever. Watch.
      es: Estas dos semillas podrían perseguirse para siempre. Mira.
      fr: Ces deux graines pourraient se courir après sans fin. Regarde.
      sw: Mbegu hizi mbili zingeweza kufukuzana milele. Tazama.
      ar: هَاتَانِ الْبَذْرَتَانِ قَدْ تَتَطَارَدَانِ بِلَا نِهَايَةٍ. شَاهِدْ.
    then:
      en: When the same board comes round again, you each take your own side.
      es: Cuando se repite el mismo tablero, cada uno se lleva su lado.
      fr: Quand la même position revient, chacun ramasse son côté.
      sw: Ubao uleule ukijirudia, kila mmoja anachukua za upande wake.
      ar: إِذَا عَادَ اللَّوْحُ كَمَا كَانَ، يَأْخُذُ كُلٌّ مِنْكُمَا مَا فِي جَانِبِهِ.
    claims: {repetitions: 1}
