# A teacher's own puzzles, and their sets.
own.title: Mafumbo yako mwenyewe
own.lead: Panga ubao, au fungua mwendo wowote wa mchezo wa mwanafunzi, uchague “Hifadhi kama fumbo”. Kisha toa seti yake kama kazi, ionyeshe au uichapishe.
own.limits: Unaweza kuwa na seti {{.sets}}, kila moja hadi mafumbo {{.puzzles}}.
own.new: Fumbo jipya
own.save-as: Hifadhi kama fumbo
own.size:
  one: Fumbo 1
  other: Mafumbo {{.n}}
own.colleagues: Ya mwalimu mwenzako
own.read-only: Mwalimu mwenzako alitengeneza seti hii, na ni yeye tu anayeweza kuibadilisha. Unaiona ikiwa imetolewa kama kazi katika darasa lako.
own.empty: Seti hii haina mafumbo, kwa hiyo wanafunzi hawaioni.
own.mover: Mwanafunzi ana safu ya chini, na ni zamu yake.
own.from-right: Safu ya chini ina namba 1 hadi 6 kuanzia kulia.
own.goal: Lengo linaloweza kufikiwa, na kukosewa
own.other-goals: Kwa nini si malengo mengine?
own.goal-extra-turn: Pata zamu ya ziada
own.goal-chain: Unganisha zamu za ziada
own.goal-capture: Kula
own.goal-biggest-capture: Kula nyingi zaidi
own.goal-bank: Kusanya nyingi zaidi kwa zamu
own.goal-defend: Zuia kuliwa
own.goal-winning-line: Shinda kutoka hapa
own.goal-landing: Sema inapoangukia
own.landing-detail: Wewe unachagua mwendo.
own.landing-pit: Mwendo wa kuulizia inapoangukia
own.pit: Namba {{.number}}, lenye {{.n}}
own.first-moves:
  one: "Mwendo sahihi wa kwanza: {{.list}}."
  other: "Miendo sahihi ya kwanza: {{.list}}."
own.most-seeds: Kwa sheria hizi safu zote mbili zinaweza kuwa na jumla ya {{.n}}.
own.into-set: Ongeza kwenye seti
own.or-new-set: Au taja seti mpya
own.set-name: Jina la seti, ambalo wanafunzi huona
own.earlier: Mbele
own.later: Nyuma
own.remove: Ondoa
own.removed: Fumbo limeondolewa kwenye seti. Majibu ya wanafunzi yanabaki.
own.erase: Futa seti hii
own.erase-detail: Inaondolewa katika kila darasa. Majibu ya kila mwanafunzi yanabaki kwenye ukurasa wake.
own.project: Onyesha
own.results: Toa kazi, uone nani amefanya nini
own.each-puzzle: Nani amefanya fumbo lipi
own.assign-more: Wape wengine
own.solved: Yaliyotatuliwa
own.unaided: Bila msaada
own.helped: Kwa msaada
own.wrong:
  one: Kosa 1
  other: Makosa {{.n}}
own.no-points: Kila alama ni jaribio bora la mwanafunzi. “Kwa msaada” ni kutatua baada ya dokezo au kosa. Mafumbo yako hayatoi pointi za ujuzi.
own.answered: "Fumbo la mwalimu: {{.goal}}"
own.paper-how: Safu yako iko chini. Fuata mishale.
own.key-how: Jibu lolote lenye tiki ni sahihi. Safu ya chini ina namba 1 hadi 6 kwa kufuata mishale yake.
own.paper-win: Zungushia duara mwendo wa kwanza unaoshinda hakika.
own.paper-relay: Panda kutoka {{.pit}} lenye alama. Fuata mwendelezo, uchore duara unapoishia.

ask.biggest-capture: Tafuta mwendo wa kula nyingi zaidi. Unakula {{.n}}.
ask.bank: Kusanya {{.n}} zaidi kwa zamu hii.
solved.biggest-capture: Hakuna mwendo unaokula zaidi.
solved.bank: Hakuna zamu inayopata zaidi ya {{.n}}.
paper.biggest-capture: Zungushia duara {{.pit}} linalokula nyingi zaidi.
paper.bank: Kusanya {{.n}} zaidi kwa zamu moja. Zungushia duara {{.pit}} la kuanzia.

flaw.unknown-goal: Chagua mojawapo ya malengo.
flaw.over: Mchezo huu umeisha, kwa hiyo hakuna mwendo wa kutafuta.
flaw.cannot-fail: Kila mwendo wa kwanza ni sahihi, kwa hiyo hakuna anayeweza kukosea.
flaw.too-long: Kuna njia nyingi mno za kuendelea kutoka hapa kuzikagua kwa kila mguso.
flaw.too-many-seeds: Kuna {{.seeds}} nyingi mno mchezoni kuthibitisha ushindi kwa kila mguso.
flaw.nothing-at-risk: Hakuna mwendo mmoja wa mchezaji wa juu unaokula katika safu ya mwanafunzi.
flaw.already-won: Mwanafunzi tayari ana zaidi ya nusu.
flaw.turn-by-capture: Hapa kula ndiko kunakotoa zamu ya ziada. Chagua “Kula”.
flaw.no-extra-turn: Hakuna mwendo unaotoa zamu ya ziada.
flaw.no-chain: Hakuna njia ya kupata zamu mbili za ziada mfululizo.
flaw.no-capture: Hakuna mwendo unaokula katika safu ya juu.
flaw.no-biggest-capture: Hakuna mwendo unaokula katika safu ya juu.
flaw.no-bank: Hakuna zamu inayokusanya chochote.
flaw.no-defend: Mwanafunzi acheze vyovyote, mchezaji wa juu anaweza kula.
flaw.no-winning-line: Dhidi ya majibu bora, hakuna mwendo unaoshinda.
flaw.no-landing: Chagua mwendo unaoweza kuchezwa.

done.puzzle-saved: Fumbo liko kwenye seti hii.
refused.too-many-sets: Una seti 50, na huo ndio upeo. Ongeza kwenye moja, au futa moja.
refused.set-full: Seti hiyo ina mafumbo 24, na huo ndio upeo. Ondoa moja, au anzisha seti mpya.
refused.set-name-taken: Seti yako nyingine ina jina hilo.
refused.not-a-puzzle: Hilo si fumbo. Hakuna kilichobadilishwa.
