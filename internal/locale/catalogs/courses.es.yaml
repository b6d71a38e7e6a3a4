course.learn: Aprende {{.game}}
course.other-games: Lecciones de Kalah y Avalancha
