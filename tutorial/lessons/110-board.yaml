id: board
rules: marble
icon: board
title:
  en: Meet the board
  es: Conoce el tablero
  fr: Découvre le plateau
  sw: Ujue ubao
  ar: تَعَرَّفْ عَلَى اللَّوْحِ
steps:
  - id: your-holes
    goal: own-pit
    glow: [0, 1, 2, 3, 4, 5]
    point: [2]
    say:
      en: These six holes are yours. Tap one of them.
      es: Estos seis hoyos son tuyos. Toca uno.
      fr: Ces six trous sont à toi. Touches-en un.
      sw: Mashimo haya sita ni yako. Gusa moja.
      ar: هَذِهِ الْحُفَرُ السِّتُّ لَكَ. اِلْمِسْ وَاحِدَةً مِنْهَا.
    then:
      en: You always play from your own side.
      es: Siempre juegas desde tu lado.
      fr: Tu joues toujours de ton côté.
      sw: Kila mara unacheza kutoka upande wako.
      ar: أَنْتَ تَلْعَبُ دَائِمًا مِنْ جَانِبِكَ.
  - id: your-large-hole
    goal: own-store
    point: [6]
    say:
      en: This large hole is yours too. Tap it.
      es: Este hoyo grande también es tuyo. Tócalo.
      fr: Ce grand trou est aussi à toi. Touche-le.
      sw: Shimo hili kubwa ni lako pia. Liguse.
      ar: هَذِهِ الْحُفْرَةُ الْكَبِيرَةُ لَكَ أَيْضًا. اِلْمِسْهَا.
    then:
      en: The marbles you win go in here.
      es: Aquí van las canicas que ganas.
      fr: Les billes que tu gagnes vont là.
      sw: Gololi unazopata zinaingia humu.
      ar: هُنَا تُوضَعُ الْبِلْيَاتُ الَّتِي تَكْسِبُهَا.
  - id: their-large-hole
    goal: other-store
    say:
      en: Pip plays on the other side. Tap Pip’s large hole.
      es: Pip juega del otro lado. Toca el hoyo grande de Pip.
      fr: Pip joue de l’autre côté. Touche le grand trou de Pip.
      sw: Pip anacheza upande wa pili. Gusa shimo kubwa la Pip.
      ar: يَلْعَبُ بِيب فِي الْجَانِبِ الْآخَرِ. اِلْمِسْ حُفْرَةَ بِيب الْكَبِيرَةَ.
    then:
      en: That is where Pip keeps the marbles Pip wins.
      es: Ahí guarda Pip las canicas que gana.
      fr: C’est là que Pip garde les billes qu’il gagne.
      sw: Humo ndimo Pip anamoweka gololi anazopata.
      ar: هُنَاكَ يَحْفَظُ بِيب مَا يَكْسِبُهُ مِنَ الْبِلْيَاتِ.
  - id: three-in-each
    goal: count
    glow: [1]
    say:
      en: The board is ready to play. How many marbles are in the glowing hole?
      es: El tablero está listo. ¿Cuántas canicas hay en el hoyo que brilla?
      fr: Le plateau est prêt. Combien y a-t-il de billes dans le trou qui brille ?
      sw: Ubao uko tayari. Shimo linalong’aa lina gololi ngapi?
      ar: اللَّوْحُ جَاهِزٌ لِلَّعِبِ. كَمْ بِلْيَةً فِي الْحُفْرَةِ الْمُضِيئَةِ؟
    then:
      en: Three! Every small hole starts with three marbles.
      es: ¡Tres! Cada hoyo pequeño empieza con tres canicas.
      fr: Trois ! Au départ, chaque petit trou a trois billes.
      sw: Tatu! Kila shimo dogo huanza na gololi tatu.
      ar: ثَلَاثٌ! فِي الْبِدَايَةِ، فِي كُلِّ حُفْرَةٍ صَغِيرَةٍ ثَلَاثُ بِلْيَاتٍ.
    claims: {answer: 3}
  - id: across
    goal: opposite
    glow: [4]
    say:
      en: Look at the glowing hole. Tap the hole straight across from it.
      es: Mira el hoyo que brilla. Toca el hoyo que está justo enfrente.
      fr: Regarde le trou qui brille. Touche le trou juste en face.
      sw: Angalia shimo linalong’aa. Gusa shimo lililo mkabala nalo, upande wa pili.
      ar: اُنْظُرْ إِلَى الْحُفْرَةِ الْمُضِيئَةِ. اِلْمِسِ الْحُفْرَةَ الْمُقَابِلَةَ لَهَا.
    then:
      en: Each of your holes faces one of Pip’s.
      es: Cada hoyo tuyo tiene enfrente uno de Pip.
      fr: Chacun de tes trous est en face d’un trou de Pip.
      sw: Kila shimo lako linatazamana na shimo moja la Pip.
      ar: كُلُّ حُفْرَةٍ عِنْدَكَ تُقَابِلُهَا حُفْرَةٌ عِنْدَ بِيب.
  - id: more-wins
    position: 0,0,0,0,0,0,25,0,0,0,0,0,0,11:-
    goal: leader
    say:
      en: This game is over. The fuller large hole wins. Who won?
      es: Esta partida terminó. Gana el hoyo grande más lleno. ¿Quién ganó?
      fr: La partie est finie. Le grand trou le plus rempli gagne. Qui a gagné ?
      sw: Mchezo umeisha. Mwenye gololi nyingi zaidi kwenye shimo kubwa hushinda. Nani ameshinda?
      ar: اِنْتَهَتِ الْمُبَارَاةُ. يَفُوزُ مَنْ جَمَعَ أَكْثَرَ فِي حُفْرَتِهِ الْكَبِيرَةِ. مَنْ فَازَ؟
    then:
      en: You did! You have more marbles than Pip.
      es: ¡Tú! Tienes más canicas que Pip.
      fr: C’est toi ! Tu as plus de billes que Pip.
      sw: Ni wewe! Una gololi nyingi kuliko Pip.
      ar: أَنْتَ! بِلْيَاتُكَ أَكْثَرُ مِنْ بِلْيَاتِ بِيب.
    claims: {answer: 0}
