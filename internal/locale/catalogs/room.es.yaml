# Model-made, and not yet read by a native speaker.
player.live: A distancia
player.beside: Amigo
play.about-live: En otro dispositivo.
live.send: Envía este enlace a alguien. Jugará quien lo abra primero.
live.link: Enlace de la partida
live.waiting: Esperando a que entre {{.name}}.
live.invited: ¡{{.name}} quiere jugar!
live.cancel: Cancelar
live.yes: "Sí"
live.no: "No"
live.away: "{{.name}} no está ahora."
live.asks-undo: "{{.name}} quiere deshacer una jugada. ¿Te parece bien?"
live.asked-undo: Pediste deshacer tu jugada.
live.again: "{{.name}} quiere jugar otra vez."
live.next-game: Otra partida
live.here: Aquí
live.someone-else: Alguien que no es de mi clase
status.stopped: Tu profe detuvo esta partida.
status.left: Esta partida se detuvo porque alguien se fue.
problem.not-your-turn: Espera a que juegue tu rival.
problem.pupils-only: Esta página es para estudiantes que ya entraron a su clase.
done.declined: Esa partida se canceló.

call.paused: Es hora de mirar a tu profe.
call.question: Tu profe tiene una pregunta
call.game: Juega con {{.name}}
call.voted: ¡Gracias! Ahora mira la pantalla grande.
ask.which-pit: ¿Qué {{.pit}} jugarías?
mark.votes: "{{.cell}} Respuestas: {{.number}}."
mark.chosen: "{{.cell}} Tu respuesta."
mark.right: "{{.cell}}, con marca verde"

class.room: Aula
room.pause: Pausar las pantallas
room.release: Liberar las pantallas
room.question-open: Hay una pregunta abierta
room.by-random: Parejas al azar
room.by-strength: Parejas por nivel
room.by-tournament: Iniciar un torneo
room.hints: Permitir pistas
room.only: Solo parte de la clase
room.present: "Presentes: {{.n}} de {{.all}}"
room.register: Solo se empareja a quienes tienen una marca. Selecciona un nombre para indicar que está o que se fue.
room.boards: Tableros
room.no-boards: Las partidas aparecen aquí al empezar.
room.stop: Detener partidas
room.stopped-scores: Gana una partida detenida quien tenga más de la mitad de las piezas. Si no, la pierde quien se haya ido. En otro caso es empate, o no cuenta si alguien aún no había jugado.
room.stop-and-start: Detener y empezar de nuevo
room.keep: Dejar que sigan jugando
room.pair-free: Emparejar solo a quienes están libres
room.will-stop:
  one: Esto detiene 1 partida en curso.
  other: Esto detiene {{.n}} partidas en curso.
room.will-end: Esto termina el torneo.
refused.nobody-here: Todavía no hay nadie. Cada estudiante cuenta al iniciar sesión.
refused.too-few-here: Una ronda necesita al menos dos estudiantes presentes.
refused.all-met: Todos los presentes ya jugaron entre sí. Puedes terminar el torneo.
refused.question-open: La clase ya está respondiendo esta pregunta. Juégala o cancélala antes de hacer otra.
refused.room-changed: Las partidas cambiaron desde que se mostró esa página, así que no se hizo nada. Así está el aula ahora.

tournament.title: Torneo
tournament.swiss: Torneo suizo, ronda {{.number}} de {{.rounds}}
tournament.all-play: Todos contra todos, ronda {{.number}} de {{.rounds}}
tournament.playing:
  one: Queda 1 partida sin terminar, y al continuar se detiene.
  other: Quedan {{.n}} partidas sin terminar, y al continuar se detienen.
tournament.next: Siguiente ronda
tournament.end: Terminar el torneo
tournament.hide: Ocultar posiciones a la clase
tournament.show: Mostrar posiciones a la clase
tournament.standings: Posiciones
tournament.rank: Puesto
tournament.points: Puntos
tournament.last: El último torneo
tournament.none: Ahora no hay ningún torneo.
tournament.over: El torneo terminó. ¡Bien jugado!
tournament.your-game: Tu partida te espera.
tournament.wait: Tu profe iniciará la siguiente ronda. Mientras esperas, prueba un reto.

projector.title: Proyector
projector.lead: Lo que elijas llena la pantalla, sin nombres de estudiantes. Las flechas del teclado van semilla a semilla.
projector.position: Un tablero
projector.notation: Posición (opcional)
projector.show: Mostrar
projector.level: "{{.lesson}}, nivel {{.step}}"
projector.full-screen: Pantalla completa
projector.whole: Toda la jugada
projector.answer: Respuesta
projector.mistake: El error
projector.ask: Preguntar a la clase
projector.answered: "Respuestas: {{.n}} de {{.all}}"
projector.play: Jugarla
projector.ticks:
  one: La marca verde es la respuesta.
  other: Cada marca verde es una respuesta correcta.
projector.answer-is: La respuesta es “{{.answer}}”.
projector.no-votes: Nadie respondió.
projector.split: "La clase se dividió. Respuestas correctas: {{.votes}} de {{.all}}."
projector.said-right: "Votos por “{{.answer}}”: {{.votes}} de {{.all}}. ¡Es correcto!"
projector.said-right-board: "Votos por la marca verde: {{.votes}} de {{.all}}. ¡Es correcto!"
projector.said-wrong: "Votos por “{{.answer}}”: {{.votes}} de {{.all}}. No es eso."
projector.said-wrong-board: "Votos por la cruz: {{.votes}} de {{.all}}. No es ahí."
projector.chose: "Votos por esa jugada: {{.votes}} de {{.all}}."
projector.better:
  one: Con el {{.pit}} de la marca verde se ganaba 1 {{.seed}} más al final.
  other: Con el {{.pit}} de la marca verde se ganaban {{.n}} {{.seeds}} más al final.
projector.better-guess: Creo que el {{.pit}} de la marca verde era mejor.
projector.win-gone: Tras la jugada elegida, la victoria ya no es segura.
projector.best: No hay mejor jugada que el {{.pit}} de la marca verde.
projector.best-guess: Creo que no hay mejor jugada que el {{.pit}} de la marca verde.

paper.title: En papel
paper.lead: Todo cabe en A4 o carta.
paper.board: Un tablero
paper.board-detail: Para jugar con semillas
paper.rules-detail: Las reglas en una página
paper.worksheets: Ejercicios por nivel
paper.my-side: Mi lado
paper.my-store: Mi almacén
paper.sheet: "{{.skill}}: nivel {{.level}}, hoja {{.number}}"
paper.another: Otra hoja
paper.how: "{{.game}}. Tu fila es la de abajo y tu {{.store}} está a la derecha."
paper.key: Respuestas. {{.sheet}}
paper.key-how: La fila de abajo se numera del 1 al 6 desde la izquierda.
paper.key-ticked: Cae en la marca.
paper.key-moves:
  one: Juega el número {{.moves}}.
  other: Juega {{.moves}}, en ese orden.
paper.landing: Siembra el {{.pit}} marcado. Rodea el lugar donde cae la última {{.seed}}.
paper.extra-turn: Rodea el {{.pit}} que da un turno extra.
paper.capture: ¿Cuál de tus {{.pits}} captura {{.seeds}} de tu rival de arriba? Rodéalo.
paper.other-score: Con el {{.pit}} marcado termina la partida. ¿Cuántas tendrá tu rival de arriba?
paper.chain:
  one: Consigue un turno extra. Rodea el {{.pit}} que jugarías.
  other: Consigue {{.n}} turnos extra seguidos. Rodea el {{.pit}} que jugarías primero.
paper.defend: No dejes que tu rival de arriba capture {{.seeds}} tuyas. Rodea el {{.pit}} que jugarías primero.
paper.winning-line: Solo una primera jugada asegura el triunfo. Rodéala.
