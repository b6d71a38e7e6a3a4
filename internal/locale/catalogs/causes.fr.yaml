# Model-made, and not yet read by a native speaker.
cause.not-a-number: Le champ {{.field}} doit être un nombre entier.
cause.cell-count: Une position compte {{.cells}} nombres, et celle-ci en compte {{.found}}.
cause.not-a-count: La valeur n° {{.found}} n’est pas un nombre de 0 à {{.most}}.
cause.side-to-move: La fin de la position ne dit pas à qui c’est le tour.
cause.too-many-seeds: Une position contient au plus {{.most}} graines.
cause.seeds-left: Elle est marquée comme terminée, mais il reste des graines en jeu.
cause.row-empty: "Une rangée est vide : la partie est finie et personne ne peut jouer."
cause.majority: "Un joueur a plus de la moitié des graines : la partie est finie."
cause.mover-empty: "Le joueur qui doit jouer n’a pas de graines : la partie est finie."
cause.cannot-feed: "La rangée vide ne peut pas être nourrie : la partie est finie."
cause.unknown-game: Aucun jeu ne s’appelle « {{.found}} ». Les jeux sont {{.games}}.
cause.unknown-house-rule: La règle maison « {{.found}} » n’existe pas.
cause.seeds-a-pit: Le nombre de graines doit aller de 1 à {{.most-a-pit}}.
