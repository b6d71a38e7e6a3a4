# Model-made, and not yet read by a native speaker.
word.seed: semilla
word.seeds: semillas
word.pit: hoyo
word.pits: hoyos
word.store: almacén
word.stores: almacenes
word.seed@marble: canica
word.seeds@marble: canicas
word.pit@marble: hoyo
word.pits@marble: hoyos
word.store@marble: hoyo grande
word.stores@marble: hoyos grandes
word.seed@bao: bolita
word.seeds@bao: bolitas
word.pit@bao: vaso
word.pits@bao: vasos

game.name: Mancala
game.name@marble: Canicas
game.name@bao: Bao
game.name@kalah: Kalah
game.name@avalanche: Avalancha
game.house: "{{.game}} ({{.rules}})"
game.blurb@marble: Tres canicas por hoyo. El mejor para empezar.
game.blurb@bao: Cuatro bolitas por vaso. Una jugada puede dar muchas vueltas.
game.blurb@kalah: El típico mancala de tienda.
game.blurb@avalanche: Vueltas y más vueltas, sin capturas.

player.you: Tú
player.friend: Amigo
player.south: Sur
player.north: Norte
player.level1: Pip
player.level2: Juno
player.level3: Olive
player.level4: Moss
player.level5: Ember

move.sow.you:
  one: Siembras 1 {{.seed}} del {{.pit}} {{.from}}.
  other: Siembras {{.n}} {{.seeds}} del {{.pit}} {{.from}}.
move.sow.named:
  one: "{{.name}} siembra 1 {{.seed}} del {{.pit}} {{.from}}."
  other: "{{.name}} siembra {{.n}} {{.seeds}} del {{.pit}} {{.from}}."
move.sow-here.you:
  one: Siembras 1 {{.seed}}.
  other: Siembras {{.n}} {{.seeds}}.
move.sow-here.named:
  one: "{{.name}} siembra 1 {{.seed}}."
  other: "{{.name}} siembra {{.n}} {{.seeds}}."
move.relays:
  one: Hay un relevo.
  other: Hay {{.n}} relevos.
move.lands-pit.you: La última cae en tu {{.pit}} {{.at}}.
move.lands-pit.named: La última cae en el {{.pit}} {{.at}} de {{.name}}.
move.lands-side.you: La última cae en tu lado.
move.lands-side.named: La última cae en el lado de {{.name}}.
move.lands-store.you: La última cae en tu {{.store}}.
move.lands-store.named: La última cae en el {{.store}} de {{.name}}.
move.lift.you:
  one: Recoges 1 {{.seed}}.
  other: Recoges las {{.n}} {{.seeds}}.
move.lift.named:
  one: "{{.name}} recoge 1 {{.seed}}."
  other: "{{.name}} recoge las {{.n}} {{.seeds}}."
move.in-hand:
  one: Queda 1 {{.seed}}.
  other: Quedan {{.n}} {{.seeds}}.
move.skip.you: Hay que saltarse tu {{.store}}.
move.skip.named: Hay que saltarse el {{.store}} de {{.name}}.
move.relay: Ese {{.pit}} no estaba vacío. ¡Relevo! A recoger las {{.n}} y seguir.
move.capture.you:
  one: ¡Capturas 1 {{.seed}}!
  other: ¡Capturas {{.n}} {{.seeds}}!
move.capture.named:
  one: "{{.name}} captura 1 {{.seed}}."
  other: "{{.name}} captura {{.n}} {{.seeds}}."
move.again.you: ¡Tienes un turno extra!
move.again.named: "{{.name}} tiene un turno extra."
move.sweep.you:
  one: Un lado quedó vacío, así que barres tu última {{.seed}}.
  other: Un lado quedó vacío, así que barres tus {{.n}} {{.seeds}}.
move.sweep.named:
  one: Un lado quedó vacío, así que {{.name}} barre 1 {{.seed}}.
  other: Un lado quedó vacío, así que {{.name}} barre {{.n}} {{.seeds}}.

status.turn.you: Te toca.
status.turn.named: Le toca a {{.name}}.
status.wins.you: ¡Ganas {{.more}} a {{.fewer}}!
status.wins.named: "{{.name}} gana {{.more}} a {{.fewer}}."
status.draw: Hay empate a {{.each}}.
status.resigned.you: Te rendiste.
status.resigned.named: "{{.name}} se rindió."

cell.pit.you:
  one: Tu {{.pit}} {{.at}}, 1 {{.seed}}
  other: Tu {{.pit}} {{.at}}, {{.n}} {{.seeds}}
cell.pit.named:
  one: El {{.pit}} {{.at}} de {{.name}}, 1 {{.seed}}
  other: El {{.pit}} {{.at}} de {{.name}}, {{.n}} {{.seeds}}
cell.store.you:
  one: Tu {{.store}}, 1 {{.seed}}
  other: Tu {{.store}}, {{.n}} {{.seeds}}
cell.store.named:
  one: El {{.store}} de {{.name}}, 1 {{.seed}}
  other: El {{.store}} de {{.name}}, {{.n}} {{.seeds}}
board.side.you: Tus {{.pits}}, del 1 al 6, tienen {{.counts}}. Tu {{.store}} tiene {{.score}}.
board.side.named: Los {{.pits}} de {{.name}}, del 1 al 6, tienen {{.counts}}. El {{.store}} de {{.name}} tiene {{.score}}.

moment.relay: ¡Relevo!
moment.capture: ¡Captura!
moment.extra-turn: ¡Turno extra!
moment.sweep: ¡A barrer!
moment.end: Fin del juego
