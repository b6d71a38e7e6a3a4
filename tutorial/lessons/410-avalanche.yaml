id: avalanche
rules: avalanche
icon: book
unit: bridge
title:
  en: From Bao to Avalanche
  es: De Bao a Avalancha
  fr: Du Bao à Avalanche
  sw: Kutoka Bao hadi Maporomoko
  ar: مِنْ بَاو إِلَى الِانْهِيَارِ
steps:
  - id: same-relay
    position: 1,2,0,1,1,2,5,1,0,0,2,3,2,5:S
    goal: landing
    moves: 6
    say:
      en: Avalanche has relays, just like Bao. Where does the very last seed land?
      es: Avalancha tiene relevos, igual que Bao. ¿Dónde cae la última semilla de todas?
      fr: Avalanche a des relais, comme le Bao. Où tombe la toute dernière graine ?
      sw: Mchezo wa Maporomoko una miendelezo kama Bao. Mbegu ya mwisho kabisa itaangukia wapi?
      ar: فِي لُعْبَةِ الِانْهِيَارِ تَتَابُعٌ، مِثْلَ بَاو. أَيْنَ تَقَعُ آخِرُ بَذْرَةٍ فِي النَّقْلَةِ كُلِّهَا؟
    then:
      en: You stop at an empty pit, or at your store.
      es: Paras en un hoyo vacío o en tu almacén.
      fr: Tu t’arrêtes dans un trou vide, ou dans ton grenier.
      sw: Unaishia kwenye shimo tupu, au kwenye ghala lako.
      ar: تَتَوَقَّفُ حِينَ تَنْتَهِي فِي حُفْرَةٍ فَارِغَةٍ أَوْ فِي مَخْزَنِكَ.
    claims: {relays: 1}
  - id: no-capture
    position: 1,1,0,2,1,2,5,2,1,2,5,1,2,5:S
    goal: watch
    moves: 2
    glow: [10]
    say:
      en: One rule is different. Watch a seed land across from five.
      es: Hay una regla distinta. Mira cómo cae una semilla enfrente de otras cinco.
      fr: Une règle change. Regarde une graine tomber face à cinq autres.
      sw: Sheria moja ni tofauti. Tazama mbegu ikianguka mkabala na mbegu tano.
      ar: قَاعِدَةٌ وَاحِدَةٌ تَخْتَلِفُ. شَاهِدْ بَذْرَةً تَقَعُ مُقَابِلَ خَمْسِ بُذُورٍ.
    then:
      en: Nothing happens. Avalanche has no captures at all.
      es: No pasa nada. En Avalancha nunca hay capturas.
      fr: Il ne se passe rien. Dans Avalanche, on ne capture jamais.
      sw: Hakuna kinachotokea. Katika Maporomoko hakuna kula kabisa.
      ar: لَا يَحْدُثُ شَيْءٌ. لَا أَسْرَ أَبَدًا فِي لُعْبَةِ الِانْهِيَارِ.
    claims: {captured: 0}
  - id: every-pass
    position: 0,0,1,1,0,2,5,1,0,0,1,0,2,5:S
    goal: own-score
    moves: 3
    say:
      en: You only score by reaching your store. How many will it hold after this move?
      es: Solo sumas al llegar a tu almacén. ¿Cuántas tendrá después de esta jugada?
      fr: Tu ne marques qu’en atteignant ton grenier. Combien en aura-t-il après ce coup ?
      sw: Unapata mbegu ukifika ghala lako tu. Litakuwa na ngapi baada ya mwendo huu?
      ar: لَا تَكْسِبُ إِلَّا بِالْوُصُولِ إِلَى مَخْزَنِكَ. كَمْ يَصِيرُ فِيهِ بَعْدَ هَذِهِ النَّقْلَةِ؟
    then:
      en: One more for each time that you get there.
      es: Una más por cada vez que llegas ahí.
      fr: Une de plus chaque fois que tu y arrives.
      sw: Moja zaidi kila unapofika hapo.
      ar: تَزِيدُ بَذْرَةٌ كُلَّمَا وَصَلْتَ إِلَيْهِ.
    claims: {answer: 6}
  - id: extra-turn
    position: 0,1,2,6,1,4,5,1,0,0,0,0,1,5:S
    goal: extra-turn
    say:
      en: So extra turns are what counts. Find one.
      es: Por eso, lo que cuenta son los turnos extra. Busca uno.
      fr: Ce qui compte, ce sont donc les tours en plus. Trouves-en un.
      sw: Kwa hiyo zamu za ziada ndizo muhimu. Tafuta moja.
      ar: إِذَنِ الْأَدْوَارُ الْإِضَافِيَّةُ هِيَ الْأَهَمُّ. اِبْحَثْ عَنْ وَاحِدٍ مِنْهَا.
    then:
      en: A relay took you to your store.
      es: Un relevo te llevó a tu almacén.
      fr: Un relais est allé jusqu’à ton grenier.
      sw: Mwendelezo umekufikisha kwenye ghala lako.
      ar: أَوْصَلَكَ التَّتَابُعُ إِلَى مَخْزَنِكَ.
    claims: {relays: 1}
  - id: chain
    position: 0,0,1,2,1,0,5,0,0,1,5,1,1,5:S
    goal: chain
    say:
      en: Keep the avalanche going. Earn {n} extra turns.
      es: Que no pare la avalancha. Consigue {n} turnos extra.
      fr: Fais rouler l’avalanche. Gagne {n} tours en plus.
      sw: Endeleza maporomoko. Pata zamu {n} za ziada.
      ar: لَا تَدَعِ الِانْهِيَارَ يَتَوَقَّفُ. اِكْسِبْ {n} أَدْوَارٍ إِضَافِيَّةٍ.
    then:
      en: A good first turn can go on and on.
      es: Un buen primer turno puede seguir y seguir.
      fr: Un bon premier tour peut durer très longtemps.
      sw: Zamu nzuri ya kwanza inaweza kuendelea kwa muda mrefu.
      ar: الدَّوْرُ الْأَوَّلُ الْجَيِّدُ قَدْ يَطُولُ وَيَطُولُ.
  - id: play
    goal: finish
    say:
      en: Play a whole game of Avalanche with Pip.
      es: Juega una partida entera de Avalancha con Pip.
      fr: Joue une partie entière d’Avalanche avec Pip.
      sw: Cheza mchezo mzima wa Maporomoko na Pip.
      ar: اِلْعَبْ مَعَ بِيب مُبَارَاةً كَامِلَةً فِي لُعْبَةِ الِانْهِيَارِ.
    then:
      en: You played a whole game of Avalanche!
      es: ¡Jugaste una partida entera de Avalancha!
      fr: Tu as joué une partie entière d’Avalanche !
      sw: Umecheza mchezo mzima wa Maporomoko!
      ar: لَعِبْتَ مُبَارَاةً كَامِلَةً فِي لُعْبَةِ الِانْهِيَارِ!
