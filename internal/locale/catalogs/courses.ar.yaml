# Model-made, and not yet read by a native speaker.
course.learn: تعلَّم {{.game}}
course.other-games: كالاه والانهيار وأواري
