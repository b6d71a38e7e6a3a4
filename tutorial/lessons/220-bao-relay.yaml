id: bao-relay
rules: bao
icon: relay
title:
  en: The relay
steps:
  - id: watch
    position: 1,1,0,0,2,1,0,2,1,0,1,2,1,0:S
    goal: watch
    moves: 1
    say:
      en: Your last bead will land in a cup that has a bead already. Watch!
    then:
      en: That is a relay. You stop when the last bead lands in an empty cup.
    claims: {relays: 1, captured: 0}
  - id: by-hand
    position: 0,2,0,1,1,0,1,0,2,1,1,2,1,1:S
    goal: sow
    moves: 2
    say:
      en: Sow a relay yourself. Tap this cup to start.
    then:
      en: The last cup was empty, so your move is over.
    claims: {relays: 1, captured: 0}
  - id: where-it-ends
    position: 0,1,2,0,1,0,1,0,1,2,1,1,2,1:S
    goal: landing
    moves: 2
    say:
      en: You sow the glowing cup. Tap where the very last bead lands.
    then:
      en: You picked up three beads and kept going.
    claims: {relays: 1, drops: 4}
  - id: find-one
    position: 1,0,1,0,3,0,2,1,2,0,1,0,2,2:S
    goal: relay
    say:
      en: Which cup starts a relay? Tap it.
    then:
      en: A relay can start on Pip’s side too.
    claims: {solutions: 1, first: 5}
  - id: on-their-side
    position: 1,0,2,0,1,2,2,2,1,0,0,1,2,2:S
    goal: landing
    moves: 6
    say:
      en: This relay goes along Pip’s side. Where does the very last bead land?
    then:
      en: You pick up beads on either side of the board.
    claims: {relays: 1}
  - id: two-relays
    position: 1,1,0,3,0,1,3,0,1,0,2,1,1,3:S
    goal: sow
    moves: 1
    say:
      en: This move has more than one relay. Sow it all the way!
    then:
      en: On and on, until an empty cup or your store.
    claims: {relays: 2}
