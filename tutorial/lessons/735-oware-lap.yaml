id: oware-lap
rules: oware
icon: lap
title:
  en: Right round the houses
  es: La vuelta a todos los hoyos
  fr: Le tour des cases
  sw: Zunguka mashimo yote
  ar: لَفَّةٌ حَوْلَ الدِّيَارِ
steps:
  - id: eleven
    position: 2,0,1,0,11,0,12,3,0,4,0,0,3,12:S
    goal: landing
    moves: 5
    say:
      en: The glowing house has 11 seeds. Where does the last one land?
      es: El hoyo que brilla tiene 11 semillas. ¿Dónde cae la última?
      fr: La case qui brille a 11 graines. Où tombe la dernière ?
      sw: Shimo linalong’aa lina mbegu 11. Ya mwisho itaangukia wapi?
      ar: فِي الدَّارِ الْمُضِيئَةِ 11 بَذْرَةً. أَيْنَ تَقَعُ الْأَخِيرَةُ؟
    then:
      en: 11 seeds give one to every other house.
      es: Con 11 semillas, cae una en cada uno de los demás hoyos.
      fr: Avec 11 graines, chacune des autres cases en reçoit une.
      sw: Mbegu 11 zinatosha moja kwa kila shimo jingine.
      ar: "11 بَذْرَةً: وَاحِدَةٌ لِكُلِّ دَارٍ مِنَ الدِّيَارِ الْأُخْرَى."
    claims: {drops: 11, skips: 0}
  - id: watch
    position: 1,0,12,0,1,0,12,0,3,0,4,0,3,12:S
    goal: watch
    moves: 3
    say:
      en: 12 seeds go further still. Watch the house that they come from.
      es: Con 12 semillas se llega más lejos. Mira el hoyo de donde salen.
      fr: 12 graines vont encore plus loin. Regarde leur case de départ.
      sw: Mbegu 12 zinaenda mbali zaidi. Tazama shimo zinakotoka.
      ar: 12 بَذْرَةً تَذْهَبُ أَبْعَدَ. رَاقِبِ الدَّارَ الَّتِي خَرَجَتْ مِنْهَا.
    then:
      en: You jump over the house that you emptied. It stays empty.
      es: Te saltas el hoyo que vaciaste. Se queda vacío.
      fr: Tu sautes la case que tu as vidée. Elle reste vide.
      sw: Unaruka shimo ulilochukua mbegu. Linabaki tupu.
      ar: تَقْفِزُ فَوْقَ الدَّارِ الَّتِي أَفْرَغْتَهَا، فَتَبْقَى فَارِغَةً.
    claims: {drops: 12, skips: 1}
  - id: by-hand
    position: 0,1,0,12,0,2,11,3,0,0,4,3,0,12:S
    goal: sow
    moves: 4
    say:
      en: Now you sow a whole lap. Tap this house to start.
      es: Ahora da tú una vuelta entera. Toca este hoyo para empezar.
      fr: À toi de semer un tour complet. Touche cette case pour commencer.
      sw: Sasa panda wewe mzunguko mzima. Gusa shimo hili uanze.
      ar: الْآنَ وَزِّعْ أَنْتَ لَفَّةً كَامِلَةً. اِلْمِسْ هَذِهِ الدَّارَ لِتَبْدَأَ.
    then:
      en: You jumped over the house that you emptied.
      es: Te saltaste el hoyo que vaciaste.
      fr: Tu as sauté la case que tu avais vidée.
      sw: Umeruka shimo ulilochukua mbegu.
      ar: قَفَزْتَ فَوْقَ الدَّارِ الَّتِي أَفْرَغْتَهَا.
    claims: {skips: 1}
  - id: twelve
    position: 0,12,3,0,2,0,10,4,0,3,0,1,3,10:S
    goal: landing
    moves: 2
    say:
      en: The glowing house has 12 seeds. Where does the last one land?
      es: El hoyo que brilla tiene 12 semillas. ¿Dónde cae la última?
      fr: La case qui brille a 12 graines. Où tombe la dernière ?
      sw: Shimo linalong’aa lina mbegu 12. Ya mwisho itaangukia wapi?
      ar: فِي الدَّارِ الْمُضِيئَةِ 12 بَذْرَةً. أَيْنَ تَقَعُ الْأَخِيرَةُ؟
    then:
      en: Over the emptied house, and into the next.
      es: Se salta el hoyo vacío y cae en el siguiente.
      fr: Par-dessus la case vidée, et dans la suivante.
      sw: Inaruka shimo ulilochukua mbegu, na kuingia linalofuata.
      ar: فَوْقَ الدَّارِ الَّتِي أَفْرَغْتَهَا، ثُمَّ إِلَى الدَّارِ التَّالِيَةِ.
    claims: {drops: 12, landing: 2}
  - id: fourteen
    position: 1,0,2,0,14,0,10,3,4,0,3,0,1,10:S
    goal: landing
    moves: 5
    say:
      en: Now there are 14 in the glowing house. Where does the last one land?
      es: Ahora hay 14 en el hoyo que brilla. ¿Dónde cae la última?
      fr: Maintenant, il y en a 14 dans la case qui brille. Où tombe la dernière ?
      sw: Sasa shimo linalong’aa lina 14. Ya mwisho itaangukia wapi?
      ar: الْآنَ فِي الدَّارِ الْمُضِيئَةِ 14 بَذْرَةً. أَيْنَ تَقَعُ الْأَخِيرَةُ؟
    then:
      en: 11 for the lap, and 3 more.
      es: 11 para la vuelta, y 3 más.
      fr: 11 pour le tour, et encore 3.
      sw: 11 za mzunguko, na 3 zaidi.
      ar: 11 لِلَّفَّةِ، وَبَعْدَهَا 3.
    claims: {drops: 14, landing: 8}
  - id: twice-in-one
    position: 1,0,2,0,0,12,11,0,3,4,0,3,1,11:S
    goal: captured
    moves: 6
    say:
      en: The glowing house has 12 seeds. How many do you capture?
      es: El hoyo que brilla tiene 12 semillas. ¿Cuántas capturas?
      fr: La case qui brille a 12 graines. Combien en captures-tu ?
      sw: Shimo linalong’aa lina mbegu 12. Utakula ngapi?
      ar: فِي الدَّارِ الْمُضِيئَةِ 12 بَذْرَةً. كَمْ بَذْرَةً تَأْسِرُ؟
    then:
      en: The empty house got a seed each time round. That makes 2!
      es: El hoyo vacío recibió una en cada pasada. ¡Y son 2!
      fr: La case vide a reçu une graine à chaque passage. Ça fait 2 !
      sw: Shimo tupu limepata mbegu kila ulipopita. Zimekuwa 2!
      ar: وَقَعَتْ بَذْرَةٌ فِي الدَّارِ الْفَارِغَةِ كُلَّمَا مَرَرْتَ بِهَا. فَصَارَ الْعَدَدُ 2!
    claims: {drops: 12, answer: 2}
