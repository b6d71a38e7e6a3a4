id: half
rules: marble
icon: equal
unit: strategy
title:
  en: More than half
  es: Más de la mitad
  fr: Plus de la moitié
  sw: Zaidi ya nusu
  ar: أَكْثَرُ مِنَ النِّصْفِ
steps:
  - id: half
    position: 1,2,0,1,2,1,16,1,0,2,1,0,1,8:S
    goal: needed
    say:
      en: There are 36 marbles, so 19 is more than half. How many more do you need?
      es: Hay 36 canicas, así que 19 es más de la mitad. ¿Cuántas te faltan?
      fr: "Il y a 36 billes : 19, c’est plus de la moitié. Combien t’en manque-t-il ?"
      sw: Kuna gololi 36, kwa hiyo 19 ni zaidi ya nusu. Unahitaji ngapi zaidi?
      ar: في اللعبة 36 بلية، إذن 19 أكثر من النصف. كم بلية تنقصك؟
    then:
      en: Three more. With 19, Pip can never catch you.
      es: Te faltan tres. Con 19, Pip ya no puede alcanzarte.
      fr: Trois. Avec 19, Pip ne peut plus te rattraper.
      sw: Tatu zaidi. Ukiwa na 19, Pip hawezi kukufikia kamwe.
      ar: ثلاث. إذا صار معك 19 فلن يلحق بك بيب أبدًا.
    claims: {answer: 3, majority: 19}
  - id: count-on
    position: 2,1,3,0,2,1,14,2,1,0,2,1,1,6:S
    goal: needed
    say:
      en: You have 14. Count on to 19. How many more?
      es: Tienes 14. Sigue contando hasta 19. ¿Cuántas te faltan?
      fr: Tu en as 14. Compte jusqu’à 19. Combien en manque-t-il ?
      sw: Una 14. Endelea kuhesabu hadi 19. Bado ngapi?
      ar: معك 14. أكمل العدّ إلى 19. كم بلية تنقصك؟
    then:
      en: Fifteen, sixteen, seventeen, eighteen, nineteen. Five more.
      es: Quince, dieciséis, diecisiete, dieciocho, diecinueve. Te faltan cinco.
      fr: Quinze, seize, dix-sept, dix-huit, dix-neuf. Il en manque cinq.
      sw: Kumi na tano, kumi na sita, kumi na saba, kumi na nane, kumi na tisa. Bado tano.
      ar: خمس عشرة، ست عشرة، سبع عشرة، ثماني عشرة، تسع عشرة. تنقصك خمس.
    claims: {answer: 5, majority: 19}
  - id: cannot-catch
    position: 0,0,0,0,0,1,18,3,2,3,2,3,2,2:S
    goal: winner
    moves: 6
    say:
      en: Pip will sweep up a lot! If you play your last marble, who wins?
      es: ¡Pip va a barrer muchas! Si juegas tu última canica, ¿quién gana?
      fr: Pip va en ramasser beaucoup ! Si tu joues ta dernière bille, qui gagne ?
      sw: Pip atazoa nyingi! Ukicheza gololi yako ya mwisho, nani atashinda?
      ar: سيجمع بيب بليات كثيرة! إذا لعبت آخر بلية عندك، فمن يفوز؟
    then:
      en: You do. No sweep can beat 19.
      es: Ganas tú. Con 19, ninguna barrida puede vencerte.
      fr: C’est toi. Même en ramassant tout, on ne bat pas 19.
      sw: Ni wewe. Hata akizoa zote, hawezi kuzidi 19.
      ar: أنت. مهما جمع بيب فلن يغلب 19.
    claims: {answer: 0, own-score: 19}
  - id: get-there
    position: 1,0,5,1,0,1,15,1,0,1,2,2,2,5:S
    goal: majority
    say:
      en: You have 15. Get to 19 this turn.
      es: Tienes 15. Llega a 19 en este turno.
      fr: Tu en as 15. Arrive à 19 pendant ce tour.
      sw: Una 15. Fikisha 19 zamu hii.
      ar: معك 15. اجعلها 19 في هذا الدور.
    then:
      en: More than half. The game is yours, whatever Pip does.
      es: Más de la mitad. La partida es tuya, haga lo que haga Pip.
      fr: Plus de la moitié. La partie est à toi, quoi que fasse Pip.
      sw: Zaidi ya nusu. Ushindi ni wako, hata Pip afanye nini.
      ar: أكثر من النصف. الفوز لك مهما فعل بيب.
    claims: {majority: 19}
  - id: three-moves
    position: 1,2,4,0,0,0,16,0,0,0,0,0,1,12:S
    goal: majority
    say:
      en: Three more will do. Get them before Pip moves.
      es: Te bastan tres más. Consíguelas antes de que juegue Pip.
      fr: Trois de plus suffisent. Gagne-les avant que Pip joue.
      sw: Tatu zaidi zitatosha. Zipate kabla Pip hajacheza.
      ar: تكفيك ثلاث أخرى. اكسبها قبل أن يلعب بيب.
    then:
      en: When you are close, count what you need and go for just that.
      es: Cuando estés cerca, cuenta las que te faltan y busca justo esas.
      fr: Près du but, compte ce qui te manque, et ne vise que ça.
      sw: Ukikaribia kushinda, hesabu unazohitaji na utafute hizo tu.
      ar: حين تقترب من الفوز، احسب ما ينقصك واسعَ إليه وحده.
    claims: {majority: 19}
  - id: from-twelve
    position: 1,1,0,3,1,3,12,1,0,0,4,0,0,10:S
    goal: majority
    say:
      en: You have only 12. Can you reach 19 in one turn?
      es: Solo tienes 12. ¿Puedes llegar a 19 en un turno?
      fr: Tu n’en as que 12. Peux-tu arriver à 19 en un tour ?
      sw: Una 12 tu. Unaweza kufikisha 19 kwa zamu moja?
      ar: معك 12 فقط. هل تصل إلى 19 في دور واحد؟
    then:
      en: Two extra turns and a capture. You have won!
      es: Dos turnos extra y una captura. ¡Ganaste!
      fr: Deux tours en plus et une capture. Tu as gagné !
      sw: Zamu mbili za ziada na kula mara moja. Umeshinda!
      ar: دوران إضافيان ثم أسر. لقد فزت!
    claims: {majority: 19}
