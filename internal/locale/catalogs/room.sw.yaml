# Model-made, and not yet read by a native speaker.
player.live: Rafiki wa mbali
player.beside: Rafiki
play.about-live: Kwenye kifaa kingine.
live.send: Mtumie rafiki kiungo hiki. Wa kwanza kukifungua anaweza kujiunga.
live.link: Kiungo cha mchezo
live.waiting: Tunasubiri {{.name}} ajiunge.
live.invited: "{{.name}} anataka kucheza!"
live.cancel: Ghairi
live.yes: "Ndiyo"
live.no: "Hapana"
live.away: "{{.name}} hayupo kwa sasa."
live.asks-undo: "{{.name}} anaomba kutengua mwendo. Unakubali?"
live.asked-undo: Umeomba kutengua mwendo wako.
live.again: "{{.name}} anataka kucheza tena."
live.next-game: Mchezo ujao
live.here: Yupo
live.someone-else: Mtu asiye wa darasa langu
status.stopped: Mwalimu amesitisha mchezo huu.
status.left: Mchezo huu umesimamishwa kwa sababu mchezaji mmoja ameondoka.
problem.not-your-turn: Msubiri mwenzako.
problem.pupils-only: Ukurasa huu ni wa wanafunzi walioingia kwenye darasa.
done.declined: Mchezo huo umesitishwa.

call.paused: Sasa mtazame mwalimu wako.
call.question: Mwalimu wako ana swali
call.game: Cheza na {{.name}}
call.voted: Asante! Sasa tazama skrini kubwa.
ask.which-pit: Ungecheza {{.pit}} lipi?
mark.votes: "{{.cell}} Majibu: {{.number}}."
mark.chosen: "{{.cell}} Jibu lako."
mark.right: "{{.cell}}, lina alama ya vema"

class.room: Chumba
room.pause: Simamisha skrini zote
room.release: Achilia skrini
room.question-open: Swali linaendelea
room.by-random: Panga kwa bahati
room.by-strength: Panga kwa uwezo
room.by-tournament: Anza mashindano
room.hints: Ruhusu madokezo
room.only: Baadhi ya wanafunzi tu
room.present: "Waliopo: {{.n}} kati ya {{.all}}"
room.register: Wenye alama ya tiki pekee ndio wanaopangwa. Chagua mwanafunzi ili kuonyesha kuwa yupo au ameondoka.
room.boards: Mbao
room.no-boards: Michezo itaonekana hapa ikianza.
room.stop: Sitisha michezo
room.stopped-scores: Mwenye zaidi ya nusu ya kete anashinda mchezo uliosimamishwa. La sivyo, aliyeondoka anashindwa. Vinginevyo ni sare, au hauhesabiwi ikiwa mchezaji mmoja alikuwa hajacheza.
room.stop-and-start: Simamisha na uanze upya
room.keep: Waache waendelee
room.pair-free: Panga wasiocheza pekee
room.will-stop:
  one: Hili linasimamisha mchezo 1 unaoendelea.
  other: Hili linasimamisha michezo {{.n}} inayoendelea.
room.will-end: Hili linamaliza mashindano.
refused.nobody-here: Bado hakuna mtu. Wanafunzi huhesabiwa wakishaingia.
refused.too-few-here: Raundi inahitaji angalau wanafunzi wawili waliopo.
refused.all-met: Kila aliyepo amecheza na wenzake wote. Unaweza kumaliza mashindano.
refused.question-open: Darasa tayari linajibu swali hili. Licheze au lighairi kabla ya kuuliza lingine.
refused.room-changed: Michezo ilikuwa imebadilika tangu ukurasa ule uonyeshwe, kwa hiyo hakuna kilichofanywa. Hivi ndivyo darasa lilivyo sasa.

tournament.title: Mashindano
tournament.swiss: Mfumo wa Uswisi, raundi ya {{.number}} kati ya {{.rounds}}
tournament.all-play: Mfumo wa ligi, raundi ya {{.number}} kati ya {{.rounds}}
tournament.playing:
  one: Mchezo 1 haujaisha, na ukiendelea utasimamishwa.
  other: Michezo {{.n}} haijaisha, na ukiendelea itasimamishwa.
tournament.next: Raundi ijayo
tournament.end: Maliza mashindano
tournament.hide: Wanafunzi wasione msimamo
tournament.show: Wanafunzi waone msimamo
tournament.standings: Msimamo
tournament.rank: Nafasi
tournament.points: Pointi
tournament.last: Mashindano yaliyopita
tournament.none: Hakuna mashindano kwa sasa.
tournament.over: Mashindano yameisha. Umecheza vizuri!
tournament.your-game: Mchezo wako unakusubiri.
tournament.wait: Mwalimu wako ataanzisha raundi ijayo. Jaribu fumbo wakati unasubiri.

projector.title: Projekta
projector.lead: Unachochagua hujaza skrini, bila jina la mwanafunzi yeyote. Vitufe vya mishale husogeza mbegu moja moja.
projector.position: Ubao
projector.notation: Mpangilio (si lazima)
projector.show: Onyesha
projector.level: "{{.lesson}}, kiwango cha {{.step}}"
projector.full-screen: Skrini nzima
projector.whole: Mwendo mzima
projector.answer: Jibu
projector.mistake: Kosa
projector.ask: Uliza darasa
projector.answered: "Majibu: {{.n}} kati ya {{.all}}"
projector.play: Cheza
projector.ticks:
  one: Alama ya vema ndiyo jibu.
  other: Kila alama ya vema ni jibu sahihi.
projector.answer-is: Jibu ni “{{.answer}}”.
projector.no-votes: Hakuna aliyejibu.
projector.split: "Darasa limegawanyika. Majibu sahihi: {{.votes}} kati ya {{.all}}."
projector.said-right: "Kura za “{{.answer}}”: {{.votes}} kati ya {{.all}}. Ni sahihi!"
projector.said-right-board: "Kura za alama ya vema: {{.votes}} kati ya {{.all}}. Ni sahihi!"
projector.said-wrong: "Kura za “{{.answer}}”: {{.votes}} kati ya {{.all}}. Si sahihi."
projector.said-wrong-board: "Kura za alama ya X: {{.votes}} kati ya {{.all}}. Si sahihi."
projector.chose: "Kura za mwendo huo: {{.votes}} kati ya {{.all}}."
projector.better:
  one: Kucheza {{.pit}} lenye vema kungeleta {{.seed}} 1 zaidi mwishoni.
  other: Kucheza {{.pit}} lenye vema kungeleta {{.seeds}} {{.n}} zaidi mwishoni.
projector.better-guess: Nadhani {{.pit}} lenye vema lilikuwa bora.
projector.win-gone: Baada ya mwendo uliochaguliwa, ushindi si wa uhakika tena.
projector.best: Hakuna mwendo bora kuliko {{.pit}} lenye vema.
projector.best-guess: Nadhani hakuna mwendo bora kuliko {{.pit}} lenye vema.

paper.title: Karatasi
paper.lead: Kila moja inatoshea A4 au Letter.
paper.board: Ubao
paper.board-detail: Wa kuchezea kwa maharagwe
paper.rules-detail: Sheria katika ukurasa mmoja
paper.worksheets: Mazoezi, kwa kiwango
paper.my-side: Upande wangu
paper.my-store: Ghala langu
paper.sheet: "{{.skill}}: kiwango cha {{.level}}, karatasi ya {{.number}}"
paper.another: Karatasi nyingine
paper.how: "{{.game}}. Safu yako iko chini, na {{.store}} lako liko kulia."
paper.how@marble: "{{.game}}. Safu yako iko chini, na shimo lako kubwa liko kulia."
paper.key: Majibu. {{.sheet}}
paper.key-how: Safu ya chini ina namba 1 hadi 6 kuanzia kushoto.
paper.key-ticked: Inaangukia penye tiki.
paper.key-moves:
  one: Cheza namba {{.moves}}.
  other: Cheza {{.moves}}, kwa mfuatano huo.
paper.landing: Panda kutoka {{.pit}} lenye alama. Chora duara mahali {{.seed}} ya mwisho inapoangukia.
paper.extra-turn: Zungushia duara {{.pit}} linalokupa zamu ya ziada.
paper.capture: Ni {{.pit}} lako lipi linakula {{.seeds}} za mchezaji wa juu? Lizungushie duara.
paper.other-score: Ukicheza {{.pit}} lenye alama, mchezo unaisha. Mchezaji wa juu atakuwa na ngapi?
paper.chain:
  one: Pata zamu moja ya ziada. Zungushia duara {{.pit}} la kuanzia.
  other: Pata zamu {{.n}} za ziada mfululizo. Zungushia duara {{.pit}} la kuanzia.
paper.defend: Usimwachie mchezaji wa juu {{.seeds}} zako za kula. Zungushia duara {{.pit}} la kuanzia.
paper.winning-line: Mwendo mmoja tu wa kwanza hushinda hakika. Uzungushie duara.
