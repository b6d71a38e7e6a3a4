# Model-made, and not yet read by a native speaker.
# A house is a “hoyo”: the messages that all games share need a masculine noun, which “casa” is not.

word.pit@oware: hoyo
word.pits@oware: hoyos
game.name@oware: Oware
game.blurb@oware: Captura doses y treses. El juego de los clubes.

move.feed.you: El otro lado está vacío, así que le das de comer.
move.feed.named: El otro lado está vacío, así que {{.name}} le da de comer.
move.skip-emptied: ¡Una vuelta entera! Hay que saltarse el {{.pit}} de donde salieron las {{.seeds}}.
move.chain: ¡Una cadena de {{.n}} {{.pits}}!
move.grand-slam: ¡Gran slam! Se llevaría todo ese lado, así que no captura nada.
move.majority.you: Tienes más de la mitad de todas las {{.seeds}}, así que el juego termina.
move.majority.named: "{{.name}} tiene más de la mitad de todas las {{.seeds}}, así que el juego termina."
move.cannot-feed.you: No puedes dar de comer al lado vacío, así que el juego termina.
move.cannot-feed.named: "{{.name}} no puede dar de comer al lado vacío, así que el juego termina."
move.repetition: Se repitió el mismo tablero, así que el juego termina.
move.sweep.you@oware:
  one: Te llevas la {{.seed}} de tu lado.
  other: Te llevas las {{.n}} {{.seeds}} de tu lado.
move.sweep.named@oware:
  one: "{{.name}} se lleva la {{.seed}} de su lado."
  other: "{{.name}} se lleva las {{.n}} {{.seeds}} de su lado."

moment.feed: ¡A dar de comer!
moment.jump: ¡Sáltalo!
moment.chain: ¡Cadena!
moment.grand-slam: ¡Gran slam!
moment.majority: ¡Más de la mitad!
moment.cannot-feed: ¡No alcanza!
moment.repetition: ¡Se repite!

mark.barred: "{{.cell}}, no se puede jugar: no llega al lado vacío"
problem.must-feed: El otro lado está vacío y hay que darle de comer. Elige un hoyo que llegue hasta allí.
