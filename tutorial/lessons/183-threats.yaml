id: threats
rules: marble
icon: shield
unit: strategy
title:
  en: See the danger
  es: Ojo con el peligro
  fr: Repère le danger
  sw: Tambua hatari
  ar: اِنْتَبِهْ لِلْخَطَرِ
steps:
  - id: pip-captures
    position: 1,0,4,1,0,2,5,1,0,1,0,2,1,5:S
    goal: watch
    moves: 43
    glow: [2]
    say:
      en: Pip can capture too. Watch your glowing hole.
      es: Pip también puede capturar. Mira tu hoyo que brilla.
      fr: Pip aussi peut capturer. Regarde ton trou qui brille.
      sw: Pip naye anaweza kula. Tazama shimo lako linalong’aa.
      ar: يستطيع بيب أن يأسر أيضًا. راقب حفرتك المضيئة.
    then:
      en: Pip landed in an empty hole, and took your four marbles.
      es: Pip cayó en un hoyo vacío y se llevó tus cuatro canicas.
      fr: Pip a fini dans un trou vide, et il a pris tes quatre billes.
      sw: Pip ameishia kwenye shimo tupu, akala gololi zako nne.
      ar: انتهى بيب في حفرة فارغة، وأخذ بلياتك الأربع.
    claims: {captured: 5}
  - id: spot-it
    position: 3,0,0,1,0,4,6,0,0,3,0,0,0,6:S
    goal: threatened
    say:
      en: If it were Pip’s turn, which of your holes could Pip capture? Tap it.
      es: Si le tocara a Pip, ¿cuál de tus hoyos podría capturar? Tócalo.
      fr: Si c’était à Pip, lequel de tes trous pourrait-il capturer ? Touche-le.
      sw: Ingekuwa zamu ya Pip, angeweza kula gololi za shimo lako lipi? Liguse.
      ar: لو كان الدور دور بيب، فأي حفرة عندك يستطيع أن يأسر ما فيها؟ المسها.
    then:
      en: Pip’s three marbles end just across from it.
      es: Las tres canicas de Pip llegan justo enfrente.
      fr: Les trois billes de Pip finissent juste en face.
      sw: Gololi tatu za Pip zinaishia mkabala nalo.
      ar: بليات بيب الثلاث تنتهي في الحفرة المقابلة لها.
    claims: {answer: 0}
  - id: move-away
    position: 3,0,0,1,0,4,6,0,0,3,0,0,0,6:S
    goal: defend
    say:
      en: Make a move so that Pip can capture none of your marbles.
      es: Haz una jugada para que Pip no pueda capturar ninguna canica tuya.
      fr: Joue un coup pour que Pip ne puisse capturer aucune de tes billes.
      sw: Cheza mwendo ili Pip asiweze kula gololi yako yoyote.
      ar: العب نقلة لا يستطيع بيب بعدها أن يأسر شيئًا من بلياتك.
    then:
      en: You moved your marbles out of danger.
      es: Pusiste tus canicas a salvo.
      fr: Tu as mis tes billes à l’abri.
      sw: Umetoa gololi zako hatarini.
      ar: أبعدت بلياتك عن الخطر.
    claims: {first: 1}
  - id: spot-another
    position: 2,0,0,1,7,3,5,1,0,2,1,0,1,5:S
    goal: threatened
    say:
      en: Look for Pip’s empty holes. Which of your holes is in danger?
      es: Busca los hoyos vacíos de Pip. ¿Cuál de tus hoyos está en peligro?
      fr: Cherche les trous vides de Pip. Lequel de tes trous est en danger ?
      sw: Tafuta mashimo matupu ya Pip. Shimo lako lipi liko hatarini?
      ar: ابحث عن حفر بيب الفارغة. أي حفرة عندك في خطر؟
    then:
      en: Seven marbles! Pip is one step from the empty hole.
      es: ¡Siete canicas! Pip está a un paso del hoyo vacío.
      fr: Sept billes ! Pip est à un pas du trou vide.
      sw: Gololi saba! Pip amebakiza kituo kimoja kufika shimo tupu.
      ar: سبع بليات! بيب على بعد خطوة من الحفرة الفارغة.
    claims: {answer: 4}
  - id: block
    position: 2,0,0,1,7,3,5,1,0,2,1,0,1,5:S
    goal: defend
    say:
      en: Drop a marble in Pip’s empty hole, and leave Pip no way to capture.
      es: Deja una canica en el hoyo vacío de Pip, sin dejarle ninguna captura.
      fr: Pose une bille dans le trou vide de Pip, et ne lui laisse aucune capture.
      sw: Weka gololi kwenye shimo tupu la Pip, usimwachie njia yoyote ya kula.
      ar: ضع بلية في حفرة بيب الفارغة، ولا تترك له طريقًا إلى الأسر.
    then:
      en: That hole is not empty now, so Pip cannot capture by landing in it.
      es: Ese hoyo ya no está vacío, así que Pip no captura si cae ahí.
      fr: Ce trou n’est plus vide, alors Pip ne capture rien en y finissant.
      sw: Shimo hilo si tupu tena, kwa hiyo Pip hawezi kula akiishia humo.
      ar: لم تعد تلك الحفرة فارغة، فلن يأسر بيب إذا انتهى فيها.
    claims: {first: 6}
  - id: two-moves
    replaces: extra-turn-first
    position: 2,1,4,0,0,2,6,1,5,1,0,1,2,6:S
    goal: defend
    say:
      en: This time you need two moves. Leave none of your marbles for Pip to capture.
      es: Esta vez necesitas dos jugadas. No dejes que Pip capture ninguna canica tuya.
      fr: Cette fois, il faut deux coups. Ne laisse aucune de tes billes à capturer.
      sw: Mara hii unahitaji miendo miwili. Usimwachie Pip gololi yako yoyote ya kula.
      ar: تحتاج هذه المرة إلى نقلتين. لا تترك لبيب شيئًا يأسره من بلياتك.
    then:
      en: An extra turn gave you time to make everything safe.
      es: El turno extra te dio tiempo para poner todo a salvo.
      fr: Un tour en plus t’a laissé le temps de tout mettre à l’abri.
      sw: Zamu ya ziada imekupa muda wa kulinda gololi zote.
      ar: أعطاك الدور الإضافي وقتًا لتحمي كل شيء.
    claims: {first: 3}
