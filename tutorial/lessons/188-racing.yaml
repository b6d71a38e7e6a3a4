id: racing
rules: marble
icon: flag
unit: strategy
title:
  en: Race out, or play on?
  es: ¿Vaciar tu lado o seguir?
  fr: Finir vite, ou continuer ?
  sw: Umalize, au uendelee?
  ar: تُسْرِعُ بِالْإِنْهَاءِ أَمْ تُوَاصِلُ؟
steps:
  - id: ahead
    position: 0,0,0,0,0,1,17,1,0,2,1,0,1,13:S
    goal: winner
    moves: 6
    say:
      en: Count before you go out. If you play this marble, who wins?
      es: Cuenta antes de vaciar tu lado. Si juegas esta canica, ¿quién gana?
      fr: Compte avant de vider ton côté. Si tu joues cette bille, qui gagne ?
      sw: Hesabu kabla ya kumaliza. Ukicheza gololi hii, nani atashinda?
      ar: عُدّ قبل أن تُفرغ جانبك. إذا لعبت هذه البلية، فمن يفوز؟
    then:
      en: The sweep brings Pip level with you.
      es: Al barrer, Pip te alcanza.
      fr: En ramassant le reste, Pip en a autant que toi.
      sw: Kwa kuzoa, Pip anakufikia.
      ar: يجمع بيب الباقي فيتعادل معك.
    claims: {answer: 2, own-score: 18}
  - id: race
    position: 0,0,0,0,2,1,16,2,1,0,2,1,1,10:S
    goal: go-out
    say:
      en: "Count again: going out wins this time. Race out!"
      es: "Cuenta otra vez: ahora sí ganas si vacías tu lado. ¡Corre a vaciarlo!"
      fr: "Compte encore : cette fois, vider ton côté fait gagner. Fonce !"
      sw: "Hesabu tena: mara hii ukimaliza unashinda. Maliza haraka!"
      ar: "عُدّ من جديد: إفراغ جانبك يجعلك تفوز هذه المرة. أسرع!"
    then:
      en: You were out before Pip could move.
      es: Vaciaste tu lado antes de que Pip pudiera jugar.
      fr: Tu as fini avant que Pip puisse jouer.
      sw: Umemaliza kabla Pip hajacheza.
      ar: أفرغت جانبك قبل أن يلعب بيب.
    claims: {winner: 0}
  - id: behind
    position: 0,0,0,0,0,1,16,0,2,0,1,0,2,14:S
    goal: winner
    moves: 6
    say:
      en: You are ahead, 16 to 14. If you go out now, who wins?
      es: Vas ganando 16 a 14. Si vacías tu lado ahora, ¿quién gana?
      fr: Tu mènes 16 à 14. Si tu vides ton côté maintenant, qui gagne ?
      sw: Unaongoza, 16 kwa 14. Ukimaliza sasa, nani atashinda?
      ar: "أنت متقدم: 16 مقابل 14. إذا أفرغت جانبك الآن، فمن يفوز؟"
    then:
      en: Pip does. Pip’s side counts as well.
      es: Gana Pip. Las canicas de su lado también cuentan.
      fr: C’est Pip. Son côté compte aussi.
      sw: Ni Pip. Gololi za upande wake zinahesabiwa pia.
      ar: بيب. ما في جانبه يُحسب له أيضًا.
    claims: {answer: 1}
  - id: hold-back
    position: 1,0,0,0,0,1,16,0,0,0,0,0,2,16:S
    goal: winning-line
    say:
      en: An extra turn is not always best. Play longer, and win.
      es: Un turno extra no siempre es lo mejor. Alarga la partida y gana.
      fr: Rejouer n’est pas toujours le mieux. Fais durer la partie, et gagne.
      sw: Si kila mara zamu ya ziada ni bora. Endelea kucheza, ushinde.
      ar: الدور الإضافي ليس الأفضل دائمًا. أطِل اللعب، وفُز.
    then:
      en: You held back, and Pip ran out first.
      es: Supiste esperar, y Pip se quedó sin canicas primero.
      fr: Tu as attendu, et Pip a vidé son côté en premier.
      sw: Umevuta subira, Pip akamaliza kwanza.
      ar: تمهّلت، ففرغ جانب بيب أولًا.
    claims: {first: 1, own-sweep: 1}
  - id: capture-and-run
    position: 0,0,0,1,0,2,15,2,2,0,1,1,0,12:S
    goal: winning-line
    say:
      en: Pip has more on the board. Take what you need, and race out.
      es: Pip tiene más en el tablero. Llévate las que necesitas y corre a vaciar tu lado.
      fr: Pip en a plus sur le plateau. Prends ce qu’il te faut, et finis vite.
      sw: Pip ana nyingi zaidi ubaoni. Chukua unazohitaji, kisha umalize haraka.
      ar: عند بيب بليات أكثر على اللوح. خذ ما يكفيك، وأسرع بإفراغ جانبك.
    then:
      en: Just enough, and out.
      es: Justo las que necesitabas, y tu lado quedó vacío.
      fr: Juste assez, et c’est fini.
      sw: Umepata za kutosha tu, ukamaliza.
      ar: أخذت ما يكفي، وأنهيت المباراة.
    claims: {first: 4}
  - id: you-decide
    position: 0,0,0,3,1,3,14,0,0,0,0,2,0,13:S
    goal: winning-line
    say:
      en: Race out, or play on? You decide. Win the game.
      es: ¿Vaciar tu lado o seguir jugando? Tú decides. Gana la partida.
      fr: Finir vite, ou continuer ? À toi de décider. Gagne la partie.
      sw: Umalize haraka, au uendelee? Amua mwenyewe. Shinda mchezo huu.
      ar: هل تسرع بالإنهاء أم تواصل؟ القرار لك. فُز بالمباراة.
    then:
      en: Count both sides, then choose.
      es: Cuenta los dos lados y luego elige.
      fr: Compte les deux côtés, puis choisis.
      sw: Hesabu pande zote mbili, kisha uchague.
      ar: عُدّ ما في الجانبين، ثم اختر.
    claims: {first: 5}
