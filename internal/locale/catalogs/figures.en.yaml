# The figures on Progress, and punctuation.
figure.stars: "{{.n}} of {{.most}} stars"
figure.played:
  one: 1 game played
  other: "{{.n}} games played"
figure.won:
  one: 1 game won
  other: "{{.n}} games won"
format.labelled: "{{.label}}: {{.value}}"
format.comma: ", "
format.divider: "·"
