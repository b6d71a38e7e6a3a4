id: oware-sowing
rules: oware
icon: sow
title:
  en: From house to house
  es: De hoyo en hoyo
  sw: Shimo hadi shimo
steps:
  - id: watch
    goal: watch
    moves: 1
    say:
      en: Watch a move. Pick up all the seeds of a house, then drop one in each house.
      es: Mira una jugada. Se recogen todas las semillas y se deja una en cada hoyo.
      sw: Tazama mwendo mmoja. Chukua mbegu zote, kisha weka moja katika kila shimo.
    then:
      en: One in each house, following the arrows. That is called sowing.
      es: Una en cada hoyo, siguiendo las flechas. Eso se llama sembrar.
      sw: Moja kila shimo, ukifuata mishale. Huko ndiko kupanda.
  - id: by-hand
    goal: sow
    moves: 2
    say:
      en: Now you sow. Tap this house to pick up its seeds.
      es: Ahora siembra tú. Toca este hoyo para recoger sus semillas.
      sw: Sasa panda wewe. Gusa shimo hili uchukue mbegu zake.
    then:
      en: You sowed all four!
      es: ¡Sembraste las cuatro!
      sw: Umepanda zote nne!
    claims: {drops: 4}
  - id: first-seed
    position: 2,1,3,2,1,3,0,2,3,1,2,3,1,0:S
    goal: first-drop
    moves: 3
    say:
      en: You pick up the glowing house. Tap where the first seed goes.
      es: Recoges las semillas del hoyo que brilla. Toca donde va la primera.
      sw: Unachukua mbegu za shimo linalong’aa. Gusa pa kuweka mbegu ya kwanza.
    then:
      en: The first seed goes in the very next house.
      es: La primera semilla va justo en el hoyo siguiente.
      sw: Mbegu ya kwanza inaingia kwenye shimo linalofuata.
  - id: last-of-two
    position: 1,3,2,1,4,1,0,2,3,1,2,3,1,0:S
    goal: landing
    moves: 3
    say:
      en: You sow the glowing house. Tap where the last seed lands.
      es: Siembras el hoyo que brilla. Toca donde cae la última semilla.
      sw: Unapanda kutoka shimo linalong’aa. Gusa mahali mbegu ya mwisho itakapoangukia.
    then:
      en: Two seeds, two houses along.
      es: Dos semillas, dos hoyos más allá.
      sw: Mbegu mbili, mashimo mawili mbele.
    claims: {drops: 2}
  - id: last-of-four
    position: 2,4,1,2,1,3,0,2,3,1,2,3,1,0:S
    goal: landing
    moves: 2
    say:
      en: Count the seeds in the glowing house. Where does the last one land?
      es: Cuenta las semillas del hoyo que brilla. ¿Dónde cae la última?
      sw: Hesabu mbegu za shimo linalong’aa. Ya mwisho itaangukia wapi?
    then:
      en: Four seeds, four houses along.
      es: Cuatro semillas, cuatro hoyos más allá.
      sw: Mbegu nne, mashimo manne mbele.
    claims: {drops: 4}
  - id: their-turn
    position: 0,5,5,5,5,4,0,4,4,4,4,4,4,0:N
    goal: watch
    moves: 2
    say:
      en: After your move, it is Pip’s turn. Watch Pip sow.
      es: Después de tu jugada, le toca a Pip. Mira cómo siembra.
      sw: Ukishacheza, ni zamu ya Pip. Mtazame Pip akipanda.
    then:
      en: You always take turns. In Oware, nobody goes twice.
      es: Siempre se turnan. En el Oware nadie juega dos veces seguidas.
      sw: Mnapokezana zamu kila mara. Katika Oware hakuna zamu ya ziada.
    claims: {next-turn: 0}
