play.sweep: Lo que sobra
play.sweep-owner: Cada cual se lleva su lado
play.sweep-out: Se lo lleva quien se queda sin nada
play.sweep-none: No se lo lleva nadie
play.again: Otro turno
play.again-store: Solo por terminar en tu {{.store}}
play.again-capture: También por una captura
play.clockwise: Sentido
play.clockwise-on: Como las agujas del reloj
play.clockwise-off: Contra las agujas del reloj

house.separator: "; "
house.seeds:
  one: 1 {{.seed}} por {{.pit}}
  other: "{{.n}} {{.seeds}} por {{.pit}}"
house.relay-on: con relevos
house.relay-off: sin relevos
house.capture-always: se captura aunque no haya enfrente
house.capture-both: se capturan ambas, si hay enfrente
house.capture-opposite: solo se capturan las de enfrente
house.capture-none: sin capturas
house.sweep-out: quien se queda sin nada se lleva lo que sobra
house.sweep-none: nadie se lleva lo que sobra
house.again-capture: otro turno tras capturar
house.clockwise-on: en sentido horario

move.sweep-out.you:
  one: Tu lado quedó vacío, así que te llevas la {{.seed}} del otro lado.
  other: Tu lado quedó vacío, así que te llevas las {{.n}} {{.seeds}} del otro lado.
move.sweep-out.named:
  one: "{{.name}} se quedó sin nada, así que se lleva la {{.seed}} que sobra."
  other: "{{.name}} se quedó sin nada, así que se lleva las {{.n}} {{.seeds}} que sobran."
move.discard:
  one: Un lado quedó vacío. La {{.seed}} que sobra no cuenta para nadie.
  other: Un lado quedó vacío. Las {{.n}} {{.seeds}} que sobran no cuentan para nadie.
moment.discard: ¡De nadie!

rules.changed: Regla casera
rules.store-right: La fila más cercana es tuya, y también el {{.store}} de tu derecha.
rules.store-left: La fila más cercana es tuya, y también el {{.store}} de tu izquierda.
rules.clockwise: Las flechas van como las agujas del reloj.
rules.no-relay: Paras en tu última {{.seed}}. No hay relevo.
rules.capture-ends-turn: Ahí termina tu turno.
rules.capture-goes-again: Después de capturar, juegas otra vez.
rules.end-out: El final
rules.end-out-text: Cuando una jugada deja vacía una de las filas, la partida termina. Quien se quedó sin nada se lleva todas las {{.seeds}} de la otra fila. Gana el {{.store}} más lleno.
rules.end-none: El final
rules.end-none-text: Cuando una jugada deja vacía una de las filas, la partida termina. Las {{.seeds}} de la otra fila no cuentan para nadie. Gana el {{.store}} más lleno.
paper.board-clockwise: Un tablero en sentido horario

turning.seeds-gap: Con otra jugada, la diferencia final mejora en {{.n}}.
projector.better-gap: Con el {{.pit}} de la marca verde, la diferencia final mejora en {{.n}}.

play.usual: "Lo normal: {{.value}}"
play.usual-in: "Lo normal en {{.game}}: {{.value}}"
rules.all: Todas las reglas
play.lopsided-again: Si capturar da otro turno, {{.name}} puede ganar antes de que juegues.
