package classroom

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"mancala/db"
	"mancala/internal/mastery"
	"mancala/internal/play"
	"mancala/tutorial"
)

const (
	// stuckAfter is how many wrong answers at one step mean that a pupil needs help.
	stuckAfter = 3
	// now is how recent trouble must be to count as "needs help now".
	now = 30 * time.Minute
)

// Status is where a pupil stands in a lesson. Its value ends a message's key.
type Status string

// The statuses.
const (
	NotStarted Status = "not-started"
	Working    Status = "working"
	NeedsHelp  Status = "needs-help"
	Done       Status = "done"
)

// Cell is a pupil's standing in one lesson.
type Cell struct {
	tutorial.Standing
	Status Status
}

// Row is one pupil's part of a report.
type Row struct {
	db.Pupil
	Journey play.CourseProgress
	Cells   []Cell
	Beliefs []Belief
	// Active is the time of the latest answer, or zero.
	Active time.Time
	Alerts []Alert
}

// Belief is a wrong rule that a pupil keeps using, and the latest answer that showed it.
type Belief struct {
	Mistake tutorial.Mistake
	Latest  db.Attempt
}

// Alert is a reason to go to a pupil now: a step that they are stuck on, a
// wrong rule that they keep using or, with neither, pictures that they cannot remember.
type Alert struct {
	Lesson  *tutorial.Lesson
	Step    *tutorial.Step
	Misses  int
	Mistake tutorial.Mistake
}

// Trouble is a wrong rule that has shown in a class.
type Trouble struct {
	Mistake tutorial.Mistake
	// Answers counts the first answers that it gives, and Example is the latest.
	// Until someone believes it, an answer that another rule gives too is left out.
	Answers int
	Example db.Attempt
	// Believers have shown it repeatedly. Nobody else is named.
	Believers []db.Pupil
}

// Report is how a class is doing.
type Report struct {
	At      time.Time
	Lessons []*tutorial.Lesson
	// Planned is every assignment, whoever it is for, and Assigned is those that have started.
	Planned, Assigned []db.Assignment
	Rows              []Row
	Troubles          []Trouble

	groups    []db.Group
	answers   []db.Attempt
	hasSkills bool
}

// Report takes five queries, however large the class.
func (s *School) Report(ctx context.Context, classID int64) (Report, error) {
	pupils, noPupils := s.Pupils(ctx, classID)
	results, noResults := s.DB.ClassResults(ctx, classID)
	answers, noAnswers := s.DB.ClassFirstAnswers(ctx, classID, play.AnswersWeighed)
	planned, noAssignments := s.DB.ClassAssignments(ctx, classID)
	groups, noGroups := s.DB.Groups(ctx, classID)
	if err := errors.Join(noPupils, noResults, noAnswers, noAssignments, noGroups); err != nil {
		return Report{}, err
	}
	answers = play.Reassess(answers)
	resultsOf := runs(results, func(r *db.StepResult) int64 { return r.LearnerID })
	answersOf := runs(answers, func(a *db.Attempt) int64 { return a.LearnerID })
	report := Report{At: s.DB.SchoolNow(), Lessons: s.Course.Lessons, Planned: planned, groups: groups, answers: answers}
	report.Assigned = startedBy(planned, report.Today())
	for _, p := range pupils {
		report.Rows = append(report.Rows, s.row(p, resultsOf[p.ID], answersOf[p.ID]))
	}
	report.Troubles = troubles(report.Rows, answers)
	return report, nil
}

// SkillsReport is Report with every pupil's skills, at one more query.
func (s *School) SkillsReport(ctx context.Context, classID int64) (Report, error) {
	report, noReport := s.Report(ctx, classID)
	results, noResults := s.DB.ClassLatestResults(ctx, classID, play.SkillIDs(), mastery.Window)
	resultsOf := runs(results, func(r *db.PuzzleResult) int64 { return r.LearnerID })
	for i, row := range report.Rows {
		report.Rows[i].Journey.Skills = play.SkillsOf(resultsOf[row.ID])
	}
	report.hasSkills = true
	return report, errors.Join(noReport, noResults)
}

// BeforeAndAfter returns a learner's first finished check-up, and the latest after it. Either may be nil.
func BeforeAndAfter(skills mastery.Profile) [2]*mastery.CheckUp {
	return firstAndLatest(skills.Finished())
}

func firstAndLatest(finished []mastery.CheckUp) (pair [2]*mastery.CheckUp) {
	for i, checkUp := range finished {
		pair[min(i, 1)] = &checkUp
	}
	return pair
}

// Columns numbers the lessons that are worth showing: the main games' basics, and any that are assigned or started.
func (r Report) Columns() (columns []int) {
	for i, lesson := range r.Lessons {
		if lesson.Unit == tutorial.Basics && lesson.Main() || r.inUse(i) {
			columns = append(columns, i)
		}
	}
	return columns
}

// SkillColumns lists the skills that are worth showing: the core ones, then any that are assigned or started.
func (r Report) SkillColumns() []*tutorial.Skill {
	columns := tutorial.Skills()
	for _, skill := range tutorial.AllSkills() {
		_, assigned := play.AssignmentOf(play.SkillTask(skill), r.Assigned)
		started := slices.ContainsFunc(r.Rows, func(row Row) bool { return len(row.Journey.Skills.In(skill).Results) > 0 })
		if !skill.IsCore() && (assigned || started) {
			columns = append(columns, skill)
		}
	}
	return columns
}

// inUse reports whether the lesson with a number has been assigned, or started by anyone.
func (r Report) inUse(i int) bool {
	_, assigned := play.AssignmentOf(r.Lessons[i].ID, r.Assigned)
	return assigned || slices.ContainsFunc(r.Rows, func(row Row) bool { return row.Cells[i].Started })
}

// runs cuts rows that come a learner at a time into each learner's, copying none.
func runs[T any](rows []T, learner func(*T) int64) map[int64][]T {
	cut := map[int64][]T{}
	for start, i := 0, 1; i <= len(rows); i++ {
		if id := learner(&rows[start]); i == len(rows) || learner(&rows[i]) != id {
			cut[id], start = rows[start:i], i
		}
	}
	return cut
}

// Row returns one pupil's part of a report.
func (s *School) Row(ctx context.Context, p db.Pupil) (Row, error) {
	results, noResults := s.DB.StepResults(ctx, p.ID)
	answers, noAnswers := s.DB.FirstAnswers(ctx, p.ID, play.AnswersWeighed)
	row := s.row(p, results, play.Reassess(answers))
	lessons := s.Lessons()
	skills, noSkills := lessons.Skills(ctx, p.ID)
	finished, noFinished := lessons.FinishedWork(ctx, p.ID)
	row.Journey.Skills, row.Journey.Finished = skills, finished
	return row, errors.Join(noResults, noAnswers, noSkills, noFinished)
}

func (s *School) row(p db.Pupil, results []db.StepResult, answers []db.Attempt) Row {
	row := Row{Pupil: p, Journey: play.ProgressOf(s.Course, results)}
	for _, mistake := range play.Beliefs(answers) {
		i := slices.IndexFunc(answers, func(a db.Attempt) bool { return slices.Contains(play.MistakesIn(a.Mistakes), mistake) })
		row.Beliefs = append(row.Beliefs, Belief{mistake, answers[i]})
	}
	var latest db.StepResult
	stuck := map[string]bool{}
	for _, belief := range row.Beliefs {
		stuck[belief.Latest.Lesson] = true
	}
	for _, result := range results {
		// Nobody can get past a step that has been withdrawn.
		if lesson := s.Course.Lesson(result.Lesson); result.Stuck >= stuckAfter && lesson != nil && lesson.Step(result.Step) != nil {
			stuck[result.Lesson] = true
		}
		if result.Latest > latest.Latest {
			latest, row.Active = result, time.Unix(result.At, 0)
		}
	}
	if len(answers) > 0 && answers[0].At > latest.At {
		row.Active = time.Unix(answers[0].At, 0) // at a puzzle
	}
	for _, lesson := range s.Course.Lessons {
		cell := Cell{row.Journey.In(lesson), NotStarted}
		switch {
		case cell.Stars > 0:
			cell.Status = Done
		case stuck[lesson.ID]:
			cell.Status = NeedsHelp
		case cell.Started:
			cell.Status = Working
		}
		row.Cells = append(row.Cells, cell)
	}
	row.Alerts = s.alerts(row, latest)
	return row
}

func (s *School) alerts(row Row, latest db.StepResult) (alerts []Alert) {
	if guesses := s.guesses.count(pictureGuesses, pictureGuesser(row.Pupil)); guesses.wrong >= stuckAfter && s.DB.Now().Sub(guesses.latest) < now {
		alerts = append(alerts, Alert{Misses: guesses.wrong})
	}
	if lesson := row.Journey.Latest; lesson != nil && lesson.Step(latest.Step) != nil && latest.Stuck >= stuckAfter && s.since(latest.At) < now {
		alerts = append(alerts, Alert{Lesson: lesson, Step: lesson.Step(latest.Step), Misses: latest.Stuck})
	}
	for _, belief := range row.Beliefs {
		if s.since(belief.Latest.At) < now {
			alerts = append(alerts, Alert{Mistake: belief.Mistake})
		}
	}
	return alerts
}

// troubles puts first the rules that most pupils believe.
func troubles(rows []Row, answers []db.Attempt) (found []Trouble) {
	for _, mistake := range tutorial.Mistakes() {
		trouble := Trouble{Mistake: mistake}
		for _, row := range rows {
			if slices.ContainsFunc(row.Beliefs, func(b Belief) bool { return b.Mistake == mistake }) {
				trouble.Believers = append(trouble.Believers, row.Pupil)
			}
		}
		for i := range answers {
			a := &answers[i]
			if a.Mistakes == string(mistake) || len(trouble.Believers) > 0 && slices.Contains(play.MistakesIn(a.Mistakes), mistake) {
				trouble.Answers++
				if a.At >= trouble.Example.At {
					trouble.Example = *a
				}
			}
		}
		if trouble.Answers > 1 {
			found = append(found, trouble)
		}
	}
	slices.SortStableFunc(found, func(a, b Trouble) int { return cmp.Or(len(b.Believers)-len(a.Believers), b.Answers-a.Answers) })
	return found
}
