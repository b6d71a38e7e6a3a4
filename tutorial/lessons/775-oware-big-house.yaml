id: oware-big-house
rules: oware
unit: strategy
icon: hoard
title:
  en: Build a big house
  es: Llena un hoyo enorme
  fr: Bâtis une grosse case
  sw: Jenga shimo la akiba
  ar: اِبْنِ دَارًا كَبِيرَةً
steps:
  - id: watch
    position: 1,0,2,0,0,15,12,0,1,0,1,4,0,12:S
    goal: watch
    moves: 6
    say:
      en: Save up seeds in one house, and it reaches Pip’s side twice. Watch.
      es: Si ahorras semillas en un hoyo, pasa dos veces por el lado de Pip. Mira.
      fr: Garde des graines dans une case, et elle passera deux fois chez Pip. Regarde.
      sw: Ukiweka akiba katika shimo moja, linapita kwa Pip mara mbili. Tazama.
      ar: ادّخر البذور في دار واحدة، فتصل إلى جانب بيب مرتين. شاهد.
    then:
      en: Four houses got two seeds each. You captured 10!
      es: Cuatro hoyos recibieron dos cada uno. ¡Capturaste 10!
      fr: Quatre cases ont reçu deux graines chacune. Tu en as capturé 10 !
      sw: Mashimo manne yamepata mbili kila moja. Umekula 10!
      ar: وقعت بذرتان في كل دار من أربع ديار. أسرت 10 بذور!
    claims: {captured: 10, skips: 1}
  - id: aim
    position: 0,2,0,1,0,14,10,3,0,4,0,2,1,11:S
    goal: landing
    moves: 6
    say:
      en: A lap takes 11 seeds. The glowing house has 14. Where does it end?
      es: Una vuelta gasta 11 semillas. El hoyo que brilla tiene 14. ¿Dónde termina?
      fr: Il faut 11 graines pour un tour. La case qui brille en a 14. Où finit-elle ?
      sw: Mzunguko hutumia mbegu 11. Shimo linalong’aa lina 14. Linaishia wapi?
      ar: تحتاج اللفّة إلى 11 بذرة. في الدار المضيئة 14. أين تنتهي نقلتها؟
    then:
      en: 11 + 3 = 14, so it ends three houses along.
      es: 11 + 3 = 14, así que termina tres hoyos más allá.
      fr: 11 + 3 = 14, alors elle finit trois cases plus loin.
      sw: 11 + 3 = 14, kwa hiyo linaishia mashimo matatu mbele.
      ar: 11 + 3 = 14، فتنتهي بعد ثلاث ديار.
    claims: {drops: 14, landing: 9}
  - id: harvest
    position: 2,0,1,0,0,13,11,1,0,4,3,0,2,11:S
    goal: captured
    moves: 6
    say:
      en: The glowing house has 13 seeds. How many do you capture?
      es: El hoyo que brilla tiene 13 semillas. ¿Cuántas capturas?
      fr: La case qui brille a 13 graines. Combien en captures-tu ?
      sw: Shimo linalong’aa lina mbegu 13. Utakula ngapi?
      ar: في الدار المضيئة 13 بذرة. كم بذرة تأسر؟
    then:
      en: Two houses got two seeds each. 2 + 3 = 5.
      es: Dos hoyos recibieron dos cada uno. 2 + 3 = 5.
      fr: Deux cases ont reçu deux graines chacune. 2 + 3 = 5.
      sw: Mashimo mawili yamepata mbili kila moja. 2 + 3 = 5.
      ar: "وقعت بذرتان في كل دار من دارين: 2 + 3 = 5."
    claims: {drops: 13, answer: 5}
  - id: too-soon
    position: 0,3,0,2,0,13,10,4,2,1,0,2,0,11:S
    goal: captured
    moves: 6
    say:
      en: Is this big house ready? How many would the glowing house capture?
      es: ¿Está listo este hoyo enorme? ¿Cuántas capturaría el hoyo que brilla?
      fr: Cette grosse case est-elle prête ? La case qui brille en capturerait combien ?
      sw: Akiba hii iko tayari? Shimo linalong’aa lingekula ngapi?
      ar: هل هذه الدار الكبيرة جاهزة؟ كم تأسر لو لعبت الدار المضيئة؟
    then:
      en: None yet. With two more seeds, that house would hold 4.
      es: Todavía ninguna. Con dos semillas más, ese hoyo tendría 4.
      fr: Aucune pour l’instant. Avec deux graines de plus, la case visée en aurait 4.
      sw: Bado hakuna. Kwa mbegu mbili zaidi, shimo hilo lingekuwa na 4.
      ar: لا شيء بعد. ببذرتين أخريين يصير في تلك الدار 4.
    claims: {answer: 0}
  - id: one-more
    position: 0,3,0,2,0,13,10,4,2,1,0,2,0,11:S
    goal: threaten
    say:
      en: So keep building. Find the move that gets your big house ready to capture.
      es: Sigue ahorrando. Busca la jugada que deja tu hoyo enorme listo para capturar.
      fr: Alors continue. Trouve le coup qui prépare ta grosse case à capturer.
      sw: Basi endelea kujenga. Tafuta mwendo unaoandaa akiba yako kula.
      ar: إذن واصل البناء. ابحث عن النقلة التي تجهّز دارك الكبيرة للأسر.
    then:
      en: Now it has 14, and aims at a house with 1.
      es: Ahora tiene 14 y apunta a un hoyo con 1.
      fr: Maintenant, elle en a 14, et vise une case qui en a 1.
      sw: Sasa lina 14, na linalenga shimo lenye 1.
      ar: صار فيها 14، وهدفها دار فيها بذرة واحدة.
    claims: {solutions: 1, first: 4}
  - id: right-time
    position: 3,0,0,3,0,14,11,1,0,1,0,3,0,12:S
    goal: biggest-capture
    say:
      en: Is it time to play your big house? Find the move that captures the most.
      es: ¿Es hora de jugar tu hoyo enorme? Busca la jugada que captura más.
      fr: Est-ce le moment de jouer ta grosse case ? Trouve le coup qui capture le plus.
      sw: Ni wakati wa kucheza akiba yako? Tafuta mwendo wa kula nyingi zaidi.
      ar: هل حان وقت دارك الكبيرة؟ ابحث عن النقلة التي تأسر أكبر عدد.
    then:
      en: "{n} seeds! That was worth the wait."
      es: ¡{n} semillas! Valió la pena esperar.
      fr: "{n} graines ! Ça valait la peine d’attendre."
      sw: Mbegu {n}! Subira imelipa.
      ar: "{n} بذور! لم يضِع انتظارك."
    claims: {solutions: 1, first: 6}
