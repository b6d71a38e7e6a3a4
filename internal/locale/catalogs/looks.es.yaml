looks.title: Elige tu estilo
looks.detail: Las estrellas te dan canicas y tableros
looks.seeds: Canicas y bolitas
looks.board: Tableros
looks.needs:
  one: Necesita 1 estrella
  other: Necesita {{.n}} estrellas
looks.unlocked: "Ya tienes: {{.look}}"
problem.locked: Necesitas más estrellas para elegirlo.

look.glass: Cristal
look.stripes: Rayas
look.ladybirds: Mariquitas
look.faces: Sonrisas
look.beach-balls: Pelotas
look.gems: Gemas
look.wood: Madera
look.sea: Mar
look.meadow: Prado
look.berry: Fresa
look.night: Noche
look.gold: Oro
