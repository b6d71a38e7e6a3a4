# Model-made, and not yet read by a native speaker.
hint.look: Mira las marcas del tablero.
hint.sow: Sigue las flechas. Deja una {{.seed}} en cada {{.pit}} y una en tu {{.store}}.
hint.own-pit: Tus {{.pits}} están en la fila junto a tu dibujo.
hint.other-pit: Los {{.pits}} de Pip están en la fila junto a su dibujo.
hint.own-store: Tu {{.store}} es el más largo, junto a tu dibujo.
hint.other-store: El {{.store}} de Pip es el más largo, junto a su dibujo.
hint.leader: Mira los dos {{.stores}}. ¿Cuál tiene más?
hint.opposite: Cruza el tablero en línea recta, hasta el lado de Pip.
hint.count: Señala cada {{.seed}} y cuenta en voz alta.
hint.first-drop: Sigue las flechas hasta el {{.pit}} de al lado.
hint.landing: Sigue las flechas. Cuenta un paso por cada {{.seed}}.
hint.landing@bao: Cuenta un paso por cada bolita. Si el último vaso tiene bolitas, sigue.
hint.next-turn: Solo juegas otra vez si la última {{.seed}} cae en tu {{.store}}.
hint.captured: ¿La última {{.seed}} cae en un {{.pit}} vacío de tu lado? Entonces mira enfrente.
hint.own-score: Cuenta las {{.seeds}} de tu {{.store}} y todas las que van a entrar.
hint.other-score: Cuenta las {{.seeds}} del {{.store}} de Pip y las que quedan en su lado.
hint.winner: Pip se lleva las {{.seeds}} que quedan en su lado. ¿Quién tiene más entonces?
hint.extra-turn: Cuenta los pasos hasta tu {{.store}}. Necesitas justo ese número de {{.seeds}}.
hint.extra-turn@bao: Sigue cada vaso, con sus relevos. ¿Cuál termina en tu almacén?
hint.chain: Busca el turno extra más cercano a tu {{.store}} y juégalo primero.
hint.capture: Busca un {{.pit}} vacío en tu lado. ¿Qué jugada termina ahí?
hint.biggest-capture: De tus {{.pits}} vacíos, busca el que tenga más {{.seeds}} enfrente.
hint.relay: Busca una jugada en la que la última {{.seed}} caiga sobre otras.
hint.bank: Juega primero los turnos extra. Al capturar, se acaba tu turno.
hint.go-out: Cada jugada, menos la última, tiene que darte un turno extra.
hint.finish: Busca un turno extra o una captura.
hint.win: Piensa quién vaciará su lado primero y quién barrerá.
hint.stops: Cuenta cada {{.pit}} después de este, y también tu {{.store}}.
hint.threatened: ¿En qué {{.pit}} vacío puede caer Pip? Mira enfrente.
hint.needed: Sigue contando desde las que hay en tu {{.store}}.
hint.extra-turn-pits: Prueba cada {{.pit}} tuyo. Su última {{.seed}} debe caer en tu {{.store}}.
hint.relays: Cuenta cada vez que vuelves a recoger.
hint.winning-score: Suma las últimas {{.seeds}} de Pip a su {{.store}}. ¿Quién tiene más?
hint.defend: Saca tus {{.seeds}} de ahí, o deja una en el lado de Pip para arruinar su plan.
hint.threaten: Necesitas un {{.pit}} vacío enfrente de las {{.seeds}} de Pip y una forma de caer ahí.
hint.trap: Prepara una captura que Pip no pueda evitar.
hint.majority: Juega primero los turnos extra y luego busca una captura.
hint.winning-line: Piensa quién vaciará su lado primero y quién barrerá.

sow.next:
  one: Toca donde va la última {{.seed}}.
  other: Tienes {{.n}} {{.seeds}}. Toca donde va la siguiente.
sow.relay: Ese {{.pit}} no estaba vacío. Tócalo otra vez para recogerlas todas.
find.go-on: ¡Bien! Sigue siendo tu turno.
guide.capture: Con el {{.pit}} que brilla puedes capturar.
guide.extra-turn: El {{.pit}} que brilla te da un turno extra.
guide.any: Te toca. Elige uno de tus {{.pits}}.

wrong.sow: Ahí no. Toca donde señala la mano.
wrong.count-along: Todavía no. Vamos a contar paso a paso.
wrong.find: Ese no. Mira dónde termina.
wrong.not-best: Buena idea, pero hay otro {{.pit}} todavía mejor.
wrong.defend: Después de esa jugada, Pip puede capturar.
wrong.threaten: Así no te queda una captura para tu próxima jugada.
wrong.trap: De esa, Pip se puede escapar.
wrong.majority: Así no consigues más de la mitad.
wrong.detour: Eso te da un turno extra, pero después ninguna jugada sirve.
wrong.winning-line: Después de esa jugada, Pip puede evitar que ganes.
wrong.extra-turn-pits: Todavía no. Solo llegas justo a tu {{.store}} desde un {{.pit}} que brilla.
wrong.lost: Esta vez no ganaste. ¡Inténtalo de nuevo!

mistake.counts-start: ¡Casi! Empieza a contar en el paso siguiente, no donde recogiste.
mistake.clockwise: Es hacia el otro lado. Sigue las flechas.
mistake.skips-own-store: No te saltes tu {{.store}}. También recibe una {{.seed}}.
mistake.feeds-other-store: Sáltate el {{.store}} de Pip. Ahí no va ninguna de tus {{.seeds}}.
mistake.passing-earns-turn: No basta con pasar. La última {{.seed}} debe caer en tu {{.store}}.
mistake.captures-wrong-side: Ese {{.pit}} vacío está en el lado de Pip. Solo capturas desde tu lado.
mistake.forgets-sweep: ¡Recuerda barrer! Las {{.seeds}} que quedan en cada lado van a su {{.store}}.
mistake.first-out-wins: Vaciar tu lado primero no es ganar. Barre las que quedan y luego cuenta.
mistake.stops-before-relay: "No pares aquí. Este {{.pit}} tiene {{.seeds}}: recógelas y sigue."
