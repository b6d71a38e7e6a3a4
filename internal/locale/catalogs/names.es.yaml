# Model-made, and not yet read by a native speaker.
roster.doubt-capitals: Tomamos las palabras en mayúsculas como apellidos y pusimos cada nombre delante.
