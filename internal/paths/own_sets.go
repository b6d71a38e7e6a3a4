package paths

// A teacher's own puzzles, for teachers.
const (
	Sets              = "/teach/sets"
	NewPuzzle         = "/teach/new-puzzle"
	Set       Pattern = "/teach/sets/:own"
	SetPrint  Pattern = "/teach/sets/:own/print"
	SetRename Pattern = "/teach/sets/:own/rename"
	SetPlace  Pattern = "/teach/sets/:own/place"
	SetRemove Pattern = "/teach/sets/:own/remove"
	SetErase  Pattern = "/teach/sets/:own/erase"
	ClassSet  Pattern = "/teach/classes/:class/sets/:own"
)

// The same, for the pupils who are set them.
const (
	OwnSet    Pattern = "/sets/:own"
	OwnPuzzle Pattern = "/sets/:own/:question"
)
