# Model-made, and not yet read by a native speaker.
hint.landing@oware: Sigue las flechas. Cuenta un hoyo por cada semilla.
hint.sow-skip@oware: Sigue las flechas y sáltate el hoyo que vaciaste.
hint.captured@oware: ¿Con la última quedan 2 o 3 en el lado de Pip? ¿Le sobra alguna a Pip?
hint.capture@oware: Busca una jugada que termine dejando 2 o 3 en el lado de Pip, sin vaciarlo.
hint.biggest-capture@oware: Prueba cada jugada que llega al lado de Pip. Cuenta su cadena hacia atrás.
hint.capture-after-lap: Busca un hoyo con semillas de sobra para dar la vuelta entera.
hint.target-house: Busca en el lado de Pip un hoyo con 1 o 2 semillas.
hint.threatened@oware: Mira tus hoyos con 1 o 2. ¿Dónde puede caer la última de Pip?
hint.threaten@oware: Prueba cada jugada con la mente. ¿Podrías luego dejar 2 o 3 en el lado de Pip?
hint.grow: Añade una semilla a tu hoyo enorme. ¿Dónde terminaría entonces?
hint.top-up: Busca el hoyo al que apunta Pip y añádele una semilla.
hint.spoil@oware: Busca el hoyo con el que Pip capturaría y añádele una semilla.
hint.majority: Mira cuántas te faltan. ¿Qué jugada captura tantas?
hint.feed: Cuenta desde cada hoyo tuyo. ¿Cuál dobla la esquina?
guide.feed: Pip no tiene semillas. Elige un hoyo que llegue a su lado.
guide.danger: ¡Cuidado! Pip apunta al hoyo que tiene el aro.

wrong.feed-short: Su última semilla se queda en tu lado, y a Pip no le llega ninguna.
wrong.feed-from-own: Elige un hoyo tuyo que tenga semillas.
wrong.majority@oware: Así te quedas con {{.n}}, que no es más de la mitad.
wrong.threaten@oware: Después de esa, no tienes ninguna captura preparada.
mistake.sows-into-store: En el Oware el almacén no cuenta. Siembra solo en los hoyos.
mistake.sows-emptied-house: Sáltate el hoyo que vaciaste. No recibe ninguna semilla.
mistake.captures-own-side: Esa termina en tu lado. Solo capturas en el lado de Pip.
mistake.captures-past-break: La cadena se rompe en la cruz. Tras sembrar, ese hoyo no tiene 2 ni 3.
mistake.takes-grand-slam: Es todo lo que tiene Pip. Un gran slam no captura nada.

work.captures-house: Con la última quedan {{.n}} en el lado de Pip.
work.captures-chain: "Ve hacia atrás desde la última: {{.terms}} = {{.n}}."
work.chain-breaks: El hoyo anterior tendrá {{.n}}, así que ahí paras.
work.row-ends: Antes está tu propio lado, así que ahí paras.
work.jumps-emptied: Te saltas el hoyo que vaciaste.
work.grand-slam: Se llevaría todas las semillas de Pip. Un gran slam no captura nada.
work.no-capture-own-side: La última cae en tu lado, así que no captura nada.
work.not-two-or-three: Con la última hay {{.n}}, no 2 ni 3, así que no captura nada.
why.own-store@oware: Tu almacén está al final de tu fila. Guarda lo que capturas.
why.other-store@oware: El almacén de Pip está al final de su fila. Guarda lo que Pip captura.
why.capture@oware: Con su última semilla quedan 2 o 3 en el lado de Pip.
why.threatened@oware: Pip puede dejar 2 o 3 ahí y capturarlas.
why.defend@oware: Después, Pip no puede capturar ninguna semilla tuya.
why.majority@oware: Con esa pasas de la mitad.
why.target-house: Con una semilla más, ahí quedan 2 o 3.
why.feed: Tiene semillas suficientes para llegar al lado de Pip.

skill.feed: Dar de comer
ask.feed: Pip no tiene semillas que jugar. Toca el hoyo que le da de comer.
solved.feed: Ahora Pip tiene con qué jugar.
solved.captured@oware: Solo doses y treses seguidos del lado de Pip, y nunca todo lo que tiene.
paper.feed: La fila de arriba está vacía. Rodea el hoyo que le da de comer.
paper.defend@oware: No dejes que tu rival de arriba capture semillas tuyas. Rodea el hoyo que jugarías.
paper.key-feeds: El hoyo con la marca le da de comer.
no-puzzles.feed: Solo en el Oware se da de comer, así que {{.game}} no tiene retos sobre eso.

belief.sows-into-store: Siembra en el almacén en el Oware
belief.sows-emptied-house: Siembra en el hoyo vaciado en el Oware
belief.captures-own-side: Captura en su propio lado en el Oware
belief.captures-past-break: Sigue capturando cuando se rompe la cadena del Oware
belief.takes-grand-slam: Captura con un gran slam en el Oware
belief.counts-start@oware: Cuenta el hoyo de salida
tip.sows-into-store: En otros juegos sí se siembra ahí. Tapa los dos almacenes y destápalos solo al capturar.
tip.sows-emptied-house: Pon un dedo en el hoyo vaciado y déjalo ahí hasta que caiga la última semilla.
tip.captures-own-side: "Haz dos preguntas sobre el último hoyo: “¿Es del rival? ¿Tiene 2 o 3?”."
tip.captures-past-break: Retrocede con un dedo desde la última y di cada número. Si no es 2 ni 3, di “alto”.
tip.takes-grand-slam: "Antes de capturar, pregunta: “¿Le quedará alguna para jugar?”. Si no, todo se queda."
tip.counts-start@oware: Tapa con la mano el hoyo que quedó vacío y di “uno” en el siguiente.
tip.clockwise@oware: "Traza primero la vuelta con el dedo: por mi fila hacia la derecha, y de vuelta por la suya."
