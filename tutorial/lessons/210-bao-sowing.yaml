id: bao-sowing
rules: bao
icon: sow
title:
  en: Four beads
steps:
  - id: your-cups
    goal: own-pit
    glow: [0, 1, 2, 3, 4, 5]
    point: [2]
    say:
      en: These six cups are yours. Pip has the others. Tap one of your cups.
    then:
      en: Yes! You always play from your own side.
  - id: your-store
    goal: own-store
    point: [6]
    say:
      en: This is your store. Tap it.
    then:
      en: The beads you win go here. At the end, the fuller store wins.
  - id: four-in-each
    goal: count
    point: [3]
    say:
      en: The board is ready to play. How many beads are in this cup?
    then:
      en: Four! Every cup starts with four beads.
    claims: {answer: 4}
  - id: watch
    position: 4,1,2,1,0,2,0,2,0,2,1,2,1,0:S
    goal: watch
    moves: 1
    say:
      en: Watch a move. Pick up all the beads, then drop one in each cup.
    then:
      en: One in each cup, following the arrows. That is called sowing.
    claims: {relays: 0, captured: 0}
  - id: by-hand
    position: 1,2,1,2,4,1,0,2,0,1,2,1,2,0:S
    goal: sow
    moves: 5
    say:
      en: Now you sow. Your store gets a bead too. Tap this cup to start.
    then:
      en: One for your store, and on round the corner.
    claims: {relays: 0, own-score: 1}
  - id: last-bead
    position: 2,1,2,1,2,4,1,1,2,0,1,2,1,1:S
    goal: landing
    moves: 6
    say:
      en: You sow the glowing cup. Tap where the last bead lands.
    then:
      en: Four beads, four stops. Your store is one of them.
    claims: {drops: 4, own-score: 2}
  - id: their-turn
    position: 2,1,0,1,2,1,1,1,2,1,0,2,1,1:N
    goal: watch
    moves: 2
    say:
      en: After your move, it is Pip’s turn. Watch Pip sow.
    then:
      en: Pip follows the arrows too. Now it is your turn again.
    claims: {next-turn: 0, relays: 0, captured: 0}
