# Model-made, and not yet read by a native speaker.
word.seed: graine
word.seeds: graines
word.pit: trou
word.pits: trous
word.store: grenier
word.stores: greniers
word.seed@marble: bille
word.seeds@marble: billes
word.pit@marble: trou
word.pits@marble: trous
word.store@marble: grand trou
word.stores@marble: grands trous
word.seed@bao: perle
word.seeds@bao: perles
word.pit@bao: godet
word.pits@bao: godets

# Words that agree with the pit, which is feminine in Oware. In every game a seed is feminine and a store masculine.
word.le: le
word.Le: Le
word.du: du
word.un: un
word.Un: Un
word.ce: ce
word.Ce: Ce
word.ton: ton
word.Ton: Ton
word.Quel: Quel
word.premier: premier
word.petit: petit
word.marque: marqué
word.coche: coché

game.name: Mancala
game.name@marble: Jeu des billes
game.name@bao: Bao
game.name@kalah: Kalah
game.name@avalanche: Avalanche
game.house: "{{.game}} ({{.rules}})"
game.blurb@marble: Trois billes par trou. L’idéal pour commencer.
game.blurb@bao: Quatre perles par godet. Un coup peut tourner longtemps.
game.blurb@kalah: Les règles de la plupart des boîtes de jeu.
game.blurb@avalanche: On tourne, on tourne, sans captures.

player.you: Toi
player.friend: "Joueur\u00a02"
player.south: Sud
player.north: Nord
player.level1: Pip
player.level2: Juno
player.level3: Olive
player.level4: Moss
player.level5: Ember

move.sow.you:
  one: Tu sèmes {{.n}} {{.seed}} {{.du}} {{.pit}} {{.from}}.
  other: Tu sèmes {{.n}} {{.seeds}} {{.du}} {{.pit}} {{.from}}.
move.sow.named:
  one: "{{.name}} sème {{.n}} {{.seed}} {{.du}} {{.pit}} {{.from}}."
  other: "{{.name}} sème {{.n}} {{.seeds}} {{.du}} {{.pit}} {{.from}}."
move.sow-here.you:
  one: Tu sèmes {{.n}} {{.seed}}.
  other: Tu sèmes {{.n}} {{.seeds}}.
move.sow-here.named:
  one: "{{.name}} sème {{.n}} {{.seed}}."
  other: "{{.name}} sème {{.n}} {{.seeds}}."
move.relays:
  one: Il y a {{.n}} relais.
  other: Il y a {{.n}} relais.
move.lands-pit.you: La dernière tombe dans {{.ton}} {{.pit}} {{.at}}.
move.lands-pit.named: La dernière tombe dans {{.le}} {{.pit}} {{.at}} de {{.name}}.
move.lands-side.you: La dernière tombe de ton côté.
move.lands-side.named: La dernière tombe du côté de {{.name}}.
move.lands-store.you: La dernière tombe dans ton {{.store}}.
move.lands-store.named: La dernière tombe dans le {{.store}} de {{.name}}.
move.lift.you:
  one: Tu prends {{.n}} {{.seed}}.
  other: Tu prends les {{.n}} {{.seeds}}.
move.lift.named:
  one: "{{.name}} prend {{.n}} {{.seed}}."
  other: "{{.name}} prend les {{.n}} {{.seeds}}."
move.in-hand:
  one: Encore {{.n}} {{.seed}}.
  other: Encore {{.n}} {{.seeds}}.
move.skip.you: Saute ton {{.store}}.
move.skip.named: Saute le {{.store}} de {{.name}}.
move.relay: Ce {{.pit}} n’était pas vide. Relais ! Prends les {{.n}} et continue.
move.capture.you:
  one: Tu captures {{.n}} {{.seed}} !
  other: Tu captures {{.n}} {{.seeds}} !
move.capture.named:
  one: "{{.name}} capture {{.n}} {{.seed}}."
  other: "{{.name}} capture {{.n}} {{.seeds}}."
move.again.you: Tu rejoues !
move.again.named: "{{.name}} rejoue."
move.sweep.you:
  one: Un côté est vide, alors tu ramasses ta dernière {{.seed}}.
  other: Un côté est vide, alors tu ramasses tes {{.n}} {{.seeds}}.
move.sweep.named:
  one: Un côté est vide, alors {{.name}} ramasse {{.n}} {{.seed}}.
  other: Un côté est vide, alors {{.name}} ramasse {{.n}} {{.seeds}}.

status.turn.you: À toi.
status.turn.named: Au tour de {{.name}}.
status.wins.you: Tu gagnes {{.more}} à {{.fewer}} !
status.wins.named: "{{.name}} gagne {{.more}} à {{.fewer}}."
status.draw: Égalité, {{.each}} partout.
status.resigned.you: Tu as abandonné cette partie.
status.resigned.named: "{{.name}} a abandonné cette partie."

cell.pit.you:
  one: "{{.Ton}} {{.pit}} {{.at}}, {{.n}} {{.seed}}"
  other: "{{.Ton}} {{.pit}} {{.at}}, {{.n}} {{.seeds}}"
cell.pit.named:
  one: "{{.Le}} {{.pit}} {{.at}} de {{.name}}, {{.n}} {{.seed}}"
  other: "{{.Le}} {{.pit}} {{.at}} de {{.name}}, {{.n}} {{.seeds}}"
cell.store.you:
  one: Ton {{.store}}, {{.n}} {{.seed}}
  other: Ton {{.store}}, {{.n}} {{.seeds}}
cell.store.named:
  one: Le {{.store}} de {{.name}}, {{.n}} {{.seed}}
  other: Le {{.store}} de {{.name}}, {{.n}} {{.seeds}}
board.side.you: Tes {{.pits}}, de 1 à 6, contiennent {{.counts}}. Ton {{.store}} contient {{.score}}.
board.side.named: Les {{.pits}} de {{.name}}, de 1 à 6, contiennent {{.counts}}. Son {{.store}} contient {{.score}}.

moment.relay: Relais !
moment.capture: Capture !
moment.extra-turn: Tour en plus !
moment.sweep: On ramasse !
moment.end: Partie finie
