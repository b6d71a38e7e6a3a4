# Model-made, and not yet read by a native speaker.
tiny.title: Mini-partie
tiny.offer: Joue une mini-partie avec Pip
tiny.race:
  one: Fais la course ! Mets {{.n}} {{.seed}} dans ton {{.store}} avant Pip.
  other: Fais la course ! Mets {{.n}} {{.seeds}} dans ton {{.store}} avant Pip.
tiny.whole: Joue jusqu’au bout. Le {{.store}} le plus rempli gagne.
tiny.first.you: Tu y arrives en premier. Tu as gagné !
tiny.first.named: "{{.name}} y arrive en premier, et gagne."
