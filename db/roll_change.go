package db

import (
	"context"
	"maps"
	"slices"
)

const (
	auditSchoolList    AuditAction = "import.school"
	auditNewYear       AuditAction = "import.new-year"
	auditListedPupils  AuditAction = "import.school-class"
	auditMovedOut      AuditAction = "import.moved-out"
	auditClassEnded    AuditAction = "import.class-ended"
	auditListedTeacher AuditAction = "sharing.listed"
)

// RollChange is what importing a whole school's list stores.
type RollChange struct {
	// NewYear names the year to start, if any. Ended are the classes to archive, each with its name from now on.
	NewYear string
	Ended   []RollClass
	Classes []ClassChange
	// ListedTeachers gives names in the list to accounts. An id of 0 forgets the name.
	ListedTeachers map[string]int64
	// NewCode draws a class code, which may turn out to be taken.
	NewCode func() string
}

// ClassChange is a class to make, if it has no ID, or else to update.
type ClassChange struct {
	ID                  int64
	Name, Source, Title string
	// SettingsFrom is a class whose language and way of signing in a new one starts with, if any.
	SettingsFrom int64
	// Teachers are added to any that it has.
	Teachers []int64
	// Pupils are those who are new, who come from another class, or whose id or aliases change.
	// Each has the ClassID that they had before.
	Pupils []Candidate
}

// IsEmpty reports whether there is nothing to store.
func (c RollChange) IsEmpty() bool {
	return c.NewYear == "" && len(c.Classes) == 0 && len(c.ListedTeachers) == 0
}

// ChangeRoll passes the whole school to the plan function, and stores what that returns, all in one transaction.
func (d *DB) ChangeRoll(ctx context.Context, plan func(Roll) (RollChange, error)) error {
	return d.write(ctx, func(t *tx) error {
		t.requireAdmin()
		roll, err := readRoll(t.ctx, t)
		if err != nil {
			return err
		}
		change, err := plan(roll)
		if err != nil || change.IsEmpty() {
			return err
		}
		entry := AuditEntry{Action: auditSchoolList}
		if change.NewYear != "" {
			entry = AuditEntry{Action: auditNewYear, Detail: change.NewYear}
			t.startYear(change.NewYear, change.Ended)
		}
		lost := lostPupils{}
		for _, class := range change.Classes {
			d.saveListedClass(t, class, change.NewCode)
			entry.Pupils += len(class.Pupils)
			for _, p := range class.Pupils {
				lost.count(p.ClassID, class.ID)
			}
		}
		t.auditMovesOut(lost)
		// Who is left behind is known only now.
		for _, class := range change.Ended {
			t.stopPlayIn(class.ID)
		}
		for name, teacherID := range change.ListedTeachers {
			t.exec(`DELETE FROM listed_teachers WHERE name = ?`, name)
			t.exec(`INSERT INTO listed_teachers SELECT ?, id FROM teachers WHERE id = ?`, name, teacherID)
		}
		t.audit(entry)
		t.stale.markEverything()
		return nil
	})
}

func (t *tx) startYear(name string, ended []RollClass) {
	yearID := t.insert(`INSERT INTO school_years (name, started_at) VALUES (?, ?) RETURNING id`, name, t.now().Unix())
	t.exec(`DELETE FROM listed_classes`)
	for _, class := range ended {
		t.exec(`UPDATE classes SET archived = 1, name = ? WHERE id = ?`, class.Name, class.ID)
		t.exec(`INSERT OR REPLACE INTO ended_classes VALUES (?, ?)`, class.ID, yearID)
		t.audit(AuditEntry{Action: auditClassEnded, ClassID: class.ID, Detail: name})
	}
}

// lostPupils counts, by class, the pupils whom a list moves away.
type lostPupils map[int64]int

// count passes over a new pupil, who comes from class 0, and one who stays.
func (lost lostPupils) count(from, to int64) {
	if from != 0 && from != to {
		lost[from]++
	}
}

func (t *tx) auditMovesOut(lost lostPupils) {
	for _, classID := range slices.Sorted(maps.Keys(lost)) {
		t.audit(AuditEntry{Action: auditMovedOut, ClassID: classID, Pupils: lost[classID]})
	}
}

// stopPlayIn leaves no child waiting for a leaver, or called to a game of a class that has ended.
func (t *tx) stopPlayIn(classID int64) {
	const leavers = `(SELECT learner_id FROM pupils WHERE class_id = ?1)`
	const withALeaver = `(south_id IN ` + leavers + ` OR north_id IN ` + leavers + `)`
	const stop = `UPDATE games SET ending = 'stopped', winner = '-', asks_undo = '', rev = rev + 1, seen = length(moves) WHERE winner = '' AND `
	t.exec(`DELETE FROM games WHERE awaits <> '' AND `+withALeaver, classID)
	t.exec(stop+`opponent IN ('live', 'shared') AND `+withALeaver, classID)
	t.exec(stop+`class_id = ?1 AND batch > 0`, classID)
	t.exec(`UPDATE tournaments SET ended = 1 WHERE class_id = ?`, classID)
}

func (d *DB) saveListedClass(t *tx, class ClassChange, newCode func() string) {
	isNew := class.ID == 0
	if isNew {
		class.ID = t.createListedClass(class, newCode)
	}
	t.exec(`INSERT OR REPLACE INTO listed_classes VALUES (?, ?, ?)`, class.ID, class.Source, class.Title)
	for _, teacherID := range class.Teachers {
		// An admin whose own list lets them into a class has joined it, as its teachers will see.
		if t.addToClass(class.ID, teacherID) && !isNew && teacherID == t.actor.teacher.ID {
			t.beginVisit(class.ID, teacherID)
		}
		t.audit(AuditEntry{Action: auditListedTeacher, TeacherID: teacherID, ClassID: class.ID})
	}
	cardsFrom := map[int64]bool{}
	for _, p := range class.Pupils {
		if p.ID == 0 {
			d.savePupil(t, class.ID, p.Pupil)
			continue
		}
		t.placePupil(class.ID, p)
		// Pupils bring their printed cards, and the class warns when the address on those changes.
		if !cardsFrom[p.ClassID] {
			cardsFrom[p.ClassID] = true
			t.exec(`UPDATE classes SET cards_url = (SELECT cards_url FROM classes WHERE id = ?) WHERE id = ? AND cards_url = ''`, p.ClassID, class.ID)
		}
	}
	if len(class.Pupils) > 0 {
		t.audit(AuditEntry{Action: auditListedPupils, ClassID: class.ID, Pupils: len(class.Pupils)})
	}
}

func (t *tx) createListedClass(class ClassChange, newCode func() string) (id int64) {
	for id == 0 && t.err == nil {
		code := newCode()
		if t.exec(`INSERT OR IGNORE INTO classes (name, code, created_at) VALUES (?, ?, ?)`, class.Name, code, t.now().Unix()) > 0 {
			id = t.insert(`SELECT id FROM classes WHERE code = ?`, code)
		}
	}
	t.exec(`UPDATE classes SET pictures = old.pictures, language = old.language, speech = old.speech, voice = old.voice, eastern_digits = old.eastern_digits
		FROM classes AS old WHERE classes.id = ? AND old.id = ?`, id, class.SettingsFrom)
	return id
}

// placePupil is savePupil for one whose name and card stay, in half as many statements.
func (t *tx) placePupil(classID int64, p Candidate) {
	if p.ClassID != classID {
		t.exec(`INSERT OR IGNORE INTO former_classes VALUES (?, ?)`, p.ID, p.ClassID)
		// Work that was set for them alone follows a move, but not out of a year that is over.
		t.exec(`DELETE FROM assignments WHERE learner_id = ? AND (SELECT archived FROM classes WHERE id = assignments.class_id)`, p.ID)
	}
	t.exec(`UPDATE pupils SET class_id = ?, school_id = ?, namesake = ?, removed = ? WHERE learner_id = ?`, classID, p.SchoolID, p.Namesake, p.Removed, p.ID)
	t.saveAliases(p.ID, p.Aliases)
}
