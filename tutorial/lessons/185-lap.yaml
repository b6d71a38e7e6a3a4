id: lap
rules: marble
icon: lap
unit: strategy
title:
  en: The lap capture
steps:
  - id: round-the-back
    position: 0,1,2,0,1,8,4,1,0,1,2,1,3,4:S
    goal: watch
    moves: 6
    glow: [0]
    say:
      en: A full hole can come right round to your side again. Watch!
    then:
      en: It landed in your empty hole, and took the marbles across.
    claims: {skips: 1, captured: 5}
  - id: where
    position: 1,0,2,1,0,9,4,1,2,1,0,2,1,4:S
    goal: landing
    moves: 6
    say:
      en: Nine marbles go round. Jump Pip’s large hole! Where is the last one?
    then:
      en: One for you, six for Pip’s row, and two more.
    claims: {answer: 1}
  - id: never-empty
    position: 0,2,1,0,9,1,4,1,2,1,2,1,0,4:S
    goal: captured
    moves: 5
    say:
      en: The hole across is empty now. But you pass it! How many do you capture?
    then:
      en: Two. Going round drops one in each of Pip’s holes first.
    claims: {answer: 2, skips: 1}
  - id: find-it
    position: 1,2,0,1,3,10,4,1,0,1,4,1,1,4:S
    goal: biggest-capture
    say:
      en: Find the move that captures {n}.
    then:
      en: Round the board, and into your empty hole.
    claims: {first: 6, skips: 1}
  - id: thirteen
    position: 1,1,13,1,0,1,3,1,0,1,3,1,1,3:S
    goal: landing
    moves: 3
    say:
      en: Thirteen marbles make one whole lap. Where does the last one land?
    then:
      en: Back in the hole you emptied. So thirteen always captures!
    claims: {answer: 2, captured: 5, drops: 13}
  - id: use-thirteen
    position: 2,13,1,1,0,2,3,1,2,1,0,4,1,3:S
    goal: biggest-capture
    say:
      en: Capture {n} with one move.
    then:
      en: Keep an eye on big holes, yours and Pip’s.
    claims: {first: 2, drops: 13}
