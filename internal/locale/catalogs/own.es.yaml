# A teacher's own puzzles, and their sets.
own.title: Tus propios retos
own.lead: Prepara un tablero, o abre cualquier jugada de la partida de un alumno, y elige «Guardar como reto». Después asigna, proyecta o imprime su colección.
own.limits: Puedes tener {{.sets}} colecciones, de hasta {{.puzzles}} retos cada una.
own.new: Nuevo reto
own.save-as: Guardar como reto
own.size:
  one: "1 reto"
  other: "{{.n}} retos"
own.colleagues: De otro docente
own.read-only: Esta colección es de otro docente, y solo esa persona puede cambiarla. La ves mientras esté asignada en una de tus clases.
own.empty: Esta colección no tiene retos, así que los alumnos no la ven.
own.mover: El alumno tiene la fila de abajo, y le toca jugar.
own.from-right: La fila de abajo se numera del 1 al 6 desde la derecha.
own.goal: Un objetivo que se puede lograr y se puede fallar
own.other-goals: ¿Por qué no los otros objetivos?
own.goal-extra-turn: Ganar un turno extra
own.goal-chain: Encadenar turnos extra
own.goal-capture: Capturar
own.goal-biggest-capture: Capturar lo máximo
own.goal-bank: Guardar lo máximo en un turno
own.goal-defend: Evitar una captura
own.goal-winning-line: Ganar desde aquí
own.goal-landing: Decir dónde cae
own.landing-detail: Tú eliges la jugada.
own.landing-pit: La jugada de la que se pregunta dónde cae
own.pit: Número {{.number}}, que tiene {{.n}}
own.first-moves:
  one: "Primera jugada correcta: {{.list}}."
  other: "Primeras jugadas correctas: {{.list}}."
own.most-seeds: Con estas reglas, las dos filas pueden tener {{.n}} en total.
own.into-set: Añadir a la colección
own.or-new-set: O pon nombre a una nueva
own.set-name: Nombre de la colección, que verán los alumnos
own.earlier: Antes
own.later: Después
own.remove: Quitar
own.removed: El reto ya no está en la colección. Los alumnos conservan sus respuestas.
own.erase: Borrar esta colección
own.erase-detail: Se retira de todas las clases. Las respuestas de cada alumno siguen en su página.
own.project: Proyectar
own.results: Asignar y ver quién hizo qué
own.each-puzzle: Quién hizo cada reto
own.assign-more: Asignarla a otros
own.solved: Resueltos
own.unaided: Sin ayuda
own.helped: Con ayuda
own.wrong:
  one: "1 fallo"
  other: "{{.n}} fallos"
own.no-points: Cada marca es el mejor intento del alumno. «Con ayuda» es resolverlo tras una pista o un fallo. Tus propios retos no dan puntos de habilidad.
own.answered: "Reto del docente: {{.goal}}"
own.paper-how: Tu fila es la de abajo. Sigue las flechas.
own.key-how: Cualquier respuesta marcada es correcta. La fila de abajo se numera del 1 al 6 en el sentido de sus flechas.
own.paper-win: Rodea una primera jugada que asegure el triunfo.
own.paper-relay: Siembra el {{.pit}} marcado. Sigue el relevo y rodea donde termina.

ask.biggest-capture: Busca la captura más grande. Se lleva {{.n}}.
ask.bank: Lleva {{.n}} más a tu {{.store}} en este turno.
solved.biggest-capture: Ninguna jugada captura más.
solved.bank: Ningún turno consigue más de {{.n}}.
paper.biggest-capture: Rodea el {{.pit}} que captura más.
paper.bank: Lleva {{.n}} más a tu {{.store}} en un turno. Rodea el {{.pit}} que jugarías primero.

flaw.unknown-goal: Elige uno de los objetivos.
flaw.over: Esta partida ha terminado, así que no hay jugada que buscar.
flaw.cannot-fail: Todas las primeras jugadas son correctas, así que nadie podría fallar.
flaw.too-long: Desde aquí hay demasiadas formas de seguir para comprobarlas en cada toque.
flaw.too-many-seeds: Hay demasiadas {{.seeds}} en juego para demostrar el triunfo en cada toque.
flaw.nothing-at-risk: Ninguna jugada del rival, por sí sola, capturaría en la fila del alumno.
flaw.already-won: El alumno ya tiene más de la mitad.
flaw.turn-by-capture: Aquí el turno extra se gana con una captura. Elige «Capturar».
flaw.no-extra-turn: Ninguna jugada da un turno extra.
flaw.no-chain: No hay forma de ganar dos turnos extra seguidos.
flaw.no-capture: Ninguna jugada captura en la fila de arriba.
flaw.no-biggest-capture: Ninguna jugada captura en la fila de arriba.
flaw.no-bank: Ningún turno guarda nada.
flaw.no-defend: Juegue lo que juegue el alumno, el rival puede capturar.
flaw.no-winning-line: Contra las mejores respuestas, ninguna jugada gana.
flaw.no-landing: Elige una jugada que se pueda hacer.

done.puzzle-saved: El reto está en esta colección.
refused.too-many-sets: Tienes 50 colecciones, que es el máximo. Añade a una o borra una.
refused.set-full: Esa colección tiene 24 retos, que es el máximo. Quita uno o empieza otra.
refused.set-name-taken: Otra de tus colecciones tiene ese nombre.
refused.not-a-puzzle: Eso no es un reto. No se cambió nada.
