id: bao-steer
rules: bao
icon: compass
unit: strategy
title:
  en: Steer the relay
steps:
  - id: stepping-stone
    position: 0,2,6,1,1,0,5,0,1,0,1,3,1,5:S
    goal: watch
    moves: 4
    glow: [4]
    say:
      en: The glowing cup is one short of an extra turn. Watch it get one more.
    then:
      en: A cup that is one short is a stepping stone to your store.
    claims: {next-turn: 0, relays: 1}
  - id: to-the-store
    position: 1,0,2,2,1,3,5,1,0,2,0,1,1,5:S
    goal: extra-turn
    say:
      en: Find a stepping stone, and the cup that lands on it.
    then:
      en: Two beads, a relay, and into your store.
    claims: {solutions: 1, relays: 1}
  - id: two-stones
    position: 1,1,0,2,4,0,5,2,0,1,1,3,1,5:S
    goal: extra-turn
    say:
      en: This one needs two stepping stones. Which cup ends in your store?
    then:
      en: Work backwards from where you want to land.
    claims: {solutions: 1, relays: 2}
  - id: to-a-capture
    position: 1,1,5,0,2,0,5,1,0,4,0,3,1,5:S
    goal: capture
    say:
      en: Steer a relay to the empty cup across from four beads.
    then:
      en: The relay carried you to the capture.
    claims: {relays: 1, captured: 4}
  - id: round-to-it
    position: 0,0,2,0,1,3,5,0,2,0,1,1,2,5:S
    goal: capture
    say:
      en: A relay can ride along Pip’s side and come back. Find the capture.
    then:
      en: All the way round, into your first cup.
    claims: {skips: 1}
  - id: both
    position: 0,3,0,0,1,2,5,1,4,1,0,0,0,5:S
    goal: bank
    say:
      en: Steer to your store, then to a capture. Get {n} beads this turn.
    then:
      en: Two well-aimed moves.
