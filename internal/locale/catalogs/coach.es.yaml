# Model-made, and not yet read by a native speaker.
outlook.wins.you: Si nadie se equivoca, ganas por {{.by}}.
outlook.wins.named: Si nadie se equivoca, {{.name}} gana por {{.by}}.
outlook.draw: Si nadie se equivoca, hay empate.
outlook.wins-guess.you: Creo que puedes ganar por {{.by}}, más o menos.
outlook.wins-guess.named: Creo que {{.name}} puede ganar por {{.by}}, más o menos.
outlook.draw-guess: Creo que puede terminar casi en empate.
outlook.loses-guess: Creo que {{.name}} puede perder por {{.by}}, más o menos.
outlook.loses: Si nadie se equivoca, {{.name}} pierde por {{.by}}.

idea.goes-out: Puedes vaciar tu lado en este turno y ganar.
idea.captures:
  one: Busca una jugada que capture 1 {{.seed}}.
  other: Busca una jugada que capture {{.n}} {{.seeds}}.
idea.goes-again: Busca una jugada que te dé un turno extra.
idea.saves:
  one: Te pueden capturar la {{.seed}} que brilla. ¿Puedes salvarla?
  other: Te pueden capturar las {{.n}} {{.seeds}} que brillan. ¿Puedes salvarlas?
idea.keeps-a-move: Busca una jugada corta que deje todas las {{.seeds}} en tu lado.
idea.only-move: Solo tienes una jugada.
idea.deep: Mira más allá. Piensa qué pasa después de cada jugada.
reason.goes-out: Si empiezas aquí, puedes vaciar tu lado y ganar.
reason.captures:
  one: Este {{.pit}} captura 1 {{.seed}}.
  other: Este {{.pit}} captura {{.n}} {{.seeds}}.
reason.goes-again: Este {{.pit}} te da un turno extra.
reason.saves:
  one: Si juegas este {{.pit}}, la {{.seed}} queda a salvo por un turno.
  other: Si juegas este {{.pit}}, las {{.n}} {{.seeds}} quedan a salvo por un turno.
reason.keeps-a-move: Con este {{.pit}} no regalas nada y te guardas una jugada.
reason.only-move: Esta es tu única jugada.
reason.deep: Prueba este {{.pit}}. Toca “Muéstrame” para ver cómo podría seguir.
hint.line: Así podría seguir la partida. Ahora inténtalo tú.

doubt.title: ¿Lo piensas otra vez?
doubt.win-lost: Todavía puedes ganar. Con esa jugada, podrías perder.
doubt.win-drawn: Todavía puedes ganar. Con esa jugada, quizá solo empates.
doubt.draw-lost: Todavía puedes empatar. Con esa jugada, podrías perder.
doubt.back: Pensar más
doubt.sure: Jugar así
doubt.guess: No lo sé seguro, pero creo que hay una jugada mucho mejor.

review.title: Repaso
review.chart: Quién iba ganando
review.chart-says: Quién ganaría tras cada jugada, si nadie se equivoca. Una barra más alta es más ventaja.
review.chart-guess: "Barra clara: valor aproximado."
review.move: Jugada {{.at}} de {{.total}}
review.replay: Ver la partida
review.from-here: Probar desde aquí
review.best: Mejor momento
review.turning-point: Momento clave {{.number}}
review.no-turning-points.you: No encontré nada que corregir. ¡Bien jugado!
review.no-turning-points.named: No encontré jugadas de {{.name}} que corregir.
review.no-moves: En esta partida no hubo jugadas.
review.watch: Ver jugada
praise.proved: No había mejor jugada.
praise.guess: Creo que no había mejor jugada.
praise.goes-out: Vació su lado y ganó la partida.
praise.captures:
  one: Capturó 1 {{.seed}}.
  other: Capturó {{.n}} {{.seeds}}.
praise.goes-again: Dio un turno extra.
praise.saves:
  one: Salvó 1 {{.seed}} de una captura.
  other: Salvó {{.n}} {{.seeds}} de una captura.
praise.keeps-a-move: No regaló nada.
turning.win.you: Desde aquí podías ganar.
turning.win.named: Desde aquí, {{.name}} podía ganar.
turning.draw.you: Desde aquí podías empatar.
turning.draw.named: Desde aquí, {{.name}} podía empatar.
turning.seeds:
  one: Otra jugada gana 1 {{.seed}} más al final.
  other: Otra jugada gana {{.n}} {{.seeds}} más al final.
turning.guess: Creo que aquí había una jugada mejor.
retry.ask: ¿Encuentras una jugada mejor?
retry.right: ¡Sí! No hay mejor jugada que esa.
retry.right-guess: ¡Sí! Creo que no hay mejor jugada.
retry.same: Esa es la jugada que se hizo. Prueba otra.
retry.better: ¡Mejor! Pero hay otro {{.pit}} todavía mejor.
retry.wrong: Ese no. Prueba otro {{.pit}}.
retry.wrong-guess: Creo que hay una jugada mejor. Prueba otro {{.pit}}.
retry.shown: Prueba el {{.pit}} que señala la mano.
retry.was-best: Mirándolo bien, no había mejor jugada que la que se hizo.
retry.was-best-guess: Creo que no había mejor jugada que la que se hizo.

mark.value: "{{.cell}}, vale {{.value}}"
mark.value-guess: "{{.cell}}, vale cerca de {{.value}}"
free.values: Cada número es la ventaja final de esa jugada, si nadie se equivoca.
free.values-guess: Cada número es la ventaja final de esa jugada. Con “?”, es aproximada.
free.show-values: Ver valores
free.hide-values: Ocultar valores
free.edit: Editar
editor.title: Prepara un tablero
editor.lead: Escribe cuántas hay en cada lugar. En el tablero caben hasta {{.most}}.
editor.turn: ¿Quién juega?
editor.pit: "{{.name}}: {{.pit}} {{.at}}"
editor.store: "{{.name}}: {{.store}}"
editor.use: Usar este tablero
editor.refused: Usa números enteros que sumen 72 o menos y no dejes ninguna fila vacía.
