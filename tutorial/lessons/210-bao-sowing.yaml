id: bao-sowing
rules: bao
icon: sow
title:
  en: Four beads
  es: Cuatro bolitas
  fr: Quatre perles
  sw: Kete nne
  ar: أَرْبَعُ خَرَزَاتٍ
steps:
  - id: your-cups
    goal: own-pit
    glow: [0, 1, 2, 3, 4, 5]
    point: [2]
    say:
      en: These six cups are yours. Pip has the others. Tap one of your cups.
      es: Estos seis vasos son tuyos. Los otros son de Pip. Toca uno de los tuyos.
      fr: Ces six godets sont à toi. Pip a les autres. Touche un de tes godets.
      sw: Mabakuli haya sita ni yako. Mengine ni ya Pip. Gusa bakuli lako moja.
      ar: هَذِهِ الْكُؤُوسُ السِّتُّ لَكَ، وَالْبَاقِيَةُ لِبِيب. اِلْمِسْ وَاحِدَةً مِنْ كُؤُوسِكَ.
    then:
      en: You always play from your own side.
      es: Siempre juegas desde tu lado.
      fr: Tu joues toujours de ton côté.
      sw: Kila mara unacheza kutoka upande wako.
      ar: أَنْتَ تَلْعَبُ دَائِمًا مِنْ جَانِبِكَ.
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
      en: The beads you win go here. At the end, the fuller store wins.
      es: Aquí van las bolitas que ganas. Al final, gana el almacén más lleno.
      fr: Les perles que tu gagnes vont là. À la fin, le grenier le plus rempli gagne.
      sw: Kete unazopata zinaingia humu. Mwishoni, mwenye nyingi zaidi ghalani hushinda.
      ar: هُنَا تُوضَعُ الْخَرَزَاتُ الَّتِي تَكْسِبُهَا. فِي النِّهَايَةِ يَفُوزُ مَنْ فِي مَخْزَنِهِ أَكْثَرُ.
  - id: four-in-each
    goal: count
    glow: [3]
    say:
      en: The board is ready to play. How many beads are in the glowing cup?
      es: El tablero está listo. ¿Cuántas bolitas hay en el vaso que brilla?
      fr: Le plateau est prêt. Combien y a-t-il de perles dans le godet qui brille ?
      sw: Ubao uko tayari. Bakuli linalong’aa lina kete ngapi?
      ar: اللَّوْحُ جَاهِزٌ لِلَّعِبِ. كَمْ خَرَزَةً فِي الْكَأْسِ الْمُضِيئَةِ؟
    then:
      en: Four! Every cup starts with four beads.
      es: ¡Cuatro! Cada vaso empieza con cuatro bolitas.
      fr: Quatre ! Au départ, chaque godet a quatre perles.
      sw: Nne! Kila bakuli huanza na kete nne.
      ar: أَرْبَعٌ! فِي الْبِدَايَةِ، فِي كُلِّ كَأْسٍ أَرْبَعُ خَرَزَاتٍ.
    claims: {answer: 4}
  - id: watch
    position: 4,1,2,1,0,2,0,2,0,2,1,2,1,0:S
    goal: watch
    moves: 1
    say:
      en: Watch a move. Pick up all the beads, then drop one in each cup.
      es: Mira una jugada. Se recogen todas las bolitas y se deja una en cada vaso.
      fr: Regarde un coup. On prend toutes les perles, puis on en pose une par godet.
      sw: Tazama mwendo mmoja. Chukua kete zote, kisha weka moja katika kila bakuli.
      ar: شَاهِدْ نَقْلَةً. نَلْتَقِطُ كُلَّ الْخَرَزَاتِ، ثُمَّ نَضَعُ وَاحِدَةً فِي كُلِّ كَأْسٍ.
    then:
      en: One in each cup, following the arrows. That is called sowing.
      es: Una en cada vaso, siguiendo las flechas. Eso se llama sembrar.
      fr: Une par godet, en suivant les flèches. Ça s’appelle semer.
      sw: Moja kila bakuli, ukifuata mishale. Huko ndiko kupanda.
      ar: وَاحِدَةٌ فِي كُلِّ كَأْسٍ، فِي اتِّجَاهِ الْأَسْهُمِ. هَذَا هُوَ التَّوْزِيعُ.
    claims: {relays: 0, captured: 0}
  - id: by-hand
    position: 1,2,1,2,4,1,0,2,0,1,2,1,2,0:S
    goal: sow
    moves: 5
    say:
      en: Now you sow. Your store gets a bead too. Tap this cup to start.
      es: Ahora siembra tú. Tu almacén también recibe una bolita. Toca este vaso para empezar.
      fr: À toi de semer. Ton grenier reçoit aussi une perle. Touche ce godet.
      sw: Sasa panda wewe. Ghala lako linapata kete pia. Gusa bakuli hili uanze.
      ar: الْآنَ وَزِّعْ أَنْتَ. لِمَخْزَنِكَ خَرَزَةٌ أَيْضًا. اِلْمِسْ هَذِهِ الْكَأْسَ لِتَبْدَأَ.
    then:
      en: One for your store, and on round the corner.
      es: Una para tu almacén, y luego doblas la esquina.
      fr: Une pour ton grenier, et on continue après le virage.
      sw: Moja kwenye ghala lako, kisha unazunguka kona.
      ar: وَاحِدَةٌ لِمَخْزَنِكَ، ثُمَّ نُكْمِلُ حَوْلَ الزَّاوِيَةِ.
    claims: {relays: 0, own-score: 1}
  - id: last-bead
    position: 2,1,2,1,2,4,1,1,2,0,1,2,1,1:S
    goal: landing
    moves: 6
    say:
      en: You sow the glowing cup. Tap where the last bead lands.
      es: Siembras el vaso que brilla. Toca donde cae la última bolita.
      fr: Tu sèmes le godet qui brille. Touche là où tombe la dernière perle.
      sw: Unapanda kutoka bakuli linalong’aa. Gusa mahali kete ya mwisho itakapoangukia.
      ar: سَتُوَزِّعُ مَا فِي الْكَأْسِ الْمُضِيئَةِ. اِلْمِسْ مَكَانَ وُقُوعِ آخِرِ خَرَزَةٍ.
    then:
      en: Four beads, four stops. Your store is one of them.
      es: Cuatro bolitas, cuatro pasos. Tu almacén es uno de ellos.
      fr: Quatre perles, quatre pas. Ton grenier compte pour un.
      sw: Kete nne, vituo vinne. Ghala lako ni kituo kimojawapo.
      ar: أَرْبَعُ خَرَزَاتٍ، وَأَرْبَعُ مَحَطَّاتٍ. مَخْزَنُكَ مَحَطَّةٌ مِنْهَا.
    claims: {drops: 4, own-score: 2}
  - id: their-turn
    position: 2,1,0,1,2,1,1,1,2,1,0,2,1,1:N
    goal: watch
    moves: 2
    say:
      en: After your move, it is Pip’s turn. Watch Pip sow.
      es: Después de tu jugada, le toca a Pip. Mira cómo siembra.
      fr: Après ton coup, c’est à Pip. Regarde-le semer.
      sw: Ukishacheza, ni zamu ya Pip. Mtazame Pip akipanda.
      ar: بَعْدَ نَقْلَتِكَ يَأْتِي دَوْرُ بِيب. شَاهِدْهُ وَهُوَ يُوَزِّعُ.
    then:
      en: Pip follows the arrows too. Now it is your turn again.
      es: Pip también sigue las flechas. Ahora te toca otra vez.
      fr: Pip suit aussi les flèches. C’est de nouveau à toi.
      sw: Pip naye hufuata mishale. Sasa ni zamu yako tena.
      ar: بِيب يَتْبَعُ الْأَسْهُمَ أَيْضًا. الْآنَ عَادَ الدَّوْرُ إِلَيْكَ.
    claims: {next-turn: 0, relays: 0, captured: 0}
