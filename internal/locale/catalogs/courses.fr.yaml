# Model-made, and not yet read by a native speaker.
course.learn: "Apprendre : {{.game}}"
course.other-games: Kalah, Avalanche et Awalé
