# A test plays out every line of every start, and fails on a rule that the lessons so far have not shown.
- after: sowing
  rules: marble,capture=none
  target: 1
  starts:
    - {position: "1,1,0,1,0,0,0,2,1,0,0,0,0,0:S", pit: 1}
    - {position: "1,2,0,0,0,0,0,2,1,0,0,0,0,0:S", pit: 1}
    - {position: "2,0,1,0,0,0,0,1,1,1,0,0,0,0:S", pit: 1}
- after: corner
  rules: marble,capture=none
  target: 2
  starts:
    - {position: "0,0,0,2,3,4,0,3,2,1,0,3,0,0:S", pit: 6}
    - {position: "0,0,1,4,3,0,0,0,0,2,1,3,2,0:S", pit: 5}
    - {position: "0,0,0,1,3,0,0,0,1,0,0,1,2,0:S", pit: 5}
- after: extra-turns
  rules: marble,capture=none
  target: 3
  starts:
    - {position: "0,0,0,3,2,1,0,0,0,0,3,2,1,0:S", pit: 6}
    - {position: "0,2,0,3,2,1,0,1,0,1,3,2,1,0:S", pit: 6}
    - {position: "0,1,2,3,2,0,0,1,1,1,3,2,0,0:S", pit: 5}
- after: captures
  rules: marble
  target: 4
  starts:
    - {position: "2,1,0,3,0,0,0,1,1,1,1,0,2,0:S", pit: 4}
    - {position: "3,0,1,0,2,0,0,2,2,1,1,0,0,0:S", pit: 5}
    - {position: "3,0,2,0,0,1,0,1,1,1,0,3,0,0:S", pit: 6}
- after: ending
  rules: marble
  starts:
    - {position: "2,1,0,0,2,0,0,1,1,1,1,1,0,0:S", pit: 1}
    - {position: "0,2,1,0,2,0,0,1,1,1,2,0,0,0:S", pit: 5}
    - {position: "1,0,2,2,0,0,0,1,1,1,1,1,0,0:S", pit: 1}
- after: bao-relay
  rules: bao,capture=none
  target: 1
  starts:
    - {position: "1,1,1,0,0,0,0,2,1,0,0,0,0,0:S", pit: 1}
    - {position: "2,0,1,0,0,0,0,2,1,0,0,0,0,0:S", pit: 1}
    - {position: "1,2,0,0,0,0,0,2,1,0,0,0,0,0:S", pit: 1}
- after: bao-captures
  rules: bao
  target: 4
  starts:
    - {position: "2,2,1,1,1,0,0,2,1,2,2,0,0,0:S", pit: 4}
    - {position: "2,2,2,0,0,1,0,2,1,2,2,0,0,0:S", pit: 6}
    - {position: "0,2,1,2,1,2,0,2,2,1,2,1,0,0:S", pit: 2}
