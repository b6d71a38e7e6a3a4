tiny.title: Minipartida
tiny.offer: Juega una minipartida con Pip
tiny.race:
  one: ¡Carrera con Pip! Lleva una {{.seed}} a tu {{.store}} antes que Pip.
  other: ¡Carrera con Pip! Lleva {{.n}} {{.seeds}} a tu {{.store}} antes que Pip.
tiny.whole: Juega hasta el final. Gana el {{.store}} más lleno.
tiny.first.you: ¡Llegaste antes y ganas!
tiny.first.named: "{{.name}} llegó antes y gana."
