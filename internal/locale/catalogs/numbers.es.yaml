# Number puzzles, their slips, and the number checks.
skill.at-a-glance: Cuántas de un vistazo
skill.one-more-one-fewer: Una más, una menos
skill.reach-the-store: Cuántas faltan para llegar
skill.add-a-capture: Sumar una captura
skill.compare-stores: Comparar puntos
skill.missing-part: La parte que falta
skill.laps: Vueltas y restos
set.number-check: Prueba de números
set.number-check-older: Prueba de números con vueltas
task.number-check: Primera prueba de números
task.number-check-again: Otra prueba de números
task.number-check-older: Primera prueba de números con vueltas
task.number-check-older-again: Otra prueba de números con vueltas
number.title: Números
number.puzzles: Retos de números
number.check-detail: Unas pocas preguntas. Sin prisa.
number.check-done: ¡Terminaste la prueba de números!
number.check-on: "{{.check}}, {{.date}}"
number.check-before: Primera prueba de números
number.check-after: Última prueba de números
number.check-most: "Prueba de números: total posible"
number.untried: La correspondencia con los estándares Common Core es nuestra. Estos retos y pruebas solo se han probado con alumnos simulados, nunca con alumnos reales.
number.for-adults: Para docentes y familias

number.hole-glowing: "{{.pit}} que brilla"
number.hole-marked: "{{.pit}} marcado"
number.ask.how-many: ¿Cuántas {{.seeds}} hay en el {{.hole}}?
number.ask.one-more: El {{.hole}} tiene {{.before}}. Cae una más. ¿Cuántas hay ahora?
number.ask.one-fewer: Tomas {{.before}} y sueltas una. ¿Cuántas te quedan en la mano?
number.ask.more-to-store: El {{.hole}} tiene {{.has}}. ¿Cuántas faltan para llegar a tu {{.store}}?
number.ask.round-to-store: El {{.hole}} tiene {{.has}}. ¿Cuántas faltan para dar la vuelta y acabar en tu {{.store}}?
number.ask.store-after-capture: Tienes {{.had}}. El {{.hole}} captura {{.captured}} más. ¿Cuántas tendrás?
number.ask.you-lead: Tú tienes {{.larger}} y Pip tiene {{.smaller}}. ¿Cuántas más tienes tú?
number.ask.pip-leads: Pip tiene {{.larger}} y tú tienes {{.smaller}}. ¿Cuántas más tiene Pip?
number.ask.hidden-part: En dos {{.pits}} hay {{.whole}} en total. Uno tiene {{.seen}}. ¿Cuántas están tapadas?
number.ask.whole-laps: Siembras {{.has}}. Una vuelta usa {{.lap}}. ¿Cuántas vueltas completas das?
number.ask.left-over: Siembras {{.has}}. Una vuelta usa {{.lap}}. ¿Cuántas sobran tras la última vuelta completa?

number.work.parts: "{{.first}} y {{.second}} son {{.whole}}."
number.work.one-more: Uno más que {{.before}} es {{.after}}.
number.work.one-fewer: Uno menos que {{.before}} es {{.after}}.
number.work.to-store: Hacen falta {{.stops}}. Eso es {{.more}} más que {{.has}}.
number.work.difference: "{{.larger}} es {{.gap}} más que {{.smaller}}."
number.work.laps: "{{.has}} ÷ {{.lap}} da {{.laps}}, con resto {{.left}}."

number.hint.how-many: Mira los dos grupos de puntos. Una fila llena son cinco.
number.hint.one-more: ¿Qué número va justo después del {{.n}}?
number.hint.one-fewer: ¿Qué número va justo antes del {{.n}}?
number.hint.count-on: Empieza en {{.n}} y sigue contando.
number.hint.hops: Empieza en el {{.n}} de la recta y cuenta los saltos.
number.hint.fill: ¿Cuántos puntos faltan para tener {{.n}}?
number.hint.laps: Quita {{.n}} por cada vuelta, todas las veces que puedas.
number.hint.look: Cuenta con el dibujo.

slip.one-too-few: A {{.answer}} solo le falta uno. Cuenta otra vez, despacio.
slip.one-too-many: A {{.answer}} solo le sobra uno. Cuenta cada uno una vez.
slip.counts-spaces: "{{.answer}} es el número de casillas vacías. Cuenta los puntos."
slip.one-group: "{{.answer}} es un solo grupo de puntos. Cuenta los dos."
slip.no-change: "{{.answer}} es lo que había al principio."
slip.goes-down: "{{.answer}} es uno menos. Uno más da un número mayor."
slip.goes-up: "{{.answer}} es uno más. Uno menos da un número menor."
slip.all-the-stops: "{{.answer}} es lo que hace falta en total. Ya tienes una parte."
slip.already-there: "{{.answer}} es lo que tiene ahora. Cuenta los saltos que faltan."
slip.counts-both-ends: A {{.answer}} le sobra uno. Cuenta los saltos, no el punto de salida.
slip.counts-on-short: A {{.answer}} le falta uno. Sigue contando desde el número siguiente.
slip.capture-only: "{{.answer}} es solo la captura. Suma lo que tenías."
slip.store-only: "{{.answer}} es lo que tenías. Suma la captura."
slip.drops-the-ten: A {{.answer}} le falta la decena completa.
slip.one-store: "{{.answer}} es lo que tiene un jugador. Cuenta los saltos entre los dos."
slip.adds-stores: "{{.answer}} es la suma de los dos. Cuenta los saltos entre ellos."
slip.gives-whole: "{{.answer}} es el total. Solo una parte está tapada."
slip.gives-seen-part: "{{.answer}} es la parte que no está tapada."
slip.adds-whole-and-part: "{{.answer}} es más que el total. La parte tapada es menor."
slip.counts-part-lap: No alcanzan para terminar la vuelta {{.answer}}.
slip.gives-left-over: "{{.answer}} es lo que sobra. Cuenta las vueltas."
slip.stops-a-lap-early: Después de {{.answer}}, alcanzan para otra vuelta.
slip.gives-laps: "{{.answer}} es el número de vueltas. Cuenta lo que sobra."
slip.lap-too-short: Solo quedaría {{.answer}} si cada vuelta usara una menos.
slip.to-next-lap: Con {{.answer}} más terminarías otra vuelta. Cuenta lo que sobra.
slip.lap-left-in: Con {{.answer}} alcanza para otra vuelta.

number.key: "Respuesta: {{.answer}}. {{.working}}"
number.slip: "Coincide con un desliz numérico: {{.slip}}."
slip-name.one-too-few: uno de menos
slip-name.one-too-many: uno de más
slip-name.counts-spaces: cuenta las casillas vacías
slip-name.one-group: cuenta uno de los dos grupos
slip-name.no-change: repite el número inicial
slip-name.goes-down: da uno menos en vez de uno más
slip-name.goes-up: da uno más en vez de uno menos
slip-name.all-the-stops: da la distancia entera
slip-name.already-there: da el número que ya hay
slip-name.counts-both-ends: cuenta el número inicial como un salto
slip-name.counts-on-short: repite el número inicial al seguir contando
slip-name.capture-only: da solo el número añadido
slip-name.store-only: da solo el primer número
slip-name.drops-the-ten: olvida la decena
slip-name.one-store: da una puntuación en vez de la diferencia
slip-name.adds-stores: suma para hallar la diferencia
slip-name.gives-whole: da el total en vez de la parte
slip-name.gives-seen-part: repite la parte conocida
slip-name.adds-whole-and-part: suma la parte al total
slip-name.counts-part-lap: redondea el cociente hacia arriba
slip-name.gives-left-over: da el resto en vez del cociente
slip-name.stops-a-lap-early: deja de dividir una vuelta antes
slip-name.gives-laps: da el cociente en vez del resto
slip-name.lap-too-short: resta uno de menos en cada vuelta
slip-name.to-next-lap: cuenta hasta el siguiente múltiplo
slip-name.lap-left-in: deja un resto mayor que el divisor

# What a screen reader is told in place of the pictures.
mark.unnumbered: "{{.cell}}, sin número"
mark.covered: "{{.cell}}, tapado"
number.own-pit: Tu {{.pit}} {{.number}}
number.own-store: Tu {{.store}}
number.say.plus: más
number.say.minus: menos
number.say.times: por
number.say.equals: es igual a
number.say.asked: cuánto
number.say.withheld: algo
number.say.sentence: "Operación: {{.terms}}."
number.say.full-row: una fila llena
number.say.dot: punto
number.say.rows: "Marco de diez, en filas de cinco: {{.rows}}."
number.say.added: "Marco de diez: {{.filled}} y {{.added}} más."
number.say.removed: "Marco de diez: {{.filled}}, con uno tachado."
number.say.missing: "Marco de diez: {{.filled}}, y huecos hasta {{.whole}}."
number.say.line: Recta numérica de {{.from}} a {{.to}}.
number.say.line-to-store: Recta numérica de {{.from}} a tu {{.store}}.
number.say.laps: Recta numérica de 0 a {{.to}}, en vueltas de {{.lap}}.
number.say.counting: "Contando: {{.numbers}}."

maths.K.CC.B.5: Decir cuántos hay (K.CC.B.5)
maths.K.NBT.A.1: Una decena y unidades (K.NBT.A.1)
maths.K.OA.A.2: Sumar hasta 10 (K.OA.A.2)
maths.1.OA.A.1: Problemas de comparación hasta 20 (1.OA.A.1)
maths.1.OA.B.4: La resta como sumando desconocido (1.OA.B.4)
maths.1.OA.C.6: Sumar hasta 20 (1.OA.C.6)
maths.1.OA.D.8: La incógnita de una igualdad (1.OA.D.8)
maths.4.OA.A.3: Interpretar el resto (4.OA.A.3)
maths.4.NBT.B.6: Cocientes y restos (4.NBT.B.6, pero dividiendo entre 13)
