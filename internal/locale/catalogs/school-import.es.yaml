# Model-made, and not yet read by a native speaker.
school.import: Importar
done.school-imported: La lista del centro está guardada.
done.school-imported-partly: La lista del centro está guardada, salvo las filas que no respondiste. Impórtala de nuevo para responderlas.
audit.import.school: Importó la lista del centro
audit.import.new-year: Empezó un curso nuevo
audit.import.school-class: Cambió los alumnos de una clase según la lista del centro
audit.import.moved-out: Sacó alumnos de una clase según una lista
audit.import.class-ended: Archivó una clase por el curso nuevo
audit.sharing.listed: Dio una clase a un docente según la lista del centro
preview.moving-count: "Vienen aquí con su trabajo: {{.count}}"
preview.move-and-add: Trasladar y añadir a los alumnos

school-list.class: Clase
school-list.teacher: Docente
school-list.too-large: El archivo es demasiado grande. La lista del centro puede ocupar hasta 5 MB, o 50 MB una vez descomprimida.
school-list.too-many: La lista es demasiado larga. Puede tener hasta 10 000 alumnos y 1000 clases, en 20 000 filas de una tabla o 200 000 de cada archivo de un zip.
school-list.no-class-column: No encontramos una columna de clases. La lista necesita una fila de encabezado, con «Clase» sobre la clase de cada alumno.
school-list.no-name-column: No encontramos una columna con los nombres de los alumnos. Titúlala «Nombre».
school-list.no-pupils: Esa lista no tiene ningún alumno que esté ahora en una clase. Comprueba que sea de este curso o del próximo.
school-list.bundle-files: Un zip de OneRoster necesita users.csv, classes.csv y enrollments.csv, y a este le falta al menos uno. Sube cualquier otra lista como CSV o xlsx, sin zip.
school-list.bundle-twice: Ese zip contiene más de una exportación. Comprime solo la que quieras.
school-list.bundle-columns: A un archivo de ese zip le falta un encabezado en su primera fila. users.csv necesita sourcedId, givenName y familyName; classes.csv, sourcedId y title; enrollments.csv, classSourcedId, userSourcedId y role.
school-list.bundle-broken: Ese zip está dañado, tiene contraseña o contiene un CSV incompleto. Vuelve a exportarlo, sin contraseña.
school-list.bundle-resaved: Ese zip tiene una fecha que no empieza por el año, como 2027-07-31, o un identificador redondeado, como 2.027E+11. Vuelve a exportarlo, y no guardes sus archivos desde una hoja de cálculo.
school-list.skip-no-class: Sin clase
school-list.skip-same-id: El mismo identificador que una fila anterior
school-list.doubt-status: Algunos alumnos tienen un estado que no conocemos, así que los mantuvimos. Quita de la lista a quienes se hayan ido.
school-list.doubt-no-ids: No todos los alumnos tienen identificador. A quien no lo tiene lo reconocemos por su nombre en su clase, y preguntamos antes de trasladarlo.
school-list.doubt-row-numbers: Muchos alumnos comparten identificador, así que tomamos esa columna por números de fila y la omitimos.
school-list.doubt-enrolments: Algunas matrículas nombran a una persona o una clase que no está en el zip. Las omitimos.
school-list.doubt-changes-only: Este zip dice que solo contiene cambios, así que no damos por hecho que un alumno que falte se haya ido. Una exportación completa (bulk) es más segura.

school-import.title: Importar todas las clases
school-import.file: La lista del centro
school-import.file-detail: CSV o Excel (.xlsx) con las columnas Nombre y Clase y, si las tienes, Matrícula y Docente. O un zip de OneRoster. De cada alumno guardamos el nombre, el identificador y la clase.
school-import.paste: O pega filas de una hoja de cálculo
school-import.purpose: ¿Para qué es esta lista?
school-import.update: Actualizar las clases de este curso
school-import.update-detail: Crea las clases nuevas, y añade y traslada alumnos. No se quita a nadie.
school-import.new-year: Empezar un curso nuevo
school-import.new-year-detail: Archiva las clases antiguas. Los alumnos que vuelven pasan a su nueva clase, con su trabajo y sus tarjetas.
school-import.year: Para un curso nuevo, su nombre
school-import.year-name: Pon al curso nuevo un nombre de hasta 80 caracteres, como 2027-28. No se ha guardado nada.
school-import.year-unchosen: Pusiste nombre a un curso nuevo, pero no elegiste «Empezar un curso nuevo». Elígelo o borra el nombre.
school-import.this-year: "Este curso: {{.name}}"
school-import.started: "Inicio: {{.date}}"
school-import.will-start: Esto empieza el curso «{{.name}}».
school-import.export-first: "El trabajo se traslada con cada alumno, así que los informes de las clases antiguas ya no lo mostrarán. Los docentes que quieran esos informes deben exportarlos antes."
school-import.no-change: Esta lista no cambia ninguna clase ni ningún alumno.
school-import.questions: ¿El mismo niño u otro?
school-import.questions-detail: Cada una de estas filas tiene el nombre o el identificador de un alumno conocido, pero no ambos. Una fila sin respuesta se omite, y volveremos a preguntar en la próxima importación.
school-import.questions-new-year: Responde antes de empezar el curso. Un alumno que vuelve y cuya fila se omite se queda en una clase archivada, y no puede entrar hasta que otra importación lo traslade.
school-import.same-names: "Si no respondo y solo un alumno tiene ese nombre, es el mismo niño (filas: {{.count}})"
school-import.no-answer: Sin respuesta todavía
school-import.same-as: El mismo niño que {{.name}}
school-import.more: "Sin mostrar: {{.count}}. Guarda e importa de nuevo la lista para ver más."
school-import.teachers: "Docentes por asociar a una cuenta: {{.count}}"
school-import.teachers-detail: La cuenta que elijas llevará sus clases y verá el trabajo de esos alumnos. Las próximas importaciones recordarán tu elección.
school-import.nobody: Nadie todavía
school-import.new-class: Clase nueva
school-import.new: Nuevos
school-import.moved: Llegan
school-import.stay: Siguen
school-import.column: "«{{.heading}}»: {{.use}}"
school-import.start: Empezar el curso nuevo
school-import.save: Guardar todas las clases
school-import.stale: Las clases o los alumnos han cambiado desde esa vista previa, así que esta es nueva. Aún no se ha guardado nada.
school-import.class-too-full: Esa lista pondría más de 500 alumnos en una clase. Revisa su columna de clases. No se ha guardado nada.
school-import.year-needs-all: Ese zip solo contiene cambios. Un curso nuevo necesita una exportación completa (bulk).
school-import.many-moves: "Esta lista traslada a la mayoría de los alumnos, así que no se ha guardado nada. Si es la del curso pasado, exporta una nueva. Si es la del próximo, usa --new-year NAME. Para guardarla tal cual, usa --allow-many-moves."
school-import.same-classes: "Parece la lista de este curso: casi todos los alumnos figuran en la clase en la que ya están. No se ha guardado nada. Quita --new-year o, si las clases conservan su nombre, añade --allow-same-classes."

school-report.many-moves: "Esta lista traslada a la mayoría de los alumnos. Si es la del próximo curso, úsala para empezar un curso nuevo: si no, entrarán en clases que aún tienen las tareas del curso pasado."
school-report.same-classes: "Parece la lista de este curso: casi todos los alumnos figuran en la clase en la que ya están. Aun así, un curso nuevo archivaría esas clases y pondría fin a sus códigos y tareas."
school-report.second-class: Esta lista crea otra clase llamada «{{.name}}», porque no se parece a la que ya existe. Comprueba que es la lista de este curso.
school-report.started-already: El curso «{{.name}}» ya se empezó, así que esta lista no archiva nada.
school-report.in-class: "{{.name}} ({{.class}})"
school-report.move: "{{.name}}, de {{.from}} a {{.class}}"
school-report.known-as: "{{.name}}, aquí {{.other}}"
school-report.made: "Clases nuevas: {{.count}}"
school-report.stay: "Alumnos que siguen: {{.count}}"
school-report.added: "Alumnos nuevos: {{.count}}"
school-report.added-detail: Cada uno necesita una tarjeta, que imprime su docente.
school-report.moved: "Alumnos que cambian de clase: {{.count}}"
school-report.moved-detail: Conservan su trabajo, su tarjeta y sus dibujos.
school-report.leavers: "Bajas, que no están en esta lista: {{.count}}"
school-report.not-returned: "Alumnos que siguen en las clases antiguas: {{.count}}"
school-report.leavers-detail: Una importación no borra a nadie. Siguen en su clase con su trabajo, y pueden entrar salvo que esté archivada o su docente los quite. Si el centro ha fijado un plazo de conservación, se aplica a las clases archivadas.
school-report.untaught: "Clases sin docente: {{.count}}"
school-report.untaught-detail: Nadie puede imprimir sus tarjetas hasta que un administrador, o una importación posterior, les dé un docente.
school-report.joining: "Docentes que se suman a una clase: {{.count}}"
school-report.joining-detail: "Verán el trabajo de sus alumnos."
school-report.kept-off: "Docentes a los que se quitó de una clase: {{.count}}"
school-report.kept-off-detail: "La lista aún los nombra, pero no los devuelve a la clase. Sus docentes pueden hacerlo en los ajustes."
school-report.closed: "Clases de la lista que están archivadas: {{.count}}"
school-report.closed-detail: Siguen archivadas, así que sus alumnos no pueden entrar.
school-report.renamed: "En la lista con otro nombre: {{.count}}"
school-report.renamed-detail: Los tomamos por el mismo niño. Conservan el nombre que tienen aquí, que su docente puede cambiar.
school-report.same-id: "Alumnos que comparten identificador: {{.count}}"
school-report.same-id-detail: Sus nombres son distintos, así que los tomamos por niños distintos.
school-report.removed: "Quitados por su docente: {{.count}}"
school-report.removed-detail: Siguen fuera de esta clase hasta que su docente los devuelva.
school-report.repeats: "Segundas filas de un mismo alumno: {{.count}}"
school-report.repeats-detail: Otra fila es el mismo alumno, como tras una fusión, así que estas se omiten.
school-report.ended: "Clases que se archivan: {{.count}}"
school-report.ended-detail: Sus códigos dejan de funcionar, y se detienen las partidas que organizaron sus docentes. Un docente puede reabrir una en sus ajustes.
school-report.several: "En la lista en varias clases: {{.count}}"
school-report.several-detail: Aquí un alumno está en una sola clase. Estos van a la que se indica.
school-report.unlisted: "Clases que no están en esta lista: {{.count}}"
school-report.unlisted-detail: Siguen abiertas.
school-report.skipped: "Filas omitidas: {{.count}}"
school-report.skipped-detail: No añaden ni trasladan a nadie. En un zip, son filas de users.csv.
