id: oware-board
rules: oware
icon: board
title:
  en: Meet Oware
  es: Conoce el Oware
  fr: Découvre l’awalé
  sw: Ijue Oware
  ar: تَعَرَّفْ عَلَى أُوَارِي
steps:
  - id: your-houses
    goal: own-pit
    glow: [0, 1, 2, 3, 4, 5]
    point: [2]
    say:
      en: These six houses are yours. Tap one of them.
      es: Estos seis hoyos son tuyos. Toca uno.
      fr: Ces six cases sont à toi. Touches-en une.
      sw: Mashimo haya sita ni yako. Gusa moja.
      ar: هَذِهِ الدِّيَارُ السِّتُّ لَكَ. اِلْمِسْ دَارًا مِنْهَا.
    then:
      en: You always play from your own side.
      es: Siempre juegas desde tu lado.
      fr: Tu joues toujours de ton côté.
      sw: Kila mara unacheza kutoka upande wako.
      ar: أَنْتَ تَلْعَبُ دَائِمًا مِنْ جَانِبِكَ.
  - id: their-houses
    goal: other-pit
    say:
      en: Pip has six houses too. Tap one of Pip’s.
      es: Pip también tiene seis hoyos. Toca uno de Pip.
      fr: Pip a aussi six cases. Touche une case de Pip.
      sw: Pip naye ana mashimo sita. Gusa moja la Pip.
      ar: عِنْدَ بِيب سِتُّ دِيَارٍ أَيْضًا. اِلْمِسْ دَارًا مِنْهَا.
    then:
      en: You will capture seeds from Pip’s houses.
      es: Capturarás semillas de los hoyos de Pip.
      fr: Tu captureras des graines dans les cases de Pip.
      sw: Utakula mbegu kutoka mashimo ya Pip.
      ar: سَتَأْسِرُ الْبُذُورَ مِنْ دِيَارِ بِيب.
  - id: four-in-each
    goal: count
    glow: [1]
    say:
      en: The board is ready to play. How many seeds are in the glowing house?
      es: El tablero está listo. ¿Cuántas semillas hay en el hoyo que brilla?
      fr: Le plateau est prêt. Combien y a-t-il de graines dans la case qui brille ?
      sw: Ubao uko tayari. Shimo linalong’aa lina mbegu ngapi?
      ar: اللَّوْحُ جَاهِزٌ لِلَّعِبِ. كَمْ بَذْرَةً فِي الدَّارِ الْمُضِيئَةِ؟
    then:
      en: Four! Every house starts with four seeds.
      es: ¡Cuatro! Cada hoyo empieza con cuatro semillas.
      fr: Quatre ! Au départ, chaque case a quatre graines.
      sw: Nne! Kila shimo huanza na mbegu nne.
      ar: أَرْبَعٌ! فِي الْبِدَايَةِ، فِي كُلِّ دَارٍ أَرْبَعُ بُذُورٍ.
    claims: {answer: 4}
  - id: your-store
    goal: own-store
    point: [6]
    say:
      en: This is your store. Tap it.
      es: Este es tu almacén. Tócalo.
      fr: Voici ton grenier. Touche-le.
      sw: Hili ni ghala lako. Liguse.
      ar: هَذَا مَخْزَنُكَ. اِلْمِسْهُ.
    then:
      en: The seeds that you capture are kept here.
      es: Aquí se guardan las semillas que capturas.
      fr: C’est là que tu gardes les graines que tu captures.
      sw: Mbegu unazokula zinawekwa humu.
      ar: هُنَا تُحْفَظُ الْبُذُورُ الَّتِي تَأْسِرُهَا.
  - id: their-store
    goal: other-store
    say:
      en: Now tap Pip’s store.
      es: Ahora toca el almacén de Pip.
      fr: Maintenant, touche le grenier de Pip.
      sw: Sasa gusa ghala la Pip.
      ar: الْآنَ الْمِسْ مَخْزَنَ بِيب.
    then:
      en: That is where Pip keeps the seeds that Pip captures.
      es: Ahí guarda Pip las semillas que captura.
      fr: C’est là que Pip garde les graines qu’il capture.
      sw: Humo ndimo Pip anamoweka mbegu anazokula.
      ar: هُنَاكَ يَحْفَظُ بِيب الْبُذُورَ الَّتِي يَأْسِرُهَا.
  - id: more-wins
    position: 0,0,0,0,0,0,32,0,0,0,0,0,0,16:-
    goal: leader
    say:
      en: This game is over. The fuller store wins. Who won?
      es: Esta partida terminó. Gana el almacén más lleno. ¿Quién ganó?
      fr: La partie est finie. Le grenier le plus rempli gagne. Qui a gagné ?
      sw: Mchezo umeisha. Mwenye mbegu nyingi zaidi ghalani hushinda. Nani ameshinda?
      ar: اِنْتَهَتِ الْمُبَارَاةُ. يَفُوزُ مَنْ جَمَعَ أَكْثَرَ فِي مَخْزَنِهِ. مَنْ فَازَ؟
    then:
      en: You did! You have more seeds than Pip.
      es: ¡Tú! Tienes más semillas que Pip.
      fr: C’est toi ! Tu as plus de graines que Pip.
      sw: Ni wewe! Una mbegu nyingi kuliko Pip.
      ar: أَنْتَ! بُذُورُكَ أَكْثَرُ مِنْ بُذُورِ بِيب.
    claims: {answer: 0}
