task.play:
  one: Cheza mchezo mmoja wa {{.game}}
  other: Cheza michezo {{.n}} ya {{.game}}
task.beat: Mshinde {{.name}} (kiwango {{.level}}) katika {{.game}}
groups.filter: Onyesha kikundi kimoja
groups.whole-class: Darasa zima
groups.named: "Kikundi: {{.name}}"
