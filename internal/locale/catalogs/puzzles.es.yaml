# Model-made, and not yet read by a native speaker.
nav.puzzles: Retos
skill.landing: Dónde cae
skill.extra-turn: Turnos extra
skill.capture: Capturas
skill.final-count: La cuenta final
skill.chain: Cadenas
skill.defend: Defensa
skill.win: Ganar desde aquí
skill.relay: Relevos de Bao
set.practise: Practicar
set.daily: Reto del día
set.check-up: Prueba
set.challenge: Desafío Bao
task.puzzles: "{{.n}} retos: {{.skill}}"
task.first-check-up: Primera prueba
task.later-check-up: Otra prueba

puzzles.home: Nunca se acaban
puzzles.next: "Para ti: {{.skill}}"
puzzles.daily: El mismo para todo el mundo
puzzles.daily-done: ¡Hecho! Mañana hay uno nuevo.
puzzles.challenge: ¿Cuántas bolitas puedes guardar en un turno?
puzzles.challenge-best: Tu récord es {{.best}} y el máximo es {{.limit}}
puzzles.check-up: ¿Ya has jugado? Mira por dónde empezar.
puzzle.mastered: ¡Ya dominas “{{.skill}}”!
puzzle.pass: No sé
puzzle.passed: No pasa nada. Puedes aprenderlo después.

ask.landing: Siembras el {{.pit}} que brilla. Toca donde cae la última {{.seed}}.
ask.extra-turn: ¿Qué {{.pit}} te da un turno extra? Tócalo.
ask.extra-turn-pits: ¿Cuántos de tus {{.pits}} dan un turno extra?
ask.capture: Busca la jugada que captura {{.seeds}} de Pip.
ask.captured: Siembras el {{.pit}} que brilla. ¿Cuántas {{.seeds}} capturas?
ask.other-score: Con el {{.pit}} que brilla termina la partida. ¿Cuántas tendrá Pip?
ask.winning-score: Con el {{.pit}} que brilla termina la partida. ¿Cuántas tendrá quien gane?
ask.chain:
  one: Consigue un turno extra.
  other: Consigue {{.n}} turnos extra seguidos.
ask.defend: ¡Pip está a punto de capturar! No dejes que se lleve ninguna {{.seed}} tuya.
ask.winning-line: Desde aquí puedes ganar. Descubre cómo.
ask.landing-relay: Siembras el {{.pit}} que brilla. Sigue el relevo y toca donde termina.
ask.landing-rival: Pip siembra el {{.pit}} que brilla. Toca donde cae la última {{.seed}}.
solved.landing: Ahí es donde cae.
solved.extra-turn: ¡Justo! Juegas otra vez.
solved.extra-turn-pits: Solo hay turno extra si la última cae en tu {{.store}}.
solved.capture: ¡Captura!
solved.captured: Solo capturas desde tu lado.
solved.other-score: La barrida también cuenta.
solved.winning-score: Primero se barre y luego se ve quién tiene más.
solved.chain:
  one: ¡Un turno extra!
  other: ¡{{.n}} seguidos!
solved.defend: ¡A salvo! Pip no puede capturar ninguna {{.seed}} tuya.
solved.winning-line: Tienes más de la mitad.

challenge.ask: Guarda todas las bolitas que puedas en un turno. El máximo es {{.limit}}.
challenge.ask-again: Tu récord es {{.best}}. ¿Puedes guardar más? El máximo es {{.limit}}.
challenge.so-far: ¡Llevas {{.n}} y sigue siendo tu turno!
challenge.done: Guardaste {{.n}}. Tu récord es {{.best}} y el máximo es {{.limit}}.
challenge.done-best: Guardaste {{.n}}. ¡Nuevo récord! El máximo es {{.limit}}.
challenge.ask-at-limit: Ya guardaste {{.best}}, el máximo. ¿Puedes repetirlo?
challenge.done-equal: Guardaste {{.n}}, igual que tu récord. El máximo es {{.limit}}.

check-up.part: Parte {{.number}} de {{.parts}}
check-up.done: ¡Terminaste la prueba!
check-up.start: Este es un buen lugar para empezar.
check-up.all: Acertaste todo. ¡Intenta retos más difíciles!
check-up.score: "{{.n}} de {{.all}}"
check-up.on: Prueba, {{.date}}

skills.title: Tus habilidades
skills.lead: Resuelve retos nuevos sin pistas para llenar la fila.
skills.points: "{{.n}} de {{.full}} puntos"
skills.mastered: Dominada
skills.due: Hora de repasar
skills.set-done: "Hechos: {{.n}} de {{.all}}"
skills.method: Un reto nuevo resuelto sin pistas suma un punto y un error resta dos. Con {{.full}} puntos se domina una habilidad.
sheet.skill: Habilidad
sheet.before: Primera prueba
sheet.after: Última prueba
sheet.skill-column: "Habilidad: {{.skill}}"
sheet.set-column: "Retos asignados hechos: {{.skill}}"
sheet.mastered: Habilidades dominadas
class.skills: Dominio
maths.title: Matemáticas por habilidad
maths.K.CC.B.4: Conteo uno a uno (K.CC.B.4)
maths.K.CC.C.6: Comparación (K.CC.C.6)
maths.1.OA.C.5: Seguir contando (1.OA.C.5)

badges.title: Insignias
badges.lead: Cuentan las partidas contra la computadora desde “Jugar”, sin pistas ni deshacer.
badges.earned: ¡Es tuya!
badge.first-win: Gana una partida
badge.first-skill: Domina una habilidad
badge.big-capture: Captura ocho en una jugada
badge.long-chain: Logra cuatro turnos extra seguidos
badge.lap-capture: Da toda la vuelta y captura
badge.eyes-only: Vence al nivel 2 con la regla del toque
badge.strong-win: Vence al nivel 3
badge.one-turn-win: Guarda más de la mitad en el Desafío Bao
badge.every-skill: Domina todas las habilidades
badge.top-win: Vence al nivel 5
badge.the-limit: Llega al máximo en el Desafío Bao
