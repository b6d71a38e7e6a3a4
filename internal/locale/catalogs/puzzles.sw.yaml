# Model-made, and not yet read by a native speaker.
nav.puzzles: Mafumbo
skill.landing: Inapoangukia
skill.extra-turn: Zamu za ziada
skill.capture: Kula
skill.final-count: Hesabu ya mwisho
skill.chain: Minyororo
skill.defend: Kujilinda
skill.win: Kushinda kutoka hapa
skill.relay: Miendelezo ya Bao
set.practise: Mazoezi
set.daily: Fumbo la leo
set.check-up: Jaribio
set.challenge: Changamoto ya Bao
task.puzzles:
  one: "Fumbo 1: {{.skill}}"
  other: "Mafumbo {{.n}}: {{.skill}}"
task.first-check-up: Jaribio la kwanza
task.later-check-up: Jaribio lingine

puzzles.home: Hayaishi kamwe
puzzles.next: "Tumekuchagulia: {{.skill}}"
puzzles.daily: Fumbo moja kwa wote
puzzles.daily-done: Tayari. Kesho kuna fumbo jipya.
puzzles.challenge: Unaweza kukusanya kete ngapi kwa zamu moja?
puzzles.challenge-best: Rekodi yako ni {{.best}}, na upeo ni {{.limit}}
puzzles.check-up: Umewahi kucheza? Jua pa kuanzia.
puzzle.mastered: Umemudu “{{.skill}}”!
puzzle.pass: Sijui
puzzle.passed: Usijali. Unaweza kujifunza hili baadaye.

ask.landing: Unapanda kutoka {{.pit}} linalong’aa. Gusa mahali {{.seed}} ya mwisho itakapoangukia.
ask.extra-turn: Ni {{.pit}} lipi linakupa zamu ya ziada? Liguse.
ask.extra-turn-pits: Una {{.pits}} mangapi yanayokupa zamu ya ziada?
ask.capture: Tafuta mwendo wa kula {{.seeds}} za Pip.
ask.captured: Unapanda kutoka {{.pit}} linalong’aa. Utakula {{.seeds}} ngapi?
ask.other-score: Ukicheza {{.pit}} linalong’aa, mchezo unaisha. Pip atakuwa na ngapi?
ask.winning-score: Ukicheza {{.pit}} linalong’aa, mchezo unaisha. Mshindi atakuwa na ngapi?
ask.chain:
  one: Pata zamu moja ya ziada.
  other: Pata zamu {{.n}} za ziada mfululizo.
ask.defend: Pip anakaribia kula! Usimwachie {{.seed}} yako yoyote ya kula.
ask.winning-line: Unaweza kushinda kutoka hapa. Tafuta njia.
ask.landing-relay: Unapanda kutoka {{.pit}} linalong’aa. Fuata mwendelezo, uguse mahali unapoishia.
ask.landing-rival: Pip anapanda kutoka {{.pit}} linalong’aa. Gusa mahali {{.seed}} ya mwisho itakapoangukia.
solved.landing: Inaangukia hapo.
solved.extra-turn: Imeingia! Unacheza tena.
solved.extra-turn-pits: Ili ucheze tena, lazima {{.seed}} ya mwisho iangukie {{.store}} lako.
solved.extra-turn-pits@marble: Ili ucheze tena, lazima {{.seed}} ya mwisho iangukie shimo lako kubwa.
solved.capture: Umekula!
solved.captured: Unakula ukiishia upande wako tu.
solved.other-score: Za kuzoa zinahesabiwa pia.
solved.winning-score: Zoa kwanza, kisha uone nani amezidi.
solved.chain: Zamu {{.n}} mfululizo!
solved.defend: Salama! Pip hawezi kula {{.seed}} yako yoyote.
solved.winning-line: Una zaidi ya nusu.

challenge.ask: Kusanya kete nyingi uwezavyo kwa zamu moja. Upeo ni {{.limit}}.
challenge.ask-again: Rekodi yako ni {{.best}}. Unaweza kukusanya zaidi? Upeo ni {{.limit}}.
challenge.so-far: Una {{.n}} hadi sasa, na bado ni zamu yako!
challenge.done: Umekusanya {{.n}}. Rekodi yako ni {{.best}}, na upeo ni {{.limit}}.
challenge.done-best: Umekusanya {{.n}}, rekodi yako mpya! Upeo ni {{.limit}}.
challenge.ask-at-limit: Umeshakusanya {{.best}}, ndio upeo. Unaweza kurudia?
challenge.done-equal: Umekusanya {{.n}}, sawa na rekodi yako. Upeo ni {{.limit}}.

check-up.part: Sehemu ya {{.number}} kati ya {{.parts}}
check-up.done: Umemaliza jaribio!
check-up.start: Hapa ni pazuri pa kuanzia.
check-up.all: Umepata yote. Jaribu mafumbo magumu zaidi!
check-up.score: "{{.n}} kati ya {{.all}}"
check-up.on: Jaribio, {{.date}}

skills.title: Stadi zako
skills.lead: Fumbua mafumbo mapya bila dokezo ili ujaze safu.
skills.points: Pointi {{.n}} kati ya {{.full}}
skills.mastered: Umemudu
skills.due: Jikumbushe sasa
skills.set-done: Tayari {{.n}} kati ya {{.all}}
skills.method: Kufumbua fumbo jipya bila dokezo huleta pointi moja, na kukosa hupunguza mbili. Pointi {{.full}} ni kumudu stadi.
sheet.skill: Stadi
sheet.before: Jaribio la kwanza
sheet.after: Jaribio la mwisho
sheet.skill-column: "Stadi: {{.skill}}"
sheet.set-column: "Mafumbo ya kazi yaliyofanywa: {{.skill}}"
sheet.mastered: Stadi alizomudu
class.skills: Stadi
maths.title: Hisabati katika kila stadi
maths.K.CC.B.4: Kuhesabu kimoja kimoja (K.CC.B.4)
maths.K.CC.C.6: Kulinganisha (K.CC.C.6)
maths.1.OA.C.5: Kuhesabu kwenda mbele (1.OA.C.5)

badges.title: Nishani
badges.lead: Michezo huhesabiwa ukicheza na kompyuta kupitia “Cheza”, bila dokezo wala kutengua.
badges.earned: Ni yako!
badge.first-win: Shinda mchezo
badge.first-skill: Mudu stadi moja
badge.big-capture: Kula nane kwa mwendo mmoja
badge.long-chain: Pata zamu nne za ziada mfululizo
badge.lap-capture: Zunguka ubao wote kisha ule
badge.eyes-only: Shinda kiwango cha 2 kwa sheria ya kugusa
badge.strong-win: Shinda kiwango cha 3
badge.one-turn-win: Kusanya zaidi ya nusu katika changamoto ya Bao
badge.every-skill: Mudu stadi zote
badge.top-win: Shinda kiwango cha 5
badge.the-limit: Fikia upeo katika changamoto ya Bao
