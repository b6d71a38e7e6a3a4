# Model-made, and not yet read by a native speaker.
site.name: Mancala
site.title: "{{.page}} · Mancala"
language.name: Français
format.date: "{{.day}} {{.month}} {{.year}}"
month.1: janv.
month.2: févr.
month.3: mars
month.4: avr.
month.5: mai
month.6: juin
month.7: juil.
month.8: août
month.9: sept.
month.10: oct.
month.11: nov.
month.12: déc.

nav.main: Menu principal
nav.home: Accueil
nav.learn: Leçons
nav.play: Jouer
nav.progress: Étoiles
nav.rules: Règles
nav.language: Langue

action.next: Suivant
action.done: Fini
action.close: Fermer
action.retry: Réessayer
action.go-back: Retour
action.skip: Passer
action.speak: Lis-le-moi
action.auto-speech: Toujours lire à voix haute
action.read-board: Lire tout le plateau
action.mute: Couper le son
action.tools: Outils
action.replay-short: Revoir
action.replay: Revoir le dernier coup
action.step-back: Un pas en arrière
action.step-forward: Un pas en avant
speech.none: "Cet appareil n’a pas de voix pour cette langue : il ne peut pas lire à voix haute."
speed.slow: "Vitesse : lente"
speed.normal: "Vitesse : normale"
speed.fast: "Vitesse : rapide"

home.title: Apprends le mancala
home.welcome: Bienvenue !
home.lead: Choisis un jeu. Nous allons te montrer, petit à petit.
home.join: Rejoindre ma classe
home.join-detail: Avec le code de la classe ou ta carte
home.my-class: Retour à ma classe
home.my-class-detail: Trouve ton prénom et connecte-toi
home.teach: Pour les enseignants
home.teach-detail: Créez une classe, et voyez qui est en difficulté
home.assigned: De ton enseignant
home.due: Pour le {{.date}}
home.learn: Apprendre
home.play: Jouer une partie
home.play-detail: Avec l’ordinateur, ou un ami à côté de toi

board.label: Le plateau
board.keys: Les flèches du clavier parcourent le plateau. Les touches 1 à 6 choisissent {{.un}} {{.pit}}, et B lit tout le plateau.
board.title: Plateau libre
board.reset: Nouveau plateau
mark.point: "{{.cell}}, que la main montre"
mark.ring: "{{.cell}}, avec un cercle"
mark.glow: "{{.cell}}, brille"
mark.cross: "{{.cell}}, avec une croix"
mark.count: "{{.cell}}, on y compte {{.number}}"

stars.of-three:
  one: "{{.n}} étoile sur 3"
  other: "{{.n}} étoiles sur 3"
unit.basics: "{{.game}}"
unit.strategy: "{{.game}} : bien jouer"
unit.bridge: D’un jeu à l’autre
lesson.map: Toutes les leçons
lesson.steps: Étapes
lesson.step: Étape {{.number}}
lesson.step-solved: Étape {{.number}}, finie
lesson.part-done: "Étapes : {{.solved}} sur {{.steps}}"
lesson.watch: Regarder
lesson.go-on: Continuer
lesson.finish: Terminer
lesson.hint: Indice
lesson.show-me: Montre-moi
lesson.restart: Refaire
lesson.side-near: Moi
lesson.side-far: Pip
lesson.draw: Égalité
lesson.done: Tu as fini « {{.lesson}} » !
lesson.more-stars: Pour trois étoiles, réussis chaque étape du premier coup, sans indice.
lesson.next: "Ensuite : {{.lesson}}"
lesson.again: Recommencer

progress.title: Tes étoiles et tes parties
progress.games: Tes parties
progress.no-games: Tu n’en as pas encore joué.
progress.older: Parties plus anciennes
progress.all-done: Tu as fini ton parcours !
progress.all-done-detail: Combien des cinq joueurs peux-tu battre ?
progress.puzzles: Tes défis
progress.dailies:
  one: "{{.n}} terminé"
  other: "{{.n}} terminés"
progress.guided: Dans la leçon « {{.lesson}} », {{.date}}

play.this: Jouer au {{.game}}
play.this@avalanche: Jouer à {{.game}}
play.this@oware: Jouer à l’{{.game}}
play.opponent: Avec qui veux-tu jouer ?
play.about-1: Tout doux. Il apprend, comme toi.
play.about-2: Repère vite les captures.
play.about-3: Voit venir ton prochain coup.
play.about-4: Prévoit très loin. Un vrai défi !
play.about-5: Joue sans faute, quand il a le temps de calculer.
play.about-friend: Chacun son tour, sur cet appareil.
play.game: Quel jeu ?
play.first: Qui commence ?
play.first-me: Moi
play.first-them: L’autre
play.touch: "Règle du toucher : ni nombres, ni indices, ni retour"
play.coach: "Coach : préviens-moi si je vais gâcher une victoire ou une égalité"
play.coach-limits: Pas de coach avec la règle du toucher, un ami à distance ou un camarade de classe.
play.house: Règles maison
play.as-usual: Comme d’habitude dans ce jeu
play.seeds: Graines par trou
play.relay: Relais
play.relay-on: Reprendre et continuer de semer
play.relay-off: S’arrêter à la dernière graine
play.capture: Capture
play.capture-always: Des deux côtés, même sans rien en face
play.capture-both: Des deux côtés, s’il y en a en face
play.capture-opposite: Seulement celles d’en face
play.capture-none: Pas de captures
play.start: Commencer
play.lopsided: Laisser {{.name}} commencer ?
play.lopsided-detail: Avec les relais, {{.name}} peut gagner avant ton premier tour.
play.let-start: Laisser {{.name}} commencer
play.leave: Faire une pause
play.undo: Annuler
play.resign: Abandonner
play.resign-not: Non, je continue
play.resign-sure: Oui, j’abandonne
play.rematch: Rejouer
play.look-back: Revoir
play.ready: Tu peux affronter {{.name}} !
play.step-up: Jouer avec {{.name}}
play.resume: Continuer avec {{.name}}
play.summary: "{{.game}} avec {{.name}}, {{.date}}"

rules.title: Comment jouer au {{.game}}
rules.title@avalanche: Comment jouer à {{.game}}
rules.title@oware: Comment jouer à l’{{.game}}
rules.others: Autres jeux
rules.set-up: Préparer
rules.set-up-text:
  one: Mets {{.n}} {{.seed}} dans chaque {{.petit}} {{.pit}}.
  other: Mets {{.n}} {{.seeds}} dans chaque {{.petit}} {{.pit}}.
rules.sow: Semer
rules.sow-text: Prends toutes les {{.seeds}} d’un de tes {{.pits}}. Pose-les une par une, en suivant les flèches. Ton {{.store}} en reçoit une. Saute l’autre {{.store}}.
rules.extra-turn: Tour en plus
rules.extra-turn-text: Si ta dernière {{.seed}} tombe dans ton {{.store}}, tu rejoues.
rules.relay: Relais
rules.relay-text: Si ta dernière {{.seed}} tombe sur d’autres {{.seeds}}, d’un côté ou de l’autre, prends-les toutes et continue de semer. Arrête-toi dans un {{.pit}} vide ou dans ton {{.store}}.
rules.capture-always: Capture
rules.capture-always-text: Si ta dernière {{.seed}} tombe dans un {{.pit}} vide de ton côté, tu la gagnes, avec les {{.seeds}} d’en face s’il y en a.
rules.capture-both: Capture
rules.capture-both-text: Si ta dernière {{.seed}} tombe dans un {{.pit}} vide de ton côté et qu’il y a des {{.seeds}} en face, tu les gagnes, avec ta {{.seed}}.
rules.capture-opposite: Capture
rules.capture-opposite-text: Si ta dernière {{.seed}} tombe dans un {{.pit}} vide de ton côté, tu gagnes les {{.seeds}} d’en face. Ta {{.seed}} reste.
rules.capture-none: Pas de captures
rules.capture-none-text: Si ta dernière {{.seed}} tombe dans un {{.pit}} vide, ton tour est fini. Rien n’est capturé.
rules.end: La fin
rules.end-text: Quand un coup laisse une rangée vide, la partie est finie. Celui qui a encore des {{.seeds}} les ramasse dans son {{.store}}. Le {{.store}} le plus rempli gagne.
rules.touch: La règle du toucher
rules.touch-text: Compte seulement avec les yeux. Si tu touches {{.un}} {{.pit}}, tu dois {{.le}} jouer. Cette règle vient du jeu des billes, et tu peux l’activer dans tous les jeux.
rules.readings: Ta famille joue autrement ?
rules.reading@marble: Ici, tu gagnes ta dernière bille même si le trou d’en face est vide. Dans beaucoup de familles, non. Pour jouer comme elles, mets la règle maison « Capture » sur « Des deux côtés, s’il y en a en face ».
rules.reading@bao: Ici, ta dernière perle reste dans son godet après une capture. Pour la gagner aussi, mets la règle maison « Capture » sur « Des deux côtés, s’il y en a en face ». Ce jeu simple à deux rangées est enseigné sous le nom de Bao ; le Bao la Kiswahili, joué sur quatre rangées au Kenya et en Tanzanie, est un autre jeu, bien plus riche.
rules.reading@kalah: Ici, on ne capture rien quand le trou d’en face est vide. Pour gagner quand même ta dernière graine, mets la règle maison « Capture » sur « Des deux côtés, même sans rien en face ».
rules.reading@avalanche: Certains y jouent avec des captures. Choisis lesquelles avec la règle maison « Capture ».
rules.reading: Chaque famille a sa façon de jouer à ce jeu.

problem.offline: La connexion est coupée. Tu reprendras au même endroit.
problem.overtaken: Le plateau a changé. Regarde-le, puis touche de nouveau si c’est à toi.
problem.server: Il y a eu un problème chez nous. Tu reprendras au même endroit.
problem.busy: Beaucoup de monde joue en ce moment. Tu reprendras au même endroit.
problem.disk-full: "Le disque du serveur est plein : cela n’a pas été enregistré. Préviens ton enseignant, ou la personne qui s’occupe de Mancala."
problem.not-found: Nous ne trouvons pas cette page.
problem.bad-request: Nous n’avons pas compris.
problem.too-large: C’est trop pour un seul envoi.
problem.other-site: "Cette demande venait d’un autre site : nous ne l’avons pas suivie."
problem.empty-pit: "{{.Ce}} {{.pit}} est vide. Choisis-en {{.un}} avec des {{.seeds}}."
problem.wrong-side: Choisis {{.un}} {{.pit}} du côté de celui qui doit jouer.
problem.game-over: Cette partie est finie.
problem.not-yours: C’est la partie de quelqu’un d’autre.
problem.no-undo: Il n’y a pas de coup à annuler.
problem.no-hint: Il n’y a pas d’indices dans cette partie pour le moment.
problem.no-opponent: Nous n’avons pas cet adversaire.
problem.not-offered: Ce n’est pas une des réponses proposées.
problem.wait:
  one: Trop d’essais. Il faut attendre {{.n}} seconde avant de réessayer.
  other: Trop d’essais. Il faut attendre {{.n}} secondes avant de réessayer.
problem.device-full: Cet appareil ne peut pas accueillir plus de joueurs.
problem.bad-rules: Nous ne connaissons pas ces règles.
problem.bad-position: Ce lien ne contient pas une vraie position.
problem.bad-rules-help: Les règles s’écrivent avec le nom d’un jeu, suivi des règles maison s’il y en a, comme dans {{.example}}.
problem.bad-position-help: Une position, c’est 14 nombres qui font 72 au plus en tout, puis le côté qui doit jouer, comme dans {{.example}}.

who.guest: Invité
who.switch: "{{.name}}. Changer de joueur"
who.changed: C’est {{.name}} qui est là maintenant. Cette page était pour quelqu’un d’autre.
join.title: Rejoins ta classe
join.lead: Écris le code de ta classe ou celui de ta carte. Ou scanne ta carte avec l’appareil photo.
join.code: Code
join.go: Entrer
join.as-guest: Jouer sans classe
join.other-code: Écrire un autre code
join.who: Qui es-tu ? Touche ton animal.
join.nobody: Ton enseignant n’a pas encore ajouté de prénoms.
join.pictures: Touche tes trois images.
join.not-me: Pas moi
join.start-again: Recommencer
join.hello: Bonjour, {{.name}} !
join.its-me: C’est moi
claim.title: C’est à toi, {{.name}} ?
claim.lead: Quelqu’un a joué sur cet appareil sans se connecter. Si c’était toi, nous ajouterons tout cela à ce que tu as.
claim.lead-named: Quelqu’un a joué sur cet appareil sous le nom de {{.name}}. Si c’était toi, nous ajouterons tout cela à ce que tu as.
claim.yes: Oui, c’est à moi
claim.no: Non, pas à moi
picture.apple: Pomme
picture.ball: Ballon
picture.boat: Bateau
picture.car: Voiture
picture.fish: Poisson
picture.flower: Fleur
picture.house: Maison
picture.sun: Soleil
picture.tree: Arbre
animal.bear: Ours
animal.cat: Chat
animal.rabbit: Lapin
animal.frog: Grenouille
animal.panda: Panda
animal.pig: Cochon
animal.lion: Lion
animal.mouse: Souris
animal.dog: Chien
animal.elephant: Éléphant
animal.monkey: Singe
animal.penguin: Manchot

profiles.title: Qui joue ?
profiles.add: Ajouter un joueur
profiles.edit: Changer mon nom ou mon animal
profiles.name: Prénom ou surnom
profiles.animal: Animal
profiles.save: Enregistrer
profiles.move: Emporter mes étoiles sur un autre appareil
profiles.move-detail: Sur l’autre appareil, touche « Rejoindre ma classe » et écris ce code. Il marche une seule fois, pendant sept jours.
profiles.get-code: Obtenir un code
profiles.have-code: J’ai un code
profiles.erase: Effacer ce joueur
profiles.erase-detail: Les étoiles et les parties de {{.name}} seront effacées pour toujours, sur tous les appareils.

refused.code: Ce code ne marche pas. Vérifie-le, ou demande à ton enseignant.
refused.pictures: Pas tout à fait. Regarde ta carte et réessaie.
refused.name: Il faut un nom de 80 caractères au plus.
