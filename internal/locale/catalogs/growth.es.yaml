# The growth page, and the reports that go home.
growth.link: Avance e informes para casa
growth.title: Avance, {{.date}}
growth.home-reports: Informes para casa
growth.certificates: Diplomas
growth.a-page-each: Una página por alumno, en el idioma que tenga en Alumnos; si no, en el de la clase o en el tuyo.
growth.no-certificate: "Aún sin una lección terminada, y por eso sin diploma: {{.names}}"
growth.nothing-yet: Nadie ha terminado aún una prueba
growth.assign-checks: Asigna una prueba del juego o de números antes de enseñar, y otra después.
growth.game-check: Prueba del juego
growth.compared: "Alumnos que hicieron una primera y otra posterior: {{.n}} de {{.all}}. Solo se les compara a ellos."
growth.mean: "Puntuación media sobre {{.most}}: {{.before}} antes, {{.after}} después"
growth.decimal: "{{.whole}},{{.tenths}}"
growth.showing: Alumnos que mostraron la habilidad
growth.before: Antes
growth.after: Después
growth.higher: "Con mejor puntuación: {{.n}} de {{.all}}."
growth.unmoved: "Sin avance ({{.n}}):"
growth.full: "Puntuación máxima las dos veces ({{.n}}):"
growth.no-after: "Aún sin el después ({{.n}}):"
growth.no-before: "Sin el antes ({{.n}}):"
growth.time: Tiempo dedicado
growth.under-a-minute: menos de 1 min
growth.minutes: "{{.minutes}} min"
growth.hours: "{{.hours}} h {{.minutes}} min"
growth.minutes-alone: "{{.minutes}} min"
growth.hours-alone: "{{.hours}} h {{.minutes}} min"
growth.time-median:
  one: Unos {{.median}}, de 1 alumno.
  other: Unos {{.median}} por alumno, que es la mediana de {{.n}}.
growth.time-median-short:
  one: Menos de un minuto por ahora, de 1 alumno.
  other: Menos de un minuto por alumno por ahora, que es la mediana de {{.n}}.
growth.time-range: El mínimo es {{.least}}, el máximo {{.most}} y el total {{.total}}.
growth.time-method: Es una estimación de todo su tiempo en la aplicación. Suma las pausas entre una respuesta y la siguiente, salvo las de más de {{.gap}} minutos, y la duración de cada partida, con {{.move}} segundos por jugada como máximo. No cuenta el trabajo con el proyector ni con semillas de verdad.
growth.method: El antes es la primera prueba que terminó el alumno, y el después, la última. Mostrar una habilidad es resolver dos retos suyos, con un intento y sin pistas; tras un fallo, el segundo no se pregunta ni puntúa. Los retos cambian de una prueba a otra, y son tan pocos que la suerte puede mover una puntuación. No hay clase de comparación, así que esta página no puede decir qué causó un cambio. Las pruebas son nuestras y no se han ensayado con alumnos reales.
growth.each-pupil: Tiempo y puntuaciones de cada alumno

home-report.lead: En clase estamos aprendiendo mancala, un juego en el que se cuenta, se suma y se planea.
home-report.work: Lo que ha hecho su hijo o hija
home-report.lessons:
  one: Terminó 1 lección.
  other: Terminó {{.n}} lecciones.
home-report.time: Dedicó unos {{.time}} a lecciones, retos y partidas.
home-report.game: Preguntas sobre el juego
home-report.numbers: Preguntas sobre números
home-report.score: "{{.date}}: acertó {{.right}} de las {{.asked}} preguntas que se le hicieron"
home-report.only-one: Solo ha hecho estas preguntas una vez, así que aún no podemos decir qué ha cambiado.
home-report.gained: "Habilidades que han mejorado, con todas sus preguntas bien:"
home-report.unmeasured: Su hijo o hija aún no ha terminado nuestras preguntas, así que no hay puntuación que compartir.
home-report.caution: Fueron unas pocas preguntas dentro de un juego, no un examen. Una puntuación puede subir o bajar por suerte. Un acierto puede dar paso a otra pregunta, así que el número de preguntas puede cambiar.
home-report.try: "Un juego para casa: {{.game}}"
home-game.last-bean: El último frijol
home-game.last-bean-how: Pongan seis vasos en círculo, con tres frijoles en cada uno. Saquen todos los de un vaso. Su hijo o hija señala el vaso donde caerá el último. Luego suéltenlos uno a uno, desde el vaso siguiente, y compruébenlo. Túrnense.
home-game.quick-look: Un vistazo
home-game.quick-look-how: "Pongan hasta seis frijoles bajo un vaso. Levántenlo dos segundos y vuelvan a taparlos. Pregunten: «¿Cuántos viste? ¿Y uno más? ¿Y uno menos?». Cuenten juntos para comprobarlo. Luego cambien, y que les pregunte a ustedes."
home-game.two-handfuls: Dos puñados
home-game.two-handfuls-how: "Cada uno toma un puñado pequeño de frijoles y lo cuenta. Pregunten: «¿Quién tiene más? ¿Cuántos más? ¿Cuántos tenemos entre los dos?». Pónganlos en dos filas, una junto a otra, para comprobarlo. Jueguen cinco veces."
home-game.hide-some: Esconde algunos
home-game.hide-some-how: Cuenten juntos diez frijoles. Mientras su hijo o hija no mira, escondan algunos en la mano. Que cuente los que quedan y diga cuántos están escondidos. Abran la mano para comprobarlo y cambien. Si diez es difícil, empiecen con cinco.
home-game.share-out: Vueltas y vueltas
home-game.share-out-how: "Pongan cuatro vasos en círculo. Cuenten un buen puñado de frijoles. Pregunten: «Si soltamos uno en cada vaso, ¿cuántas vueltas enteras damos? ¿Cuántos sobran?». Compruébenlo. Luego jueguen con cinco o seis vasos."
