skill.in-game: "{{.skill}} ({{.game}})"
skill.relay@avalanche: Miendelezo
puzzles.in-game: "Mafumbo: {{.game}}"
puzzles.mixed: Anza hapa
no-puzzles.capture: "{{.game}} haina kula, kwa hiyo haina mafumbo ya kula."
no-puzzles.relay: "{{.game}} haina miendelezo, kwa hiyo haina mafumbo ya miendelezo."
no-puzzles.house: Mafumbo hutumia sheria za kawaida za mchezo, si sheria za nyumbani.
no-puzzles.other: Hakuna seti kama hiyo ya {{.game}} pekee.
problem.not-in-game: Mchezo huo hauna mafumbo ya aina hiyo.
