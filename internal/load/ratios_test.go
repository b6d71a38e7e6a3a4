//go:build long

package load_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"mancala/engine"
	"mancala/internal/enginetest"
	"mancala/views"
)

const (
	clients = 64
	// Two loads take turns of this length, so that both meet the same machine.
	turn = 2 * time.Second
)

func (s *school) signIn() *school {
	s.start()
	for _, p := range s.pupils {
		enginetest.Must(s, p.act())
	}
	return s
}

// flatOut repeats an action for each pupil for one turn. One that returns no time is not counted.
func (t *timings) flatOut(pupils []*pupil, act func(*pupil) (time.Time, error)) {
	var all sync.WaitGroup
	end := time.Now().Add(turn)
	for _, p := range pupils {
		p.page = page{}
		p.hangUp() // it may have idled too long
		all.Go(func() {
			for time.Now().Before(end) {
				if began, err := act(p); !began.IsZero() || err != nil {
					t.note(began, err)
				}
			}
		})
	}
	all.Wait()
}

// savedMove plays both sides, so no solver is asked.
func savedMove(p *pupil) (time.Time, error) {
	if len(p.page.answers) == 0 {
		return time.Time{}, p.open(http.MethodPost, "/games", "opponent=friend")
	}
	return time.Now(), p.tap(p.page.action, p.guess())
}

// freeMove is the same move on the free board, with no cookie to look up.
func freeMove(p *pupil) (time.Time, error) {
	if len(p.page.answers) == 0 {
		p.page = page{position: engine.Marble.Start().String(), answers: []string{"pit=1", "pit=4"}}
	}
	defer func(cookie string) { p.cookie = cookie }(p.cookie)
	p.cookie = ""
	return time.Now(), p.swap(http.MethodGet, "/board?rules=marble&values=off&position="+p.page.position+"&"+p.guess(), "")
}

func compareRates(b *testing.B, unit string, first, second func(*timings)) {
	var done [2]timings
	for b.Loop() {
		first(&done[0])
		second(&done[1])
	}
	done[0].mustAllSucceed(b)
	done[1].mustAllSucceed(b)
	b.ReportMetric(float64(len(done[0].taken))/float64(len(done[1].taken)), unit)
	seconds := float64(b.N) * turn.Seconds()
	b.Logf("%.0f a second, against %.0f", float64(len(done[0].taken))/seconds, float64(len(done[1].taken))/seconds)
}

func BenchmarkSavedMovesAgainstNoDatabase(b *testing.B) {
	s := newServer(b).enrol(1, clients).signIn()
	compareRates(b, "share", func(t *timings) { t.flatOut(s.pupils, savedMove) }, func(t *timings) { t.flatOut(s.pupils, freeMove) })
}

// hardHint asks about a new position in a game too large to prove, which takes all the time that a hint may have.
func hardHint(p *pupil) error {
	if err := p.open(http.MethodPost, "/games", "rules=kalah,seeds=6&opponent=friend"); err != nil {
		return err
	}
	for range 4 {
		if _, err := savedMove(p); err != nil {
			return err
		}
	}
	return p.tap(strings.TrimSuffix(p.page.action, "moves")+"hint", "step=2")
}

func BenchmarkMovesBesideThirtyHints(b *testing.B) {
	for _, movers := range []int{clients, 8} {
		b.Run(fmt.Sprint(movers, "-movers"), func(b *testing.B) {
			s := newServer(b).enrol(1, movers+30).signIn()
			var alone, beside, hints timings
			for b.Loop() {
				alone.flatOut(s.pupils[:movers], savedMove)
				ctx, stop := context.WithCancel(b.Context())
				var askers sync.WaitGroup
				for _, p := range s.pupils[movers:] {
					askers.Go(func() {
						for ctx.Err() == nil {
							hints.note(time.Now(), hardHint(p))
						}
					})
				}
				beside.flatOut(s.pupils[:movers], savedMove)
				stop()
				askers.Wait()
			}
			for _, each := range []*timings{&alone, &beside, &hints} {
				each.mustAllSucceed(b)
			}
			b.ReportMetric(beside.percentile(99)/alone.percentile(99), "times-the-p99")
			b.Logf("p99 %.1f ms, against %.1f ms; hints %.0f ms", beside.percentile(99), alone.percentile(99), hints.percentile(99))
		})
	}
}

func (s *school) grids(t *timings) {
	t.flatOut([]*pupil{{device: device{server: s.server, cookie: s.teacher}}}, func(teacher *pupil) (time.Time, error) {
		return time.Now(), teacher.open(http.MethodGet, views.ClassURL(s.classes[0]), "")
	})
}

func BenchmarkTenTimesTheHistory(b *testing.B) {
	young, old := newServer(b).enrol(2, clients/2).withHistory(1).signIn(), newServer(b).enrol(2, clients/2).withHistory(10).signIn()
	b.Run("grid", func(b *testing.B) { compareRates(b, "times-the-cost", young.grids, old.grids) })
	b.Run("moves", func(b *testing.B) {
		compareRates(b, "times-the-cost", func(t *timings) { t.flatOut(young.pupils, savedMove) }, func(t *timings) { t.flatOut(old.pupils, savedMove) })
	})
}

func BenchmarkGridWithTenTimesThePupils(b *testing.B) {
	small, large := newServer(b).enrol(1, 30).withHistory(1).signIn(), newServer(b).enrol(1, 300).withHistory(1).signIn()
	compareRates(b, "times-the-cost", small.grids, large.grids)
}
