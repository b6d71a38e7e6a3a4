# Model-made, and not yet read by a native speaker.
player.live: Ami à distance
player.beside: Ami
play.about-live: Sur un autre appareil.
live.send: Envoie ce lien à un ami. Le premier qui l’ouvre peut jouer.
live.link: Le lien de la partie
live.waiting: On attend {{.name}}.
live.invited: "{{.name}} veut jouer !"
live.cancel: Annuler
live.yes: Oui
live.no: Non
live.away: "{{.name}} n’est pas là pour le moment."
live.asks-undo: "{{.name}} voudrait annuler un coup. Tu es d’accord ?"
live.asked-undo: Tu as demandé à annuler ton coup.
live.again: "{{.name}} veut refaire une partie."
live.next-game: Partie suivante
live.here: En ligne
live.someone-else: Quelqu’un qui n’est pas dans ma classe
status.stopped: L’enseignant a arrêté cette partie.
status.left: Cette partie s’est arrêtée, car un joueur est parti.
problem.not-your-turn: Attends l’autre joueur.
problem.pupils-only: Cette page est pour les élèves connectés à une classe.
done.declined: Cette partie a été annulée.

call.paused: C’est le moment de regarder ton enseignant.
call.question: Ton enseignant a une question
call.game: Joue avec {{.name}}
call.voted: Merci ! Maintenant, regarde le grand écran.
ask.which-pit: "{{.Quel}} {{.pit}} jouerais-tu ?"
mark.votes: "{{.cell}} Réponses : {{.number}}."
mark.chosen: "{{.cell}} Ta réponse."
mark.right: "{{.cell}}, avec une coche"

class.room: Salle
room.pause: Mettre les écrans en pause
room.release: Libérer les écrans
room.question-open: Une question est en cours
room.by-random: Binômes au hasard
room.by-strength: Binômes par niveau
room.by-tournament: Lancer un tournoi
room.hints: Autoriser les indices
room.only: Certains élèves seulement
room.present: "Présents : {{.n}} sur {{.all}}"
room.register: Seuls les élèves cochés sont mis en binôme. Sélectionnez un élève pour le noter présent ou parti.
room.boards: Plateaux
room.no-boards: Les parties s’affichent ici dès qu’elles commencent.
room.stop: Arrêter les parties
room.stopped-scores: Une partie arrêtée est gagnée par le joueur qui a plus de la moitié des pièces. Sinon, elle est perdue par celui qui est parti. Dans les autres cas, elle est nulle, ou ne compte pas si un joueur n’avait pas encore joué.
room.stop-and-start: Arrêter et recommencer
room.keep: Les laisser jouer
room.pair-free: Binômes des élèves libres seulement
room.will-stop:
  one: Cela arrête {{.n}} partie en cours.
  other: Cela arrête {{.n}} parties en cours.
room.will-end: Cela met fin au tournoi.
refused.nobody-here: Personne n’est encore là. Les élèves comptent une fois connectés.
refused.too-few-here: Il faut au moins deux élèves présents pour une ronde.
refused.all-met: Tous les présents se sont déjà rencontrés. Vous pouvez terminer le tournoi.
refused.question-open: La classe répond déjà à cette question. Jouez-la ou annulez-la avant d’en poser une autre.
refused.room-changed: "Les parties avaient changé depuis l’affichage de cette page : rien n’a été fait. Voici la salle telle qu’elle est maintenant."

tournament.title: Tournoi
tournament.swiss: Tournoi suisse, ronde {{.number}} sur {{.rounds}}
tournament.all-play: Tous contre tous, ronde {{.number}} sur {{.rounds}}
tournament.playing:
  one: "{{.n}} partie n’est pas finie ; continuer l’arrête."
  other: "{{.n}} parties ne sont pas finies ; continuer les arrête."
tournament.next: Ronde suivante
tournament.end: Terminer le tournoi
tournament.hide: Cacher le classement aux élèves
tournament.show: Montrer le classement aux élèves
tournament.standings: Classement
tournament.rank: Place
tournament.points: Points
tournament.last: Le dernier tournoi
tournament.none: Il n’y a pas de tournoi en ce moment.
tournament.over: Le tournoi est fini. Bien joué !
tournament.your-game: Ta partie t’attend.
tournament.wait: Ton enseignant va lancer la ronde suivante. Essaie un défi en attendant.

projector.title: Projecteur
projector.lead: Ce que vous choisissez remplit l’écran, sans aucun nom d’élève. Les flèches du clavier avancent graine par graine.
projector.position: Un plateau
projector.notation: Position (facultatif)
projector.show: Afficher
projector.level: "{{.lesson}}, niveau {{.step}}"
projector.full-screen: Plein écran
projector.whole: Tout le coup
projector.answer: Réponse
projector.mistake: L’erreur
projector.ask: Interroger la classe
projector.answered: "Réponses : {{.n}} sur {{.all}}"
projector.play: Jouer le coup
projector.ticks:
  one: La coche montre la réponse.
  other: Chaque coche montre une bonne réponse.
projector.answer-is: La réponse est « {{.answer}} ».
projector.no-votes: Personne n’a répondu.
projector.split: "La classe était partagée. Bonnes réponses : {{.votes}} sur {{.all}}."
projector.said-right: "{{.votes}} voix sur {{.all}} pour « {{.answer}} ». C’est juste !"
projector.said-right-board: "{{.votes}} voix sur {{.all}} pour la coche. C’est juste !"
projector.said-wrong: "{{.votes}} voix sur {{.all}} pour « {{.answer}} ». Pas tout à fait."
projector.said-wrong-board: "{{.votes}} voix sur {{.all}} pour la croix. Pas tout à fait."
projector.chose: "{{.votes}} voix sur {{.all}} pour ce coup."
projector.better:
  one: "{{.Le}} {{.pit}} {{.coche}} aurait rapporté {{.n}} {{.seed}} de plus à la fin."
  other: "{{.Le}} {{.pit}} {{.coche}} aurait rapporté {{.n}} {{.seeds}} de plus à la fin."
projector.better-guess: Je pense que {{.le}} {{.pit}} {{.coche}} valait mieux.
projector.win-gone: Après le coup choisi, la victoire n’est plus sûre.
projector.best: Aucun coup ne vaut mieux que {{.le}} {{.pit}} {{.coche}}.
projector.best-guess: Je pense qu’aucun coup ne vaut mieux que {{.le}} {{.pit}} {{.coche}}.

paper.title: Papier
paper.lead: Chaque document tient sur une feuille A4 ou Letter.
paper.board: Un plateau
paper.board-detail: Pour jouer avec des haricots
paper.rules-detail: Les règles en une page
paper.worksheets: Fiches d’exercices, par niveau
paper.my-side: Mon côté
paper.my-store: Mon grenier
paper.sheet: "{{.skill}} : niveau {{.level}}, fiche {{.number}}"
paper.another: Une autre fiche
paper.how: "{{.game}}. Ta rangée est en bas, et ton {{.store}} est à droite."
paper.key: Corrigé. {{.sheet}}
paper.key-how: La rangée du bas est numérotée de 1 à 6 en partant de la gauche.
paper.key-ticked: Elle tombe à la coche.
paper.key-moves:
  one: Jouer le numéro {{.moves}}.
  other: Jouer {{.moves}}, dans cet ordre.
paper.landing: Sème {{.le}} {{.pit}} {{.marque}}. Entoure l’endroit où tombe la dernière {{.seed}}.
paper.extra-turn: Entoure le {{.pit}} qui fait rejouer.
paper.capture: "{{.Quel}} {{.pit}} de ta rangée capture des {{.seeds}} du joueur du haut ? Entoure-{{.le}}."
paper.other-score: "{{.Le}} {{.pit}} {{.marque}} termine la partie. Quel est le score du joueur du haut ?"
paper.chain: Rejoue {{.n}} fois de suite. Entoure le premier {{.pit}} à jouer.
paper.defend: Ne laisse aucune de tes {{.seeds}} à capturer au joueur du haut. Entoure le premier {{.pit}} à jouer.
paper.winning-line: Un seul premier coup gagne à coup sûr. Entoure-le.
