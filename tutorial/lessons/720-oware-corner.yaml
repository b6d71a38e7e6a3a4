id: oware-corner
rules: oware
icon: corner
title:
  en: Past the store
  es: Sin pasar por el almacén
  fr: Après le grenier
  sw: Pita ghala
  ar: نَتَخَطَّى الْمَخْزَنَ
steps:
  - id: watch
    goal: watch
    moves: 5
    say:
      en: What happens at the end of your row? Watch.
      es: ¿Qué pasa al final de tu fila? Mira.
      fr: Que se passe-t-il au bout de ta rangée ? Regarde.
      sw: Nini hutokea mwishoni mwa safu yako? Tazama.
      ar: مَاذَا يَحْدُثُ فِي آخِرِ صَفِّكَ؟ شَاهِدْ.
    then:
      en: The seeds go straight on to Pip’s side. The store gets none.
      es: Las semillas siguen directo al lado de Pip. Al almacén no va ninguna.
      fr: Les graines passent tout droit chez Pip. Le grenier n’en reçoit pas.
      sw: Mbegu zinaenda moja kwa moja upande wa Pip. Ghala halipati hata moja.
      ar: تَذْهَبُ الْبُذُورُ إِلَى جَانِبِ بِيب مُبَاشَرَةً. لَا يَقَعُ شَيْءٌ فِي الْمَخْزَنِ.
    claims: {own-score: 0, landing: 9}
  - id: by-hand
    position: 2,1,0,2,3,1,0,3,4,0,3,1,4,0:S
    goal: sow
    moves: 5
    say:
      en: Sow round the corner yourself. Tap this house to start.
      es: Ahora siembra tú y dobla la esquina. Toca este hoyo para empezar.
      fr: À toi de prendre le virage. Touche cette case pour commencer.
      sw: Panda mwenyewe ukizunguka kona. Gusa shimo hili uanze.
      ar: وَزِّعْ حَوْلَ الزَّاوِيَةِ بِنَفْسِكَ. اِلْمِسْ هَذِهِ الدَّارَ لِتَبْدَأَ.
    then:
      en: Houses only! You never sow into a store.
      es: ¡Solo hoyos! Nunca se siembra en un almacén.
      fr: Seulement les cases ! On ne sème jamais dans un grenier.
      sw: Mashimo tu! Hupandi ghalani kamwe.
      ar: فِي الدِّيَارِ فَقَطْ! لَا نُوَزِّعُ فِي الْمَخْزَنِ أَبَدًا.
    claims: {own-score: 0}
  - id: just-round
    position: 1,2,1,3,0,2,0,4,1,3,2,4,1,0:S
    goal: landing
    moves: 4
    say:
      en: You sow the glowing house. Tap where the last seed lands.
      es: Siembras el hoyo que brilla. Toca donde cae la última semilla.
      fr: Tu sèmes la case qui brille. Touche là où tombe la dernière graine.
      sw: Unapanda kutoka shimo linalong’aa. Gusa mahali mbegu ya mwisho itakapoangukia.
      ar: سَتُوَزِّعُ مَا فِي الدَّارِ الْمُضِيئَةِ. اِلْمِسْ مَكَانَ وُقُوعِ آخِرِ بَذْرَةٍ.
    then:
      en: The store is not a stop, so the last seed reaches Pip’s side.
      es: El almacén no cuenta, así que la última llega al lado de Pip.
      fr: Le grenier ne compte pas, alors la dernière graine arrive chez Pip.
      sw: Ghala si kituo, kwa hiyo ya mwisho inafika upande wa Pip.
      ar: الْمَخْزَنُ لَيْسَ مَحَطَّةً، فَتَصِلُ آخِرُ بَذْرَةٍ إِلَى جَانِبِ بِيب.
    claims: {landing: 7}
  - id: further-round
    position: 2,0,1,3,5,1,0,3,0,3,4,1,1,0:S
    goal: landing
    moves: 5
    say:
      en: Count only the houses. Where does the glowing house’s last seed land?
      es: Cuenta solo los hoyos. ¿Dónde cae la última del hoyo que brilla?
      fr: Ne compte que les cases. Où tombe la dernière graine de la case qui brille ?
      sw: Hesabu mashimo tu. Mbegu ya mwisho ya shimo linalong’aa itaangukia wapi?
      ar: عُدَّ الدِّيَارَ فَقَطْ. أَيْنَ تَقَعُ آخِرُ بَذْرَةٍ مِنَ الدَّارِ الْمُضِيئَةِ؟
    then:
      en: Five seeds, five houses along.
      es: Cinco semillas, cinco hoyos más allá.
      fr: Cinq graines, cinq cases plus loin.
      sw: Mbegu tano, mashimo matano mbele.
      ar: خَمْسُ بُذُورٍ، فَنَتَقَدَّمُ خَمْسَ دِيَارٍ.
    claims: {drops: 5}
  - id: pip-comes-round
    position: 3,0,4,1,2,1,0,2,1,4,0,2,3,0:N
    goal: watch
    moves: 6
    say:
      en: Pip sows round the corner too. Watch.
      es: Pip también dobla la esquina. Mira.
      fr: Pip aussi prend le virage. Regarde.
      sw: Pip naye huzunguka kona. Tazama.
      ar: بِيب يُوَزِّعُ حَوْلَ الزَّاوِيَةِ أَيْضًا. شَاهِدْ.
    then:
      en: Pip’s store got nothing. The seeds on your side are now yours to play.
      es: Nada fue al almacén de Pip. Las semillas de tu lado ahora las juegas tú.
      fr: Le grenier de Pip n’a rien reçu. À toi de jouer les graines arrivées de ton côté.
      sw: Ghala la Pip halikupata kitu. Mbegu za upande wako sasa unazicheza wewe.
      ar: لَمْ يَقَعْ شَيْءٌ فِي مَخْزَنِ بِيب. الْبُذُورُ الَّتِي فِي جَانِبِكَ تَلْعَبُ بِهَا أَنْتَ الْآنَ.
    claims: {other-score: 0}
  - id: past-both
    position: 3,1,0,2,1,7,0,1,3,0,2,3,1,0:S
    goal: landing
    moves: 6
    say:
      en: The glowing house has seven seeds. Where does the last one land?
      es: El hoyo que brilla tiene siete semillas. ¿Dónde cae la última?
      fr: La case qui brille a sept graines. Où tombe la dernière ?
      sw: Shimo linalong’aa lina mbegu saba. Ya mwisho itaangukia wapi?
      ar: فِي الدَّارِ الْمُضِيئَةِ سَبْعُ بُذُورٍ. أَيْنَ تَقَعُ الْأَخِيرَةُ؟
    then:
      en: Past both stores, and back to your side.
      es: Pasas de largo los dos almacenes y vuelves a tu lado.
      fr: On dépasse les deux greniers, et on revient de ton côté.
      sw: Unapita maghala yote mawili, na kurudi upande wako.
      ar: نَتَخَطَّى الْمَخْزَنَيْنِ، وَنَعُودُ إِلَى جَانِبِكَ.
    claims: {drops: 7, landing: 0}
