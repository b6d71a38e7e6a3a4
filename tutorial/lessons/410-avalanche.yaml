id: avalanche
rules: avalanche
icon: book
unit: bridge
title:
  en: From Bao to Avalanche
steps:
  - id: same-relay
    position: 1,2,0,1,1,2,5,1,0,0,2,3,2,5:S
    goal: landing
    moves: 6
    say:
      en: Avalanche has relays, just like Bao. Where does the very last seed land?
    then:
      en: You stop at an empty pit, or at your store.
    claims: {relays: 1}
  - id: no-capture
    position: 1,1,0,2,1,2,5,2,1,2,5,1,2,5:S
    goal: watch
    moves: 2
    glow: [10]
    say:
      en: One rule is different. Watch a seed land across from five.
    then:
      en: Nothing happens. Avalanche has no captures at all.
    claims: {captured: 0}
  - id: every-pass
    position: 0,0,1,1,0,2,5,1,0,0,1,0,2,5:S
    goal: own-score
    moves: 3
    say:
      en: You only score by reaching your store. How many will it hold after this move?
    then:
      en: One more for each time that you get there.
    claims: {answer: 6}
  - id: extra-turn
    position: 0,1,2,6,1,4,5,1,0,0,0,0,1,5:S
    goal: extra-turn
    say:
      en: So extra turns are what counts. Find one.
    then:
      en: A relay took you to your store.
    claims: {relays: 1}
  - id: chain
    position: 0,0,1,2,1,0,5,0,0,1,5,1,1,5:S
    goal: chain
    say:
      en: Keep the avalanche going. Earn {n} extra turns.
    then:
      en: A good first turn can go on and on.
  - id: play
    goal: finish
    say:
      en: Play a whole game of Avalanche with Pip.
    then:
      en: Now you know four kinds of mancala!
