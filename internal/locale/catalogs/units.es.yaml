units.weekday-0: domingo
units.weekday-1: lunes
units.weekday-2: martes
units.weekday-3: miércoles
units.weekday-4: jueves
units.weekday-5: viernes
units.weekday-6: sábado
units.day: "{{.weekday}} {{.day}} {{.month}}"
units.today: Hoy
units.week: "Semana {{.week}}"
units.offer: Unidades de seis semanas
units.all: Todas las unidades
units.scheduled: Unidades programadas
units.schedule-title: Programar una unidad
units.lead: Seis semanas de matemáticas. Cada sesión tiene un plan de una página, y su trabajo aparece en las tabletas ese día.
units.which: ¿Qué unidad?
units.length: "Unos {{.n}} minutos por sesión."
units.preview: Leer los planes
units.for: Para
units.start: A partir del
units.weekdays: ¿Qué días se reúnen?
units.weekdays-help: Con un día por semana hay seis sesiones. Con dos o más, doce.
units.schedule: Programar seis semanas
units.summary:
  one: "1 sesión, del {{.first}} al {{.last}}"
  other: "{{.n}} sesiones, del {{.first}} al {{.last}}"
units.all-skipped: Se omitieron todas las sesiones
units.once: "Se reúnen cada {{.first}}, así que se usan las seis sesiones básicas de la unidad."
units.twice: "Se reúnen cada {{.first}} y {{.second}}, así que cada semana tiene una sesión básica y otra adicional."
units.more-often: "La unidad necesita dos días por semana, así que usa el {{.first}} y el {{.second}}, y deja libres los demás."
units.print-all: Imprimir todos los planes
units.skipped: Omitida
units.moved: movida
units.change: Mover u omitir
units.new-day: Nueva fecha
units.move: Mover
units.move-back: "Volver al {{.day}}"
units.skip: Omitir esta sesión
units.bring-back: Recuperar
units.move-help: "Si hay vacaciones o se perdió el día, muévela: las siguientes le hacen sitio."
units.skip-help: Al omitirla, la siguiente sesión ocupa su lugar.
units.skip-past-help: Al omitirla se retira su trabajo, y no se mueve ninguna otra.
units.cancel: Cancelar esta unidad
units.cancel-detail: Esto quita sus sesiones y retira su trabajo. Los estudiantes conservan todo lo que hicieron.

plan.title: Plan de la sesión
plan.skipped: Esta sesión está omitida, así que su trabajo no se asigna.
plan.extra: Adicional, para clases que se reúnen dos veces por semana
plan.aim: "Objetivo:"
plan.project: Proyecta
plan.find: "En el proyector: {{.what}}."
plan.holes: "Nuestros {{.pits}} son la fila cercana, contados desde la izquierda."
plan.open-projector: Abrir en el proyector
plan.ask: Pregunta
plan.tablets: En las tabletas
plan.project-one: Proyectar uno
plan.assigned: "Los estudiantes lo ven desde el {{.day}}. Vence el {{.due}}."
plan.beans: Con frijoles de verdad
plan.kit: Cada pareja necesita unos 50 frijoles, y un tablero de papel o una huevera con un tazón en cada extremo.
plan.print-board: Imprimir un tablero
plan.look-for: Fíjate en
plan.minutes: "{{.n}} min"
plan.untried: "Los tiempos son estimados: este plan no se ha probado con una clase real."

class-today.next-step: Siguiente paso
class-today.planned: Previsto
class-today.behind: Con retraso
class-today.overdue:
  one: 1 tarea vencida
  other: "{{.n}} tareas vencidas"
class-today.more: "y {{.n}} más"

next-step.reteach:
  one: "1 estudiante repite este error: «{{.mistake}}»."
  other: "{{.n}} estudiantes repiten el mismo error: «{{.mistake}}»."
next-step.meeting: "La sesión de hoy es «{{.title}}». Su trabajo ya está en las tabletas."
next-step.catch-up:
  one: "1 estudiante no ha terminado «{{.task}}», que ya venció."
  other: "{{.n}} estudiantes no han terminado «{{.task}}», que ya venció."
next-step.growth: "«{{.title}}» ya tuvo su última sesión. Mira qué cambió."
next-step.read-plan: "La próxima sesión es «{{.title}}», el {{.day}}."
next-step.first-lesson: "Empieza con «{{.task}}». Es lo primero que verán al entrar."
next-step.sign-in: Nadie ha respondido todavía. Reparte las tarjetas o muestra el código.
next-step.play: No hay nada vencido. Cuando terminen, forma parejas para una partida.
next-step.unit: ¿Quieres más? Puedes tener seis semanas de matemáticas ya planificadas.
next-step.project: Proyectarlo
next-step.then-assign: "Luego asignar {{.n}} retos"
next-step.assign: Asignarla
next-step.open-plan: Abrir el plan
next-step.go-over: Repasarlo en el proyector
next-step.see-who: Ver quiénes
next-step.see-growth: Ver el avance
next-step.open-room: Abrir el aula

done.step-assigned: Asignado.
done.unit-scheduled: La unidad está programada. El trabajo de cada sesión llega a los estudiantes ese día.
done.unit-already: Estos estudiantes ya tienen esta unidad en esas semanas, así que no se cambió nada. Este es su calendario.
done.unit-cancelled: La unidad se canceló y su trabajo se retiró.
done.meeting-move: La sesión se movió. El trabajo sigue las fechas de abajo.
done.meeting-move-back: Se deshizo el cambio. El trabajo sigue las fechas de abajo.
done.meeting-skip: La sesión se omitió. El trabajo sigue las fechas de abajo.
done.meeting-bring-back: La sesión se recuperó. El trabajo sigue las fechas de abajo.

refused.no-unit: Elige una unidad.
refused.no-weekdays: Marca al menos un día de la semana.
refused.day-out-of-range: Elige una fecha entre hoy y dentro de un año.
refused.unit-overlaps: Estos estudiantes tienen otra unidad en esas semanas. Empieza cuando termine, o cancélala antes.
refused.unit-too-much-work: Una clase puede tener 1000 tareas. Quita algunas antiguas o cancela una unidad terminada.
refused.meeting-too-early: Las sesiones mantienen su orden. Elige una fecha posterior a la sesión anterior.
refused.meeting-skipped: Esa sesión se omitió. Recupérala antes de moverla.
refused.meeting-day-taken: El día de esa sesión ya pasó, así que no se puede recuperar. Su plan sigue disponible.
