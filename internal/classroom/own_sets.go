package classroom

import (
	"context"
	"slices"
	"strings"

	"mancala/db"
	"mancala/internal/play"
	"mancala/tutorial"
)

// The limits on a teacher's own material. The messages that refuse more state them too.
const (
	MostSets        = 50
	MostPuzzlesASet = 24
)

// The reasons that a change to a set is refused.
const (
	ErrTooManySets  Problem = "refused.too-many-sets"
	ErrNotAPuzzle   Problem = "refused.not-a-puzzle"
	ErrSetFull      Problem = "refused.set-full"
	ErrSetNameTaken Problem = "refused.set-name-taken"
)

// OwnSets lists the sets that a teacher may change.
func (s *School) OwnSets(ctx context.Context, teacherID int64) ([]db.PuzzleSet, error) {
	sets, err := s.DB.PuzzleSets(ctx, teacherID)
	return slices.DeleteFunc(sets, func(set db.PuzzleSet) bool { return set.TeacherID != teacherID }), err
}

// VisibleSet returns a set that is a teacher's own, or is assigned in a class of theirs.
func (s *School) VisibleSet(ctx context.Context, teacherID, id int64) (db.PuzzleSet, error) {
	sets, err := s.DB.PuzzleSets(ctx, teacherID)
	if err != nil {
		return db.PuzzleSet{}, err
	}
	i := slices.IndexFunc(sets, func(set db.PuzzleSet) bool { return set.ID == id })
	if i < 0 {
		return db.PuzzleSet{}, db.ErrNotFound
	}
	return sets[i], nil
}

// ownSetNamed returns the id of a teacher's set with a name, or 0.
func (s *School) ownSetNamed(ctx context.Context, teacherID int64, name string) (int64, error) {
	sets, err := s.OwnSets(ctx, teacherID)
	for _, set := range sets {
		if strings.EqualFold(set.Name, name) {
			return set.ID, nil
		}
	}
	return 0, err
}

// SaveInNamedSet adds a puzzle to the teacher's set of that name, which it makes if need be.
func (s *School) SaveInNamedSet(ctx context.Context, teacherID int64, typed string, puzzle *tutorial.Step) (int64, error) {
	name, err := Name(typed)
	if err != nil {
		return 0, err
	}
	id, err := s.ownSetNamed(ctx, teacherID, name)
	if err != nil {
		return 0, err
	}
	if id != 0 {
		return id, s.SaveInSet(ctx, teacherID, id, puzzle)
	}
	id, err = s.DB.CreatePuzzleSet(ctx, db.PuzzleSet{TeacherID: teacherID, Name: name, Puzzles: []string{puzzle.ID}}, MostSets)
	return id, instead(err, db.ErrFull, ErrTooManySets)
}

// SaveInSet adds a puzzle at the end of a set, unless it is there already.
func (s *School) SaveInSet(ctx context.Context, teacherID, setID int64, puzzle *tutorial.Step) error {
	return s.DB.ChangePuzzleSet(ctx, teacherID, setID, func(set *db.PuzzleSet) error {
		if slices.Contains(set.Puzzles, puzzle.ID) {
			return nil
		}
		return place(set, puzzle.ID, len(set.Puzzles))
	})
}

// PlacePuzzle puts a puzzle at a place in a set, counted from 0: from elsewhere in it, or after it was removed.
func (s *School) PlacePuzzle(ctx context.Context, teacherID, setID int64, puzzle string, at int) error {
	// The search must not hold up other writes.
	_, unfair := play.OwnPuzzle(puzzle)
	return s.DB.ChangePuzzleSet(ctx, teacherID, setID, func(set *db.PuzzleSet) error {
		if unfair != nil {
			return ErrNotAPuzzle
		}
		return place(set, puzzle, at)
	})
}

func place(set *db.PuzzleSet, puzzle string, at int) error {
	others := without(set.Puzzles, puzzle)
	if len(others) >= MostPuzzlesASet {
		return ErrSetFull
	}
	set.Puzzles = slices.Insert(others, max(0, min(at, len(others))), puzzle)
	return nil
}

func without(puzzles []string, puzzle string) []string {
	return slices.DeleteFunc(puzzles, func(id string) bool { return id == puzzle })
}

// RemovePuzzle takes a puzzle out of a set. Pupils keep their answers to it.
func (s *School) RemovePuzzle(ctx context.Context, teacherID, setID int64, puzzle string) error {
	return s.DB.ChangePuzzleSet(ctx, teacherID, setID, func(set *db.PuzzleSet) error {
		set.Puzzles = without(set.Puzzles, puzzle)
		return nil
	})
}

// RenameSet refuses a name that another of the teacher's sets has.
func (s *School) RenameSet(ctx context.Context, teacherID, setID int64, typed string) error {
	name, badName := Name(typed)
	holder, err := s.ownSetNamed(ctx, teacherID, name)
	if err != nil {
		return err
	}
	return s.DB.ChangePuzzleSet(ctx, teacherID, setID, func(set *db.PuzzleSet) error {
		if holder != 0 && holder != setID {
			return ErrSetNameTaken
		}
		set.Name = name
		return badName
	})
}
