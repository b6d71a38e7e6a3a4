id: corner
rules: marble
icon: corner
title:
  en: Round the corner
steps:
  - id: watch
    goal: watch
    moves: 5
    say:
      en: What happens at the end of your row? Watch.
    then:
      en: One marble goes in your large hole. The next goes on to Pip’s side.
    claims: {own-score: 1, landing: 7}
  - id: by-hand
    position: 2,2,1,2,1,4,1,2,1,2,2,1,2,1:S
    goal: sow
    moves: 6
    say:
      en: Sow round the corner yourself. Tap this hole to start.
    then:
      en: The marble in your large hole is yours to keep.
    claims: {own-score: 2}
  - id: past-your-large-hole
    position: 1,2,1,2,4,1,2,1,2,1,2,2,1,2:S
    goal: landing
    moves: 5
    say:
      en: You sow the glowing hole. Tap where the last marble lands.
    then:
      en: Your large hole counts as one stop on the way.
    claims: {own-score: 3}
  - id: watch-the-jump
    position: 1,2,1,0,1,8,2,1,0,1,2,0,1,3:S
    goal: watch
    moves: 6
    say:
      en: These marbles go a long way. Watch what happens at Pip’s large hole.
    then:
      en: You jump over Pip’s large hole. Never give Pip a marble there!
    claims: {skips: 1, other-score: 3}
  - id: jump-by-hand
    position: 2,1,0,1,1,8,3,0,1,1,0,2,1,2:S
    goal: sow
    moves: 6
    say:
      en: Now you go the long way round. Tap this hole to start.
    then:
      en: You jumped over Pip’s large hole.
    claims: {skips: 1}
  - id: past-their-large-hole
    position: 1,1,2,1,0,9,3,1,1,0,1,2,1,4:S
    goal: landing
    moves: 6
    say:
      en: The glowing hole has nine marbles. Where does the last one land?
    then:
      en: Into your large hole, over Pip’s, and back to your side.
    claims: {drops: 9, skips: 1, landing: 1}
  - id: full-lap
    position: 1,0,14,1,0,1,2,1,0,1,0,1,1,2:S
    goal: watch
    moves: 3
    say:
      en: So many marbles! They will go all the way round. Watch.
    then:
      en: After a full lap, the hole you started from gets a marble too.
    claims: {drops: 14, landing: 3}
