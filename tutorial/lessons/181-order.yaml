id: order
rules: marble
icon: switch
unit: strategy
title:
  en: Which one first?
steps:
  - id: spoiled
    position: 1,0,1,3,2,0,4,2,1,2,1,2,1,4:S
    goal: watch
    moves: 4
    glow: [4]
    say:
      en: Two holes can go again. Watch what the far one does to the near one.
    then:
      en: The near hole has three now. Its extra turn is spoiled.
    claims: {next-turn: 0}
  - id: after-the-spoil
    position: 1,0,1,0,3,1,5,2,1,2,1,2,1,4:S
    goal: next-turn
    moves: 5
    say:
      en: Now you sow the near hole. Who goes next?
    then:
      en: Pip does. There was one marble too many.
    claims: {answer: 1}
  - id: near-first
    position: 1,0,1,3,2,0,4,2,1,2,1,2,1,4:S
    goal: chain
    say:
      en: Try it yourself, and spoil nothing. Earn {n} extra turns.
    then:
      en: The nearest hole first. It drops nothing on the holes behind it.
    claims: {first: 5}
  - id: then-capture
    position: 0,2,2,0,4,1,5,1,1,1,0,3,1,5:S
    goal: bank
    say:
      en: A capture ends your turn. Put {n} marbles in your large hole this turn.
    then:
      en: The extra turn first, and the capture last.
    claims: {first: 6}
  - id: fills-the-hole
    position: 1,0,4,0,1,2,5,1,2,5,1,1,1,5:S
    goal: captured
    moves: 3
    say:
      en: Careful! This extra turn drops in your empty hole. How many does it capture?
    then:
      en: None. And now that hole is not empty any more.
    claims: {answer: 0, next-turn: 0}
  - id: capture-now
    position: 0,2,4,0,1,2,5,1,1,6,1,1,1,5:S
    goal: bank
    say:
      en: Here the extra turn would fill the hole you need. Get {n} this turn.
    then:
      en: Sometimes the capture has to come first.
    claims: {first: 2}
