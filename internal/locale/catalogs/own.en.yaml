# A teacher's own puzzles, and their sets.
own.title: Your own puzzles
own.lead: Set up a board, or open any move of a pupil’s game, and choose “Save as a puzzle”. Then assign, project or print its set.
own.limits: You can have {{.sets}} sets, each of up to {{.puzzles}} puzzles.
own.new: New puzzle
own.save-as: Save as a puzzle
own.size:
  one: "1 puzzle"
  other: "{{.n}} puzzles"
own.colleagues: A colleague’s
own.read-only: A colleague made this set, and only they can change it. You see it while it is assigned in a class of yours.
own.empty: This set has no puzzles, so pupils do not see it.
own.mover: The pupil has the bottom row, and the move.
own.from-right: The bottom row is numbered 1 to 6 from the right.
own.goal: A goal that can be met, and can be missed
own.other-goals: Why not the other goals?
own.goal-extra-turn: Earn an extra turn
own.goal-chain: Chain extra turns
own.goal-capture: Capture
own.goal-biggest-capture: Capture the most
own.goal-bank: Bank the most in a turn
own.goal-defend: Stop a capture
own.goal-winning-line: Win from here
own.goal-landing: Say where it lands
own.landing-detail: You choose the move.
own.landing-pit: The move to ask “where does it land?” about
own.pit: Number {{.number}}, which holds {{.n}}
own.first-moves:
  one: "Right first move: {{.list}}."
  other: "Right first moves: {{.list}}."
own.most-seeds: With these rules the two rows may hold {{.n}} in all.
own.into-set: Add to the set
own.or-new-set: Or name a new set
own.set-name: Name of the set, which pupils see
own.earlier: Earlier
own.later: Later
own.remove: Remove
own.removed: The puzzle is out of the set. Pupils keep their answers.
own.erase: Erase this set
own.erase-detail: It is withdrawn from every class. Each pupil’s answers stay on their own page.
own.project: Project
own.results: Assign, and see who did what
own.each-puzzle: Who did which puzzle
own.assign-more: Assign it to others
own.solved: Solved
own.unaided: Unaided
own.helped: Helped
own.wrong:
  one: "1 miss"
  other: "{{.n}} misses"
own.no-points: Each mark is a pupil’s best go. “Helped” is a solve after a hint or a miss. Your own puzzles earn no points towards a skill.
own.answered: "Teacher’s puzzle: {{.goal}}"
own.paper-how: Your row is at the bottom. Follow the arrows.
own.key-how: Any ticked answer is right. The bottom row is numbered 1 to 6, the way that its arrows point.
own.paper-win: Circle a first move that is sure to win.
own.paper-relay: Sow the marked {{.pit}}. Follow the relay, and circle where it ends.

ask.biggest-capture: Find the biggest capture. It takes {{.n}}.
ask.bank: Get {{.n}} more into your {{.store}} this turn.
solved.biggest-capture: No move captures more.
solved.bank: No turn gets more than {{.n}}.
paper.biggest-capture: Circle the {{.pit}} that captures the most.
paper.bank: Get {{.n}} more into your {{.store}} in one turn. Circle the first {{.pit}} to play.

flaw.unknown-goal: Choose one of the goals.
flaw.over: This game is over, so there is no move to find.
flaw.cannot-fail: Every first move is right, so nobody could go wrong.
flaw.too-long: There are too many ways to play on from here to check them at every tap.
flaw.too-many-seeds: There are too many {{.seeds}} in play to prove a win at every tap.
flaw.nothing-at-risk: No single move of the top player’s would capture from the pupil’s row.
flaw.already-won: The pupil has more than half already.
flaw.turn-by-capture: A capture earns the extra turn here. Choose “Capture” instead.
flaw.no-extra-turn: No move earns an extra turn.
flaw.no-chain: There is no way to earn two extra turns in a row.
flaw.no-capture: No move captures from the top row.
flaw.no-biggest-capture: No move captures from the top row.
flaw.no-bank: No turn banks anything.
flaw.no-defend: Whatever the pupil plays, the top player can capture.
flaw.no-winning-line: Against the best replies, no move wins.
flaw.no-landing: Choose a move that can be played.

done.puzzle-saved: The puzzle is in this set.
refused.too-many-sets: You have 50 sets, which is the most. Add to one, or erase one.
refused.set-full: That set has 24 puzzles, which is the most. Remove one, or start a new set.
refused.set-name-taken: Another of your sets has that name.
refused.not-a-puzzle: That is not a puzzle. Nothing was changed.
