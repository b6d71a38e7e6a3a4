id: sowing
rules: marble
icon: sow
title:
  en: Sow the marbles
  es: Siembra las canicas
  sw: Panda gololi
steps:
  - id: watch
    goal: watch
    moves: 1
    say:
      en: Watch a move. Pick up all the marbles, then drop one in each hole.
      es: Mira una jugada. Se recogen todas las canicas y se deja una en cada hoyo.
      sw: Tazama mwendo mmoja. Chukua gololi zote, kisha weka moja katika kila shimo.
    then:
      en: One in each hole, following the arrows. That is called sowing.
      es: Una en cada hoyo, siguiendo las flechas. Eso se llama sembrar.
      sw: Moja kila shimo, ukifuata mishale. Huko ndiko kupanda.
  - id: by-hand
    goal: sow
    moves: 2
    say:
      en: Now you sow. Tap this hole to pick up its marbles.
      es: Ahora siembra tú. Toca este hoyo para recoger sus canicas.
      sw: Sasa panda wewe. Gusa shimo hili uchukue gololi zake.
    then:
      en: You sowed all three!
      es: ¡Sembraste las tres!
      sw: Umepanda zote tatu!
    claims: {drops: 3}
  - id: first-marble
    position: 2,1,3,2,1,2,0,2,2,2,2,2,2,0:S
    goal: first-drop
    moves: 3
    say:
      en: You pick up the glowing hole. Tap where the first marble goes.
      es: Recoges las canicas del hoyo que brilla. Toca donde va la primera.
      sw: Unachukua gololi za shimo linalong’aa. Gusa pa kuweka gololi ya kwanza.
    then:
      en: The first marble goes in the very next hole.
      es: La primera canica va justo en el hoyo siguiente.
      sw: Gololi ya kwanza inaingia kwenye shimo linalofuata.
  - id: last-of-two
    position: 1,3,2,1,2,1,0,2,2,2,2,2,2,0:S
    goal: landing
    moves: 3
    say:
      en: You sow the glowing hole. Tap where the last marble lands.
      es: Siembras el hoyo que brilla. Toca donde cae la última canica.
      sw: Unapanda kutoka shimo linalong’aa. Gusa mahali gololi ya mwisho itakapoangukia.
    then:
      en: Two marbles, two holes along.
      es: Dos canicas, dos hoyos más allá.
      sw: Gololi mbili, mashimo mawili mbele.
    claims: {drops: 2}
  - id: last-of-four
    position: 2,4,1,2,1,1,0,2,2,2,2,2,2,0:S
    goal: landing
    moves: 2
    say:
      en: Count the marbles in the glowing hole. Where does the last one land?
      es: Cuenta las canicas del hoyo que brilla. ¿Dónde cae la última?
      sw: Hesabu gololi za shimo linalong’aa. Ya mwisho itaangukia wapi?
    then:
      en: Four marbles, four holes along.
      es: Cuatro canicas, cuatro hoyos más allá.
      sw: Gololi nne, mashimo manne mbele.
    claims: {drops: 4}
  - id: their-turn
    position: 0,4,4,4,3,3,0,3,3,3,3,3,3,0:N
    goal: watch
    moves: 2
    say:
      en: After your move, it is Pip’s turn. Watch Pip sow.
      es: Después de tu jugada, le toca a Pip. Mira cómo siembra.
      sw: Ukishacheza, ni zamu ya Pip. Mtazame Pip akipanda.
    then:
      en: Pip follows the arrows too. Now it is your turn again.
      es: Pip también sigue las flechas. Ahora te toca otra vez.
      sw: Pip naye hufuata mishale. Sasa ni zamu yako tena.
    claims: {next-turn: 0}
