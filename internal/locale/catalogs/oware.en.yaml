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
moment.majority: Over half!
moment.cannot-feed: Cannot feed!
moment.repetition: Same again!

mark.barred: "{{.cell}}, cannot be played: it does not reach the empty side"
problem.must-feed: The other side is empty, so you must feed it. Pick a house that reaches it.

game.short-oware: Short Oware
game.short-oware-blurb: Two seeds a house. Your first game of Oware.
play.not-in-oware: Not in Oware
problem.not-in-oware: "Oware has only two house rules: the seeds in each house, and the direction. Leave the others as usual."
editor.refused@oware: Use whole numbers that add up to 72 or less. Neither store may hold more than half, and whoever moves needs a house that can be played.
analysis.forbidden@oware: Move {{.number}} is “{{.move}}”, but the other side is empty then, and {{.name}} must play a house that reaches it.
flaw.not-in-oware: This goal is not offered in Oware.
box.oware: Do your seeds never go round into a store?
box.oware-detail: If you capture twos and threes, your game is Oware, also called awalé or warri
paper.board-oware: An Oware board
paper.my-store@oware: My captures

rules.sow-text@oware: Pick up all the {{.seeds}} in one of your {{.pits}}. Drop them one by one, following the arrows. No {{.store}} gets one. Then your turn is over.
rules.twos-and-threes: Capture
rules.twos-and-threes-text: If your last {{.seed}} makes 2 or 3 in a {{.pit}} on the other side, put them in your {{.store}}.
rules.chain: A chain
rules.chain-text: After a capture, look one {{.pit}} back. If it holds 2 or 3, take those too, and look back again. Stop at any other number, or at the end of that row.
rules.lap: A whole lap
rules.lap-text: With 12 {{.seeds}} or more you go right round. Jump over the {{.pit}} that they came from. It stays empty.
rules.feed: Feed
rules.feed-text: If the other side is empty, you must play a {{.pit}} that reaches it.
rules.grand-slam: Grand slam
rules.grand-slam-text: You may play a move that would capture every {{.seed}} on the other side. But it captures nothing.
rules.end-text@oware: The game ends when a {{.store}} has more than half of all the {{.seeds}}, an empty side cannot be fed, or the same board comes round again. Each takes their own side. The fuller {{.store}} wins.

oware.readings: Does your club play it differently?
oware.readings-text: These are the Abapa rules, which tournaments use. Clubs differ on two points. This is how we play them.
oware.reading-grand-slam: What if a move would take a whole side?
oware.reading-grand-slam-text: "We allow the move, and it captures nothing: the {{.seeds}} stay where they fell. Some clubs forbid the move, and some let it capture."
oware.reading-cycle: What if the last {{.seeds}} go round for ever?
oware.reading-cycle-text: We end the game the first time that a board comes back with the same player to move. Each takes their own side. This board comes back after {{.n}} moves. At a club, the players often just agree to stop.
oware.watch: Watch it on the free board
oware.where: Where it is played
oware.where-text: "Oware is the game’s name among the Akan people of Ghana. It is played across West Africa: in Côte d’Ivoire it is awalé, and in Cape Verde ouril. Enslaved Africans carried it to the Caribbean, where Antigua and Barbados call it warri. Europe has clubs and tournaments too. Many boards are carved in two halves that fold shut, and the seeds are often grey nickernuts."

rules.set-up-text@oware:
  one: Put 1 {{.seed}} in each {{.pit}}.
  other: Put {{.n}} {{.seeds}} in each {{.pit}}.
