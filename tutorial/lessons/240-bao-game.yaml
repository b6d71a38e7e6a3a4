id: bao-game
rules: bao
icon: trophy
title:
  en: A whole game of Bao
  es: Una partida entera de Bao
  fr: Une partie entière de Bao
  sw: Mchezo mzima wa Bao
  ar: مُبَارَاةُ بَاو كَامِلَةٌ
steps:
  - id: watch-the-end
    position: 0,0,0,0,0,1,26,0,2,0,1,2,0,16:S
    goal: watch
    moves: 6
    say:
      en: The game ends when one side is empty. Watch your last bead.
      es: La partida termina cuando un lado queda vacío. Mira tu última bolita.
      fr: La partie finit quand un côté est vide. Regarde ta dernière perle.
      sw: Mchezo huisha upande mmoja ukiwa mtupu. Tazama kete yako ya mwisho.
      ar: تَنْتَهِي الْمُبَارَاةُ حِينَ يَفْرُغُ أَحَدُ الْجَانِبَيْنِ. رَاقِبْ آخِرَ خَرَزَةٍ عِنْدَكَ.
    then:
      en: Pip sweeps up what is left on Pip’s side. You still have more. You win!
      es: Pip barre las que quedan en su lado. Aun así, tú tienes más. ¡Ganaste!
      fr: Pip ramasse ce qui reste de son côté. Tu en as quand même plus. Tu gagnes !
      sw: Pip anazoa zilizobaki upande wake. Bado una nyingi zaidi. Umeshinda!
      ar: يَجْمَعُ بِيب الْبَاقِيَ فِي جَانِبِهِ. مَا زَالَ مَعَكَ أَكْثَرُ. لَقَدْ فُزْتَ!
    claims: {winner: 0}
  - id: count-the-sweep
    position: 0,0,0,0,0,1,7,0,2,0,0,2,0,2:S
    goal: other-score
    moves: 6
    say:
      en: You play your last bead. How many will Pip have at the end?
      es: Juegas tu última bolita. ¿Cuántas tendrá Pip al final?
      fr: Tu joues ta dernière perle. Combien Pip en aura-t-il à la fin ?
      sw: Unacheza kete yako ya mwisho. Pip atakuwa na ngapi mwishoni?
      ar: سَتَلْعَبُ آخِرَ خَرَزَةٍ عِنْدَكَ. كَمْ يَصِيرُ مَعَ بِيب فِي النِّهَايَةِ؟
    then:
      en: Pip had two and swept up four more. That makes six.
      es: Pip tenía dos y barrió cuatro más. En total, seis.
      fr: Pip en avait deux, et il en a ramassé quatre. Ça fait six.
      sw: Pip alikuwa na mbili, akazoa nyingine nne. Jumla ni sita.
      ar: كَانَ مَعَ بِيب اثْنَتَانِ، وَجَمَعَ أَرْبَعًا أُخْرَى. فَصَارَ مَعَهُ سِتٌّ.
    claims: {answer: 6}
  - id: out-first
    position: 0,0,0,0,0,1,6,3,0,2,0,0,1,7:S
    goal: winner
    moves: 6
    say:
      en: If you play your last bead now, who wins?
      es: Si juegas ahora tu última bolita, ¿quién gana?
      fr: Si tu joues ta dernière perle maintenant, qui gagne ?
      sw: Ukicheza kete yako ya mwisho sasa, nani atashinda?
      ar: إِذَا لَعِبْتَ الْآنَ آخِرَ خَرَزَةٍ عِنْدَكَ، فَمَنْ يَفُوزُ؟
    then:
      en: Pip does! Running out first does not mean winning.
      es: ¡Gana Pip! Vaciar tu lado primero no es lo mismo que ganar.
      fr: C’est Pip ! Finir en premier, ce n’est pas toujours gagner.
      sw: Ni Pip! Kumaliza kwanza hakumaanishi kushinda.
      ar: بِيب! مَنْ يَفْرُغُ جَانِبُهُ أَوَّلًا لَا يَفُوزُ دَائِمًا.
    claims: {answer: 1}
  - id: one-big-turn
    position: 0,1,0,0,2,1,4,1,0,0,4,0,2,4:S
    goal: bank
    say:
      en: Use extra turns and a capture. Win {n} beads before Pip’s turn.
      es: Usa turnos extra y una captura. Gana {n} bolitas antes de que le toque a Pip.
      fr: Avec des tours en plus et une capture, gagne {n} perles avant que Pip joue.
      sw: Tumia zamu za ziada na kula. Pata kete {n} kabla ya zamu ya Pip.
      ar: اِسْتَعِنْ بِالْأَدْوَارِ الْإِضَافِيَّةِ وَالْأَسْرِ. اِكْسِبْ {n} خَرَزَاتٍ قَبْلَ دَوْرِ بِيب.
    then:
      en: "{n} beads in one turn! You are ready for a whole game."
      es: ¡{n} bolitas en un turno! Ya puedes jugar una partida entera.
      fr: "{n} perles en un tour ! Tu peux maintenant jouer une vraie partie."
      sw: Kete {n} kwa zamu moja! Uko tayari kwa mchezo mzima.
      ar: "{n} خَرَزَاتٍ فِي دَوْرٍ وَاحِدٍ! أَنْتَ جَاهِزٌ لِمُبَارَاةٍ كَامِلَةٍ."
    claims: {captured: 4}
  - id: whole-game
    goal: finish
    say:
      en: Play a whole game with Pip.
      es: Juega una partida entera con Pip.
      fr: Joue une partie entière avec Pip.
      sw: Cheza mchezo mzima na Pip.
      ar: اِلْعَبْ مُبَارَاةً كَامِلَةً مَعَ بِيب.
    then:
      en: You played a whole game of Bao!
      es: ¡Jugaste una partida entera de Bao!
      fr: Tu as joué une partie entière de Bao !
      sw: Umecheza mchezo mzima wa Bao!
      ar: لَعِبْتَ مُبَارَاةَ بَاو كَامِلَةً!
