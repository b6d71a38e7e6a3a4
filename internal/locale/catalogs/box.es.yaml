box.title: Tengo un juego en casa
box.detail: Encuentra las reglas de tu caja
home.board-detail: Pon cualquier posición y prueba jugadas
box.lead: ¿Qué dice la hoja de tu caja? Si no lo dice, usamos el juego conocido más parecido.
box.silent: No lo dice
box.find: Buscar mis reglas
box.clash: No tenemos un juego que encaje con todas tus respuestas sobre capturas. Cambia una a «No lo dice».

box.seeds: ¿Con cuántas semillas empieza cada hoyo pequeño?
box.clockwise: ¿En qué sentido van las semillas?
box.clockwise-off: Al revés del reloj, como en el dibujo
box.clockwise-on: Como el reloj, con mi almacén a la izquierda
box.relay: Tu última semilla cae sobre otras. ¿Qué pasa?
box.relay-off: Mi turno termina
box.relay-on: Las recojo todas y sigo
box.capture: Cae en un hoyo vacío de tu lado, con semillas enfrente. ¿Qué ganas?
box.capture-both: Las de enfrente y la mía
box.capture-opposite: Solo las de enfrente
box.capture-none: Nada
box.empty: ¿Y si el hoyo de enfrente también está vacío?
box.empty-stays: Mi semilla se queda ahí
box.empty-won: Mi semilla va a mi almacén
box.again: ¿Repites turno después de capturar?
box.again-store: "No"
box.again-capture: Sí
box.sweep: Un lado queda vacío. ¿Quién se lleva las semillas del otro?
box.sweep-owner: Quien las tiene en su lado
box.sweep-out: Quien se quedó sin semillas
box.sweep-none: Nadie

rules.share: Un enlace a estas reglas
dispute.empty: ¿Y si el {{.pit}} de enfrente está vacío?
dispute.leftovers: ¿Quién se lleva lo que sobra?
dispute.lap: ¿Qué pasa al dar la vuelta entera?
dispute.again: ¿Una captura da otro turno?
dispute.house-rule: "La regla casera «{{.rule}}» lo cambia:"
dispute.house-rule-lap: "La vuelta no tiene regla casera propia. La regla casera «{{.rule}}» cambia lo que ganas:"
dispute.try: Haz esta jugada en el tablero libre
finding.lap: Saltas el otro {{.store}}, y tu última {{.seed}} cae en el {{.pit}} que vaciaste.
finding.wins-both: Ganas tu última {{.seed}} y las {{.n}} de enfrente.
finding.wins-across: Ganas las {{.n}} de enfrente, y tu última {{.seed}} se queda.
finding.wins-own: Ganas tu última {{.seed}}, aunque no haya nada enfrente.
finding.wins-nothing: No capturas nada, y tu última {{.seed}} se queda.
finding.turn-over: Tu turno termina.
finding.go-again: Vuelves a jugar.
finding.left-to-other: Te quedas sin nada, y el otro jugador se lleva las {{.n}} {{.seeds}} que sobran.
finding.left-to-you: Te quedas sin nada, así que te llevas las {{.n}} {{.seeds}} que sobran.
finding.left-to-nobody: Te quedas sin nada, y nadie se lleva las {{.n}} {{.seeds}} que sobran.
finding.score: Terminas con {{.own}}, y el otro con {{.other}}.
