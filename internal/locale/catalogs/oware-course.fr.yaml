# Model-made, and not yet read by a native speaker.
hint.landing@oware: Suis les flèches. Compte une case par graine.
hint.sow-skip@oware: Suis les flèches, et saute la case que tu as vidée.
hint.captured@oware: La dernière graine fait-elle 2 ou 3 chez Pip ? Lui en reste-t-il ?
hint.capture@oware: Trouve un coup qui finit en faisant 2 ou 3 chez Pip, et lui laisse des graines.
hint.biggest-capture@oware: Essaie chaque coup qui arrive chez Pip. Compte sa chaîne en reculant.
hint.capture-after-lap: Cherche une case avec assez de graines pour faire tout le tour.
hint.target-house: Cherche chez Pip une case avec 1 ou 2 graines.
hint.threatened@oware: Regarde tes cases qui en ont 1 ou 2. Où peut tomber la dernière graine de Pip ?
hint.threaten@oware: Essaie chaque coup dans ta tête. Peux-tu ensuite faire 2 ou 3 chez Pip ?
hint.grow: Ajoute une graine à ta grosse case. Où finirait-elle alors ?
hint.top-up: Trouve la case que Pip vise, et ajoutes-y une graine.
hint.spoil@oware: Trouve la case que Pip jouerait pour capturer, et ajoutes-y une graine.
hint.majority: Regarde combien il t’en manque. Quel coup en capture autant ?
hint.feed: Compte à partir de chacune de tes cases. Laquelle passe le virage ?
guide.feed: Pip n’a plus de graines. Choisis une case qui arrive chez lui.
guide.danger: Attention ! Pip vise la case entourée.

wrong.feed-short: Sa dernière graine s’arrête de ton côté, alors Pip n’en reçoit pas.
wrong.feed-from-own: Choisis une de tes cases qui a des graines.
wrong.majority@oware: Tu en as alors {{.n}}. Ce n’est pas plus de la moitié.
wrong.threaten@oware: Après ça, tu n’as aucune capture prête.
mistake.sows-into-store: À l’awalé, on ne sème pas dans le grenier. Sème dans les cases.
mistake.sows-emptied-house: Saute la case que tu as vidée. Elle ne reçoit pas de graine.
mistake.captures-own-side: Ça finit de ton côté. Tu ne captures que du côté de Pip.
mistake.captures-past-break: La chaîne s’arrête à la croix. Après ton coup, cette case n’en a ni 2 ni 3.
mistake.takes-grand-slam: C’est tout ce que Pip a. Un grand chelem ne capture rien.

work.captures-house: La dernière graine fait {{.n}} du côté de Pip.
work.captures-chain: "Recule depuis la dernière graine : {{.terms}} = {{.n}}."
work.chain-breaks: La case d’avant en aura {{.n}}, alors arrête-toi là.
work.row-ends: Avant, c’est ton côté, alors arrête-toi là.
work.jumps-emptied: Tu sautes la case que tu as vidée.
work.grand-slam: Ça prendrait toutes les graines de Pip. Un grand chelem ne capture rien.
work.no-capture-own-side: "La dernière graine tombe de ton côté : elle ne capture rien."
work.not-two-or-three: "La dernière graine fait {{.n}}, pas 2 ou 3 : elle ne capture rien."
why.own-store@oware: Ton grenier est au bout de ta rangée. Il garde ce que tu captures.
why.other-store@oware: Le grenier de Pip est au bout de sa rangée. Il garde ce que Pip capture.
why.capture@oware: Sa dernière graine fait 2 ou 3 du côté de Pip.
why.threatened@oware: Pip peut y faire 2 ou 3, et les capturer.
why.defend@oware: Après ce coup, Pip ne peut capturer aucune de tes graines.
why.majority@oware: Ce coup te donne plus de la moitié.
why.target-house: Une graine de plus y fait 2 ou 3.
why.feed: Elle a assez de graines pour arriver chez Pip.

skill.feed: Nourrir
ask.feed: Pip n’a plus de graines à jouer. Touche la case qui le nourrit.
solved.feed: Maintenant, Pip a de quoi jouer.
solved.captured@oware: Seulement les deux et les trois qui se suivent chez Pip, et jamais tout ce qu’il a.
paper.feed: La rangée du haut est vide. Entoure la case qui la nourrit.
paper.defend@oware: Ne laisse aucune de tes graines à capturer au joueur du haut. Entoure la case à jouer.
paper.key-feeds: La case cochée la nourrit.
no-puzzles.feed: "{{.game}} : pas de défis pour nourrir, car on ne nourrit qu’à l’awalé."

belief.sows-into-store: Sème dans le grenier à l’awalé
belief.sows-emptied-house: Sème dans la case vidée à l’awalé
belief.captures-own-side: Capture de son propre côté à l’awalé
belief.captures-past-break: Capture au-delà d’une coupure de la chaîne à l’awalé
belief.takes-grand-slam: Ramasse un grand chelem à l’awalé
belief.counts-start@oware: Compte la case de départ
tip.sows-into-store: Dans d’autres jeux, on sème bien dans le grenier. Couvrez les deux greniers, et n’en découvrez un que pour une capture.
tip.sows-emptied-house: Posez un doigt dans la case vidée, et laissez-le jusqu’à la dernière graine.
tip.captures-own-side: "Posez deux questions sur la dernière case : « Est-elle à l’autre ? En a-t-elle 2 ou 3 ? »"
tip.captures-past-break: Reculez du doigt depuis la dernière graine, en disant chaque nombre. Si ce n’est ni 2 ni 3, dites « stop ».
tip.takes-grand-slam: "Avant de prendre, demandez : « Lui restera-t-il une graine à jouer ? » Sinon, tout reste en place."
tip.counts-start@oware: Couvrez de la main la case vidée, et dites « un » à la case suivante.
tip.clockwise@oware: "Tracez d’abord le tour du doigt : ma rangée vers la droite, puis retour par celle de l’autre."
