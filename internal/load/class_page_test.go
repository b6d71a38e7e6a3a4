//go:build long

package load_test

import (
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/coach"
	"mancala/internal/enginetest"
	"mancala/internal/lessontest"
	"mancala/internal/play"
	"mancala/internal/pupiltest"
	"mancala/internal/units"
	"mancala/tutorial"
	"mancala/views"
)

var against = flag.String("against", "1f25806", "the commit whose class page BenchmarkClassPageAgainstAnEarlierCommit compares with")

// mostTimesTheCost is what showing today may add to a class's page.
const mostTimesTheCost = 1.3

// BenchmarkClassPageAgainstAnEarlierCommit serves the same class from two binaries, and asks each for its page in turn.
func BenchmarkClassPageAgainstAnEarlierCommit(b *testing.B) {
	earlier := buildCommit(b, *against)
	for _, class := range []struct {
		name string
		fill func(*school) *school
	}{
		{"new-class", func(s *school) *school { return s }},
		{"last-week-of-two-units", (*school).withUnits},
	} {
		b.Run(class.name, func(b *testing.B) {
			now := class.fill(newServer(b).enrol(1, 30))
			teachers := []*device{{server: now.copyFor(earlier), cookie: now.teacher}, {server: now.start(), cookie: now.teacher}}
			var taken [2]timings
			for b.Loop() {
				for i, teacher := range teachers {
					began := time.Now()
					page, err := teacher.request(http.MethodGet, views.ClassURL(now.classes[0]), "", false)
					if page.redirect != "" {
						b.Fatal("the teacher was sent to ", page.redirect)
					}
					taken[i].note(began, err)
				}
			}
			for i := range teachers {
				teachers[i].hangUp()
				taken[i].mustAllSucceed(b)
			}
			ratio := taken[1].percentile(50) / taken[0].percentile(50)
			b.ReportMetric(ratio, "times-the-cost")
			b.Logf("a median of %.2f ms, against %.2f ms; the budget is %.1f times", taken[1].percentile(50), taken[0].percentile(50), mostTimesTheCost)
		})
	}
}

func buildCommit(b *testing.B, commit string) (binary string) {
	folder := b.TempDir()
	archive, binary := filepath.Join(folder, "source.tar"), filepath.Join(folder, "mancala.exe")
	if out, err := exec.Command("git", "-C", "../..", "archive", "-o", archive, commit).CombinedOutput(); err != nil {
		b.Skipf("this needs the history with commit %s: %v: %s", commit, err, out)
	}
	for _, words := range [][]string{{"tar", "-xf", archive}, {"go", "build", "-o", binary, "./cmd/mancala"}} {
		command := exec.Command(words[0], words[1:]...)
		command.Dir = folder
		if out, err := command.CombinedOutput(); err != nil {
			b.Fatalf("%s: %v: %s", words[0], err, out)
		}
	}
	return binary
}

// copyFor starts another binary on a database of its own making, with every row and column of this one that it has room for.
func (s *school) copyFor(binary string) *server {
	other := newServer(s.TB)
	serve := func() {
		command := other.serveCommand()
		command.Path = binary
		other.startAs(command)
	}
	serve()
	other.kill()
	conn, err := sql.Open("sqlite", other.path)
	enginetest.Must(s, err)
	// A trigger fills step_results from the attempts.
	var copies string
	err = conn.QueryRow(`SELECT group_concat(printf('INSERT OR IGNORE INTO main.%s (%s) SELECT %s FROM later.%s;', name, fields, fields, name), ' ') FROM (
		SELECT t.name, group_concat('"' || c.name || '"') AS fields FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
		WHERE t.type = 'table' AND t.name NOT IN ('step_results', 'goose_db_version', 'sqlite_sequence') GROUP BY t.name)`).Scan(&copies)
	enginetest.Must(s, errors.Join(err, conn.Close()))
	other.execute(fmt.Sprintf(`ATTACH '%s' AS later; BEGIN; %s COMMIT`, strings.ReplaceAll(s.path, "'", "''"), copies))
	serve()
	return other
}

// withUnits puts half of the class through each unit, twice a week, up to its last days. Every fifth pupil stops half-way.
func (s *school) withUnits() *school {
	ctx, classID := s.Context(), s.classes[0]
	store, err := db.Open(ctx, s.path)
	enginetest.Must(s, err)
	const daysIn = 40
	day := time.Now().AddDate(0, 0, -daysIn)
	store.Now = func() time.Time { return day }
	office := &classroom.School{DB: store, Course: lessontest.Course(s), Games: play.Games{DB: store, Coach: coach.WithBudget(time.Millisecond)}}
	pupils, err := store.Pupils(ctx, classID)
	enginetest.Must(s, err)
	for i, unit := range units.All() {
		group := db.Group{Name: unit.ID}
		for _, p := range pupils[i*len(pupils)/2:][:len(pupils)/2] {
			group.Members = append(group.Members, p.ID)
		}
		ids, err := store.CreateGroups(ctx, classID, group)
		enginetest.Must(s, err)
		meets := units.WeekdaysOf(day.Weekday(), (day.Weekday()+3)%7)
		_, _, err = office.ScheduleUnit(ctx, classID, classroom.UnitRequest{Unit: unit.ID, GroupID: ids[0], Start: store.Today(), Meets: meets})
		enginetest.Must(s, err)
	}
	// In each half, the first pupil stops and the second does not. The others get copies of their work.
	half := len(pupils) / 2
	for n := range daysIn {
		var all sync.WaitGroup
		failures := make([]error, len(pupils))
		for _, i := range []int{0, 1, half, half + 1} {
			child := pupiltest.Pupil{Pupil: pupils[i], School: office, Knows: func(skill *tutorial.Skill) bool { return len(skill.ID)%4 > 0 }}
			if i%half > 0 || n < daysIn/2 {
				all.Go(func() { failures[i] = child.DoAssignedWork(ctx) })
			}
		}
		all.Wait()
		enginetest.Must(s, errors.Join(failures...))
		day = day.AddDate(0, 0, 1)
	}
	enginetest.Must(s, store.Close())
	var script strings.Builder
	for i, p := range pupils {
		if model := pupils[i-i%half+min(1, i%half%5)]; model.ID != p.ID {
			fmt.Fprintf(&script, copyWork, p.ID, model.ID)
		}
	}
	s.execute("BEGIN;" + script.String() + "COMMIT")
	return s
}

// copyWork gives one pupil another's answers, puzzles and games against the computer.
const copyWork = `
	INSERT OR IGNORE INTO attempts SELECT NULL, %[1]d || substr(key, instr(key, '/')), %[1]d, lesson, step, rules, position, goal, pit, answer,
		verdict, mistakes, tests, choices, hints, misses, solved, created_at FROM attempts WHERE learner_id = %[2]d ORDER BY id;
	INSERT INTO puzzle_results (learner_id, puzzle, check_up, skill, outcome, created_at)
		SELECT %[1]d, puzzle, check_up, skill, outcome, created_at FROM puzzle_results WHERE learner_id = %[2]d ORDER BY id;
	INSERT INTO games SELECT id || %[1]d, %[1]d, north_id, opponent, rules, start, touch, coached, no_hints, class_id, batch, moves, seen, rev,
		undos, hints, awaits, asks_undo, ending, winner, created_at, updated_at FROM games WHERE south_id = %[2]d AND opponent <> 'friend';`
