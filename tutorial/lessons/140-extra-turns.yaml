id: extra-turns
rules: marble
icon: again
title:
  en: Extra turns
steps:
  - id: opening
    goal: watch
    moves: 4
    point: [3]
    say:
      en: Many players start with this hole. Watch its last marble.
    then:
      en: The last marble landed in your large hole, so you go again!
    claims: {next-turn: 0}
  - id: reach-the-large-hole
    position: 1,2,1,1,2,3,0,2,2,2,2,2,2,0:S
    goal: extra-turn
    say:
      en: Which hole sends its last marble to your large hole? Tap it.
    then:
      en: Right in! You get an extra turn.
  - id: only-passing
    position: 2,1,2,5,1,2,1,2,1,2,2,1,2,1:S
    goal: next-turn
    moves: 4
    say:
      en: You sow the glowing hole. Who goes next?
    then:
      en: Pip does. Only the last marble can earn an extra turn.
    claims: {answer: 1, own-score: 2}
  - id: just-enough
    position: 2,1,4,1,3,2,2,1,2,2,1,2,2,1:S
    goal: next-turn
    moves: 3
    say:
      en: Now you sow this glowing hole. Who goes next?
    then:
      en: You do! The last marble landed in your large hole.
    claims: {answer: 0}
  - id: from-far-away
    position: 2,5,2,4,1,3,3,2,1,2,1,2,2,3:S
    goal: extra-turn
    say:
      en: Only one hole earns an extra turn. Count carefully and tap it.
    then:
      en: Five marbles, five stops. Go again!
    claims: {solutions: 1, drops: 5}
  - id: short-chain
    position: 1,2,0,3,2,0,4,2,2,1,2,1,2,4:S
    goal: chain
    say:
      en: Can you earn {n} extra turns in a row? The order matters.
    then:
      en: "{n} in a row! That is called a chain."
  - id: long-chain
    position: 1,0,4,0,2,1,5,2,1,2,2,1,2,5:S
    goal: chain
    say:
      en: Make a long chain. Earn {n} extra turns in a row.
    then:
      en: What a chain! Start with the holes nearest your large hole.
    claims: {first: 6}
