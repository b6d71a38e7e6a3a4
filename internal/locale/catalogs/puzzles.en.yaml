# Puzzles, skills, check-ups and badges.
nav.puzzles: Puzzles
skill.landing: Where it lands
skill.extra-turn: Extra turns
skill.capture: Captures
skill.final-count: The final count
skill.chain: Chains
skill.defend: Defending
skill.win: Winning from here
skill.relay: Bao relays
set.practise: Practise
set.daily: Puzzle of the day
set.check-up: Check-up
set.challenge: Bao challenge
task.puzzles: "{{.n}} puzzles: {{.skill}}"
task.first-check-up: First check-up
task.later-check-up: Another check-up

puzzles.home: They never run out
puzzles.next: "Picked for you: {{.skill}}"
puzzles.daily: The same one for everybody
puzzles.daily-done: Done. There is a new one tomorrow.
puzzles.challenge: How many beads can you bank in one turn?
puzzles.challenge-best: Your best is {{.best}}, and the limit is {{.limit}}
puzzles.check-up: Played before? Find where to start.
puzzle.mastered: You mastered “{{.skill}}”!
puzzle.pass: Not sure
puzzle.passed: That is fine. You can learn this one later.

ask.landing: You sow the glowing {{.pit}}. Tap where the last {{.seed}} lands.
ask.extra-turn: Which {{.pit}} earns an extra turn? Tap it.
ask.extra-turn-pits: How many of your {{.pits}} earn an extra turn?
ask.capture: Find the move that captures some of Pip’s {{.seeds}}.
ask.captured: You sow the glowing {{.pit}}. How many {{.seeds}} do you capture?
ask.other-score: The glowing {{.pit}} ends the game. How many will Pip have?
ask.winning-score: The glowing {{.pit}} ends the game. How many will the winner have?
ask.chain: Earn {{.n}} extra turns in a row.
ask.defend: Pip is about to capture! Leave none of your {{.seeds}} for Pip to take.
ask.winning-line: You can win from here. Find the way.
ask.landing-relay: You sow the glowing {{.pit}}. Follow the relay, and tap where it ends.
ask.landing-rival: Pip sows the glowing {{.pit}}. Tap where the last {{.seed}} lands.
solved.landing: That is where it lands.
solved.extra-turn: Right in! You go again.
solved.extra-turn-pits: Only a last {{.seed}} in your {{.store}} earns a turn.
solved.capture: Captured!
solved.captured: You only capture from your own side.
solved.other-score: The sweep counts too.
solved.winning-score: Sweep first, then see who has more.
solved.chain: "{{.n}} in a row!"
solved.defend: Safe! Pip can capture none of your {{.seeds}}.
solved.winning-line: You have more than half.

challenge.ask: Bank as many beads as you can in one turn. The limit is {{.limit}}.
challenge.ask-again: Your best is {{.best}}. Can you bank more? The limit is {{.limit}}.
challenge.so-far: "{{.n}} so far, and it is still your turn!"
challenge.done: You banked {{.n}}. Your best is {{.best}}, and the limit is {{.limit}}.
challenge.done-best: You banked {{.n}}, your best yet! The limit is {{.limit}}.
challenge.ask-at-limit: You have banked {{.best}}, the limit. Can you do it again?
challenge.done-equal: You banked {{.n}}, the same as your best. The limit is {{.limit}}.

check-up.part: Part {{.number}} of {{.parts}}
check-up.done: You finished the check-up!
check-up.start: This is a good place to start.
check-up.all: You got every one. Try some harder puzzles!
check-up.score: "{{.n}} of {{.all}}"
check-up.on: Check-up, {{.date}}

skills.title: Your skills
skills.lead: Solve new puzzles with no hint to fill the row.
skills.points: "{{.n}} of {{.full}} points"
skills.mastered: Mastered
skills.due: Time to refresh
skills.set-done: "{{.n}} of {{.all}} done"
skills.method: A new puzzle solved with no hint earns a point, and a miss costs two. {{.full}} points master a skill.
sheet.skill: Skill
sheet.before: First check-up
sheet.after: Latest check-up
sheet.skill-column: "Skill: {{.skill}}"
sheet.set-column: "Assigned puzzles done: {{.skill}}"
sheet.mastered: Skills mastered
class.skills: Skills
maths.title: The maths in each skill
maths.K.CC.B.4: Counting one to one (K.CC.B.4)
maths.K.CC.C.6: Comparing (K.CC.C.6)
maths.1.OA.C.5: Counting on (1.OA.C.5)

badges.title: Badges
badges.lead: Games count when you play the computer from “Play”, with no hint or undo.
badges.earned: Yours!
badge.first-win: Win a game
badge.first-skill: Master a skill
badge.big-capture: Capture eight in one move
badge.long-chain: Earn four extra turns in a row
badge.lap-capture: Go right round and capture
badge.eyes-only: Beat level 2 with the touch rule
badge.strong-win: Beat level 3
badge.one-turn-win: Bank more than half in the Bao challenge
badge.every-skill: Master every skill
badge.top-win: Beat level 5
badge.the-limit: Reach the limit in the Bao challenge
