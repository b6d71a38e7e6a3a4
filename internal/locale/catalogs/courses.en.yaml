course.learn: Learn {{.game}}
course.other-games: Kalah and Avalanche
