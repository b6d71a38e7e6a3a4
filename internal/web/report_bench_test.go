package web

import (
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/dbtest"
	"mancala/internal/enginetest"
	"mancala/internal/roster"
	"mancala/tutorial"
	"mancala/views"
)

// attemptsAYear is thirty a week for forty weeks.
const attemptsAYear = 1200

// reportOf returns a function that fetches the report of a class with a history.
func reportOf(b *testing.B, pupils, attempts int) func() {
	ctx, store := b.Context(), dbtest.Open(b)
	course, noCourse := tutorial.Load()
	school := &classroom.School{DB: store, Course: course}
	link, noLink := school.SetUpLink(ctx)
	session, noSession := school.Welcome(ctx, link, "teacher", password)
	id, noClass := school.CreateClass(ctx, 1, "Simulated")
	var list []roster.Pupil
	for _, name := range numberedNames(pupils) {
		list = append(list, roster.Pupil{Name: name})
	}
	enginetest.Must(b, errors.Join(noCourse, noLink, noSession, noClass, school.Import(ctx, id, list, nil, 0)))
	var writers sync.WaitGroup
	for pupil := range int64(pupils) {
		writers.Go(func() {
			if err := storeHistory(b, store, course, pupil+1, attempts); err != nil {
				b.Error(err)
			}
		})
	}
	writers.Wait()
	server := httptest.NewServer(New(Config{DB: store, Course: course, Log: slog.Default()}))
	b.Cleanup(server.Close)
	teacher := (&site{t: b, url: server.URL}).browser().with("Cookie", teacherCookie+"="+session)
	return func() {
		if p := teacher.fetch(http.MethodGet, views.ClassURL(id), nil); p.status != http.StatusOK || p.path != views.ClassURL(id) {
			b.Fatal(p.status, p.path)
		}
	}
}

func storeHistory(b *testing.B, store *db.DB, course *tutorial.Course, learner int64, attempts int) error {
	for rev := int64(1); ; rev++ {
		for _, lesson := range course.Lessons {
			for _, step := range lesson.Steps {
				if attempts--; attempts < 0 {
					return nil
				}
				a := db.Attempt{Rules: "marble", Position: lesson.Rules.Start().String(), Goal: step.ID, Pit: 1, Verdict: "right",
					Tests: "clockwise counts-start", Choices: 14, Solved: true}
				if attempts%4 == 0 {
					a.Verdict, a.Mistakes, a.Solved = "wrong", "counts-start", false
				}
				if err := store.SaveStepRun(b.Context(), db.StepRun{LearnerID: learner, Lesson: lesson.ID, Step: step.ID, Rev: rev}, &a); err != nil {
					return err
				}
			}
		}
	}
}

// ratio takes turns between two jobs, so that both meet the same machine.
func ratio(b *testing.B, small, large func()) {
	var spent [2]time.Duration
	for b.Loop() {
		for i, job := range []func(){small, large} {
			start := time.Now()
			job()
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(spent[1].Seconds()/spent[0].Seconds(), "times-the-cost")
	b.Log(spent[0]/time.Duration(b.N), "against", spent[1]/time.Duration(b.N))
}

func BenchmarkGridWithTenTimesThePupils(b *testing.B) {
	ratio(b, reportOf(b, 30, attemptsAYear), reportOf(b, 300, attemptsAYear))
}

func BenchmarkGridWithTenTimesTheHistory(b *testing.B) {
	ratio(b, reportOf(b, 30, attemptsAYear), reportOf(b, 30, 10*attemptsAYear))
}
