# A test plays out every line of every start, and fails on a rule that the lessons so far have not shown.
- after: sowing
  rules: marble,capture=none
  target: 1
  starts: ["1,1,0,1,0,0,0,2,1,0,0,0,0,0:S", "1,2,0,0,0,0,0,2,1,0,0,0,0,0:S", "2,0,1,0,0,0,0,1,1,1,0,0,0,0:S"]
- after: corner
  rules: marble,capture=none
  target: 2
  starts: ["0,0,0,2,3,4,0,3,2,1,0,3,0,0:S", "0,0,1,4,3,0,0,0,0,2,1,3,2,0:S", "0,0,0,1,3,0,0,0,1,0,0,1,2,0:S"]
- after: extra-turns
  rules: marble,capture=none
  target: 3
  starts: ["0,0,0,3,2,1,0,0,0,0,3,2,1,0:S", "0,2,0,3,2,1,0,1,0,1,3,2,1,0:S", "0,1,2,3,2,0,0,1,1,1,3,2,0,0:S"]
- after: captures
  rules: marble
  target: 4
  starts: ["2,1,0,3,0,0,0,1,1,1,1,0,2,0:S", "3,0,1,0,2,0,0,2,2,1,1,0,0,0:S", "3,0,2,0,0,1,0,1,1,1,0,3,0,0:S"]
- after: ending
  rules: marble
  starts: ["2,1,0,0,2,0,0,1,1,1,1,1,0,0:S", "0,2,1,0,2,0,0,1,1,1,2,0,0,0:S", "1,0,2,2,0,0,0,1,1,1,1,1,0,0:S"]
- after: bao-relay
  rules: bao,capture=none
  target: 1
  starts: ["1,1,1,0,0,0,0,2,1,0,0,0,0,0:S", "2,0,1,0,0,0,0,2,1,0,0,0,0,0:S", "1,2,0,0,0,0,0,2,1,0,0,0,0,0:S"]
- after: bao-captures
  rules: bao
  target: 4
  starts: ["2,2,1,1,1,0,0,2,1,2,2,0,0,0:S", "2,2,2,0,0,1,0,2,1,2,2,0,0,0:S", "0,2,1,2,1,2,0,2,2,1,2,1,0,0:S"]
