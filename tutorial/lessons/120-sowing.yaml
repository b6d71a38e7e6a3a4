id: sowing
rules: marble
icon: sow
title:
  en: Sow the marbles
steps:
  - id: watch
    goal: watch
    moves: 1
    say:
      en: Watch a move. Pick up all the marbles, then drop one in each hole.
    then:
      en: One in each hole, following the arrows. That is called sowing.
  - id: by-hand
    goal: sow
    moves: 2
    say:
      en: Now you sow. Tap this hole to pick up its marbles.
    then:
      en: You sowed all three!
    claims: {drops: 3}
  - id: first-marble
    position: 2,1,3,2,1,2,0,2,2,2,2,2,2,0:S
    goal: first-drop
    moves: 3
    say:
      en: You pick up the glowing hole. Tap where the first marble goes.
    then:
      en: The first marble goes in the very next hole.
  - id: last-of-two
    position: 1,3,2,1,2,1,0,2,2,2,2,2,2,0:S
    goal: landing
    moves: 3
    say:
      en: You sow the glowing hole. Tap where the last marble lands.
    then:
      en: Two marbles, two holes along.
    claims: {drops: 2}
  - id: last-of-four
    position: 2,4,1,2,1,1,0,2,2,2,2,2,2,0:S
    goal: landing
    moves: 2
    say:
      en: Count the marbles in the glowing hole. Where does the last one land?
    then:
      en: Four marbles, four holes along.
    claims: {drops: 4}
  - id: their-turn
    position: 0,4,4,4,3,3,0,3,3,3,3,3,3,0:N
    goal: watch
    moves: 2
    say:
      en: After your move, it is Pip’s turn. Watch Pip sow.
    then:
      en: Pip follows the arrows too. Now it is your turn again.
    claims: {next-turn: 0}
