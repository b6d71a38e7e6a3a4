# Model-made, and not yet read by a native speaker.
own.title: Vos propres défis
own.lead: Préparez un plateau, ou ouvrez un coup de la partie d’un élève, et choisissez « Enregistrer comme défi ». Ensuite, donnez, projetez ou imprimez sa série.
own.limits: Vous pouvez avoir {{.sets}} séries, de {{.puzzles}} défis au plus chacune.
own.new: Nouveau défi
own.save-as: Enregistrer comme défi
own.size:
  one: "{{.n}} défi"
  other: "{{.n}} défis"
own.colleagues: D’un collègue
own.read-only: Un collègue a créé cette série, et lui seul peut la modifier. Vous la voyez tant qu’elle est donnée dans une de vos classes.
own.empty: "Cette série n’a pas de défi : les élèves ne la voient donc pas."
own.mover: L’élève a la rangée du bas, et c’est à lui de jouer.
own.from-right: La rangée du bas est numérotée de 1 à 6 en partant de la droite.
own.goal: Un objectif que l’on peut atteindre, ou manquer
own.other-goals: Pourquoi pas les autres objectifs ?
own.goal-extra-turn: Gagner un tour en plus
own.goal-chain: Enchaîner les tours en plus
own.goal-capture: Capturer
own.goal-biggest-capture: Capturer le plus possible
own.goal-bank: Récolter le plus en un tour
own.goal-defend: Empêcher une capture
own.goal-winning-line: Gagner à partir d’ici
own.goal-landing: Dire où le coup finit
own.landing-detail: Vous choisissez le coup.
own.landing-pit: Le coup dont on demande « où finit-il ? »
own.pit: Numéro {{.number}}, qui en contient {{.n}}
own.first-moves:
  one: "Bon premier coup : {{.list}}."
  other: "Bons premiers coups : {{.list}}."
own.most-seeds: Avec ces règles, les deux rangées peuvent en contenir {{.n}} en tout.
own.into-set: Ajouter à la série
own.or-new-set: Ou nommez une nouvelle série
own.set-name: Nom de la série, visible par les élèves
own.earlier: Avant
own.later: Après
own.remove: Retirer
own.removed: Le défi est retiré de la série. Les élèves gardent leurs réponses.
own.erase: Effacer cette série
own.erase-detail: Elle est retirée de toutes les classes. Les réponses de chaque élève restent sur sa page.
own.project: Projeter
own.results: Donner, et voir qui a fait quoi
own.each-puzzle: Qui a fait quel défi
own.assign-more: La donner à d’autres
own.solved: Réussi
own.unaided: Sans aide
own.helped: Avec aide
own.wrong:
  one: "{{.n}} erreur"
  other: "{{.n}} erreurs"
own.no-points: Chaque marque est le meilleur essai d’un élève. « Avec aide » signale une réussite après un indice ou une erreur. Vos propres défis ne rapportent pas de points de compétence.
own.answered: "Défi de l’enseignant : {{.goal}}"
own.paper-how: Ta rangée est en bas. Suis les flèches.
own.key-how: Toute réponse cochée est juste. La rangée du bas est numérotée de 1 à 6, dans le sens de ses flèches.
own.paper-win: Entoure un premier coup qui gagne à coup sûr.
own.paper-relay: Sème {{.le}} {{.pit}} {{.marque}}. Suis le relais, et entoure l’endroit où il finit.

ask.biggest-capture: Trouve la plus grosse capture. Elle en prend {{.n}}.
ask.bank: Mets-en encore {{.n}} dans ton {{.store}} pendant ce tour.
solved.biggest-capture: Aucun coup n’en capture plus.
solved.bank: Aucun tour n’en rapporte plus de {{.n}}.
paper.biggest-capture: Entoure {{.le}} {{.pit}} qui capture le plus.
paper.bank: Mets-en encore {{.n}} dans ton {{.store}} en un tour. Entoure {{.le}} {{.premier}} {{.pit}} à jouer.

flaw.unknown-goal: Choisissez l’un des objectifs.
flaw.over: "Cette partie est finie : il n’y a pas de coup à trouver."
flaw.cannot-fail: "Tous les premiers coups sont justes : personne ne pourrait se tromper."
flaw.too-long: Il y a trop de suites possibles pour les vérifier à chaque réponse.
flaw.too-many-seeds: Il y a trop de {{.seeds}} en jeu pour prouver la victoire à chaque réponse.
flaw.nothing-at-risk: Le joueur du haut ne peut rien capturer en un coup dans la rangée de l’élève.
flaw.already-won: L’élève a déjà plus de la moitié.
flaw.turn-by-capture: Ici, c’est une capture qui fait rejouer. Choisissez plutôt « Capturer ».
flaw.no-extra-turn: Aucun coup ne fait rejouer.
flaw.no-chain: Il est impossible de rejouer deux fois de suite.
flaw.no-capture: Aucun coup ne capture dans la rangée du haut.
flaw.no-biggest-capture: Aucun coup ne capture dans la rangée du haut.
flaw.no-bank: Aucun tour ne rapporte quoi que ce soit.
flaw.no-defend: Quoi que joue l’élève, le joueur du haut peut capturer.
flaw.no-winning-line: Face aux meilleures réponses, aucun coup ne gagne.
flaw.no-landing: Choisissez un coup jouable.

done.puzzle-saved: Le défi est dans cette série.
refused.too-many-sets: Vous avez 50 séries, le maximum. Complétez-en une, ou effacez-en une.
refused.set-full: Cette série a 24 défis, le maximum. Retirez-en un, ou commencez une nouvelle série.
refused.set-name-taken: Une autre de vos séries porte ce nom.
refused.not-a-puzzle: Ce n’est pas un défi. Rien n’a été modifié.
