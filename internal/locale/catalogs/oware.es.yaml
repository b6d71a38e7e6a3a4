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

moment.feed: ¡A comer!
moment.jump: ¡Sáltalo!
moment.chain: ¡Cadena!
moment.grand-slam: ¡Gran slam!
moment.majority: ¡Mayoría!
moment.cannot-feed: ¡No alcanza!
moment.repetition: ¡Se repite!

mark.barred: "{{.cell}}, no se puede jugar: no llega al lado vacío"
problem.must-feed: El otro lado está vacío y hay que darle de comer. Elige un hoyo que llegue hasta allí.

game.short-oware: Oware corto
game.short-oware-blurb: Dos semillas por hoyo. Tu primer Oware.
play.not-in-oware: No existe en Oware
problem.not-in-oware: "Oware solo tiene dos reglas caseras: las semillas por hoyo y el sentido. Deja las demás como siempre."
editor.refused@oware: Usa números enteros que sumen 72 o menos. Ningún almacén puede tener más de la mitad, y quien mueve necesita un hoyo que se pueda jugar.
analysis.forbidden@oware: La jugada {{.number}} es “{{.move}}”, pero el otro lado está vacío en ese momento y {{.name}} debe jugar un hoyo que llegue hasta allí.
flaw.not-in-oware: Este objetivo no se ofrece en Oware.
box.oware: ¿Tus semillas nunca se siembran en un almacén?
box.oware-detail: Si capturas doses y treses, tu juego es Oware, también llamado awalé o warri
paper.board-oware: Un tablero de Oware
paper.my-store@oware: Mis capturas

rules.sow-text@oware: Recoge todas las {{.seeds}} de uno de tus {{.pits}}. Déjalas una a una, siguiendo las flechas. Ningún {{.store}} recibe {{.seeds}}. Luego termina tu turno.
rules.twos-and-threes: Captura
rules.twos-and-threes-text: Si tu última {{.seed}} deja 2 o 3 en un {{.pit}} del otro lado, ponlas en tu {{.store}}.
rules.chain: Una cadena
rules.chain-text: Tras capturar, mira el {{.pit}} anterior. Si tiene 2 o 3, llévatelas también y mira otra vez atrás. Para en cualquier otro número o al final de esa fila.
rules.lap: Una vuelta entera
rules.lap-text: Con 12 {{.seeds}} o más das toda la vuelta. Sáltate el {{.pit}} de donde salieron. Se queda vacío.
rules.feed: Dar de comer
rules.feed-text: Si el otro lado está vacío, debes jugar un {{.pit}} que llegue hasta allí.
rules.grand-slam: Gran slam
rules.grand-slam-text: Puedes hacer una jugada que capturaría todas las {{.seeds}} del otro lado. Pero no captura nada.
rules.end-text@oware: El juego termina si un {{.store}} tiene más de la mitad de todas las {{.seeds}}, si no se puede dar de comer a un lado vacío o si se repite el tablero. Cada cual recoge su lado. Gana el {{.store}} más lleno.

oware.readings: ¿En tu club se juega de otra manera?
oware.readings-text: Estas son las reglas Abapa, las de los torneos. Los clubes difieren en dos puntos. Así los jugamos aquí.
oware.reading-grand-slam: ¿Y si una jugada se llevaría todo un lado?
oware.reading-grand-slam-text: "Permitimos la jugada, y no captura nada: las {{.seeds}} se quedan donde cayeron. Algunos clubes la prohíben y otros dejan que capture."
oware.reading-cycle: ¿Y si las últimas {{.seeds}} dan vueltas sin fin?
oware.reading-cycle-text: Terminamos el juego la primera vez que vuelve un tablero y le toca a la misma persona. Cada cual recoge su lado. Este tablero vuelve tras {{.n}} jugadas. En un club, a menudo se acuerda parar.
oware.watch: Míralo en el tablero libre
oware.where: Dónde se juega
oware.where-text: "Oware es el nombre del juego entre el pueblo akan de Ghana. Se juega en toda África occidental: en Costa de Marfil es awalé, y en Cabo Verde, ouril. Africanos esclavizados lo llevaron al Caribe, donde Antigua y Barbados lo llaman warri. También hay clubes y torneos en Europa. Muchos tableros se tallan en dos mitades que se cierran, y a menudo se usan las semillas grises del guacalote."

rules.set-up-text@oware:
  one: Pon 1 {{.seed}} en cada {{.pit}}.
  other: Pon {{.n}} {{.seeds}} en cada {{.pit}}.
