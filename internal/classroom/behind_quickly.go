package classroom

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"mancala/db"
	"mancala/internal/mastery"
	"mancala/internal/play"
)

// behindQuickly is Behind, for a page that asks every few seconds. Reading every pupil's puzzles costs about as much as the
// rest of that page. But puzzles that are done stay done, so it remembers who has done all of theirs, and reads only the others'.
func (s *School) behindQuickly(ctx context.Context, classID int64, report Report) ([]Behind, error) {
	today := report.Today()
	puzzles, others := report, report
	puzzles.Planned, others.Planned = nil, nil
	for _, a := range report.Planned {
		if !a.OverdueOn(today) {
			continue
		}
		if task, _ := play.TaskOf(s.Course, a); task.Own == nil && task.Set() != "" {
			puzzles.Planned = append(puzzles.Planned, a)
		} else {
			others.Planned = append(others.Planned, a)
		}
	}
	otherWork, noOthers := s.Work(ctx, classID, others)
	puzzleWork, noPuzzles := s.workOfThoseNotCaughtUp(ctx, classID, puzzles)
	return BehindIn(append(otherWork, puzzleWork...), today), errors.Join(noOthers, noPuzzles)
}

// workOfThoseNotCaughtUp is Work for a report whose assignments are all puzzles, leaving out pupils who are known to have done theirs.
func (s *School) workOfThoseNotCaughtUp(ctx context.Context, classID int64, report Report) ([]Work, error) {
	names := make([]string, len(report.Planned))
	for i, a := range report.Planned {
		names[i] = fmt.Sprintln(a.Task, a.Since, a.CountsFrom(report.At.Location()).Unix())
	}
	var rows []Row
	var ids []int64
	var owed [][]string
	for _, row := range report.Rows {
		var theirs []string
		for i, a := range report.Planned {
			if report.isFor(a, row.ID) {
				theirs = append(theirs, names[i])
			}
		}
		remembered, _ := s.caughtUp.Load(row.ID)
		done, _ := remembered.([]string)
		if len(theirs) > 0 && !slices.Equal(done, theirs) {
			rows, ids, owed = append(rows, row), append(ids, row.ID), append(owed, theirs)
		}
	}
	if len(rows) == 0 {
		return nil, nil
	}
	skills, _ := s.skillsAssigned(report.Planned)
	results, err := s.DB.LatestResultsOf(ctx, ids, skills, mastery.Window)
	if err != nil {
		return nil, err
	}
	resultsOf := runs(results, func(r *db.PuzzleResult) int64 { return r.LearnerID })
	for i, row := range rows {
		rows[i].Journey.Skills = play.SkillsOf(resultsOf[row.ID])
	}
	report.Rows, report.hasSkills = rows, true
	all, err := s.Work(ctx, classID, report)
	if err != nil {
		return nil, err
	}
	for i, id := range ids {
		owes := slices.ContainsFunc(all, func(work Work) bool {
			_, left := PupilIn(work.Left, id)
			return left
		})
		if !owes {
			s.caughtUp.Store(id, owed[i])
		}
	}
	return all, nil
}
