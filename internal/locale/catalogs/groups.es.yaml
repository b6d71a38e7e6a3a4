task.play:
  one: Juega una partida de {{.game}}
  other: Juega {{.n}} partidas de {{.game}}
task.beat: Gana a {{.name}} (nivel {{.level}}) en {{.game}}
groups.filter: Ver un grupo
groups.whole-class: Toda la clase
groups.named: "Grupo: {{.name}}"
groups.title: Grupos
groups.lead: Asigna trabajo a un grupo, empareja a sus miembros o mira su informe. Se puede estar en varios. Tus estudiantes nunca ven los grupos.
groups.new: Grupo nuevo
groups.name: Nombre del grupo
groups.make: Crear este grupo
groups.change: Cambiar
groups.delete: Eliminar este grupo
groups.delete-detail: Se retira todo lo asignado al grupo, también el trabajo de una unidad. Sus estudiantes conservan todo lo que han hecho.
groups.suggested: Grupos sugeridos
groups.none-suggested: Ninguno por ahora. Se sugieren grupos cuando los resultados de una prueba difieren, o cuando varios repiten el mismo error.
groups.shared-mistake: "Un error en común: {{.mistake}}"
groups.latest-check-up: Última prueba
groups.latest-number-check: Última prueba de números
groups.latest-number-check-older: Última prueba de números con vueltas
groups.scores: "{{.check}}: entre {{.low}} y {{.high}} de {{.all}}"
groups.same-score: "{{.check}}: {{.score}} de {{.all}}"
groups.gap: "La primera habilidad que la mayoría no demostró: {{.skill}}"
groups.name-mango: Mango
groups.name-cherry: Cereza
groups.name-lemon: Limón
groups.name-plum: Ciruela
groups.name-melon: Melón
groups.name-peach: Durazno
groups.name-papaya: Papaya
groups.name-fig: Higo
work.title: Quién ha hecho qué
work.new: Asignar a quien sea, para cualquier día
work.more: Más formas de asignar
work.others: "Otras tareas, que no aparecen marcadas aquí: {{.count}}"
work.new-lead: El trabajo se ve desde su inicio. Los retos y las partidas cuentan desde ese día, así que puedes volver a asignarlos más adelante.
work.assign: Asignar
work.assign-pupil: Asignar trabajo
work.for: Para
work.start: Inicio
work.games: Partidas para jugar
work.no-game: Ninguna
work.games-count: No cuenta una partida desde un tablero preparado, ni una que se abandona o se detiene antes de {{.moves}} jugadas. Para ganar hay que jugar hasta el final, sin reglas de la casa.
work.none: Hoy no hay nada pendiente.
work.later: Empieza más adelante ({{.count}})
work.finished: Hecho por todos ({{.count}})
work.late: Fuera de plazo
work.done-of: "Hecho: {{.done}} de {{.all}}"
work.from: Desde el {{.date}}
work.from-to: Del {{.start}} al {{.due}}
work.not-yet: Todavía no ({{.count}})
work.done: Hecho ({{.count}})
work.hidden: "Lo verán cuando empiece:"
work.of-unit: Forma parte de una unidad. Para cambiarlo, mueve u omite su sesión.
work.withdraw: Retirar esta tarea
work.copy: Copiar a otra clase
work.copy-detail: La copia es para toda esa clase, con las mismas fechas.
work.copy-to: Clase
work.copy-now: Copiar
today.all-done: ¡Todo listo por hoy!
today.list: El trabajo de hoy
today.more: "{{.count}} más"
today.go-on: ¿Qué sigue?
done.assigned: Asignado.
done.withdrawn: Retirada. Tus estudiantes conservan lo que han hecho.
done.copied: Se copió a esta clase.
done.group-deleted: El grupo se eliminó.
refused.group-name-taken: Esta clase ya tiene un grupo con ese nombre.
refused.too-many-groups: Una clase puede tener 30 grupos. Elimina uno primero.
refused.empty-group: Marca al menos a una persona.
refused.no-task: Elige al menos una tarea de la lista.
refused.due-before-start: El plazo no puede ser anterior al inicio.
refused.too-many-assignments: Una clase puede tener 1000 tareas. Retira primero algunas antiguas.
refused.assignee-gone: Ese grupo o estudiante ya no está en esta clase. Vuelve a elegir para quién es.
