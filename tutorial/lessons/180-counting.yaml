id: counting
rules: marble
icon: eye
unit: strategy
title:
  en: Count with your eyes
steps:
  - id: near
    position: 2,1,2,1,3,2,2,2,1,2,2,1,2,2:S
    goal: stops
    point: [4]
    say:
      en: How many stops is it from this hole to your large hole?
    then:
      en: Two stops. This hole always needs two marbles for an extra turn.
    claims: {answer: 2}
  - id: middle
    position: 2,1,2,1,3,2,2,2,1,2,2,1,2,2:S
    goal: stops
    point: [2]
    say:
      en: Every hole has its own number. How many stops from this one?
    then:
      en: Four. Each hole further back needs one more.
    claims: {answer: 4}
  - id: far
    position: 2,1,2,1,3,2,2,2,1,2,2,1,2,2:S
    goal: stops
    point: [0]
    say:
      en: How many stops from your very first hole?
    then:
      en: Six, five, four, three, two, one. Those are your holes’ numbers.
    claims: {answer: 6}
  - id: how-many
    position: 2,5,1,3,1,1,3,2,1,2,2,1,2,3:S
    goal: extra-turn-pits
    say:
      en: How many of your holes have just their number of marbles?
    then:
      en: Three of them. Each one earns an extra turn.
    claims: {answer: 3}
  - id: no-numbers
    position: 3,2,3,3,1,2,4,2,3,1,3,2,2,4:S
    goal: extra-turn
    touch: true
    say:
      en: Now with no numbers. Look, count, and touch the hole that goes again.
    then:
      en: Three marbles in the hole that needs three.
    claims: {solutions: 1, drops: 3}
  - id: one-over
    position: 2,3,5,1,3,2,4,2,3,1,2,2,2,4:S
    goal: landing
    moves: 3
    touch: true
    say:
      en: This hole needs four, and has one too many. Where does the last one land?
    then:
      en: One too many always lands just past your large hole.
    claims: {answer: 7}
