id: kalah
rules: kalah
icon: book
unit: bridge
title:
  en: From marbles to Kalah
steps:
  - id: four
    goal: count
    point: [2]
    say:
      en: Kalah is the game in most boxed sets. How many seeds are in a pit?
    then:
      en: Four in each, so there are 48 in all.
    claims: {answer: 4}
  - id: opening
    goal: extra-turn
    say:
      en: You sow just as in The Marble Game. Which pit earns an extra turn now?
    then:
      en: With four seeds, it is the pit four stops away.
    claims: {first: 3}
  - id: nothing-across
    position: 1,1,0,2,1,2,5,2,1,2,0,1,2,5:S
    goal: watch
    moves: 2
    say:
      en: One rule is different. Watch a seed land across from an empty pit.
    then:
      en: It stays there. In Kalah, a capture needs seeds across.
    claims: {captured: 0}
  - id: something-across
    position: 1,1,0,2,1,2,5,2,1,2,3,1,2,5:S
    goal: captured
    moves: 2
    say:
      en: Now there are three across. How many go to your store?
    then:
      en: Those three, and your own seed too.
    claims: {answer: 4}
  - id: which
    position: 1,0,1,0,3,2,5,2,1,2,1,0,2,5:S
    goal: capture
    say:
      en: Two moves land in an empty pit. Only one captures. Which?
    then:
      en: The other one had nothing across from it.
    claims: {solutions: 1, first: 3}
  - id: play
    goal: finish
    say:
      en: Play a whole game of Kalah with Pip.
    then:
      en: Now you can play with a boxed set!
