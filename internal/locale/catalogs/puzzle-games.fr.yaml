# Model-made, and not yet read by a native speaker.
skill.in-game: "{{.skill}} ({{.game}})"
skill.relay@avalanche: Relais
puzzles.in-game: "Défis : {{.game}}"
puzzles.mixed: Commence ici
no-puzzles.capture: "{{.game}} : ce jeu n’a pas de captures, donc pas de défis de capture."
no-puzzles.relay: "{{.game}} : ce jeu n’a pas de relais, donc pas de défis de relais."
no-puzzles.house: Les défis suivent les règles habituelles du jeu, pas les règles maison.
no-puzzles.other: "{{.game}} : il n’y a pas de série de ce genre rien que pour ce jeu."
problem.not-in-game: Ce jeu n’a pas de défis de ce genre.
