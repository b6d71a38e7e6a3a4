# Model-made, and not yet read by a native speaker.
nav.about: Acerca de este sitio
privacy.title: Privacidad
privacy.lead: Qué guarda este servidor, quién lo ve y durante cuánto tiempo. Es una descripción, no una certificación ni asesoría legal.
privacy.demo: Esta es una demostración con alumnado simulado. Sus datos se borran al detener el servidor.
privacy.ask: A quién preguntar
privacy.nobody-named: No se ha designado a nadie para este servidor. Pregunta al docente de la clase o a quien te dio esta dirección.
privacy.rights: El docente de la clase puede corregir el nombre de un alumno, darte una copia de su registro o borrarlo. Un invitado puede borrar su propio jugador.
privacy.stored: Qué se guarda
privacy.stored-pupil: El nombre, el identificador escolar y la clase de cada alumno, con sus nombres y clases anteriores. Su animal, sus imágenes de acceso y el código de su tarjeta, y sus ajustes de idioma y lectura en voz alta.
privacy.stored-work: "Su trabajo, con la hora de cada parte: respuestas, pistas y errores probables en lecciones y retos, las jugadas y los resultados de las partidas, e insignias. Las semillas y el tablero que eligió."
privacy.stored-class: El nombre, los ajustes y el curso escolar de una clase, sus docentes actuales y anteriores, grupos, tareas, unidades y torneos. La última marca de presente o ausente de cada alumno, y las respuestas a la última pregunta del docente.
privacy.stored-guest: Un invitado es quien responde o juega sin clase. Su trabajo también se guarda, con un apodo y un animal si los elige, y si algún alumno dijo que no es suyo. Solo leer páginas no guarda nada en el servidor.
privacy.stored-teacher: El usuario, el rol, el último acceso y los retos propios de cada docente, y cómo lo llama la lista de clases de la escuela. Las invitaciones abiertas. Si vinculó una cuenta de la escuela, su identificador y su correo.
privacy.stored-secrets: "Contraseñas, sesiones, enlaces de un solo uso y el código de un invitado para otro dispositivo, cada uno solo como hash: una forma que se puede comprobar, pero no leer."
privacy.stored-school: Los ajustes de la escuela, cada vez que la administración se unió a una clase, y un registro de auditoría de lo que hizo el personal, como entrar, importar, exportar y borrar. El registro no nombra a ningún niño.
privacy.not-stored: Mancala no pide el correo, la fecha de nacimiento, la foto ni la voz de un niño. Si una lista subida trae esas columnas, solo se mantiene en memoria y no se guardan, salvo que se elijan como nombre o identificador. Las direcciones de red solo se cuentan en memoria, para frenar los intentos de adivinar y las avalanchas de peticiones.
privacy.device: En tu dispositivo, las cookies y el almacenamiento del navegador recuerdan quién entró, la última clase y el último alumno, la página a la que volver y ajustes como el idioma y el sonido. Una marca el dispositivo, para contar los códigos erróneos.
privacy.seen: Quién lo ve
privacy.seen-teachers: Los docentes de una clase ven todo lo guardado sobre su alumnado, y pueden exportarlo e imprimirlo. Los demás docentes, no. Ningún docente ve el trabajo de un invitado, salvo que un alumno lo reclame como suyo o sea una partida con un alumno.
privacy.seen-admins: La administración ve al personal, el registro de auditoría, el nombre y el tamaño de cada clase, y los nombres e identificadores del alumnado al importar listas o ver las bajas. Para ver el trabajo se une a la clase, y sus docentes lo ven. También puede restablecer la contraseña de un docente, lo que queda registrado.
privacy.seen-classmates: Los compañeros ven entre sí el nombre, las iniciales y el animal, quién está presente, las partidas que juegan juntos y los puestos del torneo, salvo que el docente los oculte. Cualquier otra persona que se una a una partida por su enlace ve el animal y las jugadas.
privacy.seen-code: Quien tenga el código de una clase abierta ve los nombres, las iniciales y los animales de su alumnado. Con la tarjeta de un alumno, o con el código y sus imágenes, se entra en su nombre. Si el docente desactiva las imágenes, basta el código.
privacy.seen-operator: Quien gestiona el servidor puede leer su base de datos y sus copias de seguridad, que Mancala no cifra, y puede llevar sus propios registros de red. Si la dirección de esta página no empieza por https, la conexión tampoco va cifrada.
privacy.others: Otros servicios
privacy.no-tracking: Las páginas no cargan nada de otros sitios. No hay publicidad, rastreo ni chat, y no se envía nada a quienes hacen Mancala.
privacy.voices: La lectura en voz alta usa las voces del navegador. Usa una en línea si el docente la eligió, o si las del dispositivo faltan, suenan robóticas o fallan. Entonces el navegador envía las palabras, que pueden incluir nombres, al fabricante de esa voz.
privacy.provider: Los docentes pueden entrar a través de {{.host}}. Ese servicio sabe cuándo lo hacen y comunica a este servidor su identificador, nombre y correo. Mancala no le envía nada sobre el alumnado.
privacy.no-provider: Este servidor no usa ningún servicio de acceso externo.
privacy.kept: Cuánto tiempo lo guarda este servidor
privacy.classes-stay: El alumnado y su trabajo se guardan hasta que un docente los borre. Quitar a un alumno o archivar una clase no borra nada.
privacy.classes-expire: Una clase archivada se borra, con su alumnado y su trabajo, al cabo de {{.period}}. Antes el personal debe haber tenido un aviso durante {{.warning}}, así que puede tardar más. El resto del alumnado, incluso el quitado de su clase, se guarda hasta que un docente lo borre.
privacy.guests-stay: Un invitado se guarda hasta que borre su jugador.
privacy.guests-expire: Un invitado se borra tras {{.period}} sin jugar.
privacy.staff-stay: La cuenta de un docente se guarda hasta que la administración la elimine. Su usuario queda en el registro de auditoría, que no caduca.
privacy.backups: El servidor está configurado para hacer una copia de seguridad cada día que funciona y conservar las de {{.period}}. Los datos borrados siguen en ellas hasta que se reemplazan.
privacy.no-backups: Este servidor no hace copias de seguridad diarias. Las anteriores, y la que se hace antes de cada actualización, quedan hasta que alguien las borre.
privacy.copies: Borrar no alcanza a las exportaciones, impresiones u otras copias que haya hecho el personal, ni a una base de datos reemplazada al restaurar. Una partida con otra persona sigue siendo suya, sin el nombre.
privacy.sessions: La sesión de un alumno se cierra tras {{.pupil}}. La de un docente, tras {{.idle}} sin uso o {{.longest}} en total. Un dispositivo olvida a sus invitados tras {{.guest}} sin uso.
privacy.hours:
  one: "{{.n}} hora"
  other: "{{.n}} horas"
privacy.days:
  one: "{{.n}} día"
  other: "{{.n}} días"
privacy.months:
  one: "{{.n}} mes"
  other: "{{.n}} meses"
a11y.title: Accesibilidad
a11y.lead: Qué se probó y qué no. Todas las pruebas son automáticas. Nadie ha auditado ni certificado Mancala, y no afirma cumplir ninguna norma.
a11y.using: Formas de usarlo
a11y.use-keys: Con teclado, Tab e Intro llegan a cada respuesta y la pulsan. En un tablero, del 1 al 6 juegan un hoyo, las flechas lo recorren, B lo lee al lector de pantalla y Escape salta la animación.
a11y.use-speech: El botón del altavoz lee en voz alta la página del niño, si el dispositivo tiene una voz para el idioma. Cada paso de una lección muestra además su tarea con dibujos.
a11y.use-settings: Las páginas siguen los ajustes del dispositivo de modo oscuro y movimiento reducido. Ninguna respuesta ni jugada tiene cuenta atrás.
a11y.tested: Qué se probó
a11y.tested-rules: "Cada tipo de página se revisa en Chromium con axe-core y sus reglas para los niveles A y AA de WCAG 2.2: en claro a tamaño de portátil, y en claro y oscuro a tamaño de teléfono. Una herramienta así solo encuentra algunas barreras."
a11y.tested-keys: Las lecciones del curso principal, varios retos y una partida entera se completan solo con el teclado. Tras cada respuesta, la prueba revisa el foco y el texto que se ofrece a los lectores de pantalla.
a11y.tested-fit: "En cada tipo de página se buscan palabras cortadas, en el idioma más largo: en tamaños de teléfono, tableta y portátil, a 320 píxeles de ancho y en el espacio que deja un zoom del 200%."
a11y.tested-motion: Con movimiento reducido, ninguna semilla vuela por el tablero.
a11y.tested-no-reading: Un niño simulado que no lee nada termina las lecciones básicas, siguiendo la mano que señala y adivinando.
a11y.tested-speech: La lectura en voz alta se revisa con sustitutos de las voces de los navegadores.
a11y.tested-browsers: "Las lecciones y partidas se juegan además de otras tres formas: sin scripts; en Firefox y WebKit; y en Chromium sin las funciones que faltan en las tabletas antiguas."
a11y.untested: Qué no se probó
a11y.untested-people: En las pruebas no ha participado ningún niño, docente ni persona con discapacidad.
a11y.untested-aids: No se ha escuchado ningún lector de pantalla ni voz reales. No se han probado líneas braille, pulsadores, control por voz, lupas ni modos de alto contraste.
a11y.untested-staff: Las páginas para docentes no se han recorrido solo con el teclado, y no se ha revisado la accesibilidad de los archivos exportados.
a11y.untested-devices: No se ha probado nada en una tableta, un teléfono ni una impresora reales.
a11y.untested-languages: Las traducciones que vienen con Mancala las hizo un modelo, y ningún hablante nativo las ha leído.
a11y.barrier: Si algo te lo impide
a11y.tell: Díselo al docente de la clase o a quien gestiona este servidor. Indica qué página era y qué dispositivo o ayuda usas.
