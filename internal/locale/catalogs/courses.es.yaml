course.learn: Aprende {{.game}}
course.other-games: Kalah y Avalancha
