# Model-made, and not yet read by a native speaker.
# A house is a “shimo”: the messages that all games share agree with that noun's class, and in Bao a “nyumba” is one special pit.

word.pit@oware: shimo
word.pits@oware: mashimo
game.name@oware: Oware
game.blurb@oware: Kula mbili na tatu. Mchezo wa vilabu.

move.feed.you: Upande wa pili ni mtupu, basi unaulisha.
move.feed.named: Upande wa pili ni mtupu, basi {{.name}} anaulisha.
move.skip-emptied: Mzunguko mzima! Ruka {{.pit}} zilikotoka {{.seeds}}.
move.chain: Mnyororo wa {{.pits}} {{.n}}!
move.grand-slam: Fagio! Hiyo ingekula upande mzima, basi haili chochote.
move.majority.you: Una zaidi ya nusu ya {{.seeds}} zote, basi mchezo umeisha.
move.majority.named: "{{.name}} ana zaidi ya nusu ya {{.seeds}} zote, basi mchezo umeisha."
move.cannot-feed.you: Huwezi kulisha upande mtupu, basi mchezo umeisha.
move.cannot-feed.named: "{{.name}} hawezi kulisha upande mtupu, basi mchezo umeisha."
move.repetition: Ubao uleule umejirudia, basi mchezo umeisha.
move.sweep.you@oware:
  one: Unachukua {{.seed}} 1 ya upande wako.
  other: Unachukua {{.seeds}} {{.n}} za upande wako.
move.sweep.named@oware:
  one: "{{.name}} anachukua {{.seed}} 1 ya upande wake."
  other: "{{.name}} anachukua {{.seeds}} {{.n}} za upande wake."

moment.feed: Lisha!
moment.jump: Ruka!
moment.chain: Mnyororo!
moment.grand-slam: Fagio!
moment.majority: Zaidi ya nusu!
moment.cannot-feed: Hazifiki!
moment.repetition: Umejirudia!

mark.barred: "{{.cell}}, halichezeki: hazifiki upande mtupu"
problem.must-feed: Upande wa pili ni mtupu, lazima uulishe. Chagua shimo ambalo mbegu zake zinafika huko.
