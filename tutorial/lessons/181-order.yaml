id: order
rules: marble
icon: switch
unit: strategy
title:
  en: Which one first?
  es: ¿Cuál va primero?
  fr: Lequel d’abord ?
  sw: Lipi kwanza?
  ar: بِأَيِّهَا تَبْدَأُ؟
steps:
  - id: spoiled
    position: 1,0,1,3,2,0,4,2,1,2,1,2,1,4:S
    goal: watch
    moves: 4
    glow: [4]
    say:
      en: Two holes can go again. Watch what the far one does to the glowing one.
      es: Dos hoyos dan un turno extra. Mira lo que el más lejano le hace al que brilla.
      fr: Deux trous font rejouer. Regarde ce que le plus éloigné fait à celui qui brille.
      sw: Mashimo mawili yanakupa zamu ya ziada. Tazama la mbali linavyobadilisha linalong’aa.
      ar: حفرتان تعطيان دورًا إضافيًا. شاهد ما تفعله البعيدة بالحفرة المضيئة.
    then:
      en: The glowing hole has three now. Its extra turn is spoiled.
      es: Ahora el hoyo que brilla tiene tres. Su turno extra se arruinó.
      fr: Le trou qui brille en a trois, maintenant. Il ne fait plus rejouer.
      sw: Shimo linalong’aa sasa lina tatu. Zamu yake ya ziada imeharibika.
      ar: صار في الحفرة المضيئة ثلاث. ضاع دورها الإضافي.
    claims: {next-turn: 0}
  - id: after-the-spoil
    position: 1,0,1,0,3,1,5,2,1,2,1,2,1,4:S
    goal: next-turn
    moves: 5
    say:
      en: Now you sow the glowing hole. Who goes next?
      es: Ahora siembras el hoyo que brilla. ¿A quién le toca después?
      fr: Maintenant, tu sèmes le trou qui brille. Qui joue ensuite ?
      sw: Sasa unapanda kutoka shimo linalong’aa. Nani atacheza baada ya hapo?
      ar: الآن ستوزّع ما في الحفرة المضيئة. من يلعب بعد ذلك؟
    then:
      en: Pip does. There was one marble too many.
      es: A Pip. Sobraba una canica.
      fr: C’est Pip. Il y avait une bille de trop.
      sw: Ni Pip. Gololi moja ilizidi.
      ar: بيب. كانت فيها بلية زائدة.
    claims: {answer: 1}
  - id: near-first
    position: 1,0,1,3,2,0,4,2,1,2,1,2,1,4:S
    goal: chain
    say:
      en: Try it yourself, and spoil nothing. Earn {n} extra turns.
      es: Inténtalo tú, sin arruinar nada. Consigue {n} turnos extra.
      fr: À toi d’essayer, sans rien gâcher. Gagne {n} tours en plus.
      sw: Jaribu mwenyewe, bila kuharibu kitu. Pata zamu {n} za ziada.
      ar: جرّب بنفسك، ولا تضيّع شيئًا. اكسب {n} أدوار إضافية.
    then:
      en: The nearest hole first. It drops nothing on the holes behind it.
      es: Primero, el hoyo más cercano. No deja nada en los hoyos de atrás.
      fr: Le trou le plus proche d’abord. Il ne pose rien dans les trous derrière lui.
      sw: Anza na shimo la karibu zaidi. Haliweki kitu kwenye mashimo ya nyuma yake.
      ar: الحفرة الأقرب أولًا. فهي لا تضع شيئًا في الحفر التي خلفها.
    claims: {first: 5}
  - id: then-capture
    position: 0,2,2,0,4,1,5,1,1,1,0,3,1,5:S
    goal: bank
    say:
      en: A capture ends your turn. Put {n} marbles in your large hole this turn.
      es: Al capturar, se acaba tu turno. Guarda {n} canicas en tu hoyo grande en este turno.
      fr: Une capture finit ton tour. Mets {n} billes dans ton grand trou pendant ce tour.
      sw: Ukila, zamu yako inaisha. Weka gololi {n} kwenye shimo lako kubwa zamu hii.
      ar: الأسر يُنهي دورك. ضع {n} بليات في حفرتك الكبيرة في هذا الدور.
    then:
      en: The extra turn first, and the capture last.
      es: Primero el turno extra y al final la captura.
      fr: D’abord le tour en plus, et la capture à la fin.
      sw: Zamu ya ziada kwanza, kula mwishoni.
      ar: الدور الإضافي أولًا، والأسر أخيرًا.
    claims: {first: 6}
  - id: fills-the-hole
    position: 1,0,4,0,1,2,5,1,2,5,1,1,1,5:S
    goal: captured
    moves: 3
    say:
      en: Careful! This extra turn drops in your empty hole. How many does it capture?
      es: ¡Cuidado! Este turno extra deja una en tu hoyo vacío. ¿Cuántas captura?
      fr: Attention ! Ce tour en plus sème dans ton trou vide. Combien en capture-t-il ?
      sw: Angalia! Zamu hii ya ziada inaweka gololi kwenye shimo lako tupu. Utakula ngapi?
      ar: انتبه! نقلة الدور الإضافي هذه تضع بلية في حفرتك الفارغة. كم تأسر؟
    then:
      en: None. And now that hole is not empty any more.
      es: Ninguna. Y ahora ese hoyo ya no está vacío.
      fr: Aucune. Et maintenant, ce trou n’est plus vide.
      sw: Huli hata moja. Na sasa shimo hilo si tupu tena.
      ar: لا شيء. وتلك الحفرة لم تعد فارغة.
    claims: {answer: 0, next-turn: 0}
  - id: capture-now
    position: 0,2,4,0,1,2,5,1,1,6,1,1,1,5:S
    goal: bank
    say:
      en: Here the extra turn would fill the hole you need. Get {n} this turn.
      es: Aquí el turno extra llenaría el hoyo que necesitas. Consigue {n} en este turno.
      fr: Ici, le tour en plus remplirait le trou qu’il te faut. Gagnes-en {n} en un tour.
      sw: Hapa zamu ya ziada ingejaza shimo unalohitaji. Pata {n} zamu hii.
      ar: نقلة الدور الإضافي هنا تملأ الحفرة التي تحتاج إليها. اكسب {n} بليات في هذا الدور.
    then:
      en: Sometimes the capture has to come first.
      es: A veces la captura tiene que ir primero.
      fr: Parfois, il faut commencer par la capture.
      sw: Wakati mwingine inabidi ule kwanza.
      ar: أحيانًا يجب أن يأتي الأسر أولًا.
    claims: {first: 2}
