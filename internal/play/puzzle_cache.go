package play

import (
	"mancala/internal/memo"
	"mancala/tutorial"
)

type recipe struct {
	order tutorial.Order
	seed  uint64
}

var generated = memo.Table[recipe, string]{Most: 8192}

// sharedPuzzleID returns the id of a puzzle that many learners get, and searches for it only once.
func sharedPuzzleID(order tutorial.Order, seed uint64) string {
	return generated.Get(recipe{order, seed}, func() string { return tutorial.Generate(order, seed).ID })
}

var parsed = memo.Table[string, tutorial.Puzzle]{Most: 2048}

// puzzleNamed proves a puzzle fair only once. The step is the caller's own to change.
func puzzleNamed(id string) (_ tutorial.Puzzle, err error) {
	puzzle, known := parsed.Find(id)
	if !known {
		if puzzle, err = tutorial.ParsePuzzle(id); err != nil {
			return puzzle, err
		}
		parsed.Keep(puzzle.ID, puzzle)
	}
	puzzle.Step = new(*puzzle.Step)
	return puzzle, nil
}
