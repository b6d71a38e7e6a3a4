course.learn: Aprende {{.game}}
course.other-games: Kalah, Avalancha y Oware
