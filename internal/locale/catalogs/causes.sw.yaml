# Model-made, and not yet read by a native speaker.
cause.not-a-number: Sehemu {{.field}} lazima iwe namba kamili.
cause.cell-count: Mpangilio una idadi {{.cells}}, na huu una {{.found}}.
cause.not-a-count: Idadi ya {{.found}} si namba kuanzia 0 hadi {{.most}}.
cause.side-to-move: Mwisho wa mpangilio hausemi ni zamu ya nani.
cause.too-many-seeds: Mpangilio hauwezi kuwa na mbegu zaidi ya {{.most}}.
cause.seeds-left: Umewekewa alama kuwa umekwisha, lakini bado kuna mbegu mchezoni.
cause.row-empty: Safu moja ni tupu, kwa hiyo mchezo umekwisha na hakuna anayeweza kucheza.
cause.majority: Mchezaji mmoja ana zaidi ya nusu ya mbegu, kwa hiyo mchezo umekwisha.
cause.mover-empty: Mchezaji mwenye zamu hana mbegu, kwa hiyo mchezo umekwisha.
cause.cannot-feed: Safu tupu haiwezi kulishwa, kwa hiyo mchezo umekwisha.
cause.unknown-game: Hakuna mchezo unaoitwa “{{.found}}”. Michezo ni {{.games}}.
cause.unknown-house-rule: Hakuna sheria ya nyumbani “{{.found}}”.
cause.seeds-a-pit: Idadi ya mbegu lazima iwe kuanzia 1 hadi {{.most-a-pit}}.
