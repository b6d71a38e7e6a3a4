id: corner
rules: marble
icon: corner
title:
  en: Round the corner
  es: Dobla la esquina
  fr: Prends le virage
  sw: Zunguka kona
  ar: حَوْلَ الزَّاوِيَةِ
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
      en: One marble goes in your large hole. The next goes on to Pip’s side.
      es: Una canica va a tu hoyo grande. La siguiente pasa al lado de Pip.
      fr: Une bille va dans ton grand trou. La suivante va chez Pip.
      sw: Gololi moja inaingia kwenye shimo lako kubwa. Inayofuata inaenda upande wa Pip.
      ar: تَقَعُ بِلْيَةٌ فِي حُفْرَتِكَ الْكَبِيرَةِ. وَتَذْهَبُ التَّالِيَةُ إِلَى جَانِبِ بِيب.
    claims: {own-score: 1, landing: 7}
  - id: by-hand
    position: 2,2,1,2,1,4,1,2,1,2,2,1,2,1:S
    goal: sow
    moves: 6
    say:
      en: Sow round the corner yourself. Tap this hole to start.
      es: Ahora siembra tú y dobla la esquina. Toca este hoyo para empezar.
      fr: À toi de prendre le virage. Touche ce trou pour commencer.
      sw: Panda mwenyewe ukizunguka kona. Gusa shimo hili uanze.
      ar: وَزِّعْ حَوْلَ الزَّاوِيَةِ بِنَفْسِكَ. اِلْمِسْ هَذِهِ الْحُفْرَةَ لِتَبْدَأَ.
    then:
      en: The marble in your large hole is yours to keep.
      es: La canica que cayó en tu hoyo grande ya es tuya.
      fr: La bille dans ton grand trou est à toi pour de bon.
      sw: Gololi iliyoingia kwenye shimo lako kubwa ni yako kabisa.
      ar: الْبِلْيَةُ الَّتِي فِي حُفْرَتِكَ الْكَبِيرَةِ تَبْقَى لَكَ.
    claims: {own-score: 2}
  - id: past-your-large-hole
    position: 1,2,1,2,4,1,2,1,2,1,2,2,1,2:S
    goal: landing
    moves: 5
    say:
      en: You sow the glowing hole. Tap where the last marble lands.
      es: Siembras el hoyo que brilla. Toca donde cae la última canica.
      fr: Tu sèmes le trou qui brille. Touche là où tombe la dernière bille.
      sw: Unapanda kutoka shimo linalong’aa. Gusa mahali gololi ya mwisho itakapoangukia.
      ar: سَتُوَزِّعُ مَا فِي الْحُفْرَةِ الْمُضِيئَةِ. اِلْمِسْ مَكَانَ وُقُوعِ آخِرِ بِلْيَةٍ.
    then:
      en: Your large hole counts as one stop on the way.
      es: Tu hoyo grande cuenta como un paso del camino.
      fr: Sur le chemin, ton grand trou compte pour un pas.
      sw: Shimo lako kubwa nalo ni kituo kimoja njiani.
      ar: حُفْرَتُكَ الْكَبِيرَةُ مَحَطَّةٌ مِنْ مَحَطَّاتِ الطَّرِيقِ.
    claims: {own-score: 3}
  - id: watch-the-jump
    position: 1,2,1,0,1,8,2,1,0,1,2,0,1,3:S
    goal: watch
    moves: 6
    say:
      en: These marbles go a long way. Watch what happens at Pip’s large hole.
      es: Estas canicas van muy lejos. Mira qué pasa en el hoyo grande de Pip.
      fr: Ces billes vont loin. Regarde ce qui se passe au grand trou de Pip.
      sw: Gololi hizi zinaenda mbali. Tazama itakavyokuwa kwenye shimo kubwa la Pip.
      ar: طَرِيقُ هَذِهِ الْبِلْيَاتِ طَوِيلٌ. شَاهِدْ مَا يَحْدُثُ عِنْدَ حُفْرَةِ بِيب الْكَبِيرَةِ.
    then:
      en: You jump over Pip’s large hole. Never give Pip a marble there!
      es: Te saltas el hoyo grande de Pip. ¡Nunca dejes una canica ahí!
      fr: Tu sautes le grand trou de Pip. N’y mets jamais de bille !
      sw: Unaruka shimo kubwa la Pip. Usimwekee gololi humo kamwe!
      ar: أَنْتَ تَقْفِزُ فَوْقَ حُفْرَةِ بِيب الْكَبِيرَةِ. لَا تَضَعْ هُنَاكَ أَيَّ بِلْيَةٍ!
    claims: {skips: 1, other-score: 3}
  - id: jump-by-hand
    position: 2,1,0,1,1,8,3,0,1,1,0,2,1,2:S
    goal: sow
    moves: 6
    say:
      en: Now you go the long way round. Tap this hole to start.
      es: Ahora da tú la vuelta larga. Toca este hoyo para empezar.
      fr: À toi de faire le grand tour. Touche ce trou pour commencer.
      sw: Sasa zunguka wewe njia ndefu. Gusa shimo hili uanze.
      ar: الْآنَ سِرْ أَنْتَ فِي الطَّرِيقِ الطَّوِيلِ. اِلْمِسْ هَذِهِ الْحُفْرَةَ لِتَبْدَأَ.
    then:
      en: You jumped over Pip’s large hole.
      es: Te saltaste el hoyo grande de Pip.
      fr: Tu as sauté le grand trou de Pip.
      sw: Umeruka shimo kubwa la Pip.
      ar: قَفَزْتَ فَوْقَ حُفْرَةِ بِيب الْكَبِيرَةِ.
    claims: {skips: 1}
  - id: past-their-large-hole
    position: 1,1,2,1,0,9,3,1,1,0,1,2,1,4:S
    goal: landing
    moves: 6
    say:
      en: The glowing hole has nine marbles. Where does the last one land?
      es: El hoyo que brilla tiene nueve canicas. ¿Dónde cae la última?
      fr: Le trou qui brille a neuf billes. Où tombe la dernière ?
      sw: Shimo linalong’aa lina gololi tisa. Ya mwisho itaangukia wapi?
      ar: فِي الْحُفْرَةِ الْمُضِيئَةِ تِسْعُ بِلْيَاتٍ. أَيْنَ تَقَعُ الْأَخِيرَةُ؟
    then:
      en: Into your large hole, over Pip’s, and back to your side.
      es: Pasas por tu hoyo grande, te saltas el de Pip y vuelves a tu lado.
      fr: Dans ton grand trou, par-dessus celui de Pip, et retour chez toi.
      sw: Unaweka kwenye shimo lako kubwa, unaruka la Pip, kisha unarudi upande wako.
      ar: إِلَى حُفْرَتِكَ الْكَبِيرَةِ، ثُمَّ فَوْقَ حُفْرَةِ بِيب الْكَبِيرَةِ، ثُمَّ إِلَى جَانِبِكَ.
    claims: {drops: 9, skips: 1, landing: 1}
  - id: full-lap
    position: 1,0,14,1,0,1,2,1,0,1,0,1,1,2:S
    goal: watch
    moves: 3
    say:
      en: So many marbles! They will go all the way round. Watch.
      es: ¡Cuántas canicas! Van a dar toda la vuelta. Mira.
      fr: Que de billes ! Elles vont faire tout le tour. Regarde.
      sw: Gololi nyingi kweli! Zitazunguka ubao wote. Tazama.
      ar: بِلْيَاتٌ كَثِيرَةٌ! سَتَدُورُ حَوْلَ اللَّوْحِ كُلِّهِ. شَاهِدْ.
    then:
      en: After a full lap, the hole you started from gets a marble too.
      es: Al dar toda la vuelta, el hoyo donde empezaste también recibe una canica.
      fr: Après un tour complet, le trou de départ reçoit aussi une bille.
      sw: Baada ya mzunguko mzima, shimo uliloanzia linapata gololi pia.
      ar: بَعْدَ لَفَّةٍ كَامِلَةٍ، تَقَعُ بِلْيَةٌ فِي الْحُفْرَةِ الَّتِي بَدَأْتَ مِنْهَا أَيْضًا.
    claims: {drops: 14, landing: 3}
