# Model-made, and not yet read by a native speaker.
outlook.wins.you: Si chacun joue au mieux, tu gagnes de {{.by}}.
outlook.wins.named: Si chacun joue au mieux, {{.name}} gagne de {{.by}}.
outlook.draw: Si chacun joue au mieux, il y a égalité.
outlook.wins-guess.you: Je pense que tu peux gagner d’environ {{.by}}.
outlook.wins-guess.named: Je pense que {{.name}} peut gagner d’environ {{.by}}.
outlook.draw-guess: Je pense que cela peut finir à peu près à égalité.
outlook.loses-guess: Je pense que {{.name}} risque de perdre d’environ {{.by}}.
outlook.loses: Si chacun joue au mieux, {{.name}} perd de {{.by}}.

idea.goes-out: Tu peux vider ton côté pendant ce tour, et gagner.
idea.captures:
  one: Cherche un coup qui capture {{.n}} {{.seed}}.
  other: Cherche un coup qui capture {{.n}} {{.seeds}}.
idea.goes-again: Cherche un coup qui fait rejouer.
idea.saves:
  one: La {{.seed}} qui brille risque d’être capturée. Peux-tu la sauver ?
  other: Les {{.n}} {{.seeds}} qui brillent risquent d’être capturées. Peux-tu les sauver ?
idea.keeps-a-move: Cherche un petit coup qui garde toutes les {{.seeds}} de ton côté.
idea.only-move: Tu n’as qu’un seul coup.
idea.deep: Regarde plus loin. Pense à ce qui arrive après chaque coup.
reason.goes-out: "Commence ici : tu peux vider ton côté et gagner."
reason.captures:
  one: "{{.Ce}} {{.pit}} capture {{.n}} {{.seed}}."
  other: "{{.Ce}} {{.pit}} capture {{.n}} {{.seeds}}."
reason.goes-again: "{{.Ce}} {{.pit}} fait rejouer."
reason.saves:
  one: Après {{.ce}} {{.pit}}, la {{.seed}} est à l’abri pour le prochain tour.
  other: Après {{.ce}} {{.pit}}, les {{.n}} {{.seeds}} sont à l’abri pour le prochain tour.
reason.keeps-a-move: "{{.Ce}} {{.pit}} ne donne rien, et te garde un coup en réserve."
reason.only-move: C’est ton seul coup.
reason.deep: Essaie {{.ce}} {{.pit}}. Touche « Montre-moi » pour voir une suite possible.
hint.line: Voilà une suite possible. À toi d’essayer.

doubt.title: Tu réfléchis encore ?
doubt.win-lost: Tu peux encore gagner. Après ce coup, tu risques de perdre.
doubt.win-drawn: Tu peux encore gagner. Après ce coup, tu risques de finir à égalité.
doubt.draw-lost: Tu peux encore finir à égalité. Après ce coup, tu risques de perdre.
doubt.back: Je réfléchis
doubt.sure: Je le joue
doubt.guess: Ce n’est pas sûr, mais je pense qu’un autre coup est bien meilleur.

review.title: Revoir la partie
review.chart: Qui gagnait
review.chart-says: Après chaque coup, qui gagnerait si chacun joue au mieux. Plus la barre est haute, plus la victoire est large.
review.chart-guess: Une barre pâle est une estimation.
review.move: Coup {{.at}} sur {{.total}}
review.replay: Regarder la partie
review.from-here: Essayer d’ici
review.best: Meilleur moment
review.turning-point: Tournant {{.number}}
review.no-turning-points.you: Je n’ai trouvé aucun de tes coups à corriger. Bien joué !
review.no-turning-points.named: Je n’ai trouvé aucun coup de {{.name}} à corriger.
review.no-moves: Aucun coup n’a été joué dans cette partie.
review.watch: Regarder
praise.proved: Aucun coup n’était meilleur.
praise.guess: Je pense qu’aucun coup n’était meilleur.
praise.goes-out: Ce coup a vidé le côté et gagné la partie.
praise.captures:
  one: Ce coup a capturé {{.n}} {{.seed}}.
  other: Ce coup a capturé {{.n}} {{.seeds}}.
praise.goes-again: Ce coup a fait rejouer.
praise.saves:
  one: Ce coup a sauvé {{.n}} {{.seed}} de la capture.
  other: Ce coup a sauvé {{.n}} {{.seeds}} de la capture.
praise.keeps-a-move: Ce coup n’a rien donné à l’autre.
turning.win.you: D’ici, tu pouvais gagner.
turning.win.named: D’ici, {{.name}} pouvait gagner.
turning.draw.you: D’ici, tu pouvais finir à égalité.
turning.draw.named: D’ici, {{.name}} pouvait finir à égalité.
turning.seeds:
  one: Un autre coup rapporte {{.n}} {{.seed}} de plus à la fin.
  other: Un autre coup rapporte {{.n}} {{.seeds}} de plus à la fin.
turning.guess: Je pense qu’il y avait un meilleur coup ici.
retry.ask: Peux-tu trouver un meilleur coup ?
retry.right: Oui ! Aucun coup n’est meilleur.
retry.right-guess: Oui ! Je pense qu’aucun coup n’est meilleur.
retry.same: C’est le coup qui a été joué. Essaies-en un autre.
retry.better: C’est mieux ! Mais {{.un}} autre {{.pit}} fait encore mieux.
retry.wrong: Pas ce coup-là. Essaie {{.un}} autre {{.pit}}.
retry.wrong-guess: Je pense qu’il y a mieux. Essaie {{.un}} autre {{.pit}}.
retry.shown: Essaie {{.le}} {{.pit}} que la main montre.
retry.was-best: À bien y regarder, aucun coup n’était meilleur que le coup joué.
retry.was-best-guess: Je pense qu’aucun coup n’était meilleur que le coup joué.

mark.value: "{{.cell}}, vaut {{.value}}"
mark.value-guess: "{{.cell}}, vaut environ {{.value}}"
free.values: Chaque nombre est l’avance que ce coup donne à la fin, si chacun joue au mieux.
free.values-guess: Chaque nombre est l’avance que ce coup donne à la fin. Un « ? » marque une estimation.
free.show-values: Voir les valeurs
free.hide-values: Sans valeurs
free.edit: Modifier
editor.title: Préparer un plateau
editor.lead: Écris combien il y en a à chaque place. Un plateau en contient {{.most}} au plus.
editor.turn: Qui joue ?
editor.pit: "{{.name}} : {{.pit}} {{.at}}"
editor.store: "{{.name}} : {{.store}}"
editor.use: Utiliser ce plateau
editor.refused: Écris des nombres entiers qui font 72 au plus en tout, et laisse quelque chose dans chaque rangée.
