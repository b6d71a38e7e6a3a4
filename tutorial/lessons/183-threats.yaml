id: threats
rules: marble
icon: shield
unit: strategy
title:
  en: See the danger
steps:
  - id: pip-captures
    position: 1,0,4,1,0,2,5,1,0,1,0,2,1,5:S
    goal: watch
    moves: 43
    glow: [2]
    say:
      en: Pip can capture too. Watch your glowing hole.
    then:
      en: Pip landed in an empty hole, and took your four marbles.
    claims: {captured: 5}
  - id: spot-it
    position: 3,0,0,1,0,4,6,0,0,3,0,0,0,6:S
    goal: threatened
    say:
      en: If it were Pip’s turn, which of your holes could Pip capture? Tap it.
    then:
      en: Yes. Pip’s three marbles end just across from it.
    claims: {answer: 0}
  - id: move-away
    position: 3,0,0,1,0,4,6,0,0,3,0,0,0,6:S
    goal: defend
    say:
      en: Make a move that leaves Pip no capture.
    then:
      en: You moved your marbles out of danger.
    claims: {first: 1}
  - id: spot-another
    position: 2,0,0,1,7,3,5,1,0,2,1,0,1,5:S
    goal: threatened
    say:
      en: Look for Pip’s empty holes. Which of your holes is in danger?
    then:
      en: Seven marbles! Pip is one step from the empty hole.
    claims: {answer: 4}
  - id: block
    position: 2,0,0,1,7,3,5,1,0,2,1,0,1,5:S
    goal: defend
    say:
      en: "Find another way to be safe: drop a marble in Pip’s empty hole."
    then:
      en: A hole that is not empty cannot capture.
    claims: {first: 6}
  - id: extra-turn-first
    position: 2,1,4,0,0,2,6,2,5,1,0,1,2,6:S
    goal: defend
    say:
      en: This time you need two moves. Leave Pip no capture.
    then:
      en: An extra turn gave you time to make everything safe.
    claims: {first: 3}
