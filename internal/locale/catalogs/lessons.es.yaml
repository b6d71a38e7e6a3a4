# Model-made, and not yet read by a native speaker.
hint.look: Mira las marcas del tablero.
hint.own-pit: Tus {{.pits}} están en la fila junto a tu dibujo.
hint.other-pit: Los {{.pits}} de Pip están en la fila junto a su dibujo.
hint.own-store: Tu {{.store}} es el más largo, junto a tu dibujo.
hint.other-store: El {{.store}} de Pip es el más largo, junto a su dibujo.
hint.leader: Mira los dos {{.stores}}. ¿Cuál tiene más?
hint.opposite: Cruza el tablero en línea recta, hasta el lado de Pip.
hint.count: Señala cada {{.seed}} y cuenta en voz alta.
hint.first-drop: Sigue las flechas hasta el {{.pit}} de al lado.
hint.landing: Sigue las flechas. Cuenta un paso por cada {{.seed}}.
hint.next-turn: Solo juegas otra vez si la última {{.seed}} cae en tu {{.store}}.
hint.captured: ¿La última {{.seed}} cae en un {{.pit}} vacío de tu lado? Entonces mira enfrente.
hint.own-score: Cuenta las {{.seeds}} de tu {{.store}} y todas las que van a entrar.
hint.other-score: Cuenta las {{.seeds}} del {{.store}} de Pip y las de su lado tras tu jugada.
hint.winner: Pip se lleva las {{.seeds}} que quedan en su lado. ¿Quién tiene más entonces?
hint.extra-turn: Cuenta los pasos hasta tu {{.store}}. Necesitas justo ese número de {{.seeds}}.
hint.capture: Busca un {{.pit}} vacío tuyo con {{.seeds}} de Pip enfrente. ¿Qué jugada termina ahí?
hint.biggest-capture: De tus {{.pits}} vacíos, busca el que tenga más {{.seeds}} enfrente.
hint.relay: Busca una jugada en la que la última {{.seed}} caiga sobre otras.
hint.win: Piensa quién vaciará su lado primero y quién barrerá.
hint.stops: Cuenta cada paso después del {{.pit}} que brilla. Tu {{.store}} es el último.
hint.threatened: ¿En qué {{.pit}} vacío puede caer Pip? Mira enfrente.
hint.needed: Sigue contando desde las que hay en tu {{.store}}.
hint.extra-turn-pits: Prueba cada {{.pit}} tuyo. Su última {{.seed}} debe caer en tu {{.store}}.
hint.relays: Cuenta cada vez que vuelves a recoger.
hint.winning-score: Suma las últimas {{.seeds}} de Pip a su {{.store}}. ¿Quién tiene más?
hint.defend: Prueba cada jugada con la mente. ¿Podría Pip capturar tus {{.seeds}} después?
hint.threaten: Necesitas un {{.pit}} vacío enfrente de las {{.seeds}} de Pip y una forma de caer ahí.
hint.trap: Asegúrate de poder capturar en tu próximo turno, haga lo que haga Pip.
hint.tap: Toca donde señala la mano.
hint.sow-lift: Tienes la mano vacía. Toca el {{.pit}} de donde recoges.
hint.sow-store: Sigue las flechas. Tu {{.store}} también recibe una {{.seed}}.
hint.sow-skip: Sigue las flechas y sáltate el {{.store}} de Pip.
hint.landing-relay: Cuenta un paso por cada {{.seed}}. Si el último {{.pit}} tiene {{.seeds}}, sigue.
hint.follow-to-store: Sigue cada jugada hasta su última {{.seed}}. ¿Cuál termina en tu {{.store}}?
hint.follow-to-capture: Sigue cada jugada hasta su última {{.seed}}. Luego mira enfrente.
hint.lap: Busca un {{.pit}} con {{.seeds}} de sobra para dar la vuelta y volver a tu lado.
hint.take-extra-turn: Busca una jugada que te dé un turno extra.
hint.nearest-extra-turn: Busca el turno extra más cercano a tu {{.store}} y juégalo primero.
hint.further-extra-turn: Juega un turno extra, pero no el más cercano a tu {{.store}}.
hint.capture-first: Deja el turno extra. Busca una captura.
hint.look-for-capture: Busca una jugada que capture {{.seeds}} de Pip.
hint.try-each: Prueba cada jugada con la mente. ¿Qué entra en tu {{.store}}?
hint.look-ahead: Piensa qué puede hacer Pip después de cada jugada tuya.
hint.move-away: Busca las {{.seeds}} que Pip podría capturar y sácalas de ahí.
hint.spoil: Busca una jugada que llegue al lado de Pip y arruine su captura.
hint.start-again: Desde ahí, Pip podía evitar que ganaras. Empecemos de nuevo.

sow.next:
  one: Toca donde va la última {{.seed}}.
  other: Tienes {{.n}} {{.seeds}}. Toca donde va la siguiente.
sow.relay: Ese {{.pit}} no estaba vacío. Tócalo otra vez para recogerlas todas.
find.go-on: ¡Bien! Sigue siendo tu turno.
find.still-winning: ¡Bien! Todavía puedes ganar.
right.yes: ¡Sí!
guide.capture: Con el {{.pit}} que brilla puedes capturar.
guide.extra-turn: El {{.pit}} que brilla te da un turno extra.
guide.any: Te toca. Elige uno de tus {{.pits}}.
guide.win-gone: Ahora Pip puede impedir que ganes. Sigue o vuelve a empezar.

wrong.sow: Ahí no. Toca donde señala la mano.
wrong.count-along: Todavía no. Vamos a contar paso a paso.
wrong.defend: Después de esa jugada, Pip puede capturar {{.seeds}} tuyas.
wrong.threaten: Después de esa, ninguna jugada tuya capturaría por sí sola {{.seeds}} de Pip.
wrong.trap: Después de esa, Pip puede salvar todas sus {{.seeds}} de tu próximo turno.
wrong.majority: Así acabas tu turno con {{.n}}, que no es más de la mitad.
wrong.detour: Eso te da un turno extra, pero después ninguna jugada sirve.
wrong.winning-line: Después de esa jugada, Pip puede evitar que ganes.
wrong.lost: Esta vez no ganaste. ¡Inténtalo de nuevo!
wrong.not-quite: Todavía no.
wrong.not-that: Ese no.
wrong.captures-fewer: Así capturas {{.n}}. Otro {{.pit}} captura más.
wrong.banks-none: Así se acaba tu turno y no entra nada en tu {{.store}}.
wrong.banks-fewer: Así consigues solo {{.n}} y se acaba tu turno.
wrong.bank-detour: Te da un turno extra, pero así consigues como mucho {{.n}}.
wrong.chain-ends: Te da un turno extra, pero después no queda ninguno.
wrong.chain-shorter: Te da un turno extra, pero después solo puedes conseguir {{.n}} más.
wrong.go-out: Así le toca a Pip y tu lado no está vacío.
wrong.ends-without-win: Así termina la partida y no ganas.

mistake.counts-start: ¡Casi! Empieza a contar en el paso siguiente, no donde recogiste.
mistake.clockwise: Es hacia el otro lado. Sigue las flechas.
mistake.skips-own-store: No te saltes tu {{.store}}. También recibe una {{.seed}}.
mistake.feeds-other-store: Sáltate el {{.store}} de Pip. Ahí no va ninguna de tus {{.seeds}}.
mistake.passing-earns-turn: No basta con pasar. ¡Cae en tu {{.store}}!
mistake.captures-wrong-side: Ese {{.pit}} vacío está en el lado de Pip. Solo capturas desde tu lado.
mistake.forgets-sweep: ¡Recuerda barrer!
mistake.first-out-wins: Vaciar tu lado primero no es ganar. Barre las que quedan y luego cuenta.
mistake.stops-before-relay: "No pares aquí. Este {{.pit}} tiene {{.seeds}}: recógelas y sigue."

ask-on.chain:
  one: Consigue 1 turno extra más.
  other: Consigue {{.n}} turnos extra más.
ask-on.bank: Guarda {{.n}} más en tu {{.store}} en este turno.
ask-on.majority: Consigue al menos {{.n}} más en este turno.
ask-on.any: Tienes más de la mitad. Termina tu turno.
ask-on.go-out: Vacía tu lado antes de que le toque a Pip.
ask-on.defend: No dejes que Pip capture ninguna {{.seed}} tuya.
ask-on.threaten: Prepárate para capturar {{.seeds}} de Pip en tu próximo turno.
ask-on.trap: Deja a Pip sin salida.
ask-on.winning-line: Busca la siguiente jugada para ganar.

work.first-drop: La primera {{.seed}} va justo al paso siguiente.
work.landing:
  one: 1 {{.seed}} avanza 1 paso.
  other: "{{.n}} {{.seeds}} avanzan {{.n}} pasos."
work.landing-relays:
  one: Con 1 relevo, son {{.stops}} pasos en total.
  other: Con {{.n}} relevos, son {{.stops}} pasos en total.
work.relays:
  one: Vuelves a recoger 1 vez.
  other: Vuelves a recoger {{.n}} veces.
work.no-relay: La última {{.seed}} no cae en un {{.pit}} con otras, así que no hay relevo.
work.ends-game: Con esa jugada termina la partida.
work.extra-turn: La última {{.seed}} cae en tu {{.store}}, así que juegas otra vez.
work.short-of-store: La última {{.seed}} no llega a tu {{.store}}, así que le toca a Pip.
work.past-store: La última {{.seed}} se pasa de tu {{.store}}, así que le toca a Pip.
work.misses-store: La última {{.seed}} no cae en tu {{.store}}, así que le toca a Pip.
work.captures-both: Capturas {{.across}} de enfrente y tu {{.seed}}. {{.across}} + 1 = {{.n}}.
work.captures-across: Capturas {{.n}} de enfrente. Tu {{.seed}} se queda.
work.captures-own: Enfrente no hay nada, así que solo capturas tu {{.seed}}.
work.no-capture-store: La última {{.seed}} cae en tu {{.store}}, así que no captura nada.
work.no-capture-other-side: La última {{.seed}} cae en el lado de Pip, así que no captura nada.
work.no-capture-not-empty: La última {{.seed}} cae en un {{.pit}} que no está vacío, así que no captura nada.
work.no-capture-none-across: No hay nada enfrente de la última {{.seed}}, así que no captura nada.
work.no-capture: Esa jugada no captura nada.
work.own-sum: Tendrás {{.had}} + {{.more}} = {{.n}}.
work.other-sum: Pip tendrá {{.had}} + {{.more}} = {{.n}}.
work.sweep-sum: Pip tiene {{.had}} y barre {{.more}}. {{.had}} + {{.more}} = {{.n}}.
work.sweep-sum-sown: Pip tiene {{.had}}. Tras tu jugada, barre {{.more}}. {{.had}} + {{.more}} = {{.n}}.
work.leader: Tú tienes {{.own}} y Pip tiene {{.other}}.
work.count: "Cuéntalas: {{.numbers}}."
work.stops:
  one: Hay 1 paso hasta tu {{.store}}.
  other: Hay {{.n}} pasos hasta tu {{.store}}.
work.needed: Tienes {{.had}}, y {{.had}} + {{.more}} = {{.n}}.
work.extra-turn-pits:
  one: Solo 1 {{.pit}} termina en tu {{.store}}.
  other: "{{.n}} {{.pits}} terminan en tu {{.store}}."
work.no-extra-turn-pits: Ningún {{.pit}} termina en tu {{.store}}.

why.own-pit: Tus {{.pits}} son los seis junto a tu dibujo.
why.other-pit: Los {{.pits}} de Pip son los seis junto a su dibujo.
why.own-store: Tu {{.store}} está al final de tu fila, adonde llevan tus flechas.
why.other-store: El {{.store}} de Pip está al final de su fila, adonde llevan sus flechas.
why.opposite: Está justo al otro lado del tablero.
why.threatened: Pip puede caer en el {{.pit}} vacío de enfrente.
why.extra-turn: Su última {{.seed}} cae en tu {{.store}}.
why.relay: Su última {{.seed}} cae sobre otras y empieza un relevo.
why.capture: Termina en tu {{.pit}} vacío, enfrente de {{.seeds}} de Pip.
why.biggest-capture: Captura {{.n}}, y ninguna jugada captura más.
why.chain:
  one: Si empiezas ahí, consigues 1 turno extra.
  other: Si empiezas ahí, puedes conseguir {{.n}} turnos extra seguidos.
why.bank: Si empiezas ahí, puedes conseguir {{.n}} en un turno.
why.go-out: Si empiezas ahí, puedes vaciar tu lado y ganar.
why.majority: Si empiezas ahí, puedes pasar de la mitad en este turno.
why.defend: Si empiezas ahí, puedes evitar que Pip capture {{.seeds}} tuyas.
why.threaten: Prepara una captura de {{.seeds}} de Pip.
why.trap: Juegue lo que juegue Pip, podrás capturar {{.seeds}} suyas.
why.winning-line: Después puedes ganar, juegue lo que juegue Pip.
