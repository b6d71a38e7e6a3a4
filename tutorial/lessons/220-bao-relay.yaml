id: bao-relay
rules: bao
icon: relay
title:
  en: The relay
  es: El relevo
  fr: Le relais
  sw: Mwendelezo
  ar: التَّتَابُعُ
steps:
  - id: watch
    position: 1,1,0,0,2,1,0,2,1,0,1,2,1,0:S
    goal: watch
    moves: 1
    say:
      en: Your last bead will land in a cup that has a bead already. Watch!
      es: Tu última bolita va a caer en un vaso que ya tiene una. ¡Mira!
      fr: Ta dernière perle va tomber dans un godet qui a déjà une perle. Regarde !
      sw: Kete yako ya mwisho itaangukia bakuli ambalo tayari lina kete. Tazama!
      ar: سَتَقَعُ آخِرُ خَرَزَةٍ فِي كَأْسٍ فِيهَا خَرَزَةٌ مِنْ قَبْلُ. شَاهِدْ!
    then:
      en: That is a relay. You stop when the last bead lands in an empty cup.
      es: Eso es un relevo. Paras cuando la última bolita cae en un vaso vacío.
      fr: C’est un relais. Tu t’arrêtes quand la dernière perle tombe dans un godet vide.
      sw: Huo ni mwendelezo. Unaacha kupanda kete ya mwisho ikiangukia bakuli tupu.
      ar: هَذَا هُوَ التَّتَابُعُ. تَتَوَقَّفُ حِينَ تَقَعُ آخِرُ خَرَزَةٍ فِي كَأْسٍ فَارِغَةٍ.
    claims: {relays: 1, captured: 0}
  - id: by-hand
    position: 0,2,0,1,1,0,1,0,2,1,1,2,1,1:S
    goal: sow
    moves: 2
    say:
      en: Sow a relay yourself. Tap this cup to start.
      es: Ahora haz tú un relevo. Toca este vaso para empezar.
      fr: À toi de semer un relais. Touche ce godet pour commencer.
      sw: Cheza mwendelezo mwenyewe. Gusa bakuli hili uanze.
      ar: جَرِّبِ التَّتَابُعَ بِنَفْسِكَ. اِلْمِسْ هَذِهِ الْكَأْسَ لِتَبْدَأَ.
    then:
      en: The last cup was empty, so your move is over.
      es: El último vaso estaba vacío, así que tu jugada terminó.
      fr: Le dernier godet était vide, alors ton coup est fini.
      sw: Bakuli la mwisho lilikuwa tupu, kwa hiyo mwendo wako umeisha.
      ar: كَانَتِ الْكَأْسُ الْأَخِيرَةُ فَارِغَةً، فَانْتَهَتْ نَقْلَتُكَ.
    claims: {relays: 1, captured: 0}
  - id: where-it-ends
    position: 0,1,2,0,1,0,1,0,1,2,1,1,2,1:S
    goal: landing
    moves: 2
    say:
      en: You sow the glowing cup. Tap where the very last bead lands.
      es: Siembras el vaso que brilla. Toca donde cae la última bolita de todas.
      fr: Tu sèmes le godet qui brille. Touche là où tombe la toute dernière perle.
      sw: Unapanda kutoka bakuli linalong’aa. Gusa mahali kete ya mwisho kabisa itakapoangukia.
      ar: سَتُوَزِّعُ مَا فِي الْكَأْسِ الْمُضِيئَةِ. اِلْمِسْ مَكَانَ آخِرِ خَرَزَةٍ فِي النَّقْلَةِ كُلِّهَا.
    then:
      en: You picked up three beads and kept going.
      es: Recogiste tres bolitas y seguiste sembrando.
      fr: Tu as repris trois perles, et tu as continué.
      sw: Umechukua kete tatu, ukaendelea.
      ar: اِلْتَقَطْتَ ثَلَاثَ خَرَزَاتٍ وَتَابَعْتَ التَّوْزِيعَ.
    claims: {relays: 1, drops: 4}
  - id: find-one
    position: 1,0,1,0,3,0,2,1,2,0,1,0,2,2:S
    goal: relay
    say:
      en: Which cup starts a relay? Tap it.
      es: ¿Con qué vaso haces un relevo? Tócalo.
      fr: Quel godet lance un relais ? Touche-le.
      sw: Bakuli lipi linaanzisha mwendelezo? Liguse.
      ar: أَيُّ كَأْسٍ يَبْدَأُ مِنْهَا تَتَابُعٌ؟ اِلْمِسْهَا.
    then:
      en: A relay can start on Pip’s side too.
      es: Un relevo también puede empezar en el lado de Pip.
      fr: Un relais peut aussi partir du côté de Pip.
      sw: Mwendelezo unaweza kuanzia upande wa Pip pia.
      ar: قَدْ يَبْدَأُ التَّتَابُعُ فِي جَانِبِ بِيب أَيْضًا.
    claims: {solutions: 1, first: 5}
  - id: on-their-side
    position: 1,0,2,0,1,2,2,2,1,0,0,1,2,2:S
    goal: landing
    moves: 6
    say:
      en: This relay goes along Pip’s side. Where does the very last bead land?
      es: Este relevo va por el lado de Pip. ¿Dónde cae la última bolita de todas?
      fr: Ce relais passe chez Pip. Où tombe la toute dernière perle ?
      sw: Mwendelezo huu unapita upande wa Pip. Kete ya mwisho kabisa itaangukia wapi?
      ar: هَذَا التَّتَابُعُ يَسِيرُ فِي جَانِبِ بِيب. أَيْنَ تَقَعُ آخِرُ خَرَزَةٍ فِي النَّقْلَةِ كُلِّهَا؟
    then:
      en: You pick up beads on either side of the board.
      es: Recoges bolitas en cualquiera de los dos lados del tablero.
      fr: Tu reprends des perles des deux côtés du plateau.
      sw: Unachukua kete upande wowote wa ubao.
      ar: أَنْتَ تَلْتَقِطُ مِنْ جَانِبِكَ وَمِنْ جَانِبِ بِيب أَيْضًا.
    claims: {relays: 1}
  - id: two-relays
    position: 1,1,0,3,0,1,3,0,1,0,2,1,1,3:S
    goal: sow
    moves: 1
    say:
      en: This move has more than one relay. Sow it all the way!
      es: Esta jugada tiene más de un relevo. ¡Siembra hasta el final!
      fr: Ce coup a plusieurs relais. Sème-le jusqu’au bout !
      sw: Mwendo huu una zaidi ya mwendelezo mmoja. Panda hadi mwisho!
      ar: فِي هَذِهِ النَّقْلَةِ أَكْثَرُ مِنْ تَتَابُعٍ. وَزِّعْ حَتَّى النِّهَايَةِ!
    then:
      en: On and on, until an empty cup or your store.
      es: Sigues y sigues, hasta caer en un vaso vacío o en tu almacén.
      fr: Encore et encore, jusqu’à un godet vide ou ton grenier.
      sw: Unaendelea tu, hadi uishie kwenye bakuli tupu au ghala lako.
      ar: تُتَابِعُ وَتُتَابِعُ، حَتَّى تَنْتَهِيَ فِي كَأْسٍ فَارِغَةٍ أَوْ فِي مَخْزَنِكَ.
    claims: {relays: 2}
