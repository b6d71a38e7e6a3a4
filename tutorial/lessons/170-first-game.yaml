id: first-game
rules: marble
icon: trophy
title:
  en: Your first game
steps:
  - id: warm-up-extra-turn
    goal: extra-turn
    say:
      en: Warm up! Find the first move that earns an extra turn.
    then:
      en: That is the one. You would go again.
  - id: warm-up-capture
    position: 3,1,4,0,5,1,4,2,3,4,1,3,2,3:S
    goal: capture
    say:
      en: One more. Find a move that captures.
    then:
      en: You are ready for a whole game.
  - id: whole-game
    goal: finish
    say:
      en: Play a whole game with Pip.
    then:
      en: You played a whole game!
  - id: touch-rule
    position: 2,1,3,1,2,4,3,2,3,1,2,3,2,3:S
    goal: watch
    moves: 3
    touch: true
    say:
      en: "One last rule: count with your eyes. If you touch a hole, you must play it."
    then:
      en: That is the touch rule. No numbers and no hints!
  - id: eyes-only
    position: 3,2,4,1,3,2,4,2,3,1,3,2,2,4:S
    goal: extra-turn
    touch: true
    say:
      en: Use only your eyes. Touch the hole that earns an extra turn.
    then:
      en: Sharp eyes! You can turn on the touch rule in any game.
