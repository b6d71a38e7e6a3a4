# Model-made, and not yet read by a native speaker.
outlook.wins.you: Kwa uchezaji bora, utashinda kwa tofauti ya {{.by}}.
outlook.wins.named: Kwa uchezaji bora, {{.name}} atashinda kwa tofauti ya {{.by}}.
outlook.draw: Kwa uchezaji bora, itakuwa sare.
outlook.wins-guess.you: Nakisia kuwa unaweza kushinda kwa takriban {{.by}}.
outlook.wins-guess.named: Nakisia kuwa {{.name}} anaweza kushinda kwa takriban {{.by}}.
outlook.draw-guess: Nakisia kuwa mnaweza kumaliza karibu sawa.
outlook.loses-guess: Nakisia kuwa {{.name}} anaweza kushindwa kwa takriban {{.by}}.
outlook.loses: Kwa uchezaji bora, {{.name}} atashindwa kwa tofauti ya {{.by}}.

idea.goes-out: Unaweza kumaliza upande wako zamu hii, ushinde.
idea.captures:
  one: Tafuta mwendo wa kula {{.seed}} 1.
  other: Tafuta mwendo wa kula {{.seeds}} {{.n}}.
idea.goes-again: Tafuta mwendo unaokupa zamu ya ziada.
idea.saves:
  one: Ile {{.seed}} inayong’aa inaweza kuliwa. Utaweza kuiokoa?
  other: Zile {{.seeds}} {{.n}} zinazong’aa zinaweza kuliwa. Utaweza kuziokoa?
idea.keeps-a-move: Tafuta mwendo mfupi unaobakiza {{.seeds}} zote upande wako.
idea.only-move: Una mwendo mmoja tu.
idea.deep: Angalia mbele. Fikiria kitakachofuata baada ya kila mwendo.
reason.goes-out: Anzia hapa, utaweza kumaliza upande wako na kushinda.
reason.captures:
  one: Ukicheza {{.pit}} hili, utakula {{.seed}} 1.
  other: Ukicheza {{.pit}} hili, utakula {{.seeds}} {{.n}}.
reason.goes-again: Ukicheza {{.pit}} hili, utapata zamu ya ziada.
reason.saves:
  one: Ukicheza {{.pit}} hili, ile {{.seed}} itakuwa salama zamu ijayo.
  other: Ukicheza {{.pit}} hili, zile {{.seeds}} {{.n}} zitakuwa salama zamu ijayo.
reason.keeps-a-move: Ukicheza {{.pit}} hili, hutoi kitu na unabaki na mwendo wa akiba.
reason.only-move: Huu ndio mwendo wako pekee.
reason.deep: Jaribu {{.pit}} hili. Gusa “Nionyeshe” uone inavyoweza kuwa.
hint.line: Hivyo ndivyo inavyoweza kuwa. Sasa ni zamu yako kujaribu.

doubt.title: Ufikirie tena?
doubt.win-lost: Bado unaweza kushinda. Ukicheza hivyo, unaweza kushindwa.
doubt.win-drawn: Bado unaweza kushinda. Ukicheza hivyo, huenda iwe sare tu.
doubt.draw-lost: Bado unaweza kupata sare. Ukicheza hivyo, unaweza kushindwa.
doubt.back: Fikiria tena
doubt.sure: Cheza tu
doubt.guess: Sina uhakika, lakini nadhani kuna mwendo bora zaidi.

review.title: Pitia mchezo
review.chart: Nani aliongoza
review.chart-says: Nani angeshinda kwa uchezaji bora, baada ya kila mwendo. Nguzo ndefu zaidi ni ushindi mkubwa zaidi.
review.chart-guess: Nguzo hafifu ni makisio.
review.move: Mwendo {{.at}} kati ya {{.total}}
review.replay: Tazama mchezo
review.from-here: Jaribu tokea hapa
review.best: Mwendo bora
review.turning-point: Badiliko kuu {{.number}}
review.no-turning-points.you: Sijaona mwendo wako wa kurekebisha. Umecheza vizuri!
review.no-turning-points.named: Sijaona mwendo wa {{.name}} wa kurekebisha.
review.no-moves: Mchezo huu hauna mwendo wowote.
review.watch: Tazama
praise.proved: Hakukuwa na mwendo bora zaidi.
praise.guess: Nadhani hakukuwa na mwendo bora zaidi.
praise.goes-out: Mwendo huu ulimaliza na kuleta ushindi.
praise.captures:
  one: Mwendo huu ulikula {{.seed}} 1.
  other: Mwendo huu ulikula {{.seeds}} {{.n}}.
praise.goes-again: Mwendo huu ulileta zamu ya ziada.
praise.saves:
  one: Mwendo huu uliokoa {{.seed}} 1 isiliwe.
  other: Mwendo huu uliokoa {{.seeds}} {{.n}} zisiliwe.
praise.keeps-a-move: Mwendo huu haukutoa kitu.
turning.win.you: Ungeweza kushinda kutoka hapa.
turning.win.named: "{{.name}} angeweza kushinda kutoka hapa."
turning.draw.you: Ungeweza kupata sare kutoka hapa.
turning.draw.named: "{{.name}} angeweza kupata sare kutoka hapa."
turning.seeds:
  one: Mwendo mwingine ungeleta {{.seed}} 1 zaidi mwishoni.
  other: Mwendo mwingine ungeleta {{.seeds}} {{.n}} zaidi mwishoni.
turning.guess: Nadhani hapa kulikuwa na mwendo bora zaidi.
retry.ask: Unaweza kupata mwendo bora zaidi?
retry.right: Ndiyo! Hakuna mwendo bora kuliko huo.
retry.right-guess: Ndiyo! Nadhani hakuna mwendo bora zaidi.
retry.same: Huo ndio mwendo uliochezwa. Jaribu mwingine.
retry.better: Afadhali! Lakini kuna {{.pit}} bora zaidi.
retry.wrong: Si hilo. Jaribu {{.pit}} lingine.
retry.wrong-guess: Nadhani kuna lililo bora zaidi. Jaribu {{.pit}} lingine.
retry.shown: Jaribu {{.pit}} linaloonyeshwa na mkono.
retry.was-best: Nikiangalia kwa makini, hakukuwa na mwendo bora kuliko uliochezwa.
retry.was-best-guess: Nadhani hakukuwa na mwendo bora kuliko uliochezwa.

mark.value: "{{.cell}}, thamani {{.value}}"
mark.value-guess: "{{.cell}}, thamani takriban {{.value}}"
free.values: Kila namba ni tofauti ya mwisho ukicheza hapo, kwa uchezaji bora.
free.values-guess: Kila namba ni tofauti ya mwisho ukicheza hapo. Alama “?” ni makisio.
free.show-values: Ona thamani
free.hide-values: Ficha thamani
free.edit: Badili
editor.title: Panga ubao
editor.lead: Andika idadi ya kila mahali. Ubao hubeba hadi {{.most}}.
editor.turn: Zamu ya nani?
editor.pit: Kwa {{.name}}, {{.pit}} namba {{.at}}
editor.store: Kwa {{.name}}, {{.store}}
editor.use: Tumia ubao huu
editor.refused: Tumia namba nzima zenye jumla isiyozidi 72, na usiache safu yoyote tupu.
