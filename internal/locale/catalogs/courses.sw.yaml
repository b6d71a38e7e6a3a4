course.learn: Jifunze {{.game}}
course.other-games: Kalah na Maporomoko
