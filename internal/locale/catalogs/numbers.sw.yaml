# Number puzzles, their slips, and the number checks.
skill.at-a-glance: Ngapi kwa kutazama
skill.one-more-one-fewer: Ongeza moja, punguza moja
skill.reach-the-store: Ngapi zaidi ili kufika
skill.add-a-capture: Kujumlisha ulizokula
skill.compare-stores: Kulinganisha alama
skill.missing-part: Sehemu iliyofichwa
skill.laps: Mizunguko na baki
set.number-check: Jaribio la namba
set.number-check-older: Jaribio la namba lenye mizunguko
task.number-check: Jaribio la kwanza la namba
task.number-check-again: Jaribio lingine la namba
task.number-check-older: Jaribio la kwanza la namba lenye mizunguko
task.number-check-older-again: Jaribio lingine la namba lenye mizunguko
number.title: Namba
number.puzzles: Mafumbo ya namba
number.check-detail: Maswali machache. Usiwe na haraka.
number.check-done: Umemaliza jaribio la namba!
number.check-on: "{{.check}}, {{.date}}"
number.check-before: Jaribio la kwanza la namba
number.check-after: Jaribio la mwisho la namba
number.check-most: "Jaribio la namba: jumla inayowezekana"
number.untried: Tumeoanisha na viwango vya Common Core sisi wenyewe. Mafumbo na majaribio haya yamejaribiwa kwa wanafunzi wa kuigiza tu, si kwa wanafunzi halisi.
number.for-adults: Kwa walimu na familia

number.hole-glowing: "{{.pit}} linalong’aa"
number.hole-marked: "{{.pit}} lenye alama"
number.ask.how-many: Kuna {{.seeds}} ngapi katika {{.hole}}?
number.ask.one-more: Kuna {{.before}} katika {{.hole}}. Moja zaidi inaingia. Sasa ni ngapi?
number.ask.one-fewer: Unachukua {{.before}} na kuangusha moja. Ngapi zinabaki mkononi?
number.ask.more-to-store: Kuna {{.has}} katika {{.hole}}. Ngapi zaidi ili kufika shimo lako kubwa?
number.ask.round-to-store: Kuna {{.has}} katika {{.hole}}. Ngapi zaidi ili kuzunguka na kuishia shimo lako kubwa?
number.ask.store-after-capture: Una {{.had}}. Ukicheza {{.hole}} unakula {{.captured}} zaidi. Utakuwa na ngapi?
number.ask.you-lead: Wewe una {{.larger}}, na Pip ana {{.smaller}}. Unamzidi kwa ngapi?
number.ask.pip-leads: Pip ana {{.larger}}, na wewe una {{.smaller}}. Pip anakuzidi kwa ngapi?
number.ask.hidden-part: Kuna jumla ya {{.whole}} katika {{.pits}} mawili. Moja lina {{.seen}}. Ngapi zimefichwa?
number.ask.whole-laps: Unapanda {{.has}}. Mzunguko mmoja hutumia {{.lap}}. Utamaliza mizunguko mingapi?
number.ask.left-over: Unapanda {{.has}}. Mzunguko mmoja hutumia {{.lap}}. Ngapi zinabaki baada ya mzunguko kamili wa mwisho?

number.work.parts: "{{.first}} na {{.second}} ni {{.whole}}."
number.work.one-more: "{{.before}} ukiongeza moja ni {{.after}}."
number.work.one-fewer: "{{.before}} ukipunguza moja ni {{.after}}."
number.work.to-store: Zinahitajika {{.stops}}. Hiyo inazidi {{.has}} kwa {{.more}}.
number.work.difference: "{{.larger}} inazidi {{.smaller}} kwa {{.gap}}."
number.work.laps: "{{.has}} ÷ {{.lap}} ni {{.laps}}, baki {{.left}}."

number.hint.how-many: Tazama makundi mawili ya vitone. Safu iliyojaa ni tano.
number.hint.one-more: Namba gani inafuata baada ya {{.n}}?
number.hint.one-fewer: Namba gani iko kabla ya {{.n}}?
number.hint.count-on: Anzia {{.n}}, uendelee kuhesabu.
number.hint.hops: Anzia {{.n}} kwenye mstari, uhesabu miruko.
number.hint.fill: Vitone vingapi zaidi vitafikisha {{.n}}?
number.hint.laps: Toa {{.n}} kwa kila mzunguko, mara nyingi uwezavyo.
number.hint.look: Hesabu ukifuata picha.

slip.one-too-few: "{{.answer}} imepungua moja tu. Hesabu tena polepole."
slip.one-too-many: "{{.answer}} imezidi moja tu. Hesabu kila kimoja mara moja."
slip.counts-spaces: "{{.answer}} ni idadi ya nafasi tupu. Hesabu vitone."
slip.one-group: "{{.answer}} ni kundi moja la vitone. Hesabu makundi yote mawili."
slip.no-change: "{{.answer}} ni idadi ya mwanzoni."
slip.goes-down: "{{.answer}} ni kupunguza moja. Ukiongeza, namba inakuwa kubwa."
slip.goes-up: "{{.answer}} ni kuongeza moja. Ukipunguza, namba inakuwa ndogo."
slip.all-the-stops: "{{.answer}} ni jumla inayohitajika. Sehemu yake ipo tayari."
slip.already-there: "{{.answer}} ni idadi iliyopo sasa. Hesabu miruko iliyobaki."
slip.counts-both-ends: "{{.answer}} imezidi moja. Hesabu miruko, si mahali unapoanzia."
slip.counts-on-short: "{{.answer}} imepungua moja. Endelea kuhesabu kuanzia namba inayofuata."
slip.capture-only: "{{.answer}} ni ulizokula tu. Ongeza ulizokuwa nazo."
slip.store-only: "{{.answer}} ni ulizokuwa nazo. Ongeza ulizokula."
slip.drops-the-ten: "{{.answer}} imeacha kumi nzima."
slip.one-store: "{{.answer}} ni za mchezaji mmoja. Hesabu miruko kati ya namba hizo mbili."
slip.adds-stores: "{{.answer}} ni jumla ya wote wawili. Hesabu miruko kati ya namba hizo mbili."
slip.gives-whole: "{{.answer}} ni zote. Sehemu tu ndiyo imefichwa."
slip.gives-seen-part: "{{.answer}} ni sehemu isiyofichwa."
slip.adds-whole-and-part: "{{.answer}} inazidi zote. Sehemu iliyofichwa ni ndogo zaidi."
slip.counts-part-lap: Hazitoshi kumaliza mzunguko wa {{.answer}}.
slip.gives-left-over: "{{.answer}} ni baki. Hesabu mizunguko."
slip.stops-a-lap-early: Baada ya {{.answer}}, zinatosha mzunguko mwingine.
slip.gives-laps: "{{.answer}} ni idadi ya mizunguko. Hesabu baki."
slip.lap-too-short: Baki ingekuwa {{.answer}} kama kila mzunguko ungepungua moja.
slip.to-next-lap: "{{.answer}} zaidi zingemaliza mzunguko mwingine. Hesabu baki."
slip.lap-left-in: "{{.answer}} zinatosha mzunguko mwingine."

number.key: "Jibu: {{.answer}}. {{.working}}"
number.slip: "Inalingana na kosa la namba: {{.slip}}."
slip-name.one-too-few: kupungua moja
slip-name.one-too-many: kuzidi moja
slip-name.counts-spaces: kuhesabu nafasi tupu
slip-name.one-group: kuhesabu kundi moja kati ya mawili
slip-name.no-change: kurudia namba ya mwanzo
slip-name.goes-down: kupunguza badala ya kuongeza
slip-name.goes-up: kuongeza badala ya kupunguza
slip-name.all-the-stops: kutaja umbali wote
slip-name.already-there: kutaja idadi iliyopo
slip-name.counts-both-ends: kuhesabu namba ya kuanzia kama mruko
slip-name.counts-on-short: kurudia namba ya kuanzia anapoendelea kuhesabu
slip-name.capture-only: kutaja zilizoongezwa tu
slip-name.store-only: kutaja namba ya kwanza tu
slip-name.drops-the-ten: kuacha kumi
slip-name.one-store: kutaja alama badala ya tofauti
slip-name.adds-stores: kujumlisha ili kupata tofauti
slip-name.gives-whole: kutaja jumla badala ya sehemu
slip-name.gives-seen-part: kurudia sehemu inayojulikana
slip-name.adds-whole-and-part: kujumlisha sehemu na jumla
slip-name.counts-part-lap: kuhesabu mzunguko usiokamilika
slip-name.gives-left-over: kutaja baki badala ya hisa
slip-name.stops-a-lap-early: kuacha kugawanya mzunguko mmoja mapema
slip-name.gives-laps: kutaja hisa badala ya baki
slip-name.lap-too-short: kutoa pungufu ya moja kwa kila mzunguko
slip-name.to-next-lap: kuhesabu hadi kigawe kinachofuata
slip-name.lap-left-in: kuacha baki kubwa kuliko kigawanyo

# What a screen reader is told in place of the pictures.
mark.unnumbered: "{{.cell}}, namba haionyeshwi"
mark.covered: "{{.cell}}, limefunikwa"
number.own-pit: Shimo lako la {{.number}}
number.own-store: Shimo lako kubwa
number.say.plus: jumlisha
number.say.minus: toa
number.say.times: mara
number.say.equals: ni sawa na
number.say.asked: ngapi
number.say.withheld: namba fulani
number.say.sentence: "Sentensi ya namba: {{.terms}}."
number.say.full-row: safu iliyojaa
number.say.dot: kitone
number.say.rows: "Fremu ya kumi, safu za tano: {{.rows}}."
number.say.added: "Fremu ya kumi: {{.filled}} na {{.added}} zaidi."
number.say.removed: "Fremu ya kumi: {{.filled}}, na kimoja kimekatwa."
number.say.missing: "Fremu ya kumi: {{.filled}}, na nafasi tupu hadi {{.whole}}."
number.say.line: Mstari wa namba kutoka {{.from}} hadi {{.to}}.
number.say.line-to-store: Mstari wa namba kutoka {{.from}} hadi shimo lako kubwa.
number.say.laps: Mstari wa namba kutoka 0 hadi {{.to}}, kwa mizunguko ya {{.lap}}.
number.say.counting: "Kuhesabu: {{.numbers}}."

maths.K.CC.B.5: Kutaja idadi (K.CC.B.5)
maths.K.NBT.A.1: Kumi na mamoja (K.NBT.A.1)
maths.K.OA.A.2: Kujumlisha hadi 10 (K.OA.A.2)
maths.1.OA.A.1: Mafumbo ya kulinganisha hadi 20 (1.OA.A.1)
maths.1.OA.B.4: Kutoa kama kutafuta namba inayokosekana (1.OA.B.4)
maths.1.OA.C.6: Kujumlisha hadi 20 (1.OA.C.6)
maths.1.OA.D.8: Namba isiyojulikana katika mlinganyo (1.OA.D.8)
maths.4.OA.A.3: Kuelewa baki (4.OA.A.3)
maths.4.NBT.B.6: Hisa na baki (4.NBT.B.6, ila kwa kugawanya kwa 13)
