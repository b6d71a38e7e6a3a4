# Model-made, and not yet read by a native speaker.
figure.stars:
  one: "{{.n}} étoile sur {{.most}}"
  other: "{{.n}} étoiles sur {{.most}}"
figure.played:
  one: "{{.n}} partie jouée"
  other: "{{.n}} parties jouées"
figure.won:
  one: "{{.n}} partie gagnée"
  other: "{{.n}} parties gagnées"
format.labelled: "{{.label}} : {{.value}}"
format.comma: ", "
format.divider: "·"
