package classroom

import (
	"context"
	"slices"

	"mancala/db"
	"mancala/internal/mastery"
	"mancala/internal/play"
)

// Work is one assignment, and how far the pupils that it is for have got.
type Work struct {
	play.Task
	// Group or Pupil is whom it is for, unless that is the whole class.
	Group db.Group
	Pupil db.Pupil
	// Before the assignment starts, everyone is in Left.
	Done, Left []db.Pupil
}

// Behind is a pupil with work that is past its due date.
type Behind struct {
	db.Pupil
	Overdue []play.Task
}

// Work says who has done each of a report's assignments, the soonest due first. It takes a few
// queries, however large the class, and only for the kinds of task that have started.
func (s *School) Work(ctx context.Context, classID int64, report Report) ([]Work, error) {
	rows, err := s.rowsWithEvidence(ctx, classID, report)
	if err != nil {
		return nil, err
	}
	var all []Work
	for _, assignment := range report.Planned {
		task, known := play.TaskOf(s.Course, assignment)
		if !known {
			continue
		}
		work := Work{Task: task, Group: GroupIn(report.groups, assignment.GroupID)}
		started := assignment.StartedBy(report.Today())
		for _, row := range rows {
			if row.ID == assignment.PupilID {
				work.Pupil = row.Pupil
			}
			switch {
			case !report.isFor(assignment, row.ID):
			case started && row.Journey.Done(task):
				work.Done = append(work.Done, row.Pupil)
			default:
				work.Left = append(work.Left, row.Pupil)
			}
		}
		// A removed pupil's own work waits, unseen, in case they are put back.
		if assignment.PupilID == work.Pupil.ID {
			all = append(all, work)
		}
	}
	return all, nil
}

// Behind lists the pupils with overdue work, those with most first. With nothing overdue it makes no query.
func (s *School) Behind(ctx context.Context, classID int64, report Report) ([]Behind, error) {
	today := report.Today()
	report.Planned = slices.DeleteFunc(slices.Clone(report.Planned), func(a db.Assignment) bool { return !a.OverdueOn(today) })
	overdue, err := s.Work(ctx, classID, report)
	return BehindIn(overdue, today), err
}

// BehindIn is Behind, for a caller who has the Work already.
func BehindIn(all []Work, today string) (behind []Behind) {
	for _, work := range all {
		if !work.OverdueOn(today) {
			continue
		}
		for _, p := range work.Left {
			i := slices.IndexFunc(behind, func(b Behind) bool { return b.ID == p.ID })
			if i < 0 {
				i = len(behind)
				behind = append(behind, Behind{Pupil: p})
			}
			if !slices.ContainsFunc(behind[i].Overdue, func(t play.Task) bool { return t.Task == work.Task.Task }) {
				behind[i].Overdue = append(behind[i].Overdue, work.Task)
			}
		}
	}
	slices.SortStableFunc(behind, func(a, b Behind) int { return len(b.Overdue) - len(a.Overdue) })
	return behind
}

// rowsWithEvidence copies a report's rows, and adds what play.CourseProgress.Done reads for the assignments that have started.
func (s *School) rowsWithEvidence(ctx context.Context, classID int64, report Report) ([]Row, error) {
	rows := slices.Clone(report.Rows)
	started := startedBy(report.Planned, report.Today())
	if skills, wanted := s.skillsAssigned(started); wanted && !report.hasSkills {
		results, err := s.DB.ClassLatestResults(ctx, classID, skills, mastery.Window)
		if err != nil {
			return nil, err
		}
		resultsOf := runs(results, func(r *db.PuzzleResult) int64 { return r.LearnerID })
		for i, row := range rows {
			rows[i].Journey.Skills = play.SkillsOf(resultsOf[row.ID])
		}
	}
	if from, wanted := play.GamesCountFrom(started, report.At.Location()); wanted {
		results, err := s.DB.ClassGameResults(ctx, classID, from.Unix())
		if err != nil {
			return nil, err
		}
		resultsOf := runs(results, func(r *db.GameResult) int64 { return r.LearnerID })
		for i, row := range rows {
			rows[i].Journey.Games = resultsOf[row.ID]
		}
	}
	for i, row := range rows {
		rows[i].Journey.Now = report.At
		rows[i].Journey.Assigned = report.AssignedTo(row.ID)
	}
	return rows, nil
}

// skillsAssigned lists the skills whose puzzles are assigned, and reports whether any task needs puzzles' results.
func (s *School) skillsAssigned(assigned []db.Assignment) (skills []string, wanted bool) {
	skills = []string{} // a query takes nil for JSON's null
	for _, assignment := range assigned {
		task, known := play.TaskOf(s.Course, assignment)
		wanted = wanted || known && task.Set() != ""
		if task.Skill != nil && !slices.Contains(skills, task.Skill.ID) {
			skills = append(skills, task.Skill.ID)
		}
	}
	return skills, wanted
}
