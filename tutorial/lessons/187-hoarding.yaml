id: hoarding
rules: marble
icon: hoard
unit: strategy
title:
  en: Keep your marbles
steps:
  - id: pip-runs-out
    position: 2,3,1,2,0,0,8,0,0,0,0,0,1,12:S
    goal: watch
    moves: 16
    say:
      en: You are behind, but Pip is nearly out. Watch a move that gives Pip nothing.
    then:
      en: Pip ran out, and your whole side was yours. You win!
    claims: {winner: 0, own-sweep: 1}
  - id: stays-home
    position: 2,1,2,1,1,4,8,0,0,0,0,0,1,9:S
    goal: landing
    moves: 6
    say:
      en: Would this move give Pip marbles? Tap where its last marble lands.
    then:
      en: It gives Pip three marbles, and more moves to make.
    claims: {answer: 9}
  - id: give-nothing
    position: 0,0,0,3,1,3,13,0,0,0,0,0,2,14:S
    goal: winning-line
    say:
      en: Only one move wins. Keep your marbles on your side.
    then:
      en: Pip had to give you a marble, and then ran out.
    claims: {solutions: 1, first: 5}
  - id: starve
    position: 1,3,1,2,1,3,9,0,0,0,1,0,0,15:S
    goal: winning-line
    say:
      en: Pip has one marble left. Win the game.
    then:
      en: You were six behind, and the sweep won it.
    claims: {own-sweep: 1}
  - id: small-steps
    position: 3,1,2,2,0,0,11,0,0,0,1,0,1,15:S
    goal: winning-line
    say:
      en: Small moves use up Pip’s turns. Win from here.
    then:
      en: With no marbles, Pip has no moves. That is called starving.
    claims: {own-sweep: 1}
  - id: wait
    position: 1,1,0,0,3,3,12,2,0,1,0,0,0,13:S
    goal: winning-line
    say:
      en: Take your time, and win.
    then:
      en: Marbles that stay on your side count at the end.
    claims: {own-sweep: 1}
