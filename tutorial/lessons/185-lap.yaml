id: lap
rules: marble
icon: lap
unit: strategy
title:
  en: The lap capture
  es: Da la vuelta y captura
  fr: Fais le tour et capture
  sw: Kula kwa kuzunguka
  ar: الْأَسْرُ بَعْدَ لَفَّةٍ
steps:
  - id: round-the-back
    position: 0,1,2,0,1,8,4,1,0,1,2,1,3,4:S
    goal: watch
    moves: 6
    say:
      en: A full hole can come right round to your side again. Watch!
      es: Con un hoyo bien lleno puedes dar la vuelta y volver a tu lado. ¡Mira!
      fr: Un trou bien rempli peut faire le tour et revenir de ton côté. Regarde !
      sw: Gololi za shimo lililojaa zinaweza kuzunguka hadi upande wako tena. Tazama!
      ar: بليات الحفرة الممتلئة قد تدور حتى تعود إلى جانبك. شاهد!
    then:
      en: It landed in your empty hole, and took the marbles across.
      es: La última cayó en tu hoyo vacío y capturó las canicas de enfrente.
      fr: Il a fini dans ton trou vide, et il a pris les billes d’en face.
      sw: Ya mwisho imeangukia shimo lako tupu, ukala gololi zilizo mkabala.
      ar: وقعت الأخيرة في حفرتك الفارغة، وأسرت البليات المقابلة.
    claims: {skips: 1, captured: 5}
  - id: where
    position: 1,0,2,1,0,9,4,1,2,1,0,2,1,4:S
    goal: landing
    moves: 6
    say:
      en: Nine marbles go round. Jump Pip’s large hole! Where is the last one?
      es: Nueve canicas dan la vuelta. ¡Sáltate el hoyo grande de Pip! ¿Dónde cae la última?
      fr: Neuf billes font le tour. Saute le grand trou de Pip ! Où va la dernière ?
      sw: Gololi tisa zinazunguka. Ruka shimo kubwa la Pip! Ya mwisho itaangukia wapi?
      ar: تسع بليات ستدور. اقفز فوق حفرة بيب الكبيرة! أين تقع الأخيرة؟
    then:
      en: One for you, six for Pip’s row, and two more.
      es: Una para ti, seis para la fila de Pip y dos más.
      fr: Une pour toi, six pour la rangée de Pip, et encore deux.
      sw: Moja yako, sita kwenye safu ya Pip, na mbili zaidi.
      ar: واحدة لك، وست لصف بيب، ثم اثنتان.
    claims: {answer: 1}
  - id: never-empty
    position: 0,2,1,0,9,1,4,1,2,1,2,1,0,4:S
    goal: captured
    moves: 5
    say:
      en: You will land across from an empty hole. But you pass it! How many do you capture?
      es: Vas a caer enfrente de un hoyo vacío. ¡Pero antes pasas por él! ¿Cuántas capturas?
      fr: Tu vas finir face à un trou vide. Mais tu y passes ! Combien en captures-tu ?
      sw: Utaishia mkabala na shimo tupu. Lakini utapitia humo kwanza! Utakula ngapi?
      ar: ستنتهي مقابل حفرة فارغة. لكنك تمرّ بها في طريقك! كم بلية تأسر؟
    then:
      en: Two. Going round drops one in each of Pip’s holes first.
      es: Dos. Al dar la vuelta, primero dejas una en cada hoyo de Pip.
      fr: Deux. En faisant le tour, tu en poses d’abord une dans chaque trou de Pip.
      sw: Mbili. Ukizunguka, kwanza unaweka moja katika kila shimo la Pip.
      ar: اثنتين. فأنت تضع أولًا بلية في كل حفرة من صف بيب.
    claims: {answer: 2, skips: 1}
  - id: find-the-lap
    replaces: find-it
    position: 1,2,0,1,3,10,4,1,0,1,4,2,1,4:S
    goal: biggest-capture
    say:
      en: Find the move that captures {n}.
      es: Busca la jugada que captura {n}.
      fr: Trouve le coup qui en capture {n}.
      sw: Tafuta mwendo wa kula gololi {n}.
      ar: ابحث عن النقلة التي تأسر {n} بليات.
    then:
      en: Round the board, and into your empty hole.
      es: Diste la vuelta al tablero y caíste en tu hoyo vacío.
      fr: Le tour du plateau, et hop, dans ton trou vide.
      sw: Umezunguka ubao hadi kwenye shimo lako tupu.
      ar: حول اللوح، ثم إلى حفرتك الفارغة.
    claims: {first: 6, skips: 1}
  - id: thirteen
    position: 1,1,13,1,0,1,3,1,0,1,3,1,1,3:S
    goal: landing
    moves: 3
    say:
      en: Thirteen marbles make one whole lap. Where does the last one land?
      es: Trece canicas dan una vuelta entera. ¿Dónde cae la última?
      fr: Treize billes font un tour complet. Où tombe la dernière ?
      sw: Gololi kumi na tatu ni mzunguko mmoja mzima. Ya mwisho itaangukia wapi?
      ar: ثلاث عشرة بلية تصنع لفّة كاملة. أين تقع الأخيرة؟
    then:
      en: Back in the hole you emptied. So thirteen always captures!
      es: En el mismo hoyo que vaciaste. ¡Por eso con trece siempre capturas!
      fr: Dans le trou que tu as vidé. Avec treize, on capture donc toujours !
      sw: Inarudi kwenye shimo uliloacha tupu. Kwa hiyo ukicheza kumi na tatu, daima unakula!
      ar: في الحفرة التي أفرغتها. إذن ثلاث عشرة بلية تأسر دائمًا!
    claims: {answer: 2, captured: 5, drops: 13}
  - id: use-thirteen
    position: 2,13,1,1,0,2,3,1,2,1,0,4,1,3:S
    goal: biggest-capture
    say:
      en: Capture {n} with one move.
      es: Captura {n} en una sola jugada.
      fr: Captures-en {n} d’un seul coup.
      sw: Kula gololi {n} kwa mwendo mmoja.
      ar: العب نقلة واحدة تأسر بها {n} بليات.
    then:
      en: Keep an eye on big holes, yours and Pip’s.
      es: Vigila los hoyos muy llenos, los tuyos y los de Pip.
      fr: Surveille les trous bien remplis, les tiens et ceux de Pip.
      sw: Chunga mashimo yenye gololi nyingi, yako na ya Pip.
      ar: راقب الحفر الممتلئة، عندك وعند بيب.
    claims: {first: 2, drops: 13}
