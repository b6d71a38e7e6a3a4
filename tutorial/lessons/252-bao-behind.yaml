id: bao-behind
rules: bao
icon: shield
unit: strategy
title:
  en: Leave nothing behind
  es: No dejes nada atrás
  fr: Ne laisse rien traîner
  sw: Usiache kitu nyuma
  ar: لَا تَتْرُكْ شَيْئًا وَرَاءَكَ
steps:
  - id: pips-relay
    position: 1,0,0,1,4,0,5,1,0,0,3,0,2,5:S
    goal: threatened
    say:
      en: Pip can capture in Bao too. Which of your cups is in danger?
      es: En Bao, Pip también puede capturar. ¿Cuál de tus vasos está en peligro?
      fr: Au Bao aussi, Pip peut capturer. Lequel de tes godets est en danger ?
      sw: Pip anaweza kula katika Bao pia. Bakuli lako lipi liko hatarini?
      ar: يستطيع بيب أن يأسر في باو أيضًا. أي كأس عندك في خطر؟
    then:
      en: Four beads, across from a cup that Pip can land in.
      es: Cuatro bolitas, enfrente de un vaso donde Pip puede caer.
      fr: Quatre perles, face à un godet où Pip peut finir.
      sw: Kete nne, mkabala na bakuli ambalo Pip anaweza kuishia humo.
      ar: أربع خرزات، تقابلها كأس يستطيع بيب أن ينتهي فيها.
    claims: {answer: 4}
  - id: carry-off
    replaces: carry-away
    position: 1,0,2,1,3,0,5,1,0,0,2,0,3,5:S
    goal: defend
    glow: [4]
    say:
      en: The glowing cup is in danger. A relay can carry its beads off. Make it safe.
      es: El vaso que brilla está en peligro. Un relevo puede llevarse sus bolitas. Ponte a salvo.
      fr: Le godet qui brille est en danger. Un relais peut emporter ses perles. Protège-le.
      sw: Bakuli linalong’aa liko hatarini. Mwendelezo unaweza kuhamisha kete zake. Jilinde.
      ar: الكأس المضيئة في خطر. يستطيع التتابع أن يحمل خرزاتها بعيدًا. أنقذها.
    then:
      en: Now Pip can capture nothing.
      es: Ahora Pip no puede capturar nada.
      fr: Maintenant, Pip ne peut rien capturer.
      sw: Sasa Pip hawezi kula chochote.
      ar: الآن لا يستطيع بيب أن يأسر شيئًا.
    claims: {first: 4, relays: 1}
  - id: by-relay
    position: 2,0,6,1,0,0,5,0,2,0,0,2,0,5:S
    goal: threatened
    say:
      en: Find the cup that Pip is aiming at.
      es: Busca el vaso que Pip quiere capturar.
      fr: Trouve le godet que Pip vise.
      sw: Tafuta bakuli ambalo Pip analenga.
      ar: ابحث عن الكأس التي يستهدفها بيب.
    then:
      en: Six beads. That would hurt!
      es: Seis bolitas. ¡Eso sí que dolería!
      fr: Six perles. Ça ferait mal !
      sw: Kete sita. Ingekuwa hasara kubwa!
      ar: ست خرزات. ستكون خسارة كبيرة!
    claims: {answer: 2}
  - id: take-first
    position: 2,0,6,1,0,0,5,0,2,0,0,2,0,5:S
    goal: defend
    say:
      en: You can also take the beads that Pip would use. Make it safe.
      es: También puedes quitarle a Pip las bolitas que usaría. Ponte a salvo.
      fr: Tu peux aussi prendre les perles que Pip jouerait. Mets-toi à l’abri.
      sw: Unaweza pia kuchukua kete ambazo Pip angetumia. Jilinde.
      ar: يمكنك أيضًا أن تأخذ الخرزات التي سيلعب بها بيب. أبعد الخطر.
    then:
      en: With those beads gone, Pip cannot get there.
      es: Sin esas bolitas, Pip no puede llegar.
      fr: Sans ces perles, Pip ne peut plus y arriver.
      sw: Bila kete hizo, Pip hawezi kufika pale.
      ar: ذهبت تلك الخرزات، فلن يصل بيب إلى هناك.
    claims: {first: 4, captured: 2}
  - id: safe-now
    position: 1,0,0,1,0,3,5,1,0,0,2,1,1,5:S
    goal: defend
    say:
      en: You are safe just now, but a move can change that. Stay safe.
      es: Ahora estás a salvo, pero una jugada puede cambiarlo. Sigue a salvo.
      fr: Tu es à l’abri, mais un coup peut tout changer. Reste à l’abri.
      sw: Sasa uko salama, lakini mwendo mmoja unaweza kubadili hali. Baki salama.
      ar: أنت في أمان الآن، لكن نقلة واحدة قد تغيّر ذلك. ابقَ في أمان.
    then:
      en: Always look at the board that you will leave.
      es: Fíjate siempre en cómo va a quedar el tablero.
      fr: Regarde toujours le plateau que tu vas laisser.
      sw: Kila mara angalia utauachaje ubao.
      ar: انظر دائمًا إلى اللوح الذي ستتركه بعد نقلتك.
    claims: {threats: 0, solutions: 1}
  - id: big-cup
    position: 2,0,5,0,0,4,5,0,1,1,0,2,0,5:S
    goal: defend
    say:
      en: One more. Leave Pip nothing to capture.
      es: Una más. No le dejes a Pip nada que capturar.
      fr: Encore un. Ne laisse rien à capturer à Pip.
      sw: Zoezi moja zaidi. Usimwachie Pip cha kula.
      ar: مرة أخرى. لا تترك لبيب شيئًا يأسره.
    then:
      en: Before you move, ask what Pip will see.
      es: Antes de jugar, pregúntate qué va a ver Pip.
      fr: Avant de jouer, demande-toi ce que Pip va voir.
      sw: Kabla ya kucheza, jiulize Pip ataona nini.
      ar: "قبل أن تلعب، اسأل نفسك: ماذا سيرى بيب؟"
    claims: {solutions: 1}
