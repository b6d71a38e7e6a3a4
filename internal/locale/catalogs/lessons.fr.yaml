# Model-made, and not yet read by a native speaker.
hint.look: Regarde les marques sur le plateau.
hint.own-pit: Tes {{.pits}} sont dans la rangée à côté de ton image.
hint.other-pit: Les {{.pits}} de Pip sont dans la rangée à côté de son image.
hint.own-store: Ton {{.store}}, c’est le gros, à côté de ton image.
hint.other-store: Le {{.store}} de Pip, c’est le gros, à côté de son image.
hint.leader: Regarde les deux {{.stores}}. Lequel en a le plus ?
hint.opposite: Traverse le plateau tout droit, jusqu’au côté de Pip.
hint.count: Montre chaque {{.seed}} du doigt et compte tout haut.
hint.first-drop: Suis les flèches jusqu’à la place suivante.
hint.landing: Suis les flèches. Compte un pas par {{.seed}}.
hint.next-turn: Tu rejoues seulement si la dernière {{.seed}} tombe dans ton {{.store}}.
hint.captured: La dernière {{.seed}} tombe dans un {{.pit}} vide de ton côté ? Alors regarde en face.
hint.own-score: Compte ton {{.store}}, et chaque {{.seed}} qui va y entrer.
hint.other-score: Compte le {{.store}} de Pip, et les {{.seeds}} de son côté après ton coup.
hint.winner: Pip prend les {{.seeds}} qui restent de son côté. Qui en a le plus, alors ?
hint.extra-turn: Compte les pas jusqu’à ton {{.store}}. Il faut juste autant de {{.seeds}}.
hint.capture: Trouve ton {{.pit}} vide face aux {{.seeds}} de Pip. Quel coup finit là ?
hint.biggest-capture: Trouve ton {{.pit}} vide qui a le plus de {{.seeds}} en face.
hint.relay: Trouve un coup où la dernière {{.seed}} tombe sur d’autres {{.seeds}}.
hint.win: Qui aura vidé son côté en premier ? Qui ramassera ? Réfléchis.
hint.stops: Compte chaque pas après le {{.pit}} qui brille. Ton {{.store}} est le dernier.
hint.threatened: Où Pip peut-il finir dans un {{.pit}} vide ? Regarde en face.
hint.needed: Pars de ton {{.store}} et continue de compter.
hint.extra-turn-pits: Essaie chaque {{.pit}}. Sa dernière {{.seed}} doit finir dans ton {{.store}}.
hint.relays: Compte chaque fois que tu en reprends.
hint.winning-score: Ajoute les dernières {{.seeds}} de Pip à son {{.store}}. Quel {{.store}} en a le plus ?
hint.defend: Essaie chaque coup dans ta tête. Après, Pip peut-il capturer tes {{.seeds}} ?
hint.threaten: Il te faut un {{.pit}} vide face aux {{.seeds}} de Pip, et un coup qui y finit.
hint.trap: Tu dois pouvoir capturer au prochain tour, quoi que fasse Pip.
hint.tap: Touche ce que la main montre.
hint.sow-lift: Ta main est vide. Touche {{.le}} {{.pit}} à vider.
hint.sow-store: Suis les flèches. Ton {{.store}} reçoit aussi une {{.seed}}.
hint.sow-skip: Suis les flèches, et saute le {{.store}} de Pip.
hint.landing-relay: Compte un pas par {{.seed}}. Si le dernier {{.pit}} a des {{.seeds}}, continue.
hint.follow-to-store: Suis chaque coup jusqu’à sa dernière {{.seed}}. Lequel finit dans ton {{.store}} ?
hint.follow-to-capture: Suis chaque coup jusqu’à sa dernière {{.seed}}. Puis regarde en face.
hint.lap: Cherche {{.un}} {{.pit}} avec assez de {{.seeds}} pour revenir de ton côté.
hint.take-extra-turn: Cherche un coup qui fait rejouer.
hint.nearest-extra-turn: Commence par le tour en plus le plus proche de ton {{.store}}.
hint.further-extra-turn: Prends un tour en plus, mais pas le plus proche de ton {{.store}}.
hint.capture-first: Laisse le tour en plus. Cherche une capture.
hint.look-for-capture: Cherche un coup qui capture des {{.seeds}} de Pip.
hint.try-each: Essaie chaque coup dans ta tête. Qu’est-ce qui entre dans ton {{.store}} ?
hint.look-ahead: Pense à ce que Pip peut faire après chacun de tes coups.
hint.move-away: Trouve les {{.seeds}} que Pip peut capturer, et déplace-les.
hint.spoil: Cherche un coup qui arrive chez Pip et empêche sa capture.
hint.start-again: De là, Pip peut t’empêcher de gagner. On recommence.

sow.next:
  one: Touche là où va la dernière {{.seed}}.
  other: Tu as {{.n}} {{.seeds}} en main. Touche là où va la suivante.
sow.relay: Ce {{.pit}} n’était pas vide. Touche-le encore pour tout prendre.
find.go-on: Bien ! C’est encore à toi.
find.still-winning: Bien ! Tu peux encore gagner.
right.yes: Oui !
guide.capture: "{{.Le}} {{.pit}} qui brille fait une capture."
guide.extra-turn: "{{.Le}} {{.pit}} qui brille fait rejouer."
guide.any: À toi. Choisis {{.un}} de tes {{.pits}}.
guide.win-gone: Pip peut maintenant t’empêcher de gagner. Continue, ou recommence.

wrong.sow: Pas là. Touche ce que la main montre.
wrong.count-along: Pas tout à fait. Comptons ensemble.
wrong.defend: Après ça, Pip peut capturer certaines de tes {{.seeds}}.
wrong.threaten: Après ça, tu ne peux pas capturer de {{.seeds}} à Pip en un coup.
wrong.trap: Après ça, Pip peut mettre toutes ses {{.seeds}} à l’abri de ton prochain tour.
wrong.majority: Ton tour finit alors avec {{.n}}. Ce n’est pas plus de la moitié.
wrong.detour: Ça fait rejouer, mais ensuite aucun coup ne marche.
wrong.winning-line: Après ça, Pip peut t’empêcher de gagner.
wrong.lost: Pas gagné cette fois. Essaie encore !
wrong.not-quite: Pas tout à fait.
wrong.not-that: Ce n’est pas ça.
wrong.captures-fewer: Ça en capture {{.n}}. {{.Un}} autre {{.pit}} en capture plus.
wrong.banks-none: Ton tour finit, et rien n’entre dans ton {{.store}}.
wrong.banks-fewer: Ça n’en rapporte que {{.n}}, et ton tour finit.
wrong.bank-detour: Ça fait rejouer, mais tu en gagnes {{.n}} au plus.
wrong.chain-ends: Ça fait rejouer, mais une seule fois.
wrong.chain-shorter: Ça fait rejouer, mais ensuite seulement {{.n}} fois de plus.
wrong.go-out: C’est alors à Pip, et ton côté n’est pas vide.
wrong.ends-without-win: La partie finit alors, et tu ne gagnes pas.

mistake.counts-start: Presque ! Commence à compter juste après la place de départ.
mistake.clockwise: Tourne dans l’autre sens. Suis les flèches.
mistake.skips-own-store: Ne saute pas ton {{.store}}. Il reçoit aussi une {{.seed}}.
mistake.feeds-other-store: Saute le {{.store}} de Pip. Il ne reçoit pas tes {{.seeds}}.
mistake.passing-earns-turn: Passer ne suffit pas. Il faut finir dans ton {{.store}} !
mistake.captures-wrong-side: Ce {{.pit}} vide est chez Pip. Tu ne captures que depuis ton côté.
mistake.forgets-sweep: N’oublie pas de ramasser le reste !
mistake.first-out-wins: Finir en premier, ce n’est pas gagner. Ramasse le reste, puis compte.
mistake.stops-before-relay: "Ne t’arrête pas. Ce {{.pit}} a des {{.seeds}} : prends-les et continue."

ask-on.chain:
  one: Gagne encore {{.n}} tour en plus.
  other: Gagne encore {{.n}} tours en plus.
ask-on.bank: Mets-en encore {{.n}} dans ton {{.store}} pendant ce tour.
ask-on.majority: Gagnes-en encore au moins {{.n}} pendant ce tour.
ask-on.any: Tu as plus de la moitié. Finis ton tour.
ask-on.go-out: Vide ton côté avant que Pip joue.
ask-on.defend: Ne laisse aucune de tes {{.seeds}} à capturer.
ask-on.threaten: Prépare une capture des {{.seeds}} de Pip pour le prochain tour.
ask-on.trap: Ne laisse aucune issue à Pip.
ask-on.winning-line: Trouve le coup suivant qui garde la victoire.

work.first-drop: La première {{.seed}} va à la place juste après.
work.landing:
  one: "{{.n}} {{.seed}} fait {{.n}} pas."
  other: "{{.n}} {{.seeds}} font {{.n}} pas."
work.landing-relays:
  one: Avec {{.n}} relais, ça fait {{.stops}} pas en tout.
  other: Avec {{.n}} relais, ça fait {{.stops}} pas en tout.
work.relays:
  one: Tu en reprends {{.n}} fois.
  other: Tu en reprends {{.n}} fois.
work.no-relay: "La dernière {{.seed}} ne tombe pas dans un {{.pit}} occupé : pas de relais."
work.ends-game: Ce coup termine la partie.
work.extra-turn: La dernière {{.seed}} tombe dans ton {{.store}}, alors tu rejoues.
work.short-of-store: La dernière {{.seed}} s’arrête avant ton {{.store}}, alors c’est à Pip.
work.past-store: La dernière {{.seed}} dépasse ton {{.store}}, alors c’est à Pip.
work.misses-store: La toute dernière {{.seed}} ne tombe pas dans ton {{.store}}, alors c’est à Pip.
work.captures-both: Tu en captures {{.across}} en face, plus ta {{.seed}}. {{.across}} + 1 = {{.n}}.
work.captures-across:
  one: Tu captures celle d’en face. Ta {{.seed}} reste.
  other: Tu captures les {{.n}} d’en face. Ta {{.seed}} reste.
work.captures-own: Il n’y a rien en face, alors tu ne captures que ta {{.seed}}.
work.no-capture-store: "La dernière {{.seed}} tombe dans ton {{.store}} : elle ne capture rien."
work.no-capture-other-side: "La dernière {{.seed}} tombe du côté de Pip : elle ne capture rien."
work.no-capture-not-empty: "La dernière {{.seed}} tombe dans un {{.pit}} occupé : elle ne capture rien."
work.no-capture-none-across: "Il n’y a rien en face de la dernière {{.seed}} : elle ne capture rien."
work.no-capture: Ce coup ne capture rien.
work.own-sum: Tu en auras {{.had}} + {{.more}} = {{.n}}.
work.other-sum: Pip en aura {{.had}} + {{.more}} = {{.n}}.
work.sweep-sum: Pip en a {{.had}}, et en ramasse {{.more}}. {{.had}} + {{.more}} = {{.n}}.
work.sweep-sum-sown: Pip en a {{.had}}. Après ton coup, il en ramasse {{.more}}. {{.had}} + {{.more}} = {{.n}}.
work.leader: Tu en as {{.own}}, et Pip en a {{.other}}.
work.count: "Compte-les : {{.numbers}}."
work.stops:
  one: Il y a {{.n}} pas jusqu’à ton {{.store}}.
  other: Il y a {{.n}} pas jusqu’à ton {{.store}}.
work.needed: Tu en as {{.had}}, et {{.had}} + {{.more}} = {{.n}}.
work.extra-turn-pits:
  one: Un seul {{.pit}} finit dans ton {{.store}}.
  other: "{{.n}} {{.pits}} finissent dans ton {{.store}}."
work.no-extra-turn-pits: Aucun {{.pit}} ne finit dans ton {{.store}}.

why.own-pit: Tes {{.pits}} sont les six à côté de ton image.
why.other-pit: Les {{.pits}} de Pip sont les six à côté de son image.
why.own-store: Ton {{.store}} est au bout de ta rangée, là où vont tes flèches.
why.other-store: Le {{.store}} de Pip est au bout de sa rangée, là où vont ses flèches.
why.opposite: C’est juste en face, de l’autre côté du plateau.
why.threatened: Pip peut finir dans le {{.pit}} vide d’en face.
why.extra-turn: Sa dernière {{.seed}} tombe dans ton {{.store}}.
why.relay: Sa dernière {{.seed}} tombe sur d’autres, et lance un relais.
why.capture: Il finit dans ton {{.pit}} vide, face aux {{.seeds}} de Pip.
why.biggest-capture: Ce coup en capture {{.n}}, et aucun n’en capture plus.
why.chain:
  one: En commençant là, tu gagnes {{.n}} tour en plus.
  other: En commençant là, tu peux rejouer {{.n}} fois de suite.
why.bank: En commençant là, tu peux en gagner {{.n}} en un tour.
why.go-out: En commençant là, tu peux vider ton côté et gagner.
why.majority: En commençant là, tu peux dépasser la moitié pendant ce tour.
why.defend: En commençant là, tu peux mettre toutes tes {{.seeds}} à l’abri de Pip.
why.threaten: Ce coup prépare une capture des {{.seeds}} de Pip.
why.trap: Quoi que Pip joue ensuite, tu peux lui prendre des {{.seeds}}.
why.winning-line: Après ce coup, tu peux gagner, quoi que Pip joue.
