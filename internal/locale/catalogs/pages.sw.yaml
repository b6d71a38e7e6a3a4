# Model-made, and not yet read by a native speaker.
site.name: Mancala
site.title: "{{.page}} · Mancala"
language.name: Kiswahili
format.date: "{{.day}} {{.month}} {{.year}}"
month.1: Jan
month.2: Feb
month.3: Mac
month.4: Apr
month.5: Mei
month.6: Jun
month.7: Jul
month.8: Ago
month.9: Sep
month.10: Okt
month.11: Nov
month.12: Des

nav.main: Menyu kuu
nav.home: Mwanzo
nav.learn: Jifunze
nav.play: Cheza
nav.progress: Nyota
nav.rules: Sheria
nav.language: Lugha

action.next: Mbele
action.done: Tayari
action.close: Funga
action.retry: Jaribu tena
action.go-back: Rudi
action.skip: Ruka
action.speak: Nisomee
action.auto-speech: Nisomee kila mara
action.read-board: Soma ubao wote
action.mute: Zima sauti
action.tools: Zana
action.replay-short: Rudia
action.replay: Rudia mwendo uliopita
action.step-back: Hatua moja nyuma
action.step-forward: Hatua moja mbele
speech.none: Kifaa hiki hakina sauti ya lugha hii, kwa hiyo hakiwezi kukusomea.
speed.slow: "Kasi: polepole"
speed.normal: "Kasi: kawaida"
speed.fast: "Kasi: haraka"

home.title: Jifunze mancala
home.welcome: Karibu!
home.lead: Chagua mchezo. Tutakufundisha hatua kwa hatua.
home.join: Jiunge na darasa
home.join-detail: Kwa msimbo wa darasa au kadi yako
home.my-class: Rudi darasani
home.my-class-detail: Tafuta jina lako uingie
home.teach: Kwa walimu
home.teach-detail: Unda darasa, uone nani amekwama
home.assigned: Kutoka kwa mwalimu
home.due: Mwisho ni {{.date}}
home.learn: Jifunze
home.play: Cheza mchezo
home.play-detail: Na kompyuta, au na rafiki aliye nawe

board.label: Ubao
board.keys: Tumia vitufe vya mishale kuzunguka ubao. Vitufe 1 hadi 6 huchagua {{.pit}}, na B husoma ubao wote.
board.title: Ubao huru
board.reset: Ubao mpya
mark.point: "{{.cell}}, limeonyeshwa"
mark.ring: "{{.cell}}, lina duara"
mark.glow: "{{.cell}}, linang’aa"
mark.cross: "{{.cell}}, lina mkasi"
mark.count: "{{.cell}}, limehesabiwa {{.number}}"

stars.of-three:
  one: Nyota 1 kati ya 3
  other: Nyota {{.n}} kati ya 3
unit.basics: "{{.game}}"
unit.strategy: "{{.game}}: kucheza vizuri"
unit.bridge: Kutoka mchezo mmoja hadi mwingine
lesson.map: Masomo yote
lesson.steps: Hatua
lesson.step: Hatua ya {{.number}}
lesson.step-solved: Hatua ya {{.number}}, tayari
lesson.part-done: Hatua {{.solved}} kati ya {{.steps}}
lesson.watch: Tazama
lesson.go-on: Endelea
lesson.finish: Maliza
lesson.hint: Dokezo
lesson.show-me: Nionyeshe
lesson.restart: Anza upya
lesson.side-near: Mimi
lesson.side-far: Pip
lesson.draw: Sare
lesson.done: Umemaliza “{{.lesson}}”!
lesson.more-stars: Ili upate nyota tatu, patia kila hatua mara ya kwanza, bila dokezo.
lesson.next: "Lijalo: {{.lesson}}"
lesson.again: Rudia

progress.title: Nyota na michezo yako
progress.games: Michezo yako
progress.no-games: Bado hujacheza mchezo wowote.
progress.older: Michezo ya awali
progress.all-done: Umemaliza kozi yako!
progress.all-done-detail: Utawashinda wangapi kati ya wachezaji watano?
progress.puzzles: Mafumbo yako
progress.dailies:
  one: Umemaliza 1
  other: Umemaliza {{.n}}
progress.guided: Katika somo “{{.lesson}}”, {{.date}}

play.this: Cheza {{.game}}
play.opponent: Utacheza na nani?
play.about-1: Mpole. Anajifunza kama wewe.
play.about-2: Huona haraka pa kula.
play.about-3: Hutabiri mwendo wako ujao.
play.about-4: Huona mbali. Ni vigumu kumshinda!
play.about-5: Hakosei, akipata muda wa kutosha kufikiri.
play.about-friend: Chezeni kwa zamu kwenye kifaa hiki.
play.game: Mchezo upi?
play.first: Nani aanze?
play.first-me: Mimi
play.first-them: Mwenzangu
play.touch: "Sheria ya kugusa: bila namba, madokezo wala kutengua"
play.coach: "Kocha: nionye kabla sijapoteza ushindi au sare"
play.coach-limits: Hakuna kocha ukitumia sheria ya kugusa, au ukicheza na rafiki wa mbali au wa darasani.
play.house: Sheria za nyumbani
play.as-usual: Kama kawaida ya mchezo huu
play.seeds: Mbegu kila shimo
play.relay: Mwendelezo
play.relay-on: Chukua uendelee kupanda
play.relay-off: Ishia mbegu ya mwisho
play.capture: Kula
play.capture-always: Zote, hata kama mkabala hakuna
play.capture-both: Zote, ikiwa mkabala zipo
play.capture-opposite: Zilizo mkabala tu
play.capture-none: Hakuna kula
play.start: Anza
play.lopsided: Umwache {{.name}} aanze?
play.lopsided-detail: Kwa miendelezo, {{.name}} anaweza kushinda kabla hujapata zamu.
play.let-start: Acha {{.name}} aanze
play.leave: Ondoka kwa sasa
play.undo: Tengua
play.resign: Jitoe
play.resign-not: Naendelea
play.resign-sure: Ndiyo, najitoa
play.rematch: Cheza tena
play.look-back: Pitia
play.ready: Uko tayari kucheza na {{.name}}!
play.step-up: Cheza na {{.name}}
play.resume: Endelea na {{.name}}
play.summary: "{{.game}} na {{.name}}, {{.date}}"

rules.title: Jinsi ya kucheza {{.game}}
rules.others: Michezo mingine
rules.set-up: Kupanga
rules.set-up-text:
  one: Weka {{.seed}} 1 katika kila {{.pit}} dogo.
  other: Weka {{.seeds}} {{.n}} katika kila {{.pit}} dogo.
rules.sow: Kupanda
rules.sow-text: Chukua {{.seeds}} zote za {{.pit}} lako moja. Ziweke moja moja, ukifuata mishale. Weka moja kwenye {{.store}} lako pia. Ruka {{.store}} la mwenzako.
rules.sow-text@marble: Chukua gololi zote za shimo lako moja. Ziweke moja moja, ukifuata mishale. Weka moja kwenye shimo lako kubwa pia. Ruka shimo kubwa la mwenzako.
rules.extra-turn: Zamu ya ziada
rules.extra-turn-text: Ikiwa {{.seed}} yako ya mwisho itaangukia {{.store}} lako, unacheza tena.
rules.extra-turn-text@marble: Ikiwa gololi yako ya mwisho itaangukia shimo lako kubwa, unacheza tena.
rules.relay: Mwendelezo
rules.relay-text: Ikiwa {{.seed}} yako ya mwisho itaangukia {{.seeds}} nyingine, upande wowote, zichukue zote uendelee kupanda. Acha ukiishia kwenye {{.pit}} tupu au {{.store}} lako.
rules.relay-text@marble: Ikiwa gololi yako ya mwisho itaangukia gololi nyingine, upande wowote, zichukue zote uendelee kupanda. Acha ukiishia kwenye shimo tupu au shimo lako kubwa.
rules.capture-always: Kula
rules.capture-always-text: Ikiwa {{.seed}} yako ya mwisho itaangukia {{.pit}} tupu upande wako, unaipata pamoja na {{.seeds}} zozote zilizo mkabala.
rules.capture-both: Kula
rules.capture-both-text: Ikiwa {{.seed}} yako ya mwisho itaangukia {{.pit}} tupu upande wako na kuna {{.seeds}} mkabala, unazipata pamoja na {{.seed}} yako.
rules.capture-opposite: Kula
rules.capture-opposite-text: Ikiwa {{.seed}} yako ya mwisho itaangukia {{.pit}} tupu upande wako, unapata {{.seeds}} zilizo mkabala. Ile yako inabaki hapo.
rules.capture-none: Hakuna kula
rules.capture-none-text: Ikiwa {{.seed}} yako ya mwisho itaangukia {{.pit}} tupu, zamu yako inaisha. Hakuna kinacholiwa.
rules.end: Mwisho
rules.end-text: Mwendo ukiacha safu yoyote tupu, mchezo unaisha. Aliyebaki na {{.seeds}} anazizoa na kuziweka kwenye {{.store}} lake. Mwenye nyingi zaidi ndiye mshindi.
rules.end-text@marble: Mwendo ukiacha safu yoyote tupu, mchezo unaisha. Aliyebaki na gololi anazizoa na kuziweka kwenye shimo lake kubwa. Mwenye nyingi zaidi ndiye mshindi.
rules.touch: Sheria ya kugusa
rules.touch-text: Hesabu kwa macho tu. Ukigusa {{.pit}}, lazima ulicheze. Sheria hii inatoka kwenye Mchezo wa Gololi, na unaweza kuiwasha katika mchezo wowote.
rules.readings: Je, kwenu mnacheza tofauti?
rules.reading@marble: Hapa unapata gololi yako ya mwisho hata kama shimo lililo mkabala ni tupu. Familia nyingi hazichezi hivyo. Ili ucheze kama wao, kwenye sheria ya nyumbani ya “Kula” chagua “Zote, ikiwa mkabala zipo”.
rules.reading@bao: Hapa kete yako ya mwisho inabaki kwenye bakuli lake baada ya kula. Ili uipate nayo, kwenye sheria ya nyumbani ya “Kula” chagua “Zote, ikiwa mkabala zipo”. Huu ni mchezo rahisi wa safu mbili unaofundishwa kwa jina la Bao; Bao la Kiswahili, linalochezwa kwa safu nne nchini Kenya na Tanzania, ni mchezo tofauti na wenye mbinu nyingi zaidi.
rules.reading@kalah: Hapa huli kitu ikiwa shimo lililo mkabala ni tupu. Ili bado upate mbegu yako ya mwisho, kwenye sheria ya nyumbani ya “Kula” chagua “Zote, hata kama mkabala hakuna”.
rules.reading@avalanche: Watu wengine huruhusu kula. Chagua namna yake kwenye sheria ya nyumbani ya “Kula”.
rules.reading: Familia hucheza mchezo huu kwa njia nyingi.

problem.offline: Mtandao umekatika. Ulipofikia pamehifadhiwa.
problem.overtaken: Ubao umebadilika. Uangalie, kisha gusa tena ikiwa ni zamu yako.
problem.server: Kuna hitilafu upande wetu. Ulipofikia pamehifadhiwa.
problem.busy: Watu wengi wanacheza sasa hivi. Ulipofikia pamehifadhiwa.
problem.disk-full: Diski ya seva imejaa, kwa hiyo hatukuweza kuhifadhi. Mwambie mwalimu wako au msimamizi wa Mancala.
problem.not-found: Hatujaupata ukurasa huo.
problem.bad-request: Hatukuelewa ombi hilo.
problem.too-large: Hivyo ni vingi mno kutuma kwa pamoja.
problem.other-site: Ombi hilo limetoka tovuti nyingine, hatukulitekeleza.
problem.empty-pit: Hilo ni {{.pit}} tupu. Chagua lenye {{.seeds}}.
problem.wrong-side: Chagua {{.pit}} la upande wa mwenye zamu.
problem.game-over: Mchezo huu umeisha.
problem.not-yours: Huu ni mchezo wa mtu mwingine.
problem.no-undo: Hakuna mwendo wa kutengua.
problem.no-hint: Mchezo huu hauna madokezo kwa sasa.
problem.no-opponent: Hatuna mpinzani huyo.
problem.not-offered: Jibu hilo halimo katika majibu haya.
problem.wait:
  one: Umejaribu mara nyingi mno. Subiri sekunde 1, ujaribu tena.
  other: Umejaribu mara nyingi mno. Subiri sekunde {{.n}}, ujaribu tena.
problem.device-full: Kifaa hiki hakina nafasi ya wachezaji zaidi.
problem.bad-rules: Hatuzijui sheria hizo.
problem.bad-position: Kiungo hicho hakina mpangilio halali wa ubao.
problem.bad-rules-help: Sheria ni jina la mchezo na sheria zozote za nyumbani, kama {{.example}}.
problem.bad-position-help: Mpangilio ni namba 14 zenye jumla isiyozidi 72, pamoja na mwenye zamu, kama {{.example}}.

who.guest: Mgeni
who.switch: "{{.name}}. Badilisha mchezaji"
who.changed: "{{.name}} ndiye yuko hapa sasa. Ukurasa ule ulikuwa wa mtu mwingine."
join.title: Jiunge na darasa lako
join.lead: Andika msimbo wa darasa au wa kadi yako. Au skani kadi yako kwa kamera.
join.code: Msimbo
join.go: Ingia
join.as-guest: Cheza bila darasa
join.other-code: Andika msimbo mwingine
join.who: Wewe ni nani? Gusa mnyama wako.
join.nobody: Mwalimu wako bado hajaweka majina.
join.pictures: Gusa picha zako tatu.
join.not-me: Si mimi
join.start-again: Anza upya
join.hello: Hujambo, {{.name}}!
join.its-me: Ni mimi
claim.title: Hivi ni vyako, {{.name}}?
claim.lead: Kuna aliyecheza kwenye kifaa hiki bila kuingia. Kama ni wewe, tutaongeza hivi kwenye vyako.
claim.lead-named: Kuna aliyecheza kwenye kifaa hiki kwa jina la {{.name}}. Kama ni wewe, tutaongeza hivi kwenye vyako.
claim.yes: Ndiyo, ni vyangu
claim.no: Hapana, si vyangu
picture.apple: Tufaha
picture.ball: Mpira
picture.boat: Mashua
picture.car: Gari
picture.fish: Samaki
picture.flower: Ua
picture.house: Nyumba
picture.sun: Jua
picture.tree: Mti
animal.bear: Dubu
animal.cat: Paka
animal.rabbit: Sungura
animal.frog: Chura
animal.panda: Panda
animal.pig: Nguruwe
animal.lion: Simba
animal.mouse: Panya
animal.dog: Mbwa
animal.elephant: Tembo
animal.monkey: Tumbili
animal.penguin: Pengwini

profiles.title: Nani anacheza?
profiles.add: Ongeza mchezaji
profiles.edit: Badili jina au mnyama wangu
profiles.name: Jina la kwanza au la utani
profiles.animal: Mnyama
profiles.save: Hifadhi
profiles.move: Hamishia nyota zangu kifaa kingine
profiles.move-detail: Kwenye kifaa kingine, gusa “Jiunge na darasa” uandike msimbo huu. Unatumika mara moja tu, ndani ya siku saba.
profiles.get-code: Pata msimbo
profiles.have-code: Nina msimbo
profiles.erase: Futa mchezaji huyu
profiles.erase-detail: Nyota na michezo ya {{.name}} vitafutwa kabisa, kwenye kila kifaa.

refused.code: Msimbo huo haufanyi kazi. Ukague, au muulize mwalimu.
refused.pictures: Bado kidogo. Angalia kadi yako ujaribu tena.
refused.name: Andika jina lisilozidi herufi 80.
