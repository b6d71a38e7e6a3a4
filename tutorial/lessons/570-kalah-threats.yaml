id: kalah-threats
rules: kalah
icon: shield
unit: strategy
title:
  en: Watch the empty pits
  es: Vigila los hoyos vacíos
  fr: Surveille les trous vides
  sw: Chunga mashimo matupu
  ar: رَاقِبِ الْحُفَرَ الْفَارِغَةَ
steps:
  - from: threats/pip-captures
  - id: spot-it
    position: 1,0,2,5,1,0,19,1,1,0,4,0,0,14:S
    goal: threatened
    say:
      en: Look for Pip’s empty pits. Which of your pits could Pip capture?
      es: Busca los hoyos vacíos de Pip. ¿Cuál de tus hoyos podría capturar?
      fr: Cherche les trous vides de Pip. Lequel de tes trous pourrait-il capturer ?
      sw: Tafuta mashimo matupu ya Pip. Angeweza kula mbegu za shimo lako lipi?
      ar: ابحث عن حفر بيب الفارغة. أي حفرة عندك يستطيع بيب أن يأسر ما فيها؟
    then:
      en: Five seeds! Pip is one step from the empty pit across.
      es: ¡Cinco semillas! Pip está a un paso del hoyo vacío de enfrente.
      fr: Cinq graines ! Pip est à un pas du trou vide d’en face.
      sw: Mbegu tano! Pip amebakiza kituo kimoja kufika shimo tupu lililo mkabala.
      ar: خمس بذور! بيب على بعد خطوة من الحفرة الفارغة المقابلة.
    claims: {answer: 3}
  - from: threats/move-away
    position: 1,0,2,5,1,0,19,1,1,0,4,0,0,14:S
    claims: {first: 4}
  - from: threats/block
    position: 0,2,3,0,8,2,14,1,0,1,2,0,0,15:S
  - id: empty-is-safe
    position: 1,1,0,0,5,2,19,0,0,1,0,0,3,16:S
    goal: defend
    say:
      en: In Kalah, Pip gets nothing across from an empty pit. Find the move that stays safe.
      es: En Kalah, Pip no gana nada enfrente de un hoyo vacío. Busca la jugada segura.
      fr: Au Kalah, Pip ne gagne rien face à un trou vide. Trouve le coup sans danger.
      sw: Katika Kalah, Pip hapati kitu mkabala na shimo tupu. Tafuta mwendo ulio salama.
      ar: في كالاه، لا يكسب بيب شيئًا مقابل حفرة فارغة. ابحث عن النقلة الآمنة.
    then:
      en: A small move, and Pip has nothing to capture.
      es: Una jugada corta, y Pip no tiene nada que capturar.
      fr: Un petit coup, et Pip n’a rien à capturer.
      sw: Mwendo mfupi tu, na Pip hana cha kula.
      ar: نقلة صغيرة، ولم يبقَ لبيب شيء يأسره.
    claims: {threats: 0, solutions: 1, drops: 1}
  - from: traps/no-escape
    position: 0,0,2,1,3,3,20,4,0,0,0,0,0,15:S
    claims: {first: 5}
