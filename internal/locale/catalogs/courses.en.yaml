course.learn: Learn {{.game}}
course.other-games: Kalah, Avalanche and Oware
