# Model-made, and not yet read by a native speaker.
idea.wins: Puedes ganar la partida con una jugada. ¿La encuentras?
idea.chain: Busca una cadena que capture {{.houses}} {{.pits}}, con {{.n}} {{.seeds}} en total.
idea.feeds: El otro lado no tiene {{.seeds}}. Busca una jugada que lo alimente.
idea.uses-grand-slam: Un gran slam no captura nada. ¿Puedes usarlo para protegerte?
idea.saves-houses:
  one: Te pueden capturar el {{.pit}} que brilla. ¿Puedes salvarlo?
  other: Te pueden capturar los {{.n}} {{.pits}} que brillan. ¿Puedes salvarlos?
idea.avoids-grand-slam: ¡Cuidado! Una de tus jugadas es un gran slam y no captura nada.
idea.sets-up: Busca una jugada que prepare una captura para tu próximo turno.
idea.stays-safe: Busca una jugada que no deje capturar nada tuyo.
reason.wins: Con este {{.pit}} termina la partida, y ganas.
reason.chain: "Este {{.pit}} captura una cadena de {{.houses}} {{.pits}}: {{.n}} {{.seeds}}."
reason.feeds: Este {{.pit}} alimenta al otro lado, como manda la regla.
reason.uses-grand-slam: Tras este {{.pit}}, toda captura sería un gran slam y no se llevaría nada.
reason.saves-houses: Tras este {{.pit}}, la próxima jugada no puede capturar nada.
reason.avoids-grand-slam: Prueba este {{.pit}}. No es un gran slam.
reason.sets-up: Con este {{.pit}} podrás capturar en tu próximo turno, pase lo que pase.
reason.stays-safe: Tras este {{.pit}}, la próxima jugada no puede capturar nada.
praise.wins: Ganó la partida.
praise.chain: "Capturó una cadena de {{.houses}} {{.pits}}: {{.n}} {{.seeds}}."
praise.feeds: Alimentó al otro lado.
praise.uses-grand-slam: Después, toda captura era un gran slam y no se llevaba nada.
praise.saves-houses:
  one: Salvó 1 {{.pit}} de una captura.
  other: Salvó {{.n}} {{.pits}} de una captura.
praise.avoids-grand-slam: Evitó un gran slam.
praise.sets-up: Preparó una captura para el turno siguiente.
praise.stays-safe: No dejó nada que capturar.

slip.misses-win: Otra jugada gana la partida al instante.
slip.misses-capture: Otra jugada captura {{.n}} {{.seeds}}.
slip.allows-capture: La jugada tachada deja que el rival capture {{.n}} {{.seeds}}.
review.chart-all-guessed: Quién creo que iba ganando tras cada jugada. Una barra más alta es más ventaja.
