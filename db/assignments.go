package db

import (
	"context"
	"slices"
)

// MostAssignments is how many assignments a class can have at once.
const MostAssignments = 1000

// Assignment is a task set for a group, for a pupil or, with neither, for a whole class.
type Assignment struct {
	Task string `json:"task"`
	// Due is YYYY-MM-DD, or empty.
	Due string `json:"due"`
	// Since is when it was set.
	Since int64 `json:"since"`
	// Start is the day that pupils first see it, as YYYY-MM-DD, or empty for at once.
	Start   string `json:"start,omitempty"`
	ID      int64  `json:"-"`
	GroupID int64  `json:"group,omitempty"`
	PupilID int64  `json:"pupil,omitempty"`
	// MeetingID is the meeting of a unit that set it, or 0.
	MeetingID int64 `json:"meeting,omitempty"`
	// SetName and SetPuzzles are read with a task that is one of a teacher's own sets. The puzzles are separated by spaces.
	SetName    string `json:"set_name,omitempty"`
	SetPuzzles string `json:"-"`
	// beganAt is when its first day began, if that was before a change of time zone.
	beganAt int64
}

// Plain reports whether it is for the whole class, at once, and no part of a unit.
func (a Assignment) Plain() bool {
	return a.GroupID == 0 && a.PupilID == 0 && a.MeetingID == 0 && a.Start == ""
}

// StartedBy reports whether pupils can see it on a day.
func (a Assignment) StartedBy(day string) bool { return a.Start <= day || a.beganAt != 0 }

// OverdueOn reports whether it was due before a day.
func (a Assignment) OverdueOn(day string) bool { return a.Due != "" && a.Due < day }

const (
	selectAssignments = `SELECT id, coalesce(group_id, 0), coalesce(learner_id, 0), coalesce(meeting_id, 0), task, start, due, since,
		coalesce(set_name, ''), coalesce(set_puzzles, ''), coalesce(began_at, 0)
		FROM assignments LEFT JOIN begun_days ON day = start
		LEFT JOIN (SELECT id AS set_id, name AS set_name, puzzles AS set_puzzles FROM puzzle_sets)
			ON task GLOB 'sets/*' AND set_id = CAST(substr(task, 6) AS INTEGER)
		WHERE class_id = ?1 `
	onlyPlain       = `AND group_id IS NULL AND learner_id IS NULL AND meeting_id IS NULL AND start = '' `
	soonestDueFirst = `ORDER BY due = '', due, start, place, id`
)

func (a *Assignment) columns() []any {
	return []any{&a.ID, &a.GroupID, &a.PupilID, &a.MeetingID, &a.Task, &a.Start, &a.Due, &a.Since, &a.SetName, &a.SetPuzzles, &a.beganAt}
}

// ClassAssignments lists every assignment in a class, whoever it is for and whenever it starts, the soonest due first.
func (d *DB) ClassAssignments(ctx context.Context, classID int64) ([]Assignment, error) {
	return queryAll(ctx, d.readers, (*Assignment).columns, selectAssignments+soonestDueFirst, classID)
}

// AssignedTo lists what has started by today for a pupil, their groups or their class, the soonest due first.
func (d *DB) AssignedTo(ctx context.Context, learnerID, classID int64) ([]Assignment, error) {
	return queryAll(ctx, d.readers, (*Assignment).columns, selectAssignments+`AND (start <= ?3 OR began_at IS NOT NULL) AND coalesce(learner_id, ?2) = ?2
		AND (group_id IS NULL OR group_id IN (SELECT group_id FROM group_members WHERE learner_id = ?2)) `+soonestDueFirst,
		classID, learnerID, d.Today())
}

// AddAssignments sets more work, in the order given. If the same task is already set for the same pupils from the
// same day, it only takes any new due date. A group or pupil of another class is ErrNotFound, and too many are ErrFull.
func (d *DB) AddAssignments(ctx context.Context, classID int64, assignments []Assignment) error {
	return d.writeStatements(ctx, func(t *tx) { d.addAssignments(t, classID, assignments) })
}

func (d *DB) addAssignments(t *tx, classID int64, assignments []Assignment) {
	for _, a := range assignments {
		redated := t.exec(`UPDATE assignments SET due = iif(?7 = '', due, ?7) WHERE class_id = ?1 AND coalesce(group_id, 0) = ?2 AND coalesce(learner_id, 0) = ?3
			AND coalesce(meeting_id, 0) = ?4 AND task = ?5 AND start = ?6`, classID, a.GroupID, a.PupilID, a.MeetingID, a.Task, a.Start, a.Due)
		if redated > 0 {
			continue
		}
		t.execOrFail(ErrNotFound, `INSERT INTO assignments (class_id, group_id, learner_id, meeting_id, task, start, due, since, place)
			SELECT ?1, nullif(?2, 0), nullif(?3, 0), nullif(?4, 0), ?5, ?6, ?7, ?8, (SELECT coalesce(max(place), 0) + 1 FROM assignments WHERE class_id = ?1)
			WHERE (?2 = 0 OR EXISTS (SELECT 1 FROM class_groups WHERE id = ?2 AND class_id = ?1))
				AND (?3 = 0 OR EXISTS (SELECT 1 FROM pupils WHERE learner_id = ?3 AND class_id = ?1))`,
			classID, a.GroupID, a.PupilID, a.MeetingID, a.Task, a.Start, a.Due, d.Now().Unix())
	}
	t.failIfOver(MostAssignments, `SELECT count(*) FROM assignments WHERE class_id = ?`, classID)
}

// failIfOver fails the write with ErrFull if a query counts more than a limit.
func (t *tx) failIfOver(limit int64, count string, args ...any) {
	if t.insert(count, args...) > limit {
		t.err = ErrFull
	}
}

// RedateAssignment passes an assignment to the change function, and stores the dates that it leaves. A unit's is ErrNotFound.
func (d *DB) RedateAssignment(ctx context.Context, classID, id int64, change func(*Assignment) error) error {
	return d.write(ctx, func(t *tx) error {
		a, err := queryOne(t.ctx, t, (*Assignment).columns, selectAssignments+`AND id = ?2 AND meeting_id IS NULL`, classID, id)
		if err != nil {
			return err
		}
		err = change(&a)
		if err != nil {
			return err
		}
		// If it now repeats another assignment, one of them is enough.
		t.exec(`DELETE FROM assignments WHERE class_id = ?1 AND id <> ?2 AND coalesce(group_id, 0) = ?3 AND coalesce(learner_id, 0) = ?4
			AND meeting_id IS NULL AND task = ?5 AND start = ?6`, classID, id, a.GroupID, a.PupilID, a.Task, a.Start)
		t.exec(`UPDATE assignments SET start = ?, due = ? WHERE id = ?`, a.Start, a.Due, id)
		return nil
	})
}

// Unassign withdraws an assignment, unless it is a unit's. The work that pupils did stays.
func (d *DB) Unassign(ctx context.Context, classID, id int64) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.exec(`DELETE FROM assignments WHERE class_id = ? AND id = ? AND meeting_id IS NULL`, classID, id)
	})
}

// Assignments lists a class's Plain assignments, the soonest due first. ClassAssignments lists them all.
func (d *DB) Assignments(ctx context.Context, classID int64) ([]Assignment, error) {
	return queryAll(ctx, d.readers, (*Assignment).columns, selectAssignments+onlyPlain+soonestDueFirst, classID)
}

// Assign replaces a class's Plain assignments. A task that stays keeps its Since.
func (d *DB) Assign(ctx context.Context, classID int64, assignments []Assignment) error {
	return d.ChangeAssignments(ctx, classID, func([]Assignment) ([]Assignment, error) { return assignments, nil })
}

// ChangeAssignments passes a class's Plain assignments to the change function, and replaces
// them with the tasks and due dates that it returns, all in one transaction.
func (d *DB) ChangeAssignments(ctx context.Context, classID int64, change func([]Assignment) ([]Assignment, error)) error {
	return d.write(ctx, func(t *tx) error {
		stored, err := queryAll(t.ctx, t, (*Assignment).columns, selectAssignments+onlyPlain+soonestDueFirst, classID)
		if err != nil {
			return err
		}
		assignments, err := change(slices.Clone(stored))
		if err != nil {
			return err
		}
		for _, old := range stored {
			if !slices.ContainsFunc(assignments, func(a Assignment) bool { return a.Task == old.Task }) {
				t.exec(`DELETE FROM assignments WHERE id = ?`, old.ID)
			}
		}
		for place, a := range assignments {
			kept := t.exec(`UPDATE assignments SET due = ?3, place = ?4 WHERE class_id = ?1 AND task = ?2 `+onlyPlain, classID, a.Task, a.Due, place)
			if kept == 0 {
				t.exec(`INSERT INTO assignments (class_id, task, due, place, since) VALUES (?, ?, ?, ?, ?)`, classID, a.Task, a.Due, place, d.Now().Unix())
			}
		}
		return nil
	})
}
