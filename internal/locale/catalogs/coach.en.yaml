# Hints, warnings, reviews and the free board. What is not proved is worded as a guess.
outlook.wins.you: With best play, you win by {{.by}}.
outlook.wins.named: With best play, {{.name}} wins by {{.by}}.
outlook.draw: With best play, it is a draw.
outlook.wins-guess.you: My guess is that you can win by about {{.by}}.
outlook.wins-guess.named: My guess is that {{.name}} can win by about {{.by}}.
outlook.draw-guess: My guess is that it can end about even.
outlook.loses-guess: My guess is that {{.name}} may lose by about {{.by}}.
outlook.loses: With best play, {{.name}} loses by {{.by}}.

idea.goes-out: You can empty your side this turn, and win.
idea.captures:
  one: Look for a move that captures 1 {{.seed}}.
  other: Look for a move that captures {{.n}} {{.seeds}}.
idea.goes-again: Look for a move that earns an extra turn.
idea.saves: The {{.n}} glowing {{.seeds}} could be captured. Can you save them?
idea.keeps-a-move: Look for a small move that keeps every {{.seed}} on your side.
idea.only-move: You have just one move.
idea.deep: Look ahead. Think about what happens after each move.
reason.goes-out: Start here, and you can empty your side and win.
reason.captures:
  one: This {{.pit}} captures 1 {{.seed}}.
  other: This {{.pit}} captures {{.n}} {{.seeds}}.
reason.goes-again: This {{.pit}} earns an extra turn.
reason.saves: After this {{.pit}}, the {{.n}} {{.seeds}} are safe for the next turn.
reason.keeps-a-move: This {{.pit}} gives nothing away, and keeps a move in hand.
reason.only-move: This is your only move.
reason.deep: Try this {{.pit}}. Tap “Show me” to see how it could go.
hint.line: That is how it could go. Now it is your turn to try.

doubt.title: Think again?
doubt.win-lost: You can still win. After that move, you could lose.
doubt.win-drawn: You can still win. After that move, it could be just a draw.
doubt.draw-lost: You can still get a draw. After that move, you could lose.
doubt.back: Think again
doubt.sure: Play it
doubt.guess: I am not sure, but I think that another move is much better.

review.title: Look back
review.chart: Who was winning
review.chart-says: After each move, who would win with best play. A taller bar is a bigger win.
review.chart-guess: A pale bar is a guess.
review.move: Move {{.at}} of {{.total}}
review.replay: Watch the game
review.from-here: Try from here
review.best: Best moment
review.turning-point: Turning point {{.number}}
review.no-turning-points.you: I found no move of yours to mend. Well played!
review.no-turning-points.named: I found no move of {{.name}}’s to mend.
review.no-moves: No move was made in this game.
review.watch: Watch it
praise.proved: No move was better.
praise.guess: I think that no move was better.
praise.goes-out: It went out, and won the game.
praise.captures:
  one: It captured 1 {{.seed}}.
  other: It captured {{.n}} {{.seeds}}.
praise.goes-again: It earned an extra turn.
praise.saves: It saved {{.n}} {{.seeds}} from capture.
praise.keeps-a-move: It gave nothing away.
turning.win.you: You could have won from here.
turning.win.named: "{{.name}} could have won from here."
turning.draw.you: You could have got a draw from here.
turning.draw.named: "{{.name}} could have got a draw from here."
turning.seeds:
  one: Another move wins 1 more {{.seed}} in the end.
  other: Another move wins {{.n}} more {{.seeds}} in the end.
turning.guess: I think that there was a better move here.
retry.ask: Can you find a better move?
retry.right: Yes! No move is better than that.
retry.right-guess: Yes! I think that no move is better.
retry.same: That is the move that was played. Try another.
retry.better: Better! But another {{.pit}} does better still.
retry.wrong: Not that one. Try another {{.pit}}.
retry.wrong-guess: I think that there is a better one. Try another {{.pit}}.
retry.shown: Try the {{.pit}} that the hand points to.
retry.was-best: On a closer look, no move was better than the one played.
retry.was-best-guess: I think that no move was better than the one played.

mark.value: "{{.cell}}, worth {{.value}}"
mark.value-guess: "{{.cell}}, worth about {{.value}}"
free.values: Each number is how far ahead that move ends, with best play.
free.values-guess: Each number is how far ahead that move ends. A “?” marks a guess.
free.show-values: Show values
free.hide-values: Hide values
free.edit: Edit
editor.title: Set up a board
editor.lead: Type how many are in each place. A board holds up to {{.most}}.
editor.turn: Who moves?
editor.pit: "{{.name}}’s {{.pit}} {{.at}}"
editor.store: "{{.name}}’s {{.store}}"
editor.use: Use this board
editor.refused: Use whole numbers that add up to 72 or less, and leave something in each row.
