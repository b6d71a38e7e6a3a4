package db

import (
	"context"
	"slices"
)

// Schedule is a unit that a group or, with none, a whole class is taking.
type Schedule struct {
	ID      int64  `json:"-"`
	GroupID int64  `json:"group,omitempty"`
	Unit    string `json:"unit"`
	// Start is the first day that a meeting may fall on, as YYYY-MM-DD.
	Start string `json:"start"`
	// Weekdays has the bit 1<<time.Weekday for each day that the class meets.
	Weekdays int       `json:"weekdays"`
	Meetings []Meeting `json:"meetings"`
}

// Meeting is what a teacher has decided about one meeting of a schedule.
type Meeting struct {
	ID int64 `json:"id"`
	// Plan is the meeting's id in the unit's file.
	Plan string `json:"plan"`
	// MovedTo is YYYY-MM-DD, or empty.
	MovedTo string `json:"moved_to,omitempty"`
	Skipped bool   `json:"skipped,omitempty"`
	// KeptDay is set if it was skipped after its day, which no other meeting could then take.
	KeptDay bool `json:"kept_day,omitempty"`
}

// Schedules lists a class's schedules with their meetings, oldest first, in one query.
func (d *DB) Schedules(ctx context.Context, classID int64) ([]Schedule, error) {
	return schedulesOf(ctx, d.readers, classID)
}

func schedulesOf(ctx context.Context, q querier, classID int64) ([]Schedule, error) {
	type joined struct {
		schedule Schedule
		meeting  Meeting
	}
	rows, err := queryAll(ctx, q, func(row *joined) []any {
		s, m := &row.schedule, &row.meeting
		return []any{&s.ID, &s.GroupID, &s.Unit, &s.Start, &s.Weekdays, &m.ID, &m.Plan, &m.MovedTo, &m.Skipped, &m.KeptDay}
	}, `SELECT s.id, coalesce(group_id, 0), unit, start, weekdays, m.id, plan, moved_to, skipped, kept_day
		FROM unit_schedules AS s JOIN unit_meetings AS m ON schedule_id = s.id WHERE class_id = ? ORDER BY s.id, m.id`, classID)
	var schedules []Schedule
	for i, row := range rows {
		if i == 0 || rows[i-1].schedule.ID != row.schedule.ID {
			schedules = append(schedules, row.schedule)
		}
		last := &schedules[len(schedules)-1]
		last.Meetings = append(last.Meetings, row.meeting)
	}
	return schedules, err
}

// AddSchedule stores a schedule and assigns its work, in one write. The admit function sees the class's other schedules,
// and may refuse. The work function sees the schedule with its ids. Another class's group is ErrNotFound.
func (d *DB) AddSchedule(ctx context.Context, classID int64, s Schedule, admit func(others []Schedule) error, work func(Schedule) []Assignment) (id int64, err error) {
	s.Meetings = slices.Clone(s.Meetings)
	err = d.write(ctx, func(t *tx) error {
		others, err := schedulesOf(t.ctx, t, classID)
		if err != nil {
			return err
		}
		err = admit(others)
		if err != nil {
			return err
		}
		s.ID = t.insert(`INSERT INTO unit_schedules (class_id, group_id, unit, start, weekdays) SELECT ?1, nullif(?2, 0), ?3, ?4, ?5
			WHERE ?2 = 0 OR EXISTS (SELECT 1 FROM class_groups WHERE id = ?2 AND class_id = ?1) RETURNING id`,
			classID, s.GroupID, s.Unit, s.Start, s.Weekdays)
		for i, m := range s.Meetings {
			s.Meetings[i].ID = t.insert(`INSERT INTO unit_meetings (schedule_id, plan) VALUES (?, ?) RETURNING id`, s.ID, m.Plan)
		}
		d.addAssignments(t, classID, work(s))
		return nil
	})
	return s.ID, err
}

// ChangeSchedule passes a schedule to the change function, stores the meetings as it leaves
// them, and replaces the schedule's assignments with those that it returns, in one write.
func (d *DB) ChangeSchedule(ctx context.Context, classID, id int64, change func(*Schedule) ([]Assignment, error)) error {
	return d.write(ctx, func(t *tx) error {
		all, err := schedulesOf(t.ctx, t, classID)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(all, func(s Schedule) bool { return s.ID == id })
		if i < 0 {
			return ErrNotFound
		}
		before := slices.Clone(all[i].Meetings)
		work, err := change(&all[i])
		if err != nil || slices.Equal(before, all[i].Meetings) {
			return err
		}
		for _, m := range all[i].Meetings {
			t.exec(`UPDATE unit_meetings SET moved_to = ?, skipped = ?, kept_day = ? WHERE id = ?`, m.MovedTo, m.Skipped, m.KeptDay, m.ID)
		}
		t.withdrawWorkOf(classID, id)
		d.addAssignments(t, classID, work)
		return nil
	})
}

// CancelSchedule deletes a schedule and withdraws its assignments. The work that pupils did stays.
func (d *DB) CancelSchedule(ctx context.Context, classID, id int64) error {
	return d.writeStatements(ctx, func(t *tx) {
		t.withdrawWorkOf(classID, id)
		t.exec(`DELETE FROM unit_schedules WHERE class_id = ? AND id = ?`, classID, id)
	})
}

func (t *tx) withdrawWorkOf(classID, scheduleID int64) {
	t.exec(`DELETE FROM assignments WHERE class_id = ? AND meeting_id IN (SELECT id FROM unit_meetings WHERE schedule_id = ?)`, classID, scheduleID)
}
