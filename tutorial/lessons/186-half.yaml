id: half
rules: marble
icon: equal
unit: strategy
title:
  en: More than half
steps:
  - id: half
    position: 1,2,0,1,2,1,16,1,0,2,1,0,1,8:S
    goal: needed
    say:
      en: There are 36 marbles, so 19 is more than half. How many more do you need?
    then:
      en: Three more. With 19, Pip can never catch you.
    claims: {answer: 3, majority: 19}
  - id: count-on
    position: 2,1,3,0,2,1,14,2,1,0,2,1,1,6:S
    goal: needed
    say:
      en: You have 14. Count on to 19. How many more?
    then:
      en: Fifteen, sixteen, seventeen, eighteen, nineteen. Five more.
    claims: {answer: 5, majority: 19}
  - id: cannot-catch
    position: 0,0,0,0,0,1,18,3,2,3,2,3,2,2:S
    goal: winner
    moves: 6
    say:
      en: Pip will sweep up a lot! If you play your last marble, who wins?
    then:
      en: You do. No sweep can beat 19.
    claims: {answer: 0, own-score: 19}
  - id: get-there
    position: 1,0,5,1,0,1,15,1,0,1,2,2,2,5:S
    goal: majority
    say:
      en: You have 15. Get to 19 this turn.
    then:
      en: More than half. The game is yours, whatever Pip does.
    claims: {majority: 19}
  - id: three-moves
    position: 1,2,4,0,0,0,16,0,0,0,0,0,1,12:S
    goal: majority
    say:
      en: Three more will do. Get them before Pip moves.
    then:
      en: When you are close, count what you need and go for just that.
    claims: {majority: 19}
  - id: from-twelve
    position: 1,1,0,3,1,3,12,1,0,0,4,0,0,10:S
    goal: majority
    say:
      en: You have only 12. Can you reach 19 in one turn?
    then:
      en: Two extra turns and a capture. You have won!
    claims: {majority: 19}
