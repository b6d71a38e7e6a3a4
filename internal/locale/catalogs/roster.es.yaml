# Model-made, and not yet read by a native speaker.
roster.too-large: El archivo es demasiado grande. La lista puede ocupar hasta 5 MB, o 50 MB al descomprimir un libro de Excel.
roster.too-many: Son demasiados estudiantes. Una clase admite hasta 500, así que divide la lista en varias.
roster.unreadable: No podemos leer ese archivo sin alterar los nombres. En tu hoja de cálculo, guárdalo como “CSV UTF-8” o como libro de Excel (.xlsx) sin contraseña, o pega los nombres.
roster.web-page: Ese archivo es una página web o un documento, aunque su nombre termine en .xls. Ábrelo en tu hoja de cálculo y guárdalo como “CSV UTF-8” o como libro de Excel (.xlsx), o pega los nombres.
roster.empty: No encontramos nombres en esa lista.

roster.doubt-names: No sabemos qué columna tiene los nombres. Ponle el encabezado “Nombre” o elígela en la vista previa.
roster.doubt-order: La lista no tiene encabezado, así que leímos primero el nombre y luego el apellido. Revisa que esté bien.
roster.doubt-last-first: Según el encabezado, los apellidos van primero, pero ninguna coma indica dónde terminan. Dejamos cada nombre como está escrito.
roster.doubt-header: No sabemos con certeza qué fila es el encabezado. Revisa que no falte nadie al principio de la lista.
roster.doubt-columns: Ningún encabezado indica dónde están los nombres, así que nos guiamos por el contenido. Revisa que estén completos y en orden.
roster.doubt-last-names: No encontramos apellidos, pero quizá estén en la columna de al lado. Si es así, elígela en la vista previa.
roster.doubt-half-names: La columna de apellidos está vacía, así que solo leímos los nombres.
roster.doubt-status: Algunos estudiantes tienen un estado que no conocemos, así que los conservamos. Omite a quienes ya no estén.
roster.doubt-rounded-ids: Una hoja de cálculo redondeó algunos ID escolares, como 2.027E+11, así que los omitimos. Para conservarlos, da formato de texto a esa columna y exporta la lista de nuevo.
roster.doubt-ids: Dos estudiantes tienen el mismo ID escolar. Solo lo conservamos para quien aparece primero.

roster.skip-title: Un título sobre la lista
roster.skip-header: Encabezado repetido
roster.skip-no-name: Sin nombre
roster.skip-not-pupil: Fila de calificaciones, no de estudiante
roster.skip-adult: Figura como personal o familiar
roster.skip-gone: Figura como baja
roster.skip-repeat: Mismo estudiante e ID escolar que en una fila anterior
roster.skip-long: Nombre o ID de más de 80 caracteres
roster.skipped-row: "Fila {{.line}} omitida: {{.text}} ({{.reason}})"

roster.hidden:
  one: Omitimos 1 fila oculta o filtrada en el libro.
  other: Omitimos {{.n}} filas ocultas o filtradas en el libro.
roster.sheet: Leímos la hoja “{{.sheet}}”.
roster.column: Columna {{.number}}
roster.column-headed: "Columna {{.number}}: {{.heading}}"
roster.header: Encabezado
roster.no-header: Sin encabezado
roster.row: "Fila {{.line}}: {{.text}}"
roster.no-column: Ninguna
roster.first: Nombre, o nombre completo
roster.last: Apellido
roster.second-last: Segundo apellido
roster.id: ID escolar
