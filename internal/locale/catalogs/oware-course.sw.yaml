# Model-made, and not yet read by a native speaker.
hint.landing@oware: Fuata mishale. Hesabu shimo moja kwa kila mbegu.
hint.sow-skip@oware: Fuata mishale, uruke shimo ulilochukua mbegu.
hint.captured@oware: Ya mwisho inafanya 2 au 3 upande wa Pip? Je, Pip anabaki na mbegu?
hint.capture@oware: Tafuta mwendo unaoishia kwa 2 au 3 upande wa Pip, na kumwachia mbegu.
hint.biggest-capture@oware: Jaribu kila mwendo unaofika kwa Pip. Hesabu mnyororo wake ukirudi nyuma.
hint.capture-after-lap: Tafuta shimo lenye mbegu za kutosha mzunguko mzima.
hint.target-house: Tafuta upande wa Pip shimo lenye mbegu 1 au 2.
hint.threatened@oware: Angalia mashimo yako yenye 1 au 2. Ya mwisho ya Pip inaweza kuangukia wapi?
hint.threaten@oware: Jaribu kila mwendo kichwani. Kisha ungeweza kufanya 2 au 3 upande wa Pip?
hint.grow: Ongeza mbegu kwenye akiba yako. Kisha ingeishia wapi?
hint.top-up: Tafuta shimo analolenga Pip, uliongezee mbegu.
hint.spoil@oware: Tafuta shimo ambalo Pip angecheza ili ale, uliongezee mbegu.
hint.majority: Angalia unahitaji ngapi zaidi. Mwendo upi unakula hizo?
hint.feed: Hesabu kutoka kila shimo lako. Lipi linazunguka kona?
guide.feed: Pip hana mbegu. Chagua shimo linalofika upande wa Pip.
guide.danger: Angalia! Pip analenga shimo lenye duara.

wrong.feed-short: Ya mwisho inaishia upande wako, kwa hiyo Pip hapati kitu.
wrong.feed-from-own: Chagua shimo lako lenye mbegu.
wrong.majority@oware: Hivyo unakuwa na {{.n}}, si zaidi ya nusu.
wrong.threaten@oware: Baada ya hapo, huna mwendo wa kula ulio tayari.
mistake.sows-into-store: Katika Oware ghala si kituo. Panda kwenye mashimo tu.
mistake.sows-emptied-house: Ruka shimo ulilochukua mbegu. Halipati mbegu.
mistake.captures-own-side: Hiyo inaishia upande wako. Unakula upande wa Pip tu.
mistake.captures-past-break: Mnyororo unakatika penye alama ya X. Ukishapanda, shimo hilo halina 2 wala 3.
mistake.takes-grand-slam: Hizo ni mbegu zote za Pip. Fagio halili kitu.

work.captures-house: Ya mwisho inafanya {{.n}} upande wa Pip.
work.captures-chain: "Rudi nyuma kutoka ya mwisho: {{.terms}} = {{.n}}."
work.chain-breaks: Shimo lililotangulia litakuwa na {{.n}}, basi koma hapo.
work.row-ends: Nyuma yake ni upande wako, basi koma hapo.
work.jumps-emptied: Unaruka shimo ulilochukua mbegu.
work.grand-slam: Ungekula mbegu zote za Pip. Fagio halili kitu.
work.no-capture-own-side: Ya mwisho inaangukia upande wako, kwa hiyo huli kitu.
work.not-two-or-three: Ya mwisho inafanya {{.n}}, si 2 wala 3, kwa hiyo huli kitu.
why.own-store@oware: Ghala lako liko mwisho wa safu yako. Linaweka unazokula.
why.other-store@oware: Ghala la Pip liko mwisho wa safu yake. Linaweka anazokula.
why.capture@oware: Mbegu yake ya mwisho inafanya 2 au 3 upande wa Pip.
why.threatened@oware: Pip anaweza kufanya 2 au 3 hapo, akazila.
why.defend@oware: Baada ya hapo, Pip hawezi kula mbegu yako yoyote.
why.majority@oware: Linakupa zaidi ya nusu.
why.target-house: Mbegu moja zaidi inafanya 2 au 3 hapo.
why.feed: Lina mbegu za kutosha kufika upande wa Pip.

skill.feed: Kulisha
ask.feed: Pip hana mbegu za kucheza. Gusa shimo linalomlisha Pip.
solved.feed: Sasa Pip ana cha kucheza.
solved.captured@oware: Ni mbili na tatu tu upande wa Pip, bila kukatika, na kamwe si zake zote.
paper.feed: Safu ya juu ni tupu. Zungushia duara shimo linaloilisha.
paper.defend@oware: Usimwachie mchezaji wa juu mbegu zako za kula. Zungushia duara shimo la kucheza.
paper.key-feeds: Shimo lenye tiki linailisha.
no-puzzles.feed: Kulisha kuko katika Oware tu, kwa hiyo {{.game}} haina mafumbo ya kulisha.

belief.sows-into-store: Hupanda ghalani katika Oware
belief.sows-emptied-house: Hupanda kwenye shimo alilochukua mbegu katika Oware
belief.captures-own-side: Hula upande wake mwenyewe katika Oware
belief.captures-past-break: Huendelea kula mnyororo wa Oware ukishakatika
belief.takes-grand-slam: Hula fagio katika Oware
belief.counts-start@oware: Huhesabu shimo la kuanzia
tip.sows-into-store: Michezo mingine hupanda ghalani. Funika maghala yote mawili, ufunue wakati wa kula tu.
tip.sows-emptied-house: Weka kidole kwenye shimo lililoachwa tupu, kikae humo hadi mbegu ya mwisho ianguke.
tip.captures-own-side: "Uliza mawili kuhusu shimo la mwisho: “Ni la mwenzangu? Lina 2 au 3?”"
tip.captures-past-break: Rudisha kidole nyuma kutoka ya mwisho ukitaja kila idadi. Isipokuwa 2 au 3, sema “simama”.
tip.takes-grand-slam: Kabla ya kula uliza, “Atabaki na mbegu ya kucheza?” Kama sivyo, zote zinabaki.
tip.counts-start@oware: Funika kwa mkono shimo lililoachwa tupu, useme “moja” kwenye linalofuata.
tip.clockwise@oware: "Fuatisha mzunguko kwa kidole kwanza: safu yangu kuelekea kulia, kisha rudi kwa safu yake."
