tiny.title: Mchezo mdogo
tiny.offer: Cheza mchezo mdogo na Pip
tiny.race:
  one: Shindana na Pip! Uwe wa kwanza kuweka {{.seed}} 1 katika {{.store}} lako.
  other: Shindana na Pip! Uwe wa kwanza kuweka {{.seeds}} {{.n}} katika {{.store}} lako.
tiny.race@marble:
  one: Shindana na Pip! Uwe wa kwanza kuweka gololi 1 katika shimo lako kubwa.
  other: Shindana na Pip! Uwe wa kwanza kuweka gololi {{.n}} katika shimo lako kubwa.
tiny.whole: Cheza hadi mwisho. Mwenye {{.seeds}} nyingi zaidi anashinda.
tiny.first.you: Umefika kwanza. Umeshinda!
tiny.first.named: "{{.name}} amefika kwanza na ameshinda."
