analysis.moves: Jugadas
analysis.start: Inicio
analysis.end: Final
analysis.best-line: Mejor línea
analysis.play-on: Jugar
analysis.more: Más
analysis.paste: Pegar partida
analysis.turn-round: Girar tablero
analysis.link: Enlace de este tablero
analysis.copy: Copiar enlace
analysis.copied: Copiado
analysis.proving: Con “?”, el número es aproximado. Sigo calculando.
analysis.check-again: Volver a mirar
analysis.line: Nadie se equivocó desde la jugada {{.number}}.
analysis.line-guess: Creo que esa es la mejor línea desde la jugada {{.number}}.
analysis.full: La lista de jugadas está llena. Usa Editar para seguir desde este tablero.

analysis.paste-title: Jugadas y reglas
analysis.how: Cada jugada es un {{.pit}} de quien mueve, del 1 al 6; el 6 está junto a su {{.store}}. Escribe «41», «4, 1» o «1. 4 2. 1». Hasta {{.most}} jugadas.
analysis.from-set-up: Empezar desde este tablero
analysis.open: Abrir en el tablero
analysis.refused: Estas jugadas no se pueden hacer.
analysis.too-long: Es demasiado largo. Una partida puede tener hasta {{.moves}} jugadas, en {{.characters}} caracteres.
analysis.not-a-pit: La jugada {{.number}} es “{{.move}}”. Una jugada es una cifra del 1 al 6.
analysis.empty-pit: La jugada {{.number}} es “{{.move}}”, pero ese {{.pit}} de {{.name}} está vacío en ese momento. Revisa las jugadas y las reglas.
analysis.forbidden: La jugada {{.number}} es “{{.move}}”, pero estas reglas no dejan que {{.name}} la haga en ese momento.
analysis.after-end: La jugada {{.number}} es “{{.move}}”, pero la partida ya terminó. Revisa las jugadas y las reglas.
analysis.good-moves: Abrir las jugadas anteriores

review.proving: Sigo calculando.
play.set-up: Desde un tablero preparado
play.set-up-counts: Una partida desde este tablero no da insignias ni cuenta entre tus victorias.
