course.learn: Learn {{.game}}
course.other-games: Lessons on Kalah and Avalanche
