# Model-made, and not yet read by a native speaker.
language.model-made: Esta traducción la hizo un modelo de IA y puede tener errores.
school.translations: Traducciones
translations.about: Las traducciones incluidas las hizo un modelo de IA y ningún hablante nativo las ha leído. Tu escuela puede corregir cualquier frase.
translations.how: Descarga un idioma y edítalo en una hoja de cálculo. Pon el archivo en la carpeta que indica {{.flag}} y vuelve a iniciar el servidor.
translations.corrected: "Frases de la escuela: {{.count}}"
translations.untranslated: "Frases todavía en inglés: {{.count}}"
translations.notices: Correcciones por revisar
translations.row: "{{.file}}, fila {{.row}}"
translations.changed: El inglés ha cambiado desde que se hizo esta corrección. Se sigue mostrando.
translations.unfit: El inglés ha cambiado y esta corrección ya no encaja. No se muestra.
translations.gone: Ninguna frase tiene esta clave, así que la corrección no se muestra.
translations.was: Inglés del archivo
translations.now: Inglés actual
translations.correction: Frase de la escuela
