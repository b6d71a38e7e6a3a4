package db

import (
	"context"
	"errors"
)

// Alias is another name, with its school id if any, that class lists know a pupil by.
type Alias struct {
	Name     string `json:"name"`
	SchoolID string `json:"school_id"`
}

// Candidate is a pupil whom a name on a class's list might be.
type Candidate struct {
	Pupil
	Aliases []Alias
	// ClassName names the class that they are in now.
	ClassName string
	// Left is set if they were moved out of the list's class.
	Left bool
}

// whereCandidate selects the pupils of class ?2, and those in teacher ?1's other classes.
const whereCandidate = `WHERE (class_id = ?2 OR NOT removed AND class_id IN (SELECT class_id FROM class_teachers WHERE teacher_id = ?1)) `

// Candidates lists a class, removed pupils too, and the pupils of a teacher's
// other classes, in the order they were added.
func (d *DB) Candidates(ctx context.Context, teacherID, classID int64) ([]Candidate, error) {
	return candidates(ctx, d.readers, teacherID, classID)
}

func candidates(ctx context.Context, q querier, teacherID, classID int64) ([]Candidate, error) {
	found, pupilsErr := queryAll(ctx, q, func(c *Candidate) []any { return append(c.columns(), &c.ClassName, &c.Left) },
		`SELECT `+pupilColumns+`, classes.name, pupils.class_id <> ?2 AND EXISTS (SELECT 1 FROM former_classes AS former
			WHERE former.learner_id = pupils.learner_id AND former.class_id = ?2)`+fromPupils+whereCandidate+`ORDER BY pupils.learner_id`,
		teacherID, classID)
	return found, errors.Join(pupilsErr, addAliases(ctx, q, found, whereCandidate, teacherID, classID))
}

// addAliases fills in the aliases of some pupils, whom the WHERE clause selects.
func addAliases(ctx context.Context, q querier, found []Candidate, where string, args ...any) error {
	type owned struct {
		Alias
		learnerID int64
	}
	aliases, err := queryAll(ctx, q, func(a *owned) []any { return []any{&a.learnerID, &a.Name, &a.SchoolID} },
		`SELECT learner_id, name, pupil_aliases.school_id FROM pupil_aliases JOIN pupils USING (learner_id) `+where, args...)
	aliasesOf := map[int64][]Alias{}
	for _, a := range aliases {
		aliasesOf[a.learnerID] = append(aliasesOf[a.learnerID], a.Alias)
	}
	for i := range found {
		found[i].Aliases = aliasesOf[found[i].ID]
	}
	return err
}

func (t *tx) saveAliases(learnerID int64, aliases []Alias) {
	for _, alias := range aliases {
		t.exec(`INSERT OR IGNORE INTO pupil_aliases VALUES (?, ?, ?)`, learnerID, alias.Name, alias.SchoolID)
	}
}

// Enrol imports a class list. It passes the Candidates to the change function, and puts
// those that it returns in the class, with their aliases, all in one transaction.
func (d *DB) Enrol(ctx context.Context, teacherID, classID int64, change func([]Candidate) ([]Candidate, error)) error {
	return d.write(ctx, func(t *tx) error {
		found, err := candidates(t.ctx, t, teacherID, classID)
		if err != nil {
			return err
		}
		classBefore := map[int64]int64{}
		for _, c := range found {
			classBefore[c.ID] = c.ClassID
		}
		changed, err := change(found)
		if err != nil {
			return err
		}
		lost := lostPupils{}
		for _, c := range changed {
			id := d.savePupil(t, classID, c.Pupil)
			t.saveAliases(id, c.Aliases)
			lost.count(classBefore[c.ID], classID)
		}
		t.auditMovesOut(lost)
		if len(changed) > 0 {
			t.audit(AuditEntry{Action: auditImportList, ClassID: classID, Pupils: len(changed)})
		}
		return nil
	})
}

// Aliases lists the other names and school ids that a pupil has had.
func (d *DB) Aliases(ctx context.Context, learnerID int64) ([]Alias, error) {
	return queryAll(ctx, d.readers, func(a *Alias) []any { return []any{&a.Name, &a.SchoolID} },
		`SELECT name, school_id FROM pupil_aliases WHERE learner_id = ?`, learnerID)
}

// EraseAliases deletes a pupil's other names for good.
func (d *DB) EraseAliases(ctx context.Context, learnerID int64) error {
	return d.erase(ctx, func(t *tx) {
		erased := t.exec(`DELETE FROM pupil_aliases WHERE learner_id = ?`, learnerID)
		if erased > 0 {
			t.auditPupil(auditEraseNames, learnerID)
		}
	})
}
