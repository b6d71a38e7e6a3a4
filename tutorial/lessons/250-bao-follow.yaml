id: bao-follow
rules: bao
icon: eye
unit: strategy
title:
  en: Follow it in your head
steps:
  - id: one-more
    position: 1,2,0,1,1,2,5,1,0,0,2,3,2,5:S
    goal: landing
    moves: 6
    say:
      en: When you pick up again, count the bead you just dropped too. Where does it end?
    then:
      en: One bead was there, and yours made two.
    claims: {relays: 1, answer: 9}
  - id: how-many-relays
    position: 1,2,5,0,3,1,6,0,0,1,0,3,0,6:S
    goal: relays
    moves: 1
    say:
      en: Follow this cup with your eyes. How many times do you pick up again?
    then:
      en: Twice. Then a bead finds an empty cup.
    claims: {answer: 2}
  - id: two
    position: 2,1,4,1,4,1,6,1,0,1,1,0,0,6:S
    goal: landing
    moves: 4
    say:
      en: Two relays this time. Where does the very last bead land?
    then:
      en: Stop at each relay, count the new handful, and go on.
    claims: {relays: 2}
  - id: three
    position: 1,1,2,1,0,1,6,3,2,0,3,0,1,6:S
    goal: landing
    moves: 2
    say:
      en: Three relays! Take it one handful at a time.
    then:
      en: You followed ten beads in your head.
    claims: {relays: 3, drops: 10}
  - id: changed
    position: 1,0,2,1,6,0,6,0,0,1,1,1,2,6:S
    goal: landing
    moves: 3
    say:
      en: The board changes as you go. The cup you start from is empty now!
    then:
      en: Right round, and back to the cup you emptied.
    claims: {answer: 2}
  - id: eyes-only
    position: 2,1,0,2,3,2,6,1,2,0,1,0,0,6:S
    goal: landing
    moves: 5
    touch: true
    say:
      en: Now with no numbers. Where does the last bead land?
    then:
      en: You can read a relay just by looking.
    claims: {relays: 1}
