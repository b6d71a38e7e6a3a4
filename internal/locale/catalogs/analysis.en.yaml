analysis.moves: Moves
analysis.start: Start
analysis.end: End
analysis.best-line: Best line
analysis.play-on: Play on
analysis.more: More
analysis.paste: Paste a game
analysis.turn-round: Turn the board
analysis.link: The link to this board
analysis.copy: Copy link
analysis.copied: Copied
analysis.proving: A “?” marks a guess. I am still working those out.
analysis.check-again: Check again
analysis.line: That was best play by both, from move {{.number}}.
analysis.line-guess: That was my guess at best play, from move {{.number}}.
analysis.full: This list of moves is full. Use Edit to go on from this board.

analysis.paste-title: Moves and rules
analysis.how: Each move is the mover’s own {{.pit}}, from 1 to 6; 6 is next to their {{.store}}. Write “41”, “4, 1” or “1. 4 2. 1”. Up to {{.most}} moves.
analysis.from-set-up: Start from this board
analysis.open: Open on the board
analysis.refused: These moves cannot be played.
analysis.too-long: That is too long. A game can have up to {{.moves}} moves, in {{.characters}} characters.
analysis.not-a-pit: Move {{.number}} is “{{.move}}”. A move is a digit from 1 to 6.
analysis.empty-pit: Move {{.number}} is “{{.move}}”, but that {{.pit}} of {{.name}}’s is empty then. Check the moves and the rules.
analysis.forbidden: Move {{.number}} is “{{.move}}”, but these rules do not let {{.name}} play it then.
analysis.after-end: Move {{.number}} is “{{.move}}”, but the game is over by then. Check the moves and the rules.
analysis.good-moves: Open the moves before it

review.proving: I am still working those out.
play.set-up: From a board that was set up
play.set-up-counts: A game from this board earns no badges, and is not counted with your wins.
