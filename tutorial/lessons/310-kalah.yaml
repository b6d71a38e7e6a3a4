id: kalah
rules: kalah
icon: book
unit: bridge
title:
  en: From marbles to Kalah
  es: De Canicas a Kalah
  fr: Des billes au Kalah
  sw: Kutoka gololi hadi Kalah
  ar: مِنَ الْبِلْيِ إِلَى كَالَاه
steps:
  - id: four
    goal: count
    glow: [2]
    say:
      en: Kalah is the game in most boxed sets. How many seeds are in a pit?
      es: Casi todos los mancalas de tienda son Kalah. ¿Cuántas semillas hay en un hoyo?
      fr: Le Kalah est le jeu de la plupart des boîtes. Combien de graines par trou ?
      sw: Kalah ndio mchezo wa seti nyingi za dukani. Kila shimo lina mbegu ngapi?
      ar: كَالَاه هِيَ اللُّعْبَةُ الَّتِي فِي أَكْثَرِ عُلَبِ الْمَنْقَلَةِ. كَمْ بَذْرَةً فِي الْحُفْرَةِ؟
    then:
      en: Four in each, so there are 48 in all.
      es: Cuatro en cada uno, así que hay 48 en total.
      fr: Quatre dans chacun, donc 48 en tout.
      sw: Nne kila shimo, kwa hiyo jumla ni 48.
      ar: أَرْبَعٌ فِي كُلِّ حُفْرَةٍ، فَالْمَجْمُوعُ 48.
    claims: {answer: 4}
  - id: opening
    goal: extra-turn
    say:
      en: You sow just as in The Marble Game. Which pit earns an extra turn now?
      es: Se siembra igual que en Canicas. ¿Qué hoyo da un turno extra ahora?
      fr: Tu sèmes comme au jeu des billes. Quel trou fait rejouer, maintenant ?
      sw: Unapanda kama katika Mchezo wa Gololi. Sasa shimo lipi linakupa zamu ya ziada?
      ar: تُوَزِّعُ كَمَا فِي لُعْبَةِ الْبِلْيِ. أَيُّ حُفْرَةٍ تُعْطِيكَ الْآنَ دَوْرًا إِضَافِيًّا؟
    then:
      en: With four seeds, it is the pit four stops away.
      es: Con cuatro semillas, es el hoyo que está a cuatro pasos.
      fr: Avec quatre graines, c’est le trou qui est à quatre pas.
      sw: Kwa mbegu nne, ni shimo lililo umbali wa vituo vinne.
      ar: الْبُذُورُ أَرْبَعٌ، فَهِيَ الْحُفْرَةُ الَّتِي تَبْعُدُ أَرْبَعَ مَحَطَّاتٍ.
    claims: {first: 3}
  - id: nothing-across
    position: 1,1,0,2,1,2,5,2,1,2,0,1,2,5:S
    goal: watch
    moves: 2
    say:
      en: One rule is different. Watch a seed land across from an empty pit.
      es: Hay una regla distinta. Mira cómo cae una semilla enfrente de un hoyo vacío.
      fr: Une règle change. Regarde une graine tomber face à un trou vide.
      sw: Sheria moja ni tofauti. Tazama mbegu ikianguka mkabala na shimo tupu.
      ar: قَاعِدَةٌ وَاحِدَةٌ تَخْتَلِفُ. شَاهِدْ بَذْرَةً تَقَعُ مُقَابِلَ حُفْرَةٍ فَارِغَةٍ.
    then:
      en: It stays there. In Kalah, a capture needs seeds across.
      es: Se queda ahí. En Kalah, para capturar tiene que haber semillas enfrente.
      fr: Elle reste là. Au Kalah, il faut des graines en face pour capturer.
      sw: Inabaki hapo. Katika Kalah, unakula ikiwa tu kuna mbegu mkabala.
      ar: تَبْقَى مَكَانَهَا. فِي كَالَاه، لَا أَسْرَ بِلَا بُذُورٍ مُقَابِلَةٍ.
    claims: {captured: 0}
  - id: something-across
    position: 1,1,0,2,1,2,5,2,1,2,3,1,2,5:S
    goal: captured
    moves: 2
    say:
      en: Now there are three across. How many go to your store?
      es: Ahora hay tres enfrente. ¿Cuántas van a tu almacén?
      fr: Maintenant, il y en a trois en face. Combien vont dans ton grenier ?
      sw: Sasa kuna tatu mkabala. Ngapi zitaingia kwenye ghala lako?
      ar: الْآنَ فِي الْحُفْرَةِ الْمُقَابِلَةِ ثَلَاثٌ. كَمْ بَذْرَةً تَذْهَبُ إِلَى مَخْزَنِكَ؟
    then:
      en: Those three, and your own seed too.
      es: Esas tres, y también tu semilla.
      fr: Ces trois-là, et ta graine aussi.
      sw: Hizo tatu, pamoja na mbegu yako.
      ar: تِلْكَ الثَّلَاثُ، وَبَذْرَتُكَ أَيْضًا.
    claims: {answer: 4}
  - id: which
    position: 1,0,1,0,3,2,5,2,1,2,1,0,2,5:S
    goal: capture
    say:
      en: Two moves land in an empty pit. Only one captures. Which?
      es: Dos jugadas terminan en un hoyo vacío. Solo una captura. ¿Cuál?
      fr: Deux coups finissent dans un trou vide. Un seul capture. Lequel ?
      sw: Miendo miwili inaishia kwenye shimo tupu. Mmoja tu ndio wa kula. Ni upi?
      ar: نَقْلَتَانِ تَنْتَهِيَانِ فِي حُفْرَةٍ فَارِغَةٍ. وَاحِدَةٌ فَقَطْ تَأْسِرُ. أَيُّهُمَا؟
    then:
      en: The other one had nothing across from it.
      es: La otra no tenía nada enfrente.
      fr: L’autre n’avait rien en face.
      sw: Ule mwingine haukuwa na kitu mkabala.
      ar: فِي النَّقْلَةِ الْأُخْرَى، لَا شَيْءَ فِي الْحُفْرَةِ الْمُقَابِلَةِ.
    claims: {solutions: 1, first: 3}
  - id: play
    goal: finish
    say:
      en: Play a whole game of Kalah with Pip.
      es: Juega una partida entera de Kalah con Pip.
      fr: Joue une partie entière de Kalah avec Pip.
      sw: Cheza mchezo mzima wa Kalah na Pip.
      ar: اِلْعَبْ مُبَارَاةَ كَالَاه كَامِلَةً مَعَ بِيب.
    then:
      en: Now you can play with a boxed set!
      es: ¡Ya puedes jugar con un mancala de tienda!
      fr: Maintenant, tu peux jouer avec une boîte de jeu !
      sw: Sasa unaweza kucheza kwa seti ya dukani!
      ar: الْآنَ تَسْتَطِيعُ أَنْ تَلْعَبَ بِعُلْبَةِ مَنْقَلَةٍ حَقِيقِيَّةٍ!
