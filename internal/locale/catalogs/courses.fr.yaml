# Model-made, and not yet read by a native speaker.
course.learn: Apprendre le {{.game}}
course.learn@avalanche: Apprendre {{.game}}
course.learn@oware: Apprendre l’{{.game}}
course.other-games: Kalah, Avalanche et Awalé
