id: bao-captures
rules: bao
icon: capture
title:
  en: Captures and extra turns
steps:
  - id: watch-extra-turn
    position: 1,0,2,3,0,1,2,1,2,1,0,2,1,2:S
    goal: watch
    moves: 4
    say:
      en: This time your last bead lands in your store. Watch.
    then:
      en: The last bead landed in your store, so you go again!
    claims: {next-turn: 0}
  - id: only-passing
    position: 1,2,0,1,3,1,2,0,2,1,2,1,1,2:S
    goal: next-turn
    moves: 5
    say:
      en: You sow the glowing cup. Who goes next?
    then:
      en: Pip does. Only the last bead can earn an extra turn.
    claims: {answer: 1, own-score: 3}
  - id: relay-to-the-store
    position: 1,0,1,2,0,0,3,0,1,2,0,1,2,3:S
    goal: extra-turn
    say:
      en: A relay can end in your store too. Find the extra turn.
    then:
      en: A relay, then right into your store!
    claims: {relays: 1, solutions: 1}
  - id: watch-capture
    position: 1,2,1,0,2,1,3,1,2,4,1,2,1,3:S
    goal: watch
    moves: 2
    say:
      en: Now your last bead lands in an empty cup on your side. Watch!
    then:
      en: A capture! You win the beads across. Your own bead stays in its cup.
    claims: {captured: 4}
  - id: how-many
    position: 2,1,0,2,0,1,4,2,1,1,3,2,1,4:S
    goal: captured
    moves: 1
    say:
      en: You sow the glowing cup. How many beads do you capture?
    then:
      en: The three beads across. Your own bead stays.
    claims: {answer: 3}
  - id: wrong-side
    position: 1,2,1,2,3,3,4,2,0,1,2,1,2,4:S
    goal: captured
    moves: 6
    say:
      en: Look carefully. How many beads does the glowing cup capture?
    then:
      en: None. That cup was empty, but it is on Pip’s side.
    claims: {answer: 0, landing: 8}
  - id: relay-to-a-capture
    position: 1,2,0,1,0,3,5,2,5,0,0,1,1,5:S
    goal: biggest-capture
    say:
      en: Find a move that captures the big pile of beads.
    then:
      en: "{n} beads in one go!"
  - id: the-long-way
    position: 0,2,1,0,1,8,2,1,0,1,2,0,3,3:S
    goal: sow
    moves: 6
    say:
      en: Sow the long way round. Jump over Pip’s store! Tap this cup to start.
    then:
      en: Pip’s store got nothing, and you made a capture.
    claims: {skips: 1, other-score: 3, captured: 4}
