# What is said around a lesson's own sentences: hints, and replies to answers.
hint.look: Look at the marks on the board.
hint.own-pit: Your {{.pits}} are in the row next to your picture.
hint.other-pit: Pip’s {{.pits}} are in the row next to Pip’s picture.
hint.own-store: Your {{.store}} is the big one next to your picture.
hint.other-store: Pip’s {{.store}} is the big one next to Pip’s picture.
hint.leader: Look in both {{.stores}}. Which has more?
hint.opposite: Go straight over the middle of the board, to Pip’s side.
hint.count: Point at each {{.seed}} and count out loud.
hint.first-drop: Follow the arrows to the next {{.pit}}.
hint.landing: Follow the arrows. Count one stop for each {{.seed}}.
hint.next-turn: You go again only if the last {{.seed}} lands in your {{.store}}.
hint.captured: Does the last {{.seed}} land in an empty {{.pit}} on your side? Then look across.
hint.own-score: Count your {{.store}}, and every {{.seed}} that will go into it.
hint.other-score: Count Pip’s {{.store}}, and the {{.seeds}} on Pip’s side after your move.
hint.winner: Pip gets the {{.seeds}} left on Pip’s side. Then who has more?
hint.extra-turn: Count the stops to your {{.store}}. You need just that many {{.seeds}}.
hint.capture: Find your empty {{.pit}} with Pip’s {{.seeds}} across. Which move ends there?
hint.biggest-capture: Find your empty {{.pit}} with the most {{.seeds}} across from it.
hint.relay: Find a move whose last {{.seed}} lands on other {{.seeds}}.
hint.win: Think about who will run out first, and who sweeps.
hint.stops: Count each stop after the glowing {{.pit}}. Your {{.store}} is the last.
hint.threatened: Where can Pip land in an empty {{.pit}}? Look across.
hint.needed: Count on from your {{.store}}.
hint.extra-turn-pits: Try each of your {{.pits}}. Its last {{.seed}} must stop in your {{.store}}.
hint.relays: Count each time that you pick up again.
hint.winning-score: Add Pip’s last {{.seeds}} to Pip’s {{.store}}. Which {{.store}} has more?
hint.defend: Try each move in your head. Could Pip capture your {{.seeds}} after it?
hint.threaten: Get an empty {{.pit}} across from Pip’s {{.seeds}}, and a way to land in it.
hint.trap: Make sure that you can capture next turn, whatever Pip does.
hint.tap: Tap where the hand points.
hint.sow-lift: Your hand is empty. Tap the {{.pit}} that you pick up from.
hint.sow-store: Follow the arrows. Your {{.store}} gets a {{.seed}} too.
hint.sow-skip: Follow the arrows, and jump over Pip’s {{.store}}.
hint.landing-relay: Count one stop for each {{.seed}}. If the last {{.pit}} has {{.seeds}}, keep going.
hint.follow-to-store: Follow each move to its very last {{.seed}}. Which one ends in your {{.store}}?
hint.follow-to-capture: Follow each move to its very last {{.seed}}. Then look across.
hint.lap: Look for a {{.pit}} with enough {{.seeds}} to come round to your side again.
hint.take-extra-turn: Look for a move that earns an extra turn.
hint.nearest-extra-turn: Find the extra turn nearest your {{.store}}, and take that first.
hint.further-extra-turn: Take an extra turn, but not the one nearest your {{.store}}.
hint.capture-first: Leave the extra turn. Look for a capture.
hint.look-for-capture: Look for a move that captures Pip’s {{.seeds}}.
hint.try-each: Try each move in your head. What goes into your {{.store}}?
hint.look-ahead: Think about what Pip can do after each of your moves.
hint.move-away: Find the {{.seeds}} that Pip could capture, and move them away.
hint.spoil: Look for a move that reaches Pip’s side, and spoils Pip’s capture.
hint.start-again: From there, Pip could stop you winning. Let’s start again.

sow.next:
  one: Tap where the last {{.seed}} goes.
  other: You hold {{.n}} {{.seeds}}. Tap where the next one goes.
sow.relay: That {{.pit}} was not empty. Tap it again to pick them all up.
find.go-on: Good! It is still your turn.
find.still-winning: Good! You can still win.
right.yes: Yes!
guide.capture: The glowing {{.pit}} makes a capture.
guide.extra-turn: The glowing {{.pit}} earns an extra turn.
guide.any: Your turn. Pick one of your {{.pits}}.
guide.win-gone: Now Pip can stop you winning. Play on, or start again.

wrong.sow: Not that one. Tap where the hand points.
wrong.count-along: Not quite. Let’s count along together.
wrong.defend: After that, Pip can capture some of your {{.seeds}}.
wrong.threaten: After that, no one move of yours would capture Pip’s {{.seeds}}.
wrong.trap: After that, Pip can keep every {{.seed}} safe from your next turn.
wrong.majority: That ends your turn with {{.n}}, which is not more than half.
wrong.detour: That earns an extra turn, but then no move works.
wrong.winning-line: After that, Pip can stop you winning.
wrong.lost: Not a win this time. Have another go!
wrong.not-quite: Not quite.
wrong.not-that: Not that one.
wrong.captures-fewer: That captures {{.n}}. Another {{.pit}} captures more.
wrong.banks-none: That ends your turn, and nothing goes into your {{.store}}.
wrong.banks-fewer: That gets only {{.n}}, and ends your turn.
wrong.bank-detour: That earns an extra turn, but gets you only {{.n}} at most.
wrong.chain-ends: That earns an extra turn, but then there are no more.
wrong.chain-shorter: That earns an extra turn, but then you can get only {{.n}} more.
wrong.go-out: That gives Pip a turn, and your side is not empty.
wrong.ends-without-win: That ends the game, and you do not win.

mistake.counts-start: Nearly! Start counting at the next stop, not where you picked up.
mistake.clockwise: Go the other way round. Follow the arrows.
mistake.skips-own-store: Don’t jump over your own {{.store}}. It gets a {{.seed}} too.
mistake.feeds-other-store: Jump over Pip’s {{.store}}. It gets none of your {{.seeds}}.
mistake.passing-earns-turn: Going past is not enough. Stop in your {{.store}}!
mistake.captures-wrong-side: That empty {{.pit}} is on Pip’s side. You only capture from your side.
mistake.forgets-sweep: Remember the sweep!
mistake.first-out-wins: Running out first is not a win. Sweep up the rest, then count.
mistake.stops-before-relay: Don’t stop here. This {{.pit}} has {{.seeds}}, so pick them up and go on.

ask-on.chain:
  one: Earn 1 more extra turn.
  other: Earn {{.n}} more extra turns.
ask-on.bank: Get {{.n}} more into your {{.store}} this turn.
ask-on.majority: Get at least {{.n}} more this turn.
ask-on.any: You have more than half. Finish your turn.
ask-on.go-out: Empty your side before Pip gets a turn.
ask-on.defend: Leave none of your {{.seeds}} for Pip to capture.
ask-on.threaten: Get ready to capture Pip’s {{.seeds}} next turn.
ask-on.trap: Leave Pip no way out.
ask-on.winning-line: Find the next move that keeps your win.

work.first-drop: The first {{.seed}} goes to the very next stop.
work.landing:
  one: 1 {{.seed}} goes 1 stop.
  other: "{{.n}} {{.seeds}} go {{.n}} stops."
work.landing-relays:
  one: With 1 relay, it is {{.stops}} stops in all.
  other: With {{.n}} relays, it is {{.stops}} stops in all.
work.relays:
  one: You pick up again 1 time.
  other: You pick up again {{.n}} times.
work.no-relay: The last {{.seed}} does not land in a {{.pit}} with others, so there is no relay.
work.ends-game: That move ends the game.
work.extra-turn: The last {{.seed}} lands in your {{.store}}, so you go again.
work.short-of-store: The last {{.seed}} stops before your {{.store}}, so Pip goes next.
work.past-store: The last {{.seed}} goes past your {{.store}}, so Pip goes next.
work.misses-store: The very last {{.seed}} does not land in your {{.store}}, so Pip goes next.
work.captures-both: You capture {{.across}} across, and your own {{.seed}}. {{.across}} + 1 = {{.n}}.
work.captures-across: You capture the {{.n}} across. Your own {{.seed}} stays.
work.captures-own: Nothing is across, so you capture only your own {{.seed}}.
work.no-capture-store: The last {{.seed}} lands in your {{.store}}, so it captures nothing.
work.no-capture-other-side: The last {{.seed}} lands on Pip’s side, so it captures nothing.
work.no-capture-not-empty: The last {{.seed}} lands in a {{.pit}} that is not empty, so it captures nothing.
work.no-capture-none-across: Nothing is across from the last {{.seed}}, so it captures nothing.
work.no-capture: That move captures nothing.
work.own-sum: You will have {{.had}} + {{.more}} = {{.n}}.
work.other-sum: Pip will have {{.had}} + {{.more}} = {{.n}}.
work.sweep-sum: Pip has {{.had}}, and sweeps up {{.more}}. {{.had}} + {{.more}} = {{.n}}.
work.sweep-sum-sown: Pip has {{.had}}. After your move, Pip sweeps up {{.more}}. {{.had}} + {{.more}} = {{.n}}.
work.leader: You have {{.own}}, and Pip has {{.other}}.
work.count: "Count them: {{.numbers}}."
work.stops:
  one: It is 1 stop to your {{.store}}.
  other: It is {{.n}} stops to your {{.store}}.
work.needed: You have {{.had}}, and {{.had}} + {{.more}} = {{.n}}.
work.extra-turn-pits:
  one: Just 1 {{.pit}} ends in your {{.store}}.
  other: "{{.n}} {{.pits}} end in your {{.store}}."
work.no-extra-turn-pits: No {{.pit}} ends in your {{.store}}.

why.own-pit: Your {{.pits}} are the six next to your picture.
why.other-pit: Pip’s {{.pits}} are the six next to Pip’s picture.
why.own-store: Your {{.store}} is at the end of your row, where your arrows lead.
why.other-store: Pip’s {{.store}} is at the end of Pip’s row, where Pip’s arrows lead.
why.opposite: It is straight over the middle of the board.
why.threatened: Pip can land in the empty {{.pit}} across from it.
why.extra-turn: Its last {{.seed}} lands in your {{.store}}.
why.relay: Its last {{.seed}} lands on others, and starts a relay.
why.capture: It ends in your empty {{.pit}}, across from Pip’s {{.seeds}}.
why.biggest-capture: It captures {{.n}}, and no move captures more.
why.chain:
  one: Starting there earns 1 extra turn.
  other: Starting there can earn {{.n}} extra turns in a row.
why.bank: Starting there can get {{.n}} in one turn.
why.go-out: Starting there, you can empty your side and win.
why.majority: Starting there can get you more than half this turn.
why.defend: Starting there can leave none of your {{.seeds}} for Pip to capture.
why.threaten: It gets a capture of Pip’s {{.seeds}} ready.
why.trap: Whatever Pip plays then, you can capture Pip’s {{.seeds}}.
why.winning-line: After it you can win, whatever Pip plays.
