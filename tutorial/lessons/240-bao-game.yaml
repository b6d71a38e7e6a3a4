id: bao-game
rules: bao
icon: trophy
title:
  en: A whole game of Bao
steps:
  - id: watch-the-end
    position: 0,0,0,0,0,1,26,0,2,0,1,2,0,16:S
    goal: watch
    moves: 6
    say:
      en: The game ends when one side is empty. Watch your last bead.
    then:
      en: Pip sweeps up what is left on Pip’s side. You still have more. You win!
    claims: {winner: 0}
  - id: count-the-sweep
    position: 0,0,0,0,0,1,7,0,2,0,0,2,0,2:S
    goal: other-score
    moves: 6
    say:
      en: You play your last bead. How many will Pip have at the end?
    then:
      en: Pip had two and swept up four more. That makes six.
    claims: {answer: 6}
  - id: out-first
    position: 0,0,0,0,0,1,6,3,0,2,0,0,1,7:S
    goal: winner
    moves: 6
    say:
      en: If you play your last bead now, who wins?
    then:
      en: Pip does! Running out first does not mean winning.
    claims: {answer: 1}
  - id: one-big-turn
    position: 0,1,0,0,2,1,4,1,0,0,4,0,2,4:S
    goal: bank
    say:
      en: Use extra turns and a capture. Win {n} beads before Pip’s turn.
    then:
      en: "{n} beads in one turn! You are ready for a whole game."
    claims: {captured: 4}
  - id: whole-game
    goal: finish
    say:
      en: Play a whole game with Pip.
    then:
      en: You played a whole game of Bao!
