# Model-made, and not yet read by a native speaker.
idea.wins: Tu peux gagner la partie en un coup. Sauras-tu le trouver ?
idea.chain: Cherche une chaîne qui capture {{.houses}} {{.pits}}, soit {{.n}} {{.seeds}} en tout.
idea.feeds: L’autre côté n’a plus de {{.seeds}}. Cherche un coup qui le nourrit.
idea.uses-grand-slam: Un grand chelem ne prend rien. Peux-tu t’en servir pour te protéger ?
idea.saves-houses:
  one: "{{.Le}} {{.pit}} qui brille est en danger. Peux-tu {{.le}} sauver ?"
  other: Les {{.n}} {{.pits}} qui brillent sont en danger. Peux-tu les sauver ?
idea.avoids-grand-slam: Attention ! Un de tes coups est un grand chelem, et ne prend rien.
idea.sets-up: Cherche un coup qui prépare une capture pour ton prochain tour.
idea.stays-safe: Cherche un coup qui ne laisse rien à capturer chez toi.
reason.wins: "{{.Ce}} {{.pit}} termine la partie, et tu gagnes."
reason.chain: "{{.Ce}} {{.pit}} capture une chaîne de {{.houses}} {{.pits}} : {{.n}} {{.seeds}}."
reason.feeds: "{{.Ce}} {{.pit}} nourrit l’autre côté, comme le veut la règle."
reason.uses-grand-slam: Après {{.ce}} {{.pit}}, toute capture serait un grand chelem, et ne prendrait rien.
reason.saves-houses: Après {{.ce}} {{.pit}}, le coup suivant ne peut rien capturer.
reason.avoids-grand-slam: Essaie {{.ce}} {{.pit}}. Ce n’est pas un grand chelem.
reason.sets-up: Après {{.ce}} {{.pit}}, tu peux capturer au prochain tour, quelle que soit la réponse.
reason.stays-safe: Après {{.ce}} {{.pit}}, le coup suivant ne peut rien capturer.
praise.wins: Ce coup a gagné la partie.
praise.chain: "Ce coup a capturé une chaîne de {{.houses}} {{.pits}} : {{.n}} {{.seeds}}."
praise.feeds: Ce coup a nourri l’autre côté.
praise.uses-grand-slam: Après ce coup, toute capture était un grand chelem, et ne prenait rien.
praise.saves-houses:
  one: Ce coup a sauvé {{.n}} {{.pit}} de la capture.
  other: Ce coup a sauvé {{.n}} {{.pits}} de la capture.
praise.avoids-grand-slam: Ce coup a évité un grand chelem.
praise.sets-up: Ce coup a préparé une capture pour le tour suivant.
praise.stays-safe: Ce coup n’a rien laissé à capturer.

slip.misses-win: Un autre coup gagne la partie tout de suite.
slip.misses-capture:
  one: Un autre coup capture {{.n}} {{.seed}}.
  other: Un autre coup capture {{.n}} {{.seeds}}.
slip.allows-capture:
  one: Après le coup barré, la réponse peut capturer {{.n}} {{.seed}}.
  other: Après le coup barré, la réponse peut capturer {{.n}} {{.seeds}}.
review.chart-all-guessed: Qui gagnait après chaque coup, à mon avis. Plus la barre est haute, plus la victoire est large.
