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
