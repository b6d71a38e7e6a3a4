# Model-made, and not yet read by a native speaker.
problem.still-in-file: Eso ya no aparece en ninguna página, pero sigue en el archivo del servidor, que una copia de seguridad u otro programa está leyendo. Mancala lo eliminará del archivo en cuanto pueda. No hace falta repetirlo.
