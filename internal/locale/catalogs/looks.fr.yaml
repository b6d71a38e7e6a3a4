# Model-made, and not yet read by a native speaker.
looks.title: Choisis ton décor
looks.detail: Les étoiles débloquent des billes et des plateaux
looks.seeds: Billes et perles
looks.board: Plateaux
looks.needs:
  one: Il faut {{.n}} étoile
  other: Il faut {{.n}} étoiles
looks.unlocked: "Débloqué : {{.look}}"
problem.locked: Il te faut plus d’étoiles pour ce décor.

look.glass: Verre
look.stripes: Rayures
look.ladybirds: Coccinelles
look.faces: Sourires
look.beach-balls: Ballons
look.gems: Joyaux
look.wood: Bois
look.sea: Mer
look.meadow: Prairie
look.berry: Framboise
look.night: Nuit
look.gold: Or
