id: chains
rules: marble
icon: chain
unit: strategy
title:
  en: Long chains
steps:
  - id: refill
    position: 1,1,0,0,2,0,5,2,1,2,1,2,1,5:S
    goal: watch
    moves: 56
    glow: [5]
    say:
      en: Watch your last hole. The first move puts one marble in it.
    then:
      en: One extra turn made another!
    claims: {next-turn: 0}
  - id: twice
    position: 1,2,0,0,2,1,5,2,1,2,1,2,1,5:S
    goal: chain
    say:
      en: Your last hole can be used twice. Earn {n} extra turns.
    then:
      en: Empty it, fill it, and empty it again.
    claims: {first: 6}
  - id: one-short
    position: 1,1,0,3,1,0,5,2,1,2,1,2,1,5:S
    goal: extra-turn-pits
    glow: [4]
    say:
      en: The glowing hole is one short. How many holes go again right now?
    then:
      en: Just one. But its marbles will top up the others.
    claims: {answer: 1}
  - id: top-up
    position: 1,1,0,3,1,0,5,2,1,2,1,2,1,5:S
    goal: chain
    say:
      en: Top up the short hole, and earn {n} extra turns.
    then:
      en: A hole that is one short is an extra turn on its way.
    claims: {first: 4}
  - id: five
    position: 0,5,2,0,1,1,8,1,0,1,3,1,2,4:S
    goal: chain
    say:
      en: Look again after every move. Can you earn {n} in a row?
    then:
      en: "{n} in a row, and Pip has not moved at all!"
  - id: staircase
    position: 1,0,4,3,2,1,3,2,1,2,1,2,1,3:S
    goal: chain
    say:
      en: These holes make a staircase. It is worth {n} extra turns!
    then:
      en: You climbed the whole staircase.
