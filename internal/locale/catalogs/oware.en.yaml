# Oware: its words, what is said about its moves, and its rules.

word.pit@oware: house
word.pits@oware: houses
game.name@oware: Oware
game.blurb@oware: Capture twos and threes. The game that clubs play.

move.feed.you: The other side is empty, so you feed it.
move.feed.named: The other side is empty, so {{.name}} feeds it.
move.skip-emptied: A whole lap! Jump over the {{.pit}} that the {{.seeds}} came from.
move.chain: A chain of {{.n}} {{.pits}}!
move.grand-slam: Grand slam! That would take the whole side, so it takes nothing.
move.majority.you: You have more than half of all the {{.seeds}}, so the game is over.
move.majority.named: "{{.name}} has more than half of all the {{.seeds}}, so the game is over."
move.cannot-feed.you: You cannot feed the empty side, so the game is over.
move.cannot-feed.named: "{{.name}} cannot feed the empty side, so the game is over."
move.repetition: The same board has come round again, so the game is over.
move.sweep.you@oware:
  one: You take the 1 {{.seed}} on your side.
  other: You take the {{.n}} {{.seeds}} on your side.
move.sweep.named@oware:
  one: "{{.name}} takes the 1 {{.seed}} on their side."
  other: "{{.name}} takes the {{.n}} {{.seeds}} on their side."

moment.feed: Feed!
moment.jump: Jump over!
moment.chain: Chain!
moment.grand-slam: Grand slam!
moment.majority: More than half!
moment.cannot-feed: Cannot feed!
moment.repetition: Same again!

mark.barred: "{{.cell}}, cannot be played: it does not reach the empty side"
problem.must-feed: The other side is empty, so you must feed it. Pick a house that reaches it.
