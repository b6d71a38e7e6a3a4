# Model-made, and not yet read by a native speaker.
school.settings: Ajustes
school.saved-meanwhile: "Guardado mientras tanto:"
zone.label: Zona horaria
zone.now: "Fecha y hora en la escuela: {{.now}}."
zone.unset: "No hay ninguna, así que la escuela usa la hora del servidor: {{.now}}."
zone.detail: Los informes, las fechas de entrega y el reto del día siguen este reloj. Cambiarlo no mueve ninguna fecha de entrega.
zone.device: "Usar la de este dispositivo:"
retention.label: Borrar las clases archivadas
retention.never: Nunca
retention.months:
  one: Tras {{.n}} mes
  other: Tras {{.n}} meses
retention.years:
  one: Tras {{.n}} año
  other: Tras {{.n}} años
retention.detail: El plazo cuenta desde que se archivó la clase. Con ella se borran para siempre sus estudiantes y todo su trabajo. Antes se avisa a la administración y a sus docentes durante al menos {{.n}} días, contados desde que alguien ve el aviso.
retention.warning:
  one: Se borrará una clase archivada, con sus estudiantes y todo su trabajo.
  other: Se borrarán {{.n}} clases archivadas, con sus estudiantes y todo su trabajo.
retention.not-before: a partir del {{.date}}
retention.others: Las demás ({{.count}})
retention.keep: En los ajustes de una clase tuya puedes descargar sus datos, o conservarla desmarcando Archivada.
retention.change: Cambiar cuánto tiempo se conservan las clases
retention.this-class: Si sigue archivada, se borrará a partir del {{.date}}, con sus estudiantes y todo su trabajo.
contact.label: A quién preguntar sobre privacidad
contact.detail: Un nombre o una oficina, y cómo contactar. Cualquiera puede leerlo en la página de privacidad.
health.title: Copias de seguridad y disco
health.last-backup: "Última copia de seguridad: {{.when}}."
health.no-backup: No hay ninguna copia en la carpeta de copias del servidor.
health.backups-on: "El servidor hace una cada día que funciona. Copias recientes que conserva: {{.days}}. Están junto a la base de datos, así que cópialas también a otro sitio."
health.backups-off: Este servidor se inició con las copias diarias desactivadas.
health.backup-failed: La copia de seguridad diaria falló. Avisa a quien administre el servidor.
health.cause: "El servidor lo reintenta cada diez minutos. El último intento falló con:"
health.disk: "Base de datos: {{.used}}. Libre en el disco: {{.free}}."
health.disk-low: "El disco del servidor está casi lleno. Espacio libre: {{.free}}. Libera espacio: si se llena, no se podrá guardar el trabajo de los estudiantes o las copias."
size.kilobytes: "{{.size}} kB"
size.megabytes: "{{.size}} MB"
size.gigabytes: "{{.size}} GB"
refused.time-zone: No se conoce esa zona horaria. Escribe una región y una ciudad en inglés, con sus mayúsculas, como America/Mexico_City.
refused.retention: Elige uno de los plazos de la lista.
refused.contact: Indica a quién preguntar con texto normal, en 200 caracteres como máximo.
refused.setting-changed: "No se guardó nada: un ajuste que cambiaste también cambió mientras esta página estaba abierta. Guarda otra vez para sustituirlo por el tuyo."
audit.setting.time-zone: Fijó la zona horaria
audit.setting.retention: Fijó los meses que se conservan las clases archivadas
audit.setting.keep-all: Desactivó el borrado de las clases archivadas
audit.setting.privacy-contact: Cambió a quién preguntar sobre privacidad
audit.erase.warned: Avisó de que se borrará una clase archivada
audit.erase.expired: Borró una clase archivada al acabar el plazo de conservación
