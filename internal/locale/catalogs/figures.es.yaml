# Model-made, and not yet read by a native speaker.
figure.stars: "{{.n}} de {{.most}} estrellas"
figure.played:
  one: 1 partida jugada
  other: "{{.n}} partidas jugadas"
figure.won:
  one: 1 partida ganada
  other: "{{.n}} partidas ganadas"
format.labelled: "{{.label}}: {{.value}}"
format.comma: ", "
format.divider: "·"
