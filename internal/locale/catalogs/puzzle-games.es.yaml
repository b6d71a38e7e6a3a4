skill.in-game: "{{.skill}} ({{.game}})"
skill.relay@avalanche: Relevos
puzzles.in-game: "Retos: {{.game}}"
puzzles.mixed: Empieza aquí
no-puzzles.capture: En {{.game}} no hay capturas, así que no tiene retos sobre ellas.
no-puzzles.relay: En {{.game}} no hay relevos, así que no tiene retos sobre ellos.
no-puzzles.house: Los retos usan las reglas habituales del juego, no las caseras.
no-puzzles.other: No hay una serie así solo para {{.game}}.
problem.not-in-game: Ese juego no tiene retos de ese tipo.
