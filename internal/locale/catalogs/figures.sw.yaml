# Model-made, and not yet read by a native speaker.
figure.stars: Nyota {{.n}} kati ya {{.most}}
figure.played:
  one: Mchezo 1 uliochezwa
  other: Michezo {{.n}} iliyochezwa
figure.won:
  one: Mchezo 1 ulioshinda
  other: Michezo {{.n}} uliyoshinda
format.labelled: "{{.label}}: {{.value}}"
format.comma: ", "
format.divider: "·"
