# Model-made, and not yet read by a native speaker.
word.pit@oware: case
word.pits@oware: cases
word.le@oware: la
word.Le@oware: La
word.du@oware: de la
word.un@oware: une
word.Un@oware: Une
word.ce@oware: cette
word.Ce@oware: Cette
word.ton@oware: ta
word.Ton@oware: Ta
word.Quel@oware: Quelle
word.premier@oware: première
word.petit@oware: petite
word.marque@oware: marquée
word.coche@oware: cochée
game.name@oware: Awalé
game.blurb@oware: Capture les deux et les trois. Le jeu des clubs.

move.feed.you: L’autre côté est vide, alors tu le nourris.
move.feed.named: L’autre côté est vide, alors {{.name}} le nourrit.
move.skip-emptied: Un tour complet ! Saute {{.le}} {{.pit}} d’où viennent les {{.seeds}}.
move.chain: Une chaîne de {{.n}} {{.pits}} !
move.grand-slam: Grand chelem ! Ce coup prendrait tout le côté, alors il ne prend rien.
move.majority.you: Tu as plus de la moitié des {{.seeds}}, alors la partie est finie.
move.majority.named: "{{.name}} a plus de la moitié des {{.seeds}}, alors la partie est finie."
move.cannot-feed.you: Tu ne peux pas nourrir le côté vide, alors la partie est finie.
move.cannot-feed.named: "{{.name}} ne peut pas nourrir le côté vide, alors la partie est finie."
move.repetition: La même position est revenue, alors la partie est finie.
move.sweep.you@oware:
  one: Tu prends la {{.seed}} de ton côté.
  other: Tu prends les {{.n}} {{.seeds}} de ton côté.
move.sweep.named@oware:
  one: "{{.name}} prend la {{.seed}} de son côté."
  other: "{{.name}} prend les {{.n}} {{.seeds}} de son côté."

moment.feed: On nourrit !
moment.jump: On saute !
moment.chain: Chaîne !
moment.grand-slam: Grand chelem !
moment.majority: Plus de la moitié !
moment.cannot-feed: Rien pour nourrir !
moment.repetition: Encore pareil !

mark.barred: "{{.cell}}, impossible à jouer : n’atteint pas le côté vide"
problem.must-feed: "L’autre côté est vide : tu dois le nourrir. Choisis une case qui l’atteint."

game.short-oware: Awalé court
game.short-oware-blurb: Deux graines par case. Ta première partie d’awalé.
play.not-in-oware: Pas à l’awalé
problem.not-in-oware: "L’awalé n’a que deux règles maison : les graines par case et le sens. Laisse les autres comme d’habitude."
editor.refused@oware: Écris des nombres entiers qui font 72 au plus en tout. Aucun grenier ne doit avoir plus de la moitié, et celui qui joue doit avoir une case jouable.
analysis.forbidden@oware: Le coup {{.number}} est « {{.move}} », mais l’autre côté est alors vide, et {{.name}} doit jouer une case qui l’atteint.
flaw.not-in-oware: Cet objectif n’est pas proposé à l’awalé.
box.oware: Tu ne sèmes jamais dans un grenier ?
box.oware-detail: Si tu captures les deux et les trois, ton jeu est l’awalé, aussi appelé oware ou warri
paper.board-oware: Un plateau d’awalé
paper.my-store@oware: Mes captures

rules.sow-text@oware: Prends toutes les {{.seeds}} d’une de tes {{.pits}}. Pose-les une par une, en suivant les flèches. Aucun {{.store}} n’en reçoit. Ensuite, ton tour est fini.
rules.twos-and-threes: Capture
rules.twos-and-threes-text: Si ta dernière {{.seed}} fait 2 ou 3 dans {{.un}} {{.pit}} de l’autre côté, mets-les dans ton {{.store}}.
rules.chain: Une chaîne
rules.chain-text: Après une capture, regarde {{.le}} {{.pit}} d’avant. S’il y en a 2 ou 3, prends-les aussi, et recule encore. Arrête-toi à tout autre nombre, ou au bout de cette rangée.
rules.lap: Un tour complet
rules.lap-text: Avec 12 {{.seeds}} ou plus, tu fais tout le tour. Saute {{.le}} {{.pit}} de départ, qui reste vide.
rules.feed: Nourrir
rules.feed-text: Si l’autre côté est vide, tu dois jouer {{.un}} {{.pit}} qui l’atteint.
rules.grand-slam: Grand chelem
rules.grand-slam-text: Tu peux jouer un coup qui capturerait toutes les {{.seeds}} de l’autre côté. Mais il ne capture rien.
rules.end-text@oware: La partie finit quand un {{.store}} a plus de la moitié des {{.seeds}}, quand un côté vide ne peut pas être nourri, ou quand la même position revient. Chacun ramasse son côté. Le {{.store}} le plus rempli gagne.

oware.readings: Ton club joue autrement ?
oware.readings-text: Ce sont les règles Abapa, celles des tournois. Les clubs diffèrent sur deux points. Voici comment nous jouons.
oware.reading-grand-slam: Et si un coup prenait tout un côté ?
oware.reading-grand-slam-text: "Nous permettons ce coup, et il ne capture rien : les {{.seeds}} restent où elles sont tombées. Certains clubs l’interdisent, d’autres le laissent capturer."
oware.reading-cycle: Et si les dernières {{.seeds}} tournent sans fin ?
oware.reading-cycle-text: Nous arrêtons la partie dès qu’une position revient avec le même joueur au trait. Chacun ramasse son côté. Cette position revient après {{.n}} coups. En club, les joueurs se mettent souvent d’accord pour arrêter.
oware.watch: Regarder sur le plateau libre
oware.where: Où l’on y joue
oware.where-text: "Les Akans du Ghana appellent ce jeu oware. On y joue dans toute l’Afrique de l’Ouest : c’est l’awalé en Côte d’Ivoire, et l’ouril au Cap-Vert. Des Africains réduits en esclavage l’ont emporté aux Caraïbes, où Antigua et la Barbade l’appellent warri. L’Europe a aussi ses clubs et ses tournois. Beaucoup de plateaux sont sculptés en deux moitiés qui se referment, et l’on joue souvent avec les graines grises du bonduc."

rules.set-up-text@oware:
  one: Mets {{.n}} {{.seed}} dans chaque {{.pit}}.
  other: Mets {{.n}} {{.seeds}} dans chaque {{.pit}}.
