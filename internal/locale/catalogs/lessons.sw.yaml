# Model-made, and not yet read by a native speaker.
hint.look: Angalia alama zilizo ubaoni.
hint.own-pit: Safu iliyo karibu na picha yako ndiyo yenye {{.pits}} yako.
hint.other-pit: Safu iliyo karibu na picha ya Pip ndiyo yenye {{.pits}} yake.
hint.own-store: Lile kubwa karibu na picha yako ndilo {{.store}} lako.
hint.own-store@marble: Shimo lako kubwa liko karibu na picha yako.
hint.other-store: Lile kubwa karibu na picha ya Pip ndilo {{.store}} lake.
hint.other-store@marble: Shimo kubwa la Pip liko karibu na picha yake.
hint.leader: Angalia {{.stores}} yote mawili. Lipi lina nyingi zaidi?
hint.opposite: Vuka katikati ya ubao moja kwa moja, hadi upande wa Pip.
hint.count: Onyesha kila {{.seed}} kwa kidole, uhesabu kwa sauti.
hint.first-drop: Fuata mishale hadi {{.pit}} linalofuata.
hint.landing: Fuata mishale. Hesabu kituo kimoja kwa kila {{.seed}}.
hint.next-turn: Unacheza tena ikiwa tu {{.seed}} ya mwisho itaangukia {{.store}} lako.
hint.next-turn@marble: Unacheza tena ikiwa tu gololi ya mwisho itaangukia shimo lako kubwa.
hint.captured: Je, {{.seed}} ya mwisho inaangukia {{.pit}} tupu upande wako? Kisha angalia mkabala.
hint.own-score: Hesabu zilizo kwenye {{.store}} lako, na kila {{.seed}} itakayoingia humo.
hint.own-score@marble: Hesabu zilizo kwenye shimo lako kubwa, na kila gololi itakayoingia humo.
hint.other-score: Hesabu {{.seeds}} za {{.store}} la Pip, na za upande wake baada ya mwendo wako.
hint.winner: Pip anapata {{.seeds}} zilizobaki upande wake. Sasa nani ana nyingi zaidi?
hint.extra-turn: Hesabu vituo hadi {{.store}} lako. Unahitaji idadi hiyohiyo ya {{.seeds}}.
hint.extra-turn@marble: Hesabu vituo hadi shimo lako kubwa. Unahitaji idadi hiyohiyo ya {{.seeds}}.
hint.capture: Tafuta {{.pit}} lako tupu lililo mkabala na {{.seeds}} za Pip. Mwendo upi unaishia hapo?
hint.biggest-capture: Tafuta {{.pit}} lako tupu lililo mkabala na {{.seeds}} nyingi zaidi.
hint.relay: Tafuta mwendo ambao {{.seed}} yake ya mwisho inaangukia {{.seeds}} nyingine.
hint.win: Fikiria nani atamaliza kwanza, na nani atazoa.
hint.stops: Hesabu kila kituo baada ya {{.pit}} linalong’aa. Cha mwisho ni {{.store}} lako.
hint.stops@marble: Hesabu kila kituo baada ya {{.pit}} linalong’aa. Cha mwisho ni shimo lako kubwa.
hint.threatened: Pip anaweza kuishia kwenye {{.pit}} gani tupu? Angalia mkabala.
hint.needed: Hesabu kuanzia idadi ya {{.store}} lako.
hint.needed@marble: Hesabu kuanzia idadi ya shimo lako kubwa.
hint.extra-turn-pits: Jaribu kila {{.pit}} lako. Lazima {{.seed}} ya mwisho iangukie {{.store}} lako.
hint.extra-turn-pits@marble: Jaribu kila shimo lako. Lazima gololi ya mwisho iangukie shimo lako kubwa.
hint.relays: Hesabu kila mara unapochukua tena.
hint.winning-score: Ongeza {{.seeds}} zilizobaki kwa Pip kwenye {{.store}} lake. Nani ana nyingi zaidi?
hint.winning-score@marble: Ongeza gololi zilizobaki kwa Pip kwenye shimo lake kubwa. Nani ana nyingi zaidi?
hint.defend: Jaribu kila mwendo kichwani. Je, Pip angeweza kula {{.seeds}} zako baadaye?
hint.threaten: Andaa {{.pit}} tupu mkabala na {{.seeds}} za Pip, na njia ya kuishia humo.
hint.trap: Hakikisha unaweza kula zamu ijayo, hata Pip afanye nini.
hint.tap: Gusa mahali mkono unapoonyesha.
hint.sow-lift: Mkono wako ni mtupu. Gusa {{.pit}} la kuchukua {{.seeds}}.
hint.sow-store: Fuata mishale. Weka {{.seed}} moja kwenye {{.store}} lako pia.
hint.sow-store@marble: Fuata mishale. Weka {{.seed}} moja kwenye shimo lako kubwa pia.
hint.sow-skip: Fuata mishale, uruke {{.store}} la Pip.
hint.landing-relay: Hesabu kituo kimoja kwa kila {{.seed}}. Ukiishia penye {{.seeds}}, endelea.
hint.follow-to-store: Fuatilia kila mwendo hadi {{.seed}} ya mwisho. Upi unaishia kwenye {{.store}} lako?
hint.follow-to-store@marble: Fuatilia kila mwendo hadi {{.seed}} ya mwisho. Upi unaishia kwenye shimo lako kubwa?
hint.follow-to-capture: Fuatilia kila mwendo hadi {{.seed}} ya mwisho. Kisha angalia mkabala.
hint.lap: Tafuta {{.pit}} lenye {{.seeds}} za kutosha kuzunguka hadi upande wako.
hint.take-extra-turn: Tafuta mwendo unaokupa zamu ya ziada.
hint.nearest-extra-turn: Tafuta zamu ya ziada iliyo karibu zaidi na {{.store}} lako. Anza na hiyo.
hint.nearest-extra-turn@marble: Tafuta zamu ya ziada iliyo karibu zaidi na shimo lako kubwa. Anza na hiyo.
hint.further-extra-turn: Chukua zamu ya ziada, lakini si ile iliyo karibu zaidi na {{.store}} lako.
hint.further-extra-turn@marble: Chukua zamu ya ziada, lakini si ile iliyo karibu zaidi na shimo lako kubwa.
hint.capture-first: Acha zamu ya ziada. Tafuta nafasi ya kula.
hint.look-for-capture: Tafuta mwendo wa kula {{.seeds}} za Pip.
hint.try-each: Jaribu kila mwendo kichwani. Nini kinaingia kwenye {{.store}} lako?
hint.try-each@marble: Jaribu kila mwendo kichwani. Nini kinaingia kwenye shimo lako kubwa?
hint.look-ahead: Fikiria Pip anaweza kufanya nini baada ya kila mwendo wako.
hint.move-away: Tafuta {{.seeds}} ambazo Pip angeweza kula, uzihamishe.
hint.spoil: Tafuta mwendo unaofika upande wa Pip na kuharibu mpango wake wa kula.
hint.start-again: Kutoka pale, Pip angeweza kukuzuia kushinda. Tuanze upya.

sow.next:
  one: Gusa pa kuweka {{.seed}} ya mwisho.
  other: Una {{.seeds}} {{.n}} mkononi. Gusa pa kuweka inayofuata.
sow.relay: Hilo halikuwa {{.pit}} tupu. Liguse tena uchukue zote.
find.go-on: Vizuri! Bado ni zamu yako.
find.still-winning: Vizuri! Bado unaweza kushinda.
right.yes: Ndiyo!
guide.capture: Ukicheza {{.pit}} linalong’aa, utakula.
guide.extra-turn: Ukicheza {{.pit}} linalong’aa, utapata zamu ya ziada.
guide.any: Zamu yako. Chagua {{.pit}} lako moja.
guide.win-gone: Sasa Pip anaweza kukuzuia kushinda. Endelea, au anza upya.

wrong.sow: Si hapo. Gusa mahali mkono unapoonyesha.
wrong.count-along: Bado kidogo. Hebu tuhesabu pamoja.
wrong.defend: Ukicheza hivyo, Pip anaweza kula {{.seeds}} zako.
wrong.threaten: Baada ya hapo, huna mwendo mmoja wa kula {{.seeds}} za Pip.
wrong.trap: Baada ya hapo, Pip anaweza kulinda {{.seeds}} zake zote kwa zamu yako ijayo.
wrong.majority: Hivyo unamaliza zamu ukiwa na {{.n}}, si zaidi ya nusu.
wrong.detour: Unapata zamu ya ziada, lakini baada ya hapo hakuna mwendo unaofaa.
wrong.winning-line: Ukicheza hivyo, Pip anaweza kukuzuia kushinda.
wrong.lost: Hujashinda mara hii. Jaribu tena!
wrong.not-quite: Bado.
wrong.not-that: Si hilo.
wrong.captures-fewer: Hivyo unakula {{.n}}. Kuna {{.pit}} la kula nyingi zaidi.
wrong.banks-none: Hivyo zamu yako inaisha, na hakuna kinachoingia kwenye {{.store}} lako.
wrong.banks-none@marble: Hivyo zamu yako inaisha, na hakuna kinachoingia kwenye shimo lako kubwa.
wrong.banks-fewer: Hivyo unapata {{.n}} tu, na zamu yako inaisha.
wrong.bank-detour: Unapata zamu ya ziada, lakini hutapata zaidi ya {{.n}}.
wrong.chain-ends: Unapata zamu ya ziada, lakini baada ya hapo hakuna nyingine.
wrong.chain-shorter: Unapata zamu ya ziada, lakini baada ya hapo unaweza kuongeza {{.n}} tu.
wrong.go-out: Hivyo Pip anapata zamu, na upande wako haujaisha.
wrong.ends-without-win: Hivyo mchezo unaisha, na hushindi.

mistake.counts-start: Umekaribia! Anza kuhesabu kituo kinachofuata, si pale ulipochukua.
mistake.clockwise: Zunguka kuelekea upande mwingine. Fuata mishale.
mistake.skips-own-store: Usiruke {{.store}} lako. Nalo linapata {{.seed}} moja.
mistake.skips-own-store@marble: Usiruke shimo lako kubwa. Nalo linapata gololi moja.
mistake.feeds-other-store: Ruka {{.store}} la Pip. Usiweke {{.seeds}} zako humo.
mistake.passing-earns-turn: Kupita hakutoshi. Ishia {{.store}} lako!
mistake.passing-earns-turn@marble: Kupita hakutoshi. Ishia shimo lako kubwa!
mistake.captures-wrong-side: Hilo ni {{.pit}} tupu la Pip. Unakula ukiishia upande wako tu.
mistake.forgets-sweep: Kumbuka kuzoa!
mistake.first-out-wins: Kumaliza kwanza si kushinda. Zoa zilizobaki, kisha uhesabu.
mistake.stops-before-relay: Usiishie hapa. Kuna {{.seeds}} kwenye {{.pit}} hili, zichukue uendelee.

ask-on.chain:
  one: Pata zamu 1 nyingine ya ziada.
  other: Pata zamu {{.n}} nyingine za ziada.
ask-on.bank: Ongeza {{.n}} kwenye {{.store}} lako zamu hii.
ask-on.bank@marble: Ongeza {{.n}} kwenye shimo lako kubwa zamu hii.
ask-on.majority: Pata angalau {{.n}} zaidi zamu hii.
ask-on.any: Una zaidi ya nusu. Maliza zamu yako.
ask-on.go-out: Maliza upande wako kabla Pip hajapata zamu.
ask-on.defend: Usimwachie Pip {{.seed}} yako yoyote ya kula.
ask-on.threaten: Jiandae kula {{.seeds}} za Pip zamu ijayo.
ask-on.trap: Usimwachie Pip pa kutokea.
ask-on.winning-line: Tafuta mwendo unaofuata wa kushinda.

work.first-drop: Weka {{.seed}} ya kwanza kwenye kituo kinachofuata.
work.landing:
  one: Kwa {{.seed}} 1, ni kituo 1.
  other: Kwa {{.seeds}} {{.n}}, ni vituo {{.n}}.
work.landing-relays:
  one: Kwa mwendelezo 1, jumla ni vituo {{.stops}}.
  other: Kwa miendelezo {{.n}}, jumla ni vituo {{.stops}}.
work.relays:
  one: Unachukua tena mara 1.
  other: Unachukua tena mara {{.n}}.
work.no-relay: Ya mwisho haiangukii {{.pit}} lenye {{.seeds}}, kwa hiyo hakuna mwendelezo.
work.ends-game: Mwendo huo unamaliza mchezo.
work.extra-turn: Ya mwisho inaangukia {{.store}} lako, kwa hiyo unacheza tena.
work.extra-turn@marble: Ya mwisho inaangukia shimo lako kubwa, kwa hiyo unacheza tena.
work.short-of-store: Ya mwisho haifiki kwenye {{.store}} lako, kwa hiyo ni zamu ya Pip.
work.short-of-store@marble: Ya mwisho haifiki kwenye shimo lako kubwa, kwa hiyo ni zamu ya Pip.
work.past-store: Ya mwisho inapita {{.store}} lako, kwa hiyo ni zamu ya Pip.
work.past-store@marble: Ya mwisho inapita shimo lako kubwa, kwa hiyo ni zamu ya Pip.
work.misses-store: Ya mwisho kabisa haiangukii {{.store}} lako, kwa hiyo ni zamu ya Pip.
work.misses-store@marble: Ya mwisho kabisa haiangukii shimo lako kubwa, kwa hiyo ni zamu ya Pip.
work.captures-both: Unakula {{.across}} kutoka mkabala na {{.seed}} yako. {{.across}} + 1 = {{.n}}.
work.captures-across: Unakula {{.n}} kutoka mkabala. Yako inabaki.
work.captures-own: Hakuna kitu mkabala, kwa hiyo unapata {{.seed}} yako tu.
work.no-capture-store: Ya mwisho inaangukia {{.store}} lako, kwa hiyo huli kitu.
work.no-capture-store@marble: Ya mwisho inaangukia shimo lako kubwa, kwa hiyo huli kitu.
work.no-capture-other-side: Ya mwisho inaangukia upande wa Pip, kwa hiyo huli kitu.
work.no-capture-not-empty: Ya mwisho inaangukia {{.pit}} lisilo tupu, kwa hiyo huli kitu.
work.no-capture-none-across: Hakuna kitu mkabala na {{.seed}} ya mwisho, kwa hiyo huli kitu.
work.no-capture: Kwa mwendo huo huli kitu.
work.own-sum: Utakuwa na {{.had}} + {{.more}} = {{.n}}.
work.other-sum: Pip atakuwa na {{.had}} + {{.more}} = {{.n}}.
work.sweep-sum: Pip ana {{.had}}, anazoa {{.more}}. {{.had}} + {{.more}} = {{.n}}.
work.sweep-sum-sown: Pip ana {{.had}}. Ukishacheza, anazoa {{.more}}. {{.had}} + {{.more}} = {{.n}}.
work.leader: Wewe una {{.own}}, na Pip ana {{.other}}.
work.count: "Zihesabu: {{.numbers}}."
work.stops:
  one: Ni kituo 1 hadi {{.store}} lako.
  other: Ni vituo {{.n}} hadi {{.store}} lako.
work.stops@marble:
  one: Ni kituo 1 hadi shimo lako kubwa.
  other: Ni vituo {{.n}} hadi shimo lako kubwa.
work.needed: Una {{.had}}, na {{.had}} + {{.more}} = {{.n}}.
work.extra-turn-pits:
  one: Ni {{.pit}} 1 tu linaloishia kwenye {{.store}} lako.
  other: Ni {{.pits}} {{.n}} yanayoishia kwenye {{.store}} lako.
work.extra-turn-pits@marble:
  one: Ni {{.pit}} 1 tu linaloishia kwenye shimo lako kubwa.
  other: Ni {{.pits}} {{.n}} yanayoishia kwenye shimo lako kubwa.
work.no-extra-turn-pits: Hakuna {{.pit}} linaloishia kwenye {{.store}} lako.
work.no-extra-turn-pits@marble: Hakuna {{.pit}} linaloishia kwenye shimo lako kubwa.

why.own-pit: Yako ni yale sita yaliyo karibu na picha yako.
why.other-pit: Ya Pip ni yale sita yaliyo karibu na picha yake.
why.own-store: Mishale ya safu yako inaelekea kwenye {{.store}} lako.
why.own-store@marble: Mishale ya safu yako inaelekea kwenye shimo lako kubwa.
why.other-store: Mishale ya safu ya Pip inaelekea kwenye {{.store}} lake.
why.other-store@marble: Mishale ya safu ya Pip inaelekea kwenye shimo lake kubwa.
why.opposite: Liko mkabala, ng’ambo ya katikati ya ubao.
why.threatened: Pip anaweza kuishia kwenye {{.pit}} tupu lililo mkabala nalo.
why.extra-turn: Ya mwisho inaangukia {{.store}} lako.
why.extra-turn@marble: Ya mwisho inaangukia shimo lako kubwa.
why.relay: Ya mwisho inaangukia nyingine na kuanzisha mwendelezo.
why.capture: Linaishia kwenye {{.pit}} lako tupu, mkabala na {{.seeds}} za Pip.
why.biggest-capture: Linakula {{.n}}, na hakuna mwendo wa kula zaidi.
why.chain:
  one: Ukianzia hapo, unapata zamu 1 ya ziada.
  other: Ukianzia hapo, unaweza kupata zamu {{.n}} za ziada mfululizo.
why.bank: Ukianzia hapo, unaweza kupata {{.n}} kwa zamu moja.
why.go-out: Ukianzia hapo, unaweza kumaliza upande wako na kushinda.
why.majority: Ukianzia hapo, unaweza kuzidi nusu zamu hii.
why.defend: Ukianzia hapo, unaweza kumzuia Pip asile {{.seeds}} zako.
why.threaten: Linakuandalia kula {{.seeds}} za Pip.
why.trap: Hata Pip acheze vipi, unaweza kula {{.seeds}} zake.
why.winning-line: Baada ya hapo unaweza kushinda, hata Pip acheze vipi.
