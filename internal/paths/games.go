package paths

// Starting a game.
const (
	Play               = "/play"
	Games              = "/games"
	Classmates         = "/play/classmates"
	Challenge  Pattern = "/play/classmates/:pupil"
)

// A game, for its players.
const (
	Game           Pattern = "/games/:id"
	GameMoves      Pattern = "/games/:id/moves"
	GameHint       Pattern = "/games/:id/hint"
	GameUndo       Pattern = "/games/:id/undo"
	GameUndoAnswer Pattern = "/games/:id/undo/answer"
	GameResign     Pattern = "/games/:id/resign"
	GameJoin       Pattern = "/games/:id/join"
	GameWithdraw   Pattern = "/games/:id/withdraw"
	GameRematch    Pattern = "/games/:id/rematch"
	GameReview     Pattern = "/games/:id/review"
	GameReviewLive Pattern = "/games/:id/review/live"
	GameRetry      Pattern = "/games/:id/review/:move"
	GameLive       Pattern = "/games/:id/live"
	GameEvents     Pattern = "/games/:id/events"
)
