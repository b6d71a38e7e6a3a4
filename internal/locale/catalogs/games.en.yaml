# Each game's name and words, and what is said about a move.
# A key that ends in @game takes the place of the plain key in that game.
word.seed: seed
word.seeds: seeds
word.pit: pit
word.pits: pits
word.store: store
word.stores: stores
word.seed@marble: marble
word.seeds@marble: marbles
word.pit@marble: hole
word.pits@marble: holes
word.store@marble: large hole
word.stores@marble: large holes
word.seed@bao: bead
word.seeds@bao: beads
word.pit@bao: cup
word.pits@bao: cups

game.name: Mancala
game.name@marble: The Marble Game
game.name@bao: Bao
game.name@kalah: Kalah
game.name@avalanche: Avalanche
game.house: "{{.game}} ({{.rules}})"
game.blurb@marble: Three marbles a hole. The best one to start with.
game.blurb@bao: Four beads a cup. One move can go round and round.
game.blurb@kalah: The rules in most boxed sets.
game.blurb@avalanche: Round and round, with no captures.

player.you: You
player.friend: Friend
player.south: South
player.north: North
player.level1: Pip
player.level2: Juno
player.level3: Olive
player.level4: Moss
player.level5: Ember

move.sow.you:
  one: You sow 1 {{.seed}} from {{.pit}} {{.from}}.
  other: You sow {{.n}} {{.seeds}} from {{.pit}} {{.from}}.
move.sow.named:
  one: "{{.name}} sows 1 {{.seed}} from {{.pit}} {{.from}}."
  other: "{{.name}} sows {{.n}} {{.seeds}} from {{.pit}} {{.from}}."
move.sow-here.you:
  one: You sow 1 {{.seed}}.
  other: You sow {{.n}} {{.seeds}}.
move.sow-here.named:
  one: "{{.name}} sows 1 {{.seed}}."
  other: "{{.name}} sows {{.n}} {{.seeds}}."
move.relays:
  one: There is one relay.
  other: There are {{.n}} relays.
move.lands-pit.you: The last lands in your {{.pit}} {{.at}}.
move.lands-pit.named: The last lands in {{.name}}’s {{.pit}} {{.at}}.
move.lands-side.you: The last lands on your side.
move.lands-side.named: The last lands on {{.name}}’s side.
move.lands-store.you: The last lands in your {{.store}}.
move.lands-store.named: The last lands in {{.name}}’s {{.store}}.
move.lift.you:
  one: You pick up 1 {{.seed}}.
  other: You pick up the {{.n}} {{.seeds}}.
move.lift.named:
  one: "{{.name}} picks up 1 {{.seed}}."
  other: "{{.name}} picks up the {{.n}} {{.seeds}}."
move.in-hand:
  one: 1 {{.seed}} to go.
  other: "{{.n}} {{.seeds}} to go."
move.skip.you: Jump over your {{.store}}.
move.skip.named: Jump over {{.name}}’s {{.store}}.
move.relay: That {{.pit}} was not empty. Relay! Pick up the {{.n}} and keep going.
move.capture.you:
  one: You capture 1 {{.seed}}!
  other: You capture {{.n}} {{.seeds}}!
move.capture.named:
  one: "{{.name}} captures 1 {{.seed}}."
  other: "{{.name}} captures {{.n}} {{.seeds}}."
move.again.you: You get an extra turn!
move.again.named: "{{.name}} gets an extra turn."
move.sweep.you:
  one: One side is empty, so you sweep up your last {{.seed}}.
  other: One side is empty, so you sweep up your {{.n}} {{.seeds}}.
move.sweep.named:
  one: One side is empty, so {{.name}} sweeps up 1 {{.seed}}.
  other: One side is empty, so {{.name}} sweeps up {{.n}} {{.seeds}}.

status.turn.you: Your turn.
status.turn.named: "{{.name}}’s turn."
status.wins.you: You win, {{.more}} to {{.fewer}}!
status.wins.named: "{{.name}} wins, {{.more}} to {{.fewer}}."
status.draw: It is a draw, {{.each}} each.
status.resigned.you: You gave up this game.
status.resigned.named: "{{.name}} gave up this game."

cell.pit.you:
  one: Your {{.pit}} {{.at}}, 1 {{.seed}}
  other: Your {{.pit}} {{.at}}, {{.n}} {{.seeds}}
cell.pit.named:
  one: "{{.name}}’s {{.pit}} {{.at}}, 1 {{.seed}}"
  other: "{{.name}}’s {{.pit}} {{.at}}, {{.n}} {{.seeds}}"
cell.store.you:
  one: Your {{.store}}, 1 {{.seed}}
  other: Your {{.store}}, {{.n}} {{.seeds}}
cell.store.named:
  one: "{{.name}}’s {{.store}}, 1 {{.seed}}"
  other: "{{.name}}’s {{.store}}, {{.n}} {{.seeds}}"
# The whole board, for a screen reader. Counts is six numbers with commas between.
board.side.you: Your {{.pits}}, from 1 to 6, hold {{.counts}}. Your {{.store}} holds {{.score}}.
board.side.named: "{{.name}}’s {{.pits}}, from 1 to 6, hold {{.counts}}. {{.name}}’s {{.store}} holds {{.score}}."

moment.relay: Relay!
moment.capture: Capture!
moment.extra-turn: Extra turn!
moment.sweep: Sweep!
moment.end: Game over
