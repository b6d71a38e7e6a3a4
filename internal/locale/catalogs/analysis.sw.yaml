analysis.moves: Miendo
analysis.start: Mwanzo
analysis.end: Mwisho
analysis.best-line: Njia bora
analysis.play-on: Endelea
analysis.more: Zaidi
analysis.paste: Bandika mchezo
analysis.turn-round: Geuza ubao
analysis.link: Kiungo cha ubao huu
analysis.copy: Nakili kiungo
analysis.copied: Kimenakiliwa
analysis.proving: Alama “?” ni makisio. Bado ninahesabu.
analysis.check-again: Angalia tena
analysis.line: Huo ulikuwa uchezaji bora wa wote, tangu mwendo {{.number}}.
analysis.line-guess: Nakisia kuwa huo ni uchezaji bora, tangu mwendo {{.number}}.
analysis.full: Orodha ya miendo imejaa. Tumia Badili ili kuendelea na ubao huu.

analysis.paste-title: Miendo na sheria
analysis.how: Kila mwendo ni {{.pit}} la anayecheza, 1 hadi 6; la 6 liko kando ya {{.store}} lake. Andika “41”, “4, 1” au “1. 4 2. 1”. Hadi miendo {{.most}}.
analysis.from-set-up: Anza na ubao huu
analysis.open: Fungua ubaoni
analysis.refused: Miendo hii haiwezi kuchezwa.
analysis.too-long: Ni ndefu mno. Mchezo unaweza kuwa na hadi miendo {{.moves}}, kwa herufi {{.characters}}.
analysis.not-a-pit: Mwendo {{.number}} ni “{{.move}}”. Mwendo ni tarakimu kuanzia 1 hadi 6.
analysis.empty-pit: Mwendo {{.number}} ni “{{.move}}”, lakini {{.pit}} hilo la {{.name}} ni tupu wakati huo. Kagua miendo na sheria.
analysis.forbidden: Mwendo {{.number}} ni “{{.move}}”, lakini sheria hizi hazimruhusu {{.name}} kuucheza wakati huo.
analysis.after-end: Mwendo {{.number}} ni “{{.move}}”, lakini mchezo umeshaisha. Kagua miendo na sheria.
analysis.good-moves: Fungua miendo iliyotangulia

review.proving: Bado ninahesabu.
play.set-up: Kutoka ubao uliopangwa
play.set-up-counts: Mchezo wa ubao huu hauleti beji, wala hauhesabiwi katika ushindi wako.
