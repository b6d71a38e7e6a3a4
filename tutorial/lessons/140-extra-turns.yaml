id: extra-turns
rules: marble
icon: again
title:
  en: Extra turns
  es: Turnos extra
  fr: Les tours en plus
  sw: Zamu za ziada
  ar: الْأَدْوَارُ الْإِضَافِيَّةُ
steps:
  - id: opening
    goal: watch
    moves: 4
    say:
      en: Many players start with the glowing hole. Watch its last marble.
      es: Mucha gente empieza con el hoyo que brilla. Mira su última canica.
      fr: Beaucoup de joueurs commencent par le trou qui brille. Suis sa dernière bille.
      sw: Wachezaji wengi huanza na shimo linalong’aa. Tazama gololi yake ya mwisho.
      ar: يَبْدَأُ لَاعِبُونَ كَثِيرُونَ بِالْحُفْرَةِ الْمُضِيئَةِ. رَاقِبْ آخِرَ بِلْيَةٍ مِنْهَا.
    then:
      en: The last marble landed in your large hole, so you go again!
      es: La última canica cayó en tu hoyo grande. ¡Juegas otra vez!
      fr: La dernière bille est tombée dans ton grand trou, alors tu rejoues !
      sw: Gololi ya mwisho imeangukia shimo lako kubwa, kwa hiyo unacheza tena!
      ar: وَقَعَتْ آخِرُ بِلْيَةٍ فِي حُفْرَتِكَ الْكَبِيرَةِ، فَتَلْعَبُ مَرَّةً أُخْرَى!
    claims: {next-turn: 0}
  - id: reach-the-large-hole
    position: 1,2,1,1,2,3,0,2,2,2,2,2,2,0:S
    goal: extra-turn
    say:
      en: Which hole sends its last marble to your large hole? Tap it.
      es: ¿Qué hoyo lleva su última canica a tu hoyo grande? Tócalo.
      fr: Quel trou envoie sa dernière bille dans ton grand trou ? Touche-le.
      sw: Gololi ya mwisho ya shimo lipi itaangukia shimo lako kubwa? Liguse.
      ar: أَيُّ حُفْرَةٍ تَقَعُ آخِرُ بِلْيَةٍ مِنْهَا فِي حُفْرَتِكَ الْكَبِيرَةِ؟ اِلْمِسْهَا.
    then:
      en: Right in! You get an extra turn.
      es: ¡Justo! Tienes un turno extra.
      fr: En plein dedans ! Tu gagnes un tour en plus.
      sw: Imeingia! Umepata zamu ya ziada.
      ar: أَصَبْتَ الْهَدَفَ! لَكَ دَوْرٌ إِضَافِيٌّ.
  - id: only-passing
    position: 2,1,2,5,1,2,1,2,1,2,2,1,2,1:S
    goal: next-turn
    moves: 4
    say:
      en: You sow the glowing hole. Who goes next?
      es: Siembras el hoyo que brilla. ¿A quién le toca después?
      fr: Tu sèmes le trou qui brille. Qui joue ensuite ?
      sw: Unapanda kutoka shimo linalong’aa. Nani atacheza baada ya hapo?
      ar: سَتُوَزِّعُ مَا فِي الْحُفْرَةِ الْمُضِيئَةِ. مَنْ يَلْعَبُ بَعْدَ ذَلِكَ؟
    then:
      en: Pip does. Only the last marble can earn an extra turn.
      es: A Pip. Solo la última canica puede darte un turno extra.
      fr: C’est Pip. Seule la dernière bille peut faire rejouer.
      sw: Ni Pip. Gololi ya mwisho tu ndiyo inayoweza kukupa zamu ya ziada.
      ar: بِيب. آخِرُ بِلْيَةٍ وَحْدَهَا قَدْ تُعْطِيكَ دَوْرًا إِضَافِيًّا.
    claims: {answer: 1, own-score: 2}
  - id: just-enough
    position: 2,1,4,1,3,2,2,1,2,2,1,2,2,1:S
    goal: next-turn
    moves: 3
    say:
      en: Now you sow this glowing hole. Who goes next?
      es: Ahora siembras este hoyo que brilla. ¿A quién le toca después?
      fr: Maintenant, tu sèmes ce trou qui brille. Qui joue ensuite ?
      sw: Sasa unapanda kutoka shimo hili linalong’aa. Nani atacheza baada ya hapo?
      ar: الْآنَ سَتُوَزِّعُ مَا فِي هَذِهِ الْحُفْرَةِ الْمُضِيئَةِ. مَنْ يَلْعَبُ بَعْدَ ذَلِكَ؟
    then:
      en: You do! The last marble landed in your large hole.
      es: ¡A ti! La última canica cayó en tu hoyo grande.
      fr: C’est toi ! La dernière bille est tombée dans ton grand trou.
      sw: Ni wewe! Gololi ya mwisho imeangukia shimo lako kubwa.
      ar: أَنْتَ! وَقَعَتْ آخِرُ بِلْيَةٍ فِي حُفْرَتِكَ الْكَبِيرَةِ.
    claims: {answer: 0}
  - id: from-far-away
    position: 2,5,2,4,1,3,3,2,1,2,1,2,2,3:S
    goal: extra-turn
    say:
      en: Only one hole earns an extra turn. Count carefully and tap it.
      es: Solo un hoyo da un turno extra. Cuenta con cuidado y tócalo.
      fr: Un seul trou fait rejouer. Compte bien, et touche-le.
      sw: Shimo moja tu linakupa zamu ya ziada. Hesabu kwa makini, kisha uliguse.
      ar: حُفْرَةٌ وَاحِدَةٌ فَقَطْ تُعْطِيكَ دَوْرًا إِضَافِيًّا. عُدَّ جَيِّدًا، ثُمَّ الْمِسْهَا.
    then:
      en: Five marbles, five stops. Go again!
      es: Cinco canicas, cinco pasos. ¡Juegas otra vez!
      fr: Cinq billes, cinq pas. Tu rejoues !
      sw: Gololi tano, vituo vitano. Cheza tena!
      ar: خَمْسُ بِلْيَاتٍ، وَخَمْسُ مَحَطَّاتٍ. اِلْعَبْ مَرَّةً أُخْرَى!
    claims: {solutions: 1, drops: 5}
  - id: short-chain
    position: 1,2,0,3,2,0,4,2,2,1,2,1,2,4:S
    goal: chain
    say:
      en: Can you earn {n} extra turns in a row? The order matters.
      es: ¿Puedes conseguir {n} turnos extra seguidos? El orden importa.
      fr: Peux-tu rejouer {n} fois de suite ? L’ordre compte.
      sw: Unaweza kupata zamu {n} za ziada mfululizo? Chagua vizuri pa kuanzia.
      ar: هَلْ تَسْتَطِيعُ أَنْ تَكْسِبَ {n} أَدْوَارٍ إِضَافِيَّةٍ مُتَتَالِيَةٍ؟ التَّرْتِيبُ مُهِمٌّ.
    then:
      en: "{n} in a row! That is called a chain."
      es: ¡{n} seguidos! Eso se llama cadena.
      fr: "{n} de suite ! Ça s’appelle une chaîne."
      sw: Zamu {n} mfululizo! Huo unaitwa mnyororo.
      ar: "{n} أَدْوَارٍ مُتَتَالِيَةٍ! هَذِهِ نُسَمِّيهَا سِلْسِلَةً."
  - id: long-chain
    position: 1,0,4,0,2,1,5,2,1,2,2,1,2,5:S
    goal: chain
    say:
      en: Make a long chain. Earn {n} extra turns in a row.
      es: Haz una cadena larga. Consigue {n} turnos extra seguidos.
      fr: Fais une longue chaîne. Rejoue {n} fois de suite.
      sw: Unda mnyororo mrefu. Pata zamu {n} za ziada mfululizo.
      ar: اِصْنَعْ سِلْسِلَةً طَوِيلَةً. اِكْسِبْ {n} أَدْوَارٍ إِضَافِيَّةٍ مُتَتَالِيَةٍ.
    then:
      en: What a chain! Start with the holes nearest your large hole.
      es: ¡Qué cadena! Empieza por los hoyos más cercanos a tu hoyo grande.
      fr: Quelle chaîne ! Commence par les trous les plus proches de ton grand trou.
      sw: Mnyororo safi! Anza na mashimo yaliyo karibu zaidi na shimo lako kubwa.
      ar: يَا لَهَا مِنْ سِلْسِلَةٍ! اِبْدَأْ بِأَقْرَبِ الْحُفَرِ إِلَى حُفْرَتِكَ الْكَبِيرَةِ.
    claims: {first: 6}
