# What is said around a lesson's own sentences: hints, and replies to answers.
hint.look: Look at the marks on the board.
hint.sow: Follow the arrows. Drop one {{.seed}} in each {{.pit}}, and one in your {{.store}}.
hint.own-pit: Your {{.pits}} are in the row next to your picture.
hint.other-pit: Pip’s {{.pits}} are in the row next to Pip’s picture.
hint.own-store: Your {{.store}} is the big one next to your picture.
hint.other-store: Pip’s {{.store}} is the big one next to Pip’s picture.
hint.leader: Look in both {{.stores}}. Which has more?
hint.opposite: Go straight over the middle of the board, to Pip’s side.
hint.count: Point at each {{.seed}} and count out loud.
hint.first-drop: Follow the arrows to the next {{.pit}}.
hint.landing: Follow the arrows. Count one stop for each {{.seed}}.
hint.landing@bao: Count one stop for each bead. If the last cup has beads, keep going.
hint.next-turn: You go again only if the last {{.seed}} lands in your {{.store}}.
hint.captured: Does the last {{.seed}} land in an empty {{.pit}} on your side? Then look across.
hint.own-score: Count your {{.store}}, and every {{.seed}} that will go into it.
hint.other-score: Count Pip’s {{.store}}, and the {{.seeds}} left on Pip’s side.
hint.winner: Pip gets the {{.seeds}} left on Pip’s side. Then who has more?
hint.extra-turn: Count the stops to your {{.store}}. You need just that many {{.seeds}}.
hint.extra-turn@bao: Follow each cup, relays too. Which one ends in your store?
hint.chain: Find the extra turn nearest your {{.store}}, and take that first.
hint.capture: Find an empty {{.pit}} on your side. Which move ends there?
hint.biggest-capture: Find your empty {{.pit}} with the most {{.seeds}} across from it.
hint.relay: Find a move whose last {{.seed}} lands on other {{.seeds}}.
hint.bank: Take your extra turns first. A capture ends your turn.
hint.go-out: Every move but the last must earn an extra turn.
hint.finish: Look for an extra turn or a capture.
hint.win: Think about who will run out first, and who sweeps.
hint.stops: Count each {{.pit}} after this one, and then your {{.store}}.
hint.threatened: Where can Pip land in an empty {{.pit}}? Look across.
hint.needed: Count on from your {{.store}}.
hint.extra-turn-pits: Try each of your {{.pits}}. Its last {{.seed}} must stop in your {{.store}}.
hint.relays: Count each time that you pick up again.
hint.winning-score: Add Pip’s last {{.seeds}} to Pip’s {{.store}}. Which {{.store}} has more?
hint.defend: Move your {{.seeds}} away, or drop one on Pip’s side to spoil the plan.
hint.threaten: Get an empty {{.pit}} across from Pip’s {{.seeds}}, and a way to land in it.
hint.trap: Leave yourself a capture that Pip has no way to stop.
hint.majority: Take your extra turns first, then look for a capture.
hint.winning-line: Think about who will run out first, and who sweeps.

sow.next:
  one: Tap where the last {{.seed}} goes.
  other: You hold {{.n}} {{.seeds}}. Tap where the next one goes.
sow.relay: That {{.pit}} was not empty. Tap it again to pick them all up.
find.go-on: Good! It is still your turn.
guide.capture: The glowing {{.pit}} makes a capture.
guide.extra-turn: The glowing {{.pit}} earns an extra turn.
guide.any: Your turn. Pick one of your {{.pits}}.

wrong.sow: Not that one. Tap where the hand points.
wrong.count-along: Not quite. Let’s count along together.
wrong.find: Not that one. See where it ends.
wrong.not-best: Good idea, but another {{.pit}} does even better.
wrong.defend: After that, Pip can capture.
wrong.threaten: That leaves you no capture for your next move.
wrong.trap: Pip can get away from that one.
wrong.majority: That does not get you more than half.
wrong.detour: That earns an extra turn, but then no move works.
wrong.winning-line: After that, Pip can stop you winning.
wrong.extra-turn-pits: Not quite. Only a glowing {{.pit}} ends in your {{.store}}.
wrong.lost: Not a win this time. Have another go!

mistake.counts-start: Nearly! Start counting at the next stop, not where you picked up.
mistake.clockwise: Go the other way round. Follow the arrows.
mistake.skips-own-store: Don’t jump over your own {{.store}}. It gets a {{.seed}} too.
mistake.feeds-other-store: Jump over Pip’s {{.store}}. It gets none of your {{.seeds}}.
mistake.passing-earns-turn: Going past is not enough. The last {{.seed}} must stop in your {{.store}}.
mistake.captures-wrong-side: That empty {{.pit}} is on Pip’s side. You only capture from your side.
mistake.forgets-sweep: Remember the sweep! The {{.seeds}} left on a side go to its {{.store}}.
mistake.first-out-wins: Running out first is not a win. Sweep up the rest, then count.
mistake.stops-before-relay: Don’t stop here. This {{.pit}} has {{.seeds}}, so pick them up and go on.
