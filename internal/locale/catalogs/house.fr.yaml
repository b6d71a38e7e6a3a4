# Model-made, and not yet read by a native speaker.
play.sweep: Ce qui reste
play.sweep-owner: Chacun ramasse son côté
play.sweep-out: Celui qui n’a plus rien le prend
play.sweep-none: Personne ne le prend
play.again: Rejouer
play.again-store: Seulement en finissant dans ton {{.store}}
play.again-capture: Après une capture aussi
play.clockwise: Sens
play.clockwise-on: Sens des aiguilles d’une montre
play.clockwise-off: Sens inverse des aiguilles

house.separator: " ; "
house.seeds:
  one: "{{.n}} {{.seed}} par {{.pit}}"
  other: "{{.n}} {{.seeds}} par {{.pit}}"
house.relay-on: avec relais
house.relay-off: sans relais
house.capture-always: capture même sans rien en face
house.capture-both: capture des deux côtés, s’il y en a en face
house.capture-opposite: capture de celles d’en face seulement
house.capture-none: sans captures
house.sweep-out: celui qui n’a plus rien prend le reste
house.sweep-none: personne ne prend le reste
house.again-capture: on rejoue après une capture
house.clockwise-on: sens des aiguilles d’une montre

move.sweep-out.you:
  one: Ton côté est vide, alors tu prends la {{.seed}} de l’autre côté.
  other: Ton côté est vide, alors tu prends les {{.n}} {{.seeds}} de l’autre côté.
move.sweep-out.named:
  one: "{{.name}} n’a plus rien, et prend donc la {{.seed}} qui reste."
  other: "{{.name}} n’a plus rien, et prend donc les {{.n}} {{.seeds}} qui restent."
move.discard:
  one: Un côté est vide. Il reste {{.n}} {{.seed}}, qui ne compte pour personne.
  other: Un côté est vide. Les {{.n}} {{.seeds}} qui restent ne comptent pour personne.
moment.discard: À personne !

rules.changed: Règle maison
rules.store-right: La rangée près de toi est à toi, ainsi que le {{.store}} à ta droite.
rules.store-left: La rangée près de toi est à toi, ainsi que le {{.store}} à ta gauche.
rules.clockwise: Les flèches tournent dans le sens des aiguilles d’une montre.
rules.no-relay: Arrête-toi à ta dernière {{.seed}}. Il n’y a pas de relais.
rules.capture-ends-turn: Ensuite, ton tour est fini.
rules.capture-goes-again: Après une capture, tu rejoues.
rules.end-out: La fin
rules.end-out-text: Quand un coup laisse une rangée vide, la partie est finie. Celui qui n’a plus rien prend toutes les {{.seeds}} de l’autre rangée. Le {{.store}} le plus rempli gagne.
rules.end-none: La fin
rules.end-none-text: Quand un coup laisse une rangée vide, la partie est finie. Les {{.seeds}} de l’autre rangée ne comptent pour personne. Le {{.store}} le plus rempli gagne.
paper.board-clockwise: Un plateau en sens horaire

turning.seeds-gap: Avec un autre coup, l’écart au score final est meilleur de {{.n}}.
projector.better-gap: Avec {{.le}} {{.pit}} {{.coche}}, l’écart au score final est meilleur de {{.n}}.

play.usual: "D’habitude : {{.value}}"
play.usual-in: "D’habitude ({{.game}}) : {{.value}}"
rules.all: Toutes les règles
play.lopsided-again: Quand une capture fait rejouer, {{.name}} peut gagner avant ton premier tour.
