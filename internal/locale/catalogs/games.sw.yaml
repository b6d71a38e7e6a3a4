# Model-made, and not yet read by a native speaker.
word.seed: mbegu
word.seeds: mbegu
word.pit: shimo
word.pits: mashimo
word.store: ghala
word.stores: maghala
word.seed@marble: gololi
word.seeds@marble: gololi
word.pit@marble: shimo
word.pits@marble: mashimo
word.store@marble: shimo kubwa
word.stores@marble: mashimo makubwa
word.seed@bao: kete
word.seeds@bao: kete
word.pit@bao: bakuli
word.pits@bao: mabakuli

game.name: Mancala
game.name@marble: Mchezo wa Gololi
game.name@bao: Bao
game.name@kalah: Kalah
game.name@avalanche: Maporomoko
game.house: "{{.game}} ({{.rules}})"
game.blurb@marble: Gololi tatu kila shimo. Ni bora uanze na huu.
game.blurb@bao: Kete nne kila bakuli. Mwendo mmoja waweza kuzunguka sana.
game.blurb@kalah: Sheria za seti nyingi za dukani.
game.blurb@avalanche: Zunguka tena na tena, bila kula.

player.you: Wewe
player.friend: Rafiki
player.south: Kusini
player.north: Kaskazini
player.level1: Pip
player.level2: Juno
player.level3: Olive
player.level4: Moss
player.level5: Ember

move.sow.you:
  one: Unapanda {{.seed}} 1 kutoka {{.pit}} namba {{.from}}.
  other: Unapanda {{.seeds}} {{.n}} kutoka {{.pit}} namba {{.from}}.
move.sow.named:
  one: "{{.name}} anapanda {{.seed}} 1 kutoka {{.pit}} namba {{.from}}."
  other: "{{.name}} anapanda {{.seeds}} {{.n}} kutoka {{.pit}} namba {{.from}}."
move.sow-here.you:
  one: Unapanda {{.seed}} 1.
  other: Unapanda {{.seeds}} {{.n}}.
move.sow-here.named:
  one: "{{.name}} anapanda {{.seed}} 1."
  other: "{{.name}} anapanda {{.seeds}} {{.n}}."
move.relays:
  one: Kuna mwendelezo mmoja.
  other: Kuna miendelezo {{.n}}.
move.lands-pit.you: Ya mwisho inaangukia {{.pit}} lako namba {{.at}}.
move.lands-pit.named: Ya mwisho inaangukia {{.pit}} namba {{.at}} la {{.name}}.
move.lands-side.you: Ya mwisho inaangukia upande wako.
move.lands-side.named: Ya mwisho inaangukia upande wa {{.name}}.
move.lands-store.you: Ya mwisho inaangukia {{.store}} lako.
move.lands-store.you@marble: Ya mwisho inaangukia shimo lako kubwa.
move.lands-store.named: Ya mwisho inaangukia {{.store}} la {{.name}}.
move.lift.you:
  one: Unachukua {{.seed}} 1.
  other: Unachukua {{.seeds}} zote {{.n}}.
move.lift.named:
  one: "{{.name}} anachukua {{.seed}} 1."
  other: "{{.name}} anachukua {{.seeds}} zote {{.n}}."
move.in-hand:
  one: Bado {{.seed}} 1.
  other: Bado {{.seeds}} {{.n}}.
move.skip.you: Ruka {{.store}} lako.
move.skip.you@marble: Ruka shimo lako kubwa.
move.skip.named: Ruka {{.store}} la {{.name}}.
move.relay: Hilo halikuwa {{.pit}} tupu. Mwendelezo! Chukua zote {{.n}} uendelee.
move.capture.you:
  one: Umekula {{.seed}} 1!
  other: Umekula {{.seeds}} {{.n}}!
move.capture.named:
  one: "{{.name}} amekula {{.seed}} 1."
  other: "{{.name}} amekula {{.seeds}} {{.n}}."
move.again.you: Umepata zamu ya ziada!
move.again.named: "{{.name}} amepata zamu ya ziada."
move.sweep.you:
  one: Upande mmoja ni mtupu, basi unazoa {{.seed}} yako ya mwisho.
  other: Upande mmoja ni mtupu, basi unazoa {{.seeds}} zako {{.n}}.
move.sweep.named:
  one: Upande mmoja ni mtupu, basi {{.name}} anazoa {{.seed}} 1.
  other: Upande mmoja ni mtupu, basi {{.name}} anazoa {{.seeds}} {{.n}}.

status.turn.you: Zamu yako.
status.turn.named: Zamu ya {{.name}}.
status.wins.you: Umeshinda, {{.more}} kwa {{.fewer}}!
status.wins.named: "{{.name}} ameshinda, {{.more}} kwa {{.fewer}}."
status.draw: Ni sare, kila mmoja ana {{.each}}.
status.resigned.you: Umekubali kushindwa.
status.resigned.named: "{{.name}} amekubali kushindwa."

cell.pit.you:
  one: Kwako, {{.pit}} namba {{.at}}, {{.seed}} 1
  other: Kwako, {{.pit}} namba {{.at}}, {{.seeds}} {{.n}}
cell.pit.named:
  one: Kwa {{.name}}, {{.pit}} namba {{.at}}, {{.seed}} 1
  other: Kwa {{.name}}, {{.pit}} namba {{.at}}, {{.seeds}} {{.n}}
cell.store.you:
  one: Kwako, {{.store}}, {{.seed}} 1
  other: Kwako, {{.store}}, {{.seeds}} {{.n}}
cell.store.named:
  one: Kwa {{.name}}, {{.store}}, {{.seed}} 1
  other: Kwa {{.name}}, {{.store}}, {{.seeds}} {{.n}}
board.side.you: Kwako, {{.pits}} namba 1 hadi 6 yana {{.counts}}. Kwenye {{.store}} lako kuna {{.score}}.
board.side.you@marble: Kwako, mashimo namba 1 hadi 6 yana {{.counts}}. Kwenye shimo lako kubwa kuna {{.score}}.
board.side.named: Kwa {{.name}}, {{.pits}} namba 1 hadi 6 yana {{.counts}}. Kwenye {{.store}} la {{.name}} kuna {{.score}}.

moment.relay: Mwendelezo!
moment.capture: Kula!
moment.extra-turn: Zamu ya ziada!
moment.sweep: Zoa!
moment.end: Mchezo umeisha
