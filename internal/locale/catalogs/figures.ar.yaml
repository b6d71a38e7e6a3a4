# Model-made, and not yet read by a native speaker.
figure.stars: "{{.n}} من {{.most stars-obj}}"
figure.played:
  zero: لم تُلعب أي مباراة
  one: مباراة واحدة لُعبت
  two: مباراتان لُعبتا
  few: "{{.n}} مباريات لُعبت"
  many: "{{.n}} مباراة لُعبت"
  other: "{{.n}} مباراة لُعبت"
figure.won:
  zero: لا فوز بعد
  one: مباراة واحدة فزت بها
  two: مباراتان فزت بهما
  few: "{{.n}} مباريات فزت بها"
  many: "{{.n}} مباراة فزت بها"
  other: "{{.n}} مباراة فزت بها"
format.labelled: "{{.label}}: {{.value}}"
format.comma: "، "
# A dot would be read as the Eastern zero.
format.divider: "/"
