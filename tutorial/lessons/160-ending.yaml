id: ending
rules: marble
icon: sweep
title:
  en: The last sweep
  es: La barrida final
  fr: On ramasse le reste
  sw: Kuzoa mwishoni
  ar: جَمْعُ الْبَاقِي
steps:
  - id: watch
    position: 0,0,0,0,0,1,19,0,2,0,1,2,0,11:S
    goal: watch
    moves: 6
    say:
      en: The game ends when one side is empty. Watch your last marble.
      es: La partida termina cuando un lado queda vacío. Mira tu última canica.
      fr: La partie finit quand un côté est vide. Regarde ta dernière bille.
      sw: Mchezo huisha upande mmoja ukiwa mtupu. Tazama gololi yako ya mwisho.
      ar: تَنْتَهِي الْمُبَارَاةُ حِينَ يَفْرُغُ أَحَدُ الْجَانِبَيْنِ. رَاقِبْ آخِرَ بِلْيَةٍ عِنْدَكَ.
    then:
      en: Pip sweeps up what is left on Pip’s side. You still have more. You win!
      es: Pip barre las que quedan en su lado. Aun así, tú tienes más. ¡Ganaste!
      fr: Pip ramasse ce qui reste de son côté. Tu en as quand même plus. Tu gagnes !
      sw: Pip anazoa zilizobaki upande wake. Bado una nyingi zaidi. Umeshinda!
      ar: يَجْمَعُ بِيب الْبَاقِيَ فِي جَانِبِهِ. مَا زَالَ مَعَكَ أَكْثَرُ. لَقَدْ فُزْتَ!
    claims: {winner: 0}
  - id: count-the-sweep
    position: 0,0,0,0,0,1,6,1,0,2,0,0,0,2:S
    goal: other-score
    moves: 6
    say:
      en: You play your last marble. How many will Pip have at the end?
      es: Juegas tu última canica. ¿Cuántas tendrá Pip al final?
      fr: Tu joues ta dernière bille. Combien Pip en aura-t-il à la fin ?
      sw: Unacheza gololi yako ya mwisho. Pip atakuwa na ngapi mwishoni?
      ar: سَتَلْعَبُ آخِرَ بِلْيَةٍ عِنْدَكَ. كَمْ يَصِيرُ مَعَ بِيب فِي النِّهَايَةِ؟
    then:
      en: Pip had two and swept up three more. That makes five.
      es: Pip tenía dos y barrió tres más. En total, cinco.
      fr: Pip en avait deux, et il en a ramassé trois. Ça fait cinq.
      sw: Pip alikuwa na mbili, akazoa nyingine tatu. Jumla ni tano.
      ar: كَانَ مَعَ بِيب اثْنَتَانِ، وَجَمَعَ ثَلَاثًا أُخْرَى. فَصَارَ مَعَهُ خَمْسٌ.
    claims: {answer: 5}
  - id: out-first
    position: 0,0,0,0,0,1,5,2,0,1,0,1,0,6:S
    goal: winner
    moves: 6
    say:
      en: If you play your last marble now, who wins?
      es: Si juegas ahora tu última canica, ¿quién gana?
      fr: Si tu joues ta dernière bille maintenant, qui gagne ?
      sw: Ukicheza gololi yako ya mwisho sasa, nani atashinda?
      ar: إِذَا لَعِبْتَ الْآنَ آخِرَ بِلْيَةٍ عِنْدَكَ، فَمَنْ يَفُوزُ؟
    then:
      en: Pip does! Running out first does not mean winning.
      es: ¡Gana Pip! Vaciar tu lado primero no es lo mismo que ganar.
      fr: C’est Pip ! Finir en premier, ce n’est pas toujours gagner.
      sw: Ni Pip! Kumaliza kwanza hakumaanishi kushinda.
      ar: بِيب! مَنْ يَفْرُغُ جَانِبُهُ أَوَّلًا لَا يَفُوزُ دَائِمًا.
    claims: {answer: 1}
  - id: out-and-level
    position: 0,0,0,0,0,1,5,0,1,0,0,1,0,4:S
    goal: winner
    moves: 6
    say:
      en: Count again. If you go out now, who wins?
      es: Cuenta otra vez. Si vacías tu lado ahora, ¿quién gana?
      fr: Compte encore. Si tu vides ton côté maintenant, qui gagne ?
      sw: Hesabu tena. Ukimaliza sasa, nani atashinda?
      ar: عُدَّ مَرَّةً أُخْرَى. إِذَا أَفْرَغْتَ جَانِبَكَ الْآنَ، فَمَنْ يَفُوزُ؟
    then:
      en: Six each. When the large holes are equal it is a draw.
      es: Seis y seis. Si los hoyos grandes tienen lo mismo, hay empate.
      fr: Six partout. Quand les grands trous en ont autant, il y a égalité.
      sw: Kila mmoja ana sita. Idadi ikiwa sawa kwenye mashimo makubwa, ni sare.
      ar: سِتٌّ لِكُلٍّ مِنْكُمَا. إِذَا تَسَاوَى مَا فِي الْحُفْرَتَيْنِ الْكَبِيرَتَيْنِ فَهَذَا تَعَادُلٌ.
    claims: {answer: 2, own-score: 6}
  - id: race-out
    position: 0,0,0,1,2,1,8,2,0,1,0,1,0,5:S
    goal: go-out
    say:
      en: You are ahead. Empty your side before Pip gets a turn!
      es: Vas ganando. ¡Vacía tu lado antes de que le toque a Pip!
      fr: Tu as de l’avance. Vide ton côté avant que Pip joue !
      sw: Unaongoza. Maliza upande wako kabla Pip hajapata zamu!
      ar: أَنْتَ مُتَقَدِّمٌ. أَفْرِغْ جَانِبَكَ قَبْلَ أَنْ يَأْتِيَ دَوْرُ بِيب!
    then:
      en: You went out while you were ahead, and won.
      es: Vaciaste tu lado cuando tenías ventaja, y ganaste.
      fr: Tu as vidé ton côté avec de l’avance, et tu as gagné.
      sw: Umemaliza ukiwa unaongoza, ukashinda.
      ar: أَفْرَغْتَ جَانِبَكَ وَأَنْتَ مُتَقَدِّمٌ، فَفُزْتَ.
    claims: {winner: 0}
  - id: play-longer
    position: 0,0,2,0,0,1,6,0,0,0,0,1,2,7:S
    goal: win
    say:
      en: Play to the end and beat Pip. The marbles left on your side will be yours.
      es: Juega hasta el final y gánale a Pip. Las canicas que queden en tu lado serán tuyas.
      fr: Joue jusqu’au bout et bats Pip. Les billes restées de ton côté seront à toi.
      sw: Cheza hadi mwisho umshinde Pip. Gololi zitakazobaki upande wako zitakuwa zako.
      ar: اِلْعَبْ حَتَّى النِّهَايَةِ وَاغْلِبْ بِيب. الْبِلْيَاتُ الْبَاقِيَةُ فِي جَانِبِكَ سَتَكُونُ لَكَ.
    then:
      en: You won! Sometimes it pays to keep marbles on your side.
      es: ¡Ganaste! A veces conviene dejar canicas en tu lado.
      fr: Tu as gagné ! Parfois, il vaut mieux garder des billes de ton côté.
      sw: Umeshinda! Wakati mwingine inafaa kubakiza gololi upande wako.
      ar: فُزْتَ! يُفِيدُكَ أَحْيَانًا أَنْ تَبْقَى الْبِلْيَاتُ فِي جَانِبِكَ.
    claims: {own-sweep: 1}
