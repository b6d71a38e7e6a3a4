course.learn: Jifunze {{.game}}
course.other-games: Masomo ya Kalah na Maporomoko
