id: avalanche-chains
rules: avalanche
icon: chain
unit: strategy
title:
  en: Keep it rolling
  es: Que no pare
  fr: Ça roule toujours
  sw: Usiache kuendelea
  ar: وَاصِلْ وَلَا تَتَوَقَّفْ
steps:
  - id: refill
    position: 3,1,3,0,3,0,17,2,2,0,0,2,2,13:S
    goal: watch
    moves: 26
    glow: [5]
    say:
      en: A relay to your store drops a seed in your last pit on the way. Watch it.
      es: Un relevo hacia tu almacén deja una semilla en tu último hoyo al pasar. Míralo.
      fr: En allant à ton grenier, un relais pose une graine dans ton dernier trou. Regarde.
      sw: Mwendelezo wa kwenda ghalani huweka mbegu kwenye shimo lako la mwisho. Litazame.
      ar: التتابع المتجه إلى مخزنك يضع في طريقه بذرة في حفرتك الأخيرة. راقبها.
    then:
      en: One extra turn made another!
      es: ¡Un turno extra trajo otro!
      fr: Un tour en plus en a donné un autre !
      sw: Zamu moja ya ziada imezaa nyingine!
      ar: دور إضافي صنع دورًا آخر!
    claims: {next-turn: 0, drops: 1}
  - id: two
    position: 1,0,0,1,1,0,14,0,0,0,1,8,0,22:S
    goal: chain
    say:
      en: Now you. Start with a relay, and earn {n} extra turns.
      es: Ahora tú. Empieza con un relevo y consigue {n} turnos extra.
      fr: À toi. Commence par un relais, et gagne {n} tours en plus.
      sw: Sasa wewe. Anza na mwendelezo, upate zamu {n} za ziada.
      ar: الآن دورك. ابدأ بتتابع، واكسب دورين إضافيين.
    then:
      en: The relay filled your last pit for you.
      es: El relevo te llenó el último hoyo.
      fr: Le relais a rempli ton dernier trou pour toi.
      sw: Mwendelezo umekujazia shimo lako la mwisho.
      ar: وضع لك التتابع بذرة في حفرتك الأخيرة.
    claims: {first: 4, drops: 1}
  - id: clear-the-last
    position: 4,2,0,2,0,0,21,0,2,0,0,1,0,16:S
    goal: chain
    say:
      en: Play your last pit whenever it has just one seed. Earn {n} extra turns.
      es: Juega tu último hoyo siempre que tenga una sola semilla. Consigue {n} turnos extra.
      fr: Joue ton dernier trou dès qu’il a une seule graine. Gagne {n} tours en plus.
      sw: Cheza shimo lako la mwisho kila likiwa na mbegu moja tu. Pata zamu {n} za ziada.
      ar: العب حفرتك الأخيرة كلما كانت فيها بذرة واحدة فقط. اكسب {n} أدوار إضافية.
    then:
      en: Relay, last pit, relay, last pit.
      es: Relevo, último hoyo, relevo, último hoyo.
      fr: Relais, dernier trou, relais, dernier trou.
      sw: Mwendelezo, shimo la mwisho, mwendelezo, shimo la mwisho.
      ar: تتابع، فالحفرة الأخيرة، فتتابع، فالحفرة الأخيرة.
    claims: {first: 2, drops: 1}
  - id: new-stones
    position: 3,1,1,1,1,4,18,0,0,0,0,0,1,18:S
    goal: chain
    say:
      en: Each relay leaves new stepping stones behind it. Earn {n} extra turns.
      es: Cada relevo deja trampolines nuevos a su paso. Consigue {n} turnos extra.
      fr: Chaque relais laisse de nouveaux tremplins derrière lui. Gagne {n} tours en plus.
      sw: Kila mwendelezo huacha madaraja mapya nyuma yake. Pata zamu {n} za ziada.
      ar: كل تتابع يترك وراءه جسورًا جديدة. اكسب {n} أدوار إضافية.
    then:
      en: Look at the board again after every move.
      es: Vuelve a mirar el tablero después de cada jugada.
      fr: Regarde bien le plateau après chaque coup.
      sw: Angalia ubao tena baada ya kila mwendo.
      ar: انظر إلى اللوح من جديد بعد كل نقلة.
    claims: {first: 2}
  - id: not-the-nearest
    position: 1,2,2,1,1,0,18,0,1,0,4,0,0,18:S
    goal: chain
    say:
      en: With relays, the nearest extra turn is not always first. Earn {n} in a row.
      es: Con relevos, el turno extra más cercano no siempre va primero. Consigue {n} seguidos.
      fr: Avec les relais, ne commence pas toujours au plus près. Rejoue {n} fois de suite.
      sw: Kukiwa na miendelezo, si lazima uanze na zamu ya ziada iliyo karibu. Pata {n} mfululizo.
      ar: مع التتابع، لا نبدأ دائمًا بأقرب دور إضافي. اكسب {n} أدوار متتالية.
    then:
      en: The nearest one would have used up your stepping stones.
      es: El más cercano habría gastado tus trampolines.
      fr: Le tour en plus le plus proche aurait usé tes tremplins.
      sw: Ile ya karibu ingemaliza madaraja yako.
      ar: لو بدأت بالأقرب لضاعت جسورك.
    claims: {first: 3}
