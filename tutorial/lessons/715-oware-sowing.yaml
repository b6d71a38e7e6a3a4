id: oware-sowing
rules: oware
icon: sow
title:
  en: From house to house
  es: De hoyo en hoyo
  fr: De case en case
  sw: Shimo hadi shimo
  ar: مِنْ دَارٍ إِلَى دَارٍ
steps:
  - id: watch
    goal: watch
    moves: 1
    say:
      en: Watch a move. Pick up all the seeds of a house, then drop one in each house.
      es: Mira una jugada. Se recogen todas las semillas y se deja una en cada hoyo.
      fr: Regarde un coup. On prend toutes les graines d’une case, et on en pose une par case.
      sw: Tazama mwendo mmoja. Chukua mbegu zote, kisha weka moja katika kila shimo.
      ar: شَاهِدْ نَقْلَةً. نَلْتَقِطُ كُلَّ بُذُورِ الدَّارِ، ثُمَّ نَضَعُ وَاحِدَةً فِي كُلِّ دَارٍ.
    then:
      en: One in each house, following the arrows. That is called sowing.
      es: Una en cada hoyo, siguiendo las flechas. Eso se llama sembrar.
      fr: Une par case, en suivant les flèches. Ça s’appelle semer.
      sw: Moja kila shimo, ukifuata mishale. Huko ndiko kupanda.
      ar: وَاحِدَةٌ فِي كُلِّ دَارٍ، فِي اتِّجَاهِ الْأَسْهُمِ. هَذَا هُوَ التَّوْزِيعُ.
  - id: by-hand
    goal: sow
    moves: 2
    say:
      en: Now you sow. Tap this house to pick up its seeds.
      es: Ahora siembra tú. Toca este hoyo para recoger sus semillas.
      fr: À toi de semer. Touche cette case pour prendre ses graines.
      sw: Sasa panda wewe. Gusa shimo hili uchukue mbegu zake.
      ar: الْآنَ وَزِّعْ أَنْتَ. اِلْمِسْ هَذِهِ الدَّارَ لِتَلْتَقِطَ بُذُورَهَا.
    then:
      en: You sowed all four!
      es: ¡Sembraste las cuatro!
      fr: Tu as semé les quatre !
      sw: Umepanda zote nne!
      ar: وَزَّعْتَ الْأَرْبَعَ كُلَّهَا!
    claims: {drops: 4}
  - id: first-seed
    position: 2,1,3,2,1,3,0,2,3,1,2,3,1,0:S
    goal: first-drop
    moves: 3
    say:
      en: You pick up the glowing house. Tap where the first seed goes.
      es: Recoges las semillas del hoyo que brilla. Toca donde va la primera.
      fr: Tu vides la case qui brille. Touche là où va la première graine.
      sw: Unachukua mbegu za shimo linalong’aa. Gusa pa kuweka mbegu ya kwanza.
      ar: سَتَلْتَقِطُ مَا فِي الدَّارِ الْمُضِيئَةِ. اِلْمِسْ مَكَانَ وُقُوعِ الْبَذْرَةِ الْأُولَى.
    then:
      en: The first seed goes in the very next house.
      es: La primera semilla va justo en el hoyo siguiente.
      fr: La première graine va dans la case juste après.
      sw: Mbegu ya kwanza inaingia kwenye shimo linalofuata.
      ar: تَقَعُ الْبَذْرَةُ الْأُولَى فِي الدَّارِ التَّالِيَةِ مُبَاشَرَةً.
  - id: last-of-two
    position: 1,3,2,1,4,1,0,2,3,1,2,3,1,0:S
    goal: landing
    moves: 3
    say:
      en: You sow the glowing house. Tap where the last seed lands.
      es: Siembras el hoyo que brilla. Toca donde cae la última semilla.
      fr: Tu sèmes la case qui brille. Touche là où tombe la dernière graine.
      sw: Unapanda kutoka shimo linalong’aa. Gusa mahali mbegu ya mwisho itakapoangukia.
      ar: سَتُوَزِّعُ مَا فِي الدَّارِ الْمُضِيئَةِ. اِلْمِسْ مَكَانَ وُقُوعِ آخِرِ بَذْرَةٍ.
    then:
      en: Two seeds, two houses along.
      es: Dos semillas, dos hoyos más allá.
      fr: Deux graines, deux cases plus loin.
      sw: Mbegu mbili, mashimo mawili mbele.
      ar: بَذْرَتَانِ، فَنَتَقَدَّمُ دَارَيْنِ.
    claims: {drops: 2}
  - id: last-of-four
    position: 2,4,1,2,1,3,0,2,3,1,2,3,1,0:S
    goal: landing
    moves: 2
    say:
      en: Count the seeds in the glowing house. Where does the last one land?
      es: Cuenta las semillas del hoyo que brilla. ¿Dónde cae la última?
      fr: Compte les graines de la case qui brille. Où tombe la dernière ?
      sw: Hesabu mbegu za shimo linalong’aa. Ya mwisho itaangukia wapi?
      ar: عُدَّ الْبُذُورَ فِي الدَّارِ الْمُضِيئَةِ. أَيْنَ تَقَعُ الْأَخِيرَةُ؟
    then:
      en: Four seeds, four houses along.
      es: Cuatro semillas, cuatro hoyos más allá.
      fr: Quatre graines, quatre cases plus loin.
      sw: Mbegu nne, mashimo manne mbele.
      ar: أَرْبَعُ بُذُورٍ، فَنَتَقَدَّمُ أَرْبَعَ دِيَارٍ.
    claims: {drops: 4}
  - id: their-turn
    position: 0,5,5,5,5,4,0,4,4,4,4,4,4,0:N
    goal: watch
    moves: 2
    say:
      en: After your move, it is Pip’s turn. Watch Pip sow.
      es: Después de tu jugada, le toca a Pip. Mira cómo siembra.
      fr: Après ton coup, c’est à Pip. Regarde-le semer.
      sw: Ukishacheza, ni zamu ya Pip. Mtazame Pip akipanda.
      ar: بَعْدَ نَقْلَتِكَ يَأْتِي دَوْرُ بِيب. شَاهِدْهُ وَهُوَ يُوَزِّعُ.
    then:
      en: You always take turns. In Oware, nobody goes twice.
      es: Siempre se turnan. En el Oware nadie juega dos veces seguidas.
      fr: C’est toujours chacun son tour. À l’awalé, personne ne rejoue.
      sw: Mnapokezana zamu kila mara. Katika Oware hakuna zamu ya ziada.
      ar: دَوْرٌ لَكَ وَدَوْرٌ لَهُ دَائِمًا. فِي أُوَارِي، لَا يَلْعَبُ أَحَدٌ مَرَّتَيْنِ مُتَتَالِيَتَيْنِ.
    claims: {next-turn: 0}
