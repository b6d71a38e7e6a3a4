id: opening
rules: marble
icon: hint
unit: strategy
title:
  en: The best first move
steps:
  - id: tempting
    goal: extra-turn
    say:
      en: Many players start with the extra turn. Tap it.
    then:
      en: It feels good. But if both play perfectly from here, Pip wins by 2.
    claims: {value: -2}
  - id: what-it-brings
    position: 3,3,3,0,4,4,1,3,3,3,3,3,3,0:S
    goal: biggest-capture
    say:
      en: It even gives you a capture. Find it.
    then:
      en: "{n} marbles! And Pip can still win. The biggest grab is not always best."
    claims: {value: -2}
  - id: the-best
    goal: watch
    moves: 5
    say:
      en: A computer has tried every game. Watch the only first move that is sure to win.
    then:
      en: No extra turn and no capture. But perfect play now wins by 2.
    claims: {value: 2, winning-moves: 1, next-turn: 1, captured: 0}
  - id: why
    position: 3,3,3,3,0,4,1,4,3,3,3,3,3,0:S
    goal: extra-turn-pits
    say:
      en: Look at the board after that move. How many of your holes can go again?
    then:
      en: One. The extra turn is still there, saved for later.
    claims: {answer: 1}
  - id: resist
    position: 0,0,4,1,0,3,11,0,1,0,1,1,0,14:S
    goal: winning-line
    say:
      en: Here too the extra turn is tempting, and does not win. Find what does.
    then:
      en: Look past the shiny move.
    claims: {winning-extra-turns: 0, extra-turns: 1}
  - id: resist-again
    position: 1,2,0,0,0,1,15,0,2,0,0,0,4,11:S
    goal: winning-line
    say:
      en: Once more. Think before you take the extra turn.
    then:
      en: Ask what happens next, not just what you get now.
    claims: {winning-extra-turns: 0, extra-turns: 1}
