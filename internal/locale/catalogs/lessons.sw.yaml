# Model-made, and not yet read by a native speaker.
hint.look: Angalia alama zilizo ubaoni.
hint.sow: Fuata mishale. Weka {{.seed}} moja kila {{.pit}}, na moja kwenye {{.store}} lako.
hint.sow@marble: Fuata mishale. Weka gololi moja kila shimo, na moja kwenye shimo lako kubwa.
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
hint.landing@bao: Hesabu kituo kimoja kwa kila kete. Bakuli la mwisho likiwa na kete, endelea.
hint.next-turn: Unacheza tena ikiwa tu {{.seed}} ya mwisho itaangukia {{.store}} lako.
hint.next-turn@marble: Unacheza tena ikiwa tu gololi ya mwisho itaangukia shimo lako kubwa.
hint.captured: Je, {{.seed}} ya mwisho inaangukia {{.pit}} tupu upande wako? Kisha angalia mkabala.
hint.own-score: Hesabu zilizo kwenye {{.store}} lako, na kila {{.seed}} itakayoingia humo.
hint.own-score@marble: Hesabu zilizo kwenye shimo lako kubwa, na kila gololi itakayoingia humo.
hint.other-score: Hesabu {{.seeds}} zilizo kwenye {{.store}} la Pip, na zilizobaki upande wake.
hint.winner: Pip anapata {{.seeds}} zilizobaki upande wake. Sasa nani ana nyingi zaidi?
hint.extra-turn: Hesabu vituo hadi {{.store}} lako. Unahitaji idadi hiyohiyo ya {{.seeds}}.
hint.extra-turn@marble: Hesabu vituo hadi shimo lako kubwa. Unahitaji idadi hiyohiyo ya gololi.
hint.extra-turn@bao: Fuatilia kila bakuli, na miendelezo yake. Lipi linaishia kwenye ghala lako?
hint.chain: Tafuta zamu ya ziada iliyo karibu zaidi na {{.store}} lako. Anza na hiyo.
hint.chain@marble: Tafuta zamu ya ziada iliyo karibu zaidi na shimo lako kubwa. Anza na hiyo.
hint.capture: Tafuta {{.pit}} tupu upande wako. Mwendo upi unaishia hapo?
hint.biggest-capture: Tafuta {{.pit}} lako tupu lililo mkabala na {{.seeds}} nyingi zaidi.
hint.relay: Tafuta mwendo ambao {{.seed}} yake ya mwisho inaangukia {{.seeds}} nyingine.
hint.bank: Cheza zamu za ziada kwanza. Ukila, zamu yako inaisha.
hint.go-out: Kila mwendo lazima ukupe zamu ya ziada, isipokuwa wa mwisho.
hint.finish: Tafuta zamu ya ziada au nafasi ya kula.
hint.win: Fikiria nani atamaliza kwanza, na nani atazoa.
hint.stops: Hesabu kila {{.pit}} baada ya hili, kisha {{.store}} lako.
hint.stops@marble: Hesabu kila shimo baada ya hili, kisha shimo lako kubwa.
hint.threatened: Pip anaweza kuishia kwenye {{.pit}} gani tupu? Angalia mkabala.
hint.needed: Hesabu kuanzia idadi ya {{.store}} lako.
hint.needed@marble: Hesabu kuanzia idadi ya shimo lako kubwa.
hint.extra-turn-pits: Jaribu kila {{.pit}} lako. Lazima {{.seed}} ya mwisho iangukie {{.store}} lako.
hint.extra-turn-pits@marble: Jaribu kila shimo lako. Lazima gololi ya mwisho iangukie shimo lako kubwa.
hint.relays: Hesabu kila mara unapochukua tena.
hint.winning-score: Ongeza {{.seeds}} zilizobaki kwa Pip kwenye {{.store}} lake. Nani ana nyingi zaidi?
hint.winning-score@marble: Ongeza gololi zilizobaki kwa Pip kwenye shimo lake kubwa. Nani ana nyingi zaidi?
hint.defend: Hamisha {{.seeds}} zako, au weka moja upande wa Pip uharibu mpango wake.
hint.threaten: Andaa {{.pit}} tupu mkabala na {{.seeds}} za Pip, na njia ya kuishia humo.
hint.trap: Jiachie nafasi ya kula ambayo Pip hawezi kuizuia.
hint.majority: Cheza zamu za ziada kwanza, kisha tafuta nafasi ya kula.
hint.winning-line: Fikiria nani atamaliza kwanza, na nani atazoa.

sow.next:
  one: Gusa pa kuweka {{.seed}} ya mwisho.
  other: Una {{.seeds}} {{.n}} mkononi. Gusa pa kuweka inayofuata.
sow.relay: Hilo halikuwa {{.pit}} tupu. Liguse tena uchukue zote.
find.go-on: Vizuri! Bado ni zamu yako.
guide.capture: Ukicheza {{.pit}} linalong’aa, utakula.
guide.extra-turn: Ukicheza {{.pit}} linalong’aa, utapata zamu ya ziada.
guide.any: Zamu yako. Chagua {{.pit}} lako moja.

wrong.sow: Si hapo. Gusa mahali mkono unapoonyesha.
wrong.count-along: Bado kidogo. Hebu tuhesabu pamoja.
wrong.find: Si hilo. Tazama linapoishia.
wrong.not-best: Wazo zuri, lakini kuna {{.pit}} bora zaidi.
wrong.defend: Ukicheza hivyo, Pip anaweza kula.
wrong.threaten: Hivyo hutakuwa na cha kula kwenye mwendo ujao.
wrong.trap: Pip anaweza kuukwepa mtego huo.
wrong.majority: Hivyo hupati zaidi ya nusu.
wrong.detour: Unapata zamu ya ziada, lakini baada ya hapo hakuna mwendo unaofaa.
wrong.winning-line: Ukicheza hivyo, Pip anaweza kukuzuia kushinda.
wrong.extra-turn-pits: Bado kidogo. Ni {{.pit}} linalong’aa tu linaloishia kwenye {{.store}} lako.
wrong.extra-turn-pits@marble: Bado kidogo. Ni shimo linalong’aa tu linaloishia kwenye shimo lako kubwa.
wrong.lost: Hujashinda mara hii. Jaribu tena!

mistake.counts-start: Umekaribia! Anza kuhesabu kituo kinachofuata, si pale ulipochukua.
mistake.clockwise: Zunguka kuelekea upande mwingine. Fuata mishale.
mistake.skips-own-store: Usiruke {{.store}} lako. Nalo linapata {{.seed}} moja.
mistake.skips-own-store@marble: Usiruke shimo lako kubwa. Nalo linapata gololi moja.
mistake.feeds-other-store: Ruka {{.store}} la Pip. Usiweke {{.seeds}} zako humo.
mistake.passing-earns-turn: Kupita tu hakutoshi. Lazima {{.seed}} ya mwisho iangukie {{.store}} lako.
mistake.passing-earns-turn@marble: Kupita tu hakutoshi. Lazima gololi ya mwisho iangukie shimo lako kubwa.
mistake.captures-wrong-side: Hilo ni {{.pit}} tupu la Pip. Unakula ukiishia upande wako tu.
mistake.forgets-sweep: Kumbuka kuzoa! Kila mmoja huweka {{.seeds}} zilizobaki kwake kwenye {{.store}} lake.
mistake.forgets-sweep@marble: Kumbuka kuzoa! Kila mmoja huweka gololi zilizobaki kwake kwenye shimo lake kubwa.
mistake.first-out-wins: Kumaliza kwanza si kushinda. Zoa zilizobaki, kisha uhesabu.
mistake.stops-before-relay: Usiishie hapa. Kuna {{.seeds}} kwenye {{.pit}} hili, zichukue uendelee.
