id: sowing
rules: marble
icon: sow
title:
  en: Sow the marbles
  es: Siembra las canicas
  fr: Sème les billes
  sw: Panda gololi
  ar: وَزِّعِ الْبِلْيَاتِ
steps:
  - id: watch
    goal: watch
    moves: 1
    say:
      en: Watch a move. Pick up all the marbles, then drop one in each hole.
      es: Mira una jugada. Se recogen todas las canicas y se deja una en cada hoyo.
      fr: Regarde un coup. On prend toutes les billes, puis on en pose une par trou.
      sw: Tazama mwendo mmoja. Chukua gololi zote, kisha weka moja katika kila shimo.
      ar: شَاهِدْ نَقْلَةً. نَلْتَقِطُ كُلَّ الْبِلْيَاتِ، ثُمَّ نَضَعُ وَاحِدَةً فِي كُلِّ حُفْرَةٍ.
    then:
      en: One in each hole, following the arrows. That is called sowing.
      es: Una en cada hoyo, siguiendo las flechas. Eso se llama sembrar.
      fr: Une par trou, en suivant les flèches. Ça s’appelle semer.
      sw: Moja kila shimo, ukifuata mishale. Huko ndiko kupanda.
      ar: وَاحِدَةٌ فِي كُلِّ حُفْرَةٍ، فِي اتِّجَاهِ الْأَسْهُمِ. هَذَا هُوَ التَّوْزِيعُ.
  - id: by-hand
    goal: sow
    moves: 2
    say:
      en: Now you sow. Tap this hole to pick up its marbles.
      es: Ahora siembra tú. Toca este hoyo para recoger sus canicas.
      fr: À toi de semer. Touche ce trou pour prendre ses billes.
      sw: Sasa panda wewe. Gusa shimo hili uchukue gololi zake.
      ar: الْآنَ وَزِّعْ أَنْتَ. اِلْمِسْ هَذِهِ الْحُفْرَةَ لِتَلْتَقِطَ مَا فِيهَا.
    then:
      en: You sowed all three!
      es: ¡Sembraste las tres!
      fr: Tu as semé les trois !
      sw: Umepanda zote tatu!
      ar: وَزَّعْتَ الثَّلَاثَ كُلَّهَا!
    claims: {drops: 3}
  - id: first-marble
    position: 2,1,3,2,1,2,0,2,2,2,2,2,2,0:S
    goal: first-drop
    moves: 3
    say:
      en: You pick up the glowing hole. Tap where the first marble goes.
      es: Recoges las canicas del hoyo que brilla. Toca donde va la primera.
      fr: Tu vides le trou qui brille. Touche là où va la première bille.
      sw: Unachukua gololi za shimo linalong’aa. Gusa pa kuweka gololi ya kwanza.
      ar: سَتَلْتَقِطُ مَا فِي الْحُفْرَةِ الْمُضِيئَةِ. اِلْمِسْ مَكَانَ وُقُوعِ الْبِلْيَةِ الْأُولَى.
    then:
      en: The first marble goes in the very next hole.
      es: La primera canica va justo en el hoyo siguiente.
      fr: La première bille va dans le trou juste après.
      sw: Gololi ya kwanza inaingia kwenye shimo linalofuata.
      ar: تَقَعُ الْبِلْيَةُ الْأُولَى فِي الْحُفْرَةِ التَّالِيَةِ مُبَاشَرَةً.
  - id: last-of-two
    position: 1,3,2,1,2,1,0,2,2,2,2,2,2,0:S
    goal: landing
    moves: 3
    say:
      en: You sow the glowing hole. Tap where the last marble lands.
      es: Siembras el hoyo que brilla. Toca donde cae la última canica.
      fr: Tu sèmes le trou qui brille. Touche là où tombe la dernière bille.
      sw: Unapanda kutoka shimo linalong’aa. Gusa mahali gololi ya mwisho itakapoangukia.
      ar: سَتُوَزِّعُ مَا فِي الْحُفْرَةِ الْمُضِيئَةِ. اِلْمِسْ مَكَانَ وُقُوعِ آخِرِ بِلْيَةٍ.
    then:
      en: Two marbles, two holes along.
      es: Dos canicas, dos hoyos más allá.
      fr: Deux billes, deux trous plus loin.
      sw: Gololi mbili, mashimo mawili mbele.
      ar: بِلْيَتَانِ، فَنَتَقَدَّمُ حُفْرَتَيْنِ.
    claims: {drops: 2}
  - id: last-of-four
    position: 2,4,1,2,1,1,0,2,2,2,2,2,2,0:S
    goal: landing
    moves: 2
    say:
      en: Count the marbles in the glowing hole. Where does the last one land?
      es: Cuenta las canicas del hoyo que brilla. ¿Dónde cae la última?
      fr: Compte les billes du trou qui brille. Où tombe la dernière ?
      sw: Hesabu gololi za shimo linalong’aa. Ya mwisho itaangukia wapi?
      ar: عُدَّ مَا فِي الْحُفْرَةِ الْمُضِيئَةِ. أَيْنَ تَقَعُ آخِرُ بِلْيَةٍ؟
    then:
      en: Four marbles, four holes along.
      es: Cuatro canicas, cuatro hoyos más allá.
      fr: Quatre billes, quatre trous plus loin.
      sw: Gololi nne, mashimo manne mbele.
      ar: أَرْبَعُ بِلْيَاتٍ، فَنَتَقَدَّمُ أَرْبَعَ حُفَرٍ.
    claims: {drops: 4}
  - id: their-turn
    position: 0,4,4,4,3,3,0,3,3,3,3,3,3,0:N
    goal: watch
    moves: 2
    say:
      en: After your move, it is Pip’s turn. Watch Pip sow.
      es: Después de tu jugada, le toca a Pip. Mira cómo siembra.
      fr: Après ton coup, c’est à Pip. Regarde-le semer.
      sw: Ukishacheza, ni zamu ya Pip. Mtazame Pip akipanda.
      ar: بَعْدَ نَقْلَتِكَ يَأْتِي دَوْرُ بِيب. شَاهِدْهُ وَهُوَ يُوَزِّعُ.
    then:
      en: Pip follows the arrows too. Now it is your turn again.
      es: Pip también sigue las flechas. Ahora te toca otra vez.
      fr: Pip suit aussi les flèches. C’est de nouveau à toi.
      sw: Pip naye hufuata mishale. Sasa ni zamu yako tena.
      ar: بِيب يَتْبَعُ الْأَسْهُمَ أَيْضًا. الْآنَ عَادَ الدَّوْرُ إِلَيْكَ.
    claims: {next-turn: 0}
