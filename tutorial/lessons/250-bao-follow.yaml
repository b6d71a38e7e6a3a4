id: bao-follow
rules: bao
icon: eye
unit: strategy
title:
  en: Follow it in your head
  es: Síguelo con la mente
  fr: Suis-le dans ta tête
  sw: Fuatilia kichwani
  ar: تَتَبَّعِ النَّقْلَةَ فِي ذِهْنِكَ
steps:
  - id: one-more
    position: 1,2,0,1,1,2,5,1,0,0,2,3,2,5:S
    goal: landing
    moves: 6
    say:
      en: When you pick up again, count the bead you just dropped too. Where does it end?
      es: Al volver a recoger, cuenta también la bolita que acabas de dejar. ¿Dónde terminas?
      fr: Quand tu reprends, compte aussi la perle que tu viens de poser. Où finit le coup ?
      sw: Unapochukua tena, hesabu pia kete uliyoweka sasa hivi. Utaishia wapi?
      ar: حين تلتقط من جديد، احسب معها الخرزة التي وضعتها للتو. أين تنتهي النقلة؟
    then:
      en: One bead was there, and yours made two.
      es: Había una bolita y, con la tuya, fueron dos.
      fr: Il y avait une perle. Avec la tienne, ça fait deux.
      sw: Kulikuwa na kete moja, pamoja na yako zikawa mbili.
      ar: كانت هناك خرزة واحدة، فصارتا بخرزتك اثنتين.
    claims: {relays: 1, answer: 9}
  - id: how-many-relays
    position: 1,2,5,0,3,1,6,0,0,1,0,3,0,6:S
    goal: relays
    moves: 1
    say:
      en: Follow the glowing cup with your eyes. How many times do you pick up again?
      es: Sigue con los ojos la jugada del vaso que brilla. ¿Cuántas veces vuelves a recoger?
      fr: Suis des yeux le godet qui brille. Combien de fois reprends-tu des perles ?
      sw: Fuatilia bakuli linalong’aa kwa macho. Utachukua tena mara ngapi?
      ar: تتبّع نقلة الكأس المضيئة بعينيك. كم مرة تلتقط من جديد؟
    then:
      en: Twice. Then a bead finds an empty cup.
      es: Dos veces. Luego una bolita cae en un vaso vacío.
      fr: Deux fois. Puis une perle trouve un godet vide.
      sw: Mara mbili. Kisha kete inaangukia bakuli tupu.
      ar: مرتين. ثم تقع آخر خرزة في كأس فارغة.
    claims: {answer: 2}
  - id: two
    position: 2,1,4,1,4,1,6,1,0,1,1,0,0,6:S
    goal: landing
    moves: 4
    say:
      en: Two relays this time. Where does the very last bead land?
      es: Esta vez hay dos relevos. ¿Dónde cae la última bolita de todas?
      fr: Deux relais, cette fois. Où tombe la toute dernière perle ?
      sw: Mara hii kuna miendelezo miwili. Kete ya mwisho kabisa itaangukia wapi?
      ar: تتابعان هذه المرة. أين تقع آخر خرزة في النقلة كلها؟
    then:
      en: Stop at each relay, count the new handful, and go on.
      es: Detente en cada relevo, cuenta el nuevo puñado y sigue.
      fr: Arrête-toi à chaque relais, compte la nouvelle poignée, et continue.
      sw: Tulia kwenye kila mwendelezo, hesabu kete za mkononi, kisha endelea.
      ar: توقف عند كل تتابع، وعُدّ الحفنة الجديدة، ثم أكمل.
    claims: {relays: 2}
  - id: three
    position: 1,1,2,1,0,1,6,3,2,0,3,0,1,6:S
    goal: landing
    moves: 2
    say:
      en: Three relays! Take it one handful at a time. Where does it end?
      es: ¡Tres relevos! Ve puñado a puñado. ¿Dónde terminas?
      fr: Trois relais ! Avance poignée par poignée. Où finit le coup ?
      sw: Miendelezo mitatu! Fuatilia mmoja baada ya mwingine. Utaishia wapi?
      ar: ثلاثة تتابعات! خذها حفنة بعد حفنة. أين تنتهي النقلة؟
    then:
      en: That is ten stops to follow in your head.
      es: Son diez pasos que seguir con la mente.
      fr: Ça fait dix pas à suivre dans ta tête.
      sw: Ni vituo kumi vya kufuatilia kichwani.
      ar: هذه عشر محطات تتتبّعها في ذهنك.
    claims: {relays: 3, drops: 10}
  - id: changed
    position: 1,0,2,1,6,0,6,0,0,1,1,1,2,6:S
    goal: landing
    moves: 3
    say:
      en: "The board changes as you go: the glowing cup will be empty. Where does it end?"
      es: "El tablero cambia al sembrar: el vaso que brilla quedará vacío. ¿Dónde terminas?"
      fr: "Le plateau change en route : le godet qui brille sera vide. Où finit le coup ?"
      sw: "Ubao hubadilika unapopanda: bakuli linalong’aa litakuwa tupu. Utaishia wapi?"
      ar: "يتغير اللوح وأنت توزّع: ستصير الكأس المضيئة فارغة. أين تنتهي النقلة؟"
    then:
      en: Right round, and back to the cup you emptied.
      es: Das toda la vuelta y llegas al vaso que vaciaste.
      fr: Tout le tour, jusqu’au godet que tu as vidé.
      sw: Umezunguka ubao wote, ukarudi kwenye bakuli uliloacha tupu.
      ar: لفّة كاملة، ثم عودة إلى الكأس التي أفرغتها.
    claims: {answer: 2}
  - id: eyes-only
    position: 2,1,0,2,3,2,6,1,2,0,1,0,0,6:S
    goal: landing
    moves: 5
    touch: true
    say:
      en: Now with no numbers. Where does the last bead land?
      es: Ahora sin números. ¿Dónde cae la última bolita?
      fr: Sans les nombres, maintenant. Où tombe la dernière perle ?
      sw: Sasa bila namba. Kete ya mwisho itaangukia wapi?
      ar: والآن بلا أرقام. أين تقع آخر خرزة؟
    then:
      en: You can read a relay just by looking.
      es: Ya puedes seguir un relevo con solo mirar.
      fr: Tu sais lire un relais rien qu’avec les yeux.
      sw: Unaweza kufuatilia mwendelezo kwa macho tu.
      ar: صرت تقرأ التتابع بالنظر وحده.
    claims: {relays: 1}
