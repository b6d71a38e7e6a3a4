# Model-made, and not yet read by a native speaker.
format.moment: "{{.day}} {{.month}}, {{.time}}"

teach.demo: Esto es una demostración. Los estudiantes son simulados y nada se conserva al detener el servidor.
teach.sign-in: Entrar
teach.sign-in-title: Acceso para docentes
teach.sign-in-help: ¿No tienes cuenta u olvidaste tu contraseña? Pide un enlace a quien administra Mancala.
teach.no-teacher: Todavía no hay docentes. Al iniciarse, el servidor mostró un enlace de configuración. Ábrelo para crear la primera cuenta.
teach.sign-out: Salir
teach.username: Usuario
teach.password: Contraseña
teach.new-password: Nueva contraseña, de al menos {{.least}} caracteres
teach.classes: Clases
teach.your-classes: Tus clases
teach.new-class: Nombre de la nueva clase
teach.create-class: Crear clase
teach.archived: Archivadas
teach.account: Cuenta
teach.sure: Entiendo que esto no se puede deshacer
welcome.set-up: Configura Mancala
welcome.set-up-lead: La tuya es la primera cuenta. Podrás invitar a más docentes y restablecer sus contraseñas.
welcome.invite: Te damos la bienvenida a Mancala
welcome.invite-lead: Elige un usuario y una contraseña. No hace falta correo.
welcome.reset: Elige una nueva contraseña
welcome.reset-lead: Esto cierra todas tus otras sesiones.
welcome.first-password: Elige una contraseña
welcome.first-password-lead: Podrás seguir entrando con tu cuenta de la escuela. Se cerrarán tus otras sesiones. Pasados diez minutos, empieza de nuevo desde Cuenta.
welcome.go: Guardar y entrar
welcome.save: Guardar la contraseña
account.teachers: Docentes
account.invite: Invitar docente
account.reset: Restablecer contraseña
account.link: Dale este enlace a esa persona. Sirve una vez y dura siete días.
account.change: Cambiar tu contraseña
account.old: Tu contraseña actual

class.size:
  one: 1 estudiante
  other: "{{.n}} estudiantes"
class.tabs: Esta clase
class.progress: Progreso
class.pupils: Lista
class.lessons: Asignar
class.settings: Ajustes
class.show-code: Ver código
class.cards: Imprimir tarjetas
class.notes: Avisos para casa
class.removed: De baja
class.is-archived: Esta clase está archivada y sus estudiantes no pueden entrar. Puedes recuperarla en Ajustes.
class.is-closed: El código de la clase está desactivado, así que solo se puede entrar con tarjeta.
class.moved: Las tarjetas se imprimieron para {{.old}}, pero ahora la dirección es {{.new}}. Imprímelas de nuevo.
class.loopback: "Otros dispositivos aún no pueden conectarse a Mancala: solo responde en esta computadora. Reinícialo con “--addr :8080” antes de imprimir tarjetas."

import.title: Agregar estudiantes
import.paste: Pega o escribe los nombres, uno por línea
import.upload: O sube la lista de la clase
import.upload-detail: CSV, TSV o Excel (.xlsx), tal como lo exporta el sistema de tu escuela. Solo guardamos el nombre y el ID escolar de cada estudiante.
import.preview: Vista previa
import.preview-file: Revisar el archivo
import.check: Revisa la lista. Aún no se ha guardado nada.
import.new-count: "Nuevos: {{.count}}"
import.known-count: "Ya están: {{.count}}"
import.skipped-count: "Filas omitidas: {{.count}}"
import.skipped: Fila omitida
import.why: Motivo
import.status: Qué pasará
import.known: Ya está como {{.name}}
import.returning: Vuelve como {{.name}}, que estaba de baja
import.reread: Usar estas columnas
import.again: Usar otra lista

cards.title: Tarjetas de acceso
cards.how: "{{.class}}. Escanea esta tarjeta o escribe su código en {{.address}}"
cards.printed: Ya imprimí tarjetas nuevas
note.title: Para la familia de {{.name}}
note.text: Estamos aprendiendo mancala, un juego de contar y planear. Para jugar en casa, escaneen esta tarjeta con un teléfono o una tableta, o entren a {{.address}} y escriban su código. Es gratis, sin anuncios y sin chat. Su docente ve las respuestas y las partidas de su hijo o hija. Por favor, guarden bien la tarjeta, porque da acceso a su cuenta.

assign.lead: Tus estudiantes ven primero lo que marques. Lo demás sigue disponible.
assign.due: Plazo (opcional)
assign.due-for: Fecha límite de {{.lesson}}

settings.name: Nombre de la clase
settings.open: Código de clase activo
settings.pictures: Cada estudiante toca sus tres dibujos para entrar
settings.archived: Archivada (se conserva, pero nadie puede entrar)
settings.language: Idioma de la clase
settings.device-language: El de cada dispositivo
settings.speech: Leerles en voz alta sin que lo pidan
settings.sign-in: Acceso
settings.sign-in-detail: Con un código nuevo, el código y el enlace anteriores dejan de servir. Las tarjetas no cambian.
settings.new-code: Cambiar el código
settings.sign-out: Cerrar sus sesiones
settings.share: Agregar docente
settings.unshare: Quitar a {{.name}} de esta clase
settings.unshare-detail: "{{.name}} dejará de ver esta clase y a su alumnado. Un docente que siga en ella puede volver a añadir su cuenta."
settings.data: Datos de esta clase
settings.data-detail: Un archivo con todos los nombres, respuestas y partidas.
settings.erase: Borrar esta clase
settings.erase-detail: Esto borra la clase y a todos sus estudiantes, con sus respuestas y partidas. Para conservarlos, mejor archívala.

report.empty: Pega una lista de nombres o sube una hoja de cálculo
report.help-now: Necesita ayuda ya
report.all-well: Nadie necesita ayuda ahora. Esta página se actualiza sola.
report.stuck:
  one: 1 error en el paso {{.step}} de “{{.lesson}}”
  other: "{{.n}} errores en el paso {{.step}} de “{{.lesson}}”"
report.locked-out: Sigue equivocándose con sus dibujos de acceso
report.grid: Lecciones, {{.date}}
report.assigned: Tarea
report.mistakes: Errores más comunes
report.drawn: Cada tablero es una pregunta mal respondida. Los números azules muestran dónde cree el estudiante que caen las semillas.
report.answers:
  one: Coincide con 1 respuesta reciente.
  other: Coincide con {{.n}} respuestas recientes.
report.no-believers: Nadie lo comete una y otra vez.
cell.not-started: Sin empezar
cell.working: En curso
cell.needs-help: Necesita ayuda
cell.done: Hecho
sheet.name: Nombre
sheet.stars: Estrellas
sheet.active: Última respuesta
sheet.beliefs: Errores repetidos
export.print: Imprimir
export.csv: CSV
export.xlsx: Excel
export.whole: Exportar todo

belief.counts-start: Cuenta el hoyo de salida
belief.clockwise: Siembra en sentido contrario
belief.skips-own-store: Se salta su propio almacén
belief.feeds-other-store: Siembra en el almacén rival
belief.passing-earns-turn: Cree que pasar por el almacén da un turno extra
belief.captures-wrong-side: Captura desde el lado rival
belief.forgets-sweep: Olvida la barrida final
belief.first-out-wins: Cree que gana quien vacía su lado primero
belief.stops-before-relay: Se detiene antes del relevo
tip.counts-start: Tapa con la mano el hoyo que quedó vacío y di “uno” en el siguiente.
tip.clockwise: "Traza primero la vuelta con el dedo: por mi fila, hacia mi almacén."
tip.skips-own-store: Repite “una para mí” cada vez que su mano llegue a su propio almacén.
tip.feeds-other-store: Tapa el almacén rival y practica con tu estudiante cómo saltarlo.
tip.passing-earns-turn: "Muestra la última semilla y pregunta: “¿Dónde cae esta?”."
tip.captures-wrong-side: "Haz dos preguntas sobre el último hoyo: “¿Estaba vacío? ¿Es mío?”."
tip.forgets-sweep: "Antes de contar, a ordenar: cada semilla que queda se va a casa, al almacén de su lado."
tip.first-out-wins: Juega un final en el que pierda quien vacía su lado primero, y cuenta los dos almacenes.
tip.stops-before-relay: "Al caer la última, pregunta: “¿Mi semilla está sola?”. Si no, se recogen todas."

pupil.pictures: Dibujos
pupil.card: Código de tarjeta
pupil.speech: Leer en voz alta
pupil.as-class: Como la clase
pupil.speech-on: Siempre
pupil.speech-off: Si lo pide
pupil.language-for: Idioma de {{.name}}
pupil.speech-for: Lectura en voz alta para {{.name}}
pupil.new-pictures: Nuevos dibujos
pupil.void-card: Anular tarjeta
pupil.edit: Renombrar, mover, unir, dar de baja o exportar
pupil.rename: Renombrar
pupil.move-to: Otra clase
pupil.move: Mover
pupil.remove: Dar de baja
pupil.restore: Reincorporar
pupil.is-removed: Está de baja y no puede entrar. Su trabajo se conserva.
pupil.reset: Reiniciar lección
pupil.reset-detail: Esto borra sus respuestas y estrellas de una lección, y nada más.
pupil.erase: Borrar estudiante
pupil.erase-detail: Esto borra su nombre, sus respuestas y sus partidas. Si jugó con otra persona, esta conserva la partida, sin el nombre.
pupil.beliefs: Errores repetidos
pupil.lesson: Lección
pupil.attempts: Últimas respuestas
pupil.no-attempts: Aún no hay.
pupil.when: Cuándo
pupil.question: Pregunta
pupil.answer: Respuesta
pupil.result: Resultado
pupil.step: "{{.lesson}}, paso {{.step}}"
pupil.withdrawn-step: "{{.lesson}}, un paso ya sustituido"
pupil.more: Más respuestas
pupil.games: Partidas
answer.side-s: Yo
answer.side-n: Mi rival
answer.side-draw: Empate
answer.store-s: Almacén propio
answer.store-n: Almacén rival
answer.pit-s: Hoyo propio {{.number}}
answer.pit-n: Hoyo rival {{.number}}
verdict.right: Correcto.
verdict.wrong: Incorrecto.
verdict.shown: Se le mostró la respuesta.
verdict.hints:
  one: Con 1 pista.
  other: Con {{.n}} pistas.
verdict.fits: Coincide con “{{.rule}}”.
verdict.passed: No lo sabía.

certificate.title: Diploma
certificate.heading: Diploma de mancala
certificate.text:
  one: Por ganar 1 estrella en estas lecciones
  other: Por ganar {{.n}} estrellas en estas lecciones
certificate.where: "{{.class}}, {{.date}}"
certificate.teacher: Docente
certificate.not-yet: El diploma estará listo cuando termine una lección.

done.saved: Guardado.
done.imported: Lista guardada. Ahora imprime las tarjetas o muestra el código.
done.code: La clase tiene un código nuevo.
done.signed-out: Se cerraron sus sesiones.
done.erased: Borrado.
done.password: Se cambió tu contraseña.
done.password-added: Ahora también tienes una contraseña.
done.pictures: Estos son los nuevos dibujos. El código de la tarjeta aún sirve, pero imprímela de nuevo para que aparezcan.
done.moved: Cambió de clase con todo su progreso. Su tarjeta aún sirve.
done.reset: Se reinició la lección.

refused.username: El usuario lleva de 2 a 64 letras, números, espacios, puntos o guiones.
refused.username-taken: Ese usuario ya existe. Elige otro.
refused.password: La contraseña lleva de 8 a 200 caracteres.
refused.wrong-password: El usuario y la contraseña no coinciden.
refused.not-your-password: Esa no es tu contraseña actual. No se cambió nada.
refused.no-teacher: No hay docentes con ese usuario.
refused.date: Escribe la fecha con el año primero, como 2027-03-31.
refused.draft-gone: La vista previa caducó. Pega o sube la lista de nuevo.
refused.link: Este enlace ya se usó, se canceló, se reemplazó o caducó. Pide uno nuevo.
refused.not-sure: Marca la casilla para confirmar. No se cambió nada.
refused.admin-only: Solo una cuenta de administración puede hacer eso.
refused.no-public-address: Los avisos para casa necesitan una dirección pública. Inicia Mancala con “--base-url”.
refused.last-teacher: Una clase necesita al menos un docente.
