# The learner's pages.
site.name: Mancala
site.title: "{{.page}} · Mancala"
# The language's name for itself.
language.name: English
format.date: "{{.day}} {{.month}} {{.year}}"
month.1: Jan
month.2: Feb
month.3: Mar
month.4: Apr
month.5: May
month.6: Jun
month.7: Jul
month.8: Aug
month.9: Sep
month.10: Oct
month.11: Nov
month.12: Dec

nav.main: Main
nav.home: Home
nav.learn: Learn
nav.play: Play
nav.progress: Stars
nav.rules: Rules
nav.language: Language

action.next: Next
action.done: Done
action.close: Close
action.retry: Try again
action.go-back: Go back
action.skip: Skip
action.speak: Read it to me
action.auto-speech: Always read aloud
action.read-board: Read the whole board
action.mute: Mute
action.tools: Tools
action.replay-short: Replay
action.replay: Replay the last move
action.step-back: One step back
action.step-forward: One step forward
speech.none: This device has no voice for this language, so it cannot read aloud.
speed.slow: "Speed: slow"
speed.normal: "Speed: normal"
speed.fast: "Speed: fast"

home.title: Learn mancala
home.welcome: Welcome!
home.lead: Pick a game. We will show you how, one little step at a time.
home.join: Join my class
home.join-detail: With a class code or your card
home.my-class: Back to my class
home.my-class-detail: Find your name and sign in
home.teach: For teachers
home.teach-detail: Set up a class, and see who is stuck
home.assigned: From your teacher
home.due: By {{.date}}
home.learn: Learn it
home.play: Play a game
home.play-detail: With the computer, or a friend beside you

board.label: The board
board.keys: The arrow keys move round the board. Keys 1 to 6 choose a {{.pit}}, and B reads the whole board.
board.title: Free board
board.reset: New board
mark.point: "{{.cell}}, pointed at"
mark.ring: "{{.cell}}, circled"
mark.glow: "{{.cell}}, glowing"
mark.cross: "{{.cell}}, crossed out"
mark.count: "{{.cell}}, counted as {{.number}}"

stars.of-three:
  one: 1 star of 3
  other: "{{.n}} stars of 3"
unit.basics: "{{.game}}"
unit.strategy: "{{.game}}: playing well"
unit.bridge: From one game to another
lesson.map: All lessons
lesson.steps: Steps
lesson.step: Step {{.number}}
lesson.step-solved: Step {{.number}}, done
lesson.part-done: "{{.solved}} of {{.steps}} steps"
lesson.watch: Watch
lesson.go-on: Go on
lesson.finish: Finish
lesson.hint: Hint
lesson.show-me: Show me
lesson.restart: Restart
lesson.side-near: Me
lesson.side-far: Pip
lesson.draw: Draw
lesson.done: You finished “{{.lesson}}”!
lesson.more-stars: For three stars, get every step right first time, with no hint.
lesson.next: "Next: {{.lesson}}"
lesson.again: Do it again

progress.title: Your stars and games
progress.games: Your games
progress.no-games: You have not played one yet.
progress.older: Older games
progress.all-done: You finished your course!
progress.all-done-detail: How many of the five players can you beat?
progress.puzzles: Your puzzles
progress.dailies:
  one: 1 finished
  other: "{{.n}} finished"
progress.guided: In the lesson “{{.lesson}}”, {{.date}}

play.this: Play {{.game}}
play.opponent: Who will you play?
play.about-1: Gentle. Just learning, like you.
play.about-2: Quick to spot a capture.
play.about-3: Sees your next move coming.
play.about-4: Plans far ahead. Hard to beat!
play.about-5: Perfect, whenever there is time to work it out.
play.about-friend: Take turns on this device.
play.game: Which game?
play.first: Who starts?
play.first-me: I start
play.first-them: They start
play.touch: "Touch rule: no numbers, no hints and no undo"
play.coach: "Coach: warn me before I throw away a win or a draw"
play.coach-limits: There is no coach with the touch rule, a far friend or a classmate.
play.house: House rules
play.as-usual: As usual in this game
play.seeds: Seeds in each pit
play.relay: Relay
play.relay-on: Pick up and sow on
play.relay-off: Stop at the last seed
play.capture: Capture
play.capture-always: Both, even with none across
play.capture-both: Both, if there are some across
play.capture-opposite: Only the ones across
play.capture-none: No captures
play.start: Start
play.lopsided: Let {{.name}} start?
play.lopsided-detail: With relays, {{.name}} can win before you get a turn.
play.let-start: Let {{.name}} start
play.leave: Leave for now
play.undo: Undo
play.resign: Give up
play.resign-not: No, play on
play.resign-sure: Yes, give up this game
play.rematch: Play again
play.look-back: Look back
play.ready: You are ready for {{.name}}!
play.step-up: Play {{.name}}
play.resume: Carry on with {{.name}}
play.summary: "{{.game}} with {{.name}}, {{.date}}"

rules.title: How to play {{.game}}
rules.others: Other games
rules.set-up: Set up
rules.set-up-text:
  one: Put 1 {{.seed}} in each small {{.pit}}.
  other: Put {{.n}} {{.seeds}} in each small {{.pit}}.
rules.sow: Sow
rules.sow-text: Pick up all the {{.seeds}} in one of your {{.pits}}. Drop them one by one, following the arrows. Your own {{.store}} gets one. Jump over the other {{.store}}.
rules.extra-turn: Extra turn
rules.extra-turn-text: If your last {{.seed}} lands in your {{.store}}, you go again.
rules.relay: Relay
rules.relay-text: If your last {{.seed}} lands on other {{.seeds}}, on either side, pick them all up and keep sowing. Stop in an empty {{.pit}} or your {{.store}}.
rules.capture-always: Capture
rules.capture-always-text: If your last {{.seed}} lands in an empty {{.pit}} on your side, you win it, and any {{.seeds}} across from it.
rules.capture-both: Capture
rules.capture-both-text: If your last {{.seed}} lands in an empty {{.pit}} on your side and there are {{.seeds}} across from it, you win them and your {{.seed}}.
rules.capture-opposite: Capture
rules.capture-opposite-text: If your last {{.seed}} lands in an empty {{.pit}} on your side, you win the {{.seeds}} across from it. Your {{.seed}} stays.
rules.capture-none: No captures
rules.capture-none-text: If your last {{.seed}} lands in an empty {{.pit}}, your turn is over. Nothing is captured.
rules.end: The end
rules.end-text: When a move leaves either row empty, the game is over. Whoever has {{.seeds}} left sweeps them into their own {{.store}}. The fuller {{.store}} wins.
rules.touch: The touch rule
rules.touch-text: Count with your eyes only. If you touch a {{.pit}}, you must play it. The rule comes from The Marble Game, and you can turn it on in any game.
rules.readings: Does your family play it differently?
rules.reading@marble: We let you win your last marble even when the hole across is empty. Many families do not. To play their way, set the house rule “Capture” to “Both, if there are some across”.
rules.reading@bao: We leave your last bead in its cup after a capture. To win it too, set the house rule “Capture” to “Both, if there are some across”. This is a simple two-row game that is taught as Bao; Bao la Kiswahili, played on four rows in Kenya and Tanzania, is a different and much deeper game.
rules.reading@kalah: We capture nothing when the pit across is empty. To win your last seed anyway, set the house rule “Capture” to “Both, even with none across”.
rules.reading@avalanche: Some people play it with captures. Choose one with the house rule “Capture”.
rules.reading: Families play this game in many ways.

problem.offline: The connection dropped. Your place is safe.
problem.overtaken: The board has changed. Look at it, then tap again if it is your turn.
problem.server: Something went wrong on our side. Your place is safe.
problem.busy: Lots of people are playing just now. Your place is safe.
problem.disk-full: The server’s disk is full, so that was not saved. Tell your teacher, or whoever runs Mancala.
problem.not-found: We cannot find that page.
problem.bad-request: We did not understand that.
problem.too-large: That is too much to send at once.
problem.other-site: That came from another site, so we did not do it.
problem.empty-pit: That {{.pit}} is empty. Pick one with {{.seeds}} in it.
problem.wrong-side: Pick a {{.pit}} on the side whose turn it is.
problem.game-over: This game is over.
problem.not-yours: This is someone else’s game.
problem.no-undo: There is no move to take back.
problem.no-hint: There are no hints in this game now.
problem.no-opponent: We do not have that opponent.
problem.not-offered: That is not one of the answers here.
problem.wait:
  one: Too many tries. Wait 1 second, then try again.
  other: Too many tries. Wait {{.n}} seconds, then try again.
problem.device-full: This device has as many players as it can hold.
problem.bad-rules: We do not know those rules.
problem.bad-position: That link does not hold a real position.
problem.bad-rules-help: Rules are a game’s name and any house rules, as in {{.example}}.
problem.bad-position-help: A position is 14 counts that add up to 72 or less, and whose turn it is, as in {{.example}}.

who.guest: Guest
who.switch: "{{.name}}. Switch to someone else"
who.changed: "{{.name}} is here now. That page was for someone else."
join.title: Join your class
join.lead: Type your class code or the code on your card. Or scan your card with the camera.
join.code: Code
join.go: Go
join.as-guest: Play without a class
join.other-code: Type another code
join.who: Who are you? Tap your animal.
join.nobody: Your teacher has not added any names yet.
join.pictures: Tap your three pictures.
join.not-me: Not me
join.start-again: Start again
join.hello: Hello, {{.name}}!
join.its-me: That’s me
claim.title: Are these yours, {{.name}}?
claim.lead: Someone has played on this device without signing in. If it was you, we will add these to your own.
claim.lead-named: Someone has played on this device as {{.name}}. If it was you, we will add these to your own.
claim.yes: Yes, they are mine
claim.no: No, not mine
picture.apple: Apple
picture.ball: Ball
picture.boat: Boat
picture.car: Car
picture.fish: Fish
picture.flower: Flower
picture.house: House
picture.sun: Sun
picture.tree: Tree
animal.bear: Bear
animal.cat: Cat
animal.rabbit: Rabbit
animal.frog: Frog
animal.panda: Panda
animal.pig: Pig
animal.lion: Lion
animal.mouse: Mouse
animal.dog: Dog
animal.elephant: Elephant
animal.monkey: Monkey
animal.penguin: Penguin

profiles.title: Who is playing?
profiles.add: Add a player
profiles.edit: Change my name or animal
profiles.name: First name or nickname
profiles.animal: Animal
profiles.save: Save
profiles.move: Take my stars to another device
profiles.move-detail: On the other device, tap “Join my class” and type this code. It works once, within seven days.
profiles.get-code: Get a code
profiles.have-code: I have a code
profiles.erase: Erase this player
profiles.erase-detail: This erases the stars and games of {{.name}} for good, on every device.

refused.code: That code does not work. Check it, or ask your teacher.
refused.pictures: Not quite. Look at your card and try again.
refused.name: Type a name of up to 80 characters.
