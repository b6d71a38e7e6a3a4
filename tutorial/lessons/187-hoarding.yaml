id: hoarding
rules: marble
icon: hoard
unit: strategy
title:
  en: Keep your marbles
  es: Quédate con tus canicas
  fr: Garde tes billes
  sw: Tunza gololi zako
  ar: اِحْتَفِظْ بِبِلْيَاتِكَ
steps:
  - id: pip-runs-out
    position: 2,3,1,2,0,0,8,0,0,0,0,0,1,12:S
    goal: watch
    moves: 16
    say:
      en: You are behind, but Pip is nearly out. Watch a move that gives Pip nothing.
      es: Vas perdiendo, pero a Pip casi no le quedan. Mira una jugada que no le da nada.
      fr: "Tu as du retard, mais Pip n’a presque plus rien. Regarde : ce coup ne lui donne rien."
      sw: Uko nyuma, lakini Pip anakaribia kumaliza. Tazama mwendo usiompa Pip kitu.
      ar: أنت متأخر، لكن جانب بيب يكاد يفرغ. شاهد نقلة لا تعطيه شيئًا.
    then:
      en: Pip ran out, and your whole side was yours. You win!
      es: Pip se quedó sin canicas y te llevaste todas las de tu lado. ¡Ganaste!
      fr: Pip n’avait plus rien, et tout ton côté était à toi. Tu gagnes !
      sw: Pip amemaliza, na zote za upande wako zimekuwa zako. Umeshinda!
      ar: فرغ جانب بيب، فصار لك كل ما في جانبك. لقد فزت!
    claims: {winner: 0, own-sweep: 1}
  - id: stays-home
    position: 2,1,2,1,1,4,8,0,0,0,0,0,1,9:S
    goal: landing
    moves: 6
    say:
      en: Would this move give Pip marbles? Tap where its last marble lands.
      es: ¿Esta jugada le daría canicas a Pip? Toca donde cae la última.
      fr: Ce coup donnerait-il des billes à Pip ? Touche là où tombe la dernière.
      sw: Je, mwendo huu ungempa Pip gololi? Gusa mahali gololi ya mwisho itakapoangukia.
      ar: هل تصل بهذه النقلة بليات إلى بيب؟ المس مكان وقوع آخر بلية.
    then:
      en: It gives Pip three marbles, and more moves to make.
      es: Le da a Pip tres canicas, y con ellas, más jugadas.
      fr: Il donne trois billes à Pip, et d’autres coups à jouer.
      sw: Unampa Pip gololi tatu, na miendo zaidi ya kucheza.
      ar: إنها تعطي بيب ثلاث بليات، ونقلات أخرى يلعبها.
    claims: {answer: 9}
  - id: give-nothing
    position: 0,0,0,3,1,3,13,0,0,0,0,0,2,14:S
    goal: winning-line
    say:
      en: Only one move wins. Keep your marbles on your side.
      es: Solo una jugada gana. Mantén tus canicas en tu lado.
      fr: Un seul coup gagne. Garde tes billes de ton côté.
      sw: Mwendo mmoja tu unaleta ushindi. Bakiza gololi zako upande wako.
      ar: نقلة واحدة فقط تفوز. أبقِ بلياتك في جانبك.
    then:
      en: Pip had to give you a marble, and then ran out.
      es: Pip tuvo que darte una canica y luego se quedó sin ninguna.
      fr: Pip a dû te donner une bille, puis il n’en avait plus.
      sw: Ilimbidi Pip akupe gololi moja, kisha akamaliza.
      ar: اضطر بيب إلى أن يعطيك بلية، ثم فرغ جانبه.
    claims: {solutions: 1, first: 5}
  - id: starve
    position: 1,3,1,2,1,3,9,0,0,0,1,0,0,15:S
    goal: winning-line
    say:
      en: Pip has one marble left. Win the game.
      es: A Pip le queda una canica. Gana la partida.
      fr: Il reste une bille à Pip. Gagne la partie.
      sw: Pip amebaki na gololi moja. Shinda mchezo huu.
      ar: بقيت عند بيب بلية واحدة. فُز بالمباراة.
    then:
      en: You were six behind, and the sweep won it.
      es: Ibas perdiendo por seis y ganaste gracias a la barrida.
      fr: Tu avais six de retard, et tu as gagné en ramassant le reste.
      sw: Ulikuwa nyuma kwa sita, ukashinda kwa kuzoa.
      ar: كنت متأخرًا بست، ففزت بجمع الباقي.
    claims: {own-sweep: 1}
  - id: small-steps
    position: 3,1,2,2,0,0,11,0,0,0,1,0,1,15:S
    goal: winning-line
    say:
      en: Small moves use up Pip’s turns. Win from here.
      es: Con jugadas cortas, Pip gasta sus turnos. Gana desde aquí.
      fr: Les petits coups usent les tours de Pip. Gagne à partir d’ici.
      sw: Miendo mifupi humfanya Pip aishiwe na zamu. Shinda kutoka hapa.
      ar: النقلات الصغيرة تستنفد أدوار بيب. أكمل من هنا وفُز.
    then:
      en: With no marbles, Pip has no moves. That is called starving.
      es: Sin canicas, Pip no tiene jugadas. Eso se llama dejar sin comida.
      fr: Sans billes, Pip ne peut plus jouer. Ça s’appelle affamer.
      sw: Bila gololi, Pip hana cha kucheza. Huko kunaitwa kumnyima.
      ar: لا بليات عند بيب، فلا نقلات له. هذا هو التجويع.
    claims: {own-sweep: 1}
  - id: wait
    position: 1,1,0,0,3,3,12,2,0,1,0,0,0,13:S
    goal: winning-line
    say:
      en: Take your time, and win.
      es: Tómate tu tiempo y gana.
      fr: Prends ton temps, et gagne.
      sw: Usiwe na haraka. Cheza ushinde.
      ar: تمهّل، وفُز.
    then:
      en: Marbles that stay on your side count at the end.
      es: Las canicas que se quedan en tu lado cuentan al final.
      fr: Les billes qui restent de ton côté comptent à la fin.
      sw: Gololi zinazobaki upande wako huhesabiwa mwishoni.
      ar: البليات التي تبقى في جانبك تُحسب لك في النهاية.
    claims: {own-sweep: 1}
