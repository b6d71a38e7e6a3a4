id: oware-captures
rules: oware
icon: capture
title:
  en: Twos and threes
  es: Doses y treses
  fr: Les deux et les trois
  sw: Mbili na tatu
  ar: اِثْنَتَانِ أَوْ ثَلَاثٌ
steps:
  - id: watch-two
    position: 2,1,0,3,2,0,12,1,4,0,3,5,3,12:S
    goal: watch
    moves: 5
    say:
      en: Watch the last seed. It lands on Pip’s side, and makes 2.
      es: Mira la última semilla. Cae en el lado de Pip y quedan 2.
      fr: Regarde la dernière graine. Elle tombe chez Pip, et ça fait 2.
      sw: Tazama mbegu ya mwisho. Inaangukia upande wa Pip, zinakuwa 2.
      ar: رَاقِبْ آخِرَ بَذْرَةٍ. تَقَعُ فِي جَانِبِ بِيب، فَيَصِيرُ الْعَدَدُ 2.
    then:
      en: You capture both seeds. They go to your store.
      es: Capturas las dos semillas. Van a tu almacén.
      fr: Tu captures les deux graines. Elles vont dans ton grenier.
      sw: Unakula mbegu zote mbili. Zinaenda ghalani kwako.
      ar: تَأْسِرُ الْبَذْرَتَيْنِ، وَتَذْهَبَانِ إِلَى مَخْزَنِكَ.
    claims: {captured: 2}
  - id: watch-three
    position: 1,2,0,1,4,0,13,3,4,2,0,1,3,14:S
    goal: watch
    moves: 5
    say:
      en: Making 3 captures too. Watch.
      es: Si quedan 3, también capturas. Mira.
      fr: Quand ça fait 3, tu captures aussi. Regarde.
      sw: Zikiwa 3 unakula pia. Tazama.
      ar: تَأْسِرُ أَيْضًا إِذَا صَارَ الْعَدَدُ 3. شَاهِدْ.
    then:
      en: Your last seed must make 2 or 3, on Pip’s side.
      es: Con tu última semilla deben quedar 2 o 3, en el lado de Pip.
      fr: Ta dernière graine doit faire 2 ou 3, du côté de Pip.
      sw: Mbegu yako ya mwisho lazima ifanye 2 au 3, upande wa Pip.
      ar: يَجِبُ أَنْ يَصِيرَ الْعَدَدُ 2 أَوْ 3 بِبَذْرَتِكَ الْأَخِيرَةِ، فِي جَانِبِ بِيب.
    claims: {captured: 3}
  - id: where
    position: 3,0,2,4,0,1,12,4,0,5,2,3,0,12:S
    goal: target-house
    say:
      en: Tap Pip’s house where one more seed would make 2 or 3.
      es: Toca el hoyo de Pip donde, con una semilla más, quedarían 2 o 3.
      fr: Touche la case de Pip où une graine de plus ferait 2 ou 3.
      sw: Gusa shimo la Pip ambalo mbegu moja zaidi ingefanya 2 au 3.
      ar: اِلْمِسْ دَارَ بِيب الَّتِي يَصِيرُ فِيهَا 2 أَوْ 3 إِذَا زَادَتْ بَذْرَةً.
    then:
      en: Houses with 1 or 2 are the ones to aim for.
      es: Apunta a los hoyos que tienen 1 o 2.
      fr: Il faut viser les cases qui en ont 1 ou 2.
      sw: Lenga mashimo yenye 1 au 2.
      ar: هَدَفُكَ هُوَ الدِّيَارُ الَّتِي فِيهَا بَذْرَةٌ وَاحِدَةٌ أَوْ بَذْرَتَانِ.
    claims: {solutions: 1}
  - id: how-many
    position: 1,0,2,4,0,0,13,4,2,0,3,1,4,14:S
    goal: captured
    moves: 4
    say:
      en: You sow the glowing house. How many seeds do you capture?
      es: Siembras el hoyo que brilla. ¿Cuántas semillas capturas?
      fr: Tu sèmes la case qui brille. Combien de graines captures-tu ?
      sw: Unapanda kutoka shimo linalong’aa. Utakula mbegu ngapi?
      ar: سَتُوَزِّعُ مَا فِي الدَّارِ الْمُضِيئَةِ. كَمْ بَذْرَةً تَأْسِرُ؟
    then:
      en: 2 were there, and yours makes 3.
      es: Había 2, y con la tuya son 3.
      fr: Il y en avait 2. Avec la tienne, ça fait 3.
      sw: Zilikuwepo 2, na yako inafanya 3.
      ar: كَانَتْ هُنَاكَ بَذْرَتَانِ، وَمَعَ بَذْرَتِكَ صَارَ الْعَدَدُ 3.
    claims: {answer: 3}
  - id: four-is-safe
    position: 2,0,1,0,3,0,14,0,3,4,1,0,5,15:S
    goal: captured
    moves: 5
    say:
      en: And this time? How many does the glowing house capture?
      es: ¿Y esta vez? ¿Cuántas captura el hoyo que brilla?
      fr: Et cette fois ? La case qui brille en capture combien ?
      sw: Na safari hii? Shimo linalong’aa linakula ngapi?
      ar: وَهَذِهِ الْمَرَّةَ؟ كَمْ تَأْسِرُ إِذَا لَعِبْتَ الدَّارَ الْمُضِيئَةَ؟
    then:
      en: None. It makes 4, and that is too many.
      es: Ninguna. Quedan 4, y son demasiadas.
      fr: Aucune. Ça fait 4, et c’est trop.
      sw: Hakuna. Zinakuwa 4, nazo ni nyingi mno.
      ar: لَا شَيْءَ. يَصِيرُ الْعَدَدُ 4، وَهَذَا أَكْثَرُ مِنَ الْمَطْلُوبِ.
    claims: {answer: 0}
  - id: own-side
    position: 1,2,0,2,0,3,13,3,0,4,1,5,0,14:S
    goal: captured
    moves: 2
    say:
      en: Look where the glowing house ends. How many do you capture?
      es: Mira dónde termina el hoyo que brilla. ¿Cuántas capturas?
      fr: Regarde où finit la case qui brille. Combien en captures-tu ?
      sw: Angalia shimo linalong’aa linaishia wapi. Utakula ngapi?
      ar: اُنْظُرْ أَيْنَ تَنْتَهِي نَقْلَةُ الدَّارِ الْمُضِيئَةِ. كَمْ بَذْرَةً تَأْسِرُ؟
    then:
      en: None. You never capture from your own side.
      es: Ninguna. Nunca capturas de tu propio lado.
      fr: Aucune. Tu ne captures jamais de ton côté.
      sw: Hakuna. Huli kamwe kutoka upande wako.
      ar: لَا شَيْءَ. أَنْتَ لَا تَأْسِرُ مِنْ جَانِبِكَ أَبَدًا.
    claims: {answer: 0}
  - id: find-it
    position: 2,0,1,5,0,1,12,3,4,1,0,2,5,12:S
    goal: capture
    say:
      en: Find the move that captures.
      es: Busca la jugada que captura.
      fr: Trouve le coup qui capture.
      sw: Tafuta mwendo wa kula.
      ar: اِبْحَثْ عَنِ النَّقْلَةِ الَّتِي تَأْسِرُ بِهَا.
    then:
      en: Your last seed made 2 on Pip’s side.
      es: Con tu última semilla quedaron 2 en el lado de Pip.
      fr: Ta dernière graine a fait 2 du côté de Pip.
      sw: Mbegu yako ya mwisho imefanya 2 upande wa Pip.
      ar: بِبَذْرَتِكَ الْأَخِيرَةِ صَارَ الْعَدَدُ 2 فِي جَانِبِ بِيب.
    claims: {solutions: 1, captured: 2}
  - id: pip-captures
    position: 3,1,0,4,2,0,13,2,0,3,4,0,2,14:N
    goal: watch
    moves: 6
    say:
      en: Pip captures in the same way. Watch.
      es: Pip captura de la misma forma. Mira.
      fr: Pip capture de la même façon. Regarde.
      sw: Pip hula kwa njia hiyohiyo. Tazama.
      ar: يَأْسِرُ بِيب بِالطَّرِيقَةِ نَفْسِهَا. شَاهِدْ.
    then:
      en: Pip’s last seed made 2 on your side.
      es: Con la última de Pip quedaron 2 en tu lado.
      fr: La dernière graine de Pip a fait 2 de ton côté.
      sw: Mbegu ya mwisho ya Pip imefanya 2 upande wako.
      ar: بِبَذْرَةِ بِيب الْأَخِيرَةِ صَارَ الْعَدَدُ 2 فِي جَانِبِكَ.
    claims: {captured: 2}
