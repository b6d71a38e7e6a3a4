skill.in-game: "{{.skill}} ({{.game}})"
skill.relay@avalanche: Relays
puzzles.in-game: "Puzzles: {{.game}}"
puzzles.mixed: Start here
no-puzzles.capture: "{{.game}} has no captures, so it has no puzzles about them."
no-puzzles.relay: "{{.game}} has no relays, so it has no puzzles about them."
no-puzzles.house: Puzzles use a game’s usual rules, not house rules.
no-puzzles.other: There is no set like that just for {{.game}}.
problem.not-in-game: That game has no puzzles of that kind.
