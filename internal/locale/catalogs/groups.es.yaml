task.play:
  one: Juega una partida de {{.game}}
  other: Juega {{.n}} partidas de {{.game}}
task.beat: Gana a {{.name}} (nivel {{.level}}) en {{.game}}
groups.filter: Ver un grupo
groups.whole-class: Toda la clase
groups.named: "Grupo: {{.name}}"
