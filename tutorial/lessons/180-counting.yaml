id: counting
rules: marble
icon: eye
unit: strategy
title:
  en: Count with your eyes
  es: Cuenta con los ojos
  sw: Hesabu kwa macho
steps:
  - id: near
    position: 2,1,2,1,3,2,2,2,1,2,2,1,2,2:S
    goal: stops
    point: [4]
    say:
      en: How many stops is it from this hole to your large hole?
      es: ¿Cuántos pasos hay desde este hoyo hasta tu hoyo grande?
      sw: Kuna vituo vingapi kutoka shimo hili hadi shimo lako kubwa?
    then:
      en: Two stops. This hole always needs two marbles for an extra turn.
      es: Dos pasos. Este hoyo siempre necesita dos canicas para dar un turno extra.
      sw: Vituo viwili. Shimo hili daima huhitaji gololi mbili ili upate zamu ya ziada.
    claims: {answer: 2}
  - id: middle
    position: 2,1,2,1,3,2,2,2,1,2,2,1,2,2:S
    goal: stops
    point: [2]
    say:
      en: Every hole has its own number. How many stops from this one?
      es: Cada hoyo tiene su número. ¿Cuántos pasos hay desde este?
      sw: Kila shimo lina namba yake. Kuna vituo vingapi kutoka hili?
    then:
      en: Four. Each hole further back needs one more.
      es: Cuatro. Por cada hoyo que retrocedes, hace falta un paso más.
      sw: Vinne. Kila ukirudi nyuma shimo moja, unahitaji gololi moja zaidi.
    claims: {answer: 4}
  - id: far
    position: 2,1,2,1,3,2,2,2,1,2,2,1,2,2:S
    goal: stops
    point: [0]
    say:
      en: How many stops from your very first hole?
      es: ¿Cuántos pasos hay desde tu primer hoyo?
      sw: Kuna vituo vingapi kutoka shimo lako la kwanza kabisa?
    then:
      en: Six, five, four, three, two, one. Those are your holes’ numbers.
      es: Seis, cinco, cuatro, tres, dos, uno. Esos son los números de tus hoyos.
      sw: Sita, tano, nne, tatu, mbili, moja. Hizo ndizo namba za mashimo yako.
    claims: {answer: 6}
  - id: how-many
    position: 2,5,1,3,1,1,3,2,1,2,2,1,2,3:S
    goal: extra-turn-pits
    say:
      en: How many of your holes have just their number of marbles?
      es: ¿Cuántos de tus hoyos tienen justo su número de canicas?
      sw: Mashimo yako mangapi yana idadi ya gololi iliyo sawa na namba yake?
    then:
      en: Three of them. Each one earns an extra turn.
      es: Tres. Cada uno da un turno extra.
      sw: Matatu. Kila moja linakupa zamu ya ziada.
    claims: {answer: 3}
  - id: no-numbers
    position: 3,2,3,3,1,2,4,2,3,1,3,2,2,4:S
    goal: extra-turn
    touch: true
    say:
      en: Now with no numbers. Look, count, and touch the hole that goes again.
      es: Ahora sin números. Mira, cuenta y toca el hoyo que da un turno extra.
      sw: Sasa bila namba. Angalia, hesabu, kisha gusa shimo linalokupa zamu ya ziada.
    then:
      en: Three marbles in the hole that needs three.
      es: Tres canicas en el hoyo que necesita tres.
      sw: Gololi tatu kwenye shimo linalohitaji tatu.
    claims: {solutions: 1, drops: 3}
  - id: one-over
    position: 2,3,5,1,3,2,4,2,3,1,2,2,2,4:S
    goal: landing
    moves: 3
    touch: true
    say:
      en: This hole needs four, and has one too many. Where does the last one land?
      es: Este hoyo necesita cuatro y le sobra una. ¿Dónde cae la última?
      sw: Shimo hili linahitaji nne, lakini imezidi moja. Ya mwisho itaangukia wapi?
    then:
      en: One too many always lands just past your large hole.
      es: Si sobra una, siempre cae justo después de tu hoyo grande.
      sw: Ikizidi moja, daima huangukia mara tu baada ya shimo lako kubwa.
    claims: {answer: 7}
