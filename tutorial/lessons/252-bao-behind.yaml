id: bao-behind
rules: bao
icon: shield
unit: strategy
title:
  en: Leave nothing behind
steps:
  - id: pips-relay
    position: 1,0,0,1,4,0,5,1,0,0,3,0,2,5:S
    goal: threatened
    say:
      en: Pip can capture in Bao too. Which of your cups is in danger?
    then:
      en: Four beads, across from a cup that Pip can land in.
    claims: {answer: 4}
  - id: carry-away
    position: 1,0,0,1,4,0,5,1,0,0,3,0,2,5:S
    goal: defend
    say:
      en: A relay can pick those beads up and carry them off. Leave Pip no capture.
    then:
      en: Nothing left behind for Pip.
    claims: {first: 4, relays: 1}
  - id: by-relay
    position: 2,0,6,1,0,0,5,0,2,0,0,2,0,5:S
    goal: threatened
    say:
      en: Find the cup that Pip is aiming at.
    then:
      en: Six beads. That would hurt!
    claims: {answer: 2}
  - id: take-first
    position: 2,0,6,1,0,0,5,0,2,0,0,2,0,5:S
    goal: defend
    say:
      en: You can also take the beads that Pip would use. Make it safe.
    then:
      en: With those beads gone, Pip cannot get there.
    claims: {first: 4, captured: 2}
  - id: safe-now
    position: 1,0,0,1,0,3,5,1,0,0,2,1,1,5:S
    goal: defend
    say:
      en: You are safe just now, but a move can change that. Stay safe.
    then:
      en: Always look at the board that you will leave.
    claims: {threats: 0, solutions: 1}
  - id: big-cup
    position: 2,0,5,0,0,4,5,0,1,1,0,2,0,5:S
    goal: defend
    say:
      en: One more. Leave Pip nothing to capture.
    then:
      en: Before you move, ask what Pip will see.
    claims: {solutions: 1}
