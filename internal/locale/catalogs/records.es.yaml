# Model-made, and not yet read by a native speaker.
preview.columns: Encabezado y columnas
preview.columns-changed: "Cambiaste las columnas, así que leímos la lista de nuevo. Aún no se ha guardado nada: revísala y luego agrega a los estudiantes."
preview.chosen-twice: Dos filas apuntan al mismo estudiante. Omite una o agrégala como estudiante nuevo. Aún no se ha guardado nada.
preview.chosen-gone: Un estudiante que elegiste ya no está en tus clases. Revisa la lista de nuevo. Aún no se ha guardado nada.
preview.choice-for: Qué pasará con {{.name}}
preview.new: Agregar como estudiante nuevo
preview.skip: Omitir esta fila
preview.same-as: Es la misma persona que
preview.move-here: Traer de {{.class}}, con su trabajo
preview.left: Pasó a {{.class}}, como {{.name}}.
preview.elsewhere: En {{.class}} también está {{.name}}.
preview.unsure: ¿Es {{.name}}?
preview.unsure-count: "Por revisar: {{.count}}"
preview.left-count: "En otra clase: {{.count}}"
preview.move-all:
  one: 1 nombre nuevo está en otra de tus clases. Traer a ese estudiante con su trabajo, en vez de agregarlo de nuevo.
  other: "{{.n}} nombres nuevos están en tus otras clases. Traer a esos estudiantes con su trabajo, en vez de agregarlos de nuevo."
preview.add: Agregar a los nuevos

merge.title: Unir dos registros
merge.lead: Si la misma persona aparece dos veces en esta clase, une sus dos registros.
merge.other: El otro registro de {{.name}}
merge.compare: Comparar
merge.nobody: No hay nadie más en esta clase. Si el otro registro está en otra clase, tráelo primero.
merge.stays: Este nombre y esta tarjeta se quedan
merge.goes: Esta tarjeta deja de servir
merge.swap: Conservar el otro nombre y la otra tarjeta
merge.detail: Todas las respuestas, estrellas, partidas e insignias de {{.other}} pasan a {{.name}}. Cada prueba terminada conserva su puntuación. No se podrán volver a separar.
merge.confirm: Unir los registros
merge.gone: Ese registro ya no está en esta clase. Quizá ya se unió.

aliases.title: En las listas también figura como
aliases.forget: Olvidar estos nombres

done.merged: Los dos registros ya son uno.
done.voided: La tarjeta anterior ya no sirve, ni tampoco sus dibujos. Estos son los nuevos. Selecciona el código nuevo para imprimir la tarjeta.
