id: oware-chains
rules: oware
icon: chain
title:
  en: Chains of captures
  es: Capturas en cadena
  fr: Les captures en chaîne
  sw: Mnyororo wa kula
  ar: سَلَاسِلُ الْأَسْرِ
steps:
  - id: watch
    position: 1,0,2,0,4,0,15,1,2,1,4,0,3,15:S
    goal: watch
    moves: 5
    say:
      en: After a capture, look at the house before. Is it 2 or 3 as well? Watch.
      es: Tras capturar, mira el hoyo anterior. ¿También tiene 2 o 3? Mira.
      fr: Après une capture, la case d’avant a-t-elle aussi 2 ou 3 graines ? Regarde.
      sw: Ukila, angalia shimo lililotangulia. Nalo lina 2 au 3? Tazama.
      ar: بَعْدَ الْأَسْرِ، اُنْظُرْ إِلَى الدَّارِ السَّابِقَةِ. هَلْ فِيهَا 2 أَوْ 3 أَيْضًا؟ شَاهِدْ.
    then:
      en: You go backwards, and capture each 2 or 3. That is a chain!
      es: Vas hacia atrás y capturas cada 2 o 3. ¡Es una cadena!
      fr: Tu recules, et tu captures chaque 2 ou 3. C’est une chaîne !
      sw: Unarudi nyuma ukila kila 2 au 3. Huo ni mnyororo!
      ar: تَرْجِعُ إِلَى الْوَرَاءِ، وَتَأْسِرُ مَا دَامَ الْعَدَدُ 2 أَوْ 3. هَذِهِ سِلْسِلَةٌ!
    claims: {captured: 7}
  - id: two-houses
    position: 2,1,0,0,1,2,15,1,2,0,4,3,1,16:S
    goal: captured
    moves: 6
    say:
      en: You sow the glowing house. How many seeds do you capture?
      es: Siembras el hoyo que brilla. ¿Cuántas semillas capturas?
      fr: Tu sèmes la case qui brille. Combien de graines captures-tu ?
      sw: Unapanda kutoka shimo linalong’aa. Utakula mbegu ngapi?
      ar: سَتُوَزِّعُ مَا فِي الدَّارِ الْمُضِيئَةِ. كَمْ بَذْرَةً تَأْسِرُ؟
    then:
      en: 3 + 2 = 5, from two houses.
      es: 3 + 2 = 5, de dos hoyos.
      fr: 3 + 2 = 5, dans deux cases.
      sw: 3 + 2 = 5, kutoka mashimo mawili.
      ar: "مِنْ دَارَيْنِ: 3 + 2 = 5."
    claims: {answer: 5}
  - id: watch-a-break
    position: 0,2,1,0,1,4,13,1,4,2,1,0,5,14:S
    goal: watch
    moves: 6
    say:
      en: This chain has a break in it. Watch where it stops.
      es: Esta cadena se rompe. Mira dónde se detiene.
      fr: Cette chaîne est coupée. Regarde où elle s’arrête.
      sw: Mnyororo huu unakatika. Tazama unapokomea.
      ar: هَذِهِ السِّلْسِلَةُ مَقْطُوعَةٌ. شَاهِدْ أَيْنَ تَتَوَقَّفُ.
    then:
      en: The house with 5 stops the chain. The 2 beyond it stay.
      es: El hoyo con 5 rompe la cadena. Las 2 de más atrás se quedan.
      fr: La case qui en a 5 arrête la chaîne. Les 2 derrière elle restent.
      sw: Shimo lenye 5 linakata mnyororo. Zile 2 za nyuma yake zinabaki.
      ar: الدَّارُ الَّتِي فِيهَا 5 تُوقِفُ السِّلْسِلَةَ. وَتَبْقَى الْبَذْرَتَانِ اللَّتَانِ وَرَاءَهَا.
    claims: {captured: 5}
  - id: break
    position: 1,0,3,1,0,3,14,2,3,1,0,4,2,14:S
    goal: captured
    moves: 6
    say:
      en: You sow the glowing house. How many seeds do you capture?
      es: Siembras el hoyo que brilla. ¿Cuántas semillas capturas?
      fr: Tu sèmes la case qui brille. Combien de graines captures-tu ?
      sw: Unapanda kutoka shimo linalong’aa. Utakula mbegu ngapi?
      ar: سَتُوَزِّعُ مَا فِي الدَّارِ الْمُضِيئَةِ. كَمْ بَذْرَةً تَأْسِرُ؟
    then:
      en: Only 2. The house with 4 stops the chain.
      es: Solo 2. El hoyo con 4 rompe la cadena.
      fr: Seulement 2. La case qui en a 4 arrête la chaîne.
      sw: Ni 2 tu. Shimo lenye 4 linakata mnyororo.
      ar: بَذْرَتَيْنِ فَقَطْ. الدَّارُ الَّتِي فِيهَا 4 تُوقِفُ السِّلْسِلَةَ.
    claims: {answer: 2}
  - id: break-at-one
    position: 2,0,1,0,5,0,15,1,0,2,2,3,1,16:S
    goal: captured
    moves: 5
    say:
      en: And this time? How many does the glowing house capture?
      es: ¿Y esta vez? ¿Cuántas captura el hoyo que brilla?
      fr: Et cette fois ? La case qui brille en capture combien ?
      sw: Na safari hii? Shimo linalong’aa linakula ngapi?
      ar: وَهَذِهِ الْمَرَّةَ؟ كَمْ تَأْسِرُ إِذَا لَعِبْتَ الدَّارَ الْمُضِيئَةَ؟
    then:
      en: 3 + 3 = 6. A house with just 1 stops a chain too.
      es: 3 + 3 = 6. Un hoyo con solo 1 también rompe la cadena.
      fr: 3 + 3 = 6. Une case qui n’en a que 1 arrête aussi la chaîne.
      sw: 3 + 3 = 6. Shimo lenye 1 tu nalo hukata mnyororo.
      ar: 3 + 3 = 6. الدَّارُ الَّتِي فِيهَا بَذْرَةٌ وَاحِدَةٌ تُوقِفُ السِّلْسِلَةَ أَيْضًا.
    claims: {answer: 6}
  - id: end-of-row
    position: 0,4,0,3,0,1,15,2,4,0,1,3,0,15:S
    goal: captured
    moves: 4
    say:
      en: Think about whose houses these are. How many does the glowing house capture?
      es: Fíjate de quién es cada hoyo. ¿Cuántas captura el hoyo que brilla?
      fr: Regarde à qui sont ces cases. La case qui brille en capture combien ?
      sw: Fikiria kila shimo ni la nani. Shimo linalong’aa linakula ngapi?
      ar: "فَكِّرْ: لِمَنْ هَذِهِ الدِّيَارُ؟ كَمْ تَأْسِرُ إِذَا لَعِبْتَ الدَّارَ الْمُضِيئَةَ؟"
    then:
      en: Only 3. A chain never goes back to your own side.
      es: Solo 3. Una cadena nunca vuelve a tu lado.
      fr: Seulement 3. Une chaîne ne revient jamais de ton côté.
      sw: Ni 3 tu. Mnyororo haurudi kamwe upande wako.
      ar: 3 فَقَطْ. السِّلْسِلَةُ لَا تَرْجِعُ إِلَى جَانِبِكَ أَبَدًا.
    claims: {answer: 3}
  - id: biggest
    position: 1,0,0,3,5,2,12,1,2,4,2,0,3,13:S
    goal: biggest-capture
    say:
      en: Find the move that captures the most.
      es: Busca la jugada que captura más.
      fr: Trouve le coup qui capture le plus.
      sw: Tafuta mwendo wa kula nyingi zaidi.
      ar: اِبْحَثْ عَنِ النَّقْلَةِ الَّتِي تَأْسِرُ أَكْبَرَ عَدَدٍ.
    then:
      en: A chain of two houses, and {n} seeds!
      es: ¡Una cadena de dos hoyos y {n} semillas!
      fr: Une chaîne de deux cases, et {n} graines !
      sw: Mnyororo wa mashimo mawili, na mbegu {n}!
      ar: سِلْسِلَةٌ مِنْ دَارَيْنِ، فِيهَا {n} بُذُورٍ!
    claims: {solutions: 1, captured: 5}
