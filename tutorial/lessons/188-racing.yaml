id: racing
rules: marble
icon: flag
unit: strategy
title:
  en: Race out, or play on?
steps:
  - id: ahead
    position: 0,0,0,0,0,1,17,1,0,2,1,0,1,13:S
    goal: winner
    moves: 6
    say:
      en: Count before you go out. If you play this marble, who wins?
    then:
      en: Eighteen each. It is a draw.
    claims: {answer: 2, own-score: 18}
  - id: race
    position: 0,0,0,0,2,1,16,2,1,0,2,1,1,10:S
    goal: go-out
    say:
      en: "Count again: going out wins this time. Race out!"
    then:
      en: You were out before Pip could move.
    claims: {winner: 0}
  - id: behind
    position: 0,0,0,0,0,1,16,0,2,0,1,0,2,14:S
    goal: winner
    moves: 6
    say:
      en: You are ahead, 16 to 14. If you go out now, who wins?
    then:
      en: Pip does. Pip’s side counts as well.
    claims: {answer: 1}
  - id: hold-back
    position: 1,0,0,0,0,1,16,0,0,0,0,0,2,16:S
    goal: winning-line
    say:
      en: An extra turn is not always best. Play longer, and win.
    then:
      en: You held back, and Pip ran out first.
    claims: {first: 1, own-sweep: 1}
  - id: capture-and-run
    position: 0,0,0,1,0,2,15,2,2,0,1,1,0,12:S
    goal: winning-line
    say:
      en: Pip has more on the board. Take what you need, and race out.
    then:
      en: Just enough, and out.
    claims: {first: 4}
  - id: you-decide
    position: 0,0,0,3,1,3,14,0,0,0,0,2,0,13:S
    goal: winning-line
    say:
      en: Race out, or play on? You decide. Win the game.
    then:
      en: Count both sides, then choose.
    claims: {first: 5}
