//go:build long

package load_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"mancala/db"
	"mancala/internal/classroom"
	"mancala/internal/enginetest"
	"mancala/internal/play"
	"mancala/internal/roster"
	"mancala/tutorial"
)

// school is the simulated pupils of a server, and a signed-in teacher who has every class.
type school struct {
	*server
	pupils  []*pupil
	classes []int64
	teacher string
}

// enrol fills a new database, before any server runs on it.
func (s *server) enrol(classes, each int) *school {
	ctx := s.Context()
	store, noStore := db.Open(ctx, s.path)
	course, noCourse := tutorial.Load()
	enginetest.Must(s, errors.Join(noStore, noCourse))
	office := &classroom.School{DB: store, Course: course}
	link, noLink := office.SetUpLink(ctx)
	token, noToken := office.Welcome(ctx, link, "teacher", "correct horse")
	enginetest.Must(s, errors.Join(noLink, noToken))
	enrolled := &school{server: s, teacher: "mancala_teacher=" + token}
	list := make([]roster.Pupil, each)
	for i := range list {
		list[i].Name = fmt.Sprint("Simulated", i)
	}
	for range classes {
		id, noClass := office.CreateClass(ctx, 1, "Simulated")
		notImported := office.Import(ctx, id, list, nil, 0)
		pupils, noPupils := store.Pupils(ctx, id)
		enginetest.Must(s, errors.Join(noClass, notImported, noPupils))
		enrolled.classes = append(enrolled.classes, id)
		for _, p := range pupils {
			child := &pupil{device: device{server: s}, id: p.ID, card: p.Card, course: course, random: rand.New(rand.NewPCG(uint64(p.ID), 1)),
				positions: map[string]map[int]string{}, judged: map[string]map[int]string{}}
			enrolled.pupils = append(enrolled.pupils, child)
			s.Cleanup(child.hangUp)
		}
	}
	enginetest.Must(s, store.Close())
	return enrolled
}

// rush has every pupil act without a pause until stop is called, whether or not the server answers.
func (s *school) rush() (stop func() (refusals []error)) {
	ctx, cancel := context.WithCancel(s.Context())
	var pupils sync.WaitGroup
	refused := make([]error, len(s.pupils))
	for i, p := range s.pupils {
		pupils.Go(func() {
			for ctx.Err() == nil {
				if err := p.act(); errors.As(err, new(refusal)) {
					refused[i] = err
				} else if err != nil {
					time.Sleep(10 * time.Millisecond)
				}
			}
		})
	}
	return func() []error {
		cancel()
		pupils.Wait()
		return slices.DeleteFunc(refused, func(err error) bool { return err == nil })
	}
}

// audit fails unless a database is sound and holds every move and answer that was acknowledged. It returns how many there were.
func (s *school) audit(path string) (moves, answers int) {
	s.Helper()
	mustBeSound(s, path)
	store, err := db.Open(s.Context(), path)
	enginetest.Must(s, err)
	defer func() { enginetest.Must(s, store.Close()) }()
	for _, p := range s.pupils {
		for id, shown := range p.positions {
			game, err := play.Games{DB: store}.Load(s.Context(), p.id, id)
			enginetest.Must(s, err)
			var reached []string
			for n := range len(game.History.Moves()) + 1 {
				reached = append(reached, game.History.Rewind(n).Position().String())
			}
			for rev, position := range shown {
				moves++
				if int64(rev) > game.Rev() || !slices.Contains(reached, position) {
					s.Errorf("game %s has lost revision %d", id, rev)
				}
			}
		}
		attempts, err := store.Attempts(s.Context(), p.id, -1)
		enginetest.Must(s, err)
		stored := map[string]int{}
		for _, a := range attempts {
			if time.Since(time.Unix(a.At, 0)) < historyAge {
				stored[a.Lesson+"/"+a.Step]++
			}
		}
		for step, judged := range p.judged {
			answers += len(judged)
			if stored[step] < len(judged) {
				s.Errorf("pupil %d has %d of %d answers to %s", p.id, stored[step], len(judged), step)
			}
		}
	}
	if moves == 0 || answers == 0 {
		s.Errorf("only %d moves and %d answers were acknowledged", moves, answers)
	}
	return moves, answers
}

func mustBeSound(s *school, path string) {
	conn, err := sql.Open("sqlite", path)
	enginetest.Must(s, err)
	var integrity string
	var orphans int
	enginetest.Must(s, errors.Join(conn.QueryRow(`PRAGMA integrity_check`).Scan(&integrity),
		conn.QueryRow(`SELECT count(*) FROM pragma_foreign_key_check`).Scan(&orphans), conn.Close()))
	if integrity != "ok" || orphans > 0 {
		s.Errorf("the integrity check says %q, and %d rows are orphans", integrity, orphans)
	}
}
