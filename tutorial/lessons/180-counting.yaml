id: counting
rules: marble
icon: eye
unit: strategy
title:
  en: Count with your eyes
  es: Cuenta con los ojos
  fr: Compte avec les yeux
  sw: Hesabu kwa macho
  ar: عُدَّ بِعَيْنَيْكَ
steps:
  - id: near
    position: 2,1,2,1,3,2,2,2,1,2,2,1,2,2:S
    goal: stops
    glow: [4]
    say:
      en: How many stops is it from the glowing hole to your large hole?
      es: ¿Cuántos pasos hay desde el hoyo que brilla hasta tu hoyo grande?
      fr: Combien de pas y a-t-il du trou qui brille à ton grand trou ?
      sw: Kuna vituo vingapi kutoka shimo linalong’aa hadi shimo lako kubwa?
      ar: كم محطة من الحفرة المضيئة إلى حفرتك الكبيرة؟
    then:
      en: Two stops. So two marbles in this hole earn an extra turn.
      es: Dos pasos. Por eso, dos canicas en este hoyo dan un turno extra.
      fr: Deux pas. Avec deux billes, ce trou fait donc rejouer.
      sw: Vituo viwili. Kwa hiyo gololi mbili kwenye shimo hili hukupa zamu ya ziada.
      ar: محطتان. إذن بليتان في هذه الحفرة تعطيانك دورًا إضافيًا.
    claims: {answer: 2}
  - id: middle
    position: 2,1,2,1,3,2,2,2,1,2,2,1,2,2:S
    goal: stops
    glow: [2]
    say:
      en: Every hole has its own number of stops. How many from the glowing hole?
      es: Cada hoyo tiene su número de pasos. ¿Cuántos hay desde el que brilla?
      fr: Chaque trou a son nombre de pas. Combien pour le trou qui brille ?
      sw: Kila shimo lina idadi yake ya vituo. Ni vingapi kutoka linalong’aa?
      ar: لكل حفرة عددها من المحطات. كم محطة من الحفرة المضيئة؟
    then:
      en: Four. Each hole further back needs one more.
      es: Cuatro. Por cada hoyo que retrocedes, hace falta un paso más.
      fr: Quatre. Chaque fois qu’on recule d’un trou, il en faut un de plus.
      sw: Vinne. Kila ukirudi nyuma shimo moja, unahitaji gololi moja zaidi.
      ar: أربع. كلما رجعت حفرة إلى الوراء زادت محطة.
    claims: {answer: 4}
  - id: far
    position: 2,1,2,1,3,2,2,2,1,2,2,1,2,2:S
    goal: stops
    glow: [0]
    say:
      en: How many stops from your very first hole?
      es: ¿Cuántos pasos hay desde tu primer hoyo?
      fr: Combien de pas depuis ton tout premier trou ?
      sw: Kuna vituo vingapi kutoka shimo lako la kwanza kabisa?
      ar: كم محطة من أول حفرة في صفك؟
    then:
      en: Six. So your holes need six, five, four, three, two and one.
      es: Seis. Así que tus hoyos necesitan seis, cinco, cuatro, tres, dos y una.
      fr: Six. Dans tes trous, il en faut donc six, cinq, quatre, trois, deux et une.
      sw: Sita. Kwa hiyo mashimo yako yanahitaji sita, tano, nne, tatu, mbili na moja.
      ar: ست. إذن تحتاج حفرك إلى ست، وخمس، وأربع، وثلاث، واثنتين، وواحدة.
    claims: {answer: 6}
  - id: how-many
    position: 2,5,1,3,1,1,3,2,1,2,2,1,2,3:S
    goal: extra-turn-pits
    say:
      en: How many of your holes have just enough marbles to end in your large hole?
      es: ¿Cuántos de tus hoyos tienen las canicas justas para terminar en tu hoyo grande?
      fr: Combien de tes trous ont juste assez de billes pour finir dans ton grand trou ?
      sw: Mashimo yako mangapi yana gololi za kutosha tu kuishia kwenye shimo lako kubwa?
      ar: كم حفرة عندك فيها ما يكفي بالضبط لتنتهي في حفرتك الكبيرة؟
    then:
      en: Three of them. Each one earns an extra turn.
      es: Tres. Cada uno da un turno extra.
      fr: Il y en a trois. Chacun fait rejouer.
      sw: Matatu. Kila moja linakupa zamu ya ziada.
      ar: ثلاث حفر. كل واحدة منها تعطيك دورًا إضافيًا.
    claims: {answer: 3}
  - id: without-numbers
    replaces: no-numbers
    position: 3,2,3,3,1,3,4,2,3,1,3,2,2,4:S
    goal: extra-turn
    touch: true
    say:
      en: Now with no numbers. Look, count, and touch the hole that goes again.
      es: Ahora sin números. Mira, cuenta y toca el hoyo que da un turno extra.
      fr: Sans les nombres, maintenant. Regarde, compte, et touche le trou qui fait rejouer.
      sw: Sasa bila namba. Angalia, hesabu, kisha gusa shimo linalokupa zamu ya ziada.
      ar: والآن بلا أرقام. انظر وعُدّ، ثم المس الحفرة التي تعطيك دورًا إضافيًا.
    then:
      en: Three marbles in the hole that needs three.
      es: Tres canicas en el hoyo que necesita tres.
      fr: Trois billes dans le trou où il en faut trois.
      sw: Gololi tatu kwenye shimo linalohitaji tatu.
      ar: ثلاث بليات في الحفرة التي تحتاج إلى ثلاث.
    claims: {solutions: 1, drops: 3}
  - id: one-over
    position: 2,3,5,1,3,2,4,2,3,1,2,2,2,4:S
    goal: landing
    moves: 3
    touch: true
    say:
      en: The glowing hole needs four, and has one too many. Where does the last one land?
      es: El hoyo que brilla necesita cuatro y le sobra una. ¿Dónde cae la última?
      fr: Il faut quatre billes au trou qui brille. Il en a une de trop. Où tombe la dernière ?
      sw: Shimo linalong’aa linahitaji nne, lakini imezidi moja. Ya mwisho itaangukia wapi?
      ar: تحتاج الحفرة المضيئة إلى أربع، وفيها واحدة زائدة. أين تقع الأخيرة؟
    then:
      en: One too many always lands just past your large hole.
      es: Si sobra una, siempre cae justo después de tu hoyo grande.
      fr: Avec une de trop, on tombe toujours juste après ton grand trou.
      sw: Ikizidi moja, daima huangukia mara tu baada ya shimo lako kubwa.
      ar: البلية الزائدة تقع دائمًا بعد حفرتك الكبيرة مباشرة.
    claims: {answer: 7}
