# The exact cause of a refusal, for a grown-up.
cause.not-a-number: The field {{.field}} must be a whole number.
cause.cell-count: A position has {{.cells}} counts, and this one has {{.found}}.
cause.not-a-count: Count {{.found}} is not a number from 0 to {{.most}}.
cause.side-to-move: The end of the position does not say whose turn it is.
cause.too-many-seeds: A position holds at most {{.most}} seeds.
cause.seeds-left: It is marked as finished, but seeds are still in play.
cause.row-empty: One row is empty, so the game is over and nobody can move.
cause.majority: One player has more than half of the seeds, so the game is over.
cause.mover-empty: The player to move has no seeds, so the game is over.
cause.cannot-feed: The empty row cannot be fed, so the game is over.
cause.unknown-game: No game is called “{{.found}}”. The games are {{.games}}.
cause.unknown-house-rule: There is no house rule “{{.found}}”.
cause.seeds-a-pit: The number of seeds must be from 1 to {{.most-a-pit}}.
