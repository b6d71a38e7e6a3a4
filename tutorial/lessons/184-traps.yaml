id: traps
rules: marble
icon: trap
unit: strategy
title:
  en: Set a trap
  es: Prepara una trampa
  fr: Tends un piège
  sw: Tega mtego
  ar: اِنْصِبْ فَخًّا
steps:
  - id: empty-it
    replaces: get-ready
    position: 0,1,1,1,1,3,5,1,1,5,0,0,2,5:S
    goal: watch
    moves: 4
    glow: [9]
    say:
      en: Pip has five in the glowing hole. Watch how you empty the hole across from them.
      es: Pip tiene cinco en el hoyo que brilla. Mira cómo vacías el de enfrente.
      fr: "Pip en a cinq dans le trou qui brille. Regarde : tu vides le trou d’en face."
      sw: Pip ana tano kwenye shimo linalong’aa. Tazama unavyoacha tupu lililo mkabala nalo.
      ar: عند بيب خمس في الحفرة المضيئة. شاهد كيف تُفرغ الحفرة المقابلة لها.
    then:
      en: Your hole is empty now. Next you need a marble to land in it.
      es: Tu hoyo ya está vacío. Ahora necesitas que una canica caiga ahí.
      fr: Ton trou est vide. Il faut maintenant qu’une bille y finisse.
      sw: Sasa shimo lako ni tupu. Kilichobaki ni gololi kuangukia humo.
      ar: حفرتك فارغة الآن. بقي أن تقع فيها آخر بلية من نقلة لك.
    claims: {captured: 0}
  - id: ready
    position: 1,3,5,0,0,0,6,3,0,0,2,0,0,6:S
    goal: threaten
    say:
      en: Get ready to capture Pip’s marbles on your next turn. Find the move.
      es: Prepárate para capturar canicas de Pip en tu próximo turno. Busca la jugada.
      fr: Prépare-toi à capturer des billes de Pip au prochain tour. Trouve le coup.
      sw: Jiandae kula gololi za Pip zamu ijayo. Tafuta mwendo huo.
      ar: استعدّ لأسر بليات بيب في دورك القادم. ابحث عن النقلة.
    then:
      en: Now four marbles can reach the empty hole across from Pip’s three.
      es: Ahora cuatro canicas pueden llegar al hoyo vacío, enfrente de las tres de Pip.
      fr: Maintenant, quatre billes peuvent finir dans le trou vide, face aux trois de Pip.
      sw: Sasa gololi nne zinaweza kufika shimo tupu lililo mkabala na tatu za Pip.
      ar: الآن تستطيع أربع بليات أن تصل إلى الحفرة الفارغة المقابلة لبليات بيب الثلاث.
    claims: {first: 1}
  - id: spring
    position: 0,4,5,0,0,0,6,3,0,0,0,1,1,6:S
    goal: capture
    say:
      en: Pip’s three marbles are still there. Spring your trap!
      es: Las tres canicas de Pip siguen ahí. ¡Activa tu trampa!
      fr: Les trois billes de Pip sont toujours là. Referme ton piège !
      sw: Gololi tatu za Pip bado ziko pale. Fyatua mtego wako!
      ar: ما زالت بليات بيب الثلاث في مكانها. أطبق الفخ!
    then:
      en: A capture that you planned one turn ahead.
      es: Planeaste esta captura un turno antes.
      fr: Une capture prévue un tour à l’avance.
      sw: Umekula kama ulivyopanga zamu iliyopita.
      ar: هذا أسر خطّطت له في الدور السابق.
    claims: {first: 2}
  - id: empty-to-capture
    replaces: bait
    position: 0,1,1,1,4,0,6,0,3,0,0,0,1,6:S
    goal: threaten
    say:
      en: Emptying a hole can get a capture of Pip’s marbles ready too. Find the move.
      es: Vaciar un hoyo también puede preparar una captura de canicas de Pip. Busca la jugada.
      fr: Vider un trou peut aussi préparer une capture des billes de Pip. Trouve le coup.
      sw: Kuacha shimo tupu pia kunaweza kukuandalia kula gololi za Pip. Tafuta mwendo huo.
      ar: إفراغ حفرة قد يمهّد لأسر بليات بيب أيضًا. ابحث عن النقلة.
    then:
      en: Your empty hole is across from Pip’s marbles, with one just behind it.
      es: Tu hoyo vacío está enfrente de las canicas de Pip, y tienes una justo detrás.
      fr: Ton trou vide est face aux billes de Pip, avec une bille juste derrière.
      sw: Shimo lako tupu liko mkabala na gololi za Pip, na kuna gololi moja nyuma yake.
      ar: حفرتك الفارغة تقابل بليات بيب، وخلفها مباشرة بلية واحدة.
    claims: {first: 5}
  - id: no-escape
    replaces: no-way-out
    position: 1,4,3,1,1,4,6,0,0,2,1,0,0,6:S
    goal: trap
    say:
      en: A real trap works whatever Pip does. Find the move that Pip cannot escape.
      es: Una buena trampa funciona haga lo que haga Pip. Busca la jugada que no le deja escapar.
      fr: Un vrai piège marche quoi que fasse Pip. Trouve le coup sans issue pour lui.
      sw: Mtego wa kweli hunasa hata Pip afanye nini. Tafuta mwendo asioweza kuukwepa.
      ar: الفخ الحقيقي ينجح مهما فعل بيب. ابحث عن النقلة التي لا مهرب له منها.
    then:
      en: Whatever Pip plays, you have a capture.
      es: Juegue lo que juegue Pip, tienes una captura.
      fr: Quoi que Pip joue, tu as une capture.
      sw: Hata Pip acheze vipi, una cha kula.
      ar: مهما لعب بيب، تستطيع أن تأسر.
    claims: {first: 2}
  - id: two-threats
    replaces: two-ways
    position: 3,1,0,7,0,0,6,1,2,5,0,0,0,6:S
    goal: trap
    say:
      en: One more. Leave Pip no way out.
      es: Una más. Deja a Pip sin salida.
      fr: Encore un. Ne laisse aucune issue à Pip.
      sw: Mtego mmoja zaidi. Usimwachie Pip pa kutokea.
      ar: مرة أخرى. لا تترك لبيب مخرجًا.
    then:
      en: Pip cannot stop every capture at once.
      es: Pip no puede evitar todas las capturas a la vez.
      fr: Pip ne peut pas empêcher toutes les captures à la fois.
      sw: Pip hawezi kuzuia njia zote za kula kwa pamoja.
      ar: لا يستطيع بيب أن يمنع كل فرص الأسر معًا.
    claims: {first: 4}
