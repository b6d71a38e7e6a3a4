# Playing together: live games, the teacher's room, the projector and paper.
player.live: Far friend
player.beside: Friend
play.about-live: On another device.
live.send: Send this link to a friend. The first to open it can join.
live.link: The game’s link
live.waiting: Waiting for {{.name}} to join.
live.invited: "{{.name}} wants to play!"
live.cancel: Cancel
live.yes: "Yes"
live.no: "No"
live.away: "{{.name}} is away just now."
live.asks-undo: "{{.name}} would like to take a move back. Is that all right?"
live.asked-undo: You asked to take your move back.
live.again: "{{.name}} wants to play again."
live.next-game: Next game
live.here: Here
live.someone-else: Someone who is not in my class
status.stopped: The teacher stopped this game.
status.left: This game was stopped because a player left.
problem.not-your-turn: Wait for the other player.
problem.pupils-only: This page is for pupils who have signed in to a class.
done.declined: That game was called off.

call.paused: Time to look at your teacher.
call.question: Your teacher has a question
call.game: Play {{.name}}
call.voted: Thank you! Now look at the big screen.
ask.which-pit: Which {{.pit}} would you play?
mark.votes: "{{.cell}} Answers: {{.number}}."
mark.chosen: "{{.cell}} Your answer."
mark.right: "{{.cell}}, ticked"

class.room: Room
room.pause: Pause all screens
room.release: Release the screens
room.question-open: A question is open
room.by-random: Pair at random
room.by-strength: Pair by strength
room.by-tournament: Start a tournament
room.hints: Allow hints
room.only: Only some pupils
room.present: "Here now: {{.n}} of {{.all}}"
room.register: Only those with a tick are paired. Select a pupil to mark them as here or gone.
room.boards: Boards
room.no-boards: Games appear here as they start.
room.stop: Stop the games
room.stopped-scores: A player with more than half of the pieces wins a stopped game. Otherwise one who has gone loses it. If neither applies it is a draw, or does not count if a player had yet to move.
room.stop-and-start: Stop and start anew
room.keep: Let them play on
room.pair-free: Pair only those who are free
room.will-stop:
  one: This stops 1 game that is being played.
  other: This stops {{.n}} games that are being played.
room.will-end: This ends the tournament.
refused.nobody-here: Nobody is here yet. Pupils count once they have signed in.
refused.too-few-here: A round needs at least two pupils who are here.
refused.all-met: Everyone here has played everyone else. You can end the tournament.
refused.question-open: The class is already answering this question. Play it or cancel it before you ask another.
refused.room-changed: The games had changed since that page was shown, so nothing was done. This is the room as it is now.

tournament.title: Tournament
tournament.swiss: Swiss tournament, round {{.number}} of {{.rounds}}
tournament.all-play: All against all, round {{.number}} of {{.rounds}}
tournament.playing:
  one: 1 game is unfinished, and going on stops it.
  other: "{{.n}} games are unfinished, and going on stops them."
tournament.next: Next round
tournament.end: End the tournament
tournament.hide: Hide standings from pupils
tournament.show: Show standings to pupils
tournament.standings: Standings
tournament.rank: Place
tournament.points: Points
tournament.last: The last tournament
tournament.none: There is no tournament just now.
tournament.over: The tournament is over. Well played!
tournament.your-game: Your game is waiting for you.
tournament.wait: Your teacher will start the next round. Try a puzzle while you wait.

projector.title: Projector
projector.lead: Whatever you choose fills the screen, with no pupil’s name. The arrow keys go a seed at a time.
projector.position: A board
projector.notation: Position (optional)
projector.show: Show it
projector.level: "{{.lesson}}, level {{.step}}"
projector.full-screen: Full screen
projector.whole: The whole move
projector.answer: Answer
projector.mistake: The mistake
projector.ask: Ask the class
projector.answered: "Answers: {{.n}} of {{.all}}"
projector.play: Play it
projector.ticks:
  one: The tick is the answer.
  other: Each tick is a right answer.
projector.answer-is: The answer is “{{.answer}}”.
projector.no-votes: Nobody answered.
projector.split: "The class was split. Right answers: {{.votes}} of {{.all}}."
projector.said-right: "{{.votes}} of {{.all}} said “{{.answer}}”. That is right!"
projector.said-right-board: "{{.votes}} of {{.all}} chose the tick. That is right!"
projector.said-wrong: "{{.votes}} of {{.all}} said “{{.answer}}”. Not quite."
projector.said-wrong-board: "{{.votes}} of {{.all}} chose the cross. Not quite."
projector.chose: "{{.votes}} of {{.all}} chose that move."
projector.better:
  one: The ticked {{.pit}} would have won 1 more {{.seed}} in the end.
  other: The ticked {{.pit}} would have won {{.n}} more {{.seeds}} in the end.
projector.better-guess: I think that the ticked {{.pit}} was better.
projector.win-gone: After the chosen move, the win is no longer sure.
projector.best: No move is better than the ticked {{.pit}}.
projector.best-guess: I think that no move is better than the ticked {{.pit}}.

paper.title: Paper
paper.lead: Each fits A4 or Letter.
paper.board: A board
paper.board-detail: To play on with beans
paper.rules-detail: The rules on one page
paper.worksheets: Worksheets, by level
paper.my-side: My side
paper.my-store: My store
paper.sheet: "{{.skill}}: level {{.level}}, sheet {{.number}}"
paper.another: Another sheet
paper.how: "{{.game}}. Your row is at the bottom, and your {{.store}} is on the right."
paper.key: Answers. {{.sheet}}
paper.key-how: The bottom row is numbered 1 to 6 from the left.
paper.key-ticked: It lands at the tick.
paper.key-moves:
  one: Play number {{.moves}}.
  other: Play {{.moves}}, in that order.
paper.landing: Sow the marked {{.pit}}. Circle where the last {{.seed}} lands.
paper.extra-turn: Circle the {{.pit}} that earns an extra turn.
paper.capture: Which of your {{.pits}} captures some of the top player’s {{.seeds}}? Circle it.
paper.other-score: The marked {{.pit}} ends the game. What is the top player’s score?
paper.chain: Earn {{.n}} extra turns in a row. Circle the first {{.pit}} to play.
paper.defend: Leave none of your {{.seeds}} for the top player to capture. Circle the first {{.pit}} to play.
paper.winning-line: Only one first move is sure to win. Circle it.
