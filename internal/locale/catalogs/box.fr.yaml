# Model-made, and not yet read by a native speaker.
box.title: J’ai un jeu à la maison
box.detail: Retrouve les règles de ta boîte
home.board-detail: Prépare une position et essaie des coups
box.lead: Que dit la notice de ta boîte ? Quand elle ne dit rien, nous suivons le jeu connu le plus proche.
box.silent: Elle ne le dit pas
box.find: Trouver mes règles
box.clash: Aucun de nos jeux ne correspond à toutes tes réponses sur les captures. Remplaces-en une par « Elle ne le dit pas ».

box.seeds: Combien y a-t-il de graines dans chaque petit trou au départ ?
box.clockwise: Dans quel sens tournent les graines ?
box.clockwise-off: Dans le sens inverse des aiguilles d’une montre, comme sur l’image
box.clockwise-on: Dans le sens des aiguilles d’une montre, avec mon grenier à gauche
box.relay: Ta dernière graine tombe sur d’autres graines. Et alors ?
box.relay-off: Mon tour est fini
box.relay-on: Je les prends toutes et je continue
box.capture: Elle tombe dans un trou vide de ton côté, avec des graines en face. Que gagnes-tu ?
box.capture-both: Celles d’en face et ma graine
box.capture-opposite: Seulement celles d’en face
box.capture-none: Rien
box.empty: Et si le trou d’en face est vide aussi ?
box.empty-stays: Ma graine reste là
box.empty-won: Ma graine va dans mon grenier
box.again: Est-ce que tu rejoues après une capture ?
box.again-store: Non
box.again-capture: Oui
box.sweep: Un côté est vide. Qui prend les graines qui restent de l’autre côté ?
box.sweep-owner: Le joueur qui les a de son côté
box.sweep-out: Le joueur qui n’en a plus
box.sweep-none: Personne

rules.share: Un lien vers ces règles
dispute.empty: Et si le {{.pit}} d’en face est vide ?
dispute.leftovers: Qui prend ce qui reste ?
dispute.lap: Que se passe-t-il après un tour complet ?
dispute.again: Une capture fait-elle rejouer ?
dispute.house-rule: "La règle maison « {{.rule}} » change cela :"
dispute.house-rule-lap: "Le tour complet n’a pas de règle maison à lui. La règle maison « {{.rule}} » change ce que tu gagnes :"
dispute.try: Jouer ce coup sur le plateau libre
finding.lap: Tu sautes l’autre {{.store}}, et ta dernière {{.seed}} tombe dans le {{.pit}} que tu as vidé.
finding.wins-both:
  one: Tu gagnes ta dernière {{.seed}} et celle d’en face.
  other: Tu gagnes ta dernière {{.seed}} et les {{.n}} d’en face.
finding.wins-across:
  one: Tu gagnes celle d’en face, et ta dernière {{.seed}} reste.
  other: Tu gagnes les {{.n}} d’en face, et ta dernière {{.seed}} reste.
finding.wins-own: Tu gagnes ta dernière {{.seed}}, même s’il n’y a rien en face.
finding.wins-nothing: Tu ne captures rien, et ta dernière {{.seed}} reste.
finding.turn-over: Ton tour est fini.
finding.go-again: Tu rejoues.
finding.left-to-other:
  one: Ton côté est vide, et l’autre joueur prend la {{.seed}} qui reste.
  other: Ton côté est vide, et l’autre joueur prend les {{.n}} {{.seeds}} qui restent.
finding.left-to-you:
  one: Ton côté est vide, alors tu prends la {{.seed}} qui reste.
  other: Ton côté est vide, alors tu prends les {{.n}} {{.seeds}} qui restent.
finding.left-to-nobody:
  one: Ton côté est vide, et il reste {{.n}} {{.seed}}, que personne ne prend.
  other: Ton côté est vide, et personne ne prend les {{.n}} {{.seeds}} qui restent.
finding.score: Tu finis avec {{.own}}, et l’autre joueur avec {{.other}}.
