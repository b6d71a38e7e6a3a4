id: traps
rules: marble
icon: trap
unit: strategy
title:
  en: Set a trap
steps:
  - id: get-ready
    position: 0,1,0,1,0,3,5,1,0,5,0,0,1,5:S
    goal: watch
    moves: 4
    glow: [9]
    say:
      en: Pip has five marbles here. Watch how you empty the hole across from them.
    then:
      en: Your hole is empty now. Next you need a marble to land in it.
    claims: {captured: 1}
  - id: ready
    position: 1,3,5,0,0,0,6,3,0,0,2,0,0,6:S
    goal: threaten
    say:
      en: Make a move that gets a capture ready for your next turn.
    then:
      en: Now four marbles can reach the empty hole across from Pip’s three.
    claims: {first: 1}
  - id: spring
    position: 0,4,5,0,0,0,6,3,0,0,0,1,1,6:S
    goal: capture
    say:
      en: Pip did not see it. Spring your trap!
    then:
      en: A capture that you planned one turn ahead.
    claims: {first: 2}
  - id: bait
    position: 1,1,1,1,5,0,6,0,3,0,0,0,0,6:S
    goal: threaten
    say:
      en: Emptying a hole can get a capture ready too. Find the move.
    then:
      en: Your empty hole is across from Pip’s marbles, with one just behind it.
    claims: {first: 5}
  - id: no-way-out
    position: 1,3,3,0,0,3,6,0,0,2,0,0,0,6:S
    goal: trap
    say:
      en: A real trap works whatever Pip does. Find the move that Pip cannot escape.
    then:
      en: Whatever Pip plays, you have a capture.
    claims: {first: 6}
  - id: two-ways
    position: 4,0,1,5,0,0,6,0,0,3,0,1,0,6:S
    goal: trap
    say:
      en: One more. Leave Pip no way out.
    then:
      en: Pip cannot stop every capture at once.
    claims: {first: 4}
