box.title: Nina seti nyumbani
box.detail: Pata sheria za sanduku lako
home.board-detail: Panga hali yoyote, ujaribu michezo
box.lead: Karatasi ya sanduku lako inasemaje? Pale isiposema, tunatumia mchezo unaojulikana ulio karibu zaidi.
box.silent: Haisemi
box.find: Tafuta sheria zangu
box.clash: Hatuna mchezo unaolingana na majibu yako yote kuhusu kula. Badilisha moja liwe “Haisemi”.

box.seeds: Kila shimo dogo huanza na mbegu ngapi?
box.clockwise: Mbegu huzunguka kuelekea upande gani?
box.clockwise-off: Kinyume cha saa, kama pichani
box.clockwise-on: Kama saa, ghala langu likiwa kushoto
box.relay: Mbegu yako ya mwisho inaangukia mbegu nyingine. Kisha?
box.relay-off: Zamu yangu imeisha
box.relay-on: Nazichukua zote na kuendelea
box.capture: Inaangukia shimo tupu upande wako, na mkabala kuna mbegu. Unakula nini?
box.capture-both: Za mkabala, na mbegu yangu
box.capture-opposite: Za mkabala tu
box.capture-none: Sili kitu
box.empty: Na ikiwa shimo la mkabala ni tupu pia?
box.empty-stays: Mbegu yangu inabaki hapo
box.empty-won: Mbegu yangu inaenda ghalani mwangu
box.again: Je, unacheza tena baada ya kula?
box.again-store: Hapana
box.again-capture: Ndiyo
box.sweep: Upande mmoja ni mtupu. Nani anapata mbegu za upande mwingine?
box.sweep-owner: Mwenye upande huo
box.sweep-out: Aliyeishiwa
box.sweep-none: Hakuna

rules.share: Kiungo cha sheria hizi
dispute.empty: Je, ikiwa {{.pit}} la mkabala ni tupu?
dispute.leftovers: Nani huchukua zilizobaki?
dispute.lap: Nini hutokea ukizunguka mzunguko mzima?
dispute.again: Je, kula huleta zamu nyingine?
dispute.house-rule: "Sheria ya nyumbani “{{.rule}}” hubadilisha hili:"
dispute.house-rule-lap: "Mzunguko hauna sheria yake ya nyumbani. Sheria ya nyumbani “{{.rule}}” hubadilisha unachokula:"
dispute.try: Cheza hivi kwenye ubao huru
finding.lap: Unaruka {{.store}} la mwenzako, na {{.seed}} yako ya mwisho inaangukia {{.pit}} uliloanzia.
finding.wins-both: Unakula {{.seed}} yako ya mwisho na {{.n}} za mkabala.
finding.wins-across: Unakula {{.n}} za mkabala, na {{.seed}} yako ya mwisho inabaki.
finding.wins-own: Unakula {{.seed}} yako ya mwisho, ingawa mkabala hakuna kitu.
finding.wins-nothing: Huli kitu, na {{.seed}} yako ya mwisho inabaki.
finding.turn-over: Zamu yako imeisha.
finding.go-again: Unacheza tena.
finding.left-to-other: Unaishiwa, na mwenzako anachukua {{.seeds}} {{.n}} zilizobaki.
finding.left-to-you: Unaishiwa, kwa hiyo unachukua {{.seeds}} {{.n}} zilizobaki.
finding.left-to-nobody: Unaishiwa, na hakuna anayechukua {{.seeds}} {{.n}} zilizobaki.
finding.score: Unamaliza na {{.own}}, naye ana {{.other}}.
