# Model-made, and not yet read by a native speaker.
analysis.moves: Coups
analysis.start: Début
analysis.end: Fin
analysis.best-line: Meilleure suite
analysis.play-on: Continuer
analysis.more: Plus
analysis.paste: Coller une partie
analysis.turn-round: Tourner le plateau
analysis.link: Le lien vers ce plateau
analysis.copy: Copier le lien
analysis.copied: Copié
analysis.proving: Un « ? » marque une estimation. Je calcule encore.
analysis.check-again: Revérifier
analysis.line: C’était la meilleure suite pour les deux joueurs, à partir du coup {{.number}}.
analysis.line-guess: C’était, je pense, la meilleure suite à partir du coup {{.number}}.
analysis.full: Cette liste de coups est pleine. Choisis « Modifier » pour repartir de ce plateau.

analysis.paste-title: Coups et règles
analysis.how: Chaque coup est {{.un}} {{.pit}} du joueur qui a la main, de 1 à 6 ; le numéro 6 est à côté de son {{.store}}. Écris « 41 », « 4, 1 » ou « 1. 4 2. 1 ». {{.most}} coups au plus.
analysis.from-set-up: Partir de ce plateau
analysis.open: Ouvrir sur le plateau
analysis.refused: Ces coups ne peuvent pas être joués.
analysis.too-long: C’est trop long. Une partie peut avoir jusqu’à {{.moves}} coups, en {{.characters}} caractères.
analysis.not-a-pit: Le coup {{.number}} est « {{.move}} ». Un coup est un chiffre de 1 à 6.
analysis.empty-pit: Le coup {{.number}} est « {{.move}} », mais {{.ce}} {{.pit}} de {{.name}} est alors vide. Vérifie les coups et les règles.
analysis.forbidden: Le coup {{.number}} est « {{.move}} », mais avec ces règles, {{.name}} ne peut pas le jouer à ce moment-là.
analysis.after-end: Le coup {{.number}} est « {{.move}} », mais la partie est déjà finie. Vérifie les coups et les règles.
analysis.good-moves: Ouvrir les coups d’avant

review.proving: Je calcule encore.
play.set-up: À partir d’un plateau préparé
play.set-up-counts: Une partie jouée à partir de ce plateau ne donne pas de badge et ne compte pas dans tes victoires.
