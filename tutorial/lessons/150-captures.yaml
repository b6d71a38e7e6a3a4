id: captures
rules: marble
icon: capture
title:
  en: Captures
steps:
  - id: watch
    position: 1,2,1,0,2,1,2,1,2,4,1,2,1,2:S
    goal: watch
    moves: 2
    say:
      en: This time your last marble lands in an empty hole on your side. Watch!
    then:
      en: A capture! You win your marble and all the marbles across from it.
    claims: {captured: 5}
  - id: how-many
    position: 2,1,0,2,1,1,3,2,1,1,3,2,1,3:S
    goal: captured
    moves: 1
    say:
      en: You sow the glowing hole. How many marbles do you capture?
    then:
      en: Three of Pip’s and one of yours make four.
    claims: {answer: 4}
  - id: find-it
    position: 1,3,1,2,0,2,3,2,5,1,2,1,1,3:S
    goal: capture
    say:
      en: Find a move that captures. Look for your empty hole.
    then:
      en: Captured! Now it is Pip’s turn.
    claims: {next-turn: 1}
  - id: wrong-side
    position: 1,2,1,2,3,3,3,2,0,1,2,1,2,3:S
    goal: captured
    moves: 6
    say:
      en: You sow the glowing hole. How many marbles do you capture?
    then:
      en: None. That hole was empty, but it is on Pip’s side.
    claims: {answer: 0, landing: 8}
  - id: not-empty
    position: 1,2,0,1,2,1,4,1,2,4,1,2,1,4:S
    goal: captured
    moves: 2
    say:
      en: Look carefully. How many marbles does the glowing hole capture?
    then:
      en: None. Your last marble landed in a hole that was not empty.
    claims: {answer: 0, landing: 3}
  - id: nothing-across
    position: 2,0,2,1,0,2,4,2,0,2,1,3,1,4:S
    goal: watch
    moves: 4
    say:
      en: What if the hole across is empty too? Watch.
    then:
      en: You still win your own marble.
    claims: {captured: 1}
  - id: biggest
    position: 1,0,2,2,0,1,4,1,5,1,1,2,3,4:S
    goal: biggest-capture
    say:
      en: Two moves capture here. Find the one that wins more marbles.
    then:
      en: "{n} marbles in one go!"
    claims: {capturing-moves: 2}
