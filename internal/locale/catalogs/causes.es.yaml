# Model-made, and not yet read by a native speaker.
cause.not-a-number: El campo {{.field}} debe ser un número entero.
cause.cell-count: Una posición tiene {{.cells}} cantidades, y esta tiene {{.found}}.
cause.not-a-count: La cantidad {{.found}} no es un número de 0 a {{.most}}.
cause.side-to-move: El final de la posición no dice a quién le toca.
cause.too-many-seeds: Una posición tiene como mucho {{.most}} semillas.
cause.seeds-left: Está marcada como terminada, pero aún quedan semillas en juego.
cause.row-empty: Una fila está vacía, así que la partida terminó y nadie puede jugar.
cause.majority: Un jugador tiene más de la mitad de las semillas, así que la partida terminó.
cause.mover-empty: El jugador al que le toca no tiene semillas, así que la partida terminó.
cause.cannot-feed: No se puede alimentar la fila vacía, así que la partida terminó.
cause.unknown-game: Ningún juego se llama «{{.found}}». Los juegos son {{.games}}.
cause.unknown-house-rule: No existe la regla casera «{{.found}}».
cause.seeds-a-pit: El número de semillas debe ser de 1 a {{.most-a-pit}}.
