# Model-made, and not yet read by a native speaker.
says.1.greets: Cui-cui ! On joue ?
says.1.captures: Oh, j’en ai pris !
says.1.is-captured: Cui ! Tu m’as eu !
says.1.wins: C’était rigolo ! Encore ?
says.1.loses: Bravo à toi !
says.1.draws: Pareil ! Cui-cui !

says.2.greets: Essaie de m’attraper !
says.2.captures: Hop ! À moi !
says.2.is-captured: Aïe, ma queue !
says.2.wins: Quelle course ! Encore ?
says.2.loses: Quelle ruse !
says.2.draws: Nez à nez !

says.3.greets: Hou ! Réfléchissons.
says.3.captures: Hou ! Je l’avais vu.
says.3.is-captured: Hou ! Tu as l’œil !
says.3.wins: On apprend en jouant.
says.3.loses: Quelle sagesse !
says.3.draws: Deux têtes bien faites !

says.4.greets: Rien ne presse.
says.4.captures: Lentement mais sûrement.
says.4.is-captured: Par ma carapace !
says.4.wins: Belle balade. Encore ?
says.4.loses: Tu arrives avant moi !
says.4.draws: Côte à côte.

says.5.greets: Grrr ! Courage !
says.5.captures: Pour mon trésor !
says.5.is-captured: Feu et fumée !
says.5.wins: Tu as eu du courage !
says.5.loses: Tu as battu un dragon !
says.5.draws: Tu vaux un dragon !

done-well.capture:
  one: Tu as capturé {{.n}} {{.seed}} !
  other: Tu as capturé {{.n}} {{.seeds}} d’un coup !
done-well.extra-turns:
  one: Tu as gagné {{.n}} tour en plus !
  other: Tu as gagné {{.n}} tours en plus !
done-well.store:
  one: Tu as récolté {{.n}} {{.seed}} !
  other: Tu as récolté {{.n}} {{.seeds}} !
done-well.playing: Tu as essayé, bravo !
