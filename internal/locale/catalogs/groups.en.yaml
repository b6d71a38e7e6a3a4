task.play:
  one: Play a game of {{.game}}
  other: Play {{.n}} games of {{.game}}
task.beat: Beat {{.name}} (level {{.level}}) at {{.game}}
groups.filter: Show one group
groups.whole-class: Whole class
groups.named: "Group: {{.name}}"
