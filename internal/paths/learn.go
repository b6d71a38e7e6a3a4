package paths

// The pages that anyone learns and practises on.
const (
	Home                = "/"
	Health              = "/healthz"
	Learn               = "/learn"
	Lesson      Pattern = "/learn/:lesson"
	LessonDone  Pattern = "/learn/:lesson/done"
	Step        Pattern = "/learn/:lesson/:step"
	TinyGame    Pattern = "/tiny-game/:lesson"
	Puzzles             = "/puzzles"
	PuzzleSet   Pattern = "/puzzles/:set"
	Puzzle      Pattern = "/puzzles/:set/:puzzle"
	CheckUpDone         = "/puzzles/check-up/done"
	Looks               = "/looks"
	Manifest            = "/manifest.webmanifest"
	Progress            = "/progress"
	Rules       Pattern = "/rules/:rules"
	RulesBox            = "/rules/box"
	Board               = "/board"
	BoardEditor         = "/board/edit"
	BoardMoves          = "/board/moves"
	BoardLive           = "/board/live"
)

// Sheets to print.
const (
	Paper      = "/print"
	PaperBoard = "/print/board"
	PaperRules = "/print/rules"
	Worksheet  = "/print/puzzles"
)
