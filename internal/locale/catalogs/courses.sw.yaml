course.learn: Jifunze {{.game}}
course.other-games: Kalah, Maporomoko na Oware
