id: board
rules: marble
icon: board
title:
  en: Meet the board
steps:
  - id: your-holes
    goal: own-pit
    glow: [0, 1, 2, 3, 4, 5]
    point: [2]
    say:
      en: These six holes are yours. Tap one of them.
    then:
      en: Yes! You always play from your own side.
  - id: your-large-hole
    goal: own-store
    point: [6]
    say:
      en: This large hole is yours too. Tap it.
    then:
      en: The marbles you win go in here.
  - id: their-large-hole
    goal: other-store
    say:
      en: Pip plays on the other side. Tap Pip’s large hole.
    then:
      en: That is where Pip keeps the marbles Pip wins.
  - id: three-in-each
    goal: count
    point: [1]
    say:
      en: The board is ready to play. How many marbles are in this hole?
    then:
      en: Three! Every small hole starts with three marbles.
    claims: {answer: 3}
  - id: across
    goal: opposite
    glow: [4]
    say:
      en: Look at the glowing hole. Tap the hole straight across from it.
    then:
      en: Each of your holes faces one of Pip’s.
  - id: more-wins
    position: 0,0,0,0,0,0,25,0,0,0,0,0,0,11:-
    goal: leader
    say:
      en: This game is over. The fuller large hole wins. Who won?
    then:
      en: You did! You have more marbles than Pip.
    claims: {answer: 0}
