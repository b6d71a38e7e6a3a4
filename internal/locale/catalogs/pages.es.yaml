# Model-made, and not yet read by a native speaker.
site.name: Mancala
site.title: "{{.page}} · Mancala"
language.name: Español
format.date: "{{.day}} {{.month}} {{.year}}"
month.1: ene
month.2: feb
month.3: mar
month.4: abr
month.5: may
month.6: jun
month.7: jul
month.8: ago
month.9: sep
month.10: oct
month.11: nov
month.12: dic

nav.main: Principal
nav.home: Inicio
nav.learn: Aprender
nav.play: Jugar
nav.progress: Estrellas
nav.rules: Reglas
nav.language: Idioma

action.next: Seguir
action.done: Listo
action.close: Cerrar
action.retry: Reintentar
action.go-back: Volver
action.skip: Saltar
action.speak: Léemelo
action.auto-speech: Leer siempre en voz alta
action.read-board: Leer todo el tablero
action.mute: Silenciar
action.tools: Opciones
action.replay-short: Repetir
action.replay: Repetir la última jugada
action.step-back: Un paso atrás
action.step-forward: Un paso adelante
speech.none: Este dispositivo no tiene voz en este idioma, así que no puede leer en voz alta.
speed.slow: "Ritmo: lento"
speed.normal: "Ritmo: normal"
speed.fast: "Ritmo: rápido"

home.title: Aprende mancala
home.welcome: ¡Hola!
home.lead: Elige un juego. Te enseñamos a jugar, pasito a pasito.
home.join: Entrar a mi clase
home.join-detail: Con el código de clase o tu tarjeta
home.my-class: Volver a mi clase
home.my-class-detail: Busca tu nombre y entra
home.teach: Para docentes
home.teach-detail: Crea una clase y mira a quién ayudar
home.assigned: De tu profe
home.due: Para el {{.date}}
home.learn: Aprender
home.play: Jugar una partida
home.play-detail: Con la computadora o con alguien a tu lado

board.label: El tablero
board.keys: Muévete por el tablero con las flechas del teclado. Las teclas 1 a 6 eligen un {{.pit}} y la B lee todo el tablero.
board.title: Tablero libre
board.reset: Nuevo tablero
mark.point: "{{.cell}}, la mano lo señala"
mark.ring: "{{.cell}}, con un círculo"
mark.glow: "{{.cell}}, brilla"
mark.cross: "{{.cell}}, tachado"
mark.count: "{{.cell}}, contado como {{.number}}"

stars.of-three:
  one: 1 estrella de 3
  other: "{{.n}} estrellas de 3"
unit.basics: "{{.game}}"
unit.strategy: "{{.game}}: jugar bien"
unit.bridge: De un juego a otro
lesson.map: Lecciones
lesson.steps: Pasos
lesson.step: Paso {{.number}}
lesson.step-solved: Paso {{.number}}, hecho
lesson.part-done: "{{.solved}} de {{.steps}} pasos"
lesson.watch: Mirar
lesson.go-on: Seguir
lesson.finish: Terminar
lesson.hint: Pista
lesson.show-me: Muéstrame
lesson.restart: Reiniciar
lesson.side-near: Yo
lesson.side-far: Pip
lesson.draw: Empate
lesson.done: ¡Terminaste “{{.lesson}}”!
lesson.more-stars: Para ganar tres estrellas, acierta cada paso a la primera y sin pistas.
lesson.next: "Sigue: {{.lesson}}"
lesson.again: Repetir

progress.title: Tus estrellas y partidas
progress.games: Tus partidas
progress.no-games: Todavía no has jugado ninguna.
progress.older: Partidas anteriores
progress.all-done: ¡Terminaste tu curso!
progress.all-done-detail: ¿A cuántos de los cinco rivales puedes vencer?
progress.puzzles: Tus retos
progress.dailies:
  one: 1 terminado
  other: "{{.n}} terminados"
progress.guided: En la lección “{{.lesson}}”, {{.date}}

play.this: Jugar {{.game}}
play.opponent: ¿Con quién juegas?
play.about-1: Amable. Está aprendiendo, como tú.
play.about-2: Ve las capturas enseguida.
play.about-3: Adivina tu próxima jugada.
play.about-4: Lo planea todo. ¡Cuesta ganarle!
play.about-5: No falla nunca, si tiene tiempo para pensar.
play.about-friend: Por turnos, en este dispositivo.
play.game: ¿Qué juego?
play.first: ¿Quién empieza?
play.first-me: Yo
play.first-them: Mi rival
play.touch: "Regla del toque: sin números, sin pistas y sin deshacer"
play.coach: "Entrenador: avísame si voy a dejar escapar un triunfo o un empate"
play.coach-limits: No hay entrenador con la regla del toque, a distancia ni contra alguien de tu clase.
play.house: Reglas caseras
play.as-usual: Lo normal en este juego
play.seeds: Semillas por hoyo
play.relay: Relevo
play.relay-on: Recoger y seguir
play.relay-off: Parar en la última semilla
play.capture: Captura
play.capture-always: La tuya siempre, y las de enfrente
play.capture-both: La tuya y las de enfrente, si hay
play.capture-opposite: Solo las de enfrente
play.capture-none: Sin capturas
play.start: Empezar
play.lopsided: ¿Dejas empezar a {{.name}}?
play.lopsided-detail: Con relevos, {{.name}} puede ganar antes de que te toque.
play.let-start: Que empiece {{.name}}
play.leave: Salir por ahora
play.undo: Deshacer
play.resign: Rendirme
play.resign-not: No, sigo
play.resign-sure: Sí, me rindo
play.rematch: Jugar otra
play.look-back: Repasar
play.ready: ¡Ya puedes jugar con {{.name}}!
play.step-up: Jugar con {{.name}}
play.resume: Seguir con {{.name}}
play.summary: "{{.game}} con {{.name}}, {{.date}}"

rules.title: Cómo jugar {{.game}}
rules.others: Otros juegos
rules.set-up: Preparar
rules.set-up-text:
  one: Pon 1 {{.seed}} en cada {{.pit}} pequeño.
  other: Pon {{.n}} {{.seeds}} en cada {{.pit}} pequeño.
rules.sow: Sembrar
rules.sow-text: Recoge todas las {{.seeds}} de uno de tus {{.pits}}. Déjalas de una en una, siguiendo las flechas. Tu {{.store}} recibe una. Sáltate el otro {{.store}}.
rules.extra-turn: Turno extra
rules.extra-turn-text: Si tu última {{.seed}} cae en tu {{.store}}, juegas otra vez.
rules.relay: Relevo
rules.relay-text: Si tu última {{.seed}} cae sobre otras, en cualquier lado, recógelas todas y sigue sembrando. Paras al caer en un {{.pit}} vacío o en tu {{.store}}.
rules.capture-always: Captura
rules.capture-always-text: Si tu última {{.seed}} cae en un {{.pit}} vacío de tu lado, te la llevas, junto con las que haya enfrente.
rules.capture-both: Captura
rules.capture-both-text: Si tu última {{.seed}} cae en un {{.pit}} vacío de tu lado y hay {{.seeds}} enfrente, te llevas esas y la tuya.
rules.capture-opposite: Captura
rules.capture-opposite-text: Si tu última {{.seed}} cae en un {{.pit}} vacío de tu lado, te llevas las {{.seeds}} de enfrente. La tuya se queda.
rules.capture-none: Sin capturas
rules.capture-none-text: Si tu última {{.seed}} cae en un {{.pit}} vacío, termina tu turno. No se captura nada.
rules.end: El final
rules.end-text: Cuando una jugada deja vacía una de las filas, la partida termina. Quien aún tenga {{.seeds}} las barre hacia su {{.store}}. Gana el {{.store}} más lleno.
rules.touch: La regla del toque
rules.touch-text: Cuenta solo con los ojos. Si tocas un {{.pit}}, tienes que jugarlo. La regla viene del juego Canicas y puedes activarla en cualquier juego.
rules.readings: ¿En tu familia se juega de otra forma?
rules.reading@marble: Aquí te llevas tu última canica aunque el hoyo de enfrente esté vacío. Muchas familias no juegan así. Para jugar como ellas, en la regla casera “Captura” elige “La tuya y las de enfrente, si hay”.
rules.reading@bao: Aquí tu última bolita se queda en su vaso después de capturar. Para llevártela también, en la regla casera “Captura” elige “La tuya y las de enfrente, si hay”. Este es un juego sencillo de dos filas que se enseña con el nombre de Bao. El Bao la Kiswahili, que se juega con cuatro filas en Kenia y Tanzania, es otro juego, mucho más complejo.
rules.reading@kalah: Aquí no se captura nada si el hoyo de enfrente está vacío. Para llevarte tu última semilla de todos modos, en la regla casera “Captura” elige “La tuya siempre, y las de enfrente”.
rules.reading@avalanche: Hay quienes juegan con capturas. Elige un tipo en la regla casera “Captura”.
rules.reading: Cada familia lo juega a su manera.

problem.offline: Se cortó la conexión. Tu avance está guardado.
problem.overtaken: El tablero cambió. Míralo y vuelve a tocar si es tu turno.
problem.server: Tuvimos un problema. Tu avance está guardado.
problem.busy: Hay mucha gente jugando ahora. Tu avance está guardado.
problem.disk-full: El disco del servidor está lleno, así que eso no se guardó. Avisa a tu profe o a quien administre Mancala.
problem.not-found: No encontramos esa página.
problem.bad-request: No entendimos eso.
problem.too-large: Es demasiado para enviarlo de una vez.
problem.other-site: Eso vino de otro sitio web, así que no lo hicimos.
problem.empty-pit: Ese {{.pit}} está vacío. Elige uno que tenga {{.seeds}}.
problem.wrong-side: Elige un {{.pit}} del lado al que le toca jugar.
problem.game-over: Esta partida terminó.
problem.not-yours: Esta partida es de otra persona.
problem.no-undo: No hay jugadas que deshacer.
problem.no-hint: Ahora no hay pistas en esta partida.
problem.no-opponent: No tenemos ese rival.
problem.not-offered: Esa no es una de las opciones.
problem.wait:
  one: Demasiados intentos. Espera 1 segundo y prueba otra vez.
  other: Demasiados intentos. Espera {{.n}} segundos y prueba otra vez.
problem.device-full: En este dispositivo ya no caben más jugadores.
problem.bad-rules: No conocemos esas reglas.
problem.bad-position: Ese enlace no tiene una posición válida.
problem.bad-rules-help: Escribe el juego y sus reglas caseras, si hay, como en {{.example}}.
problem.bad-position-help: "Una posición son 14 números que suman 72 o menos, y a quién le toca. Ejemplo: {{.example}}."

who.guest: Visitante
who.switch: "{{.name}}. Cambiar de persona"
who.changed: Ahora está aquí {{.name}}. Esa página era de otra persona.
join.title: Entra a tu clase
join.lead: Escribe el código de tu clase o el de tu tarjeta. O escanea tu tarjeta con la cámara.
join.code: Código
join.go: Entrar
join.as-guest: Jugar sin una clase
join.other-code: Escribir otro código
join.who: ¿Quién eres? Toca tu animal.
join.nobody: Tu profe todavía no ha agregado nombres.
join.pictures: Toca tus tres dibujos.
join.not-me: No soy yo
join.start-again: Reiniciar
join.hello: ¡Hola, {{.name}}!
join.its-me: Soy yo
claim.title: ¿Esto es tuyo, {{.name}}?
claim.lead: Alguien jugó en este dispositivo sin iniciar sesión. Si fuiste tú, sumaremos esto a lo tuyo.
claim.lead-named: Alguien jugó en este dispositivo como {{.name}}. Si fuiste tú, sumaremos esto a lo tuyo.
claim.yes: Sí, es mío
claim.no: No, no es mío
picture.apple: Manzana
picture.ball: Pelota
picture.boat: Barco
picture.car: Auto
picture.fish: Pez
picture.flower: Flor
picture.house: Casa
picture.sun: Sol
picture.tree: Árbol
animal.bear: Oso
animal.cat: Gato
animal.rabbit: Conejo
animal.frog: Rana
animal.panda: Panda
animal.pig: Cerdito
animal.lion: León
animal.mouse: Ratón
animal.dog: Perro
animal.elephant: Elefante
animal.monkey: Mono
animal.penguin: Pingüino

profiles.title: ¿Quién juega?
profiles.add: Agregar a alguien
profiles.edit: Cambiar mi nombre o animal
profiles.name: Nombre o apodo
profiles.animal: Animal
profiles.save: Guardar
profiles.move: Llevar mis estrellas a otro dispositivo
profiles.move-detail: En el otro dispositivo, toca “Entrar a mi clase” y escribe este código. Sirve una vez y dura siete días.
profiles.get-code: Pedir código
profiles.have-code: Tengo un código
profiles.erase: Borrar este perfil
profiles.erase-detail: Esto borra para siempre las estrellas y partidas de {{.name}}, en todos los dispositivos.

refused.code: Ese código no funciona. Revísalo o pregúntale a tu profe.
refused.pictures: No son esos. Mira tu tarjeta y prueba otra vez.
refused.name: Escribe un nombre de hasta 80 caracteres.
