id: avalanche-steer
rules: avalanche
icon: compass
unit: strategy
title:
  en: Steer to your store
  es: Rumbo a tu almacén
  fr: Vise ton grenier
  sw: Elekeza hadi ghalani
  ar: وَجِّهِ النَّقْلَةَ إِلَى مَخْزَنِكَ
steps:
  - from: bao-steer/stepping-stone
  - from: bao-steer/one-stone
    position: 0,2,0,2,0,2,18,2,0,3,0,0,3,16:S
  - from: bao-steer/two-stones
    position: 1,1,1,0,1,5,19,0,1,1,0,1,3,14:S
  - id: twice
    position: 0,0,2,2,8,2,17,0,1,0,0,0,3,13:S
    goal: own-score
    moves: 5
    say:
      en: A relay can come round to your store again. How many will it hold after this move?
      es: Un relevo puede volver a pasar por tu almacén. ¿Cuántas tendrá tras esta jugada?
      fr: Un relais peut revenir à ton grenier. Combien en aura-t-il après ce coup ?
      sw: Mwendelezo unaweza kurudi ghalani mwako tena. Litakuwa na ngapi baada ya mwendo huu?
      ar: قد يدور التتابع ويعود إلى مخزنك. كم يصير فيه بعد هذه النقلة؟
    then:
      en: Two more, from one move. And you go again!
      es: Dos más con una sola jugada. ¡Y juegas otra vez!
      fr: Deux de plus, en un seul coup. Et tu rejoues !
      sw: Mbili zaidi kwa mwendo mmoja. Na unacheza tena!
      ar: زادت بذرتان بنقلة واحدة. وتلعب مرة أخرى!
    claims: {answer: 19, next-turn: 0}
  - id: round-to-it
    position: 0,1,0,2,4,2,14,0,2,1,1,4,1,16:S
    goal: extra-turn
    say:
      en: Pip’s pits can be stepping stones too. Ride right round to your store.
      es: Los hoyos de Pip también sirven de trampolín. Da toda la vuelta hasta tu almacén.
      fr: Les trous de Pip sont aussi des tremplins. Fais tout le tour jusqu’à ton grenier.
      sw: Mashimo ya Pip yanaweza kuwa madaraja pia. Zunguka ubao wote hadi ghala lako.
      ar: حفر بيب قد تكون جسورًا أيضًا. دُر حول اللوح حتى تنتهي في مخزنك.
    then:
      en: Three relays, two seeds in your store, and an extra turn.
      es: Tres relevos, dos semillas en tu almacén y un turno extra.
      fr: Trois relais, deux graines dans ton grenier, et un tour en plus.
      sw: Miendelezo mitatu, mbegu mbili ghalani, na zamu ya ziada.
      ar: ثلاثة تتابعات، وبذرتان في مخزنك، ودور إضافي.
    claims: {solutions: 1, relays: 3, skips: 1, own-score: 16}
  - id: no-extra-turn
    position: 4,0,2,4,0,0,18,2,0,1,2,0,1,14:S
    goal: bank
    say:
      en: No move goes again here. So go for the longest ride, and get {n} seeds.
      es: Aquí ninguna jugada da un turno extra. Busca el viaje más largo y consigue {n} semillas.
      fr: Ici, aucun coup ne fait rejouer. Choisis le plus long, et gagne {n} graines.
      sw: Hapa hakuna zamu ya ziada. Basi tafuta safari ndefu zaidi, upate mbegu {n}.
      ar: لا نقلة هنا تعطيك دورًا إضافيًا. فاختر أطول رحلة، واكسب بذرتين.
    then:
      en: Each time you pass your store, you score one more.
      es: Cada vez que pasas por tu almacén, sumas una más.
      fr: Chaque fois que tu passes par ton grenier, tu en marques une de plus.
      sw: Kila unapopita ghala lako, unapata moja zaidi.
      ar: كلما مررت بمخزنك كسبت بذرة أخرى.
    claims: {extra-turns: 0, solutions: 1, relays: 4}
