id: ending
rules: marble
icon: sweep
title:
  en: The last sweep
steps:
  - id: watch
    position: 0,0,0,0,0,1,19,0,2,0,1,2,0,11:S
    goal: watch
    moves: 6
    say:
      en: The game ends when one side is empty. Watch your last marble.
    then:
      en: Pip sweeps up what is left on Pip’s side. You still have more. You win!
    claims: {winner: 0}
  - id: count-the-sweep
    position: 0,0,0,0,0,1,6,1,0,2,0,0,0,2:S
    goal: other-score
    moves: 6
    say:
      en: You play your last marble. How many will Pip have at the end?
    then:
      en: Pip had two and swept up three more. That makes five.
    claims: {answer: 5}
  - id: out-first
    position: 0,0,0,0,0,1,5,2,0,1,0,1,0,6:S
    goal: winner
    moves: 6
    say:
      en: If you play your last marble now, who wins?
    then:
      en: Pip does! Running out first does not mean winning.
    claims: {answer: 1}
  - id: out-and-level
    position: 0,0,0,0,0,1,5,0,1,0,0,1,0,4:S
    goal: winner
    moves: 6
    say:
      en: Count again. If you go out now, who wins?
    then:
      en: Six each. When the large holes are equal it is a draw.
    claims: {answer: 2, own-score: 6}
  - id: race-out
    position: 0,0,0,1,2,1,8,2,0,1,0,1,0,5:S
    goal: go-out
    say:
      en: You are ahead. Empty your side before Pip gets a turn!
    then:
      en: You went out while you were ahead, and won.
    claims: {winner: 0}
  - id: play-longer
    position: 0,0,2,0,0,1,6,0,0,0,0,1,2,7:S
    goal: win
    say:
      en: Play to the end and beat Pip. The marbles left on your side will be yours.
    then:
      en: You won! Sometimes it pays to keep marbles on your side.
    claims: {own-sweep: 1}
