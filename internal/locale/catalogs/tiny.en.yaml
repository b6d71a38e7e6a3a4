tiny.title: Tiny game
tiny.offer: Play a tiny game with Pip
tiny.race:
  one: Race Pip! Be first to get a {{.seed}} in your {{.store}}.
  other: Race Pip! Be first to get {{.n}} {{.seeds}} in your {{.store}}.
tiny.whole: Play to the end. The fuller {{.store}} wins.
tiny.first.you: You got there first. You win!
tiny.first.named: "{{.name}} got there first, and wins."
