package db

import (
	"context"
	"strconv"
	"strings"
)

// PuzzleSetPrefix and a set's id name it as a task, and as the lesson of its attempts.
const PuzzleSetPrefix = "sets/"

// PuzzleSet is some of a teacher's own puzzles.
type PuzzleSet struct {
	ID, TeacherID int64
	Name          string
	// Puzzles are ids, in order. Each spells its question.
	Puzzles []string
}

// Task is the set's name as something to assign.
func (s PuzzleSet) Task() string { return PuzzleSetPrefix + strconv.FormatInt(s.ID, 10) }

// spacedList scans a column of words.
type spacedList []string

func (l *spacedList) Scan(value any) error {
	text, _ := value.(string) // the column is TEXT NOT NULL
	*l = strings.Fields(text)
	return nil
}

const selectPuzzleSets = `SELECT id, teacher_id, name, puzzles FROM puzzle_sets `

func (s *PuzzleSet) columns() []any {
	return []any{&s.ID, &s.TeacherID, &s.Name, (*spacedList)(&s.Puzzles)}
}

// PuzzleSets lists a teacher's own sets, and those that are assigned in a class that they teach.
func (d *DB) PuzzleSets(ctx context.Context, teacherID int64) ([]PuzzleSet, error) {
	sets, err := queryAll(ctx, d.readers, (*PuzzleSet).columns, selectPuzzleSets+`WHERE teacher_id = ?1 OR 'sets/' || id IN (
		SELECT task FROM class_teachers JOIN assignments USING (class_id) WHERE teacher_id = ?1) ORDER BY id`, teacherID)
	SortForReader(ctx, sets, func(s PuzzleSet) string { return s.Name })
	return sets, err
}

// CreatePuzzleSet stores a new set. A teacher who has the most already gets ErrFull.
func (d *DB) CreatePuzzleSet(ctx context.Context, s PuzzleSet, most int) (id int64, err error) {
	err = d.writeStatements(ctx, func(t *tx) {
		t.execOrFail(ErrFull, `INSERT INTO puzzle_sets (teacher_id, name, puzzles) SELECT ?1, ?2, ?3
			WHERE (SELECT count(*) FROM puzzle_sets WHERE teacher_id = ?1) < ?4`, s.TeacherID, s.Name, strings.Join(s.Puzzles, " "), most)
		id = t.insert(`SELECT max(id) FROM puzzle_sets`)
	})
	return id, err
}

// ChangePuzzleSet reads, changes and stores one of a teacher's own sets in one write.
func (d *DB) ChangePuzzleSet(ctx context.Context, teacherID, id int64, change func(*PuzzleSet) error) error {
	return d.write(ctx, func(t *tx) error {
		s, err := queryOne(t.ctx, t, (*PuzzleSet).columns, selectPuzzleSets+`WHERE teacher_id = ? AND id = ?`, teacherID, id)
		if err != nil {
			return err
		}
		if err := change(&s); err != nil {
			return err
		}
		t.exec(`UPDATE puzzle_sets SET name = ?, puzzles = ? WHERE id = ?`, s.Name, strings.Join(s.Puzzles, " "), id)
		return nil
	})
}

// ErasePuzzleSet deletes one of a teacher's own sets, and its assignments. Pupils keep their answers.
func (d *DB) ErasePuzzleSet(ctx context.Context, teacherID, id int64) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.execOrFail(ErrNotFound, `DELETE FROM puzzle_sets WHERE teacher_id = ? AND id = ?`, teacherID, id)
		t.exec(`DELETE FROM assignments WHERE task = ?`, PuzzleSet{ID: id}.Task())
	})
}

// ClassLessonResults is ClassResults for one lesson, or one of a teacher's sets.
func (d *DB) ClassLessonResults(ctx context.Context, classID int64, lesson string) ([]StepResult, error) {
	return queryAll(ctx, d.readers, (*StepResult).columns, `SELECT `+stepResultColumns+` FROM pupils JOIN step_results USING (learner_id)
		WHERE class_id = ? AND lesson = ? AND NOT removed ORDER BY learner_id`, classID, lesson)
}
