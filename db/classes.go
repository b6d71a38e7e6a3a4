package db

import "context"

// Class is a group of pupils, and how they sign in.
type Class struct {
	ID         int64
	Name, Code string
	// Open is whether the code works, and Pictures whether pupils must tap theirs.
	Open, Pictures, Archived bool
	// CardsURL is the address on the printed cards, if any.
	CardsURL string
	Preferences
	// Size counts the pupils who have not been removed.
	Size int
}

const selectClasses = `SELECT id, name, code, open, classes.pictures, archived, cards_url, language, speech, voice, eastern_digits,
	(SELECT count(*) FROM pupils WHERE pupils.class_id = classes.id AND NOT removed) FROM classes `

func (c *Class) columns() []any {
	return []any{&c.ID, &c.Name, &c.Code, &c.Open, &c.Pictures, &c.Archived, &c.CardsURL, &c.Language, &c.Speech, &c.Voice, &c.EasternDigits, &c.Size}
}

// CreateClass makes a teacher's class. A code that is in use is ErrTaken.
func (d *DB) CreateClass(ctx context.Context, teacherID int64, name, code string) (id int64, err error) {
	err = d.writeStatements(ctx, func(t *tx) {
		t.execOrFail(ErrTaken, `INSERT OR IGNORE INTO classes (name, code, created_at) VALUES (?, ?, ?)`, name, code, d.Now().Unix())
		id = t.insert(`SELECT id FROM classes WHERE code = ?`, code)
		t.exec(`INSERT INTO class_teachers VALUES (?, ?)`, teacherID, id)
	})
	return id, err
}

// Classes lists a teacher's classes.
func (d *DB) Classes(ctx context.Context, teacherID int64) ([]Class, error) {
	classes, err := queryAll(ctx, d.readers, (*Class).columns,
		selectClasses+`JOIN class_teachers ON class_id = id WHERE teacher_id = ? ORDER BY id`, teacherID)
	SortForReader(ctx, classes, func(c Class) string { return c.Name })
	return classes, err
}

// Class returns one of a teacher's classes.
func (d *DB) Class(ctx context.Context, teacherID, classID int64) (Class, error) {
	return queryOne(ctx, d.readers, (*Class).columns,
		selectClasses+`JOIN class_teachers ON class_id = id WHERE teacher_id = ? AND id = ?`, teacherID, classID)
}

// OpenClass returns the class that a code lets pupils into.
func (d *DB) OpenClass(ctx context.Context, code string) (Class, error) {
	return queryOne(ctx, d.readers, (*Class).columns, selectClasses+`WHERE code = ? AND open AND NOT archived`, code)
}

// AsksForPictures reports whether a class's pupils must tap theirs.
func (d *DB) AsksForPictures(ctx context.Context, classID int64) (bool, error) {
	return queryOne(ctx, d.readers, singleColumn[bool], `SELECT pictures FROM classes WHERE id = ?`, classID)
}

// ChangeClass reads, changes and stores a class in one write. A code that is in use is ErrTaken.
func (d *DB) ChangeClass(ctx context.Context, classID int64, change func(*Class)) error {
	return d.write(ctx, func(t *tx) error {
		c, err := queryOne(t.ctx, t, (*Class).columns, selectClasses+`WHERE id = ?`, classID)
		if err != nil {
			return err
		}
		change(&c)
		t.execOrFail(ErrTaken, `UPDATE OR IGNORE classes SET name = ?, code = ?, open = ?, pictures = ?, archived = ?, cards_url = ?,
			language = ?, speech = ?, voice = ?, eastern_digits = ? WHERE id = ?`,
			c.Name, c.Code, c.Open, c.Pictures, c.Archived, c.CardsURL, c.Language, c.Speech, c.Voice, c.EasternDigits, classID)
		t.stale.markClassSessions(classID)
		return nil
	})
}

// ClassTeachers lists who teaches a class.
func (d *DB) ClassTeachers(ctx context.Context, classID int64) ([]Teacher, error) {
	teachers, err := queryAll(ctx, d.readers, (*Teacher).columns,
		`SELECT `+teacherColumns+` FROM teachers JOIN class_teachers ON teacher_id = id WHERE class_id = ? ORDER BY username`, classID)
	SortForReader(ctx, teachers, func(t Teacher) string { return t.Username })
	return teachers, err
}

// ClassResults returns every pupil's best on every step.
func (d *DB) ClassResults(ctx context.Context, classID int64) ([]StepResult, error) {
	return queryAll(ctx, d.readers, (*StepResult).columns,
		`SELECT `+stepResultColumns+` FROM pupils JOIN step_results USING (learner_id) WHERE class_id = ? AND NOT removed
		ORDER BY learner_id`, classID)
}

// ClassFirstAnswers returns every pupil's latest first answers, newest first. The argument each limits how many a pupil.
func (d *DB) ClassFirstAnswers(ctx context.Context, classID int64, each int) ([]Attempt, error) {
	return queryAll(ctx, d.readers, (*Attempt).columns, `SELECT `+attemptColumns+` FROM pupils CROSS JOIN attempts
		ON attempts.id IN (SELECT id FROM attempts WHERE learner_id = pupils.learner_id AND choices > 0 ORDER BY id DESC LIMIT ?2)
		WHERE class_id = ?1 AND NOT removed ORDER BY pupils.learner_id, attempts.id DESC`, classID, each)
}
