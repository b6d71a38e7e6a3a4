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

game.short-oware: Oware fupi
game.short-oware-blurb: Mbegu mbili kila shimo. Oware yako ya kwanza.
play.not-in-oware: Haipo katika Oware
problem.not-in-oware: "Oware ina sheria mbili tu za nyumbani: mbegu kila shimo, na mwelekeo. Acha nyingine kama kawaida."
editor.refused@oware: Tumia namba kamili zenye jumla ya 72 au chini. Ghala lisiwe na zaidi ya nusu, na mwenye zamu awe na shimo linalochezeka.
analysis.forbidden@oware: Mwendo {{.number}} ni “{{.move}}”, lakini upande wa pili ni mtupu wakati huo, na {{.name}} lazima acheze shimo linalofika huko.
flaw.not-in-oware: Lengo hili halipatikani katika Oware.
box.oware: Je, mbegu zenu hazipandwi ghalani kamwe?
box.oware-detail: Mkila mbili na tatu, mchezo wenu ni Oware, unaoitwa pia awalé au warri
paper.board-oware: Ubao wa Oware
paper.my-store@oware: Nilizokula

rules.sow-text@oware: Chukua {{.seeds}} zote za {{.pit}} lako moja. Zidondoshe moja moja ukifuata mishale. Hakuna inayoingia ghalani. Kisha zamu yako imeisha.
rules.twos-and-threes: Kula
rules.twos-and-threes-text: Mbegu yako ya mwisho ikifanya 2 au 3 katika {{.pit}} la upande wa pili, ziweke katika {{.store}} lako.
rules.chain: Mnyororo
rules.chain-text: Ukishakula, angalia {{.pit}} la nyuma. Likiwa na 2 au 3, zichukue pia, kisha angalia nyuma tena. Simama penye idadi nyingine, au mwisho wa mstari huo.
rules.lap: Mzunguko mzima
rules.lap-text: Ukiwa na {{.seeds}} 12 au zaidi unazunguka ubao wote. Ruka {{.pit}} zilikotoka. Linabaki tupu.
rules.feed: Lisha
rules.feed-text: Upande wa pili ukiwa mtupu, lazima ucheze {{.pit}} ambalo {{.seeds}} zake zinafika huko.
rules.grand-slam: Fagio
rules.grand-slam-text: Unaweza kucheza mwendo ambao ungekula {{.seeds}} zote za upande wa pili. Lakini hauli chochote.
rules.end-text@oware: Mchezo huisha {{.store}} likiwa na zaidi ya nusu ya {{.seeds}} zote, upande mtupu usipoweza kulishwa, au ubao uleule ukijirudia. Kila mmoja huchukua za upande wake. Ghala lenye nyingi hushinda.

oware.readings: Je, kilabu chenu hucheza tofauti?
oware.readings-text: Hizi ni sheria za Abapa, zinazotumiwa katika mashindano. Vilabu hutofautiana katika mambo mawili. Hivi ndivyo tunavyocheza.
oware.reading-grand-slam: Je, mwendo ukitaka kula upande mzima?
oware.reading-grand-slam-text: "Tunaruhusu mwendo huo, lakini hauli chochote: {{.seeds}} zinabaki zilipoangukia. Vilabu vingine huukataza, na vingine huuacha ule."
oware.reading-cycle: Je, {{.seeds}} za mwisho zikizunguka bila kikomo?
oware.reading-cycle-text: Tunamaliza mchezo mara ya kwanza ubao unapojirudia kwa zamu ya mchezaji yuleyule. Kila mmoja huchukua za upande wake. Ubao huu hurudi baada ya miendo {{.n}}. Kilabuni, mara nyingi wachezaji hukubaliana tu kuacha.
oware.watch: Tazama kwenye ubao huru
oware.where: Unakochezwa
oware.where-text: "Oware ni jina la mchezo huu kwa Waakani wa Ghana. Huchezwa kote Afrika Magharibi: Côte d’Ivoire huitwa awalé, na Cape Verde ouril. Waafrika waliofanywa watumwa waliupeleka Karibi, ambako Antigua na Barbados huuita warri. Ulaya pia ina vilabu na mashindano. Mbao nyingi huchongwa vipande viwili vinavyofungika, na mara nyingi mbegu ni komwe za kijivu."

rules.set-up-text@oware:
  one: Weka {{.seed}} 1 katika kila {{.pit}}.
  other: Weka {{.seeds}} {{.n}} katika kila {{.pit}}.
