id: opening
rules: marble
icon: hint
unit: strategy
title:
  en: The best first move
  es: La mejor jugada inicial
  fr: Le meilleur premier coup
  sw: Mwendo bora wa kwanza
  ar: أَفْضَلُ نَقْلَةٍ لِلْبِدَايَةِ
steps:
  - id: tempting
    goal: extra-turn
    say:
      en: Many players start with the extra turn. Tap it.
      es: Mucha gente empieza con el turno extra. Toca ese hoyo.
      fr: Beaucoup de joueurs commencent par le coup qui fait rejouer. Touche-le.
      sw: Wachezaji wengi huanza na shimo la zamu ya ziada. Liguse.
      ar: يبدأ لاعبون كثيرون بنقلة الدور الإضافي. المس حفرتها.
    then:
      en: It feels good. But if both play perfectly from here, Pip wins by 2.
      es: Da gusto. Pero si desde aquí nadie se equivoca, Pip gana por 2.
      fr: Ça fait plaisir. Mais si chacun joue ensuite sans faute, Pip gagne de 2.
      sw: Inafurahisha. Lakini nyote mkicheza bila kosa kuanzia hapa, Pip atakuzidi kwa 2.
      ar: تبدو جيدة. لكن إذا لعب كلاكما من هنا بلا خطأ، فاز بيب بفارق بليتين.
    claims: {value: -2}
  - id: what-it-brings
    position: 3,3,3,0,4,4,1,3,3,3,3,3,3,0:S
    goal: biggest-capture
    say:
      en: It even gives you a capture. Find it.
      es: Hasta te da una captura. Búscala.
      fr: Il t’offre même une capture. Trouve-la.
      sw: Tena unapata nafasi ya kula. Itafute.
      ar: بل إنها تتيح لك أسرًا. ابحث عنه.
    then:
      en: "{n} marbles, and no move here is better. But Pip can still win."
      es: "{n} canicas, y aquí no hay mejor jugada. Pero Pip todavía puede ganar."
      fr: "{n} billes, et aucun coup n’est meilleur ici. Mais Pip peut encore gagner."
      sw: Gololi {n}, na hapa hakuna mwendo bora zaidi. Lakini bado Pip anaweza kushinda.
      ar: "{n} بليات، ولا نقلة أفضل منها هنا. لكن بيب ما زال يستطيع الفوز."
    claims: {value: -2}
  - id: the-best
    goal: watch
    moves: 5
    say:
      en: A computer has solved this game. Watch the only first move that is sure to win.
      es: Una computadora resolvió este juego. Mira la única jugada inicial que gana seguro.
      fr: Un ordinateur a résolu ce jeu. Regarde le seul premier coup sûr de gagner.
      sw: Kompyuta imeutatua mchezo huu. Tazama mwendo pekee wa kwanza wenye ushindi wa hakika.
      ar: حلّ الحاسوب هذه اللعبة. شاهد نقلة البداية الوحيدة التي تضمن الفوز.
    then:
      en: No extra turn and no capture. But perfect play now wins by 2.
      es: Sin turno extra y sin captura. Pero ahora, si nadie se equivoca, ganas por 2.
      fr: Ni tour en plus, ni capture. Mais en jouant sans faute, tu gagnes de 2.
      sw: Hakuna zamu ya ziada wala kula. Lakini sasa ukicheza bila kosa, utamzidi Pip kwa 2.
      ar: بلا دور إضافي وبلا أسر. لكن اللعب بلا خطأ يفوز الآن بفارق بليتين.
    claims: {value: 2, winning-moves: 1, next-turn: 1, captured: 0}
  - id: why
    position: 3,3,3,3,0,4,1,4,3,3,3,3,3,0:S
    goal: extra-turn-pits
    say:
      en: Look at the board after that move. How many of your holes can go again?
      es: Mira el tablero después de esa jugada. ¿Cuántos de tus hoyos dan un turno extra?
      fr: Regarde le plateau après ce coup. Combien de tes trous font rejouer ?
      sw: Angalia ubao baada ya mwendo huo. Mashimo yako mangapi yanakupa zamu ya ziada?
      ar: انظر إلى اللوح بعد تلك النقلة. كم حفرة عندك تعطيك دورًا إضافيًا؟
    then:
      en: One. The extra turn is still there, saved for later.
      es: Uno. El turno extra sigue ahí, guardado para después.
      fr: Un seul. Le tour en plus est toujours là, gardé pour plus tard.
      sw: Moja. Zamu ya ziada bado ipo, ni akiba ya baadaye.
      ar: واحدة. ما زال الدور الإضافي محفوظًا لوقت لاحق.
    claims: {answer: 1}
  - id: resist
    position: 0,0,4,1,0,3,11,0,1,0,1,1,0,14:S
    goal: winning-line
    say:
      en: Here too the extra turn is tempting, and does not win. Find what does.
      es: Aquí también dan ganas de jugar el turno extra, pero no gana. Busca la jugada que sí.
      fr: Ici aussi, le tour en plus est tentant, mais ne gagne pas. Trouve ce qui gagne.
      sw: Hapa pia zamu ya ziada inavutia, lakini haileti ushindi. Tafuta mwendo wa kushinda.
      ar: الدور الإضافي يغريك هنا أيضًا، لكنه لا يفوز. ابحث عن النقلة الفائزة.
    then:
      en: Look past the shiny move.
      es: No te quedes con la jugada más llamativa.
      fr: Méfie-toi du coup qui fait envie.
      sw: Si kila kinachong’aa ni dhahabu. Angalia mbele zaidi.
      ar: لا تخدعك النقلة البرّاقة.
    claims: {winning-extra-turns: 0, extra-turns: 1}
  - id: resist-again
    position: 1,2,0,0,0,1,15,0,2,0,0,0,4,11:S
    goal: winning-line
    say:
      en: Once more. Think before you take the extra turn.
      es: Otra vez. Piensa antes de jugar el turno extra.
      fr: Encore une fois. Réfléchis avant de prendre le tour en plus.
      sw: Mara moja tena. Fikiri kabla ya kuchukua zamu ya ziada.
      ar: مرة أخرى. فكّر قبل أن تأخذ الدور الإضافي.
    then:
      en: Ask what happens next, not just what you get now.
      es: Pregúntate qué pasa después, no solo qué ganas ahora.
      fr: Pense à la suite, pas seulement à ce que tu gagnes tout de suite.
      sw: Jiulize kitakachofuata, si unachopata sasa tu.
      ar: اسأل عمّا سيحدث بعد ذلك، لا عمّا تكسبه الآن فقط.
    claims: {winning-extra-turns: 0, extra-turns: 1}
